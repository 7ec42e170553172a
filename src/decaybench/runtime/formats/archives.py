"""Zips: unpacked with distrust, and written the same way every time."""

import lzma
import re
import shutil
import stat
import zipfile
import zlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.files import MEGABYTE, atomic_path, files_under, machine_faults

MAX_DEPTH = 64
"""Far deeper folders overflow the stack of whatever copies or removes them."""
_COMMENT = b"Written by decaybench"
READ_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    NotImplementedError,
    OSError,
    ValueError,
)


@dataclass(frozen=True)
class Limits:
    members: int
    zipped_bytes: int
    unpacked_bytes: int


SUBMISSION_LIMITS = Limits(10_000, 1024 * MEGABYTE, 4096 * MEGABYTE)
"""Codabench is reported to hang on uploads over a gigabyte."""
BUNDLE_LIMITS = Limits(100_000, 16_384 * MEGABYTE, 65_536 * MEGABYTE)


def unpack(archive: Path, folder: Path, limits: Limits) -> None:
    """Unpack into `folder`, with names as Codabench's worker leaves them."""
    try:
        size = archive.stat().st_size
        if size == 0:
            raise InputError(f"{archive.name} is an empty file. Zip the files and upload it again.")
        if size > limits.zipped_bytes:
            raise InputError(
                f"{archive.name} is over {_megabytes(limits.zipped_bytes)}. Leave large files out."
            )
        with machine_faults(), zipfile.ZipFile(archive) as zipped:
            _check_members(zipped.infolist(), archive.name, limits)
            folder.mkdir(parents=True, exist_ok=True)
            # zipfile stops reading a member at its declared size, so the sum checked above is a true bound.
            zipped.extractall(folder)
    except READ_ERRORS as error:
        raise InputError(
            f"{archive.name} cannot be unpacked ({error}). It may be truncated or not a zip: zip it again."
        ) from error


def _check_members(members: list[zipfile.ZipInfo], name: str, limits: Limits) -> None:
    if not members:
        raise InputError(f"{name} is empty. Zip the files and upload it again.")
    if len(members) > limits.members:
        raise InputError(
            f"{name} has {len(members)} members, over the limit of {limits.members}. Pack fewer."
        )
    if sum(member.file_size for member in members) > limits.unpacked_bytes:
        raise InputError(
            f"{name} unpacks to over {_megabytes(limits.unpacked_bytes)}. Leave large files out."
        )
    seen = set()
    for member in members:
        path = member.filename.replace("\\", "/")
        parts = tuple(part for part in path.split("/") if part not in ("", "."))
        place = f"{name} holds {excerpt(member.filename)}"
        if ".." in parts or re.match(r"/|[A-Za-z]:/", path):
            raise InputError(f"{place}, which points outside the zip. Zip the folder's contents only.")
        if len(parts) > MAX_DEPTH:
            raise InputError(f"{name} has paths of over {MAX_DEPTH} parts. Flatten it.")
        if stat.S_ISLNK(member.external_attr >> 16):
            raise InputError(f"{place}, which is a link. Put the file itself in the zip.")
        if member.flag_bits & 1:
            raise InputError(f"{place}, which is encrypted. Zip it without a password.")
        if parts in seen and not path.endswith("/"):
            raise InputError(f"{place} twice. Make a new zip instead of adding to an old one.")
        seen.add(parts)


def _megabytes(n_bytes: int) -> str:
    return f"the limit of {n_bytes / MEGABYTE:g} MB"


def folder_members(folder: Path) -> dict[str, Path]:
    """The folder's files by their names in a zip."""
    return {path.relative_to(folder).as_posix(): path for path in files_under(folder)}


def refuse_foreign_zip(archive: Path) -> None:
    """Only a zip that we wrote, and so can write again, may be replaced."""
    if not archive.exists():
        return
    with suppress(*READ_ERRORS), zipfile.ZipFile(archive) as zipped:
        if zipped.comment == _COMMENT:
            return
    raise InputError(
        f"{archive} exists and is not a zip that decaybench wrote. Move it, or choose another name."
    )


def write_zip(archive: Path, members: Mapping[str, Path]) -> None:
    """The same files give the same bytes, whatever their dates, modes and order."""
    with atomic_path(archive) as scratch, zipfile.ZipFile(scratch, "w") as zipped:
        zipped.comment = _COMMENT
        for name, path in sorted(members.items()):
            if path.is_symlink():
                raise InputError(
                    f"{path} is a link, which could pull in a private file. Copy the file instead."
                )
            member = zipfile.ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
            member.create_system = 3
            member.external_attr = (stat.S_IFREG | 0o644) << 16
            member.file_size = path.stat().st_size
            # Floats and zips barely shrink, and deflating them would take most of the time.
            member.compress_type = (
                zipfile.ZIP_STORED if path.suffix in (".npy", ".zip") else zipfile.ZIP_DEFLATED
            )
            with path.open("rb") as source, zipped.open(member, "w") as target:
                shutil.copyfileobj(source, target, MEGABYTE)
