"""What stands in for a commit hash where a checkpoint is a folder: a hash of its files."""

import hashlib
from functools import cache
from pathlib import Path

from decaybench.runtime.formats.files import MEGABYTE, content_hash, fingerprint

_SAMPLE_BYTES = MEGABYTE // 16


def whole_hash(folder: Path) -> str:
    entries = []
    for path in _files_in(folder):
        status = path.stat()
        entries.append(
            (path.name, status.st_size, _file_hash(path.resolve(), status.st_size, status.st_ctime_ns))
        )
    return fingerprint(entries, length=40)


def sampled_hash(folder: Path) -> str:
    """What format 1 recorded. It equals the whole hash unless a file is over 16 MB, of which it reads only samples."""
    entries = []
    for path in _files_in(folder):
        size, digest = path.stat().st_size, hashlib.sha256()
        with path.open("rb") as file:
            for start in range(0, size, max(_SAMPLE_BYTES, size // 256)):
                file.seek(start)
                digest.update(file.read(_SAMPLE_BYTES))
        entries.append((path.name, size, digest.hexdigest()))
    return fingerprint(entries, length=40)


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.is_file())


@cache
def _file_hash(path: Path, size: int, changed_at: int) -> str:
    """A process reads each version of a file once."""
    return content_hash(path)
