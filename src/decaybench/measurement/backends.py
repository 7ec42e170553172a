"""Sampled replies from a model that is loaded here."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from decaybench.measurement.options import SamplingOptions
from decaybench.measurement.questions import Question, Sample, in_lots, seed_of
from decaybench.runtime.formats.models import ModelSpec

if TYPE_CHECKING:
    from decaybench.runtime.model.runner import ModelRunner

LOT_SIZE = 64


class LocalSampler:
    def __init__(self, spec: ModelSpec, options: SamplingOptions) -> None:
        self._spec = spec
        self._options = options

    @cached_property
    def _runner(self) -> "ModelRunner":
        from decaybench.runtime.model.runner import ModelRunner

        return ModelRunner(self._spec)

    def identity(self) -> dict[str, Any]:
        dtype = self._runner.dtype if self._spec.dtype == "auto" else self._spec.dtype
        return {**self._spec.identity(), "dtype": dtype, "mode": "sampled", **self._options.sampling()}

    def lots(self, questions: Sequence[Question]) -> list[list[Question]]:
        return in_lots(sorted(questions, key=lambda q: (len(q.text), q.text, q.draw)), LOT_SIZE)

    def measure(self, questions: Sequence[Question]) -> Iterator[dict[Question, Sample]]:
        from decaybench.runtime.model.generation import Sampling

        options = self._options
        sampling = Sampling(
            options.max_tokens, options.temperature, options.top_p, options.top_k, options.min_p
        )
        # A prompt that is too long is reported before any time is spent.
        self._runner.prompter.tokenize(
            list(dict.fromkeys(q.text for q in questions)), room=options.max_tokens
        )
        for lot in self.lots(questions):
            replies = self._runner.generate(
                [question.text for question in lot], sampling, list(map(seed_of, lot))
            )
            yield {
                question: Sample(reply.text, n_tokens=reply.n_tokens, cut_off=reply.cut_off)
                for question, reply in zip(lot, replies, strict=True)
            }
