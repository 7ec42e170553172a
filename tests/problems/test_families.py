"""Each family changes one thing, on every shipped template."""

import re
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st
from num2words import num2words

from decaybench.competition.shipped import SHIPPED
from decaybench.problems.draw import draw_problems
from decaybench.problems.edits import with_distractor, with_typos
from decaybench.problems.families import Generators
from decaybench.problems.formulas import evaluate
from decaybench.problems.seeded_choices import Dice
from decaybench.problems.templates import PLACEHOLDER, read_templates
from decaybench.problems.wordlists import NUMBER_WORDS


@pytest.fixture(scope="module")
def problems():
    templates = read_templates(SHIPPED / "benchmark" / "templates")
    return [problem for template in templates for problem in islice(draw_problems(template, "test"), 1)]


def pairs(problems, family):
    found = [(p, variant) for p in problems for variant in Generators().make(p, family, 3, "test").items]
    assert len(found) > 100
    return found


def numbers(text):
    return re.findall(r"\d+", text)


@pytest.mark.parametrize("family", Generators().families)
def test_variants_are_distinct_keep_the_answer_and_grow_without_changing(problems, family):
    for problem in problems[::4]:
        few, more = (Generators().make(problem, family, count, "test") for count in (2, 5))
        assert len({problem.text, *(variant.text for variant in more.items)}) == len(more.items) + 1
        assert more.items[:2] == few.items
        assert few.exhaustive == (len(more.items) <= 2)
        assert all((variant.answer == problem.answer) == (family != "values") for variant in more.items)


def test_typos_spare_numbers_and_number_words(problems):
    for problem, variant in pairs(problems, "typos"):
        assert numbers(variant.text) == numbers(problem.text)
        before, after = (re.findall(r"[a-z]+", text.lower()) for text in (problem.text, variant.text))
        for old, new in zip(before, after, strict=True):
            assert (old[0], old[-1]) == (new[0], new[-1])
            assert old == new or not {old, new} & NUMBER_WORDS


def test_a_distractor_adds_one_sentence_with_a_number_of_its_own(problems):
    for problem, variant in pairs(problems, "distract"):
        (extra,) = set(numbers(variant.text)) - set(numbers(problem.text))
        assert extra != problem.answer
        assert re.sub(rf"\b[A-Z][a-z ]+ {extra}\b[a-z ]*\. ", "", variant.text) == problem.text


def test_renaming_keeps_the_numbers(problems):
    assert all(numbers(v.text) == numbers(p.text) for p, v in pairs(problems, "rename"))


def test_words_spells_some_numbers_and_loses_none(problems):
    for problem, variant in pairs(problems, "words"):
        spelled = set(numbers(problem.text)) - set(numbers(variant.text))
        assert len(numbers(variant.text)) < len(numbers(problem.text))
        assert all(num2words(int(number)) in variant.text.lower() for number in spelled)


def test_the_answer_of_other_values_passes_the_check_on_numbers_read_back_from_the_text(problems):
    n_checked = 0
    for problem, variant in pairs(problems, "values"):
        template, pieces = problem.template, PLACEHOLDER.split(problem.wording)
        slots = pieces[1::3]
        holes = [r"([\w -]+?)" if slot in template.names else r"(-?\d+)" for slot in slots]
        pattern = "".join(
            re.escape(text) + hole for text, hole in zip(pieces[::3], [*holes, ""], strict=True)
        )
        filled = re.fullmatch(pattern, variant.text).groups()
        shown = {
            slot: int(text) for slot, text in zip(slots, filled, strict=True) if slot not in template.names
        }
        if set(re.findall(r"\w+", template.check)).isdisjoint(template.variables.keys() - shown.keys()):
            assert evaluate(template.check, shown | {"answer": int(variant.answer)}), variant
            n_checked += 1
    assert n_checked > 300


LATEX = [
    r"$\text{some words. More words}$",
    r"\[ \frac{alpha}{beta} \]",
    r"\(\angle Abcd\)",
    r"\textbf{bold words}",
    r"\text {spaced {deeply {nested words}} here}",
]


@given(st.integers(), st.permutations(LATEX))
def test_text_edits_leave_latex_intact(seed, formulas):
    text = " ".join(f"Consider the quantity {formula} carefully." for formula in formulas)
    for edited in (with_typos(text, Dice(seed)), with_distractor(text, "7", Dice(seed))):
        assert edited != text
        assert all(formula in edited for formula in formulas)


@given(st.integers(), st.sampled_from(["Count its windows and towers.", "How many are left?"]))
def test_a_distractor_neither_shares_the_subject_nor_splits_a_reference(seed, question):
    text = f"A hotel has 9 windows and 4 towers. {question}"
    edited = with_distractor(text, "13", Dice(seed))
    assert edited.endswith(text)
    assert not re.search("hotel|window|tower", edited.removesuffix(text))


@given(st.integers())
def test_a_price_does_not_turn_the_formulas_after_it_into_prose(seed):
    edited = with_typos("A pen costs $5 and a cup $n$, when $cost + price = 7$ or sqrt(50).", Dice(seed))
    assert "$cost + price = 7$ or sqrt(50)" in edited
