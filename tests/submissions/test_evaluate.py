"""`decaybench evaluate`, as people type it."""

import json
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest

from decaybench.runs.submissions import name_submissions
from decaybench.runtime.formats.files import files_under
from support.cli import decaybench
from support.competitions import build_competition, write_method
from support.methods import method

REPORTER = """
    import json, os

    class Method:
        calls = 0

        def fit(self, cases, decay):
            Method.calls += 1
            seen = [os.getpid(), Method.calls, os.listdir(), sorted(set(cases.table["model_id"]))]
            print("seen", json.dumps([*seen, cases.seconds_left, cases.table["problem_id"].nunique()]))
            open("litter", "w")

        def predict(self, cases):
            return [0.25 if model == "first" else -0.25 for model in cases.table["model_id"]]
"""


def test_baselines_are_ranked_and_states_are_computed_once(small_competition, tmp_path, monkeypatch):
    monkeypatch.setenv("DECAYBENCH_CACHE", str(tmp_path / "cache"))
    names = ["family_mean", "linear", "kernel"]
    result = decaybench("evaluate", *names, "--out", tmp_path, cwd=small_competition / "pages")
    assert f"Competition: {small_competition}" in result.stderr
    board = pd.read_csv(tmp_path / "leaderboard.csv", index_col="submission")
    assert board["skill"].is_monotonic_decreasing and list(board["rank"]) == [1, 2, 3]
    assert list(board["used_states"][names]) == [False, True, True] and not board["used_model"].any()
    logs = [(tmp_path / "submissions" / name / "ingestion.log").read_text() for name in names]
    assert ["Computing states" in log for log in logs] == [False, True, False]
    kernel = tmp_path / "submissions" / "kernel"
    labels = small_competition / "reference_data" / "dev" / "labels.csv"
    rescored = json.loads(decaybench("score", kernel / "predictions.csv", labels).stdout)
    assert rescored | {"reads": 1} == json.loads((kernel / "scores.json").read_text())
    assert f"{rescored['skill']:z.3f}" in result.stdout
    assert f"{rescored['skill']:z.3f}" in (kernel / "detailed_results.html").read_text()


@pytest.mark.slow
def test_a_folder_keeps_its_entries_and_a_limited_run_replaces_none(small_competition, tmp_path):
    def evaluate(*arguments):
        return decaybench("evaluate", *arguments, "--competition", small_competition, "--out", tmp_path)

    def listed(folder):
        return set(pd.read_csv(folder / "leaderboard.csv")["submission"])

    evaluate("family_mean", "--limit", "4")
    assert "family_mean was scored on other data" in evaluate("text").stderr and listed(tmp_path) == {"text"}
    evaluate("family_mean")
    assert listed(tmp_path) == {"text", "family_mean"}
    report = (tmp_path / "submissions/family_mean/report.html").read_text()
    labels = pd.read_csv(small_competition / "reference_data/dev/labels.csv")
    public = (tmp_path / "submissions/family_mean/detailed_results.html").read_text()
    assert "Report: family_mean" in report and ">text<" in report
    assert any(text in report for text in labels["original_problem"])
    assert not any(text in public for text in labels["original_problem"])

    full = {path: path.read_bytes() for path in files_under(tmp_path)}
    assert "LIMITED" in evaluate("text", "--limit", "4").stderr
    assert {path: path.read_bytes() for path in full} == full and listed(tmp_path / "limited") == {"text"}
    own = tmp_path / "limited/submissions/text"
    assert json.loads((own / "scores.json").read_text())["limited"]
    for page in (own / "report.html", own / "detailed_results.html", tmp_path / "limited/leaderboard.html"):
        assert "LIMITED to 4 problems" in page.read_text()


@pytest.mark.slow
def test_a_failure_comes_last_with_its_traceback_and_stays_text(small_competition, tmp_path):
    hostile = write_method(tmp_path / "=1+[red]<b>", method("raise ValueError('<script>[/x]')"))
    arguments = ("--competition", small_competition, "--out", tmp_path / "out")
    result = decaybench("evaluate", hostile, "family_mean", *arguments, status=1)
    assert "=1+[red]<b> failed: ValueError: <script>[/x]" in result.stdout
    assert 'File "method.py", line 4' in result.stderr
    board = pd.read_csv(tmp_path / "out" / "leaderboard.csv")
    assert list(board["submission"]) == ["family_mean", "'=1+[red]<b>"]
    assert board["rank"].isna().tolist() == [False, True]
    page = (tmp_path / "out" / "leaderboard.html").read_text()
    assert "&lt;script&gt;" in page and "<script" not in page and "<b>" not in page


@pytest.mark.slow
def test_each_model_gets_a_fresh_process_folder_and_share_of_the_time(tiny_model, tmp_path):
    root = build_competition(tmp_path / "two", [replace(tiny_model, id=name) for name in ("first", "second")])
    submission, results = write_method(tmp_path / "reporter", REPORTER), Path("submissions/reporter")

    def reports(*options):
        decaybench("evaluate", submission, "--competition", root, "--out", tmp_path, *options)
        lines = (
            (tmp_path / ("limited" if options else "") / results / "ingestion.log").read_text().splitlines()
        )
        return [json.loads(line[5:]) for line in lines if line.startswith("seen")]

    first, second = reports()
    assert first[0] != second[0]
    assert (first[1], second[1], first[3], second[3]) == (1, 1, ["first"], ["second"])
    assert "litter" not in second[2]
    assert 200 < first[4] < 540 / 2 < second[4] < 540
    assert "pair_accuracy" in json.loads((tmp_path / results / "scores.json").read_text())
    predictions = pd.read_csv(tmp_path / results / "predictions.csv").merge(
        pd.read_csv(root / "input_data/dev/cases.csv")
    )
    assert ((predictions["absolute_accuracy_decay"] > 0) == (predictions["model_id"] == "first")).all()
    (only,) = reports("--models", "second", "--limit", "3")
    assert (only[3], only[5]) == (["second"], 3)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["kernal"], "did you mean 'kernel'"),
        (["kernel", "--phase", "test"], "no phase 'test': choose from dev, final"),
        (["kernel", "--models", "gpt"], "no model 'gpt'"),
        (["submissions/mine", "--out", "."], "holds something other than results"),
    ],
)
def test_bad_arguments_exit_with_2(small_competition, tmp_path, arguments, message):
    write_method(tmp_path / "submissions" / "mine", method())
    result = decaybench("evaluate", *arguments, "--competition", small_competition, cwd=tmp_path, status=2)
    assert message in result.stderr


def test_alike_names_are_told_apart():
    paths = ["ana/submission.zip", "bo/submission.zip", "x/bo/submission.zip", "other.zip", "other.zip"]
    names = [submission.name for submission in name_submissions([Path(path) for path in paths])]
    assert names == ["ana-submission", "bo-submission", "bo-submission-2", "other"]
