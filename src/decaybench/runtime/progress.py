"""Progress is a callback, so that the runtime needs no terminal library."""

import re
import time
from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with what is being done, how many units are finished and how many there are."""

_LINE = re.compile(r"\[progress\] (.{1,100}): (\d{1,12})/(\d{1,12})")


def silent(label: str, done: int, total: int) -> None:
    """Report nothing."""


class LogProgress:
    """Prints a line now and then: for logs, and for a parent process that draws the bar."""

    def __init__(self, every_seconds: float = 5.0) -> None:
        self._every_seconds = every_seconds
        self._printed_at = -every_seconds

    def __call__(self, label: str, done: int, total: int) -> None:
        if done == total or time.monotonic() - self._printed_at >= self._every_seconds:
            self._printed_at = time.monotonic()
            print(f"[progress] {label}: {done}/{total}", flush=True)


def pass_on_progress(log: str, progress: Progress) -> None:
    """Makes the calls behind the lines that `LogProgress` printed into a piece of a log."""
    for line in log.splitlines():
        if (match := _LINE.fullmatch(line.strip())) and match[1].isprintable():
            progress(match[1], int(match[2]), int(match[3]))
