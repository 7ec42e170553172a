import re
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from decaybench.competition.shipped import SHIPPED
from decaybench.problems.draw import draw_problems, verify
from decaybench.problems.families import Generators
from decaybench.problems.templates import read_templates
from decaybench.runtime.errors import InputError
from support import olympiad

TEMPLATES = {t.name: t for t in read_templates(SHIPPED / "presets" / "olympiad" / "templates")}
each_template = pytest.mark.parametrize("template", TEMPLATES.values(), ids=TEMPLATES)
# Not the pattern that the families use, which is what is being tested.
MATH = re.compile(r"\$[^$]+\$|\\\[.+?\\\]")


def problems(template, count):
    return list(islice(draw_problems(template, "a test"), count))


def in_every_wording(template):
    drawn = problems(template, len(template.wordings))
    return [
        replace(problem, wording=wording) for problem, wording in zip(drawn, template.wordings, strict=True)
    ]


def test_four_subjects_have_eight_templates_or_more():
    topics = Counter(template.topic for template in TEMPLATES.values())
    assert topics.keys() == {"number theory", "combinatorics", "algebra", "geometry"}
    assert min(topics.values()) >= 8


@pytest.mark.slow
@each_template
def test_the_formula_passes_its_check(template):
    verify(template)


@each_template
def test_a_planted_wrong_formula_is_caught(template):
    # Wrong for some draws only, as a forgotten case would be.
    planted = f"({template.answer}) + (({' + '.join(template.variables)}) % 2 == 0)"
    with pytest.raises(InputError, match=r"the check .* fails"):
        verify(template.model_copy(update={"answer": planted}))


def test_a_plausible_slip_is_caught():
    """Routh's theorem, for ratios that run the other way round the triangle."""
    template = TEMPLATES["triangle_between_cevians"]
    share = "(x * y * z - 1)**2 / ((x * y + y + 1) * (y * z + z + 1) * (z * x + x + 1))"
    with pytest.raises(InputError, match=r"the check .* fails"):
        verify(template.model_copy(update={"steps": template.steps | {"share": share}}))


@each_template
def test_answers_at_the_real_size_equal_another_solvers(template):
    shown = template.shown_numbers(template.wordings[0])
    drawn = problems(template, 15)
    assert len(drawn) == 15
    for problem in drawn:
        expected = getattr(olympiad, template.name)(**{name: problem.values[name] for name in shown})
        assert problem.values["answer"] == expected, problem.text


@each_template
def test_wordings_are_well_formed_latex(template):
    assert len(template.wordings) >= 3
    (problem,) = problems(template, 1)
    others = [
        v.text for family in ("rephrase", "domain") for v in Generators().make(problem, family, 9, "").items
    ]
    for text in [problem.text, *others]:
        assert not set(MATH.sub("", text)) & set("$\\{}^_<>"), text
        for math in MATH.findall(text):
            assert math.count("{") == math.count("}"), text
            assert not re.search(r"[\^_]\d\d|[<>]", math), text


@each_template
def test_typos_distractors_and_words_leave_latex_intact(template):
    seen = set()
    for problem in in_every_wording(template):
        for family in ("typos", "distract", "words"):
            for variant in Generators().make(problem, family, 6, "a test").items:
                assert MATH.findall(variant.text) == MATH.findall(problem.text)
                assert variant.answer == problem.answer
                seen.add(family)
    assert seen == {"typos", "distract", "words"}


@each_template
def test_every_problem_has_variants_in_the_families_that_need_no_special_wording(template):
    for problem in in_every_wording(template):
        for family in set(Generators().families) - {"domain", "words"}:
            assert len(Generators().make(problem, family, 2, "a test").items) == 2, (family, problem.text)
