"""Whole runs: their numbers and their files."""

import ast

import numpy as np
import pandas as pd
import pytest

from decaybench.probes.artifacts import ArtifactOrigin
from decaybench.probes.results_tree import Fit, ResultsTree, read_metrics
from decaybench.probes.summary import best_layers, summarize
from support.cli import decaybench
from support.internals import DECAY, FAMILIES, SIGNAL_LAYER, edit_metadata, make_internals, probe
from support.official import OFFICIAL_DATA, needs_official_data


@pytest.fixture
def internals(tmp_path):
    return make_internals(tmp_path / "internals")


@needs_official_data
def test_the_kernel_method_gives_the_official_metrics(tmp_path):
    internals = OFFICIAL_DATA / "expected" / "internals"
    flags = [
        "--internals-dir",
        internals,
        "--results-dir",
        tmp_path,
        "--method",
        "kernel",
        "--model-name",
        "m",
    ]
    result = decaybench("probe", *flags, "--num-workers", 1)
    expected = pd.read_csv(OFFICIAL_DATA / "expected" / "kernel_metrics.csv", dtype={"kernel_gamma": str})
    paths = expected.pop("path")
    assert {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("metrics.csv")} == set(paths)
    ours = pd.concat([pd.read_csv(tmp_path / path, dtype={"kernel_gamma": str}) for path in paths])
    pd.testing.assert_frame_equal(ours.reset_index(drop=True), expected, rtol=0, atol=1e-5)
    assert "in 'OVERALL', rows with the same problem_id" in result.stderr


@pytest.mark.parametrize("method", ["probe", "kernel"])
@pytest.mark.parametrize("target", [DECAY, "model_is_robust"])
def test_the_planted_layer_is_best_and_beats_its_control(internals, tmp_path, method, target):
    report = probe(internals, tmp_path, method=method, target_col=target, kernel="linear")
    best = best_layers(report.summary)
    assert list(best.index) == [(family, SIGNAL_LAYER) for family in FAMILIES]
    assert list(best.columns[2:]) == ["pearson" if target == DECAY else "balanced_acc", "control"]
    for score, control in best.to_numpy()[:, 2:]:
        assert score > 0.7 and score > control + 0.1


def test_the_best_layer_is_chosen_on_the_dev_rows():
    scores = {0: {"val error": 0.2, "full test error": 0.0}, 1: {"val error": 0.1, "full test error": 0.9}}
    summary = summarize({Fit("typos", layer, "NONE", 0, 0): row for layer, row in scores.items()})
    assert summary["is_best"].tolist() == [False, True]


def test_best_layers_of_a_run_with_one_control(internals, tmp_path):
    real, shuffled = (
        best_layers(probe(internals, tmp_path, layers=(2,), controls=(control,)).summary)
        for control in ("NONE", "RANDOMIZATION")
    )
    assert real.isna().to_numpy().tolist() == [[False, True, False, True]] * 2
    assert shuffled.empty


def test_predictions_metrics_and_summary_agree(internals, tmp_path):
    probe(internals, tmp_path, model="org/name", layers=(2,), families="TYPOS", threshold=0.3)
    metadata = pd.read_csv(internals / "metadata.csv")
    top = tmp_path / f"eval-adoption-{DECAY}__typos__none__L002" / "org__name" / "full" / "NONE"
    errors, tested = [], []
    for fold in range(4):
        preds = pd.read_csv(top / f"{fold}/42/0/done/preds.csv", index_col=0)
        metrics = pd.read_csv(top / f"{fold}/42/0/done/metrics.csv").iloc[-1]
        assert list(preds) == ["instance", "pred", "label", "loss", "seen"] and set(preds["seen"]) == {
            "unseen"
        }
        keys = [ast.literal_eval(cell)[0][0] for cell in preds["instance"]]
        assert preds["instance"].tolist() == [repr([(key, 0, 0, len(key))]) for key in keys]
        rows = metadata.loc[[int(key.removeprefix("test__typos__row_")) for key in keys]]
        np.testing.assert_allclose(preds["label"], rows[DECAY], atol=1e-7)
        np.testing.assert_allclose(preds["loss"], (preds["pred"] - preds["label"]) ** 2, atol=1e-12)
        assert metrics["full test error"] == pytest.approx(preds["loss"].mean())
        are_right = (preds["pred"].to_numpy() < 0.3) == rows["model_is_robust"]
        assert metrics["full test threshold_accuracy"] == pytest.approx(are_right.mean())
        errors.append(metrics["full test error"])
        tested += rows["row_id"].tolist()
    assert sorted(tested) == metadata.index[metadata["permutation_type"] == "typos"].tolist()
    row = pd.read_csv(tmp_path / "summary.csv").set_index("control").loc["NONE"]
    expected = [4, np.mean(errors), np.std(errors, ddof=1)]
    assert row[["n_fits", "test_error_mean", "test_error_std"]].tolist() == pytest.approx(expected)


