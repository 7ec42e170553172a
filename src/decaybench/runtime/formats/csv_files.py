"""A CSV file as somebody saved it: its encoding, its separator, its header and its rows.

pandas would hide faults here: it pads short rows, cuts long ones and drops stray quotes.
"""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import islice
from pathlib import Path

from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.files import MEGABYTE, decode, read_bytes

MAX_TABLE_BYTES = 1024 * MEGABYTE
MAX_LINES = 20_000_000
MAX_COLUMNS = 2000
MAX_TITLE_ROWS = 50
_HEAD_BYTES = MEGABYTE // 4
_SEPARATORS = (",", ";", "\t")
_OTHER_FORMATS = {
    b"PK\x03\x04": "a spreadsheet or a zip",
    b"\xd0\xcf\x11\xe0": "an Excel workbook",
    b"\x1f\x8b": "a compressed file",
    b"PAR1\x15": "a Parquet file",
    b"\x93NUMPY": "a NumPy array",
}


@dataclass(frozen=True)
class CsvFile:
    path: Path
    separator: str
    header: list[str]
    header_text: str
    row_above: list[str]
    n_title_lines: int
    first_line: int
    """The line of the file at which `body` starts, counted from 1."""
    body: bytes = b""
    """What follows the header, in UTF-8."""

    def rows(self, min_cells: int, bad_rows: list[str] | None = None) -> Iterator[tuple[int, list[str]]]:
        """Each row that is not empty, with the line at which it starts. Short ones are filled up.

        A row of the wrong width raises, unless there is a list of `bad_rows` to take the message.
        """
        text = io.TextIOWrapper(io.BytesIO(self.body), encoding="utf-8", newline="")
        # If a space follows each separator of the header, it is no part of any cell.
        is_padded = self.header_text.count(f"{self.separator} ") >= max(1, len(self.header) - 1)
        reader = csv.reader(text, delimiter=self.separator, skipinitialspace=is_padded, strict=True)
        n_named = len(self.names)
        line, max_cells = self.first_line, 0
        try:
            for row in reader:
                if "".join(row).strip() and row != ["```"]:
                    # Spare separators are harmless if the first row has them too. Otherwise cells have moved.
                    max_cells = max_cells or max(len(row), len(self.header))
                    if min_cells <= len(row) <= max_cells and not "".join(row[n_named:]).strip():
                        yield line, row + [""] * (n_named - len(row))
                    elif bad_rows is None:
                        raise self._wrong_width(line, row)
                    else:
                        bad_rows.append(str(self._wrong_width(line, row)))
                line = self.first_line + reader.line_num
        except csv.Error as error:
            raise InputError(
                f"{self.path}, line {line}: a cell in this row opens with a quote and does not end with one. "
                'Put the whole cell in quotes and double those inside it ("a ""b"" c"), or check that the file '
                "is complete."
            ) from error

    @property
    def names(self) -> list[str]:
        """The header without the empty cells at its end."""
        return self.header[: max((n for n, name in enumerate(self.header, start=1) if name), default=0)]

    def _wrong_width(self, line: int, row: list[str]) -> InputError:
        if len(row) > len(self.names):
            remedy = f"Put quotes round a cell that holds {self.separator!r}, or name every column"
            remedy += "; a decimal comma needs them too." if self.separator == "," else "."
        else:
            remedy = "Complete the row, put quotes round a cell with a line break, or delete a note."
        return InputError(
            f"{self.path}, line {line}: the header has {len(self.names)} columns, but the row "
            f"{excerpt(self.separator.join(row))} has {len(row)}. {remedy}"
        )


