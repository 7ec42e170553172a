"""Skill's interval where models are a sample too, against simulated phases with a known truth."""

import numpy as np
import pytest

from decaybench.runtime import metrics

OF_MODEL, OF_GROUP, OF_CASE, MISS = 0.2, 0.12, 0.12, 0.1


def phase(rng, n_models, n_groups=40, n_families=3):
    """The method knows each model's mean decay in a family, up to an error that stays with the model."""
    models, groups, families = (axis.ravel() for axis in np.indices((n_models, n_groups, n_families)))
    known, missed = (
        rng.normal(0, size, (n_models, n_families))[models, families] for size in (OF_MODEL, MISS)
    )
    noise = rng.normal(0, OF_GROUP, (n_groups, n_families))[groups, families] + rng.normal(
        0, OF_CASE, len(models)
    )
    return known + missed + noise, known, families, groups, models


@pytest.mark.parametrize("n_models", [8, 16])
def test_it_covers_the_truth_which_leaving_out_groups_alone_does_not(n_models):
    rng, truth = np.random.default_rng(0), OF_MODEL**2 / (OF_MODEL**2 + MISS**2 + OF_GROUP**2 + OF_CASE**2)
    both = groups_alone = 0
    for _ in range(300):
        *arguments, models = phase(rng, n_models)
        wide, narrow = metrics.skill(*arguments, models), metrics.skill(*arguments)
        both += wide.low <= truth <= wide.high
        groups_alone += narrow.low <= truth <= narrow.high
    assert 276 <= both < 300 and groups_alone < 210


def test_it_joins_the_two_jackknives_as_the_manual_says():
    labels, predictions, cells, groups, models = phase(np.random.default_rng(1), 6, 5)
    rival = 0.5 * predictions

    def lead(rows):
        spread = sum(
            labels[rows & (cells == cell)].var() * (rows & (cells == cell)).sum() for cell in range(3)
        )
        return (np.square(labels - rival)[rows].sum() - np.square(labels - predictions)[rows].sum()) / spread

    whole, centre, squares = lead(cells >= 0), 0.0, 0.0
    for way, quantile in ((groups, 2.776445), (models, 2.570582)):
        left_out = np.array([lead(way != each) for each in set(way)])
        centre += (len(left_out) - 1) * (whole - left_out.mean())
        squares += quantile**2 * (len(left_out) - 1) * left_out.var()
    found = metrics.skill_difference(labels, predictions, rival, cells, groups, models)
    assert (found.low, found.high) == pytest.approx(
        whole + centre + np.array([-1, 1]) * np.sqrt(squares), abs=1e-5
    )


def test_a_constant_never_has_an_interval_above_zero():
    rng = np.random.default_rng(2)
    for _ in range(50):
        labels, _, cells, groups, models = phase(rng, 8, 10)
        assert metrics.skill(labels, rng.normal(0, 0.05, 3)[cells], cells, groups, models).high <= 0
