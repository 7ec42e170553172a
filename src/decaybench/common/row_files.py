"""The rows of a CSV, JSON, JSONL or Parquet file, each with its place, and all those that cannot be read."""

import json
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.csv_files import (
    MAX_COLUMNS,
    MAX_LINES,
    MAX_TABLE_BYTES,
    check_required,
    column_key,
    open_csv,
)
from decaybench.runtime.formats.files import MEGABYTE, read_bytes, read_text
from decaybench.runtime.formats.tables import checked_table, column_positions, read_table

JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
PARQUET_SUFFIX = ".parquet"
MAX_LISTED_BAD_ROWS = 10


class Row(NamedTuple):
    place: str
    """Such as "line 3", or "row 3" in a JSON array or Parquet."""
    cells: dict[str, Any]
    """By column. Text in a CSV, and otherwise any JSON value. A row may lack a column."""


@dataclass
class RowFile:
    path: Path
    columns: list[str] = field(default_factory=list)
    """As the file first spells each."""
    rows: list[Row] = field(default_factory=list)
    bad_rows: list[str] = field(default_factory=list)
    """For each, a whole message: the file, the place, the cause and the remedy."""


def read_rows(path: Path, likely_columns: Sequence[str] = ()) -> RowFile:
    """The suffix tells the format, and any other than JSON's or Parquet's means CSV.

    `likely_columns` help to find a CSV's header below a title. Only a file that is unreadable as a whole raises.
    """
    file = RowFile(path)
    if path.suffix.lower() in JSON_SUFFIXES:
        _add_objects(file, _json_values(file))
    elif path.suffix.lower() == PARQUET_SUFFIX:
        _add_objects(file, _numbered(_parquet_objects(path)))
    else:
        _add_csv_rows(file, likely_columns)
    return file


def read_columns(path: Path, likely_columns: Sequence[str]) -> list[str]:
    """As `read_rows` finds them."""
    return open_csv(path, (), likely_columns).names if is_csv(path) else read_rows(path).columns


def read_any_table(
    path: Path,
    required: Sequence[str],
    *,
    optional: Sequence[str],
    numbers: Sequence[str],
    categories: Sequence[str],
) -> pd.DataFrame:
    """`read_table` for every format. Any bad row refuses the file."""
    if is_csv(path):
        return read_table(path, required, optional=optional, numbers=numbers, categories=categories)
    file = read_rows(path)
    refuse_bad_rows(file.bad_rows)
    require_columns(file, required)
    positions = column_positions(path, file.columns, required, optional, [*numbers, *categories])
    rows = ((row.place, [_table_cell(row, name) for name in file.columns]) for row in file.rows)
    return checked_table(path, positions, rows, numbers, categories)


def refuse_bad_rows(messages: Sequence[str]) -> None:
    if messages:
        n_more = len(messages) - MAX_LISTED_BAD_ROWS
        more = [f"{n_more} more rows cannot be read."] if n_more > 0 else []
        raise InputError("\n".join([*messages[:MAX_LISTED_BAD_ROWS], *more]))


def require_columns(file: RowFile, required: Sequence[str]) -> None:
    if not file.rows:
        raise InputError(f"{file.path} is empty. It needs rows with {', '.join(required)}.")
    check_required(file.path, file.columns, required)


def _table_cell(row: Row, column: str) -> str:
    """Python writes a missing value as NaN. As an answer, it means that there is no solution."""
    value = row.cells.get(column)
    is_missing = isinstance(value, float) and math.isnan(value) and column_key(column) != "answer"
    return "" if is_missing else cell_text(value)


def is_csv(path: Path) -> bool:
    return path.suffix.lower() not in (*JSON_SUFFIXES, PARQUET_SUFFIX)


def cell_text(value: object) -> str:
    """A cell as a CSV would hold it: "" for null, 5 for 5.0, and JSON for a list or an object."""
    if isinstance(value, float) and math.isfinite(value) and value.is_integer():
        return str(int(value))
    if isinstance(value, float | list | dict):
        value = json.dumps(value, ensure_ascii=False, default=str)
    # JSON can spell half of a surrogate pair, which no file of ours could hold.
    return "" if value is None else str(value).encode(errors="replace").decode()


