"""The starting kit of a competition other than the shipped one, unzipped into an empty folder."""

import json
import os
import runpy
import shutil
import subprocess
import sys
import zipfile
from dataclasses import replace
from html import escape
from pathlib import Path

import nbformat
import numpy as np
import pandas as pd
import pytest
from nbclient import NotebookClient

from decaybench import cross_validate, skill, training_cases
from decaybench.codabench.bundle import write_bundle
from decaybench.codabench.options import BundleOptions
from decaybench.competition.folder import Competition
from decaybench.runtime.formats.platform import PhaseSize, read_platform
from decaybench.runtime.formats.reads import Reads
from support.cli import decaybench
from support.competitions import write_method
from support.methods import baseline_module, method
from support.stock import stock_python


def unzipped_kit(competition, folder, access):
    write_bundle(
        Competition(competition, competition),
        folder / "bundle.zip",
        BundleOptions(access),
        folder / "kit.zip",
    )
    shutil.unpack_archive(folder / "kit.zip", folder / "my kit")
    return folder / "my kit"


@pytest.fixture(scope="module")
def model_kit(small_competition, tmp_path_factory):
    return unzipped_kit(small_competition, tmp_path_factory.mktemp("kit"), "model")


@pytest.fixture(scope="module")
def states_kit(small_competition, tmp_path_factory):
    return unzipped_kit(small_competition, tmp_path_factory.mktemp("kit"), "states")


def run(kit, *arguments, python=sys.executable, status=0, **options):
    result = subprocess.run(
        [python, "run.py", *arguments], cwd=kit, capture_output=True, text=True, **options
    )
    assert result.returncode == status, result.stdout + result.stderr
    return result


def test_practice_is_cut_from_training_groups_and_lists_every_family(model_kit, small_competition):
    whole = pd.read_csv(small_competition / "input_data/dev/train.csv")
    train = pd.read_csv(model_kit / "input_data/practice/train.csv")
    labels = pd.read_csv(model_kit / "reference_data/practice/labels.csv")
    assert sorted([*set(train["group"]), *set(labels["group"])]) == sorted(set(whole["group"]))
    assert (pd.crosstab(labels["problem_id"], labels["permutation_type"]) == 1).all(axis=None)
    variants = pd.read_json(model_kit / "input_data/practice/train_variants.jsonl", lines=True)
    assert set(variants["case_id"]) == set(train["case_id"])


