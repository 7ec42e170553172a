"""The files of a zip or folder, as Codabench would see them once unpacked. Nothing is written to disk."""

import stat
import zipfile
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import IO

from decaybench.codabench.check.findings import Place
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.archives import BUNDLE_LIMITS, READ_ERRORS
from decaybench.runtime.formats.files import MEGABYTE

MAX_READ_BYTES = 16 * MEGABYTE
MAC_FOLDER = "__MACOSX"


def unpacked_name(path: str) -> str:
    """The name as Python's zipfile extracts it."""
    return "/".join(part for part in path.split("/") if part not in ("", ".", ".."))


def joined(folder: str, name: str) -> str:
    return f"{folder}/{name}" if folder else name


class Contents(ABC):
    """Names run from the top, which is "", with forward slashes. Letter case counts, as on the server."""

    @abstractmethod
    def children(self, folder: str) -> list[str]: ...

    @abstractmethod
    def is_folder(self, name: str) -> bool: ...

    @abstractmethod
    def is_file(self, name: str) -> bool: ...

    @abstractmethod
    def is_link(self, name: str) -> bool: ...

    @abstractmethod
    def size(self, name: str) -> int: ...

    @abstractmethod
    def open(self, name: str) -> IO[bytes]: ...

    def exists(self, name: str) -> bool:
        return self.is_file(name) or self.is_folder(name)

    def files(self, name: str) -> Iterator[str]:
        """The file itself, or the files and links below the folder."""
        if not self.is_folder(name):
            yield name
            return
        for child in self.children(name):
            below = joined(name, child)
            yield from [below] if self.is_link(below) else self.files(below)

    def read(self, name: str, place: Place, max_bytes: int = MAX_READ_BYTES) -> bytes | None:
        if self.size(name) > max_bytes:
            place.error(
                f"{name} is over {max_bytes // MEGABYTE} MB, too large to check.",
                "Check that it is the right file, and make it smaller.",
            )
            return None
        with self.open(name) as file:
            return file.read()


class FolderContents(Contents):
    """Looks only where it is asked to: a working folder may hold a whole Python environment."""

    def __init__(self, root: Path, stand_ins: Mapping[str, Path] | None = None) -> None:
        self._root = root
        self._stand_ins = stand_ins or {}
        self._listings: dict[str, dict[str, Path]] = {}

    def _listing(self, folder: str) -> dict[str, Path]:
        if folder not in self._listings:
            path = self._path(folder)
            try:
                found = {child.name: child for child in path.iterdir()} if path and path.is_dir() else {}
            except OSError as error:
                raise InputError(f"cannot read {path}: {error.strerror}. Check its permissions.") from error
            self._listings[folder] = found if folder else {**found, **self._stand_ins}
        return self._listings[folder]

    def _path(self, name: str) -> Path | None:
        folder, _, child = name.rpartition("/")
        return self._listing(folder).get(child) if name else self._root

    def children(self, folder: str) -> list[str]:
        return sorted(self._listing(folder))

    def is_folder(self, name: str) -> bool:
        return (path := self._path(name)) is not None and path.is_dir()

    def is_file(self, name: str) -> bool:
        return (path := self._path(name)) is not None and path.is_file()

    def is_link(self, name: str) -> bool:
        return (path := self._path(name)) is not None and path.is_symlink()

    def size(self, name: str) -> int:
        path = self._path(name)
        return path.stat().st_size if path and path.is_file() else 0

    def open(self, name: str) -> IO[bytes]:
        path = self._path(name) or self._root / name
        try:
            return path.open("rb")
        except OSError as error:
            raise InputError(f"cannot read {path}: {error.strerror}. Check its permissions.") from error


class ZipContents(Contents):
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._files = {
            unpacked_name(m.filename): m for m in archive.infolist() if not m.filename.endswith("/")
        }
        self._folders: dict[str, set[str]] = defaultdict(set, {"": set()})
        for member in archive.infolist():
            name = unpacked_name(member.filename)
            if member.filename.endswith("/"):
                self._folders.setdefault(name, set())
            while name:
                name, _, child = name.rpartition("/")
                self._folders[name].add(child)

    def children(self, folder: str) -> list[str]:
        return sorted(self._folders.get(folder, ()))

    def is_folder(self, name: str) -> bool:
        return name in self._folders

    def is_file(self, name: str) -> bool:
        return name in self._files

    def is_link(self, name: str) -> bool:
        return name in self._files and stat.S_ISLNK(self._files[name].external_attr >> 16)

    def size(self, name: str) -> int:
        return self._files[name].file_size

    def open(self, name: str) -> IO[bytes]:
        return self._archive.open(self._files[name])


def open_zip(file: IO[bytes], place: Place) -> ZipContents | None:
    """The zip's files, unless it cannot be unpacked. What is wrong with its members is reported."""
    try:
        archive = zipfile.ZipFile(file)
        members = archive.infolist()
        if any(member.flag_bits & 1 for member in members):
            place.error("The zip is encrypted, so Codabench cannot unpack it.", "Zip it without a password.")
            return None
        _check_names(members, place)
        unpacked_bytes = sum(member.file_size for member in members)
        if len(members) > BUNDLE_LIMITS.members or unpacked_bytes > BUNDLE_LIMITS.unpacked_bytes:
            place.error(
                f"It holds {len(members):,} files of {unpacked_bytes / MEGABYTE:,.0f} MB: too much to check, "
                "and Codabench gives up unpacking after one hour.",
                "Move large data to the worker's /app/data.",
            )
            return None
        for member in members:
            with archive.open(member) as content:  # zipfile compares the checksum at the member's end
                while content.read(MEGABYTE):
                    pass
    except READ_ERRORS as error:
        place.error(
            f"It is not a zip that Python can unpack ({error}).",
            "Zip the files again, with the usual deflate method.",
        )
        return None
    return ZipContents(archive)


def _check_names(members: list[zipfile.ZipInfo], place: Place) -> None:
    names = [member.filename for member in members]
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