def column_key(name: str) -> str:
    """What `case_id`, `Case ID` and `caseId` have in common."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name).casefold()) or name.strip()


def open_csv(path: Path, required: Sequence[str], likely: Sequence[str] = ()) -> CsvFile:
    """The header is the first row that names the most of the `required` and `likely` columns."""
    # The csv module stops at 128 KB a cell, and has only this process-wide setting for it.
    csv.field_size_limit(max(csv.field_size_limit(), MAX_TABLE_BYTES))
    content = _read_utf8(path)
    lines = content[:_HEAD_BYTES].splitlines(keepends=True)
    keys = {column_key(name) for name in (*required, *likely)}

    def merit(file: CsvFile) -> tuple[int, int, int]:
        return len(keys.intersection(map(column_key, file.header))), -file.n_title_lines, len(file.header)

    readings = [file for separator in _SEPARATORS for file in _readings(path, lines, separator)]
    if not readings:
        columns = f", with the columns {', '.join(required)}" if required else ""
        raise InputError(f"{path} is empty. It needs a header and then rows{columns}.")
    file = max(readings, key=merit)
    if len(file.header) > MAX_COLUMNS:
        raise InputError(f"{path} has over {MAX_COLUMNS} columns. Check that it is the right file.")
    check_required(path, file.header, required)
    body = content[sum(map(len, lines[: file.first_line - 1])) :]
    if file.header_text.endswith(("\r\n", "\r")):
        # What converts a file's line ends converts those inside its cells too. Otherwise cells keep theirs.
        body = body.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if body.count(b"\n") > MAX_LINES:
        raise InputError(f"{path} is over the limit of {MAX_LINES:,} lines. Check that it is the right file.")
    return replace(file, body=body)


def _read_utf8(path: Path) -> bytes:
    content = read_bytes(path, MAX_TABLE_BYTES)
    for start, kind in _OTHER_FORMATS.items():
        if content.startswith(start):
            raise InputError(f"{path} is {kind}, not a text table. Save the table as CSV in UTF-8.")
    if b"\0" not in content:
        _check_one_encoding(content, path)
    elif b"\0" not in content[:8]:  # UTF-16 and UTF-32 have one early on
        line = content.count(b"\n", 0, content.index(b"\0")) + 1
        if content[:8].isascii():
            raise InputError(f"{path}, line {line}: there is a NUL character. Remove it, or save as CSV.")
    return decode(content, path).encode()


def _check_one_encoding(content: bytes, path: Path) -> None:
    """Reading damaged UTF-8 as Windows-1252 would silently garble every other accent in the file."""
    try:
        content.decode()
    except UnicodeDecodeError as error:
        if not content.decode(errors="ignore").isascii():
            line = content.count(b"\n", 0, error.start) + 1
            raise InputError(
                f"{path}, line {line}: this line is not UTF-8, though other text in the file is. "
                "Save the whole table as CSV in UTF-8."
            ) from error


def _readings(path: Path, lines: list[bytes], separator: str) -> Iterator[CsvFile]:
    """The file with each of its first rows as the header, and no body yet."""
    texts = [line.decode(errors="ignore") for line in lines]
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True)
    start, above = 0, list[str]()
    for cells in islice(reader, MAX_TITLE_ROWS + 1):
        end = reader.line_num
        if "".join(cells).strip(" ,;\t"):
            header = [cell.strip() for cell in cells[: MAX_COLUMNS + 1]]
            yield CsvFile(path, separator, header, "".join(texts[start:end]), above, start, end + 1)
        start, above = end, cells


def check_required(path: Path, header: list[str], required: Sequence[str]) -> None:
    found = {column_key(cell): cell for cell in header if cell}
    missing = [name for name in required if column_key(name) not in found]
    if not missing:
        return
    spare = [key for key in found if key not in map(column_key, required)]
    if near := get_close_matches(column_key(missing[0]), spare, n=1, cutoff=0.8):
        remedy = f"If {excerpt(found[near[0]])} is that column, rename it."
    else:
        remedy = f"Its header reads {excerpt(', '.join(header), 400)}: name the columns there"
        remedy += (
            ", with commas, semicolons or tabs between." if len(header) == 1 else ", or choose from those."
        )
    names = " or ".join(map(repr, missing))
    raise InputError(f"{path} has no column {names}. It needs {', '.join(required)}. {remedy}")
