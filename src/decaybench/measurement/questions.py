"""What a model is asked, and what comes back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from decaybench.runtime.formats.files import fingerprint
from decaybench.runtime.types.results import Reply


@dataclass(frozen=True)
class Question:
    text: str
    answer: str
    draw: str = ""
    """Which independent reply is meant, such as "filter 3". Exact measurement needs none."""


@dataclass(frozen=True)
class Instruction:
    """What the writer of variants is told. Its reply is kept as it is, and not graded."""

    text: str
    draw: str


@dataclass(frozen=True)
class SampledReply(Reply):
    """A reply, with what only a server can add to it."""

    reasoning: str = ""
    """Where it is sent apart from the text."""
    failure: str = ""
    """Why there is no reply."""

    def abridged(self, start: int = 200, end: int = 600) -> str:
        """For a person to read, with that many characters of its start and end."""
        whole = f"{self.reasoning}\n{self.text}"
        n_cut = len(whole) - start - end
        return f"{whole[:start]}\n[{n_cut:,} characters left out]\n{whole[-end:]}" if n_cut > start else whole


Request = TypeVar("Request", bound=Question | Instruction)
Result = TypeVar("Result")


class Backend(Protocol[Request, Result]):
    """Runs a model somewhere, and stores nothing."""

    def identity(self) -> dict[str, Any]:
        """All that decides a result besides its request."""

    def run(self, requests: Sequence[Request]) -> Iterator[dict[Request, Result]]:
        """Results a few at a time, as they finish, so that an interruption loses little."""


def seed_of(request: Question | Instruction) -> int:
    """It has 31 bits, which every server takes."""
    return int(fingerprint([(request.text, request.draw)]), 16) % 2**31
