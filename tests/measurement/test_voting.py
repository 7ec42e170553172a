import math
from collections import Counter
from itertools import combinations
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from decaybench.measurement.accuracy import Accuracy, majority_at, pass_at
from decaybench.measurement.grading import GradedReply


def graded(answers):
    return [GradedReply("right" if answer == "7" else "wrong", answer, 0, "") for answer in answers]


def test_three_right_of_ten():
    assert pass_at(2, graded("7771234568")) == pytest.approx(8 / 15)


@given(st.lists(st.sampled_from(["7", "1", "2", "3", None]), min_size=1, max_size=8), st.data())
def test_both_equal_the_mean_over_every_subset(answers, data):
    def credit(subset):
        votes = Counter(filter(None, subset))
        winners = [answer for answer, count in votes.items() if count == max(votes.values())]
        return 1 / len(winners) if "7" in winners else 0

    k = data.draw(st.integers(1, len(answers)))
    subsets = list(combinations(answers, k))
    assert pass_at(k, graded(answers)) == pytest.approx(fmean("7" in subset for subset in subsets))
    assert majority_at(k, graded(answers)) == pytest.approx(fmean(map(credit, subsets)))


def test_one_vote_is_the_share_of_right_replies_and_cut_off_ones_do_not_vote():
    replies = [*graded("7712"), GradedReply("cut_off", None, 9, "")]
    assert (Accuracy.of(replies).value, Accuracy.of(replies).noise) == (0.5, pytest.approx(0.25 / 3))
    assert Accuracy.of(replies, votes=5).value == 1
    assert math.isnan(Accuracy.of(replies, votes=4).noise)


def test_a_votes_noise_is_near_its_variance_over_fresh_replies():
    rng = np.random.default_rng(0)
    found = [Accuracy.of(graded(rng.choice(list("712"), 12, p=[0.5, 0.3, 0.2])), 3) for _ in range(1500)]
    ratio = fmean(each.noise for each in found) / np.var([each.value for each in found])
    assert 0.9 < ratio < 1.3
