"""Scratch files and folders. Their names say which process made them, so that a killed one's can be cleared."""

import hashlib
import os
import platform
import re
import shutil
import stat
import sys
import tempfile
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import count
from pathlib import Path

from decaybench.runtime.errors import SetupError

_SCRATCH_NAME = re.compile(
    r"\.?decaybench-(?P<machine>[0-9a-f]{8})-(?P<process>\d{1,9})-\w+(\.partial)?"
    r"|\.[0-9a-f]{32}\.partial"  # as release 0.1 named them
)


def scratch_beside(path: Path) -> Path:
    """An unused path from which a file or folder can be renamed to `path`."""
    _clear_once(path.parent.absolute())
    return path.with_name(f".{_prefix()}{uuid.uuid4().hex}.partial")


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A temporary folder, which participant code may fill with anything.

    TemporaryDirectory's clean-up fails on deep nesting, and can change modes through a link.
    """
    try:
        _clear_once(Path(tempfile.gettempdir()))
    except FileNotFoundError as error:  # tempfile could write to none of the places that it knows
        raise SetupError(
            "there is no temporary folder to write to. Set TMPDIR to one that has room."
        ) from error
    folder = Path(tempfile.mkdtemp(prefix=_prefix())).resolve()
    try:
        yield folder
    finally:
        with suppress(OSError):
            _flatten(folder)
        shutil.rmtree(folder, ignore_errors=True)


def clear_leftovers(folder: Path, *, locked: bool = False) -> None:
    """Deletes the scratch in `folder` whose process has ended.

    Only a process of this machine can be asked. Scratch from elsewhere goes if the caller has `locked` others out.
    """
    for path in folder.glob("*"):
        if not (name := _SCRATCH_NAME.fullmatch(path.name)):
            continue
        can_ask = name["machine"] == _machine() and sys.platform != "win32"
        if _has_ended(int(name["process"])) if can_ask else locked:
            # Not flattened: a container may still be writing here, and only rmtree is safe against that.
            with suppress(OSError, RecursionError):
                if path.is_dir():
                    shutil.rmtree(path, ignore_errors=True)
                else:
                    path.unlink()


_clear_once = cache(clear_leftovers)


def _prefix() -> str:
    return f"decaybench-{_machine()}-{os.getpid()}-"


@cache
def _machine() -> str:
    """Tells apart the hosts and containers that share a disk, as each numbers its own processes."""
    namespace = os.path.realpath("/proc/self/ns/pid").rpartition("/")[2]
    return hashlib.sha256(f"{platform.node()} {namespace}".encode()).hexdigest()[:8]


def _has_ended(process: int) -> bool:
    try:
        os.kill(process, 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False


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
