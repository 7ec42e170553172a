import json
import os

import numpy as np
import pandas as pd
import pytest
from PIL import Image

from decaybench.probes.plots import curves, figures
from decaybench.probes.plots.figures import Plotter, newest_trees, trees_of_origin
from decaybench.probes.settings import CONTROLS
from decaybench.runtime.errors import InputError
from support.cli import decaybench
from support.internals import DECAY, FAMILIES, make_internals, probe

SUMMARY = ["perturbation_type", "control_task", "layer", "metric_mean", "metric_std", "metric_count"]


@pytest.fixture(scope="module")
def trees(tmp_path_factory):
    """Names that would mislead a guess from the name."""
    root = tmp_path_factory.mktemp("trees")
    internals = make_internals(root / "internals")
    probe(internals, root / "a_kernel_pca10")
    probe(internals, root / "b", method="kernel")
    probe(internals, root / "c", reduced_dim=5)
    probe(internals, root / "classes", target_col="model_is_robust", layers=(2,))
    return root


@pytest.fixture
def plotter(tmp_path, monkeypatch):
    """Drawing is slow, so tests of the tables leave it out."""
    monkeypatch.setattr(figures, "save_curves", lambda *_: None)
    return Plotter(tmp_path / "plots", DECAY, CONTROLS, pytest.fail)


def official_tree(root, scores=(0.2, 0.4), layer=3, family="expert_no_solution", metric="pearson"):
    """As the official linear probe writes it: a sparse log with the test scores last, and no settings."""
    for fold, score in enumerate(scores):
        done = root / f"eval-adoption-{DECAY}__{family}__none__L{layer:03d}/m/full/NONE/{fold}/42/0/done"
        done.mkdir(parents=True)
        log = f"epoch,full test {metric},step,val loss\r\n0,,8,0.9\r\n1,,16,0.8\r\n2,{score},16,\r\n"
        (done / "metrics.csv").write_text(log, newline="")
    return root


def table(plotter, name):
    return pd.read_csv(plotter.output_dir / name)


def test_layers_takes_several_folders_after_one_flag(trees, tmp_path):
    decaybench("plot", "layers", "--results-dirs", trees / "c", trees / "a_kernel_pca10", cwd=tmp_path)
    folder = tmp_path / "results" / "plots"
    names = {f"{slug}_layer_curves{end}" for slug in ("pearson", "error") for end in (".png", "_summary.csv")}
    assert {path.name for path in folder.iterdir()} == names
    with Image.open(folder / "error_layer_curves.png") as image:
        assert round(image.info["dpi"][0]) == 200
    summary = pd.read_csv(folder / "error_layer_curves_summary.csv")
    assert list(summary) == ["index", "reduction", *SUMMARY]
    assert summary["reduction"].unique().tolist() == ["full", "pca5"]
    assert set(summary["perturbation_type"]) == set(FAMILIES)
    expected = pd.read_csv(trees / "c" / "summary.csv").sort_values(["permutation_type", "control", "layer"])
    reduced = summary[summary["reduction"] == "pca5"]
    np.testing.assert_allclose(
        reduced[SUMMARY[3:]], expected[["test_error_mean", "test_error_std", "n_fits"]]
    )


def test_the_comparisons_write_the_official_files(trees, tmp_path):
    probe_dir, kernel_dir = official_tree(tmp_path / "official"), official_tree(tmp_path / "x_kernel")
    flags = ["--probe-results-dir", probe_dir, "--kernel-results-dir", kernel_dir]
    written = decaybench("plot", "probe-vs-kernel", *flags, cwd=tmp_path).stdout.split()
    written += decaybench(
        "plot", "methods", f"--results-dirs={probe_dir}", kernel_dir, cwd=tmp_path
    ).stdout.split()
    assert written == [
        "plots/probe_vs_kernel/pearson_probe_vs_kernel.png",
        "plots/probe_vs_kernel/pearson_probe_vs_kernel_summary.csv",
        "plots/probe_vs_kernel/raw_runs.csv",
        "plots/probe_vs_kernel/combined_summary.csv",
        "plots/method_comparison/pearson_method_comparison.png",
        "plots/method_comparison/pearson_method_comparison_summary.csv",
    ]
    assert all((tmp_path / path).stat().st_size for path in written)


def test_an_official_probe_beside_our_kernel(trees, plotter, tmp_path):
    plotter.probe_vs_kernel(official_tree(tmp_path / "official"), trees / "b")
    summary = table(plotter, "pearson_probe_vs_kernel_summary.csv")
    assert list(summary) == ["index", "method", *SUMMARY, "metric"]
    assert summary.iloc[0, 1:5].tolist() == ["probe", "expert_no_solution", "NONE", 3]
    assert summary.iloc[0, 5:8].tolist() == pytest.approx([0.3, 0.02**0.5, 2])
    assert table(plotter, "raw_runs.csv")["method"].value_counts().to_dict() == {"kernel": 64, "probe": 2}
    with pytest.raises(InputError, match="holds kernel fits"):
        plotter.probe_vs_kernel(trees / "b", trees / "c")


