"""Splitting a table's body into cells.

pandas is fast, but it hides faults: it pads short rows, cuts long ones and drops stray quotes.
So it gets only a body that is known to be regular, and the csv module reads any other row by row.
"""

import csv
import io
import warnings
from collections.abc import Collection, Mapping
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.csv_files import CsvFile, allow_long_cells

_QUOTE, _LINE_FEED = ord('"'), ord("\n")
_PANDAS_VERSION = tuple(int(part) for part in pd.__version__.split(".")[:2])
# Older versions get the last bit of some floats wrong unless asked; from 3.1 asking is deprecated.
_EXACT_FLOATS = {"float_precision": "round_trip"} if _PANDAS_VERSION < (3, 1) else {}


def read_rows(
    layout: CsvFile, columns: Mapping[int, str], required: Collection[str], numbers: Collection[str]
) -> pd.DataFrame:
    """The `columns`, given by position, indexed by the line at which each row starts.

    Cells are text, except that a column of `numbers` may come as floats if it holds nothing else.
    """
    lines = _regular_lines(layout)
    if lines is None:
        return _read_row_by_row(layout, columns, required)
    numeric = [position for position, name in columns.items() if name in numbers]
    table = _read_at_once(layout, columns, numeric)
    if unclear := [position for position in numeric if not _is_finite_or_empty(table[position])]:
        table[unclear] = _read_at_once(layout, unclear, [])
    table.columns, table.index = list(columns.values()), lines
    return table


def _regular_lines(layout: CsvFile) -> NDArray[np.intp] | None:
    """Each row's line, if every row has the header's cells and quotes stand only round whole cells."""
    body, separator, width = layout.body, ord(layout.separator), len(layout.header)
    if not body or not layout.header[-1] or body.startswith(b"\xef\xbb\xbf"):
        return None
    plain = bytes(set(range(256)) - {separator, _QUOTE, _LINE_FEED, ord("\r")})
    marks = np.frombuffer(body.translate(None, plain), np.uint8)
    is_quote = marks == _QUOTE
    quoted = np.logical_xor.accumulate(is_quote) | is_quote
    if quoted[-1] or (is_quote.any() and not _quotes_enclose_cells(body, separator)):
        return None
    cell_ends = marks[~quoted]
    row = np.array([separator] * (width - 1) + [_LINE_FEED], np.uint8)
    if len(cell_ends) % width or (cell_ends.reshape(-1, width) != row).any():
        return None
    last_lines = np.flatnonzero(~quoted[marks == _LINE_FEED])
    return np.concatenate([[0], last_lines[:-1] + 1], dtype=np.intp) + np.intp(layout.first_line)


def _quotes_enclose_cells(body: bytes, separator: int) -> bool:
    text = np.frombuffer(body, np.uint8)
    quotes = np.flatnonzero(text == _QUOTE)
    # A doubled quote counts as closing and opening again. Before the first byte comes the last: a line feed.
    outside = np.concatenate([text[quotes[::2] - 1], text[quotes[1::2] + 1]])
    return bool(((outside == separator) | (outside == _LINE_FEED) | (outside == _QUOTE)).all())


def _read_at_once(layout: CsvFile, positions: Collection[int], numeric: Collection[int]) -> pd.DataFrame:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", pd.errors.DtypeWarning)  # such a column is read again, as text
        return pd.read_csv(
            io.BytesIO(layout.body),
            sep=layout.separator,
            names=range(len(layout.header)),
            usecols=list(positions),
            dtype={position: str for position in positions if position not in numeric},
            keep_default_na=False,
            na_values={position: [""] for position in numeric},
            skip_blank_lines=False,
            skipinitialspace=layout.padded,
            **_EXACT_FLOATS,
        )


def _is_finite_or_empty(column: Any) -> bool:
    return column.dtype.kind in "if" and not np.isinf(column.to_numpy()).any()


def _read_row_by_row(layout: CsvFile, columns: Mapping[int, str], required: Collection[str]) -> pd.DataFrame:
    allow_long_cells()
    text = io.TextIOWrapper(io.BytesIO(layout.body), encoding="utf-8", newline="")
    reader = csv.reader(text, delimiter=layout.separator, skipinitialspace=layout.padded, strict=True)
    n_named = max(position for position, name in enumerate(layout.header) if name) + 1
    n_needed = max((position + 1 for position, name in columns.items() if name in required), default=0)
    cells: dict[int, list[str]] = {position: [] for position in columns}
    lines: list[int] = []
    line, widest = layout.first_line, 0
    try:
        for row in reader:
            if "".join(row).strip() and row != ["```"]:
                # Spare separators are harmless if the first row has them too. Otherwise cells have moved.
                widest = widest or max(len(row), len(layout.header))
                if not n_needed <= len(row) <= widest or "".join(row[n_named:]).strip():
                    raise _wrong_width(layout, line, row, n_named)
                lines.append(line)
                for position, column in cells.items():
                    column.append(row[position] if position < len(row) else "")
            line = layout.first_line + reader.line_num
    except csv.Error as error:
        raise InputError(
            f"{layout.path}, line {line}: a cell in this row opens with a quote and does not end with one. "
            'Put the whole cell in quotes and double those inside it ("a ""b"" c"), or check that the file '
            "is complete."
        ) from error
    named = {columns[position]: column for position, column in cells.items()}
    return pd.DataFrame(named, index=lines, dtype=str)


def _wrong_width(layout: CsvFile, line: int, row: list[str], n_named: int) -> InputError:
    if len(row) > n_named:
        remedy = f"Put quotes round a cell that holds {layout.separator!r}, or name every column"
        remedy += "; a decimal comma needs them too." if layout.separator == "," else "."
    else:
        remedy = "Complete the row, put quotes round a cell with a line break, or delete a note."
    return InputError(
        f"{layout.path}, line {line}: the header has {n_named} columns, but the row "
        f"{excerpt(layout.separator.join(row))} has {len(row)}. {remedy}"
    )
