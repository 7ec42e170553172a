"""However a submission was zipped, it gets its right score or a message that names the cause."""

import json
import stat
import zipfile

import numpy as np
import pytest

from decaybench.runtime.errors import SubmissionError
from decaybench.runtime.formats.archives import SUBMISSION_LIMITS
from decaybench.runtime.formats.run_record import RunRecord
from decaybench.runtime.formats.yaml_files import read_yaml
from decaybench.runtime.scoring.program import score
from support.methods import RISING, method

WITH_HELPERS = method(
    """
    open("notes.txt", "w").write("the copy is writable")
    assert (cases_helper.NAME, metrics.NAME, ingest.NAME) == ("mine",) * 3
    return [row / scale() for row in range(len(cases))]
    """,
    top="import cases as cases_helper, ingest, metrics\nfrom tools.reading import scale",
)
FILES = {
    "method.py": WITH_HELPERS,
    "tools/reading.py": "def scale(): return int(open('data/scale.txt').read())",
    "data/scale.txt": "100",
    **dict.fromkeys(["cases.py", "metrics.py", "ingest.py"], "NAME = 'mine'"),
    "decaybench.py": "raise SystemExit('ours must win')",
    "pandas.py": "raise SystemExit('the installed one must win')",
}
ZIPS = {
    "helpers and data": FILES,
    "wrapped, from a Mac": {f"my entry/v2/{name}": text for name, text in FILES.items()}
    | {"__MACOSX/my entry/method.py": "\0", "my entry/._method.py": "\0", "README.txt": ""},
    "backslashes": {"entry\\" + name.replace("/", "\\"): text for name, text in FILES.items()}
    | {"entry\\": ""},
}


@pytest.mark.parametrize("members", ZIPS.values(), ids=ZIPS)
def test_untidy_zips_get_their_score(submit, layout, members):
    np.testing.assert_allclose(submit(members, layout).predictions, np.arange(24) / 100)


def link():
    member = zipfile.ZipInfo("labels.csv")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({}, "is empty"),
        ({"method.py": method(), "../evil.py": ""}, "points outside"),
        ({"method.py": method(), "a\\..\\..\\evil.py": ""}, "points outside"),
        ({"/etc/method.py": method()}, "points outside"),
        ({"method.py": method(), link(): "../labels.csv"}, "is a link"),
        ({"a/b": "", "a\\b": ""}, "twice"),
        ({str(n): "" for n in range(SUBMISSION_LIMITS.members + 1)}, "over the limit of 10000"),
        ({"main.py": method()}, "no method.py (it holds 'main.py')"),
        ({"method.py": method(), "solution.py": ""}, "two entry files"),
        ({"a/method.py": method(), "b/method.py": method()}, "two entry files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unusable_zips_name_the_cause(submit, layout, members, message):
    assert message in submit(members, layout).failure


def test_empty_truncated_and_oversized_files_name_the_cause(submit, layout, tmp_path):
    path = tmp_path / "bad.zip"
    path.touch()
    assert "empty file" in submit(path, layout).failure
    with zipfile.ZipFile(path, "w") as zipped:
        zipped.writestr("method.py", method())
        zipped.getinfo("method.py").file_size = SUBMISSION_LIMITS.unpacked_bytes + 1
    assert "unpacks to over the limit of 4096 MB" in submit(path, layout).failure
    path.write_bytes(path.read_bytes()[:-30])
    assert "may be truncated" in submit(path, layout).failure
    with path.open("wb") as file:
        file.truncate(SUBMISSION_LIMITS.zipped_bytes + 1)
    assert "over the limit of 1024 MB" in submit(path, layout).failure


@pytest.mark.parametrize(
    "name", ["predictions.csv", "run_record.json", "scores.json", "metadata.yaml", "metadata"]
)
def test_shipped_results_are_never_scored(submit, layout, name):
    assert f"holds {name}" in submit({"method.py": method(), name: "command: true"}, layout).failure


@pytest.fixture
def scoring_input(phase, tmp_path):
    """What the scorer sees when a zip's own files, here the true labels, have replaced the ingestion's."""
    for folder in ("ref", "res", "submission"):
        (tmp_path / folder).mkdir()
    labels = (phase.reference_data / "labels.csv").read_text()
    (tmp_path / "ref" / "labels.csv").write_text(labels)
    (tmp_path / "res" / "predictions.csv").write_text(labels.replace(",,,\n", ",0,0,0\n"))
    RunRecord("ok").write(tmp_path / "res" / "run_record.json")
    assert score(tmp_path, tmp_path / "honest", tmp_path / "submission")["skill"] == 1
    return tmp_path


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("submission/predictions.csv", "", "holds predictions.csv"),
        ("submission/run_record.json", "", "holds run_record.json"),
        ("submission/metadata", "", "holds metadata"),
        ("res/metadata", "exitCode: 0", "ran a command of its own"),
        (
            "res/run_record.json",
            json.dumps({"format_version": 1, "status": "failed", "seconds": 1, "reason": "why"}),
            "why",
        ),
        ("res/run_record.json", "[", "damaged"),
        ("res/run_record.json", None, "before it recorded a result"),
    ],
)
def test_the_scorer_trusts_nothing_in_its_input(scoring_input, name, text, message):
    """A real worker runs the scorer whatever became of ingestion."""
    (scoring_input / name).unlink() if text is None else (scoring_input / name).write_text(text)
    with pytest.raises(SubmissionError, match=message):
        score(scoring_input, scoring_input / "output", scoring_input / "submission")
    assert not (scoring_input / "output").exists()


def test_the_scorer_follows_no_link_to_the_labels(scoring_input):
    (scoring_input / "res" / "predictions.csv").replace(scoring_input / "ref" / "answers.csv")
    (scoring_input / "res" / "predictions.csv").symlink_to("../ref/answers.csv")
    with pytest.raises(SubmissionError, match="not a plain file"):
        score(scoring_input, scoring_input / "output", scoring_input / "submission")


def test_a_folder_and_a_lone_file_are_submissions_too(submit, tmp_path):
    (tmp_path / "mine").mkdir()
    for name in ("mine/method.py", "lone.py"):
        (tmp_path / name).write_text(method(f"open('litter', 'w'); return {RISING}"))
    assert list(submit(tmp_path / "mine").predictions) == list(submit(tmp_path / "lone.py").predictions)
    assert [path.name for path in (tmp_path / "mine").iterdir()] == ["method.py"]


def test_the_commands_suit_a_worker_that_splits_at_single_spaces(phase):
    for program in (phase.ingestion_program, phase.scoring_program):
        words = read_yaml(program / "metadata.yaml")["command"].split(" ")
        assert words[0] == "python3" and (program / words[1].removeprefix("$program/")).is_file()
        assert words[2:] == ["$input", "$output", "$submission_program"]
