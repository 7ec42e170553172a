"""What a build says of its grading: replies with no answer, and which grader judged them."""

import shutil

import pytest

from decaybench.dataset.audit import audit
from decaybench.dataset.build import build
from decaybench.dataset.sampling_report import read_sampling_report
from decaybench.measurement import grading
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.names import DECAY
from support.cli import decaybench
from support.sampling import as_first_release, solve, sums, write_sampled
from support.servers import completion, scripted_server

ORIGINALS = [row["question"] for row in sums()]
NO_ANSWER = completion("I would rather not say.")


@pytest.fixture
def server():
    with scripted_server(solve) as started:
        yield started


@pytest.fixture
def old_folder(server, tmp_path, monkeypatch):
    """Its grader took every answer for wrong."""
    with monkeypatch.context() as older_release:
        older_release.setattr(grading, "is_correct", lambda given, expected: False)
        build(write_sampled(tmp_path, server.url, sums(4)))
    as_first_release(tmp_path)
    return tmp_path


def graders(built):
    return built.sampling["models"]["smol"]["graders"]


def faults(root):
    return [fault.kind for fault in audit(root).faults]


def test_replies_with_no_answer_are_counted_for_originals_and_each_family(server, tmp_path):
    def script(request):
        if request.question == ORIGINALS[0]:
            return NO_ANSWER
        return (
            solve(request)
            if request.question in ORIGINALS or "exact value" in request.question
            else NO_ANSWER
        )

    server.script = script
    write_sampled(tmp_path, server.url, sums(4), families=["distract", "typos"])
    printed = decaybench("build", "--competition", tmp_path)
    misspelt = sum("exact value" not in request.question for request in server.requests)
    rows = [("(originals)", 16, 4), ("distract", 24, 0), ("typos", 24, misspelt)]
    assert [tuple(row.values())[1:] for row in read_sampling_report(tmp_path)["answers"]] == rows
    words = " ".join((printed.stdout + printed.stderr).split())
    assert misspelt and f"{misspelt + 4} of 64 replies of smol had no recognisable answer" in words
    assert all(f"{name} {finished} {no_answer}" in words for name, finished, no_answer in rows)


def test_a_build_that_the_filter_empties_names_the_missing_answers(server, tmp_path):
    server.script = lambda request: NO_ANSWER
    with pytest.raises(InputError, match="8 of 8 replies of smol had no recognisable answer"):
        build(write_sampled(tmp_path, server.url, sums(4), min_base_accuracy=0.5))


def test_an_old_folder_keeps_its_grades_and_is_told_of_the_new_grader(old_folder):
    built = build(old_folder)
    assert (graders(built), built.cases["base_accuracy"].max()) == ({"1": 40}, 0)
    (warning,) = built.warnings
    assert "grader 1 judged 40" in warning and "--regrade" in warning


def test_new_problems_get_the_new_grader_and_no_label_mixes_the_two(old_folder, server):
    built = build(write_sampled(old_folder, server.url, sums(5)))
    (warning,) = built.warnings
    assert "grader 1 judged 40 and grader 2 judged 10" in warning
    assert "mixed_graders" not in faults(old_folder)


def test_labels_that_mix_graders_are_named_until_they_are_graded_again(old_folder, server):
    mixed = build(write_sampled(old_folder, server.url, sums(4), measurement={"base_samples": 8}))
    assert (
        list(mixed.cases[DECAY]) == [0.5] * 4 and "4 of 4 labels rest on more than one" in mixed.warnings[1]
    )
    assert "mixed_graders" in faults(old_folder)
    regraded = build(old_folder, regrade=True)
    assert (list(regraded.cases[DECAY]), graders(regraded), regraded.n_measured) == ([0] * 4, {"2": 56}, 0)
    shutil.rmtree(old_folder / "benchmark" / "replies")
    assert build(old_folder).warnings == [] and "mixed_graders" not in faults(old_folder)
