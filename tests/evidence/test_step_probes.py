"""The statistics of `steps`, on planted states and stub readouts."""

import json
from collections import Counter
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import roc_auc_score

from decaybench.common.journal import Journal
from decaybench.evidence.steps import controls, interventions
from decaybench.evidence.steps.boundaries import find_boundaries
from decaybench.evidence.steps.localization import Resamples, ScoredTraces
from decaybench.evidence.steps.pipeline import probe
from decaybench.evidence.steps.probes import Direction
from decaybench.evidence.steps.readouts import Prefix
from decaybench.evidence.steps.traces import PROSE, WorkedTrace, partitions, problem_group
from decaybench.measurement.served_prompt import load_prompter
from support.models import SMOL

WIDTH = 16
UNIT = np.ones(WIDTH) / 4


def planted_traces(count=400):
    rng = np.random.default_rng(0)
    return [
        WorkedTrace(
            id=n,
            problem=f"Problem {n}",
            steps=["So it goes."] * (n_steps := rng.integers(3, 8)),
            label=rng.integers(n_steps).item() if n % 2 else -1,
            source="ab"[n // 2 % 2],
        )
        for n in range(count)
    ]


@pytest.fixture(scope="module")
def boundaries():
    return find_boundaries(planted_traces(), PROSE, load_prompter(SMOL.step_by_step()), 2048)


def probed(boundaries, signal, folder, layers=(2,)):
    states = np.random.default_rng(1).normal(size=(len(signal), 4, WIDTH))
    states[:, layers] += 6 * np.outer(signal, UNIT)[:, None]
    return probe(boundaries, lambda layer, _: states[:, layer], 3, Journal(folder), {})


def test_a_planted_error_signal_is_found_at_its_layer_and_step(boundaries, tmp_path):
    found, _, direction = probed(boundaries, boundaries.table["invalid_so_far"], tmp_path)
    assert found["layer"] == direction.layer == 2 and direction.unit @ UNIT > 0.9
    assert (
        found["probe"]["exact"]["value"] > 0.9 > found["rotated"]["exact"]
        and found["rotated"]["p_value"] < 0.001
    )
    assert found["controls"]["states, with shuffled labels"]["process_f1"]["value"] < 0.5
    assert found["added_auroc"]["low"] > controls.MARGIN and found["transitions"]["auroc"]["value"] > 0.95
    assert [(own["source"], own["auroc"]["low"] > 0.95) for own in found["sources"]] == [
        ("a", True),
        ("b", True),
    ]
    around = dict(zip(found["around_error"]["steps"], found["around_error"]["faulty"], strict=True))
    assert around[-1] < 0.3 and around[0] > 0.7


def test_states_that_only_know_their_position_add_nothing(boundaries, tmp_path):
    found, *_ = probed(boundaries, boundaries.table["step_fraction"], tmp_path, range(4))
    assert found["probe"]["auroc"]["low"] > 0.55 and found["added_auroc"]["value"] < controls.MARGIN
    assert found["transitions"]["auroc"]["low"] < 0.5


def test_one_problem_stays_in_one_partition_however_it_is_spaced():
    traces = planted_traces(200)
    again = traces[0].model_copy(update={"problem": " PROBLEM\n0", "label": 1})
    assert problem_group(again) == problem_group(traces[0]) and partitions(traces[::-1]) == partitions(traces)
    placed = partitions(traces)
    counts = Counter((t.source, t.label < 0, placed[problem_group(t)]) for t in traces)
    assert sorted(counts.values()) == [10] * 8 + [30] * 4


@given(st.integers(0, 99))
def test_a_resamples_auroc_is_that_of_the_repeated_rows(seed):
    rng = np.random.default_rng(seed)
    groups, labels, scores = pd.Series(np.arange(40) // 2), np.arange(40) % 2 == 0, rng.integers(5, size=40)
    resamples = Resamples(groups)
    rows = np.repeat(np.arange(40), resamples.weights[seed].astype(int))
    assert len(rows) == 40 and resamples.auroc(labels, scores)[seed] == pytest.approx(
        roc_auc_score(labels[rows], scores[rows])
    )


def test_localization_by_hand():
    errors, scores = [1, 1, 2, -1, -1], [[0, 1, 1], [0, 0, 1], [0, 0, 0], [0, 0, 0], [0, 1, 0]]
    rows = pd.DataFrame(
        {"trace": n, "problem_group": n, "first_error": error, "n_steps": 3, "step_index": step}
        for n, error in enumerate(errors)
        for step in range(3)
    )
    traces = ScoredTraces(rows, np.ravel(scores))
    figures = {name: own["value"] for name, own in traces.figures(0.5).items()}
    expected = {
        "exact": 1 / 3,
        "within_1": 2 / 3,
        "within_2": 2 / 3,
        "passed": 0.5,
        "lateness": 0.5,
        "process_f1": 0.4,
    }
    assert figures == pytest.approx(expected) and traces.best_threshold() == 0.5
    assert traces.rotated(0.5)["exact"] == pytest.approx(2 / 9, abs=0.01)


def test_a_placebo_is_a_like_step_of_a_sound_trace_from_the_same_partition_and_source(boundaries):
    table = boundaries.table
    onsets = np.flatnonzero(table["error_onset"] & (table["step_index"] > 0))
    real, placebo = (
        table.iloc[rows].reset_index() for rows in (onsets, controls.placebo_rows(table, onsets))
    )
    assert real[["partition", "source"]].equals(placebo[["partition", "source"]])
    assert set(placebo["first_error"]) == {-1} and (real["step_index"] == placebo["step_index"]).mean() > 0.9


ROWS = [Prefix(str(n), ("step",), n % 2 == 1, str(n // 2)) for n in range(64)]
STATES = np.random.default_rng(0).normal(size=(64, WIDTH)) + np.outer(np.arange(64) % 2 * 2 - 1, UNIT)


def stub(verdict):
    def values(rows):
        return verdict(STATES[[int(row.problem) for row in rows]])

    return SimpleNamespace(
        name="verdict",
        values=values,
        steered=lambda row, _, shifts: verdict(STATES[int(row.problem)] + shifts),
        swapped=lambda first, second, _: values([second, first]) - values([first, second]),
    )


def test_a_verdict_that_reads_the_direction_passes_the_gate_and_rises_with_the_dose(tmp_path):
    readout, journal = stub(lambda states: np.tanh(states @ UNIT)), Journal(tmp_path)
    found = interventions.steer(readout, ROWS, Direction(2, UNIT, 1.0), journal)
    changes = [row["change"]["value"] for row in found["doses"]]
    assert changes == sorted(set(changes)) and changes[3] == 0 and found["p_value"] == 1 / 21
    patched = interventions.patch(readout, ROWS, 2, journal)
    assert patched["into_corrected"] == pytest.approx(patched["gap"]) and patched["into_wrong"]["high"] < 0
    json.dumps([found, patched])


def test_a_model_that_always_says_yes_stops_at_the_gate(tmp_path):
    readout, journal = stub(lambda states: np.ones(len(states))), Journal(tmp_path)
    readout.steered = readout.swapped = None
    steered = interventions.steer(readout, ROWS, Direction(2, UNIT, 1.0), journal)
    assert steered == interventions.patch(readout, ROWS, 2, journal)
    assert (steered["status"], steered["specificity"]) == ("stopped_after_baseline", 0)


def test_two_pairs_pass_no_gate_however_well_they_separate(tmp_path):
    readout = stub(lambda states: np.resize([-1.0, 1.0], len(states)))
    assert interventions.patch(readout, ROWS[:4], 2, Journal(tmp_path))["fault"] == "few problems"
