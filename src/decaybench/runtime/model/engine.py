"""The engine: jobs in, results out, in order. It chooses each job's layout, and recovers when memory runs out."""

import gc
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import torch

from decaybench.runtime.errors import MemoryLimitError
from decaybench.runtime.formats.files import MEGABYTE
from decaybench.runtime.model.architecture import Architecture, packages_in
from decaybench.runtime.model.chunked_layout import Chunks, suits_chunks
from decaybench.runtime.model.forward import Setting
from decaybench.runtime.model.growing_tree import GrowingTree
from decaybench.runtime.model.jobs import (
    SOURCES,
    Job,
    Outputs,
    Prefix,
    Scope,
    common_prefix_length,
    shared_length,
)
from decaybench.runtime.model.loading import memory_bytes
from decaybench.runtime.model.padded_layout import GrowingRows, Rows, Start, plan_rows, read_start
from decaybench.runtime.model.threads import side_by_side
from decaybench.runtime.model.tree_layout import NO_PREFIX, SpoiltError, Tree, plan_trees, read_prefix

Result = TypeVar("Result")
Work = Callable[[Any, list[int]], list[Result]]
"""Makes a result for each job of a batch, given the batch and its jobs' indices.

A batch has `read()`, and `extend(rows, tokens)` if the scope has room. Work may be started over on a smaller one.
"""
Layout = Callable[[Sequence[Job]], Tree | Rows | GrowingRows | Chunks]

ROUND_JOBS = 512
"""A round's jobs are planned together, and its results are held until it ends."""
ANSWER_ROOM = 16
"""So few tokens add too little to a tree to be counted."""
_WELL_BEHAVED = {"torch", "transformers", "peft"}
"""Their code treats every token alike, wherever it stands."""


@dataclass(frozen=True)
class Budget:
    """Tokens in one batch, and the outputs of one round."""

    tree: int
    rows: int
    writing: int | None
    """Counting the room for replies. None leaves it to the GPU's free memory."""
    padding: float = math.inf
    round_bytes: int = 256 * MEGABYTE
    longest: int = 4096
    """A longer job is read in chunks of a quarter of this."""
    tree_room: int = ANSWER_ROOM
    """The longest reply in a tree. There each token attends over all the jobs, which long replies cannot afford."""
    shared_room: int = 0
    """Up to this they can, if the jobs share a start that is as long as a reply: rows would each keep a copy of it."""

    def lets_trees_grow(self, room: int, n_shared: int) -> bool:
        return room <= max(self.tree_room, min(self.shared_room, n_shared))


# A CPU is fastest when a batch's activations fit its cache, and one more batch costs as much as 24 tokens.
CPU_BUDGET = Budget(tree=320, rows=768, writing=12288, padding=24, shared_room=512)
GPU_BUDGET = Budget(tree=2048, rows=16384, writing=None, round_bytes=1024 * MEGABYTE)


