"""Distracting sentences with blanks: the organizer's own, and ours that reuse a problem's names and things."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from decaybench.common.schemas import one_or_more
from decaybench.problems.edits import leans_back, sentences, stems, without_latex
from decaybench.problems.mentions import mentions
from decaybench.problems.seeded_choices import Dice
from decaybench.problems.wordlists import common_words

BLANK = re.compile(r"<\s*([A-Za-z][\w.]*)\s*>")
TOPICAL_BLANKS = frozenset({"name", "things"})
BLANKS = TOPICAL_BLANKS | {"number"}
MIN_RANGE, MAX_RANGE = 20, 999
"""Between these, the added number goes as high as the problem's own, so that it could pass for one of them."""

# None of these things exists in the story, so nobody's holding and no total can change.
ON_TOPIC = (
    "<name> once dreamed of <number> <things>.",
    "<name> remembers a song about <number> <things>.",
    "<name> is fond of a fairy tale with <number> <things>.",
    "A cartoon that <name> enjoys features <number> <things>.",
    "<name> once heard a joke about <number> <things>.",
    "<name> can recite a poem about <number> <things>.",
    "<name> once imagined a planet with <number> <things>.",
    "<name> recalls an old film that showed <number> <things>.",
    "An old legend tells of <number> <things>.",
    "A nursery rhyme mentions <number> <things>.",
    "A mural in a distant city depicts <number> <things>.",
    "A stranger overseas once dreamed of <number> <things>.",
    "<name> remembers a castle with <number> towers.",
    "<name> once dreamed of <number> dragons.",
    "<name> is fond of a fairy tale with <number> giants.",
)


def distracted_family(sentence: str) -> str:
    return "on_topic" if _topical_blanks(sentence) else "distract"


def _topical_blanks(sentence: str) -> frozenset[str]:
    return TOPICAL_BLANKS.intersection(BLANK.findall(sentence))


def passable_numbers(largest: int) -> range:
    """For an added sentence, in a problem whose largest number is this."""
    return range(2, min(max(largest, MIN_RANGE), MAX_RANGE) + 1)


def with_sentences(text: str, answer: str, candidates: Sequence[str], dice: Dice) -> Iterator[str]:
    """The text with one more sentence, endlessly, or not at all if none of the candidates suits it."""
    found, taken = mentions(text), {answer, *re.findall(r"\d+", re.sub(r"(?<=\d),(?=\d{3})", "", text))}
    largest = max((int(number) for number in taken if number.isdecimal() and len(number) < 10), default=0)
    numbers = map(str, passable_numbers(largest))
    fillers = {"name": found.names, "things": found.things, "number": [n for n in numbers if n not in taken]}
    subject = stems(text, common_words())
    suitable = [
        sentence
        for sentence in candidates
        if all(fillers[blank] for blank in BLANK.findall(sentence))
        and taken.isdisjoint(re.findall(r"\d+", sentence))
        # In a problem about songs, a song could count.
        and subject.isdisjoint(stems(BLANK.sub(" ", sentence), common_words()))
    ]
    most = max((len(_topical_blanks(sentence)) for sentence in suitable), default=0)
    suitable = [sentence for sentence in suitable if len(_topical_blanks(sentence)) == most]
    places = _places(text)
    while suitable:
        chosen = {blank: dice.choice(options) for blank, options in fillers.items() if options}
        parts = BLANK.split(dice.choice(suitable))
        parts[1::2] = [chosen[blank] for blank in parts[1::2]]
        sentence, place = "".join(parts), dice.choice(places)
        yield f"{text[:place]}{sentence[0].upper()}{sentence[1:]} {text[place:]}"


def _places(text: str) -> list[int]:
    """The start, or after the last "she" or "they", which could otherwise mean the added name or things."""
    spans = sentences(text)
    last = max((start for start, end in spans if leans_back(text[start:end])), default=0)
    return [0, *(start for start, _ in spans if start > last)]


def _sentence(written: str) -> str:
    sentence = " ".join(written.split())
    if not sentence or re.search(r"\{\w*\}", without_latex(sentence)):
        raise ValueError("write a sentence with blanks in angle brackets, as in: A tower has <number> steps")
    for blank in BLANK.findall(sentence):
        if blank not in BLANKS:
            raise ValueError(f"there is no blank <{blank}>: choose from <name>, <number> and <things>")
    # Without its closing mark, it would run into the problem's next sentence.
    return sentence if re.search(r"[.!?]\W*$", sentence) else f"{sentence}."


Distractors = Annotated[tuple[Annotated[str, AfterValidator(_sentence)], ...], BeforeValidator(one_or_more)]
