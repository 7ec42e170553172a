import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import balanced_accuracy_score, f1_score

from decaybench.probes.scores import balanced_accuracy, best_threshold, macro_f1, pearson


@pytest.mark.filterwarnings("ignore::UserWarning")
@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=1, max_size=12))
def test_class_scores_are_those_of_scikit_learn(pairs):
    predicted, true = np.array(pairs, float).T
    assert macro_f1(predicted, true) == pytest.approx(f1_score(true, predicted, average="macro"))
    assert balanced_accuracy(predicted, true) == pytest.approx(balanced_accuracy_score(true, predicted))


@given(st.lists(st.tuples(st.integers(-3, 3), st.booleans()), min_size=1, max_size=12))
def test_the_threshold_is_the_lowest_of_the_most_accurate(rows):
    predicted, is_robust = np.array([value / 4 for value, _ in rows]), np.array([flag for _, flag in rows])
    distinct = np.unique(predicted)
    candidates = [distinct[0], *(distinct[:-1] + distinct[1:]) / 2, np.inf]
    expected = max(candidates, key=lambda threshold: ((predicted < threshold) == is_robust).sum())
    assert best_threshold(predicted, is_robust) == expected


def test_a_threshold_parts_neighbouring_floats():
    predicted = np.array([1.0, np.nextafter(1.0, 2)])
    assert (predicted < best_threshold(predicted, np.array([True, False]))).tolist() == [True, False]


def test_pearson_is_undefined_for_a_side_that_is_constant_but_for_rounding():
    sides = np.array([[0.3, 0.1 + 0.2, 0.3, 0.3], [1, 3, 2, 7]])
    constant, varying = pearson(sides, np.arange(4.0))
    assert np.isnan(constant)
    assert varying == pytest.approx(np.corrcoef(sides[1], np.arange(4))[0, 1])
