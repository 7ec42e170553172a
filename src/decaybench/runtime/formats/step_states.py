"""States along replies. They lie in a state store of their own, with a row for each point and the chosen layers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from decaybench.runtime.formats.files import fingerprint
from decaybench.runtime.formats.replies import Replies
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.types.replies import Point


@dataclass(frozen=True)
class Reading:
    """A reply, and the points at which its states are wanted."""

    question: str
    reply: str
    points: tuple[Point, ...]

    @cached_property
    def keys(self) -> list[str]:
        """In the store, one for each point."""
        whole = fingerprint(self.question, self.reply, length=24)
        return [f"{whole} {kind} {end}" for kind, end in self.points]


def readings_of(rows: Iterable[Replies]) -> list[Reading]:
    return [Reading(row.question, reply.text, reply.points) for row in rows for reply in row.replies]


def keys_of(readings: Iterable[Reading]) -> list[str]:
    return [key for reading in readings for key in reading.keys]


def missing_readings(store: StateStore, readings: Sequence[Reading]) -> list[Reading]:
    """The distinct ones that lack a point."""
    missing = set(store.missing(keys_of(readings)))
    return [reading for reading in dict.fromkeys(readings) if not missing.isdisjoint(reading.keys)]
