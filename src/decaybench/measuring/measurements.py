"""What measuring takes and gives, whichever way it is done."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol


@dataclass(frozen=True)
class Question:
    text: str
    answer: str


@dataclass(frozen=True)
class Measurement:
    accuracy: float


class Measurer(Protocol):
    def identity(self) -> dict[str, Any]:
        """All that decides a measurement besides its question."""

    def measure(self, questions: Sequence[Question]) -> Iterator[dict[Question, Measurement]]:
        """Results in small lots, as they finish, so that an interruption loses little."""
