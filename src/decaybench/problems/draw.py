"""Drawing a template's values, apart from wording them, so that a variant changes one thing only."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from num2words import num2words

from decaybench.problems import formulas
from decaybench.problems.formulas import FormulaError
from decaybench.problems.seeded_choices import Dice
from decaybench.problems.templates import PLACEHOLDER, Template
from decaybench.runtime.errors import InputError

MAX_TRIES = 5000
"""Draws of values before constraints count as impossible."""
MAX_REPEATS = 200
"""Repeated draws in a row before a template counts as used up."""
_SENTENCE_START = re.compile(r"(^|[.?!]\s+)$")

Values = dict[str, int]
"""The variables, the steps and `answer`."""


@dataclass(frozen=True)
class Problem:
    template: Template
    wording: str
    values: Values
    names: dict[str, str]

    @property
    def answer(self) -> str:
        return str(self.values["answer"])

    @property
    def text(self) -> str:
        return self.worded()

    def worded(self, spelled: Collection[str] = ()) -> str:
        """The question, with the numbers named in `spelled` as words."""

        def fill(match: re.Match[str]) -> str:
            name, plural = match.groups()
            if name in self.names:
                word = self.names[name].split("|")[1 if plural else 0]
            else:
                word = num2words(self.values[name]) if name in spelled else str(self.values[name])
            # A single letter is an unknown, and X is not x.
            opens_sentence = len(word) > 1 and _SENTENCE_START.search(self.wording[: match.start()])
            return word[0].upper() + word[1:] if opens_sentence else word

        return PLACEHOLDER.sub(fill, self.wording).strip()


def draw_problems(template: Template, seed: str) -> Iterator[Problem]:
    """Problems with distinct numbers, for as long as the template has more."""
    for index, values in enumerate(distinct_values(template, Dice(seed, template.name, "values"))):
        dice = Dice(seed, template.name, "wording", index)
        yield Problem(template, dice.choice(template.wordings), values, draw_names(template, dice))


def distinct_values(template: Template, dice: Dice) -> Iterator[Values]:
    shown = template.shown_numbers(template.wordings[0])
    answers: dict[tuple[int, ...], int] = {}
    repeats = 0
    while repeats < MAX_REPEATS:
        values = _draw_values(template, template.variables, dice)
        numbers = tuple(values[name] for name in shown)
        if numbers in answers:
            if answers[numbers] != values["answer"]:
                raise InputError(
                    f"{template}: the numbers that the wordings show do not decide the answer "
                    f"({formulas.describe(values)}). Show every number that it depends on."
                )
            repeats += 1
            continue
        if not template.check_with:
            _check_answer(template, values)
        answers[numbers], repeats = values["answer"], 0
        yield values


def draw_names(template: Template, dice: Dice) -> dict[str, str]:
    """A word for each slot. No two slots get the same one."""
    names: dict[str, str] = {}
    for slot, pool in template.names.items():
        free = [word for word in pool if word not in names.values()]
        if not free:
            raise InputError(f"{template}: other slots use up the words of <{slot}>. Give it more.")
        names[slot] = dice.choice(free)
    return names


def verify(template: Template, n_draws: int = 20) -> None:
    """Check the answer by its second route, on draws that no seed affects."""
    dice = Dice(template.name, "verify")
    draw_names(template, dice)
    for _ in range(n_draws):
        _check_answer(template, _draw_values(template, template.variables | template.check_with, dice))


def _draw_values(template: Template, ranges: Mapping[str, Sequence[int]], dice: Dice) -> Values:
    for _ in range(MAX_TRIES):
        try:
            values = _solve(template, {name: dice.choice(numbers) for name, numbers in ranges.items()})
        except FormulaError as error:
            raise InputError(f"{template}: {error}. Correct it, or add a constraint.") from error
        if values is not None:
            return values
    raise InputError(f"{template}: none of {MAX_TRIES} draws met the constraints. Loosen them or the ranges.")


def _solve(template: Template, variables: Values) -> Values | None:
    """All the values, or None if a constraint fails.

    Each constraint is tried as soon as its names have values, so it can guard the formulas after it.
    """
    values = dict(variables)
    waiting = list(template.constraints)

    def constraints_hold() -> bool:
        for constraint in [c for c in waiting if formulas.names_in(c) <= values.keys()]:
            waiting.remove(constraint)
            if not formulas.evaluate(constraint, values):
                return False
        return True

    for name, formula in [*template.steps.items(), ("answer", template.answer)]:
        if not constraints_hold():
            return None
        values[name] = formulas.evaluate(formula, values)
    if not constraints_hold():
        return None
    for name in [*template.shown_numbers(template.wordings[0]), "answer"]:
        if type(values[name]) is not int:
            raise FormulaError(f"{name} is not a whole number for {formulas.describe(values)}")
    return values


def _check_answer(template: Template, values: Values) -> None:
    def accepts(answer: int) -> bool:
        return bool(formulas.evaluate(template.check, {**values, "answer": answer}))

    try:
        if not accepts(values["answer"]):
            raise InputError(
                f"{template}: the check `{template.check}` fails for {formulas.describe(values)}. "
                "Correct the answer's formula or the check."
            )
    except FormulaError as error:
        raise InputError(f"{template}: {error}. Correct the check.") from error
    for wrong in (values["answer"] - 1, values["answer"] + 1):
        try:
            too_loose = accepts(wrong)
        except FormulaError:  # such as dividing by a wrong answer of 0
            too_loose = False
        if too_loose:
            raise InputError(
                f"{template}: the check `{template.check}` also accepts {wrong} for "
                f"{formulas.describe(values)}. Make it hold for the right answer only."
            )
