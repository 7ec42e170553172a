"""Running a model again with one state replaced, paying only for what that can change.

A prompt is run once, and its keys, values and states are kept. A patch at (layer, token) then runs the blocks
from that layer up, on the tokens from that one on. Where the engine cannot resume a model, it runs all of them.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from decaybench.measurement.questions import Question
from decaybench.runtime.model.engine import Engine
from decaybench.runtime.model.jobs import Change, Job, Past, Prefix, Resume, Scope
from decaybench.runtime.model.runner import ModelRunner
from decaybench.runtime.model.short_answers import step_chances
from decaybench.runtime.model.tree_layout import Tree
from decaybench.runtime.progress import Progress, silent


class Site(NamedTuple):
    layer: int
    """The block whose input it is. 0 is the embedding."""
    position: str

    def __str__(self) -> str:
        return f"layer {self.layer}, {self.position}"


@dataclass(frozen=True)
class AnsweredPrompt:
    """A prompt and its answer, without the start that all prompts share."""

    ids: list[int]
    ends: list[int]
    """Where each token ends, in characters from the start of the question."""
    last: int
    """The token that predicts the answer's first."""

    @property
    def answer(self) -> list[int]:
        return self.ids[self.last + 1 :]

    def ending(self, character: int | None) -> int:
        """The token that completes so many characters of the question. None is the prompt's last."""
        return self.last if character is None else bisect_left(self.ends, character)


@dataclass(frozen=True)
class CachedRun:
    question: Question
    tokens: AnsweredPrompt
    states: dict[int, Tensor]
    """The inputs of the network's `layers`, as (tokens, width)."""
    past: Past | None
    logits: Tensor
    """From `tokens.last` on."""


class Network:
    def __init__(self, runner: ModelRunner, layers: Sequence[int], progress: Progress = silent) -> None:
        self.runner = runner
        self.layers = layers
        self._progress = progress
        self._runs: dict[Question, CachedRun] = {}

    def run(self, questions: Sequence[Question]) -> list[CachedRun]:
        """Each question with its answer written for it. They are kept until `forget`."""
        if new := [question for question in dict.fromkeys(questions) if question not in self._runs]:
            tokens = self.tokenize(new)

            def keep(batch: Any, indices: list[int]) -> list[CachedRun]:
                return [
                    CachedRun(
                        new[index],
                        tokens[index],
                        dict(zip(self.layers, outputs["states"].unbind(1), strict=True)),
                        batch.past(row) if isinstance(batch, Tree) else None,
                        outputs["logits"].cpu(),
                    )
                    for row, (index, outputs) in enumerate(zip(indices, batch.read(), strict=True))
                ]

            jobs = [
                Job(self._ids(own), {"states": self._from(0, own), "logits": self._from(own.last, own)})
                for own in tokens
            ]
            scope = Scope(self.layers, prefix=self._prefix)
            runs = self._engine.map(
                jobs, scope, keep, lambda n: self._progress("Reading prompts", n, len(new))
            )
            self._runs.update(zip(new, runs, strict=True))
        return [self._runs[question] for question in questions]

    def forget(self) -> None:
        self._runs.clear()

    def patched(
        self, runs: Sequence[CachedRun], layer: int, places: Sequence[int], states: Tensor
    ) -> list[Tensor]:
        """Each run's logits with its row of `states` put at its place. Gradients flow to `states`."""
        jobs = []
        for run, place, state in zip(runs, places, states, strict=True):
            # Later tokens get their own kept states, which is what lets the lower blocks be skipped.
            own, inputs = run.tokens, torch.cat([state[None], run.states[layer][place + 1 :]])
            change = Change("states", layer, self._from(place, own), kept=0, added=inputs)
            resume = None if run.past is None else Resume(run.past, layer)
            jobs.append(Job(self._ids(own), {"logits": self._from(own.last, own)}, [change], resume=resume))
        scope = Scope(prefix=self._prefix, keeps_graph=states.requires_grad and torch.is_grad_enabled())
        return [outputs["logits"] for outputs in self._engine.read(jobs, scope)]

    def chances(self, logits: Tensor, answer: Sequence[int], temperature: float) -> Tensor:
        """Of each of the answer's tokens, and last of no further digit."""
        return step_chances([logits], [answer], self.runner.digit_tokens, temperature)[0]

    def tokenize(self, questions: Sequence[Question]) -> list[AnsweredPrompt]:
        prompter, shared = self.runner.prompter, len(self._shared_ids)
        return [
            AnsweredPrompt(
                ids=prompt.ids[shared:].tolist(),
                ends=(prompt.offsets[shared:, 1] - prompter.question_start).tolist(),
                last=prompt.last - shared,
            )
            for prompt in prompter.tokenize([q.text for q in questions], [q.answer for q in questions])
        ]

    def _ids(self, tokens: AnsweredPrompt) -> list[int]:
        return self._shared_ids + tokens.ids

    def _from(self, place: int, tokens: AnsweredPrompt) -> np.ndarray:
        """The positions in the whole prompt from this place to the end."""
        return len(self._shared_ids) + np.arange(place, len(tokens.ids))

    @cached_property
    def _shared_ids(self) -> list[int]:
        (prompt,) = self.runner.prompter.tokenize(["A"])
        # The token before a question can merge with the question's first.
        return list(map(int, prompt.ids[: max(prompt.problem.start - 1, 0)]))

    @cached_property
    def _prefix(self) -> Prefix | None:
        return self._engine.read_prefix(self._shared_ids)

    @cached_property
    def _engine(self) -> Engine:
        self.runner.model.requires_grad_(False)
        return self.runner.engine


def states_at(runs: Sequence[CachedRun], layer: int, places: Sequence[int]) -> Tensor:
    return torch.stack([run.states[layer][place] for run, place in zip(runs, places, strict=True)])
