"""The one reader and writer of tables."""

import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from decaybench.runtime.formats.errors import InputError, excerpt
from decaybench.runtime.formats.files import MEGABYTE, read_text, write_text

MAX_TABLE_BYTES = 1024 * MEGABYTE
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
    """
    table = pd.read_csv(io.StringIO(read_text(path, MAX_TABLE_BYTES)), dtype=str, keep_default_na=False)
    if missing := [column for column in required if column not in table]:
        raise InputError(f"{path} has no column {missing[0]!r}. It needs {', '.join(required)}.")
    if optional is not None:
        table = table[[column for column in table if column in (*required, *optional)]]
    for column in [column for column in numbers if column in table]:
        values = pd.to_numeric(table[column], errors="coerce").astype(float)
        wrong = np.flatnonzero(~np.isfinite(values) & (table[column] != ""))
        if len(wrong):
            value = excerpt(table[column].iloc[wrong[0]])
            raise InputError(f"{path}, line {wrong[0] + 2}: {column} is {value}. Write a finite number.")
        table[column] = values
    return table


def table_text(table: pd.DataFrame) -> str:
    return str(table.to_csv(index=False, lineterminator="\n"))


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
