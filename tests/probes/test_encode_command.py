"""`decaybench encode` from the outside: its flags, its table, and being killed."""

import json
import shutil
import signal
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from typer.testing import CliRunner

from decaybench.cli.app import app
from decaybench.competition.shipped import SHIPPED
from decaybench.probes.encoder_inputs import OWN_PROMPT
from decaybench.runtime.errors import DecaybenchError
from decaybench.runtime.formats.files import content_hash
from decaybench.runtime.formats.models import Prompt
from decaybench.runtime.formats.task import Task
from decaybench.runtime.model import loading
from decaybench.runtime.model.runner import ModelRunner

HEADER = "problem_id,original_problem,permutation_type,absolute_accuracy_decay"
TABLE = (
    f"{HEADER},model_is_robust,my_group\n007,What is 1 + 1?,typos,0.25,False,g\n192e23,Café 2?,rename,,,h\n"
)


@pytest.fixture(autouse=True)
def work(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "table.csv").write_text(TABLE, encoding="utf-8")
    return tmp_path


@pytest.fixture
def flags(tiny_model):
    return ["--dataset-csv", "table.csv", "--model-id", tiny_model.checkpoint]


def run(*arguments):
    """In this process, as a new one would spend seconds on importing torch."""
    result = CliRunner().invoke(app, ["encode", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def recorded(folder):
    return json.loads((folder / "encoding.json").read_text())


def test_metadata_has_the_official_columns_and_then_the_tables_own(work, flags, tiny_model):
    assert "2 rows, 5 layers of width 32. Computed 2 of 2" in run(*flags)
    assert (work / "data/eval_adoption_internals/metadata.csv").read_text("utf-8").splitlines() == [
        "row_id,problem_id,model_id,dataset_id,permutation_type,absolute_accuracy_decay,original_problem,"
        "extraction_view,model_is_robust,my_group",
        f"0,007,{tiny_model.checkpoint},,typos,0.25,What is 1 + 1?,input_last_token,False,g",
        f"1,192e23,{tiny_model.checkpoint},,rename,,Café 2?,input_last_token,,h",
    ]


def test_the_table_saved_by_a_spreadsheet_is_the_same_run(work, flags):
    run(*flags)
    saved = TABLE.replace(",", ";").replace("0.25", "0,25").replace("False", "FALSE").replace("\n", "\r\n")
    saved = "My labels\r\n" + saved.replace("model_is_robust", "Model Is Robust").replace(
        "my_group", "My Group"
    )
    (work / "table.csv").write_bytes(saved.encode("cp1252"))
    assert "Computed 0 of 2" in run(*flags)


def test_the_prompt_is_the_named_one_else_the_local_one_else_ours(work, flags):
    assert "System prompt: decaybench's own" in run(*flags, "--output-dir", "own")
    (work / "prompts").mkdir()
    (work / "prompts" / "solve.txt").write_text("Local.\n")
    assert "System prompt: prompts/solve.txt" in run(*flags, "--output-dir", "local")
    (work / "mine.txt").write_bytes(" Two\r\nlines.\r\n".encode("utf-16"))
    assert "System prompt: mine.txt" in run(*flags, "--output-dir", "named", "--system-prompt", "mine.txt")
    used = [recorded(work / name)["prompt"]["system"] for name in ("own", "local", "named")]
    assert used == [OWN_PROMPT, "Local.", "Two\nlines."]


def test_a_competition_gives_its_model_its_prompt_and_that_models_rows(work, tiny_model):
    models = (replace(tiny_model, id="first", prompt=Prompt("Other.")), replace(tiny_model, id="second"))
    phase = work / "contest" / "input_data" / "dev"
    phase.mkdir(parents=True)
    shutil.copyfile(SHIPPED / "competition.yaml", work / "contest" / "competition.yaml")
    (phase / "task.yaml").write_text(Task(models).text())
    (phase / "train.csv").write_text(f"{HEADER},model_id\na,One?,typos,0,first\nb,Two?,typos,1,second\n")

    with pytest.raises(DecaybenchError, match="--model-id with one of first, second"):
        run("--competition", "contest")
    with pytest.raises(DecaybenchError, match="did you mean 'second'"):
        run("--competition", "contest", "--model-id", "secon")
    run("--competition", "contest", "--model-id", "second", "--output-dir", "out")
    assert pd.read_csv("out/metadata.csv")[["row_id", "problem_id"]].to_numpy().tolist() == [[0, "b"]]
    states = ModelRunner(models[1]).states(["Two?"])["last"]
    np.testing.assert_allclose(np.load("out/layer_003.npy"), states[:, 3], atol=1e-4)


def test_labels_of_several_models_draw_a_warning(work, flags):
    (work / "table.csv").write_text(f"{HEADER},model_id\na,One?,typos,0,m1\nb,Two?,typos,1,m2\n")
    assert "warning: the labels are of 2 models" in run(*flags)


@pytest.mark.parametrize(
    ("table", "extra", "message"),
    [
        (HEADER, [], "has no rows"),
        (
            f"{HEADER}\np1, ,typos,0\n",
            [],
            "original_problem is empty in 1 of 1 rows, first for problem_id 'p1'",
        ),
        (f"{HEADER}\np1,One?,typos,high\n", [], r"line 2 \(problem_id 'p1'\)"),
        (TABLE, ["--model-id", ""], "Give --dataset-csv and --model-id"),
        (TABLE, ["--model-id", "./no/such/folder"], "cannot load ./no/such/folder"),
        (TABLE, ["--device", "cuda"], "sees no GPU"),
        (TABLE, ["--system-prompt", "absent.txt"], "cannot read absent.txt"),
        (TABLE, ["--competition", ".", "--revision", "main"], "fixes the prompt and revision"),
        (TABLE, ["--output-dir", "table.csv"], "cannot write table.csv"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(work, flags, monkeypatch, table, extra, message):
    monkeypatch.setattr(loading, "gpu_visible", lambda: False)
    (work / "table.csv").write_text(table, encoding="utf-8")
    with pytest.raises(DecaybenchError, match=message):
        run(*flags, *extra)
    assert [path.name for path in work.iterdir()] == ["table.csv"]


# The real program, killed as it is about to give the named file its final name for the n-th time.
KILLED_AT = """
import os, pathlib, signal, sys
from decaybench.cli import main
pattern, left, rename = sys.argv.pop(1), int(sys.argv.pop(1)), pathlib.Path.replace
def replace(scratch, target):
    global left
    left -= target.match(pattern)
    if not left:
        os.kill(os.getpid(), signal.SIGKILL)
    return rename(scratch, target)
pathlib.Path.replace = replace
main()
"""


@pytest.mark.slow
@pytest.mark.parametrize(("pattern", "nth", "computed"), [("*.keys.json", 2, 172), ("layer_*.npy", 3, 0)])
def test_a_killed_run_resumes_to_the_bytes_of_an_unbroken_one(work, flags, pattern, nth, computed):
    rows = "".join(f"p{n},What is {n**3} + {n}?,typos,0\n" for n in range(300))
    (work / "table.csv").write_text(f"{HEADER}\n{rows}")
    command = [sys.executable, "-c", KILLED_AT, pattern, str(nth), "encode", *flags, "--output-dir", "killed"]
    assert subprocess.run(command, capture_output=True).returncode == -signal.SIGKILL
    assert not (work / "killed" / "metadata.csv").exists()

    with pytest.raises(DecaybenchError, match="made with other settings"):
        run(*flags, "--output-dir", "killed", "--dtype", "bfloat16")
    assert f"Computed {computed} of 300" in run(*flags, "--output-dir", "killed")
    run(*flags, "--output-dir", "unbroken")
    assert content_hash(work / "killed") == content_hash(work / "unbroken")
