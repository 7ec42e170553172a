"""Traces from a competition's templates: each worked solution as it is, and with one value wrong and carried on."""

import ast
import math
from collections.abc import Iterator, Sequence
from itertools import islice

from decaybench.evidence.steps.traces import NO_ERROR, Pair, WorkedTrace
from decaybench.problems import formulas
from decaybench.problems.draw import Problem, Values, draw_problems
from decaybench.problems.seeded_choices import Dice
from decaybench.problems.templates import Template

WANTED_PROBLEMS = 400
MAX_DRAWS = 20
"""For one problem. Many a wrong value cannot be carried through a division."""
ANSWER_LINE = "The answer is {}."


def corrupted_traces(templates: Sequence[Template]) -> tuple[list[WorkedTrace], list[Pair]]:
    usable = [template for template in templates if worked_formulas(template)]
    traces, pairs = [], []
    for template in usable:
        problems = draw_problems(template, "steps")
        for index in range(math.ceil(WANTED_PROBLEMS / len(usable))):
            dice = Dice("corruption", template.name, index)
            step = dice.below(len(worked_formulas(template)))
            found = (
                (each, wrong)
                for each in islice(problems, MAX_DRAWS)
                for wrong in _corruptions(each, step, dice)
            )
            for problem, wrong_values in islice(found, 1):
                name, shared = f"{template.name} {index}", {"problem": problem.text, "group": template.group}
                right, wrong = (worked_steps(template, each) for each in (problem.values, wrong_values))
                traces += [
                    WorkedTrace(
                        id=f"{name} {kind}", steps=steps, label=label, source=template.topic, **shared
                    )
                    for kind, steps, label in (("right", right, NO_ERROR), ("wrong", wrong, step))
                ]
                pair = Pair(
                    id=name,
                    prefix_steps=right[:step],
                    error_step=wrong[step],
                    corrected_step=right[step],
                    verified=True,
                    wrong_answer=str(wrong_values["answer"]),
                    right_answer=problem.answer,
                    **shared,
                )
                pairs.append(pair)
    return traces, pairs


def worked_formulas(template: Template) -> dict[str, str]:
    """By name, those that lead from the problem's numbers to its answer. Empty if the answer is not found so."""
    given = set(template.shown_numbers(template.wordings[0]))
    needed, worked = {"answer"}, {}
    for name, formula in reversed([*template.steps.items(), ("answer", template.answer)]):
        if name in needed - given:
            if not isinstance(formulas.parse(formula), ast.BinOp):
                return {}
            worked[name] = formula
            needed |= formulas.names_in(formula)
    return dict(reversed(worked.items())) if needed <= given | set(worked) else {}


def worked_steps(template: Template, values: Values) -> list[str]:
    numbers = {name: str(value) for name, value in values.items()}
    worked = worked_formulas(template).items()
    lines = [f"{formulas.inlined(formula, numbers)} = {values[name]}" for name, formula in worked]
    return [*lines, ANSWER_LINE.format(values["answer"])]


def _corruptions(problem: Problem, step: int, dice: Dice) -> Iterator[Values]:
    """The step's value is a little off. Each value keeps its digits, or the length would give the error away."""
    right, worked = problem.values, list(worked_formulas(problem.template).items())
    name = worked[step][0]
    if any(type(right[each]) is not int for each, _ in worked):
        return
    reach = min(max(9, abs(right[name]) // 5), 99)
    for offset in dice.shuffled([offset for offset in range(-reach, reach + 1) if offset]):
        wrong = right | {name: right[name] + offset}
        try:
            for later, formula in worked[step + 1 :]:
                wrong[later] = formulas.evaluate(formula, wrong)
        except formulas.FormulaError:
            continue
        values = [(wrong[each], right[each]) for each, _ in worked[step:]]
        looks_alike = all(type(a) is int and a * b > 0 and len(str(a)) == len(str(b)) for a, b in values)
        if looks_alike and wrong["answer"] != right["answer"]:
            yield wrong
