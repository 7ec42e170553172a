"""Edits that need only a question's text. They leave numbers and LaTeX as they are."""

import re
from collections.abc import Collection

from decaybench.problems.seeded_choices import Dice
from decaybench.problems.wordlists import BACK_REFERENCES, DISTRACTORS, FUNCTION_WORDS, NUMBER_WORDS


def _braces(depth: int) -> str:
    """A pattern for a group in braces, with others nested in it."""
    return r"\{ (?: [^{}]" + (f" | {_braces(depth - 1)}" if depth > 1 else "") + r" )*+ \}"


_LATEX = re.compile(
    r"""
      \\\$                                            # an escaped dollar opens nothing
    | \$ (?= \d[\d.,]* \s [^$]* (?<=\s) \$ [^\s.,;:?!)] )  # nor does a price, if the next dollar opens a formula
    | \$\$ .+? \$\$
    | \$ (?: \\. | [^$\\] )+ \$ (?!\d)                # but "$5 and $6" are prices
    | \\\( .+? \\\) | \\\[ .+? \\\]
    | \\begin\{ (?P<environment>[^}]+) \} .*? \\end\{ (?P=environment) \}
    | \[asy\] .*? \[/asy\]
    | \\[A-Za-z]+ (?: \s* BRACES )*
    """.replace("BRACES", _braces(depth=8)),
    re.VERBOSE | re.DOTALL,
)
_MASK = "\0"
_WORD = re.compile(r"\b[A-Za-z][a-z]{3,}\b(?!\()")  # but not a function, as in sqrt(50)
_SENTENCE_GAP = re.compile(r"(?<=[.?!])(?<!\b[A-Za-z]\.)(?<!\b[DM][rs]\.)(?<!\bMrs\.)\s+(?=[A-Z0-9])")
# "How many are left?" does not say of what, and would seem to ask about the sentence put before it.
_UNSAID_SUBJECT = re.compile(
    r"\bhow many (more |fewer )?(are|can|did|do|does|has|have|in|is|must|now|remain|was|were|will|would)\b"
    r"|\bwhat percent|\bcomes next|\bthe (other|rest|result)\b|^which\b",
    re.IGNORECASE,
)
_KEYBOARD_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_VOWELS = "aeiou"
WORDS_PER_TYPO = 4


def without_latex(text: str) -> str:
    """The text at its own length, with LaTeX blanked out."""
    return _LATEX.sub(lambda match: _MASK * len(match[0]), text)


def with_typos(text: str, dice: Dice, spared: Collection[str] = (), *, for_tuning: bool = False) -> str:
    """Slips in about one longer word of four. Words keep their first and last letter, and stay readable."""
    found = _WORD.finditer(without_latex(text))
    words = [word for word in found if not _is_number_word(word[0]) and word[0] not in spared]
    chosen = dice.shuffled(words)[: max(2, round(len(words) / WORDS_PER_TYPO))]
    present, slips_of = set(_plain_words(text)), _tuning_slips if for_tuning else _slips
    for word in sorted(chosen, key=lambda match: -match.start()):
        slips = [s for s in slips_of(word[0]) if s.lower() not in present and not _is_number_word(s)]
        if slips:
            text = text[: word.start()] + dice.choice(slips) + text[word.end() :]
    return text


def _is_number_word(word: str) -> bool:
    return word.lower() in NUMBER_WORDS or word.lower().removesuffix("s") in NUMBER_WORDS


def _slips(word: str) -> list[str]:
    slips = []
    for index in range(1, len(word) - 1):
        before, letter, after = word[:index], word[index], word[index + 1 :]
        slips.append(before + letter * 2 + after)
        if len(after) > 1:
            slips.append(before + after[0] + letter + after[1:])
        # In a shorter word a lost or wrong letter too often makes another word: mean and men, more and mode.
        if len(word) > 5:
            row = next(row for row in _KEYBOARD_ROWS if letter in row)
            neighbour = row[row.index(letter) + 1] if letter != row[-1] else row[-2]
            slips += [before + after, before + neighbour + after]
    return slips


def _tuning_slips(word: str) -> list[str]:
    """Of other kinds than those that measure: a stray letter, a space too many, or a wrong vowel in a long word."""
    slips = []
    for index in range(1, len(word) - 1):
        before, letter, after = word[:index], word[index], word[index + 1 :]
        slips += [before + stray + letter + after for stray in "eh "]
        if len(word) > 5 and letter in _VOWELS:
            slips += [before + vowel + after for vowel in _VOWELS if vowel != letter]
    measuring = _slips(word)
    return [slip for slip in slips if slip not in measuring]


def with_distractor(text: str, answer: str, dice: Dice) -> str:
    """One more sentence, on another subject, with a number that is neither the answer nor in the question."""
    subject = stems(text)
    taken = {answer, *re.findall(r"\d+", text)}
    for sentence, low, high in dice.shuffled(DISTRACTORS):
        numbers = [number for number in range(low, high + 1) if str(number) not in taken]
        if numbers and not stems(sentence) & subject:
            place = dice.choice(_openings(text))
            return f"{text[:place]}{sentence.format(dice.choice(numbers))} {text[place:]}"
    return text


def _openings(text: str) -> list[int]:
    """Where a sentence can go in without coming between a word and what it refers to."""
    return [start for start, end in sentences(text) if start == 0 or not leans_back(text[start:end])]


def sentences(text: str) -> list[tuple[int, int]]:
    """Where each starts and ends."""
    starts = [0, *(gap.end() for gap in _SENTENCE_GAP.finditer(without_latex(text)))]
    return list(zip(starts, [*starts[1:], len(text)], strict=True))


def leans_back(sentence: str) -> bool:
    return not BACK_REFERENCES.isdisjoint(_plain_words(sentence)) or bool(_UNSAID_SUBJECT.search(sentence))


def _plain_words(text: str) -> list[str]:
    return re.findall(r"[a-z]+", text.lower())


def stems(text: str, ignored: Collection[str] = FUNCTION_WORDS) -> set[str]:
    return {word.removesuffix("s")[:5] for word in _plain_words(text) if word not in ignored}
