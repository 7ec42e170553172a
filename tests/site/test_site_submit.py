import io
import zipfile
from pathlib import Path

import pytest

from decaybench.codabench.site import submit
from support.codabench_site import CRASH, DEV, FINAL, SCORES, answer, drop_answer, drop_request
from support.competitions import write_method
from support.foreign_bundle import zipped

SUBMIT = ("submit", "mine", "--to", 2)
POST = "POST /api/submissions/"
TRACEBACK = b'Traceback (most recent call last):\n  File "method.py", line 4\nKeyError: \x1b]0;x\x07[b]\xff\n'


@pytest.fixture(autouse=True)
def method(site):
    return write_method(Path("mine"), "class Method: ...")


def sent_files(site):
    return zipfile.ZipFile(io.BytesIO(site.files[f"/entry/{len(site.submissions)}"])).namelist()


def test_all_scores_are_printed_though_finished_comes_before_them(run, site, method):
    (method / ".env").write_text("KEY=1")
    printed = run(*SUBMIT, user="bob")
    rows = [line.split() for line in printed.out.splitlines()[2:]]
    assert rows == [["skill", "0.049"], ["spearman", "0.250"], ["rmse", "0.300"]]
    assert sent_files(site) == ["method.py"] and ".env is hidden" in printed.err
    assert [(entry["owner"], entry["phase"]) for entry in site.submissions] == [("bob", DEV)]


def test_a_hidden_leaderboards_scores_are_waited_for_too(run, site):
    site.competitions[2]["leaderboards"] = []
    assert "rmse" in run(*SUBMIT, user="bob").out


def test_scores_that_do_not_come_are_named(run, site, monkeypatch):
    monkeypatch.setattr(submit, "SCORES_SECONDS", 0)
    assert "the site has no rmse, spearman yet" in run(*SUBMIT, user="bob").err


def test_a_zip_a_file_and_a_baseline_can_be_submitted(run, site):
    Path("entry.zip").write_bytes(zipped({"wrapped/method.py": ""}))
    Path("idea.py").write_text("")
    for given, files in (
        ("entry.zip", ["wrapped/method.py"]),
        ("idea.py", ["method.py"]),
        ("kernel", ["method.py"]),
    ):
        run("submit", given, "--to", 2)
        assert sent_files(site) == files
    assert len(site.submissions) == 3


def test_what_cannot_run_is_not_sent(run, site):
    Path("notes.zip").write_bytes(zipped({"notes.txt": ""}))
    Path("text.zip").write_text("not a zip")
    assert "has no method.py" in run("submit", "notes.zip", "--to", 2, status=1).error
    assert "cannot be unpacked" in run("submit", "text.zip", "--to", 2, status=2).error
    assert site.requests == []


@pytest.mark.parametrize(
    ("user", "statuses", "flags", "words"),
    [
        (
            "bob",
            ("Next", "Next"),
            (),
            "Development opens on 2026-12-01 00:00 UTC, so nothing was submitted. No",
        ),
        ("bob", ("Current", "Next"), ("--phase", "final"), "The open phase is Development"),
        (
            "bob",
            ("Previous", "Current"),
            (),
            "closed on 2027-11-30 23:59 UTC, so nothing was submitted. The open",
        ),
        ("organizer", ("Previous", "Previous"), ("--phase", "FINAL"), "Final closed on 2027-12-14"),
        ("bob", ("Current", "Next"), ("--phase", "Finl"), "did you mean 'Final'?"),
        ("bob", ("Current", "Next"), ("--phase", ""), "more than one phase"),
        ("bob", ("Current", "Next"), ("--to", 9), "shows bob no competition 9"),
        ("bob", ("Current", "Next"), ("--again", 1), "you have no submission 1"),
        ("carol", ("Current", "Next"), (), "you have not registered"),
    ],
)
def test_no_entry_is_wasted(run, site, user, statuses, flags, words):
    site.set_phases(*statuses)
    assert words in run(*SUBMIT, *flags, user=user, status=2).error
    assert not site.sent("POST")


def test_an_organizer_can_test_before_the_first_phase_opens(run, site):
    site.set_phases("Next", "Next")
    printed = run(*SUBMIT)
    assert "0.049" in printed.out and "Development has not opened" in printed.err


def test_a_phase_that_closes_during_the_upload_gets_no_entry(run, site):
    site.inject("PUT /dataset/", lambda act: site.set_phases("Previous", "Current") or act())
    assert "Development closed" in run(*SUBMIT, user="bob", status=2).error
    assert not site.submissions


