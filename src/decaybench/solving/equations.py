"""Checking the arithmetic that a reply states. Nothing is run as code."""

import re
from fractions import Fraction
from itertools import pairwise

from decaybench.problems import formulas

MAX_LENGTH = 200
_SPELLINGS = [
    (r"^\s*(?:[-*+]|\d+[.)])\s+(?=[\d(\\$])", ""),  # a list's marker
    (r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))"),
    (r"\\left|\\right|\\[()\[\],;!]|\\?\$|\*\*(?!\s*\d)|(?<![\d)\s])\*\*|&", ""),
    (r"(?<=\d)(?:,|\{,\})(?=\d{3}\b)", ""),
    (r"\\times|\\cdot|[\xd7\xb7]|(?<=\d )x(?= \d)", "*"),
    (r"\\div|\xf7", "/"),
    (r"\u2212", "-"),
    (r"\^\{(\d+)\}|\^(\d+)", r"**\1\2"),
    (r"\\boxed\{([\d.]+)\}", r"\1"),
]
_ARITHMETIC = re.compile(r"[-+*/=()\d. ]+")
_DECIMAL = re.compile(r"\d*\.\d+")
_JOINED = re.compile(r"[\w\\{}^%!:<>|]")
"""A number beside one of these is a part of something else, such as 2x, 50% or 3:45."""
_TAKES_NUMBER = re.compile(r"(?:\b(?:of|mod|sin|cos|tan|log|ln|sqrt)|\\[a-z]+)$")
_GOES_ON = re.compile(r"\\(?!text)|(?:with (?:a )?)?(?:mod|remainder|[Rr] ?\d)")


def number_in(text: str) -> Fraction | None:
    """The value of a text that is arithmetic and nothing else."""
    return _value(plain) if _ARITHMETIC.fullmatch(plain := _plain(text)) else None


def without_working(answer: str | None) -> str | None:
    """Of an answer such as "45 + 40 = 85", the result. An equation with an unknown stays whole."""
    sides = (answer or "").split("=")
    return sides[-1].strip() if all(number_in(side) is not None for side in sides) else answer


def _plain(line: str) -> str:
    for pattern, replacement in _SPELLINGS:
        line = re.sub(pattern, replacement, line)
    return line


def checked_equations(line: str) -> list[bool]:
    """Whether each holds. Those with an unknown, a unit or a function are passed over."""
    line, verdicts = _plain(line), []
    for run in _ARITHMETIC.finditer(line):
        sides = run[0].split("=")
        # An operator at the start joins it to the words before, as in "x - 3 = 7".
        joins_words = run.start() and sides[0].lstrip()[:1] in "+-*/"
        if (
            _TAKES_NUMBER.search(line[max(run.start() - 20, 0) : run.start()])
            or joins_words
            or (not run[0].startswith(" ") and _JOINED.match(line[: run.start()][-1:]))
        ):
            sides[0] = ""
        if _GOES_ON.match(line, run.end()) or (not run[0].endswith(" ") and _JOINED.match(line, run.end())):
            sides[-1] = ""
        verdicts += [_holds(left, right) for left, right in pairwise(sides)]
    return [verdict for verdict in verdicts if verdict is not None]


def _holds(left: str, right: str) -> bool | None:
    right = right.strip().removesuffix(".")
    computed, stated = _value(left), _value(right)
    if computed is None or stated is None or not re.search(r"[\d)] *[-+*/]", left):
        return None
    if _DECIMAL.fullmatch(right.removeprefix("-")):  # which may be rounded
        return abs(computed - stated) < Fraction(1, 10 ** len(right.partition(".")[2]))
    return computed == stated


def _value(side: str) -> Fraction | None:
    if len(side) > MAX_LENGTH or "()" in side.replace(" ", ""):
        return None
    try:
        value = formulas.evaluate(_DECIMAL.sub(lambda number: f"({Fraction(number[0])})", side), {})
    except formulas.FormulaError:
        return None
    return Fraction(value) if isinstance(value, int | Fraction) else None
