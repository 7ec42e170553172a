"""Whom `rescore` blames and what it keeps, with this machine standing in for the containers."""

from dataclasses import replace

import pytest

from decaybench.competition.folder import open_competition
from decaybench.runs import rescoring
from decaybench.runs.leaderboard import failures
from decaybench.runs.roster import Roster
from decaybench.runs.submissions import name_submissions
from decaybench.runtime.errors import DecaybenchError, SetupError, SetupMemoryError
from decaybench.runtime.formats.task import read_task
from decaybench.runtime.launch import preparation
from support.containers import leaderboard, zip_method
from support.local_jobs import without_containers
from support.planted_phase import write_planted_phase


@pytest.fixture
def rescore(tmp_path, monkeypatch):
    root = write_planted_phase(tmp_path / "competition", {"only": 0.1}, n_groups=15)

    def rescore(zips, check_status=0):
        containers = without_containers(monkeypatch, check_status)
        with open_competition(root) as opened:
            options = rescoring.RescoreOptions()
            table = rescoring.rescore(
                Roster(name_submissions(zips)), opened, opened.phase(), tmp_path / "out", options
            )
        return table, containers.n_ingested

    return rescore


@pytest.mark.slow
def test_a_fault_that_a_method_reports_is_unconfirmed_and_alone_runs_again(rescore, tmp_path):
    bodies = {
        "honest": "",
        "broken": "1 / 0",
        "blames": "import decaybench; raise decaybench.SetupError('Fire')",
    }
    zips = [zip_method(tmp_path / f"{name}.zip", body) for name, body in bodies.items()]
    table, n_run = rescore(zips)
    assert n_run == 3
    assert [row[:2] for row in failures(table)] == [["broken", "failed"], ["blames", "blames the set-up"]]
    before = leaderboard(tmp_path / "out")
    assert before["blames"]["reason"].startswith("unconfirmed") and "unconfirmed" not in before["blames"]
    zips[0] = zips[0].rename(tmp_path / "renamed.zip")
    assert rescore(zips)[1] == 1
    assert leaderboard(tmp_path / "out")["renamed"] == before["honest"] | {"submission": "renamed"}


@pytest.mark.parametrize(
    ("error", "advice"),
    [(SetupMemoryError("a"), "MB of memory is too little"), (SetupError("b"), "most likely for memory$")],
)
def test_the_advice_after_a_failed_check_follows_from_the_type(rescore, tmp_path, monkeypatch, error, advice):
    def check(*_, **__):
        raise error

    monkeypatch.setattr(preparation, "check", check)
    with pytest.raises(SystemExit) as ending:
        preparation._main("check")
    with pytest.raises(SetupError, match=advice):
        rescore([zip_method(tmp_path / "honest.zip")], ending.value.code)
    assert not (tmp_path / "out").exists()


def test_a_cache_that_cannot_be_made_ends_the_run_and_casts_doubt_on_no_submission(
    rescore, tmp_path, monkeypatch
):
    task = tmp_path / "competition/input_data/dev/task.yaml"
    task.write_text(replace(read_task(task), access="model").text())
    monkeypatch.setenv(
        "DECAYBENCH_CACHE", str(task / "cache")
    )  # below a file: permissions would not stop root
    with pytest.raises(DecaybenchError, match="Set DECAYBENCH_CACHE"):
        rescore([zip_method(tmp_path / "honest.zip")])
    assert not (tmp_path / "out").exists()
