"""The two files that an import writes, and what writing them again may not lose."""

import json
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from decaybench.common.row_files import cell_text, read_rows
from decaybench.runtime.errors import excerpt
from decaybench.runtime.formats.files import atomic_path, fingerprint

_CHECKSUM = "checksum"
"""Of a row as it was imported, by which an edit by hand is noticed."""

Rows = list[dict[str, str]]


@dataclass(frozen=True)
class Change:
    path: Path
    old: Rows
    new: Rows

    def loss(self, dropped_ids: Collection[str]) -> str | None:
        """Words for what would be lost, beyond the mending of a text or an answer."""
        coming = {row[_CHECKSUM] for row in self.new}
        pairs = zip(self.old, sealed(self.old), strict=True)
        if edited := [row for row, intact in pairs if row != intact and intact[_CHECKSUM] not in coming]:
            return (
                f"{self.path} has {len(edited)} rows that were written or edited by hand (first: "
                f"{excerpt(edited[0].get('question'))}), and they would be lost."
            )
        old, new = (Counter(map(_case, rows)) for rows in (self.old, self.new))
        lost = [row for row in self.old if row.get("id") in dropped_ids or old[_case(row)] > new[_case(row)]]
        if lost:
            return f"{self.path} has rows that this import lacks, such as that of id {excerpt(lost[0].get('id'))}."
        return None


def _case(row: dict[str, str]) -> tuple[str | None, str | None]:
    return row.get("id"), row.get("family")


def stored_rows(path: Path) -> Rows:
    rows = read_rows(path).rows if path.exists() else []
    return [{name: cell_text(cell) for name, cell in row.cells.items()} for row in rows]


def is_imported(rows: Rows) -> bool:
    return any(_CHECKSUM in row for row in rows)


def sealed(rows: Rows) -> Rows:
    """Without their empty cells, and with a checksum."""
    filled = ({name: cell for name, cell in row.items() if cell and name != _CHECKSUM} for row in rows)
    return [row | {_CHECKSUM: fingerprint(row, length=8)} for row in filled]


def write_changes(changes: Sequence[Change]) -> None:
    """No file is replaced until all are written."""
    with ExitStack() as stack:
        for change in changes:
            if change.new:
                # Unescaped, so that a person can read and mend them.
                lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in change.new)
                stack.enter_context(atomic_path(change.path)).write_bytes("".join(lines).encode())
    for change in changes:
        if not change.new:
            change.path.unlink()
