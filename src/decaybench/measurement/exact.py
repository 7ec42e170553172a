"""Exact measurement: the probability of the right answer, from one forward pass and with no sampling noise."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from decaybench.measurement.questions import Measurement, Question, in_lots
from decaybench.runtime.formats.models import ModelSpec

if TYPE_CHECKING:
    from decaybench.runtime.model.runner import ModelRunner

LOT_SIZE = 256
DECIMALS = 6
"""Beyond this, float32 results depend on the batch and the processor."""


class ExactMeasurer:
    def __init__(self, spec: ModelSpec, temperature: float) -> None:
        self._spec = spec
        self._temperature = temperature

    @cached_property
    def _runner(self) -> "ModelRunner":
        from decaybench.runtime.model.runner import ModelRunner

        return ModelRunner(self._spec)

    def identity(self) -> dict[str, Any]:
        dtype = self._runner.dtype if self._spec.dtype == "auto" else self._spec.dtype
        return {**self._spec.identity(), "dtype": dtype, "mode": "exact", "temperature": self._temperature}

    def lots(self, questions: Sequence[Question]) -> list[list[Question]]:
        # Tokenizing everything first reports a prompt that is too long before any time is spent,
        # and lots of one length need no padding.
        prompts = self._runner.prompter.tokenize([q.text for q in questions], [q.answer for q in questions])
        lengths = {question: len(prompt) for question, prompt in zip(questions, prompts, strict=True)}
        return in_lots(sorted(questions, key=lengths.__getitem__), LOT_SIZE)

    def measure(self, questions: Sequence[Question]) -> Iterator[dict[Question, Measurement]]:
        for lot in self.lots(questions):
            probabilities = self._runner.answer_probabilities(
                [question.text for question in lot], [question.answer for question in lot], self._temperature
            )
            yield {q: Measurement(round(float(p), DECIMALS)) for q, p in zip(lot, probabilities, strict=True)}
