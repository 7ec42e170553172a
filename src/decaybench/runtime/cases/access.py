"""One method's access to one model: its stored states, its weights and its share of the time."""

import faulthandler
import json
import math
import os
import subprocess
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import astuple
from functools import cached_property, partial
from itertools import islice
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from decaybench.runtime.cases.memory import CallMemory, Compute, Result, Shelf, memory_bytes
from decaybench.runtime.cases.shown_replies import ShownReplies
from decaybench.runtime.cases.usage import Usage
from decaybench.runtime.clock import Clock
from decaybench.runtime.errors import InputError, SetupError, SetupMemoryError
from decaybench.runtime.formats.reads import Reads
from decaybench.runtime.formats.replies import Replies
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.formats.step_states import keys_of, missing_readings, readings_of
from decaybench.runtime.formats.task import Task
from decaybench.runtime.model.checkpoints import hub_environment
from decaybench.runtime.processes import OUT_OF_MEMORY_STATUS, last_line, module_command
from decaybench.runtime.types.results import ANSWER_POOLS, Answer, AnswerPool, Pool, States

if TYPE_CHECKING:
    from decaybench.runtime.model.runner import ModelRunner

_lent_bases: defaultdict[str, set[object]] = defaultdict(set)
"""By lineage, a token for each access that handed its model out. A shared base outlives them, with any changes."""


