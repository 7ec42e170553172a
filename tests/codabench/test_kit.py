"""The starting kit of a competition other than the shipped one, unzipped into an empty folder."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import nbformat
import pandas as pd
import pytest
from nbclient import NotebookClient

from decaybench.codabench.bundle import write_bundle
from decaybench.codabench.options import BundleOptions
from decaybench.competition.folder import Competition
from support.cli import decaybench
from support.competitions import write_method
from support.methods import method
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
    for arguments in [*commands, ["evaluate", "my_method.zip"], ["evaluate", "examples/shipped_npz"]]:
        run(states_kit, *arguments, python=stock_python(), env={"HOME": str(tmp_path)})
    assert zipfile.ZipFile(states_kit / "my_method.zip").namelist() == ["method.py"]
    assert json.loads((states_kit / "results/my_method/scores.json").read_text())["skill"] <= 0


@pytest.mark.slow
@pytest.mark.parametrize("submission", ["examples/attention", "examples/reasoning", "baselines/linear"])
def test_the_methods_that_use_the_model_are_scored(model_kit, submission):
    assert "skill" in run(model_kit, "evaluate", submission).stdout


def test_the_notebook_runs_and_draws_its_plots(model_kit, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.delenv("MPLBACKEND", raising=False)
    notebook = nbformat.read(model_kit / "notebook.ipynb", as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": str(model_kit)}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("image/png" in output.get("data", {}) for output in outputs) == 3
    assert "skill_low" in outputs[-1]["text"]


def test_packing_tries_the_method_and_writes_nothing_if_it_fails(states_kit, tmp_path):
    folder = write_method(tmp_path / "greedy", method("cases.model"))
    result = run(states_kit, "pack", folder, "--out", tmp_path / "a.zip", status=1)
    assert "needs the model" in result.stderr and 'File "method.py", line 4' in result.stderr
    assert not (tmp_path / "a.zip").exists()


@pytest.mark.slow
def test_packing_warns_of_imports_that_the_image_lacks_and_leaves_out_secrets(states_kit, tmp_path):
    top = "import json, helper, sklearn.svm\ndef later():\n    import torch\n    from xgboost import train"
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


def test_a_method_can_start_worker_processes_where_decaybench_is_not_installed(states_kit, tmp_path):
    top = "import joblib\nfrom decaybench import Cases\ndef half(row):\n    return row / 2"
    body = "return joblib.Parallel(n_jobs=2)(joblib.delayed(half)(row) for row in range(len(cases)))"
    run(states_kit, "evaluate", write_method(tmp_path / "parallel", method(body, top)), python=stock_python())
