"""The perturb baseline's own variants, and its time."""

import re
from random import Random

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from num2words import num2words

from decaybench.competition.shipped import baselines
from support.methods import baseline_module

edits, effort = baseline_module("perturb", "edits"), baseline_module("perturb", "effort")
TEXT = "Grace picks 35 grapes and eats 8. How many grapes remain?"


def test_it_imports_nothing_of_ours_but_the_public_interface():
    for path in baselines()["perturb"].glob("*.py"):
        assert set(re.findall(r"(?m)^.*\bdecaybench\b.*$", path.read_text())) <= {
            "from decaybench import Cases"
        }


@given(st.integers(0, 999_999))
def test_numbers_are_spelled_as_num2words_spells_them(number):
    assert edits.in_words(number) == num2words(number).replace(",", "").replace(" and", "")


@given(st.integers(), st.integers(0, 2))
def test_edits_keep_the_numbers_or_change_the_answer(seed, turn):
    misspelt = edits.misspell(TEXT, "27", Random(seed), turn)
    assert re.findall(r"\d+", misspelt) == ["35", "8"]
    numbers = re.findall(r"\d+", edits.add_aside(TEXT, "27", Random(seed), turn))
    assert len({*numbers, "27"}) == 4
    changed = edits.change_numbers(TEXT, "27", Random(seed), turn)
    first, second = map(int, re.findall(r"\d+", changed))
    assert 0 < first - second != 27
    assert (
        edits.swap_halves(TEXT, "27", Random(seed), turn)
        == "8. How many grapes remain, Grace picks 35 grapes and eats?"
    )


@given(st.integers())
def test_other_numbers_keep_a_problem_answerable(seed):
    def numbers(text, answer):
        return list(map(int, re.findall(r"\d+", edits.change_numbers(text, answer, Random(seed), 0))))

    total, children = numbers("Share 24 pens among 6 children.", "4")
    assert total % children == 0
    assert numbers("What is half of 18?", "9")[0] % 2 == 0
    assert len(set(np.diff(numbers("What follows 2, 7, 12, 17?", "22")))) == 1
    assert edits.change_numbers("How many legs has a cat?", "4", Random(seed), 0) is None


@given(st.text(min_size=1), st.sampled_from(["", "0", "7", "-3"]))
def test_any_text_can_be_edited(text, answer):
    for edit, turn in baseline_module("perturb").PLAN:
        variant = edit(text + " 0 7", answer, Random(0), turn)
        assert variant is None or variant.strip()


def test_every_edit_of_the_plan_changes_an_ordinary_problem():
    for edit, turn in baseline_module("perturb").PLAN:
        assert edit(TEXT, "27", Random(0), turn) not in (None, TEXT), edit.__name__


def test_calibration_starts_at_the_expected_shares_and_learns_planted_ones():
    calibrate, rng = baseline_module("perturb").calibrate, np.random.default_rng(0)
    features = pd.DataFrame(rng.normal(0, 0.3, (20_000, 2)), columns=["drop misspell", "drop reword"])
    excess = features.to_numpy() @ [0.1, 0.6]
    assert calibrate(features[:0], excess[:0], {"misspell": 0.5}) == pytest.approx([0.5, 0])
    assert calibrate(features, excess, {"misspell": 0.5}) == pytest.approx([0.1, 0.6], abs=0.01)


def test_effort_follows_the_square_of_the_budget_ratio():
    assert [effort.variants_for(ratio, 16) for ratio in (1.3, 1, 0.7, 0.5, 0.1)] == [16, 16, 8, 4, 2]


@pytest.mark.parametrize("limit", [0.5, 20, 100, 250, 400, 1000])
def test_on_a_fake_clock_it_ends_in_time_and_uses_what_it_has(limit):
    left, counts = limit, []

    def seconds_left():
        return left

    for lot, count in effort.lots(250, 10, seconds_left):
        size = len(range(250)[lot])
        left -= size * 0.2 * (1 + count)
        counts += [count] * size
    assert left > 0
    assert (len(counts) == 250) == (limit >= 250) and (counts == [10] * 250) == (limit == 1000)
    assert left < 1 + 0.15 * limit or limit == 1000


def test_with_no_time_to_load_the_model_it_gives_the_family_means(submit):
    hurried = submit(baselines()["perturb"], time_limit=20)
    predictions = hurried.predictions
    assert "Tried 0 variants" in hurried.log and not hurried.outcome.record.used_model
    np.testing.assert_allclose(predictions, submit(baselines()["family_mean"]).predictions)
