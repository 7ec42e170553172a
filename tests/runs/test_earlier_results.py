"""Which results of an earlier rescore are kept."""

import pytest

from decaybench.runs.results import SUBMISSION_HASH, EarlierResults, RunConditions, write_result
from decaybench.runs.submissions import Submission
from decaybench.runtime.formats.json_files import read_json
from decaybench.runtime.formats.run_record import RunRecord
from decaybench.runtime.launch.worker import RESULT_FILES, SubmissionResult

THEN = RunConditions({"image_id": "1", "data": None}, {"memory_bytes": 8})


def finish(out, name, status="ok", digest="abc"):
    submission = Submission(name, out / f"{name}.zip")
    outcome = SubmissionResult(RunRecord(status), {"skill": 0.5} if status == "ok" else {})
    write_result(
        submission.results(out), outcome, {SUBMISSION_HASH: digest, **THEN.settings, **THEN.resources}
    )
    for file in RESULT_FILES:
        (submission.results(out) / file).write_text(digest)
    return submission


@pytest.mark.parametrize(
    ("status", "now", "digest", "kept"),
    [
        ("ok", THEN, "abc", True),
        ("failed", THEN, "abc", True),
        ("setup_fault", THEN, "abc", False),
        ("ok", THEN, "edited", False),
        ("ok", RunConditions({"image_id": "2", "data": None}, THEN.resources), "abc", False),
        ("ok", RunConditions(THEN.settings, {"memory_bytes": 16}), "abc", True),
        ("failed", RunConditions(THEN.settings, {"memory_bytes": 16}), "abc", False),
    ],
)
def test_what_is_kept(tmp_path, status, now, digest, kept):
    submission = finish(tmp_path, "team", status)
    finished = EarlierResults(tmp_path, now).recover(submission, digest)
    assert (finished is not None) == kept
    assert not kept or finished.record.status == status
    assert read_json(submission.results(tmp_path) / "result.json")["memory_bytes"] == 8


@pytest.mark.parametrize(
    ("file", "content"), [("predictions.csv", None), ("result.json", "{"), ("result.json", "[]")]
)
def test_damaged_results_are_not_kept(tmp_path, file, content):
    submission = finish(tmp_path, "team")
    (submission.results(tmp_path) / file).unlink()
    if content:
        (submission.results(tmp_path) / file).write_text(content)
    assert EarlierResults(tmp_path, THEN).recover(submission, "abc") is None


def test_zips_that_swap_names_never_get_each_others_files(tmp_path):
    first, second = finish(tmp_path, "first", digest="1"), finish(tmp_path, "second", digest="2")
    earlier = EarlierResults(tmp_path, THEN)
    assert earlier.recover(first, "2")
    assert (first.results(tmp_path) / "predictions.csv").read_text() == "2"
    assert read_json(first.results(tmp_path) / "result.json")[SUBMISSION_HASH] == "2"
    assert earlier.recover(second, "1") is None