def test_the_readmes_commands_work_without_decaybench_or_torch(states_kit, tmp_path):
    readme = (states_kit / "README.md").read_text()
    assert "{{" not in readme and "torch" not in (states_kit / "requirements.txt").read_text()
    assert "numpy 1.26" in readme and "numpy==1.26.*" in (states_kit / "requirements.txt").read_text()
    commands = [
        line.partition("#")[0].split()[2:] for line in readme.splitlines() if line.startswith("python run.py")
    ]
    assert len(commands) == 3
    for arguments in [*commands, ["evaluate", "my_method.zip", "examples/shipped_npz", "--folds", "2"]]:
        run(states_kit, *arguments, python=stock_python(), env={"HOME": str(tmp_path)})
    assert zipfile.ZipFile(states_kit / "my_method.zip").namelist() == ["method.py"]
    assert json.loads((states_kit / "results/my_method/scores.json").read_text())["skill"] < 0
    board = (states_kit / "results/leaderboard.html").read_text()
    assert all(f">{name}" in board for name in ("my_method", "shipped_npz", "linear", "stored", "text"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("example", "reads"),
    [(name, Reads.ORIGINALS) for name in ("attention", "gradient", "head_ablation", "logit_lens")]
    + [(name, Reads.OTHER_TEXTS) for name in ("patching", "variants")],
)
def test_an_example_fits_a_screen_and_its_features_tell_problems_apart(model_kit, example, reads):
    path = model_kit / "examples" / example / "method.py"
    cases, module = training_cases(model_kit), runpy.run_path(str(path))
    few = cases.subset(cases.table["problem_id"].isin(cases.table["problem_id"].unique()[:4]))
    features = np.array(module["features"](few.problems()))
    assert (
        len(np.unique(features, axis=0)) == 4 and np.isfinite(features).all() and features.std(axis=0).all()
    )
    assert cases._access.usage.reads == reads and len(path.read_text().splitlines()) <= 45


@pytest.mark.slow
def test_the_notebook_runs_and_draws_its_plots(model_kit, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.delenv("MPLBACKEND", raising=False)
    notebook = nbformat.read(model_kit / "notebook.ipynb", as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": str(model_kit)}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("image/png" in output.get("data", {}) for output in outputs) == 4
    assert (model_kit / "results/notebook_method/report.html").exists() and (
        model_kit / "notebook_method.zip"
    ).exists()


@pytest.mark.slow
def test_the_command_the_function_and_the_shipped_baselines_cross_validate_alike(states_kit):
    printed = run(states_kit, "evaluate", "stored", "my_method", "--folds", "3").stdout
    cases = training_cases(states_kit)
    stored, mean = (
        cross_validate(baseline_module(name).Method, cases, 3) for name in ("stored", "family_mean")
    )
    table = pd.read_csv(states_kit / "results/stored/predictions.csv")
    np.testing.assert_allclose(table["absolute_accuracy_decay"], stored, atol=1e-9)
    assert list(table["true_decay"]) == list(cases.training["absolute_accuracy_decay"])
    assert str(skill(cases, stored)) in printed and str(skill(cases, stored, against=mean)) in printed
    shipped = skill(cases, cross_validate(baseline_module("kernel").Method, cases).round(6))
    assert str(shipped) in printed and str(shipped) in (states_kit / "README.md").read_text()
    assert "stored in 3 folds" in printed and "stored (as shipped)" in printed

    worst = table.loc[(table["true_decay"] - stored).abs().idxmax()]
    report = (states_kit / "results/stored/report.html").read_text().partition("The worst cases")[2]
    variants = cases.training_variants[cases.training_variants["case_id"] == worst["case_id"]]
    assert all(escape(text) in report.partition("</table>")[0] for text in variants["question"])

    before = (states_kit / "results/stored/scores.json").read_bytes()
    assert "LIMITED" in run(states_kit, "evaluate", "stored", "--limit", "4").stdout
    assert (states_kit / "results/stored/scores.json").read_bytes() == before
    assert json.loads((states_kit / "results/stored-limit-4/scores.json").read_text())["limited"]


@pytest.mark.slow
def test_a_failed_run_keeps_the_results_before_it_and_a_new_one_is_compared_with_them(states_kit, tmp_path):
    def evaluate(body, **options):
        return run(
            states_kit, "evaluate", write_method(tmp_path / "idea", method(body)), "--folds", "2", **options
        )

    assert "has no fit" in evaluate("return [0.1] * len(cases)").stderr
    results = {path: path.read_bytes() for path in (states_kit / "results/idea").iterdir()}
    assert "idea failed in fold 1: ZeroDivisionError" in evaluate("1 / 0", status=1).stderr
    assert {path: path.read_bytes() for path in results} == results and len(results) == 6
    assert "idea (before)" in evaluate("return [0.2] * len(cases)").stdout
    assert not (states_kit / "results/idea/failure.log").exists()
    assert "did you mean 'kernel'" in run(states_kit, "evaluate", "kernal", status=2).stderr


@pytest.mark.slow
def test_packing_warns_of_a_method_that_must_time_out(states_kit, tmp_path):
    kit = shutil.copytree(states_kit, tmp_path / "kit")
    platform = read_platform(kit / "platform.json")
    phases = [PhaseSize("small", 540, 10, 10), PhaseSize("large", 540, 10**6, 10)]
    replace(platform, phases=phases).write(kit / "platform.json")
    slow = (
        method(top="import time") + "    def fit(self, cases, decay):\n        time.sleep(len(cases) / 4)\n"
    )
    result = run(kit, "pack", write_method(tmp_path / "slow", slow))
    assert "small would take about" in result.stdout and "time limit of large, and" in result.stderr


def test_packing_tries_the_method_and_writes_nothing_if_it_fails(states_kit, tmp_path):
    folder = write_method(tmp_path / "greedy", method("cases.model"))
    result = run(states_kit, "pack", folder, "--out", tmp_path / "a.zip", status=1)
    assert "needs the model" in result.stderr and 'File "method.py", line 4' in result.stderr
    assert not (tmp_path / "a.zip").exists()


@pytest.mark.slow
def test_packing_warns_of_imports_that_the_image_lacks_and_leaves_out_secrets(states_kit, tmp_path):
    top = "import json, helper, PIL, sklearn.svm\ndef later():\n    import numba, torch\n    from xgboost import train"
    folder = write_method(tmp_path / "mine", method(top=top))
    (folder / "helper.py").touch()
    (folder / ".env").write_text("KEY=secret")
    for _ in range(2):  # the second time, the first zip lies in the folder
        result = decaybench("pack", ".", "--competition", states_kit, cwd=folder)
    warned = [line.split()[3] for line in result.stderr.splitlines() if "image lacks" in line]
    assert warned == ["torch,", "xgboost,"]
    assert zipfile.ZipFile(folder / "mine.zip").namelist() == ["helper.py", "method.py"]


def test_packing_knows_every_library_that_the_image_pins(model_kit, tmp_path):
    top = "import psutil, pydantic, rich, huggingface_hub, PIL, torch, xgboost"
    arguments = (
        write_method(tmp_path / "mine", method(top=top)),
        "--out",
        tmp_path / "a.zip",
        "--skip-trial",
    )
    for result in (
        run(model_kit, "pack", *arguments),
        decaybench("pack", *arguments, "--competition", model_kit),
    ):
        assert [line.split()[3] for line in result.stderr.splitlines() if "image lacks" in line] == [
            "xgboost,"
        ]


@pytest.mark.slow
def test_a_method_can_start_worker_processes_where_decaybench_is_not_installed(states_kit, tmp_path):
    top = "import joblib\nfrom decaybench import Cases\ndef half(row):\n    return row / 2"
    body = "return joblib.Parallel(n_jobs=2)(joblib.delayed(half)(row) for row in range(len(cases)))"
    run(states_kit, "evaluate", write_method(tmp_path / "parallel", method(body, top)), python=stock_python())
