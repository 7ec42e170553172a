"""Quantities by their value, whether they are in digits or in words."""

import re
from collections import Counter
from fractions import Fraction

from num2words import num2words

_WHOLES = {num2words(number): number for number in range(100)} | {"pair": 2, "dozen": 12}
_WHOLES |= dict.fromkeys(("twice", "double", "doubled", "doubles"), 2)
_WHOLES |= dict.fromkeys(("thrice", "triple", "tripled", "triples"), 3)
_PARTS = {num2words(number, to="ordinal"): number for number in range(3, 11)} | {"half": 2, "quarter": 4}
_LATEX_FRACTION = re.compile(r"\\[dt]?frac\{(\d+)\}\{(\d+)\}")
_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3}\b)")
_DIGITS = r"\d{1,30}/[1-9]\d{0,30}|\d{0,30}\.?\d{1,30}"
_QUANTITY = re.compile(
    rf"(?P<digits>{_DIGITS})(?P<percent> ?(?:\\?%|percent))?"
    # "The third house" is no quantity.
    rf"|\b(?<!\bthe )(?:(?P<count>{'|'.join(map(num2words, range(1, 10)))})[- ])?(?P<part>{'|'.join(_PARTS)})s?\b"
    rf"|\b(?P<whole>{'|'.join(sorted(_WHOLES, key=len, reverse=True))})\b",
    re.ASCII,
)


def swaps_a_quantity(original: str, variant: str) -> bool:
    """One quantity goes and another comes, as when "half" becomes "twice". A distractor only adds."""
    before, after = _quantities(original), _quantities(variant)
    # A rewording may name a quantity more or less often, so one of the two must be absent from the other text.
    return bool(before - after and after - before and before.keys() != after.keys())


def answer_value(answer: str) -> Fraction | str:
    """The same for 0.5, 1/2 and \\frac{1}{2}. The grader knows more forms, but a wild answer costs it seconds."""
    found = re.fullmatch(f"-?(?:{_DIGITS})", _LATEX_FRACTION.sub(r"\1/\2", answer), re.ASCII)
    return Fraction(found[0]) if found else "".join(answer.split())


def _quantities(text: str) -> Counter[Fraction]:
    plain = _THOUSANDS_COMMA.sub("", _LATEX_FRACTION.sub(r" \1/\2 ", text.lower()))
    # "A pen", "one pen" and "1 pen" are the same.
    return Counter(value for value in map(_value, _QUANTITY.finditer(plain)) if value != 1)


def _value(found: re.Match[str]) -> Fraction:
    if found["digits"]:
        return Fraction(found["digits"]) / (100 if found["percent"] else 1)
    if found["part"]:
        return Fraction(_WHOLES[found["count"] or "one"], _PARTS[found["part"]])
    return Fraction(_WHOLES[found["whole"]])
