"""The reasoning competition's templates."""

import ast
from collections import Counter

import pytest

from decaybench.dataset.config import read_settings, templates_folder
from decaybench.problems import formulas
from decaybench.problems.draw import draw_problems, verify
from decaybench.problems.near_copies import near_copy_groups
from decaybench.problems.templates import read_templates
from support.official import ROOT

COMPETITION = ROOT / "competitions" / "reasoning"
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("reasoning stories")]


@pytest.fixture(scope="module")
def problems():
    seed = read_settings(COMPETITION).seed
    return [next(draw_problems(template, seed)) for template in read_templates(templates_folder(COMPETITION))]


def test_each_writes_two_to_four_steps_of_one_operation_and_passes_its_check(problems):
    n_steps = {"two-step": 2, "three-step": 3, "four-step": 4}
    for problem in problems:
        verify(template := problem.template, n_draws=3)
        steps = [formulas.parse(formula) for formula in (*template.steps.values(), template.answer)]
        assert len(steps) == n_steps[template.topic], template
        for step in steps:
            assert all(isinstance(side, ast.Name | ast.Constant) for side in (step.left, step.right)), (
                template
            )
        assert all(type(value) is int and value > 1 for value in problem.values.values()), template


def test_each_has_variants_in_every_family(problems):
    settings = read_settings(COMPETITION)
    for problem in problems:
        for family in settings.families:
            assert len(settings.generators.make(problem, family, 2, settings.seed).items) == 2, (
                problem.template
            )


def test_near_copies_share_a_group(problems):
    firsts = near_copy_groups([problem.text for problem in problems])
    pairs = [
        (problem.template, problems[first].template) for problem, first in zip(problems, firsts, strict=True)
    ]
    assert [(a.name, b.name) for a, b in pairs if a.group != b.group] == []
    assert len(Counter(problem.template.group for problem in problems)) > 400
