"""Changes to a story that test reasoning. Each gives problems whose answers are known by construction."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle

from decaybench.problems import formulas
from decaybench.problems.distractors import passable_numbers
from decaybench.problems.draw import Problem, distinct_values
from decaybench.problems.formulas import FormulaError
from decaybench.problems.seeded_choices import Dice
from decaybench.problems.templates import Story
from decaybench.runtime.errors import InputError

SMALL_NUMBERS = range(2, 13)
"""For an added step, which should be hard to notice and not hard to compute."""


def _aside(problem: Problem, story: Story, dice: Dice) -> Iterator[Problem]:
    shown = [problem.values[name] for name in problem.template.shown_numbers(problem.wording)]
    numbers = [number for number in passable_numbers(max(shown)) if number not in problem.values.values()]
    for aside in cycle(dice.shuffled(story.asides) if numbers else ()):
        place = 1 + dice.below(len(story.facts))
        parts = [*story.facts[:place], aside, *story.facts[place:], story.question]
        yield _retold(problem, parts, extra=dice.choice(numbers))


def _reorder(problem: Problem, story: Story, dice: Dice) -> Iterator[Problem]:
    while True:
        yield _retold(problem, [*dice.shuffled(story.facts), story.question])


def _larger(problem: Problem, story: Story, dice: Dice) -> Iterator[Problem]:
    template = problem.template.model_copy(update={"variables": problem.template.variables | story.larger})
    for values in distinct_values(template, dice) if story.larger else ():
        yield replace(problem, values=values)


def _indirect(problem: Problem, story: Story, dice: Dice) -> Iterator[Problem]:
    def tellings(name: str, text: str) -> list[Problem]:
        facts = [text if name in problem.template.shown_numbers(fact) else fact for fact in story.facts]
        side, sign = ("above", 1) if "<above>" in text else ("below", -1)
        others = {gap: problem.values[name] + sign * gap for gap in dice.shuffled(SMALL_NUMBERS)}
        # With a gap that equals the value, a model that took the gap for the value would be right.
        return [
            _retold(problem, [*facts, story.question], gap=gap, **{side: other})
            for gap, other in others.items()
            if other > 1 and gap != problem.values[name]
        ]

    return _in_turn([tellings(name, text) for name, text in story.indirect.items()], dice)


def _sequel(problem: Problem, story: Story, dice: Dice) -> Iterator[Problem]:
    def tellings(text: str, formula: str) -> list[Problem]:
        try:
            answers = {n: formulas.evaluate(formula, problem.values | {"extra": n}) for n in SMALL_NUMBERS}
        except FormulaError as error:
            raise InputError(f"{problem.template}: {error}. Correct the sequel.") from error
        return [
            _retold(problem, [*story.facts, text], extra=extra, answer=answer)
            for extra, answer in dice.shuffled(list(answers.items()))
            if type(answer) is int and answer > 0 and answer != problem.values["answer"]
        ]

    return _in_turn([tellings(sequel.text, sequel.answer) for sequel in story.sequels], dice)


def _retold(problem: Problem, parts: Sequence[str], **numbers: int) -> Problem:
    return replace(problem, wording=" ".join(parts), values=problem.values | numbers)


def _in_turn(kinds: Sequence[Sequence[Problem]], dice: Dice) -> Iterator[Problem]:
    """One of each kind before a second of any, which leaves less to chance than drawing the kinds would."""
    kinds = dice.shuffled(kinds)
    for index in range(max(map(len, kinds), default=0)):
        yield from (kind[index] for kind in kinds if index < len(kind))


STORY_FAMILIES: dict[str, Callable[[Problem, Story, Dice], Iterator[Problem]]] = {
    "aside": _aside,
    "indirect": _indirect,
    "larger": _larger,
    "reorder": _reorder,
    "sequel": _sequel,
}
