"""A finding, and the place in a bundle that it is about."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Literal, NoReturn

from decaybench.runtime.formats.run_record import printable


@dataclass(frozen=True)
class Finding:
    severity: Literal["error", "warning"]
    """An error is what Codabench refuses or silently gets wrong. A warning may well be meant."""
    place: str
    problem: str
    remedy: str

    def __str__(self) -> str:
        return printable(f"{self.severity}: {self.place}: {self.problem} {self.remedy}")


@dataclass(frozen=True)
class Place:
    name: str
    findings: list[Finding]
    """One list, which all places of a bundle share."""

    def error(self, problem: str, remedy: str) -> None:
        self.findings.append(Finding("error", self.name, problem, remedy))

    def reject(self, problem: str, remedy: str) -> NoReturn:
        """An error that leaves nothing more to check here."""
        self.error(problem, remedy)
        raise RejectedError

    def warning(self, problem: str, remedy: str) -> None:
        self.findings.append(Finding("warning", self.name, problem, remedy))

    def at(self, name: str) -> "Place":
        return Place(name, self.findings)


class RejectedError(Exception):
    """The fault is already among the findings."""


@contextmanager
def independent_check() -> Iterator[None]:
    """A rejection ends this block or function, and the other checks go on."""
    with suppress(RejectedError):
        yield