def test_a_used_up_allowance_a_full_quota_and_a_fact_sheet(run, site):
    site.quota = 10
    assert "Insufficient space" in run(*SUBMIT, user="bob", status=2).error
    site.daily_allowance = 1
    site.add_submission("bob", DEV)
    assert "allowed submissions for today" in run(*SUBMIT, user="bob", status=2).error
    site.allowance = 1
    assert "allows you 1, and you have none left" in run(*SUBMIT, user="bob", status=2).error
    site.competitions[2]["fact_sheet"] = {"team": {"type": "text"}}
    assert "asks questions with each entry" in run(*SUBMIT, user="alice", status=2).error
    assert not site.sent(POST)


@pytest.mark.parametrize(
    ("step", "fault", "times"),
    [
        (POST, drop_answer, 1),
        (POST, drop_request, 1),
        (POST, answer(*CRASH), 1),
        (r"GET .*ns/1/", drop_request, 5),
    ],
)
def test_a_run_after_a_break_makes_no_second_submission(run, site, method, step, fault, times):
    site.inject(step, fault, times)
    assert "Run the same command again" in run(*SUBMIT, user="bob", status=2).error
    assert len(site.sent(POST)) == 1

    method.rename(long_name := "my method, renamed " * 5)
    assert "0.049" in run("submit", long_name, "--to", 2, user="bob").out
    assert len(site.submissions) == 1


def test_a_request_that_arrives_during_the_next_runs_upload_makes_none_either(run, site):
    delayed = []
    site.inject(POST, delayed.append)
    run(*SUBMIT, status=2)
    site.inject("PUT /dataset/", lambda act: delayed[0]() and act())
    run(*SUBMIT)
    assert len(site.submissions) == 1


def test_an_entry_is_found_again_once_its_phase_has_closed(run, site):
    run(*SUBMIT, user="bob")
    site.set_phases("Previous", "Current")
    assert "0.049" in run(*SUBMIT, user="bob").out
    assert len(site.submissions) == 1


def test_the_same_files_are_entered_again_only_when_asked_and_then_once(run, site):
    run(*SUBMIT, user="bob")
    assert "add --again 1" in run(*SUBMIT, user="bob").err
    for _ in range(2):
        run(*SUBMIT, "--again", 1, user="bob")
    run(*SUBMIT)  # an organizer sees bob's entries too
    run(*SUBMIT, "--phase", "final")
    entered = [(entry["owner"], entry["phase"]) for entry in site.submissions]
    assert entered == [("bob", DEV), ("bob", DEV), ("organizer", DEV), ("organizer", FINAL)]


@pytest.mark.parametrize(
    ("logs", "words"),
    [
        (
            {"scoring_stderr": b"No score.", "prediction_ingestion_stderr": TRACEBACK},
            '\n  File "method.py", line 4',
        ),
        ({"scoring_stderr": b"No score. Why", "prediction_ingestion_stderr": b"\n"}, "No score. Why"),
        ({"prediction_ingestion_stderr": b"noise\n" * 10**6 + b"the end"}, "noise\nthe end"),
        ({}, "scoring_hostname-vm"),
    ],
)
def test_a_failure_shows_its_most_telling_log(run, site, logs, words):
    site.ending, site.logs = "Failed", logs
    printed = run(*SUBMIT, user="bob", status=1)
    assert words in printed.err and len(printed.err) < 1000
    assert "submission 1 failed, and does not count" in printed.error


def test_a_phase_that_hides_its_output_shows_it_to_organizers_alone(run, site):
    site.ending, site.logs = "Failed", {"prediction_ingestion_stderr": TRACEBACK}
    site.set_phases("Previous", "Current")
    assert "Final hides its logs" in run(*SUBMIT, "--phase", "final", user="bob", status=1).err
    assert "KeyError" in run(*SUBMIT, "--phase", "final", status=1).err


def test_a_sealed_phases_zeros_are_not_shown_as_scores(run, site):
    site.scores = dict.fromkeys(SCORES, 0)
    printed = run(*SUBMIT, user="bob")
    assert "score this phase offline" in printed.out and "0.000" not in printed.out


def test_entries_that_get_no_scores(run, site, monkeypatch):
    monkeypatch.setattr(submit, "SCORES_SECONDS", 0)
    site.scores = {}
    assert "ended with no scores" in run(*SUBMIT, user="bob", status=1).error
    site.ending = "Cancelled"
    assert "was cancelled" in run(*SUBMIT, user="alice", status=1).error
    site.competitions[2]["auto_run_submissions"] = False
    assert "waits for an organizer" in run(*SUBMIT).out
