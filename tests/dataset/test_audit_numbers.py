"""The audit's statistics, against other routes."""

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import Ridge
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict

from decaybench.dataset.audit import audit
from decaybench.dataset.audit.ceiling_and_power import (
    GROUP_SHARE,
    TYPICAL_SKILL,
    audit_power,
    detectable_difference,
)
from decaybench.dataset.audit.inputs import AuditInput
from decaybench.dataset.audit.shortcuts import RIDGE, left_out_predictions
from decaybench.runtime import metrics
from decaybench.runtime.formats.names import DECAY, FAMILY, LINEAGE
from decaybench.runtime.scoring.labels import Labels
from support.label_tables import sound_rows, write_rows


def grouped_labels(random, n_groups, size=6):
    groups = np.repeat(np.arange(n_groups), size)
    decay = 0.2 * (random.normal(size=n_groups)[groups] + random.normal(size=len(groups)))
    return Labels(pd.DataFrame({DECAY: decay, "group": groups, FAMILY: np.arange(len(groups)) % 3}))


def test_left_out_predictions_equal_refitting():
    random = np.random.default_rng(0)
    features, decay, groups = random.normal(3, size=(40, 3)), random.normal(size=40), np.arange(40) % 9
    refitted = cross_val_predict(Ridge(RIDGE), features, decay, groups=groups, cv=LeaveOneGroupOut())
    assert left_out_predictions(features, decay, groups) == pytest.approx(refitted)


def test_the_scorers_interval_shows_the_detectable_difference_about_four_times_in_five():
    random, shown = np.random.default_rng(0), []
    for _ in range(400):
        labels = grouped_labels(random, 100)
        gap = detectable_difference(labels)

        def method(skill, labels=labels):
            shared, own = random.normal(size=100)[labels.groups], random.normal(size=len(labels.decay))
            noise = GROUP_SHARE**0.5 * shared + (1 - GROUP_SHARE) ** 0.5 * own
            return skill * labels.decay + (skill * (1 - skill)) ** 0.5 * labels.decay.std() * noise

        better, worse = method(TYPICAL_SKILL + gap / 2), method(TYPICAL_SKILL - gap / 2)
        shown.append(
            metrics.skill_difference(labels.decay, better, worse, labels.cells, labels.groups).low > 0
        )
    assert np.mean(shown) == pytest.approx(0.8, abs=0.06)


def test_a_tables_estimate_for_a_phase_matches_a_real_quarter_of_it():
    labels = grouped_labels(np.random.default_rng(1), 2000)
    quarter = Labels(labels.table[labels.groups < 500])
    assert detectable_difference(labels, 0.25) == pytest.approx(detectable_difference(quarter), rel=0.03)


@pytest.mark.parametrize(("n_models", "too_few"), [(1, True), (7, True), (8, False)])
def test_a_phase_with_few_unseen_models_is_too_small_however_many_groups_it_has(n_models, too_few):
    cases = grouped_labels(np.random.default_rng(0), 200, size=n_models).table
    cases = cases.assign(split="dev", model_id=cases.index % n_models, **{LINEAGE: "base"})
    notes = audit_power(AuditInput("competition", cases, pd.DataFrame())).notes
    assert [(note.kind, "Hold out more" in note.text) for note in notes] == [("too_small", True)] * too_few


def test_the_ceiling_is_the_skill_of_the_planted_truth(tmp_path):
    rows = sound_rows(600, seed=3)
    truth = 1 - np.repeat(np.random.default_rng(3).uniform(size=600), 3)
    labels = Labels(pd.DataFrame(rows))
    best = metrics.skill(labels.decay, truth, labels.cells, labels.groups).value
    assert audit(write_rows(tmp_path / "t.csv", rows)).figures["power"]["ceiling"] == pytest.approx(
        best, abs=0.006
    )
