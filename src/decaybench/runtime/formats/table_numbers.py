"""Numbers as spreadsheets in any locale write them."""

import math
import re
import unicodedata
from collections.abc import Iterable

_NUMBER = re.compile(r"([+-]?(?:\d+[.,]?\d*|[.,]\d+))(?:[eE]([+-]?\d{1,4}))? ?(%?)", re.ASCII)
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_MAX_LENGTH = 400


def parse_number(cell: str) -> float:
    """NaN for all that is not a finite number."""
    text = _plain(cell)
    if len(text) > _MAX_LENGTH or not (match := _NUMBER.fullmatch(text)):
        return math.nan
    digits, exponent, percent = match.groups()
    value = float(f"{digits.replace(',', '.')}e{int(exponent or 0) - 2 * bool(percent)}")
    return value if math.isfinite(value) else math.nan


def may_be_thousands(cells: Iterable[str]) -> set[str]:
    """1,250 is read as a decimal only if the rest of the column shows that its commas are decimal marks."""
    texts = {cell: _plain(cell) for cell in cells}
    if not any("," in text for text in texts.values()):
        return set()
    doubtful = {cell for cell, text in texts.items() if _MAYBE_THOUSANDS.fullmatch(text)}
    marks = {mark for cell in texts.keys() - doubtful for mark in ".," if mark in texts[cell]}
    return {cell for cell in doubtful if marks != {"," if "," in texts[cell] else "."}}


def _plain(cell: str) -> str:
    if cell.isascii():
        return cell.strip()
    # Only full-width forms are folded: NFKC as a whole would turn 10² into 102.
    wide = "".join(unicodedata.normalize("NFKC", c) if "\uff00" < c < "\uff5f" else c for c in cell)
    return " ".join(wide.replace("\u2212", "-").split())
