"""What measuring takes and gives, whichever way it is done."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from decaybench.runtime.formats.files import fingerprint

Result = TypeVar("Result")


@dataclass(frozen=True)
class Question:
    text: str
    answer: str
    draw: str = ""
    """Which independent reply is meant, such as "filter 3". Exact measurement needs none."""


@dataclass(frozen=True)
class Measurement:
    accuracy: float


@dataclass(frozen=True)
class Sample:
    """One reply, not yet graded."""

    text: str = ""
    reasoning: str = ""
    """Where a server sends it apart from the text."""
    n_tokens: int = 0
    cut_off: bool = False
    failure: str = ""
    """Why there is no reply."""


class Measurer(Protocol[Result]):
    """It stores nothing, and can be pickled before its first use, so another process may do its work."""

    def identity(self) -> dict[str, Any]:
        """All that decides a result besides its question."""

    def lots(self, questions: Sequence[Question]) -> list[list[Question]]:
        """Shares of the work. Whoever measures one gets what `measure` would have got for it among all."""

    def measure(self, questions: Sequence[Question]) -> Iterator[dict[Question, Result]]:
        """Results in small lots, as they finish, so that an interruption loses little."""


def seed_of(question: Question) -> int:
    """It has 31 bits, which every server takes."""
    return int(fingerprint([(question.text, question.draw)]), 16) % 2**31


def in_lots(questions: Sequence[Question], size: int) -> list[list[Question]]:
    return [list(questions[start : start + size]) for start in range(0, len(questions), size)]
