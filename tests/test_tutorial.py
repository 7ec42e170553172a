"""docs/tutorial.md, run from its code blocks, and the flags in docs/official-tools.md."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pandas as pd
import typer

from decaybench.cli.app import app
from support.official import ROOT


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


def test_every_flag_that_an_official_variable_maps_to_exists():
    page = (ROOT / "docs" / "official-tools.md").read_text()
    commands = typer.main.get_command(app).commands
    tables = re.findall(r"\| Flag of `(\w+)` (.*?)\n\n", page, re.DOTALL)
    assert [name for name, _ in tables] == ["encode", "probe"]
    for name, table in tables:
        flags = {flag for parameter in commands[name].params for flag in parameter.opts}
        assert set(re.findall(r"`(--[a-z-]+)`", table)) <= flags