class ModelAccess:
    def __init__(
        self,
        store: StateStore,
        task: Task,
        problems: Sequence[str],
        share_ends: float = math.inf,
        replies: ShownReplies | None = None,
    ) -> None:
        """`problems` are all that the method will meet. `share_ends` is a time on the run's `Clock`."""
        self.spec, self.kind = store.spec, task.access
        self.measurement = task.measurement_of(store.spec)
        self.usage = Usage(problems, lambda: self._runner)
        self.after_waiting: Callable[[], None] = lambda: None
        """Sets the timer for showing a late method's stack again, once the clock has stood still."""
        self.siblings = {self.spec.id: self}
        """By id, all the models that the method serves, this one among them."""
        self._clock = Clock.of_this_run()
        self._store = store
        self._problems = problems
        self._replies = replies
        self._share_ends = share_ends
        self._requires_gpu = task.requires_gpu
        self._token = object()
        self._memory: CallMemory | None = None
        self._handed_out: dict[str, tuple[Callable[[], object], object]] = {}
        """For the model and the tokenizer: how to take its state, and what that was at first."""
        # Taken before the method runs, so that nothing it sets reaches the process that computes states.
        self._environment = os.environ | hub_environment(store.spec)

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._share_ends - self._clock.now())

    @property
    def computed_on(self) -> dict[str, str]:
        """The device and dtype of the method's model, if it has loaded one."""
        runner = self._loaded_runner
        return {"device": runner.device, "dtype": runner.dtype} if runner else {}

    @property
    def _loaded_runner(self) -> "ModelRunner | None":
        """Of any sibling, as they share their base."""
        runners = (each._runner for each in self.siblings.values() if "_runner" in vars(each))
        return next((runner for runner in runners if runner.is_loaded), None)

    def stored_states(
        self, texts: Sequence[str], pool: Pool | AnswerPool, layers: Sequence[int] | None
    ) -> States:
        if pool in ANSWER_POOLS:
            store = self._answer_store(texts)
            return store.read(texts, pool, _places_of(layers, store.layers, "around the answer"))
        self._fill(lambda each: each._store, texts)
        check_layers(layers, self._store.shape()[0])
        return self._store.read(texts, pool, layers)

    def stored_answers(self, texts: Sequence[str]) -> list[Answer]:
        records, states = self._answer_store(texts).answers(texts), self.stored_states(texts, "last", None)
        return [
            Answer(one["text"], np.array(one["chances"]), np.array(one["top_logits"], np.float32), before)
            for one, before in zip(records, states, strict=True)
        ]

    def _answer_store(self, texts: Sequence[str]) -> StateStore:
        if not self.measurement.answer_layers:
            raise InputError(
                "this competition stores no answers (cases.measurement.answer_layers is empty). "
                'Use the pool "last" or "mean".'
            )
        return self._fill(lambda each: each._store.around_answer(each.measurement), texts)

    def _fill(self, store_of: Callable[["ModelAccess"], StateStore], texts: Sequence[str]) -> StateStore:
        """The siblings' stores are filled with it, so that their base is loaded once."""
        self.usage.states = True
        self.usage.note(Reads.STORED)
        self._require_known(texts)
        if (store := store_of(self)).missing(self._problems):
            stores = [(store_of(each), each._problems) for each in self.siblings.values()]
            self._compute(
                {own: missing for own, known in stores if (missing := own.missing(known))}, "problems"
            )
        return store

    def replies(self, questions: Sequence[str], *, variants: bool = False) -> dict[str, Replies]:
        if not self._replies:
            raise InputError(
                "this competition has no stored replies (cases.measurement.shown_samples is 0). Use cases.states(), "
                "or with model access cases.generate."
            )
        self.usage.note(Reads.STORED)
        if not variants:
            self._require_known(questions)
        return self._replies.to(questions, variants=variants)

    def step_states(
        self, texts: Sequence[str], layers: Sequence[int] | None
    ) -> dict[str, tuple[States, ...]]:
        """By problem, those of each reply."""
        self.usage.states, rows, stored = True, self.replies(texts), self.measurement.step_layers
        if not stored:
            raise InputError("this competition stores no states along its replies. Use cases.replies().")
        chosen, store = _places_of(layers, stored, "along the replies"), self._store.along_replies(stored)
        if missing := missing_readings(store, readings_of(self.replies(self._problems).values())):
            self._compute({store: list(map(astuple, missing))}, "replies")
        readings = readings_of(rows.values())
        keys = keys_of(readings)
        # Where no reply has a point, nothing may be stored that would tell the width.
        states = store.read(keys, "steps", chosen) if keys else np.empty((0, len(chosen), 0), np.float32)
        states.flags.writeable = False
        parts = iter(np.split(states, np.cumsum([len(reading.points) for reading in readings], dtype=int)))
        return {text: tuple(islice(parts, len(row.replies))) for text, row in rows.items()}

    def _require_known(self, texts: Sequence[str]) -> None:
        if strangers := set(texts).difference(self._problems):
            raise InputError(
                f"{len(strangers)} texts in cases.table are not this competition's problems. "
                "Leave the table as it is, and use cases.encode(texts) for texts of your own."
            )

    def _compute(self, work: Mapping[StateStore, Sequence[object]], noun: str) -> None:
        """In a process of its own, because the method may have tuned or hooked the model in this one."""
        store, wanted = next(iter(work.items()))
        if self.kind == "states":
            raise SetupError(
                f"the stored states of {len(wanted)} {noun} are missing for {store.spec.id}. "
                "The organizers must bundle them, or put them in the worker's /app/data/states."
            )
        if self._requires_gpu:
            require_gpu()
        if self._loaded_runner:
            self._loaded_runner.release_memory()
        with self._off_the_clock():
            finished = subprocess.run(
                module_command("decaybench.runtime.model.fill_store"),
                input=json.dumps([_job(*each) for each in work.items()]).encode(),
                stderr=subprocess.PIPE,
                env=self._environment,
                check=False,
            )
        status = finished.returncode
        if status == 0:
            return
        log = finished.stderr.decode(errors="replace")
        cause = last_line(log) if status > 0 else "its process was killed, most likely for memory."
        for_memory = status < 0 or status == OUT_OF_MEMORY_STATUS
        if self._loaded_runner:
            cause += " This takes a second copy of the model, so call states() before using the model."
            # It is the method's own copy that left no room.
            if for_memory:
                raise InputError(f"cannot compute states: {cause}")
        kind = SetupMemoryError if for_memory else SetupError
        raise kind(f"cannot compute the states of {store.spec.id}: {cause}")

    @contextmanager
    def _off_the_clock(self) -> Iterator[None]:
        if self._clock.path:
            faulthandler.cancel_dump_traceback_later()
        with self._clock.stopped():
            yield
        self.after_waiting()

    def runner(self, wanted_by: str, *, runs_model: bool = True) -> "ModelRunner":
        self.require_model(wanted_by)
        if runs_model and self._requires_gpu:
            require_gpu()
        return self._runner

    def require_model(self, wanted_by: str) -> None:
        """It loads nothing, as the call may be remembered."""
        if self.kind == "states":
            raise InputError(
                f"cases.{wanted_by} needs the model, and this competition gives stored states only "
                '(cases.access is "states"). Use cases.states().'
            )

    @cached_property
    def _runner(self) -> "ModelRunner":
        try:
            from decaybench.runtime.model.runner import ModelRunner
        except ModuleNotFoundError as error:
            raise SetupError(f"the model needs {error.name}, which is not installed. Install it.") from error
        return ModelRunner(self._store.spec)

    def remember_calls(self) -> None:
        if memory_bytes() > 0:
            shelf = Shelf()
            for each in self.siblings.values():
                each._memory = CallMemory(each.spec, self._clock, each._is_untouched, shelf)

    def recall(
        self, keys: Sequence[object], compute: Compute[Result], *, runs_model: bool = True
    ) -> Iterator[Result]:
        """A result for each key, which must hold all that the result depends on besides the model."""

        def load() -> object:
            runner = self.runner("model", runs_model=runs_model)
            return runner.tokenizer, runs_model and runner.engine

        return self._memory.recall(keys, compute, load) if self._memory else iter(compute(range(len(keys))))

    def hand_out(self, part: Literal["model", "tokenizer"]) -> Any:
        """From here on, the method may change it or run it behind the other calls' back."""
        given = getattr(self.runner(part, runs_model=part == "model"), part)
        if part not in self._handed_out:
            from decaybench.runtime.model import watching

            if part == "model":
                self.usage.note(Reads.ORIGINALS)
                _lent_bases[self.spec.lineage].add(self._token)
                watching.watch_own_passes(given, self.usage.note_own_pass)
            take_state = partial(watching.model_state if part == "model" else watching.tokenizer_state, given)
            self._handed_out[part] = take_state, take_state() if self._memory else None
        return given

    def _is_untouched(self) -> bool:
        """A sibling's model has the same weights. Checking every one of them would take too long."""
        if self.spec.shares_base and _lent_bases[self.spec.lineage] - {self._token}:
            return False
        return all(take_state() == at_first for take_state, at_first in self._handed_out.values())