class Engine:
    def __init__(self, model: Any, budget: Budget | None = None, *, is_frozen: bool = False) -> None:
        """The model must be as it was loaded: code that joins it later counts as a method's hooks.

        With `is_frozen`, nobody will change it, so a start that calls have in common is read only once.
        """
        self.model = model
        self._is_frozen = is_frozen
        self._last_start: tuple[list[int], Prefix] = [], NO_PREFIX
        self._on_cpu = model.device.type == "cpu"
        self._budget = budget or (CPU_BUDGET if self._on_cpu else GPU_BUDGET)
        self._share = 1.0
        """Of the budget. It shrinks for good, so that memory runs out once and not on every call."""
        self._own_packages = packages_in(model) | _WELL_BEHAVED

    def read(self, jobs: Iterable[Job], scope: Scope) -> Iterator[Outputs]:
        """Each job's outputs, on the CPU."""

        def to_cpu(batch: Any, _: list[int]) -> list[Outputs]:
            return [{name: values.cpu() for name, values in outputs.items()} for outputs in batch.read()]

        return self.map(jobs, scope, to_cpu)

    def map(
        self,
        jobs: Iterable[Job],
        scope: Scope,
        work: Work[Result],
        advance: Callable[[int], None] | None = None,
    ) -> Iterator[Result]:
        """What `work` makes of each job. `advance` is told how many are done after each batch."""
        n_done = 0
        for members in self._rounds(jobs, scope):
            results: dict[int, Result] = {}
            for finished in self._run_round(dict(enumerate(members, n_done)), scope, work):
                results |= finished
                if advance:
                    advance(n_done + len(results))
            n_done += len(members)
            # Only out here is the model free of our hooks, for the caller to use between two results.
            yield from (results.pop(index) for index in sorted(results))

    def read_prefix(self, ids: list[int]) -> Prefix | None:
        """For a scope in which jobs resume, or None if this model's cannot."""
        setting = self._setting([], Scope())
        if setting.is_hooked or not setting.architecture.follows_masks:
            return None
        with setting.installed():
            return read_prefix(setting, ids)

    def _setting(self, jobs: Sequence[Job], scope: Scope) -> Setting:
        is_hooked = not packages_in(self.model) <= self._own_packages
        return Setting(Architecture(self.model), jobs, scope, is_hooked)

    def _rounds(self, jobs: Iterable[Job], scope: Scope) -> Iterator[list[Job]]:
        members: list[Job] = []
        size, config = 0, self.model.config.get_text_config()
        for job in jobs:
            members.append(job)
            size += _output_bytes(job, config, scope)
            if len(members) == ROUND_JOBS or size >= self._budget.round_bytes:
                yield members
                members, size = [], 0
        if members:
            yield members

    def _run_round(
        self, jobs: dict[int, Job], scope: Scope, work: Work[Result]
    ) -> Iterator[dict[int, Result]]:
        setting = self._setting(list(jobs.values()), scope)

        def attempt(batch: tuple[Layout, list[int]]) -> dict[int, Result]:
            layout, indices = batch
            try:
                return dict(zip(indices, work(layout([jobs[i] for i in indices]), indices), strict=True))
            except SpoiltError:
                pass
            except (RuntimeError, MemoryError) as error:
                self._shrink(error, [jobs[i] for i in indices], share)
            # Only out here has the exception let go of the failed batch's tensors.
            gc.collect()
            torch.cuda.empty_cache()
            half = len(indices) // 2
            return attempt((layout, indices[:half])) | attempt((layout, indices[half:]))

        # A method's hooks see each job as a plain pass would show it. Under LongRoPE, long jobs would change others.
        limit, share = setting.architecture.short_context, self._share
        alone = [
            i for i, job in jobs.items() if setting.is_hooked or job.positions.max() + scope.room >= limit
        ]
        longest = self._budget.longest
        others = {i: job for i, job in jobs.items() if i not in alone}
        long = [i for i, job in others.items() if len(job.ids) > longest and suits_chunks(setting, job)]
        together = {i: job for i, job in others.items() if i not in long}
        with setting.installed():
            n_shared = shared_length(list(together.values()))
            batches = self._plan(setting, together, n_shared)
            is_parallel = self._on_cpu and self._budget.lets_trees_grow(scope.room, n_shared)
            yield from (
                side_by_side(attempt, batches, setting.abandoned.set)
                if is_parallel
                else map(attempt, batches)
            )
            yield from (attempt((partial(_alone, setting), [index])) for index in alone)
            chunks = partial(Chunks, setting, size=longest // 4)
            yield from (attempt((chunks, [index])) for index in long)

    def _plan(self, setting: Setting, jobs: dict[int, Job], n_shared: int) -> list[tuple[Layout, list[int]]]:
        architecture, scope, budget = setting.architecture, setting.scope, self._budget
        if not jobs:
            return []
        start = next(iter(jobs.values())).ids[:n_shared]

        def suits_a_tree(job: Job) -> bool:
            is_short = job.needed.stop - n_shared <= budget.tree and budget.lets_trees_grow(
                scope.room, n_shared
            )
            return architecture.follows_masks and (
                is_short or job.edits_attention or scope.prefix is not None
            )

        def batches(
            layout: Layout, indices: list[int], plan: list[list[int]]
        ) -> list[tuple[Layout, list[int]]]:
            return [(layout, [indices[member] for member in members]) for members in plan]

        planned = []
        if rows := [index for index, job in jobs.items() if not suits_a_tree(job)]:
            layout: Layout
            if scope.room:
                layout, extra, n_tokens = (
                    partial(GrowingRows, setting),
                    scope.room,
                    self._cache_budget(architecture),
                )
                padding = math.inf if architecture.has_plain_cache else 0
            else:
                # A cache is written in place, which breaks gradients, and a sliding one hides early tokens' columns.
                can_share = (
                    architecture.has_plain_cache
                    and not setting.needs_grad
                    and "attention" not in setting.layers
                )
                shared = read_start(setting, start if can_share else [])
                layout, extra = partial(Rows, setting, start=shared), -shared.length
                n_tokens, padding = budget.rows, budget.padding
            lengths = [len(jobs[index].ids) + extra for index in rows]
            planned += batches(layout, rows, plan_rows(lengths, int(self._share * n_tokens), padding))
        if branches := [index for index, job in jobs.items() if suits_a_tree(job)]:
            prefix = scope.prefix or self._prefix_of(setting, start)
            room = scope.room if scope.room > ANSWER_ROOM else 0
            n_tokens = int(self._share * (self._cache_budget(architecture) if room else budget.tree))
            plan = plan_trees([jobs[index] for index in branches], prefix.length, n_tokens, room)
            planned += batches(
                partial(GrowingTree if scope.room else Tree, setting, prefix=prefix), branches, plan
            )
        return planned

    def _prefix_of(self, setting: Setting, start: list[int]) -> Prefix:
        """Most of a start is often the last one's worked examples. The trees then read the rest."""
        ids, last = self._last_start
        if (n_known := common_prefix_length([ids, start])) > len(start) / 2:
            return Prefix(n_known, last.past)
        prefix = read_prefix(setting, start)
        if self._is_frozen and start:
            self._last_start = start, prefix
        return prefix

    def _cache_budget(self, architecture: Architecture) -> int:
        """A cache grows as replies are written, so memory would run out last, with the most work lost."""
        if self._budget.writing:
            return self._budget.writing
        device = self.model.device
        unused = torch.cuda.memory_reserved(device) - torch.cuda.memory_allocated(device)
        return int((torch.cuda.mem_get_info(device)[0] + unused) / 2 / architecture.cache_bytes_per_token)

    def _shrink(self, error: BaseException, jobs: Sequence[Job], planned_share: float) -> None:
        # The CPU allocator raises a plain RuntimeError.
        if not isinstance(error, torch.OutOfMemoryError | MemoryError) and "can't allocate memory" not in str(
            error
        ):
            raise error
        if len(jobs) == 1:
            raise MemoryLimitError(
                f"out of memory on a single prompt of {len(jobs[0].ids)} tokens. "
                "Use a machine with more memory, a smaller dtype or shorter texts."
            ) from error
        self._share = planned_share / 2


def _alone(setting: Setting, jobs: Sequence[Job]) -> Tree | Rows | GrowingRows:
    if setting.scope.room:
        return GrowingRows(setting, jobs)
    if jobs[0].edits_attention:
        return Tree(setting, jobs, NO_PREFIX, is_whole=True)
    return Rows(setting, jobs, Start())


def _output_bytes(job: Job, config: Any, scope: Scope) -> int:
    n_layers = config.num_hidden_layers + 1 if scope.layers is None else len(scope.layers)
    n_values = 0
    for quantity, positions in job.wants.items():
        if quantity == "attention":
            n_values += len(positions) * n_layers * config.num_attention_heads * len(job.ids)
        elif quantity in SOURCES:
            n_values += (1 if quantity == "mean_states" else len(positions)) * n_layers * config.hidden_size
        else:
            n_values += len(positions) * config.vocab_size
    # Linux would promise the memory, and then kill the process without a word.
    if 8 * n_values > memory_bytes("cpu"):
        raise MemoryLimitError(
            f"what is asked of a prompt of {len(job.ids)} tokens comes to {4 * n_values / 2**30:.0f} GB, which this "
            "machine cannot hold. Ask cases.read for fewer positions or layers."
        )
    return 4 * n_values
