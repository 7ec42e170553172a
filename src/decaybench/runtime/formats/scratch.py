"""Folders that participant code can write to, and so can fill with anything."""

import os
import shutil
import stat
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Like TemporaryDirectory, whose clean-up fails on deep nesting and can change modes through a link."""
    folder = Path(tempfile.mkdtemp(prefix="decaybench-"))
    try:
        yield folder
    finally:
        with suppress(OSError):
            _flatten(folder)
        shutil.rmtree(folder, ignore_errors=True)


def _flatten(root: Path) -> None:
    """Makes every folder below `root` an open, direct child of it."""
    waiting, numbers = [root], count()
    while waiting:
        for path in list(waiting.pop().iterdir()):
            if stat.S_ISDIR(path.lstat().st_mode):
                path.chmod(0o700)
                waiting.append(path.rename(root / f".{next(numbers)}"))


def disk_use(folders: Iterable[Path], enough: float = float("inf")) -> float:
    """Bytes on disk, counted until they pass `enough`. What cannot be measured counts as endless."""
    total, waiting = 0, [str(folder) for folder in folders]
    while waiting and total <= enough:
        try:
            with os.scandir(waiting.pop()) as entries:
                for entry in entries:
                    with suppress(FileNotFoundError):
                        # An empty file costs an inode, so it counts as one block.
                        total += max(entry.stat(follow_symlinks=False).st_size, 4096)
                    if total > enough:
                        break
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(entry.path)
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:
            return float("inf")
    return total
