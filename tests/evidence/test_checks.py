"""The checks of a card on simulated predictions."""

from unittest.mock import Mock

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict

from decaybench.evidence.verify import checks
from decaybench.evidence.verify.checks import added_skill, cross_fitted
from decaybench.runtime.errors import SubmissionError
from decaybench.runtime.formats.names import DECAY, FAMILY
from decaybench.runtime.ridge.probe import RidgeProbe
from decaybench.runtime.scoring.labels import Labels

N_GROUPS, N_PROBLEMS = 40, 5
GROUPS = np.repeat(np.arange(N_GROUPS), N_PROBLEMS * 3)
PROBLEMS = np.repeat(np.arange(N_GROUPS * N_PROBLEMS), 3)
FAMILIES = np.tile([0, 1, 2], N_GROUPS * N_PROBLEMS)


def clustered(rng, *shape):
    """Like real features and labels, it is much alike within a group and the same within a problem."""
    return rng.normal(size=(N_GROUPS, *shape))[GROUPS] + rng.normal(size=(len(GROUPS), *shape))[PROBLEMS] / 2


def labels_with(rng, signal=0.0):
    decay = 0.1 + 0.15 * FAMILIES + signal + 0.1 * clustered(rng) + rng.normal(0, 0.1, len(GROUPS))
    return Labels(pd.DataFrame({DECAY: decay, FAMILY: FAMILIES, "group": GROUPS}))


def test_at_most_5_percent_of_200_fresh_nulls_beat_the_family_mean():
    passes = {"a probe on noise": 0, "the true means, with a little noise": 0}
    for seed in range(200):
        rng = np.random.default_rng(seed)
        train, held_out = labels_with(rng), labels_with(rng)
        probe = RidgeProbe(penalties=(1, 30, 1e6)).fit(clustered(rng, 8), train.decay, GROUPS, FAMILIES)
        guesses = (probe.predict(clustered(rng, 8), FAMILIES), 0.1 + 0.15 * FAMILIES + 0.005 * clustered(rng))
        for null, predictions in zip(passes, guesses, strict=True):
            passes[null] += checks.beats_family_mean(held_out, predictions).outcome == "pass"
    print(passes)
    assert max(passes.values()) <= 10


def test_the_held_out_means_themselves_do_not_beat_the_family_mean():
    labels = labels_with(np.random.default_rng(0))
    check = checks.beats_family_mean(
        labels, labels.table.groupby(FAMILY)[DECAY].transform("mean").to_numpy() + 1e-3
    )
    assert check.low <= check.figure < 0 and check.outcome == "fail"


def test_a_failing_baseline_is_excused_and_a_crash_on_shuffled_data_is_not():
    crash = Mock(side_effect=SubmissionError("it crashed"))
    runs = dict.fromkeys(("baseline", "on_shuffled_states", "after_shuffled_labels"), crash)
    trials, record = Mock(task=Mock(access="model", models=[]), **runs), Mock(used_model=False)
    assert checks.beats_words("text", None, None, trials).outcome == "not_evaluated"
    assert checks.beats_confidence(None, None, trials).outcome == "not_evaluated"
    assert checks.uses_states(None, None, trials, record).outcome == "fail"
    assert checks.needs_labels(Mock(), trials, record).outcome == "fail"


def test_at_most_5_percent_of_200_noisy_copies_of_a_nuisance_beat_it():
    passes = 0
    for seed in range(200):
        rng = np.random.default_rng(seed)
        nuisance = 0.1 * clustered(rng)
        trials = Mock(task=Mock(access="model", models=[]), baseline={"confidence": nuisance}.get)
        check = checks.beats_confidence(labels_with(rng, nuisance), nuisance + 0.03 * clustered(rng), trials)
        passes += check.outcome == "pass"
    print(passes)
    assert passes <= 10


def test_predictions_that_only_encode_a_measure_have_skill_and_add_none():
    rng = np.random.default_rng(0)
    length, hidden = clustered(rng), clustered(rng)
    labels = labels_with(rng, 0.2 * length + 0.15 * hidden)
    by_length, weak_baseline = 0.1 + 0.15 * FAMILIES + 0.2 * length, length + clustered(rng)
    assert labels.skill(by_length).value > 0.2
    assert abs(added_skill(labels, by_length, weak_baseline, length[:, None]).value) < 1e-6
    assert added_skill(labels, by_length + 0.15 * hidden, weak_baseline, length[:, None]).low > 0.1
    assert added_skill(labels, -hidden, weak_baseline, length[:, None]).value == 0


def test_cross_fitting_is_scikit_learns_and_never_sees_the_scored_group():
    rng = np.random.default_rng(0)
    nuisance, predictions = np.column_stack([np.ones(len(GROUPS)), clustered(rng, 3)]), clustered(rng)
    decay = labels_with(rng, 0.05 * predictions).decay
    fits = cross_fitted(decay, predictions, nuisance, GROUPS)
    for ours, features in zip(fits, (nuisance, np.column_stack([nuisance, predictions])), strict=True):
        theirs = cross_val_predict(LinearRegression(), features, decay, groups=GROUPS, cv=LeaveOneGroupOut())
        np.testing.assert_allclose(ours, theirs, atol=1e-7)
    changed = cross_fitted(decay + (GROUPS == 0), predictions, nuisance, GROUPS)
    np.testing.assert_allclose(np.array(changed)[:, GROUPS == 0], np.array(fits)[:, GROUPS == 0], atol=1e-9)


def test_leaving_out_the_one_family_with_signal_leaves_no_skill():
    rng = np.random.default_rng(0)
    signal = 0.3 * clustered(rng) * (FAMILIES == 2)
    labels, predictions = labels_with(rng, signal), 0.1 + 0.15 * FAMILIES + signal
    without = checks.skill_by(labels, predictions, FAMILY, without=True)
    assert without["2"].value == pytest.approx(0, abs=0.1) and without["0"].value > 0.5
    assert checks.skill_by(labels, predictions, FAMILY)["2"].value > 0.7
