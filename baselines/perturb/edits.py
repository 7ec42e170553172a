"""Variants made from a problem's text alone. Each edit gives a text, or None where it cannot."""

import math
import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import pairwise, permutations
from random import Random

Rule = Callable[[list[int]], Fraction | float]

NUMBER = re.compile(r"\d{1,9}")
LONE_NUMBER = re.compile(r"(?<![^\s(])\d{1,6}(?=[.,;:?!)]*(?:\s|$))")
SENTENCE_GAP = re.compile(r"(?<=[.?!])\s+(?=[A-Z\d])")
ASIDES = [
    "The town hall has {} windows.",
    "A neighbour owns {} umbrellas.",
    "There are {} swans on the lake.",
    "An old clock struck {} times.",
    "The choir knows {} songs.",
    "A visitor took {} photographs.",
]
SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
TENS = "- - twenty thirty forty fifty sixty seventy eighty ninety"


def add_aside(text: str, answer: str, rng: Random, turn: int) -> str | None:
    """In turns, before the problem and before its last sentence."""
    number = rng.choice([n for n in range(3, 40) if str(n) not in {answer, *NUMBER.findall(text)}] or [0])
    sentences = SENTENCE_GAP.split(text)
    sentences.insert(-1 if turn % 2 else 0, rng.choice(ASIDES).format(number))
    return " ".join(sentences)


def misspell(text: str, answer: str, rng: Random, turn: int) -> str | None:
    """Every third longer word, so that three turns reach them all."""
    words = list(re.finditer(r"(?<!\\)\b[A-Za-z]{4,}\b", text))[turn % 3 :: 3]
    letters = list(text)
    for word in words:
        place = rng.randrange(word.start() + 1, word.end() - 2)
        first, second = letters[place : place + 2]
        letters[place : place + 2] = [second, first] if rng.random() < 0.5 else [first * 2, second]
    return "".join(letters) if words else None


def spell_out(text: str, answer: str, rng: Random, turn: int) -> str | None:
    """First all the numbers, and then one at a time."""
    numbers = list(LONE_NUMBER.finditer(text))
    chosen = numbers[turn - 1 : turn] if turn else numbers
    for number in reversed(chosen):
        text = text[: number.start()] + in_words(int(number[0])) + text[number.end() :]
    return text[0].upper() + text[1:] if chosen else None


def in_words(number: int) -> str:
    for size, name in ((1000, "thousand"), (100, "hundred")):
        if number >= size:
            return f"{in_words(number // size)} {name}" + (
                f" {in_words(number % size)}" if number % size else ""
            )
    if number < 20:
        return SMALL.split()[number]
    return TENS.split()[number // 10] + (f"-{in_words(number % 10)}" if number % 10 else "")


def reword(text: str, answer: str, rng: Random, turn: int) -> str | None:
    """The nearest to a paraphrase that needs no writer: the small words go, and an order follows."""
    return re.sub(r"\b(?:the|an?|is|are|does|do) ", "", text) + " Work it out."


def swap_halves(text: str, answer: str, rng: Random, turn: int) -> str | None:
    """The same words in an unfamiliar order. An answer that hangs on the wording does not survive it."""
    words = text.split()
    numbers = [index for index, word in enumerate(words) if NUMBER.search(word)]
    cut = numbers[len(numbers) // 2] if len(numbers) > 1 else len(words) // 2
    return f"{' '.join(words[cut:]).rstrip('?.')}, {' '.join(words[:cut])}?" if cut else None


def change_numbers(text: str, answer: str, rng: Random, turn: int) -> str | None:
    """Other numbers in the same order of size. If a simple rule gives the answer, it gives another whole one."""
    old = [int(number) for number in NUMBER.findall(text)]
    rule = next((rule for rule in simple_rules(len(old)) if str(outcome(rule, old)) == answer), None)
    distinct = sorted(set(old))
    steps = {later - earlier for earlier, later in pairwise(distinct)}
    for _ in range(200):
        drawn = [rng.randint(max(2, n // 2), max(9, 3 * n // 2)) for n in distinct]
        if len(distinct) > 2 and len(steps) == 1:  # a sequence must remain one
            step = rng.randint(max(1, min(steps) // 2), max(3, 3 * min(steps) // 2))
            drawn = [drawn[0] + index * step for index in range(len(drawn))]
        new = [drawn[distinct.index(number)] for number in old]
        is_answerable = rule is None or outcome(rule, new) not in (None, outcome(rule, old))
        if drawn == sorted(set(drawn)) and new != old and is_answerable:
            return "".join(
                f"{words}{number}" for words, number in zip(NUMBER.split(text), [*new, ""], strict=True)
            )
    return None


def simple_rules(count: int) -> Iterator[Rule]:
    """Those that use all the numbers come first, as they are the least likely to fit by chance."""
    if 2 <= count <= 6:
        yield from (sum, math.prod, lambda x: Fraction(sum(x), len(x)))
    pairs = list(permutations(range(min(count, 4)), 2))
    for combine in (int.__add__, int.__sub__, int.__mul__, Fraction):
        yield from (lambda x, i=i, j=j, f=combine: f(x[i], x[j]) for i, j in pairs)
    yield from (lambda x, i=i: x[i] for i in range(count))
    yield from (lambda x, i=i, n=n: Fraction(x[i], n) for n in (2, 3, 4, 10, 100) for i in range(count))
    yield from (lambda x, i=i: math.sqrt(x[i]) for i in range(count))


def outcome(rule: Rule, numbers: list[int]) -> int | None:
    try:
        result = rule(numbers)
    except ZeroDivisionError:
        return None
    return int(result) if result >= 0 and result == int(result) else None
