"""What is kept of a reply in git, and what a question's replies add up to."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from decaybench.measurement.grading import final_answer, is_correct, without_reasoning
from decaybench.measurement.questions import Question, Sample
from decaybench.runtime.formats.files import fingerprint

Verdict = Literal["right", "wrong", "written", "cut_off", "failed"]


class Outcome(NamedTuple):
    verdict: Verdict
    text: str | None
    """The final answer, the question that was written, or why the request failed."""
    n_tokens: int
    digest: str
    """Of the whole reply."""
    revision: int = 0
    """How often grading again has changed it. The highest counts."""

    @property
    def is_finished(self) -> bool:
        return self.verdict not in ("cut_off", "failed")


def judge(question: Question, sample: Sample) -> Outcome:
    """A question with no answer is an order to a writer, whose reply is the result."""
    digest = fingerprint(sample.reasoning, sample.text, length=8)
    if sample.failure:
        return Outcome("failed", sample.failure, 0, digest)
    # Some servers report `stop` for a reply whose reasoning used up every token.
    if sample.cut_off or not (text := without_reasoning(sample.text)):
        return Outcome("cut_off", None, sample.n_tokens, digest)
    if not question.answer:
        return Outcome("written", text, sample.n_tokens, digest)
    answer = final_answer(sample.text)
    return Outcome(
        "right" if is_correct(answer, question.answer) else "wrong", answer, sample.n_tokens, digest
    )


@dataclass(frozen=True)
class Tally:
    """One question's accuracy. A sampled one has outcomes, and is NaN if none of them finished."""

    accuracy: float
    outcomes: tuple[Outcome, ...] = ()

    @classmethod
    def of(cls, outcomes: Iterable[Outcome]) -> "Tally":
        outcomes = tuple(outcomes)
        right = [outcome.verdict == "right" for outcome in outcomes if outcome.is_finished]
        return cls(sum(right) / len(right) if right else math.nan, outcomes)

    @property
    def is_known(self) -> bool:
        return not math.isnan(self.accuracy)

    @property
    def finished(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.is_finished]

    @property
    def noise(self) -> float:
        """An unbiased estimate of the accuracy's variance. One reply gives none."""
        if not self.outcomes:
            return 0.0
        n_finished = len(self.finished)
        return self.accuracy * (1 - self.accuracy) / (n_finished - 1) if n_finished > 1 else math.nan
