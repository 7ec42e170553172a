"""A key that is corrected after its replies were drawn."""

import shutil

import pytest

from decaybench.dataset.build import build
from decaybench.dataset.dry_run import plan
from decaybench.measurement import grading
from decaybench.measurement.measurers import label_replies
from decaybench.measurement.questions import Question
from decaybench.measurement.store import StoredReplies
from support.internals import contents
from support.sampling import as_first_release, solve, sums, write_sampled
from support.servers import Response, scripted_server

FIRST = sums()[0]["question"]


@pytest.fixture
def server():
    with scripted_server(solve) as started:
        yield started


def with_key(root, key, url=None):
    first, *others = sums(4)
    return write_sampled(root, url, [first | {"answer": key}, *others], variants_per_family=1)


def accuracies(built):
    return list(built.cases.set_index("original_problem").loc[FIRST, ["base_accuracy", "permuted_accuracy"]])


def test_it_costs_no_request_and_needs_neither_the_server_nor_the_whole_replies(server, tmp_path):
    assert accuracies(build(with_key(tmp_path, 599, server.url))) == [0, 0]
    shutil.rmtree(tmp_path / "benchmark" / "replies")
    before = contents(with_key(tmp_path, 600))
    assert plan(tmp_path).work == [] and contents(tmp_path) == before
    for key, accuracy in [(600, 1), ("600.0 bolts", 1), (599, 0)]:
        built = build(with_key(tmp_path, key))
        assert (accuracies(built), built.n_measured) == ([accuracy] * 2, 0)


def test_grades_in_the_first_format_are_found_through_their_replies(server, tmp_path):
    build(with_key(tmp_path, 599, server.url))
    as_first_release(tmp_path)
    built = build(with_key(tmp_path, 600))
    assert (accuracies(built), built.n_measured) == ([1, 1], 0)
    shutil.rmtree(tmp_path / "benchmark" / "replies")
    assert build(tmp_path).changed_files == []


def test_grading_again_reaches_the_corrected_key(server, tmp_path, monkeypatch):
    with monkeypatch.context() as older_release:
        older_release.setattr(grading, "is_correct", lambda given, expected: False)
        build(with_key(tmp_path, 599, server.url))
        assert accuracies(build(with_key(tmp_path, 600))) == [0, 0]
        as_first_release(tmp_path)
    assert accuracies(build(tmp_path)) == [0, 0]
    assert accuracies(build(tmp_path, regrade=True)) == [1, 1]


def test_a_failure_that_is_made_good_counts_under_every_key(server, tmp_path):
    server.script = lambda request: Response("no", 400) if request.question == FIRST else solve(request)
    build(write_sampled(tmp_path, server.url, [sums()[0] | {"answer": 599}, *sums(12)[1:]]))
    server.script = solve
    assert build(write_sampled(tmp_path, server.url, sums(12))).n_measured == 4
    back = build(write_sampled(tmp_path, None, [sums()[0] | {"answer": 599}, *sums(12)[1:]]))
    assert (accuracies(back), back.warnings) == ([0, 0], [])


def test_replies_are_read_with_no_model_under_any_key(server, tmp_path):
    identity = build(with_key(tmp_path, 599, server.url)).sampling["models"]["smol"]["identity"]
    store = StoredReplies(tmp_path / "benchmark/measurements", tmp_path / "benchmark/replies", identity)
    replies = label_replies(store, Question(FIRST, "600"))
    assert [(reply.grade, reply.text) for reply in replies.values()] == [("right", "600")] * 4
    assert {reply.text for reply in store.whole(replies).values()} == {
        f"<think>Seed {request.seed}.</think>ANSWER: 600"
        for request in server.requests
        if request.question == FIRST
    }
