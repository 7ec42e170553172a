"""What the engine is asked to do with one sequence of tokens."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np
from torch import Tensor

from decaybench.runtime.model.architecture import Part
from decaybench.runtime.types.tokens import Positions

Quantity = Literal[Part, "mean_states", "logits", "token_logprobs", "gradients", "objective"]
"""As in a `Readout`. `mean_states` pools its positions. `gradients` are of the `objective` tokens' log-probability."""
Outputs = dict[Quantity, Tensor]
Past = list[tuple[Tensor, Tensor]]
"""Each block's keys and values, as (1, heads, tokens, head_width)."""

SOURCES: dict[Quantity, Part] = {
    "states": "states",
    "mean_states": "states",
    "gradients": "states",
    "heads": "heads",
    "mlp": "mlp",
    "attention": "attention",
}
"""The part of each layer that a quantity is taken from. The others come from the logits."""


@dataclass(frozen=True, eq=False)
class Change:
    """`x = kept * x + added`, which patching, steering and ablating all come to."""

    part: Part
    layer: int
    at: Positions
    kept: float
    added: Tensor
    """(positions, columns)."""
    columns: slice = field(default_factory=lambda: slice(None))


@dataclass(frozen=True, eq=False)
class Bias:
    queries: Positions
    keys: Positions
    value: float


@dataclass(frozen=True, eq=False)
class Resume:
    """Work kept from an earlier reading of the same tokens, after the same `Scope.prefix`."""

    past: Past
    block: int
    """Those below it are skipped, so the job's changes must replace this block's input at every token that it reads."""


@dataclass(frozen=True, eq=False)
class Job:
    ids: list[int]
    wants: Mapping[Quantity, Positions]
    changes: Sequence[Change] = ()
    biases: Sequence[Bias] = ()
    shifts: Positions | None = None
    """How far each token's position is moved."""
    resume: Resume | None = None

    def needed_for(self, quantity: Quantity) -> Positions:
        """The tokens whose results give the quantity. A token's probability comes from the one before it."""
        positions = self.wants.get(quantity, np.empty(0, np.int64))
        return (positions - 1).clip(min=0) if quantity in ("token_logprobs", "objective") else positions

    @cached_property
    def positions(self) -> Positions:
        return np.arange(len(self.ids)) + (0 if self.shifts is None else self.shifts)

    @cached_property
    def needed(self) -> range:
        """From the first to the last token that gives an output."""
        needed = [position for quantity in self.wants for position in self.needed_for(quantity).tolist()]
        return range(min(needed), max(needed) + 1) if needed else range(len(self.ids) - 1, len(self.ids))

    @cached_property
    def private_from(self) -> int:
        """From this token on, nothing is shared with another job: it is edited, or has a gradient of its own."""
        private = [
            *(c.at for c in self.changes),
            *(b.queries for b in self.biases),
            self.needed_for("gradients"),
        ]
        if self.shifts is not None:
            private.append(np.flatnonzero(self.shifts))
        return int(np.concatenate(private).min(initial=len(self.ids)))

    @property
    def edits_attention(self) -> bool:
        return bool(self.biases) or self.shifts is not None


@dataclass(frozen=True, eq=False)
class Prefix:
    """A start that all jobs share, already read."""

    length: int
    past: Past


@dataclass(frozen=True, eq=False)
class Scope:
    """What holds for all the jobs of one call."""

    layers: Sequence[int] | None = None
    temperature: float = 1.0
    """For log-probabilities."""
    room: int = 0
    """How many tokens may be written after each job."""
    precise_logits: bool = True
    """Run the head in float32. In bfloat16, logits near 20 come in steps of 0.125."""
    keeps_graph: bool = False
    """Let gradients flow from the outputs back to `Change.added`."""
    prefix: Prefix | None = None
    """For jobs that resume, or that will be resumed."""


class Branches:
    """Rows that are being written. Those with the same tokens so far are one branch, which is computed once."""

    def __init__(self, starts: Sequence[Sequence[int]], *, shared: bool = True) -> None:
        self._branch_of: dict[int, int] = {}
        keys: Sequence[Hashable] = list(map(tuple, starts)) if shared else range(len(starts))
        self._number(range(len(starts)), keys)
        self.first_rows = [keys.index(key) for key in dict.fromkeys(keys)]
        """A row of each branch at the start."""

    def of(self, rows: Sequence[int]) -> list[int]:
        return [self._branch_of[row] for row in rows]

    def grow(self, rows: Sequence[int], tokens: Sequence[int]) -> tuple[list[int], list[int]]:
        """Adds a token to each of these rows, and drops the others. Returns each new branch's parent and token."""
        edges = list(zip(self.of(rows), tokens, strict=True))
        self._number(rows, edges)
        parents, new_tokens = zip(*dict.fromkeys(edges), strict=True)
        return list(parents), list(new_tokens)

    def _number(self, rows: Sequence[int], keys: Sequence[Hashable]) -> None:
        numbers: dict[Hashable, int] = {}
        self._branch_of = {
            row: numbers.setdefault(key, len(numbers)) for row, key in zip(rows, keys, strict=True)
        }


def common_prefix_length(sequences: Sequence[Sequence[int]]) -> int:
    # Whatever the first and last in sorted order share, all share.
    low, high = min(map(tuple, sequences)), max(map(tuple, sequences))
    return next((index for index, (a, b) in enumerate(zip(low, high, strict=False)) if a != b), len(low))


def shared_length(jobs: Sequence[Job]) -> int:
    """How many tokens can be read once for all the jobs, before any is edited or wanted."""
    starts = [job.ids[: min(job.needed.start, job.private_from)] for job in jobs]
    return common_prefix_length(starts) if len(jobs) > 1 else 0