def test_a_classification_writes_the_official_columns(internals, tmp_path):
    probe(internals, tmp_path, method="kernel", target_col="model_is_robust", layers=(2,), families="typos")
    metrics = read_metrics(
        ResultsTree(tmp_path, "model_is_robust", "m").folder(Fit("typos", 2, "NONE", 42, 0))
    )
    names = ("acc", "balanced_acc", "f1")
    tests = [f"{scope} test {name}" for scope in ("full", "middle", "unseen", "upper") for name in names]
    rest = ["val_ref", "kernel_type", "kernel_c", "kernel_gamma", "method"]
    assert list(metrics) == ["epoch", "step", *tests, *(f"val {name}" for name in names), *rest]
    assert metrics["val_ref"] == metrics["val f1"]


def test_grouping_removes_the_leak_that_is_warned_of(tmp_path):
    internals = make_internals(tmp_path / "internals", families=("typos",) * 4)
    scores, warnings = {}, {"": [], "problem_id": []}
    for column, warned in warnings.items():
        report = probe(
            internals, tmp_path / f"r{column}", "m", warned, method="kernel", layers=(1,), group_col=column
        )
        scores[column] = best_layers(report.summary)["pearson"].iloc[0]
    assert scores[""] > 0.8 and scores["problem_id"] < 0.4  # layer 1 is noise
    assert "--group-col problem_id" in warnings[""][0] and not warnings["problem_id"]


def test_odd_family_names_stay_text_and_stay_inside_the_tree(tmp_path):
    names = ("../up", "=1+1", '["a", "b"]', "[red]x", "two__parts")
    internals = make_internals(tmp_path / "internals", n_problems=12, families=names)
    flags = [
        "--internals-dir",
        internals,
        "--results-dir",
        tmp_path / "out",
        "--seeds",
        1,
        "--num-workers",
        1,
    ]
    result = decaybench("probe", *flags, "--layers", "1-2", "--control-tasks", "none")
    assert all(name in result.stdout for name in names)
    assert {path.name for path in tmp_path.iterdir()} == {"internals", "out"}
    fits = [fit for fit, _ in ResultsTree(tmp_path / "out", DECAY, "eval-adoption-probe").finished()]
    assert {fit[:4] for fit in fits} == {(name, layer, "NONE", 1) for name in names for layer in (1, 2)}
    assert "'=1+1" in pd.read_csv(tmp_path / "out" / "summary.csv")["permutation_type"].tolist()
    assert probe(internals, tmp_path / "one", families='["a", "b"]', layers=(1,)).n_written == 8


@pytest.mark.parametrize("target", [DECAY, "model_is_robust"])
def test_exported_weights_give_the_predictions_even_of_finished_fits(internals, tmp_path, target):
    (tmp_path / "prompt.txt").write_text("Solve it.\n")
    options = {"target_col": target, "reduced_dim": 8, "layers": (1, 2)}
    probe(internals, tmp_path, **options)
    report = probe(internals, tmp_path, export=ArtifactOrigin("org/name", tmp_path / "prompt.txt"), **options)
    with np.load(tmp_path / "probe_artifacts" / "probe_artifact.npz", allow_pickle=False) as file:
        artifact = dict(file)
    assert (report.n_written, artifact["format_version"], artifact["weights"].shape) == (0, 1, (16, 12))
    assert (artifact["model_id"], artifact["system_prompt"]) == ("org/name", "Solve it.")
    for index in range(16):
        family, layer, seed, fold = (
            artifact[key][index] for key in ("permutation_type", "layer", "seed", "fold")
        )
        folder = ResultsTree(tmp_path, target, "m").folder(Fit(family, layer, "NONE", seed, fold))
        preds = pd.read_csv(f"{folder}/preds.csv")
        rows = preds["instance"].str.extract(r"row_(\d+)")[0].astype(int)
        states = np.load(internals / f"layer_{layer:03d}.npy")[rows]
        output = states @ artifact["weights"][index] + artifact["bias"][index]
        np.testing.assert_allclose(output if target == DECAY else output > 0, preds["pred"], atol=1e-5)
        assert artifact["threshold"][index] == read_metrics(folder).get("threshold", 0)


def test_a_kernel_run_that_is_asked_for_weights_warns_and_finishes(internals, tmp_path):
    warnings = []
    report = probe(
        internals, tmp_path, "m", warnings, method="kernel", layers=(1,), export=ArtifactOrigin("m")
    )
    assert report.files == [tmp_path / "summary.csv"] and "needs --method probe" in warnings[0]


def test_rows_are_matched_to_states_by_row_id(internals, tmp_path):
    expected = probe(internals, tmp_path / "a", families="typos").summary
    edit_metadata(internals, lambda table: table[table["permutation_type"] == "typos"][::-1])
    pd.testing.assert_frame_equal(probe(internals, tmp_path / "b").summary, expected)
