"""Our resampling and corrections against SciPy's and exact counts."""

from itertools import product

import numpy as np
import pytest
from scipy import stats

from decaybench.evidence import statistics


@pytest.mark.parametrize("seed", range(3))
def test_the_bca_interval_is_scipys_on_skewed_data(seed):
    values = np.random.default_rng(seed).lognormal(0, 1, 24)
    ours = statistics.bca_interval(values, 0.05, "a claim")
    theirs = stats.bootstrap((values,), np.mean, n_resamples=100_000, random_state=0).confidence_interval
    assert (ours.low, ours.high) == pytest.approx(theirs, abs=0.04 * (theirs.high - theirs.low))
    assert (
        statistics.bca_interval(values, 0.05, "a claim") == ours != statistics.bca_interval(values, 0.05, "b")
    )


@pytest.mark.parametrize("size", [4, 10])
def test_the_sign_flip_p_is_near_the_count_of_all_flips(size):
    values = np.random.default_rng(0).normal(0.6, 1, size)
    flipped = np.abs(np.array(list(product((-1, 1), repeat=size))) @ values)
    exact = np.mean(flipped >= abs(values.sum()) - 1e-12)
    assert statistics.sign_flip_p(values, "a claim") == pytest.approx(exact, abs=0.015)


def test_corrections_give_the_known_values():
    p_values = np.array([0.01, 0.04, 0.03, 0.20])
    assert stats.false_discovery_control(p_values) == pytest.approx([0.04, 0.0533, 0.0533, 0.20], abs=1e-4)
    assert statistics.holm(p_values) == pytest.approx([0.04, 0.09, 0.09, 0.20])


def test_a_mean_over_equal_groups_gets_students_interval():
    values = np.random.default_rng(0).normal(size=(12, 3))
    estimate = statistics.over_groups(lambda kept: values.ravel()[kept].mean(), np.arange(36) // 3, -9, 9)
    expected = stats.ttest_1samp(values.mean(axis=1), 0).confidence_interval()
    assert (estimate.low, estimate.high) == pytest.approx(expected)


def test_draws_are_uniform_and_the_same_in_every_release():
    assert stats.kstest(statistics.uniforms(5000, "a key"), "uniform").pvalue > 0.01
    assert statistics.permutation(8, "a key").tolist() == [3, 5, 0, 7, 1, 6, 2, 4]
