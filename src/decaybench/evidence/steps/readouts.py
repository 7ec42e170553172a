"""What the model makes of a solution so far, as a number from -1 to 1. Above 0 is the side of the error."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from decaybench.evidence.steps.corruptions import ANSWER_LINE
from decaybench.evidence.steps.traces import Layout
from decaybench.runtime.formats.models import Example
from decaybench.runtime.metrics import Floats
from decaybench.runtime.model.jobs import common_prefix_length
from decaybench.runtime.model.prompts import Prompter
from decaybench.runtime.model.runner import ModelRunner
from decaybench.runtime.types.edits import Patch, Steer
from decaybench.runtime.types.tokens import Tokens

QUESTION = "Does your solution so far contain an error? Answer Yes or No."
ROOM = 64
"""Tokens that a readout may add to a trace."""
_REPLY = "\ue000reply\ue000"


class Prefix(NamedTuple):
    """A solution up to a boundary."""

    problem: str
    steps: tuple[str, ...]
    is_wrong: bool
    group: str
    answers: tuple[str, str] = ("", "")
    """That which follows from the wrong step, and the right one."""


class _Asked(NamedTuple):
    tokens: Tokens
    boundary: int
    last: int
    """The token that predicts one of the next two."""
    wrong: int
    right: int


@dataclass(frozen=True)
class Readout:
    """`verdict` is P(Yes) - P(No) when asked for an error. `answer` is P(the wrong answer) - P(the right one).

    Only two tokens compete. For answers they are the first in which the two differ.
    """

    name: Literal["verdict", "answer"]
    runner: ModelRunner
    layout: Layout

    def values(self, prefixes: Sequence[Prefix]) -> Floats:
        return self._read([self._asked(prefix) for prefix in prefixes], [[]] * len(prefixes))

    def steered(self, prefix: Prefix, layer: int, shifts: Floats) -> Floats:
        """With each row of `shifts` added at the boundary. The runs share all that comes before it."""
        asked = self._asked(prefix)
        return self._read([asked] * len(shifts), [[Steer(layer, asked.boundary, shift)] for shift in shifts])

    def swapped(self, first: Prefix, second: Prefix, layer: int) -> Floats:
        """How each one's value changes with the other's state at its boundary."""
        asked = [self._asked(first), self._asked(second)]
        read = self.runner.read(
            [a.tokens for a in asked], [{"states": a.boundary} for a in asked], [(), ()], [layer]
        )
        states = [out.states[0, 0] for out in read]
        # The baseline is a patch with the run's own state, which rounds as the other does.
        values = self._read(
            asked * 2, [[Patch(layer, asked[i % 2].boundary, states[n])] for i, n in enumerate((1, 0, 0, 1))]
        )
        return values[:2] - values[2:]

    def _read(self, asked: Sequence[_Asked], edits: Sequence[Sequence[Steer | Patch]]) -> Floats:
        read = self.runner.read([a.tokens for a in asked], [{"logits": a.last} for a in asked], edits)
        leads = [out.logits[0, a.wrong] - out.logits[0, a.right] for a, out in zip(asked, read, strict=True)]
        return np.asarray(np.tanh(np.array(leads, float) / 2))

    def _asked(self, prefix: Prefix) -> _Asked:
        reply = self.layout.reply(prefix.steps)
        if self.name == "verdict":
            endings = [self._next_turn + word for word in ("Yes", "No")]
        else:  # the line's end keeps 1. apart from 1.5.
            endings = [f"{ANSWER_LINE.format(answer)}\n" for answer in prefix.answers]
        wrong, right = self.runner.prompter.tokenize(
            [prefix.problem] * 2, [reply + ending for ending in endings]
        )
        n_alike = common_prefix_length([wrong.ids.tolist(), right.ids.tolist()])
        boundary = int(np.searchsorted(wrong.offsets[:, 0], len(wrong.text) - len(endings[0]))) - 1
        return _Asked(wrong, boundary, n_alike - 1, int(wrong.ids[n_alike]), int(right.ids[n_alike]))

    @cached_property
    def _next_turn(self) -> str:
        """What the chat template puts between a reply and the answer to our question."""
        spec = self.runner.spec
        spec = replace(
            spec, prompt=replace(spec.prompt, examples=(Example("?", _REPLY),), reply_start="Answer: ")
        )
        return Prompter(spec, self.runner.tokenizer, None).render(QUESTION).partition(_REPLY)[2]
