"""Grading a reply: whether it finished, its final answer, and whether that equals the key."""

from typing import Literal, NamedTuple

from decaybench.measurement.equal_answers import is_correct
from decaybench.measurement.final_answers import answer_in_solution, final_answer, without_reasoning
from decaybench.measurement.questions import Instruction, Question, SampledReply
from decaybench.measurement.written_answers import NO_SOLUTION, value_of
from decaybench.runtime.formats.files import fingerprint

__all__ = ["NO_SOLUTION", "answer_in_solution", "final_answer", "is_correct", "without_reasoning"]

GRADER = 2
"""Raise it with any change that could change a grade."""


class GradedReply(NamedTuple):
    """What git keeps of a reply. The fields are stored in this order."""

    grade: Literal["right", "wrong", "written", "cut_off", "failed"]
    text: str | None
    """The final answer, what the writer wrote, or why the request failed."""
    n_tokens: int
    digest: str
    """Of the whole reply."""
    revision: int = 0
    """How often grading again has changed it. The highest counts."""
    grader: int = 1
    asked: str = ""
    """A hash of the request without its key, by which a corrected key finds the reply. Format 1 has none."""

    @property
    def is_finished(self) -> bool:
        return self.grade not in ("cut_off", "failed")


def grade_reply(request: Question | Instruction, reply: SampledReply) -> GradedReply:
    cut_off = GradedReply(
        "cut_off", None, reply.n_tokens, digest_of(reply), grader=GRADER, asked=asked_in(request)
    )
    if reply.failure:
        return cut_off._replace(grade="failed", text=reply.failure, n_tokens=0)
    # Some servers report `stop` for a reply whose reasoning used up every token.
    if reply.cut_off or not (text := without_reasoning(reply.text)):
        return cut_off
    if isinstance(request, Instruction):
        return cut_off._replace(grade="written", text=text)
    return judged(cut_off._replace(text=final_answer(reply.text)), request.answer)


def judged(reply: GradedReply, key: str) -> GradedReply:
    """The grade of a finished reply follows from its final answer alone."""
    return reply._replace(
        grade="right" if is_correct(reply.text, answer_in_solution(key) or key) else "wrong"
    )


def digest_of(reply: SampledReply) -> str:
    return fingerprint(reply.reasoning, reply.text, length=8)


def asked_in(request: Question | Instruction) -> str:
    return fingerprint(request.text, request.draw)


def says_no_solution(answer: str) -> bool:
    return value_of(answer) == NO_SOLUTION