def test_methods_come_from_the_files_and_else_from_the_name(trees, plotter, tmp_path):
    plotter.methods(
        [official_tree(tmp_path / "x_cka_v1", metric="cka"), trees / "b", trees / "a_kernel_pca10"]
    )
    assert table(plotter, "error_method_comparison_summary.csv")["method"].unique().tolist() == [
        "probe",
        "kernel",
    ]
    assert table(plotter, "cka_method_comparison_summary.csv")["method"].tolist() == ["cka"]


def test_parts_of_a_run_share_a_column_and_different_runs_do_not(trees, plotter, tmp_path):
    def columns(*roots):
        plotter.layers(roots)
        return table(plotter, "pearson_layer_curves_summary.csv")["reduction"].unique().tolist()

    first, again = official_tree(tmp_path / "first"), official_tree(tmp_path / "again")
    assert columns(first, official_tree(tmp_path / "more", layer=4), first) == ["full"]
    assert columns(first, again) == ["full, first", "full, again"]
    assert columns(first, trees / "b") == ["full, probe", "full, kernel"]
    assert columns(*(official_tree(tmp_path / f"x_pca{n}_v1") for n in (100, 50))) == ["pca50", "pca100"]


def test_classes_origins_and_chosen_controls(trees, plotter):
    Plotter(plotter.output_dir, "model_is_robust", ["NONE"], pytest.fail).layers(
        [trees / "classes"], "auto", "origin"
    )
    for slug in ("acc", "f1"):
        summary = table(plotter, f"{slug}_layer_curves_summary.csv")
        assert set(zip(summary["origin"], summary["control_task"], strict=True)) == {
            ("input_last_token", "NONE")
        }


def test_the_ood_scope(plotter, tmp_path):
    root = official_tree(tmp_path / "official")
    with pytest.raises(InputError, match=r"no ood_metrics\.json"):
        plotter.layers([root], scope="ood")
    for done in root.rglob("done"):
        (done / "ood_metrics.json").write_text(json.dumps({"ood test pearson": 0.75}))
    plotter.layers([root], scope="ood")
    assert table(plotter, "ood_pearson_layer_curves_summary.csv")["metric_mean"].tolist() == [0.75]


def test_the_newest_tree_of_each_reduction_is_the_default(tmp_path):
    names = ["eval_adoption_z", "eval_adoption_a", "eval_adoption_pca10", "other"]
    for age, name in enumerate(names):
        os.utime(official_tree(tmp_path / name), (age, age))
    (tmp_path / "eval_adoption_empty").mkdir()
    assert [root.name for root in newest_trees(tmp_path, DECAY)] == names[1:3]


def test_the_origin_filter(tmp_path):
    roots = [tmp_path / "x_input_last_token_probe", tmp_path / "x_mean_probe"]
    assert trees_of_origin(roots, "") == roots
    assert trees_of_origin(roots, "input_last_token") == roots[:1]
    with pytest.raises(InputError, match="--origin"):
        trees_of_origin(roots, "other")


def test_a_damaged_fit_is_left_out_with_a_warning(plotter, tmp_path):
    root, warnings = official_tree(tmp_path / "official"), []
    min(root.rglob("metrics.csv")).write_bytes(b"\xff\x00")
    Plotter(plotter.output_dir, DECAY, CONTROLS, warnings.append).layers([root])
    assert table(plotter, "pearson_layer_curves_summary.csv")["metric_mean"].tolist() == [0.4]
    assert "leaving out 1 fit" in warnings[0]


@pytest.mark.parametrize(
    ("name", "metric_set", "message"),
    [
        ("absent", "auto", "not a folder"),
        (".", "auto", "Give one of .*a_kernel_pca10"),
        ("classes", "auto", "--target-prefix.*model_is_robust"),
        ("b", "classification", "no classification metrics"),
    ],
)
def test_the_wrong_folder_is_explained(trees, plotter, name, metric_set, message):
    with pytest.raises(InputError, match=message):
        plotter.layers([trees / name], metric_set)


def test_the_picture_shows_the_tables_numbers(trees, plotter):
    plotter.methods([trees / "c", trees / "b"])
    summary = table(plotter, "error_method_comparison_summary.csv")
    panels = curves.draw_curves(summary, "method", "error", DECAY).axes
    assert [panel.get_title() for panel in panels] == ["probe", "kernel", "", ""]
    assert [panel.get_ylabel() for panel in panels[::2]] == list(FAMILIES)
    assert {panel.get_yscale() for panel in panels} == {"log"}
    lines = {line.get_label(): line for line in panels[3].lines}
    for label, control in (("Normal", "NONE"), ("Control", "RANDOMIZATION")):
        curve = summary.query(
            f"method == 'kernel' and perturbation_type == 'typos' and control_task == '{control}'"
        )
        np.testing.assert_array_equal(lines[label].get_xydata(), curve[["layer", "metric_mean"]])


@pytest.mark.filterwarnings("error")
def test_mathematics_in_a_name_and_scores_of_zero_can_be_drawn(tmp_path):
    root = official_tree(tmp_path / "official", scores=[0], family="$x^^$", metric="error")
    picture, _ = Plotter(tmp_path, DECAY, CONTROLS, pytest.fail).layers([root])
    with Image.open(picture) as image:
        assert (0x1F, 0x6F, 0xB4) in {colour[:3] for _, colour in image.getcolors(2**20)}
