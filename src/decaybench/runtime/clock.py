"""The clock that a method's time limit runs on.

In a local run it stands still while the stored states, which all methods share, are computed, and it jumps ahead by the
time that a remembered model call once took. The processes of that run agree through a small file. On Codabench there is
no such file, as the platform's own clock never stops.
"""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from decaybench.runtime.formats.files import write_text

CLOCK_VARIABLE = "DECAYBENCH_CLOCK"


@dataclass(frozen=True)
class Clock:
    path: Path | None = None

    @classmethod
    def of_this_run(cls) -> "Clock":
        return cls(Path(os.environ[CLOCK_VARIABLE]) if CLOCK_VARIABLE in os.environ else None)

    def now(self) -> float:
        stood_for, stands_since = 0.0, float("inf")
        if self.path and self.path.exists():
            stood_for, stands_since = map(float, self.path.read_text().split())
        return min(time.monotonic(), stands_since) - stood_for

    @contextmanager
    def stopped(self) -> Iterator[None]:
        shown, started = self.now(), time.monotonic()
        self._write(started - shown, started)
        try:
            yield
        finally:
            self._write(time.monotonic() - shown, float("inf"))

    def advance(self, seconds: float) -> None:
        self._write(time.monotonic() - self.now() - seconds, float("inf"))

    def _write(self, stood_for: float, stands_since: float) -> None:
        if self.path:
            write_text(self.path, f"{stood_for} {stands_since}")
