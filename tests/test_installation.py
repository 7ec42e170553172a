import subprocess
import sys
import zipfile

import pytest

from support.official import ROOT

pytestmark = pytest.mark.slow


def test_help_imports_neither_torch_nor_pandas():
    command = [sys.executable, "-X", "importtime", "-m", "decaybench", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "evaluate" in result.stdout and "typer" in imported
    assert imported.isdisjoint({"torch", "transformers", "pandas", "numpy"})


def test_the_wheel_evaluates_and_bundles_outside_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    (wheel,) = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    shipped = tmp_path / "site" / "decaybench" / "_shipped"

    def run(*arguments):
        command = [sys.executable, "-m", "decaybench", *arguments]
        environment = {"PYTHONPATH": str(tmp_path / "site"), "HOME": str(tmp_path)}
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True
        )

    assert f"Competition: {shipped}" in run("evaluate", "family_mean").stderr
    assert (tmp_path / "results" / "dev" / "submissions" / "family_mean" / "scores.json").exists()
    bundled = run("bundle", "--out", "bundle.zip").stderr
    assert f"Competition: {shipped}" in bundled and "not sealed" not in bundled
    assert (shipped / "docker" / "Dockerfile").exists()