def as_siblings(accesses: Sequence[ModelAccess]) -> ModelAccess:
    """The first, through which one method reaches them all."""
    first, siblings = accesses[0], {access.spec.id: access for access in accesses}
    usage = Usage([text for access in accesses for text in access._problems], lambda: first._runner)
    for access in accesses:
        access.siblings, access.usage = siblings, usage
    return first


def _job(store: StateStore, wanted: Sequence[object]) -> dict[str, object]:
    return {
        "model": store.spec.to_dict(),
        "root": str(store.root),
        "read_only": [str(root) for root in store.read_only],
        "kind": store.kind,
        "layers": store.layers,
        "temperature": store.temperature,
        "wanted": wanted,
    }


def require_gpu() -> None:
    """Some container engines accept a request for a GPU and attach none."""
    try:
        from decaybench.runtime.model.loading import gpu_visible
    except ModuleNotFoundError as error:
        raise SetupError(
            f"this run needs a GPU, and {error.name} is not installed. Use its image."
        ) from error
    if not gpu_visible():
        raise SetupError(
            "this run needs a GPU for its model, and PyTorch sees none. Organizers: start the worker with "
            "USE_GPU=true, or rescore with --gpus and the NVIDIA Container Toolkit (Podman passes GPUs on from "
            "version 5.4). The image's CUDA 13 needs NVIDIA driver 580 or later, and a GPU newer than the V100. "
            "To evaluate on a CPU instead, set `requires_gpu: false` in the phase's task.yaml."
        )


def _places_of(layers: Sequence[int] | None, stored: Sequence[int], where: str) -> list[int]:
    if absent := [layer for layer in layers or () if layer not in stored]:
        raise InputError(f"layer {absent[0]} is not stored {where}. Choose from {list(stored)}.")
    return [stored.index(layer) for layer in (stored if layers is None else layers)]


def check_layers(layers: Sequence[int] | None, n_layers: int) -> None:
    for layer in layers or ():
        if not -n_layers <= layer < n_layers:
            raise InputError(f"there is no layer {layer}. Choose from 0 (the embedding) to {n_layers - 1}.")
