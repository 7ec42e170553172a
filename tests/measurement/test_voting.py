from collections import Counter
from itertools import combinations
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from decaybench.measurement.accuracy import majority_at, pass_at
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
