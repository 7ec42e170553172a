"""Numbers as spreadsheets in any locale write them."""

import math
import re
import unicodedata
from collections.abc import Sequence

_NUMBER = re.compile(r"([+-]?(?:\d+[.,]?\d*|[.,]\d+))(?:[eE]([+-]?\d{1,4}))? ?(%?)", re.ASCII)
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_MAX_LENGTH = 400


class NotANumberError(ValueError):
    def __init__(self, row: int, remedy: str) -> None:
        self.row = row
        self.remedy = remedy


def parse_numbers(cells: Sequence[str]) -> list[float]:
    """One column's values, NaN where a cell is empty."""
    texts = [_plain(cell) for cell in cells]
    values = [_value(row, text) for row, text in enumerate(texts)]
    if any("," in text for text in texts):
        _check_thousands(texts)
    return values


def is_number(cell: str) -> bool:
    return len(cell) <= _MAX_LENGTH and _NUMBER.fullmatch(_plain(cell)) is not None


def _plain(cell: str) -> str:
    if cell.isascii():
        return cell.strip()
    # Only full-width forms are folded: NFKC as a whole would turn 10² into 102.
    wide = "".join(unicodedata.normalize("NFKC", c) if "\uff00" < c < "\uff5f" else c for c in cell)
    return " ".join(wide.replace("\u2212", "-").split())


def _value(row: int, text: str) -> float:
    if not text:
        return math.nan
    if len(text) <= _MAX_LENGTH and (match := _NUMBER.fullmatch(text)):
        digits, exponent, percent = match.groups()
        value = float(f"{digits.replace(',', '.')}e{int(exponent or 0) - 2 * bool(percent)}")
        if math.isfinite(value):
            return value
    raise NotANumberError(row, "Write a finite number, such as 0.25 or -0.1.")


def _check_thousands(texts: Sequence[str]) -> None:
    """1,250 is read as a decimal only if the rest of the column shows that its commas are decimal marks."""
    doubtful = [row for row, text in enumerate(texts) if _MAYBE_THOUSANDS.fullmatch(text)]
    clear = "".join(text for text in texts if not _MAYBE_THOUSANDS.fullmatch(text))
    marks = {mark for mark in ".," if mark in clear}
    for row in doubtful:
        if marks != {"," if "," in texts[row] else "."}:
            raise NotANumberError(
                row, "That could be thousands or decimals. Write the column with decimal points only."
            )
