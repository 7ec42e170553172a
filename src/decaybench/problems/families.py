"""The families of variants. Each changes one thing about a problem, and its answers are known by construction."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations, repeat

from decaybench.problems.distractors import ON_TOPIC, distracted_family, with_sentences
from decaybench.problems.draw import MAX_REPEATS, Problem, distinct_values, draw_names
from decaybench.problems.edits import with_distractor, with_typos, without_latex
from decaybench.problems.mentions import mentions
from decaybench.problems.plain_problems import PlainProblem
from decaybench.problems.seeded_choices import Dice
from decaybench.problems.stories import STORY_FAMILIES
from decaybench.problems.templates import PLACEHOLDER

MAX_SPELLED = 8
"""How many of a problem's numbers `words` chooses among, as it lists their subsets."""
FAMILY_MEANINGS = {
    "aside": "an irrelevant quantity of the story's own things is added",
    "distract": "an irrelevant sentence is added",
    "domain": "the same mathematics in another setting",
    "indirect": "one number is given only by comparison with another",
    "larger": "larger numbers, and so another answer",
    "on_topic": "an irrelevant sentence about the problem's own people or things is added",
    "rename": "other names for people, things or unknowns",
    "reorder": "the facts are told in another order",
    "rephrase": "the same question in other words",
    "sequel": "one more step follows, and so another answer",
    "typos": "slips of the keyboard, never in numbers",
    "values": "other numbers, and so another answer",
    "words": "some of the numbers are spelled out",
}


@dataclass(frozen=True)
class Variant:
    text: str
    answer: str
    written_by: str = ""
    """The model that wrote it, if one did."""


@dataclass(frozen=True)
class Variants:
    items: tuple[Variant, ...]
    exhaustive: bool
    """They are all that the family can give, so their mean accuracy has no sampling error."""


def _rename(problem: Problem, dice: Dice) -> Iterator[Variant]:
    while True:
        yield Variant(replace(problem, names=draw_names(problem.template, dice)).text, problem.answer)


def _rephrase(problem: Problem, dice: Dice) -> Iterator[Variant]:
    for wording in dice.shuffled(problem.template.wordings):
        yield Variant(replace(problem, wording=wording).text, problem.answer)


def _domain(problem: Problem, dice: Dice) -> Iterator[Variant]:
    for wording in dice.shuffled(problem.template.domains):
        yield Variant(replace(problem, wording=wording).text, problem.answer)


def _words(problem: Problem, dice: Dice) -> Iterator[Variant]:
    numbers = _spellable_numbers(problem)[:MAX_SPELLED]
    subsets = [subset for size in range(1, len(numbers) + 1) for subset in combinations(numbers, size)]
    for subset in dice.shuffled(subsets):
        yield Variant(problem.worded(spelled=subset), problem.answer)


def _spellable_numbers(problem: Problem) -> list[str]:
    """Numbers that stand as words of their own everywhere: not in LaTeX, $5, 5%, 3/4, 2.5, 5x or 5th."""
    wording, prose = problem.wording, without_latex(problem.wording)
    glued = set()
    for match in PLACEHOLDER.finditer(wording):
        before, after = wording[: match.start()][-1:], wording[match.end() :].lstrip(".,;:?!)")[:1]
        if prose[match.start()] != "<" or before.strip(" \n(") or after.strip():
            glued.add(match[1])
    return [name for name in problem.template.shown_numbers(wording) if name not in glued]


def _values(problem: Problem, dice: Dice) -> Iterator[Variant]:
    same_answer_in_a_row = 0
    for values in distinct_values(problem.template, dice):
        other = replace(problem, values=values)
        same_answer_in_a_row = same_answer_in_a_row + 1 if other.answer == problem.answer else 0
        if same_answer_in_a_row > MAX_REPEATS:
            return
        if other.answer != problem.answer:
            yield Variant(other.text, other.answer)


_TEMPLATE_FAMILIES: dict[str, Callable[[Problem, Dice], Iterator[Variant]]] = {
    "domain": _domain,
    "rename": _rename,
    "rephrase": _rephrase,
    "values": _values,
    "words": _words,
}
FAMILIES = tuple(FAMILY_MEANINGS)
NEWEST_GENERATORS = 2


@dataclass(frozen=True)
class Generators:
    """What makes variants. A version's variants never change, since labels rest on them.

    Version 2 adds `on_topic`, and its typos spare people's names.
    """

    version: int = 1
    distractors: tuple[str, ...] = ()
    """The organizer's sentences, which replace ours in the family that they suit."""
    for_tuning: bool = False
    """Typos are then of other kinds."""

    @property
    def edited_families(self) -> tuple[str, ...]:
        """Those that need no template."""
        return ("distract", "typos") if self.version == 1 else ("distract", "on_topic", "typos")

    @property
    def families(self) -> tuple[str, ...]:
        """Those that any template gives."""
        return (*self.edited_families, *_TEMPLATE_FAMILIES)

    @property
    def all_families(self) -> tuple[str, ...]:
        return (*self.families, *STORY_FAMILIES)

    def own_sentences(self, family: str) -> list[str]:
        return [sentence for sentence in self.distractors if distracted_family(sentence) == family]

    def make(self, problem: Problem | PlainProblem, family: str, count: int, seed: str) -> Variants:
        """Up to `count` variants. A larger count keeps those of a smaller one, and so their measurements."""
        template = [problem.template.name] if isinstance(problem, Problem) else []
        dice = Dice(seed, *template, family, problem.text)
        if isinstance(problem, Problem) and family in _TEMPLATE_FAMILIES:
            candidates = _TEMPLATE_FAMILIES[family](problem, dice)
        elif isinstance(problem, Problem) and family in STORY_FAMILIES:
            story = problem.template.story
            retold = STORY_FAMILIES[family](problem, story, dice) if story else ()
            candidates = (Variant(other.text, other.answer) for other in retold)
        else:
            texts = self._edited(problem.text, problem.answer, family, dice)
            candidates = (Variant(text, problem.answer) for text in texts)
        return first_distinct(candidates, problem.text, count)

    def _edited(self, text: str, answer: str, family: str, dice: Dice) -> Iterator[str]:
        if family == "typos":
            spared = " ".join(mentions(text).names).split() if self.version > 1 else ()
            return (with_typos(text, dice, spared, for_tuning=self.for_tuning) for _ in repeat(None))
        if (own := self.own_sentences(family)) or family == "on_topic":
            return with_sentences(text, answer, own or ON_TOPIC, dice)
        return (with_distractor(text, answer, dice) for _ in repeat(None))


def first_distinct(candidates: Iterable[Variant], original: str, count: int) -> Variants:
    """The first `count` candidates that differ from each other and from the original."""
    found: dict[str, Variant] = {}
    repeats = 0
    for candidate in candidates:
        if candidate.text == original or candidate.text in found:
            repeats += 1
            if repeats > MAX_REPEATS:
                break
        elif len(found) == count:
            return Variants(tuple(found.values()), exhaustive=False)
        else:
            found[candidate.text], repeats = candidate, 0
    return Variants(tuple(found.values()), exhaustive=True)
