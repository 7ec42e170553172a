"""Codabench's bulk_submissions.zip, whose members' names are all that it tells of them."""

import re
import zipfile
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path, PurePosixPath

from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.archives import READ_ERRORS
from decaybench.runtime.formats.files import read_text
from decaybench.runtime.formats.submissions import METHOD_FILE, VERDICT_FILE

FAILED_FILE = "failed.txt"
"""Names the entries that the browser could not fetch."""
# After the day come the minute and the second, with no hour.
_NAME = re.compile(r"(\d+)_(.+?)_PhaseId(\d+)_(\d{4}-\d\d-\d\d)[_:]\d\d-\d\d_")
_FIRST_NAME_AT = 30
"""A zip starts with its first member's header, in which the name follows this many bytes."""


@dataclass(frozen=True)
class BulkEntry:
    id: int
    owner: str
    phase_id: int
    day: date
    """When the file was uploaded, in UTC."""
    path: Path | None
    """None if it could not be fetched."""


def is_entry_name(name: str) -> bool:
    return bool(_NAME.match(name))


def is_bulk_zip(path: Path) -> bool:
    """Told by its members, since a browser may rename it. One that was cut short is refused."""
    if is_entry_name(path.name):
        return False
    first, names = "", []
    with suppress(*READ_ERRORS), path.open("rb") as file:
        first = file.read(1024)[_FIRST_NAME_AT:].decode(errors="replace")
        names = [PurePosixPath(name).name for name in zipfile.ZipFile(file).namelist()]
    if any(map(is_entry_name, names)):
        return not {METHOD_FILE, VERDICT_FILE}.intersection(names)
    # What is left of it may well open, as the last whole zip within it.
    if is_entry_name(first):
        raise InputError(f"{path} is a bulk download that was cut short. Download it again.")
    return False


def bulk_entries(paths: list[Path]) -> list[BulkEntry]:
    """The entries at these paths, and those that a failed.txt beside them names. Each comes once, oldest first."""
    named: list[tuple[str, Path | None]] = [
        (line, None)
        for failed in {path.with_name(FAILED_FILE) for path in paths}
        if failed.is_file()
        for line in read_text(failed).splitlines()
    ]
    entries = {}
    for name, path in [*named, *((path.name, path) for path in paths)]:
        if match := _NAME.match(name):
            try:
                day = date.fromisoformat(match[4])
            except ValueError as error:
                raise InputError(f"the name {name!r} has no real date. Keep the site's names.") from error
            entries[int(match[1])] = BulkEntry(int(match[1]), match[2], int(match[3]), day, path)
    return [entries[number] for number in sorted(entries)]
