"""Choosing problems that the models can solve, the same number from every template."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from decaybench.benchmark.settings import Settings
from decaybench.problems.drawing import Problem, draw_problems
from decaybench.problems.templates import Template


@dataclass
class Selection:
    problems: list[Problem] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)
    """The reason, by template name."""


def select_problems(
    templates: Sequence[Template], settings: Settings, solved: Callable[[list[Problem]], list[bool]]
) -> Selection:
    """Each template's first draws that `solved` accepts.

    A round draws only as many as are still needed, so nothing is measured in vain, and what a template
    gives does not depend on the others.
    """
    wanted = settings.problems_per_template
    draws = {
        t.name: islice(draw_problems(t, settings.seed), settings.max_draws_per_template) for t in templates
    }
    kept: dict[str, list[Problem]] = {name: [] for name in draws}
    n_drawn = dict.fromkeys(draws, 0)
    while candidates := [p for name in draws for p in islice(draws[name], wanted - len(kept[name]))]:
        for problem, is_solved in zip(candidates, solved(candidates), strict=True):
            n_drawn[problem.template.name] += 1
            if is_solved:
                kept[problem.template.name].append(problem)
    selection = Selection()
    for name, problems in kept.items():
        if len(problems) == wanted:
            selection.problems += problems
        else:
            selection.left_out[name] = (
                f"{len(problems)} of its {n_drawn[name]} draws were solved, and {wanted} must be"
            )
    return selection
