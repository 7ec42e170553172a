"""Atomic writes, text as people save it, and content hashes."""

import errno
import hashlib
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from decaybench.runtime.errors import InputError, SetupError
from decaybench.runtime.formats.names import CACHE_VARIABLE, DATA_VARIABLE
from decaybench.runtime.formats.scratch import scratch_beside

MEGABYTE = 2**20
FULL_DISK = (errno.ENOSPC, errno.EDQUOT)
_MACHINE_ERRORS = (*FULL_DISK, errno.EIO, errno.EACCES, errno.EROFS, errno.EMFILE)


def cache_folder() -> Path:
    """Where this user's computed states are kept between runs."""
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "decaybench"
    return Path(os.environ.get(CACHE_VARIABLE) or default).absolute()


def data_folder() -> Path:
    """Where the worker keeps what is too large for an image or a bundle."""
    return Path(os.environ.get(DATA_VARIABLE, "/app/data"))


@contextmanager
def machine_faults() -> Iterator[None]:
    """Raises SetupError for an error of the system that the content of no file can explain, such as a full disk."""
    try:
        yield
    except OSError as error:
        if error.errno not in _MACHINE_ERRORS:
            raise
        path = error.filename2 or error.filename
        fault = f"cannot use {path}" if path else "cannot go on"
        raise SetupError(f"{fault}: {error.strerror}. {_remedy(error, Path(str(path)))}") from error


def _remedy(error: OSError, path: Path) -> str:
    if path.is_relative_to(cache_folder()) or path in cache_folder().parents:
        return f"Set {CACHE_VARIABLE} to a folder that is writable and has room."
    if error.errno in FULL_DISK:
        return "Free some space, or put the output and the temporary folder (TMPDIR) on a disk that has room."
    return "Choose a place that this user may read and write, and that has room."


@contextmanager
def atomic_path(path: Path) -> Iterator[Path]:
    """A scratch path that becomes `path` if the block succeeds, and vanishes if not.

    The block may make a file or a folder there. A folder replaces only a missing or empty one.
    """
    scratch = scratch_beside(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield scratch
        scratch.replace(path)
    except OSError as error:
        if error.filename is not None and not _is_about(error.filename, path, scratch):
            raise
        kind = SetupError if error.errno in _MACHINE_ERRORS else InputError
        raise kind(f"cannot write {path}: {error.strerror or error}. {_remedy(error, path)}") from error
    finally:
        if os.path.lexists(scratch):
            remove(scratch)


def _is_about(filename: str, path: Path, scratch: Path) -> bool:
    return Path(filename) in path.parents or Path(filename).is_relative_to(scratch)


def remove(path: Path) -> None:
    """Delete a file, link or folder, if it is there. Links are never followed."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def write_bytes(path: Path, content: bytes) -> None:
    with atomic_path(path) as scratch:
        scratch.write_bytes(content)


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def read_bytes(path: Path, max_bytes: int) -> bytes:
    """The content of a file or pipe that a person named."""
    try:
        with path.open("rb") as file:
            too_large = os.fstat(file.fileno()).st_size > max_bytes
            content = b"" if too_large else file.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}. Check the path.") from error
    if too_large or len(content) > max_bytes:
        raise InputError(
            f"{path} is over the limit of {max_bytes / MEGABYTE:g} MB. Check that it is the right file."
        )
    return content


def decode(content: bytes, source: object) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, without its byte order mark."""
    for encoding in (json.detect_encoding(content), "cp1252"):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff")
    raise InputError(f"{source} is not a text file. Save it as plain text in UTF-8.")


def read_text(path: Path, max_bytes: int = 16 * MEGABYTE) -> str:
    """A text file that a person saved, with every kind of line ending as a line feed."""
    return decode(read_bytes(path, max_bytes), path).replace("\r\n", "\n").replace("\r", "\n")


def fingerprint(*parts: object, length: int = 16) -> str:
    """A hash of JSON values that is the same on every machine and in every release."""
    encoded = json.dumps(parts, sort_keys=True, separators=(",", ":")).encode()
    return hashlib.sha256(encoded).hexdigest()[:length]


def files_under(folder: Path) -> list[Path]:
    """The files below a folder, in a fixed order, without Python's caches."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return sorted(
        (path for path in files if "__pycache__" not in path.relative_to(folder).parts), key=Path.as_posix
    )


def copy_files(source: Path, target: Path) -> None:
    """A folder's contents, without modes or Python's caches."""
    for path in files_under(source):
        destination = target / path.relative_to(source)
        destination.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, destination)


def content_hash(path: Path) -> str:
    """The SHA-256 of a file, or a hash of a folder's file names and contents."""
    if path.is_dir():
        entries = [(file.relative_to(path).as_posix(), content_hash(file)) for file in files_under(path)]
        return fingerprint(entries, length=64)
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
