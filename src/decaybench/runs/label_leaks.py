"""The folder that `--data` shows to every submission must hold no labels."""

import os
import tempfile
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from decaybench.runtime.errors import InputError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import content_hash, fingerprint

_TELLING_NAMES = (
    names.LABELS_FILE,
    names.VARIANTS_FILE,
    names.REPORT_FILE,
    "benchmark.yaml",
    "reference_data",
)
_REMEDY = "and every submission can read --data. Give a folder that holds only weights and states."


def inspect_data(data: Path, private: Mapping[str, Path], labels: Path) -> str:
    """A fingerprint of the folder's file names and sizes. `private` has the paths that it must not overlap."""
    if not data.is_dir():
        raise InputError(f"--data {data} is not a folder. Give the one that `decaybench weights` filled.")
    data = data.resolve()
    if Path(tempfile.gettempdir()).resolve().is_relative_to(data):
        raise InputError(f"{data} holds the temporary folder, where the labels are unpacked, {_REMEDY}")
    for description, path in private.items():
        if path.resolve().is_relative_to(data) or data.is_relative_to(path.resolve()):
            raise InputError(f"{data} overlaps {description}, {_REMEDY}")
    listing = []
    for path in _paths_under(data):
        if path.is_socket():
            raise InputError(f"{path} is a socket, which leads out of the container, {_REMEDY}")
        size = path.stat().st_size if path.is_file() else 0
        is_copy = size == labels.stat().st_size and content_hash(path) == content_hash(labels)
        if path.name in _TELLING_NAMES or is_copy or _is_bundle(path):
            raise InputError(f"{path} may give the labels away, {_REMEDY}")
        listing.append((path.relative_to(data).as_posix(), size))
    return fingerprint(sorted(listing))


def _paths_under(folder: Path) -> Iterator[Path]:
    """Links to folders are not followed: in a container they lead nowhere outside the mount."""
    for parent, folders, files in os.walk(folder):
        yield from (Path(parent, name) for name in [*folders, *files])


def _is_bundle(path: Path) -> bool:
    if path.suffix.lower() != ".zip" or not path.is_file():
        return False
    try:
        with zipfile.ZipFile(path) as archive:
            return any(part in _TELLING_NAMES for name in archive.namelist() for part in name.split("/"))
    except (OSError, zipfile.BadZipFile):
        return False
