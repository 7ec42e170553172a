"""Who is told from first place, among entries whose true skill we decide."""

import numpy as np
import pytest
from scipy import stats

from decaybench.runs.ties import LEVEL, MIN_GROUPS, behind_first, first_alike


def planted(rng, noise, n_groups=40, lopsided=False):
    """Entries err by their `noise`, in part alike within a group. A lopsided one errs as much, in few groups."""
    groups = np.repeat(np.arange(n_groups), rng.integers(2, 10, n_groups))

    def draw(spread):
        return spread * (rng.normal(size=n_groups)[groups] + rng.normal(size=len(groups)))

    truth, errors = draw(0.1), np.array([draw(spread) for spread in noise])
    if lopsided:
        errors[::2] *= 2 * (rng.random((len(errors[::2]), n_groups)) < 1 / 4)[:, groups]
    labels = truth + draw(0.07)
    order = np.argsort(((truth + errors - labels) ** 2).sum(axis=1))
    return labels, (truth + errors)[order], groups, order


def told_apart(noise, n_trials=300, **options):
    """For each trial and each entry of `noise`, whether it was told from first place."""
    rng, told = np.random.default_rng(0), np.zeros((n_trials, len(noise)), bool)
    for trial in told:
        *cases, order = planted(rng, noise, **options)
        trial[order] = behind_first(*cases, n_draws=199) <= LEVEL
    return told


@pytest.mark.parametrize(
    ("n_entries", "options"), [(2, {}), (12, {}), (12, {"lopsided": True}), (12, {"n_groups": MIN_GROUPS})]
)
def test_equals_are_seldom_told_apart(n_entries, options):
    n_errors = told_apart([0.07] * n_entries, **options).any(axis=1).sum()
    assert n_errors <= stats.binom.ppf(0.99, 300, LEVEL)


def test_without_the_correction_they_would_be():
    rng, n_errors = np.random.default_rng(0), 0
    for _ in range(50):
        labels, predictions, groups, _ = planted(rng, [0.07] * 12)
        n_errors += behind_first(labels, predictions[[0, -1]], groups, n_draws=199)[1] <= LEVEL
    assert n_errors > 15


def test_worse_entries_are_told_apart_while_the_best_stay_tied():
    told = told_apart([0.03, 0.03, 0.15, 0.15], n_trials=100)
    assert told[:, 2:].mean() > 0.8 and told[:, :2].any(axis=1).mean() < 0.1


def test_two_entries_on_many_groups_get_the_paired_t_tests_p_value():
    labels, predictions, groups, _ = planted(np.random.default_rng(3), [0.07, 0.07], n_groups=600)
    expected = stats.ttest_rel(*(np.bincount(groups, (labels - row) ** 2) for row in predictions)).pvalue
    assert behind_first(labels, predictions, groups) == pytest.approx([1, expected], abs=0.03)


def test_a_copy_and_a_near_copy_do_not_shield_a_bad_entry():
    labels, (good, bad), groups, _ = planted(np.random.default_rng(0), [0.03, 0.2])
    near = np.where(groups == 0, good + 0.5, good)
    p_values = behind_first(labels, np.array([good, good, near, bad]), groups)
    assert list(p_values <= LEVEL) == [False, False, False, True]


def test_the_order_of_the_cases_changes_nothing():
    labels, predictions, groups, _ = planted(np.random.default_rng(0), [0.05, 0.06, 0.07])
    backwards = labels[::-1], predictions[:, ::-1], groups.max() - groups[::-1]
    assert list(behind_first(*backwards)) == list(behind_first(labels, predictions, groups))


def test_too_few_groups_tell_nobody_apart():
    *cases, _ = planted(np.random.default_rng(0), [0.01, 1], n_groups=MIN_GROUPS - 1)
    assert list(behind_first(*cases)) == [1, 1]


def test_predictions_are_identical_up_to_rounding():
    first, other = np.array([[0.1, 0.2, 0.3], [0.1, 0.2, 0.3001]])
    assert first_alike(np.array([first, other, first + 1e-8, other])) == [0, 1, 0, 1]
