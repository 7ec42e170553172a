"""The files of a zip or folder, as Codabench would see them once unpacked. Nothing is written to disk."""

import io
import os
import stat
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from posixpath import join
from typing import IO

from decaybench.codabench.check.findings import Place
from decaybench.runtime.formats.archives import BUNDLE_LIMITS, READ_ERRORS
from decaybench.runtime.formats.files import MEGABYTE

MAX_READ_BYTES = 16 * MEGABYTE
MAC_FOLDER = "__MACOSX"


def unpacked_name(path: str) -> str:
    """The name as Python's zipfile extracts it."""
    return "/".join(part for part in path.split("/") if part not in ("", ".", ".."))


@dataclass
class Member:
    """A file or folder. Letter case counts in its name, as on the server."""

    name: str
    """From the bundle's top, which is "", with forward slashes."""
    is_folder: bool = False
    is_file: bool = False
    is_link: bool = False
    size: int = 0
    open: Callable[[], IO[bytes]] = io.BytesIO
    on_disk: Path | None = None

    @cached_property
    def children(self) -> dict[str, "Member"]:
        """Listed only when asked for: a working folder may hold a whole Python environment."""
        paths = sorted(self.on_disk.iterdir()) if self.on_disk and self.is_folder else []
        return {path.name: disk_member(path, join(self.name, path.name)) for path in paths}

    def find(self, name: str) -> "Member | None":
        """The file or folder at that path below this one."""
        if not name:
            return self if self.is_file or self.is_folder else None
        first, _, rest = name.partition("/")
        return self.children[first].find(rest) if first in self.children else None

    def file(self, name: str) -> "Member | None":
        return found if (found := self.find(name)) and found.is_file else None

    def files(self) -> Iterator["Member"]:
        """The file itself, or the files and links below the folder."""
        if not self.is_folder:
            yield self
        for child in self.children.values():
            yield from [child] if child.is_link else child.files()

    def read(self, place: Place, max_bytes: int = MAX_READ_BYTES) -> bytes:
        if self.size > max_bytes:
            place.reject(
                f"{self.name} is over {max_bytes // MEGABYTE} MB, too large to check.",
                "Check that it is the right file, and make it smaller.",
            )
        with self.open() as file:
            return file.read()

    def text(self, place: Place, max_bytes: int = MAX_READ_BYTES) -> str:
        content = self.read(place, max_bytes)
        if b"\0" in content or content.decode(errors="ignore").encode() != content:
            place.reject("The file is not UTF-8 text, so Codabench cannot read it.", "Save it as UTF-8 text.")
        return content.decode("utf-8-sig")


def disk_member(path: Path, name: str = "") -> Member:
    # pathlib would raise for a link to a forbidden place, though competition.yaml may never name it.
    is_folder, is_file = os.path.isdir(path), os.path.isfile(path)  # noqa: PTH112, PTH113
    size = path.stat().st_size if is_file else 0
    return Member(name, is_folder, is_file, path.is_symlink(), size, lambda: path.open("rb"), path)


def open_zip(file: IO[bytes], place: Place, name: str = "") -> Member:
    """The zip as a folder of that name. What is wrong with its members is reported."""
    try:
        archive = zipfile.ZipFile(file)
        _check_unpacking(archive, place)
    except READ_ERRORS as error:
        place.reject(
            f"It is not a zip that Python can unpack ({error}).",
            "Zip the files again, with the usual deflate method.",
        )
    top = Member(name, is_folder=True)
    for info in sorted(archive.infolist(), key=lambda info: unpacked_name(info.filename).split("/")):
        member = top
        for part in filter(None, unpacked_name(info.filename).split("/")):
            member.is_folder = True
            member = member.children.setdefault(part, Member(join(member.name, part)))
        if info.filename.endswith("/"):
            member.is_folder = True
        else:
            member.is_file, member.is_link = True, stat.S_ISLNK(info.external_attr >> 16)
            member.size, member.open = info.file_size, partial(archive.open, info)
    return top


def _check_unpacking(archive: zipfile.ZipFile, place: Place) -> None:
    members = archive.infolist()
    if any(member.flag_bits & 1 for member in members):
        place.reject("The zip is encrypted, so Codabench cannot unpack it.", "Zip it without a password.")
    _check_names(archive.namelist(), place)
    unpacked_bytes = sum(member.file_size for member in members)
    if len(members) > BUNDLE_LIMITS.members or unpacked_bytes > BUNDLE_LIMITS.unpacked_bytes:
        place.reject(
            f"It holds {len(members):,} files of {unpacked_bytes / MEGABYTE:,.0f} MB: too much to check, "
            "and Codabench gives up unpacking after one hour.",
            "Move large data to the worker's /app/data.",
        )
    for member in members:
        with archive.open(member) as content:  # zipfile compares the checksum at the member's end
            while content.read(MEGABYTE):
                pass


def _check_names(names: list[str], place: Place) -> None:
    if moved := [name for name in names if name.startswith("/") or ".." in name.split("/")]:
        place.error(
            f"Codabench drops `..` and leading slashes from names, which moves {some(moved)}.",
            "Zip from inside the folder, so that every name starts there.",
        )
    if flat := [name for name in names if "\\" in name]:
        place.error(
            f"A backslash makes no folder on the server, as in {some(flat)}.",
            "Use a zip tool that writes forward slashes, such as `python -m zipfile -c`.",
        )
    counts = Counter(unpacked_name(name) for name in names if not name.endswith("/"))
    if repeated := [name for name, count in counts.items() if count > 1]:
        place.error(
            f"It holds {some(repeated)} twice, and only the last copy is kept.",
            "Make a new zip instead of adding to an old one.",
        )
    if any(MAC_FOLDER in name.split("/") for name in names):
        place.warning(
            f"Codabench does not remove {MAC_FOLDER}, so a program that lists files will find it.",
            f"Delete it: zip -d FILE.zip '*{MAC_FOLDER}*'.",
        )


def some(names: list[str]) -> str:
    return names[0] + (f" and {len(names) - 1} more" if len(names) > 1 else "")
