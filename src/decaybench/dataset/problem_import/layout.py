"""Which column of a published file holds what."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from decaybench.common.row_files import Row, RowFile, cell_text
from decaybench.dataset.splits import SHARES
from decaybench.problems.columns import USUAL_NAMES, unused_prose, usual_columns
from decaybench.runtime.errors import InputError, choices, excerpt
from decaybench.runtime.formats.csv_files import column_key

Named = Mapping[str, Sequence[str]]
"""By role, the columns that the user named. The name "" means that none has the role."""
_ID = re.compile(r"[\w./:#-]+", re.ASCII)


@dataclass(frozen=True)
class Layout:
    columns: dict[str, list[str]]
    """By role. A question's are joined, and of an answer's the first that is filled counts."""
    unused: list[str]
    warnings: list[str]

    def has(self, role: str) -> bool:
        return role in self.columns

    def cells(self, row: Row, role: str) -> dict[str, Any]:
        """Those that are filled, by column."""
        names = self.columns.get(role, ())
        return {name: row.cells[name] for name in names if _is_filled(row.cells.get(name), role)}

    def text(self, row: Row, role: str) -> str:
        return " ".join(cell_text(cell).strip() for cell in self.cells(row, role).values())


def flattened(file: RowFile) -> RowFile:
    """The keys of an object in a cell become columns too, such as `meta.source`."""
    rows = [Row(place, cells | dict(_inner_cells(cells))) for place, cells in file.rows]
    columns = dict.fromkeys([*file.columns, *(name for row in rows for name in row.cells)])
    return RowFile(file.path, list(columns), rows, file.bad_rows)


def find_layout(file: RowFile, named: Named) -> Layout:
    columns = {role: [_column(file, role, name) for name in names if name] for role, names in named.items()}
    filled = list(dict.fromkeys(name for _, cells in file.rows for name in cells if _is_filled(cells[name])))
    for role in USUAL_NAMES:
        free = [name for name in filled if not any(name in taken for taken in columns.values())]
        columns.setdefault(role, usual_columns(role, free)[:1])
    body, solution, _ = columns.pop("body"), columns.pop("solution"), columns.pop("options")
    if "question" not in named:
        columns["question"] = body + columns["question"]
    if "answer" not in named:
        # A row that lacks an answer may still have one in its solution.
        columns["answer"] += solution
    _settle_originals(file, columns, named)
    split_warnings = [] if "split" in named else list(_settle_split(file, columns))
    found = {role: names for role, names in columns.items() if names}
    _require(file, found, "question")
    if not found.keys() & {"original", "original_id", "family"}:
        _require(file, found, "answer")
    unused = [name for name in file.columns if not any(name in names for names in found.values())]
    return Layout(found, unused, [*_prose_warnings(file, found), *split_warnings])


def _settle_originals(file: RowFile, columns: dict[str, list[str]], named: Named) -> None:
    """A variant points to its original by text, or else by id."""
    ids = _values(file, columns["id"])
    pointers = _values(file, columns["original"])
    if pointers and (pointers & ids or all(map(_ID.fullmatch, pointers))):
        columns["original_id"], columns["original"] = columns["original"], []
    elif columns["original"] or "original" in named:
        columns["original_id"] = []
    elif not columns["family"] and all(
        _is_filled(row.cells.get(name)) for row in file.rows for name in columns["original_id"]
    ):
        columns[
            "original_id"
        ] = []  # no row is an original, so these are ids in the set that this one was taken from
    if not columns["original"]:
        columns["original_answer"] = []


def _settle_split(file: RowFile, columns: dict[str, list[str]]) -> Iterator[str]:
    """A published set's own train and test are no wish of the organizer's."""
    splits = {name.lower() for name in _values(file, columns["split"])}
    if odd := splits - set(SHARES):
        columns["split"] = []
        if "final" in splits:
            yield f"{file.path}: the splits are not used, as {excerpt(min(odd))} is not train, dev or final."
    elif splits and "final" not in splits:
        yield f"{file.path} binds problems to {' or '.join(sorted(splits))}. To have them dealt out, give --split ''."


def _prose_warnings(file: RowFile, found: Mapping[str, list[str]]) -> Iterator[str]:
    used = [name for names in found.values() for name in names]
    # An object is judged by its keys.
    objects = [name for _, cells in file.rows for name in cells if _is_object(name, cells[name])]
    for start in unused_prose(file, {*used, *objects}, found["question"]):
        yield f"{start} If it is a part of the problem, give --question for each part, in order."


def _require(file: RowFile, found: Mapping[str, list[str]], role: str) -> None:
    if role not in found:
        raise InputError(
            f"{file.path} has no {role}s in a column with a usual name, such as `{role}`. Its columns are "
            f"{excerpt(', '.join(file.columns), 400)}: name the right one with --{role}."
        )


def _column(file: RowFile, role: str, name: str) -> str:
    alike = [column for column in file.columns if column_key(column) == column_key(name)]
    if not alike:
        flag = role.replace("_", "-")
        raise InputError(
            f"--{flag}: {file.path} has no column {excerpt(name)}: {choices(name, file.columns)}"
        )
    return name if name in alike else alike[0]


def _values(file: RowFile, columns: Sequence[str]) -> set[str]:
    cells = (row.cells.get(name) for row in file.rows for name in columns)
    return {cell_text(cell).strip() for cell in cells if _is_filled(cell)}


def _is_filled(cell: object, role: str = "") -> bool:
    """Python writes a missing value as NaN. As an answer, it means that there is no solution."""
    return cell_text(cell).strip() not in (("", "[]") if role.endswith("answer") else ("", "[]", "NaN"))


def _inner_cells(cells: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, cell in cells.items():
        if _is_object(name, cell):
            yield from ((f"{name}.{key}", value) for key, value in cell.items())


def _is_object(name: str, cell: object) -> bool:
    return isinstance(cell, dict) and not usual_columns("options", [name])
