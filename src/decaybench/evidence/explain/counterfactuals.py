"""Counterfactual answers: what a problem's answer would be if one hidden step took its value from another problem."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import islice, permutations

from decaybench.problems import formulas
from decaybench.problems.draw import Problem, draw_problems
from decaybench.problems.templates import PLACEHOLDER, Template

MAX_INSTANCES = 64
ANSWER = "answer"


@dataclass(frozen=True)
class Counterfactual:
    base: int
    source: int
    answers: dict[str, str]
    """By the variable that is taken from the source."""


def hidden_steps(template: Template) -> list[str]:
    """The steps that the model must work out for itself on its way to the answer."""
    shown, needed = template.shown_numbers(template.wordings[0]), formulas.names_in(template.answer)
    for name, formula in reversed(template.steps.items()):
        if name in needed and name not in shown:
            needed |= formulas.names_in(formula)
    return [name for name in template.steps if name in needed and name not in shown]


def variables_of(template: Template) -> list[str]:
    """The answer is among them as a check of the method: it must be somewhere."""
    return [*hidden_steps(template), ANSWER]


def in_usual_wording(template: Template, solved: Collection[str]) -> Template:
    """With only the wording that most of the `solved` texts have: a model may fail the others altogether."""

    def n_solved(wording: str) -> int:
        pattern = ".+".join(map(re.escape, PLACEHOLDER.split(wording.strip())[::3]))
        return sum(bool(re.fullmatch(pattern, text, re.DOTALL)) for text in solved)

    return template.model_copy(update={"wordings": (max(template.wordings, key=n_solved),)})


def draw_instances(template: Template) -> list[Problem]:
    """All in the first wording, so that a position means the same in each."""
    problems = islice(draw_problems(template, "explain"), MAX_INSTANCES)
    return [replace(problem, wording=template.wordings[0]) for problem in problems]


def operand_ends(problem: Problem) -> dict[str, int]:
    """How many characters of the question end with each shown number's first appearance."""
    ends: dict[str, int] = {}
    for match in PLACEHOLDER.finditer(problem.wording):
        if match[1] not in problem.names:
            ends.setdefault(match[1], len(replace(problem, wording=problem.wording[: match.end()]).text))
    return ends


def usable_pairs(instances: Sequence[Problem], usable: Collection[int]) -> list[Counterfactual]:
    """Those where the base's answer and each variable's all start differently, so one digit shows which moved."""
    found, variables = [], variables_of(instances[0].template)
    for base, source in permutations(sorted(usable), 2):
        answers = {name: _answer_with(instances[base], instances[source], name) for name in variables}
        starts = {answer[:1] for answer in (instances[base].answer, *answers.values())}
        if all(answers.values()) and len(starts) == len(variables) + 1:
            found.append(Counterfactual(base, source, answers))
    return found


def _answer_with(base: Problem, source: Problem, variable: str) -> str:
    """Empty unless it is a whole number from 0."""
    template, values = base.template, dict(base.values)
    shown = template.shown_numbers(base.wording)
    try:
        for name, formula in [*template.steps.items(), (ANSWER, template.answer)]:
            if name not in shown:
                values[name] = source.values[name] if name == variable else formulas.evaluate(formula, values)
    except formulas.FormulaError:
        return ""
    return str(values[ANSWER]) if type(values[ANSWER]) is int and values[ANSWER] >= 0 else ""