def _add_csv_rows(file: RowFile, likely_columns: Sequence[str]) -> None:
    table = open_csv(file.path, (), likely_columns)
    file.columns = [name or f"Unnamed: {position}" for position, name in enumerate(table.names)]
    if repeated := [name for position, name in enumerate(file.columns) if name in file.columns[:position]]:
        raise InputError(f"{file.path}: two columns are both {excerpt(repeated[0])}. Delete or rename one.")
    for line, cells in table.rows(min_cells=0, bad_rows=file.bad_rows):
        file.rows.append(Row(f"line {line}", dict(zip(file.columns, cells, strict=False))))


def _add_objects(file: RowFile, values: Iterable[tuple[str, object]]) -> None:
    spellings: dict[str, str] = {}
    columns: dict[str, str] = {}
    for place, value in values:
        if not isinstance(value, dict):
            file.bad_rows.append(
                f"{file.path}, {place} is not a JSON object, but {excerpt(value)}. Write each row as an object."
            )
            continue
        for key in [key for key in value if key not in columns]:
            # Rows may spell a column differently, but two keys of one row stay two columns.
            first = spellings.setdefault(column_key(key), key)
            columns[key] = key if first in value else first
        if len(columns) > MAX_COLUMNS:
            raise InputError(f"{file.path} has over {MAX_COLUMNS} columns. Check that it is the right file.")
        file.rows.append(Row(place, {columns[key]: cell for key, cell in value.items()}))
    file.columns = list(dict.fromkeys(columns.values()))


def _numbered(values: Iterable[object]) -> Iterator[tuple[str, object]]:
    return ((f"row {number}", value) for number, value in enumerate(values, start=1))


def _json_values(file: RowFile) -> Iterator[tuple[str, object]]:
    """A file named .json often has an object on each line, so the content tells the layout."""
    text = read_text(file.path, MAX_TABLE_BYTES)
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        first_line = text.lstrip().partition("\n")[0].rstrip()
        if first_line == "{" or (first_line.startswith("[") and not first_line.endswith("]")):
            raise InputError(f"{file.path} is not valid JSON: {error}. Correct or restore it.") from error
        return _json_lines(file, text)
    if isinstance(document, dict) and file.path.suffix.lower() == ".json":
        # As in {"version": 1, "data": [...]}.
        lists = [v for v in document.values() if isinstance(v, list) and v and isinstance(v[0], dict)]
        document = lists[0] if len(lists) == 1 else document
    return _numbered(document if isinstance(document, list) else [document])


def _json_lines(file: RowFile, text: str) -> Iterator[tuple[str, object]]:
    if text.count("\n") > MAX_LINES:
        raise InputError(
            f"{file.path} is over the limit of {MAX_LINES:,} lines. Check that it is the right file."
        )
    # Not splitlines(), which also cuts at separators that JSON allows inside a string.
    for number, line in enumerate(text.split("\n"), start=1):
        if not line.strip():
            continue
        try:
            yield f"line {number}", json.loads(line)
        except (ValueError, RecursionError) as error:
            cause = f"{error.msg}: column {error.colno}" if isinstance(error, json.JSONDecodeError) else error
            file.bad_rows.append(
                f"{file.path}, line {number}, is not valid JSON: {cause}. Write one object on each line."
            )


def _parquet_objects(path: Path) -> list[dict[str, Any]]:
    import pyarrow
    import pyarrow.parquet

    try:
        table = pyarrow.parquet.ParquetFile(pyarrow.BufferReader(read_bytes(path, MAX_TABLE_BYTES)))
        sizes = (table.metadata.row_group(n).total_byte_size for n in range(table.num_row_groups))
        if sum(sizes) > MAX_TABLE_BYTES or table.metadata.num_rows > MAX_LINES:
            raise InputError(
                f"{path} unpacks to over the limit of {MAX_TABLE_BYTES // MEGABYTE} MB or {MAX_LINES:,} rows. "
                "Check that it is the right file."
            )
        return list(table.read().to_pylist())
    except (pyarrow.ArrowException, OSError, ValueError) as error:
        raise InputError(
            f"{path} is not a whole Parquet file: {excerpt(error, 200)}. Download or save it again."
        ) from error
