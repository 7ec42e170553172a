"""Trying an HTTP request again, when its fault may pass."""

import time
from collections.abc import Callable
from email.utils import mktime_tz, parsedate_tz
from typing import Any, TypeVar

import tenacity

from decaybench.common.deadline import NEVER, Deadline

FIRST_PAUSE = 1.0
MAX_PAUSE = 60.0

Attempt = TypeVar("Attempt", bound=Callable[..., Any])


class TransientError(Exception):
    """Another attempt could fare better, once the `retry_after` seconds that the server asked for are over."""

    def __init__(self, message: str, retry_after: float = 0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


def is_transient(status: int) -> bool:
    return status in (408, 409, 425, 429) or 500 <= status < 600


def retry_after_seconds(header: str | None) -> float:
    """A Retry-After header holds seconds or a date. Anything else asks for no pause."""
    try:
        return max(0.0, float(header or 0))
    except ValueError:
        date = parsedate_tz(header or "")
        return max(0.0, mktime_tz(date) - time.time()) if date else 0.0


def retried(attempt: Attempt, max_attempts: int, deadline: Deadline = NEVER) -> Attempt:
    """`attempt`, plain or async, repeated for as long as it raises `TransientError`. The last one is passed on."""
    # Pauses double. Half of each is random, so that requests which failed together do not return together.
    half = (FIRST_PAUSE / 2, MAX_PAUSE / 2)
    backoff = tenacity.wait_exponential(*half) + tenacity.wait_random_exponential(*half)

    def pause(state: Any) -> float:
        retry_after: float = state.outcome.exception().retry_after
        return min(max(backoff(state), retry_after), deadline.seconds_left)

    return tenacity.retry(  # type: ignore[return-value]
        retry=tenacity.retry_if_exception_type(TransientError),
        wait=pause,
        stop=lambda state: state.attempt_number >= max_attempts or not deadline.seconds_left,
        reraise=True,
    )(attempt)
