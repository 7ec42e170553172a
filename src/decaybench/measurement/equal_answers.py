"""Whether an answer equals its key. math-verify decides, but for times, bases and tiny numbers, which it misjudges."""

import re
from fractions import Fraction
from functools import lru_cache
from itertools import product, starmap

from num2words import num2words

from decaybench.measurement.checker import Checker
from decaybench.measurement.written_answers import NO_SOLUTION, NUMBER, PARTS, SCALES, has_prose, value_of

MAX_ANSWER_LENGTH = 1000
"""Characters. Anything longer is no final answer, and could keep the checker busy."""

_CHECKER = Checker()
_DIGITS_OF = {num2words(number): str(number) for number in range(101)}
_NUMBER_AND_SUFFIX = re.compile(rf"({NUMBER}) ?(%|[a-z]{{4,}}|[gmshL](?:/\w+|\^\{{\d\}})?)")
_DECIMAL = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+))(?: ?(?:\\times|\\cdot|[*\xd7x]) ?10\^\{(-?\d{1,3})\})?")
_TIME = re.compile(r"([01]?\d|2[0-4])(?::([0-5]\d))?(?: ([ap])m)?")
_IN_A_BASE = re.compile(r"\(?([\dA-F.]*\d[\dA-F.]*)\)? ?_\{?\(? ?(\w+)\)?\}?")


@lru_cache(maxsize=2**16)
def is_correct(given: str | None, expected: str) -> bool:
    """Whether two answers are equal as mathematics."""
    if given is None or len(given) > MAX_ANSWER_LENGTH:
        return False
    given, expected = value_of(given), value_of(expected)
    if given.endswith("%") and expected.endswith("%"):
        given, expected = given[:-1], expected[:-1]
    return bool(given) and any(starmap(_are_equal, product(_readings(given), _readings(expected))))


def _readings(value: str) -> list[str]:
    """Only the question can tell whether "3 quarters" are three coins or a fraction, so either counts."""
    value = _DIGITS_OF.get(value.lower(), value)
    if not (found := _NUMBER_AND_SUFFIX.fullmatch(value)):
        return value.split(r" \approx ", 2)
    number, suffix = found.groups()
    if suffix in SCALES:
        return [rf"{number}\times{SCALES[suffix]}", *([number] if suffix == "dozen" else [])]
    if denominator := (PARTS | {"%": 100}).get(suffix):
        return [number, rf"\frac{{{number}}}{{{denominator}}}"]
    return [value] if has_prose(value) else [value, number]


def _are_equal(given: str, expected: str) -> bool:
    both = given, expected
    if given == expected or NO_SOLUTION in both:
        return given == expected
    if all(map(_TIME.fullmatch, both)) and not all(map(str.isdigit, both)):
        return bool(_minutes_of_day(given) & _minutes_of_day(expected))
    if (first := _IN_A_BASE.fullmatch(given)) and (second := _IN_A_BASE.fullmatch(expected)):
        return (
            first[1] == second[1] and len({_DIGITS_OF.get(base, base) for base in (first[2], second[2])}) == 1
        )
    if any(map(has_prose, both)) or all(re.fullmatch(r"[A-Za-z]{4,}", each) for each in both):
        return given.casefold() == expected.casefold()
    if (a := _decimal(given)) is not None and (b := _decimal(expected)) is not None:
        # Floating-point noise, as in 18.000000000000004, is forgiven.
        return a == b or (
            any(x.denominator > 1 for x in (a, b)) and abs(a - b) * 10**12 < min(abs(b), Fraction(10**6))
        )
    return _CHECKER.are_equal(given, expected)


def _minutes_of_day(time: str) -> set[int]:
    found = _TIME.fullmatch(time)
    assert found
    hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
    hours = [hour] if not 1 <= hour <= 12 else [hour % 12 + 12 * (each == "p") for each in half or "ap"]
    return {60 * each + minute for each in hours}


def _decimal(value: str) -> Fraction | None:
    found = _DECIMAL.fullmatch(value)
    return Fraction(f"{found[1]}e{found[2] or 0}") if found else None
