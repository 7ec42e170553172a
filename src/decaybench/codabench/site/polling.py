"""Waiting for the site."""

import math
import time
from collections.abc import Iterator

FIRST_PAUSE, MAX_PAUSE = 0.5, 10.0


def polls(seconds: float = math.inf) -> Iterator[None]:
    """Yields at once, and then at growing intervals for that long."""
    ends, pause = time.monotonic() + seconds, FIRST_PAUSE
    yield
    while time.monotonic() < ends:
        time.sleep(pause)
        pause = min(1.3 * pause, MAX_PAUSE)
        yield
