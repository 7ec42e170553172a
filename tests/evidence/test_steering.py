"""Steering on planted directions and stub readouts."""

import numpy as np
import pytest

from decaybench.common.journal import Journal
from decaybench.evidence.doses import auroc, orthogonal_unit
from decaybench.evidence.explain.findings import steering_section
from decaybench.evidence.explain.steering import (
    ProbeDirection,
    probe_direction,
    steer,
)

WIDTH, N_ROWS = 24, 128
UNIT = np.ones(WIDTH) / np.sqrt(WIDTH)
GROUPS = np.arange(N_ROWS) // 4
IS_BRITTLE = np.arange(N_ROWS) % 2 == 0
STATES = np.random.default_rng(0).normal(size=(N_ROWS, WIDTH)) + np.outer(2.0 * IS_BRITTLE - 1, UNIT)


def steered(verdict, folder, unit=UNIT):
    def readout(rows, shift):
        return verdict(STATES[rows] + shift)

    return steer(readout, IS_BRITTLE, GROUPS, ProbeDirection(3, unit, 1.0, 0.5), Journal(folder))


def test_the_probe_finds_the_planted_layer_and_direction_and_none_in_shuffled_labels():
    rng = np.random.default_rng(0)
    states, decay, groups = (
        rng.normal(size=(400, 4, WIDTH)),
        rng.integers(0, 2, 400).astype(float),
        np.arange(400) // 5,
    )
    states[:, 2] += 6 * np.outer(decay, UNIT)
    direction = probe_direction(states, [4, 8, 12, 16], decay, groups)
    assert direction.layer == 12 and direction.unit @ UNIT > 0.9 and direction.cv_skill > 0.8
    assert direction.sigma == pytest.approx(np.sqrt(1 + 9), rel=0.1)
    assert probe_direction(states, [4, 8, 12, 16], rng.permutation(decay), groups).cv_skill < 0.05


def test_the_direction_is_in_the_states_own_units():
    rng = np.random.default_rng(0)
    states, weights = rng.normal(size=(300, 1, 4)) * [1, 10, 100, 0.1], np.array([1, 0.1, -0.01, 10])
    direction = probe_direction(states, [0], states[:, 0] @ weights, np.arange(300) // 5)
    np.testing.assert_allclose(direction.unit, weights / np.linalg.norm(weights), rtol=0.01)


def test_a_verdict_that_reads_the_direction_rises_with_the_dose_and_beats_every_control(tmp_path):
    result = steered(lambda states: np.tanh(states @ UNIT), tmp_path)
    changes = [row["change"]["value"] for row in result["doses"]]
    assert result["status"] == "steered" and changes == sorted(changes) and changes[3] == 0
    assert (result["p_value"], result["sign_agreement"]) == (1 / 21, 1) and result[
        "spearman"
    ] == pytest.approx(1)
    assert result["slope"]["low"] > 0 and np.abs(result["control_effects"]).max() < 1e-9


def test_the_report_of_a_steered_model_draws_each_doses_change(tmp_path):
    result = steered(lambda states: np.tanh(states @ UNIT), tmp_path)
    section = steering_section(result)
    drawn = section.picture.axes[0].lines[0].get_xydata().tolist()
    assert drawn == [[row["dose"], row["change"]["value"]] for row in result["doses"]]
    assert "makes the answer worse" in section.notes[1]


def test_a_direction_that_the_verdict_does_not_read_beats_no_control(tmp_path):
    assert (
        steered(lambda states: np.tanh(states @ UNIT), tmp_path, orthogonal_unit(UNIT, 99))["p_value"] > 0.5
    )


@pytest.mark.parametrize(
    ("verdict", "reason"),
    [
        (lambda states: np.ones(len(states)), "same verdict"),
        (lambda states: 0.5 + np.tanh(states @ UNIT) / 4, "same verdict"),
        (lambda states: np.tanh(states @ orthogonal_unit(UNIT, 0)), "AUROC"),
    ],
)
def test_steering_stops_where_the_precondition_fails(tmp_path, verdict, reason):
    result = steered(verdict, tmp_path)
    assert (
        result["status"] == "stopped_after_baseline" and reason in result["reason"] and "doses" not in result
    )


def test_auroc_counts_ties_and_a_lacking_class_as_half():
    classes, scores = np.array([False, False, True, True]), np.array([0.0, 1.0, 1.0, 2.0])
    assert auroc(classes, scores) == 3.5 / 4
    assert auroc(classes[:2], scores[:2]) == auroc(classes[2:], scores[2:]) == 0.5
