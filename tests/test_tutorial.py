"""The tutorial and the first methods, run from their code blocks, and the official variables' flags."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pandas as pd
import pytest
import typer

from decaybench.cli.app import app
from decaybench.runtime.cases.phase import open_phase
from support.official import ROOT

KERNEL_BASELINE = ROOT / "baselines" / "kernel" / "method.py"


def first_python_block(page):
    return re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]


def follow(page, folder):
    """Run each shell block, and save each Python block under the name in its first line."""
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for language, code in re.findall(r"^```(\w*)\n(.*?)^```", page, re.DOTALL | re.MULTILINE):
        if language == "python":
            (folder / code.partition("\n")[0].removeprefix("# ")).write_text(code)
        else:
            command = ["bash", "-e", "-o", "pipefail", "-c", code]
            result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
            assert result.returncode == 0, code + result.stdout + result.stderr


@pytest.mark.slow
def test_the_tutorial_ends_in_a_scored_submission_that_uses_the_best_layer(small_competition, tmp_path):
    folder = shutil.copytree(small_competition, tmp_path / "competition")
    page = (ROOT / "docs" / "tutorial.md").read_text()
    follow(page, folder)

    for named in re.findall(r"`(results/[^`]+)`", page):
        assert (folder / named).exists(), named
    results = folder / "results" / "tutorial"
    fits = pd.read_csv(results / "probe" / "summary.csv").query("control == 'NONE'")
    errors = fits.pivot(index="layer", columns="permutation_type", values="val_error_mean").sum(axis=1)
    with zipfile.ZipFile(results / "best_layer.zip") as submission:
        layer = int(submission.read("layer.txt"))
    assert len(errors) == 31 and layer == errors.idxmin()

    scored = results / "scores" / "submissions" / "best_layer"
    assert any(f"Layer {layer}:" in log.read_text() for log in scored.glob("*.log"))
    leaderboard = pd.read_csv(results / "scores" / "leaderboard.csv")
    assert len(leaderboard) == 2 and leaderboard["skill"].notna().all()


def test_the_readmes_method_is_scored_and_packed_as_it_says(tiny_competition, tmp_path):
    folder = shutil.copytree(tiny_competition, tmp_path / "competition")
    section = (ROOT / "README.md").read_text().partition("## A method in ten lines")[2]
    assert len(first_python_block(section).splitlines()) == 10
    (folder / "my_method").mkdir()
    follow(section.replace("```python\n", "```python\n# my_method/method.py\n"), folder)

    leaderboard = pd.read_csv(folder / "results" / "dev" / "leaderboard.csv")
    assert len(leaderboard) == 2 and leaderboard["skill"].notna().all()
    assert zipfile.ZipFile(folder / "my_method.zip").namelist() == ["method.py"]


@pytest.mark.parametrize("page", ["README.md", "docs/methods.md"])
def test_a_pages_first_method_predicts_what_the_kernel_baseline_does(page, tiny_competition):
    training, held_out = open_phase(tiny_competition / "input_data" / "dev")
    predictions = []
    for code in (first_python_block((ROOT / page).read_text()), KERNEL_BASELINE.read_text()):
        exec(code, names := {})
        method = names["Method"]()
        method.fit(training, training.training["absolute_accuracy_decay"].to_numpy())
        predictions.append(method.predict(held_out))
    assert predictions[0] == pytest.approx(predictions[1])


def test_every_flag_that_an_official_variable_maps_to_exists():
    page = (ROOT / "docs" / "probing.md").read_text()
    commands = typer.main.get_command(app).commands
    rows = re.findall(r"(?m)^\| `(\w+)` \| (`[A-Z_]+`.*) \| (.*) \|$", page)
    assert [name for name, _, _ in rows] == ["encode", "probe", "probe"]
    for name, variables, flags in rows:
        named = set(re.findall(r"`(--[a-z-]+)`", flags))
        if flags.startswith("the same names"):
            named |= {f"--{word.lower().replace('_', '-')}" for word in re.findall(r"\w+", variables)}
        assert named <= {flag for parameter in commands[name].params for flag in parameter.opts}
