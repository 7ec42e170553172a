"""Variants made from a problem's text alone. Each edit gives a text and its answer, or None where it cannot."""

import math
import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import permutations
from random import Random

Variant = tuple[str, str] | None
Rule = Callable[[list[int]], Fraction | int]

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


def add_aside(text: str, answer: str, rng: Random, turn: int) -> Variant:
    """In turns, before the problem and before its last sentence."""
    number = rng.choice([n for n in range(3, 40) if str(n) not in {answer, *NUMBER.findall(text)}] or [0])
    sentences = SENTENCE_GAP.split(text)
    sentences.insert(-1 if turn % 2 else 0, rng.choice(ASIDES).format(number))
    return " ".join(sentences), answer


def misspell(text: str, answer: str, rng: Random, turn: int) -> Variant:
    """Every third longer word, so that three turns reach them all."""
    words = list(re.finditer(r"(?<!\\)\b[A-Za-z]{4,}\b", text))[turn % 3 :: 3]
    letters = list(text)
    for word in words:
        place = rng.randrange(word.start() + 1, word.end() - 2)
        first, second = letters[place : place + 2]
        letters[place : place + 2] = [second, first] if rng.random() < 0.5 else [first * 2, second]
    return ("".join(letters), answer) if words else None


def spell_out(text: str, answer: str, rng: Random, turn: int) -> Variant:
    """First all the numbers, and then one at a time."""
    numbers = list(LONE_NUMBER.finditer(text))
    chosen = numbers[turn - 1 : turn] if turn else numbers
    for number in reversed(chosen):
        text = text[: number.start()] + in_words(int(number[0])) + text[number.end() :]
    return (text[0].upper() + text[1:], answer) if chosen else None


def in_words(number: int) -> str:
    for size, name in ((1000, "thousand"), (100, "hundred")):
        if number >= size:
            return f"{in_words(number // size)} {name}" + (
                f" {in_words(number % size)}" if number % size else ""
            )
    if number < 20:
        return SMALL.split()[number]
    return TENS.split()[number // 10] + (f"-{in_words(number % 10)}" if number % 10 else "")


def reword(text: str, answer: str, rng: Random, turn: int) -> Variant:
    """The nearest to a paraphrase that needs no writer: the small words go, and an order follows."""
    return re.sub(r"\b(?:the|an?|is|are|does|do) ", "", text) + " Work it out.", answer


def change_numbers(text: str, answer: str, rng: Random, turn: int) -> Variant:
    """Other numbers in the same order of size, with the answer of the simple rules that give the original's."""
    old = [int(number) for number in NUMBER.findall(text)]
    rules = [rule for rule in simple_rules(len(old)) if str(outcome(rule, old)) == answer]
    distinct = sorted(set(old))
    for _ in range(200 if rules else 0):
        drawn = [rng.randint(max(2, n // 2), max(9, 3 * n // 2)) for n in distinct]
        new = [drawn[distinct.index(number)] for number in old]
        result = outcome(rules[0], new)
        if drawn == sorted(set(drawn)) and result is not None and str(result) != answer:
            pieces = zip(NUMBER.split(text), [*new, ""], strict=True)
            return "".join(f"{words}{number}" for words, number in pieces), str(result)
    return None


def simple_rules(count: int) -> Iterator[Rule]:
    """Those that use all the numbers come first, as they are the least likely to fit by chance."""
    if 2 <= count <= 6:
        yield from (sum, math.prod, lambda x: Fraction(sum(x), len(x)))
    pairs = list(permutations(range(min(count, 4)), 2))
    for combine in (int.__add__, int.__sub__, int.__mul__, Fraction):
        yield from (lambda x, i=i, j=j, f=combine: f(x[i], x[j]) for i, j in pairs)
    yield from (lambda x, i=i: x[i] for i in range(count))


def outcome(rule: Rule, numbers: list[int]) -> int | None:
    try:
        result = rule(numbers)
    except ZeroDivisionError:
        return None
    return int(result) if result >= 0 and result == int(result) else None
