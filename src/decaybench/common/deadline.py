"""Nested deadlines: a request's ends no later than its question's, and that no later than the run's."""

import math
import time
from dataclasses import dataclass

from decaybench.runtime.errors import SetupError


class OutOfTimeError(SetupError):
    def __init__(
        self, message: str = "the time limit is reached. Run `decaybench build` again to go on."
    ) -> None:
        super().__init__(message)


@dataclass(frozen=True)
class Deadline:
    at: float = math.inf
    """By the wall clock, which means the same on another machine."""

    def within(self, seconds: float) -> "Deadline":
        """That long from now, or this deadline if it comes first."""
        return Deadline(min(self.at, time.time() + seconds))

    @property
    def seconds_left(self) -> float:
        return max(0.0, self.at - time.time())

    def check(self) -> None:
        if not self.seconds_left:
            raise OutOfTimeError


NEVER = Deadline()
