"""The one reader and writer of tables."""

import csv
import string
import unicodedata
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.csv_files import CsvFile, column_key, read_layout
from decaybench.runtime.formats.files import write_text
from decaybench.runtime.formats.names import FAMILY
from decaybench.runtime.formats.table_numbers import NotANumberError, is_number, parse_numbers
from decaybench.runtime.formats.table_rows import read_rows

VERBATIM_COLUMNS = frozenset({"original_problem", "problem", "question"})
"""What a model reads. A space changes its states, so these cells are never tidied."""
_ID_COLUMNS = ("case_id", "problem_id", "id", "row_id")
_SUMMARY_WORDS = frozenset({"total", "totals", "grandtotal", "sum", "average"})
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def read_table(
    path: Path,
    required: Sequence[str],
    *,
    optional: Sequence[str] | None = None,
    numbers: Sequence[str] = (),
) -> pd.DataFrame:
    """A table with at least the `required` columns. Given `optional`, columns named in neither are dropped.

    Cells are text, "" where empty. Columns in `numbers` are finite floats, NaN where empty; any other
    value there is an error that names it and its row.

    Columns come back spelled as they are here, and any others in lower case. Empty rows are dropped, and so
    are spaces round the cells of all but `VERBATIM_COLUMNS`. docs/tables.md lists what else is understood.
    """
    layout = read_layout(path, required)
    columns = _name_columns(layout, required, optional, numbers)
    _check_header_is_first(layout, columns, numbers)
    table = read_rows(layout, columns, required, numbers)
    for name in table:
        if table[name].dtype.kind in "if":
            table[name] = table[name].astype(float)
        elif name not in VERBATIM_COLUMNS:
            table[name] = _tidy(table[name])
    table = _without_empty_rows(table)
    _check_no_summary_row(table, path, numbers)
    for name in table:
        if name in numbers and table[name].dtype.kind != "f":
            table[name] = _numbers(table, name, path)
    if FAMILY in table:
        _check_one_spelling(table, FAMILY, path)
    table.index = pd.RangeIndex(len(table))
    return table


def _name_columns(
    layout: CsvFile, required: Sequence[str], optional: Sequence[str] | None, numbers: Sequence[str]
) -> dict[int, str]:
    """The columns to keep, by position."""
    asked = [*numbers, *(optional or ()), *required]
    spellings = {column_key(name): name for name in asked}
    positions: dict[str, int] = {}
    for position, cell in enumerate(layout.header):
        if not any(layout.header[position:]):
            break
        name = cell if cell in asked else spellings.get(column_key(cell), cell.lower())
        name = name or f"Unnamed: {position}"
        if optional is not None and name not in (*required, *optional):
            continue
        if name in positions:
            raise InputError(
                f"{layout.path}: columns {positions[name] + 1} and {position + 1} are both "
                f"{excerpt(name)}. Delete or rename one."
            )
        positions[name] = position
    return {position: name for name, position in positions.items()}


def _check_header_is_first(layout: CsvFile, columns: dict[int, str], numbers: Sequence[str]) -> None:
    """Sorting a sheet can move its header down, and the rows above must not pass for a title."""
    above = layout.row_above
    if len(above) == len(layout.header) and any(
        is_number(above[position]) for position, name in columns.items() if name in numbers
    ):
        raise InputError(
            f"{layout.path}, line {layout.first_line - 1}: the header comes after what looks like a row of "
            f"data, {excerpt(layout.separator.join(above))}. Make the header the first line."
        )


def _tidy(column: pd.Series) -> pd.Series:
    cells = np.asarray(column).tolist()
    whole = "".join(cells)
    if not whole.isascii():
        cells = [unicodedata.normalize("NFC", cell).strip().strip("\u200b\ufeff") for cell in cells]
    elif not any(space in whole for space in string.whitespace):
        return column
    return pd.Series(list(map(str.strip, cells)), index=column.index, dtype=str)


def _without_empty_rows(table: pd.DataFrame) -> pd.DataFrame:
    empty = np.arange(len(table))
    # Numbers first: they rule out most rows at once.
    for name in sorted(table, key=lambda name: table[name].dtype.kind != "f"):
        cells = np.asarray(table[name].iloc[empty])
        if name in VERBATIM_COLUMNS:
            cells = np.array([cell.strip() for cell in cells], object)
        empty = empty[np.isnan(cells) if cells.dtype.kind == "f" else cells == ""]
    return table.drop(index=table.index[empty]) if len(empty) else table


def _check_no_summary_row(table: pd.DataFrame, path: Path, numbers: Sequence[str]) -> None:
    if table.empty:
        return
    texts = [table[name].iloc[-1] for name in table if name not in numbers]
    filled = [text for text in texts if text]
    if len(texts) < table.shape[1] and len(filled) == 1 and column_key(filled[0]) in _SUMMARY_WORDS:
        raise InputError(f"{path}, line {table.index[-1]}: {excerpt(filled[0])} is a summary row. Delete it.")


def _numbers(table: pd.DataFrame, name: str, path: Path) -> pd.Series:
    try:
        return pd.Series(parse_numbers(table[name].tolist()), index=table.index, dtype=float)
    except NotANumberError as error:
        cell = table[name].iloc[error.row]
        remedy = (
            "The header is repeated: delete it." if column_key(cell) == column_key(name) else error.remedy
        )
        raise InputError(f"{_place(table, error.row, path)}: {name} is {excerpt(cell)}. {remedy}") from None


def _check_one_spelling(table: pd.DataFrame, name: str, path: Path) -> None:
    """`Typos` beside `typos` would silently become a category of its own."""
    spellings: dict[str, str] = {}
    for cell in table[name].unique():
        first = spellings.setdefault(unicodedata.normalize("NFKC", cell).casefold().rstrip("."), cell)
        if first != cell:
            place = _place(table, int(np.argmax(table[name] == cell)), path)
            raise InputError(
                f"{place}: {name} is {excerpt(cell)}, and {excerpt(first)} further up. Spell them alike."
            )


def _place(table: pd.DataFrame, row: int, path: Path) -> str:
    ids = [(name, table[name].iloc[row]) for name in _ID_COLUMNS if name in table]
    labels = [f" ({name} {excerpt(cell)})" for name, cell in ids if isinstance(cell, str) and cell]
    return f"{path}, line {table.index[row]}{labels[0] if labels else ''}"


def table_text(table: pd.DataFrame, *, header: bool = True) -> str:
    text = str(table.to_csv(index=False, header=header, lineterminator="\n"))
    if "\r" in text:  # before Python 3.13, a cell is not quoted for a carriage return alone
        return str(
            table.to_csv(index=False, header=header, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
        )
    return text


def write_table(path: Path, table: pd.DataFrame) -> None:
    write_text(path, table_text(table))


def for_spreadsheets(table: pd.DataFrame) -> pd.DataFrame:
    """The table with a quote before any text that a spreadsheet would run as a formula."""

    def as_text(cell: object) -> object:
        is_formula = isinstance(cell, str) and (
            cell[:1] in _FORMULA_STARTS or cell.lstrip()[:1] in _FORMULA_STARTS
        )
        return f"'{cell}" if is_formula else cell

    return table.map(as_text)
