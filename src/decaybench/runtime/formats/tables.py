"""The one reader and writer of tables. docs/reference.md lists the forms that it reads and those that it refuses."""

import csv
import math
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

import pandas as pd

from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.csv_files import CsvFile, column_key, open_csv
from decaybench.runtime.formats.files import write_text
from decaybench.runtime.formats.names import DECAY, FAMILY
from decaybench.runtime.formats.table_numbers import may_be_thousands, parse_number

VERBATIM_COLUMNS = frozenset({"original_problem", "problem", "question"})
"""What a model reads. A space changes its states, so these cells are never tidied."""
_ONE_SPELLING_COLUMNS = ("model_id", FAMILY)
_ID_COLUMNS = ("case_id", "problem_id", "id", "row_id")
_SUMMARY_WORDS = frozenset({"total", "totals", "grandtotal", "sum", "average"})
_WRITE_A_NUMBER = "Write a finite number, such as 0.25 or -0.1."
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def read_table(
    path: Path,
    required: Sequence[str],
    *,
    optional: Sequence[str] | None = None,
    numbers: Sequence[str] = (),
    categories: Sequence[str] = (),
) -> pd.DataFrame:
    """A table with at least the `required` columns. Given `optional`, columns named in neither are dropped.

    Cells are text, "" where empty. Columns in `numbers` are finite floats, NaN where empty. Columns in
    `categories` have a value in every row or in none, not counting rows whose decay is empty.

    Columns come back spelled as they are here, and any others in lower case. Empty rows are dropped, and so
    are spaces round the cells of all but `VERBATIM_COLUMNS`.
    """
    file = open_csv(path, required)
    positions = column_positions(path, file.names, required, optional, [*numbers, *categories])
    _check_header_is_first(file, [positions[name] for name in numbers if name in positions])
    rows = file.rows(min_cells=max((positions[name] + 1 for name in required), default=0))
    return checked_table(path, positions, ((f"line {line}", row) for line, row in rows), numbers, categories)


def checked_table(
    path: Path,
    positions: dict[str, int],
    rows: Iterable[tuple[str, Sequence[str]]],
    numbers: Sequence[str],
    categories: Sequence[str],
) -> pd.DataFrame:
    """What `read_table` makes of a file's rows of text, each given with its place in the file."""
    table = _tidy_cells(positions, rows)
    _check_no_summary_row(table, path, numbers)
    for name in table:
        if name in numbers:
            table[name] = _numbers(table, name, path)
    for name in table:
        if name in _ONE_SPELLING_COLUMNS:
            _check_one_spelling(table, name, path)
        if name in categories:
            _check_no_gaps(table[table[DECAY].notna()] if DECAY in numbers else table, name, path)
    return table.reset_index(drop=True)


def category_key(name: str) -> str:
    """What `Typos`, `typos` and `typos.` have in common."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split()).rstrip(".")


def two_spellings(names: Iterable[str]) -> tuple[str, str] | None:
    """The first name that is also spelled another way, with that spelling. They would count as two categories."""
    spellings: dict[str, str] = {}
    for name in dict.fromkeys(names):
        if (first := spellings.setdefault(category_key(name), name)) != name:
            return first, name
    return None


def column_positions(
    path: Path,
    header: Sequence[str],
    required: Sequence[str],
    optional: Sequence[str] | None,
    others: Sequence[str],
) -> dict[str, int]:
    """The columns to keep."""
    asked = [*others, *(optional or ()), *required]
    spellings = {column_key(name): name for name in asked}
    positions: dict[str, int] = {}
    for position, cell in enumerate(header):
        name = cell if cell in asked else spellings.get(column_key(cell), cell.lower())
        name = name or f"Unnamed: {position}"
        if optional is not None and name not in (*required, *optional):
            continue
        if name in positions:
            raise InputError(
                f"{path}: columns {positions[name] + 1} and {position + 1} are both "
                f"{excerpt(name)}. Delete or rename one."
            )
        positions[name] = position
    return positions


def _check_header_is_first(file: CsvFile, numbers: Sequence[int]) -> None:
    """Sorting a sheet can move its header down, and the rows above must not pass for a title."""
    above = file.row_above
    if len(above) == len(file.header) and any(math.isfinite(parse_number(above[at])) for at in numbers):
        raise InputError(
            f"{file.path}, line {file.first_line - 1}: the header comes after what looks like a row of "
            f"data, {excerpt(file.separator.join(above))}. Make the header the first line."
        )


def _tidy_cells(positions: dict[str, int], rows: Iterable[tuple[str, Sequence[str]]]) -> pd.DataFrame:
    """Text, indexed by each row's place."""
    kept = {}
    for place, row in rows:
        cells = [row[at] if name in VERBATIM_COLUMNS else _tidy(row[at]) for name, at in positions.items()]
        if "".join(cells).strip():
            kept[place] = tuple(cells)
    return pd.DataFrame(list(kept.values()), index=list(kept), columns=list(positions), dtype=str)


def _tidy(cell: str) -> str:
    return unicodedata.normalize("NFC", cell).strip().strip("\u200b\ufeff").strip()


def _check_no_summary_row(table: pd.DataFrame, path: Path, numbers: Sequence[str]) -> None:
    if table.empty:
        return
    texts = [table[name].iloc[-1] for name in table if name not in numbers]
    filled = [text for text in texts if text]
    if len(texts) < table.shape[1] and len(filled) == 1 and column_key(filled[0]) in _SUMMARY_WORDS:
        raise InputError(f"{path}, {table.index[-1]}: {excerpt(filled[0])} is a summary row. Delete it.")


def _numbers(table: pd.DataFrame, name: str, path: Path) -> pd.Series:
    cells = table[name]
    values = cells.map(parse_number).astype(float)
    if (is_text := values.isna() & (cells != "")).any():
        is_header = column_key(cells[is_text].iloc[0]) == column_key(name)
        remedy = "The header is repeated: delete it." if is_header else _WRITE_A_NUMBER
        raise InputError(f"{_first_cell(table[is_text], name, path)}. {remedy}")
    if doubtful := may_be_thousands(cells.unique()):
        raise InputError(
            f"{_first_cell(table[cells.isin(doubtful)], name, path)}. That could be thousands or decimals. "
            "Write the column with decimal points only."
        )
    return values


def _check_one_spelling(table: pd.DataFrame, name: str, path: Path) -> None:
    if spellings := two_spellings(table[name].unique()):
        second = _first_cell(table[table[name] == spellings[1]], name, path)
        raise InputError(f"{second}, and {excerpt(spellings[0])} further up. Spell them alike.")


def _check_no_gaps(table: pd.DataFrame, name: str, path: Path) -> None:
    """Merged cells and pivot tables are saved with a value in their first row only."""
    gaps = table[table[name] == ""]
    if 0 < len(gaps) < len(table):
        raise InputError(
            f"{_first_cell(gaps, name, path)}, as it is in {len(gaps)} of {len(table)} rows. "
            "Fill it in on every row: a merged cell is saved in its first row only."
        )


def _first_cell(rows: pd.DataFrame, name: str, path: Path) -> str:
    """The start of a message: the first row's place, its id, and what it has in that column."""
    row = rows.iloc[0]
    ids = (
        f" ({key} {excerpt(row[key])})" for key in _ID_COLUMNS if isinstance(row.get(key), str) and row[key]
    )
    return f"{path}, {row.name}{next(ids, '')}: {name} is {excerpt(row[name]) if row[name] else 'empty'}"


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
