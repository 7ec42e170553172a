"""Results of model calls, kept between local runs: a file for each input, so that any later call can share it.

They are pickles in the user's own cache, under a hash that covers the code that made them. No other release reads them.
"""

import os
import pickle
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from decaybench.runtime.clock import Clock
from decaybench.runtime.errors import DecaybenchError, SetupError
from decaybench.runtime.formats.files import cache_folder, content_hash, fingerprint, write_bytes
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.names import MEMORY_VARIABLE

Result = TypeVar("Result")
Compute = Callable[[Sequence[int]], Iterable[Result]]
"""Gives the results of the inputs at these positions."""

DEFAULT_GIGABYTES = 4
_NO_WORK_SECONDS = 0.001
"""A result that comes sooner was computed together with the one before it."""


def memory_bytes() -> float:
    try:
        return float(os.environ.get(MEMORY_VARIABLE) or DEFAULT_GIGABYTES) * 2**30
    except ValueError:
        raise SetupError(
            f"{MEMORY_VARIABLE} is no number. Give gigabytes, or 0 to remember nothing."
        ) from None


class Shelf:
    """The folder of results, which stays within its size."""

    def __init__(self) -> None:
        self.folder, self._opened = cache_folder() / "calls", time.time()

    @cached_property
    def _earlier(self) -> list[tuple[Path, os.stat_result]]:
        """The files that were there before this run wrote any, with the longest unused last."""
        found = [(path, path.stat()) for path in self.folder.glob("[!.]*")]
        return sorted(found, key=lambda pair: -pair[1].st_mtime)

    @cached_property
    def _room(self) -> float:
        return memory_bytes() - sum(about.st_size for _, about in self._earlier)

    def keep(self, path: Path, content: bytes) -> None:
        """What this run has used stays. A full or read-only cache costs time, and fails no method."""
        with suppress(OSError, DecaybenchError):
            while self._room < len(content) and self._earlier:
                oldest, about = self._earlier.pop()
                if oldest.stat().st_mtime < self._opened:
                    oldest.unlink()
                    self._room += about.st_size
            if self._room >= len(content):
                write_bytes(path, content)
                self._room -= len(content)


class CallMemory:
    def __init__(
        self, model: ModelSpec, clock: Clock, is_untouched: Callable[[], bool], shelf: Shelf | None = None
    ) -> None:
        self._model, self._clock, self._is_untouched = model, clock, is_untouched
        self._shelf = shelf or Shelf()

    def recall(
        self, keys: Sequence[object], compute: Compute[Result], load: Callable[[], object] = object
    ) -> Iterator[Result]:
        """The result for each key. `compute` is called at once, and may do its work as results are taken.

        `load` comes before it, so that a download is not charged to every later run.
        """
        paths = self._paths(keys) if self._is_untouched() else []
        if not paths:
            return iter(compute(range(len(keys))))
        missing = [index for index, path in enumerate(paths) if not _touch(path)]
        if missing:
            load()
        started = time.monotonic()
        computed = iter(compute(missing) if missing else ())
        return self._merged(paths, set(missing), computed, time.monotonic() - started, compute)

    def _merged(
        self,
        paths: list[Path],
        missing: set[int],
        computed: Iterator[Result],
        seconds_so_far: float,
        compute: Compute[Result],
    ) -> Iterator[Result]:
        is_untouched = True
        for index, path in enumerate(paths):
            if index in missing:
                started = time.monotonic()
                result = next(computed)
                waited = time.monotonic() - started
                # A method may change the model between two results.
                is_untouched = is_untouched and (waited < _NO_WORK_SECONDS or self._is_untouched())
                if is_untouched:
                    self._shelf.keep(path, pickle.dumps((result, waited + seconds_so_far / len(missing))))
            else:
                try:
                    result, seconds = pickle.loads(path.read_bytes())
                    self._clock.advance(seconds)
                except (OSError, EOFError, pickle.UnpicklingError):
                    path.unlink(missing_ok=True)
                    (result,) = compute([index])
            yield result

    @cached_property
    def _identity(self) -> str:
        return fingerprint(self._model.identity(), content_hash(Path(__file__).parents[1]))

    def _paths(self, keys: Sequence[object]) -> list[Path]:
        import joblib

        try:
            return [self._shelf.folder / joblib.hash((self._identity, key), "sha1") for key in keys]
        except (
            pickle.PicklingError,
            TypeError,
            AttributeError,
        ):  # the call itself says what is wrong, if anything
            return []


def _touch(path: Path) -> bool:
    """Whether the file is there, which then counts as just used."""
    try:
        os.utime(path, (time.time(),) * 2)
    except OSError:
        return False
    return True
