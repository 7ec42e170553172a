"""The people and the counted things that a story mentions. Found by rule, and left out where in doubt."""

import re
from dataclasses import dataclass

from decaybench.problems.edits import without_latex
from decaybench.problems.wordlists import CALENDAR_WORDS, NUMBER_WORDS, UNITS, common_words

_NAME = re.compile(r"(?:\b(?:Mrs?|Ms|Dr)\.? )?\b[A-Z][a-z]{2,}\b")
# "the Alps", "in Paris", "New York", "Oak Street"
_BEFORE_A_PLACE = re.compile(r"\b(?:an?|the|at|in|on|[A-Z][a-z]+) $")
_PRONOUN = re.compile(r"\b(?:he|she|his|her|him)\b", re.IGNORECASE)
_ACTS = re.compile(r"['\N{RIGHT SINGLE QUOTATION MARK}]s\b| (?:[a-z]+(?:s|ed)|had|made|went|[a-z]+ought)\b")
_COUNTED = re.compile(
    r"""(?: (?<![$\d.,/:]) \b\d+ | \b[Hh]ow\ many ) (?: \ (?P<adjective>[a-z]+) )??
    \ (?P<noun> [a-z]+[^\Wsui]s | people | children | men | women | sheep | mice | geese | teeth | feet ) (?![\w'-])
    (?: \ of\ (?P<material>[a-z]+) (?= \s* [.,?] | \ (?:and|are|did|does|for|in|to)\b ) )?""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Mentions:
    names: tuple[str, ...]
    things: tuple[str, ...]
    """In the plural."""


def mentions(text: str) -> Mentions:
    prose = without_latex(text)
    return Mentions(tuple(dict.fromkeys(_names(prose))), tuple(dict.fromkeys(_things(prose))))


def _names(prose: str) -> list[str]:
    """Any word may start a sentence with a capital, so a name must also act, or stand inside a sentence."""
    names = []
    for match in _NAME.finditer(prose):
        word, before, after = match[0].lower(), prose[: match.start()], prose[match.end() :]
        is_ordinary = (
            word in common_words() or word in NUMBER_WORDS or word.removesuffix("s") in CALENDAR_WORDS
        )
        if is_ordinary or re.search(rf"\b{re.escape(word)}\b", prose) or _BEFORE_A_PLACE.search(before):
            continue
        if re.search(r"\b(?:does|did|will|can|must|should|would|than) $", before):
            is_name = not re.match(" [A-Z]", after)
        else:
            is_name = bool(_ACTS.match(after) and _PRONOUN.search(after)) and not word.endswith("ing")
        if is_name:
            names.append(match[0])
    return names


def _things(prose: str) -> list[str]:
    things = []
    for match in _COUNTED.finditer(prose):
        adjective, noun, material = match["adjective"], match["noun"], match["material"]
        if noun in common_words() or (adjective in common_words() and adjective not in ("more", "fewer")):
            continue
        if material and material not in common_words():
            things.append(f"{noun} of {material}")
        elif noun not in UNITS:
            things.append(noun)
    return things
