"""Sampled builds against a scripted server, whose replies are the planted truth."""

import math
import shutil
import subprocess
from dataclasses import replace
from itertools import combinations

import numpy as np
import pandas as pd
import pytest

from decaybench.dataset.build import build
from decaybench.dataset.build_hashes import stale_files
from decaybench.dataset.config import read_settings
from decaybench.dataset.labels import CaseAccuracies
from decaybench.dataset.sampling_report import read_sampling_report
from decaybench.measurement import grading
from decaybench.measurement.accuracy import Accuracy
from decaybench.measurement.grading import GradedReply
from decaybench.runtime.errors import InputError, SetupError
from decaybench.runtime.formats.files import files_under
from decaybench.runtime.formats.names import DECAY
from decaybench.runtime.formats.task import read_task
from support.cli import decaybench
from support.models import SMOL
from support.sampling import REASONER, all_variants, kept_replies, solve, sums, write_sampled
from support.servers import Response, completion, scripted_server

ORIGINALS = [row["question"] for row in sums()]


@pytest.fixture
def server():
    with scripted_server(solve) as started:
        yield started


def sometimes(request):
    return solve(request, right=request.seed % 3 > 0)


def test_labels_are_the_shares_of_right_replies(server, tmp_path):
    server.script = sometimes
    built = build(write_sampled(tmp_path, server.url))
    truth = pd.Series([r.seed % 3 > 0 for r in server.requests], [r.question for r in server.requests])
    truth, variants = truth.groupby(level=0).mean(), all_variants(tmp_path)
    assert built.n_measured == len(server.requests) == 8 * (4 + 2 * 3)
    for case in built.cases.to_dict("records"):
        base = truth[case["original_problem"]]
        own = truth[variants["question"][variants["case_id"] == case["case_id"]]]
        assert case[DECAY] == pytest.approx(base - own.mean(), abs=1e-6)
        assert case["decay_se"] == pytest.approx(math.sqrt(own.sem() ** 2 + base * (1 - base) / 3), abs=1e-6)
    accuracy = pd.DataFrame(built.sampling["accuracy"]).set_index(["questions", "k"])
    assert accuracy["maj_at_k"]["(originals)", 1] == pytest.approx(truth[ORIGINALS].mean(), abs=1e-6)
    assert accuracy["pass_at_k"]["typos", 3] == pytest.approx((truth.drop(ORIGINALS) > 0).mean())
    assert read_sampling_report(tmp_path)["models"]["smol"]["identity"]["max_tokens"] == 4096
    assert (built.warnings, stale_files(tmp_path)) == ([], [])


def test_the_filter_runs_first_on_samples_that_no_label_uses(server, tmp_path):
    def script(request):
        return solve(request, right=len(server.requests) <= 8 * 2 and "107" not in request.question)

    server.script = script
    built = build(write_sampled(tmp_path, server.url, min_base_accuracy=0.5))
    assert built.left_out == {"problem 007": "accuracy under min_base_accuracy"}
    assert list(built.cases["base_accuracy"]) == [0] * 7
    assert sum("107" in request.question for request in server.requests) == 2
    assert len({request.seed for request in server.requests}) == len(server.requests)


@pytest.mark.parametrize(
    ("fault", "column"),
    [
        (completion("ANSWER: 1", "length"), "cut_off"),
        (completion(None, "length", reasoning="Hm"), "cut_off"),
        (completion("So we add", usage={"completion_tokens": 4096}), "cut_off"),
        (completion("<think>ANSWER: 1"), "cut_off"),
        (Response("no", 400), "failed"),
    ],
)
def test_unfinished_replies_are_never_wrong_and_over_a_tenth_withholds_the_label(
    server, tmp_path, fault, column
):
    n_faults = {ORIGINALS[0]: iter([fault]), ORIGINALS[1]: iter([fault, fault])}
    server.script = lambda request: next(n_faults.get(request.question, iter([])), None) or solve(request)
    built = build(write_sampled(tmp_path, server.url))
    cases = built.cases.merge(pd.DataFrame(read_sampling_report(tmp_path)["cases"])).set_index(
        "original_problem"
    )
    assert list(cases.loc[ORIGINALS, f"base_{column}"]) == [1, 2] + [0] * 6
    assert list(cases.index[cases["withheld"]]) == list(cases.index[cases[DECAY].isna()]) == [ORIGINALS[1]]
    assert (cases["base_accuracy"] == 1).all() and (cases[DECAY].dropna() == 0).all()
    assert "3 of 80" in built.warnings[-2] and "1 of 8 cases go unlabelled" in built.warnings[-1]


def test_a_later_build_asks_again_for_failures_only_and_needs_no_server(server, tmp_path):
    faults = {ORIGINALS[0]: Response("no", 400), ORIGINALS[1]: completion("So", "length")}
    server.script = lambda request: faults.get(request.question) or solve(request)
    assert build(write_sampled(tmp_path, server.url, sums(12))).cases[DECAY].count() == 10
    offline = build(write_sampled(tmp_path, None, sums(12)))
    assert offline.changed_files == [] and any("has no `url`" in warning for warning in offline.warnings)
    server.script, server.requests = solve, []
    assert build(write_sampled(tmp_path, server.url, sums(12))).cases[DECAY].count() == 11
    assert [request.question for request in server.requests] == [ORIGINALS[0]] * 4
    assert build(write_sampled(tmp_path, None, sums(12))).n_measured == 0


def test_more_samples_pay_only_for_the_new_ones_and_other_options_for_all(server, tmp_path):
    def n_requests(**settings):
        return build(
            write_sampled(tmp_path, server.url, sums(4), variants_per_family=1, **settings)
        ).n_measured

    assert n_requests() == 4 * 7
    assert n_requests(server={"concurrency": 1, "request_seconds": 99}, measurement={"base_samples": 5}) == 4
    for option in ({"max_tokens": 99}, {"temperature": 1}, {"top_p": 0.5}, {"top_k": 5}, {"min_p": 0.1}):
        assert n_requests(measurement=option) == 4 * 7
    assert n_requests(server={"model": "quantised"}) == n_requests(server={"kind": "llama.cpp"}) == 4 * 7


def test_kept_replies_are_graded_again_without_a_request(server, tmp_path, monkeypatch):
    with monkeypatch.context() as older_release:
        older_release.setattr(grading, "final_answer", lambda reply: "601")
        assert build(write_sampled(tmp_path, server.url)).cases["base_accuracy"].sum() == 1
    assert build(tmp_path).changed_files == []
    regraded = build(tmp_path, regrade=True)
    assert regraded.cases["base_accuracy"].sum() == 8 and "of 70 replies" in regraded.warnings[0]
    shutil.rmtree(tmp_path / "benchmark" / "replies")
    cloned = build(tmp_path, regrade=True)
    assert cloned.changed_files == [] and "80 replies of smol are not on this machine" in cloned.warnings[0]
    assert len(server.requests) == 80


@pytest.mark.slow
def test_git_takes_no_reply_and_no_file_or_output_has_the_key(server, tmp_path, monkeypatch):
    def script(request):
        echo = request.headers["Authorization"]
        return {ORIGINALS[0]: Response(echo, 400), ORIGINALS[1]: completion(f"ANSWER: {echo}")}.get(
            request.question
        ) or solve(request)

    server.script = script
    monkeypatch.setenv("MY_KEY", "sk-very-secret")
    result = decaybench(
        "build", cwd=write_sampled(tmp_path, server.url, server={"api_key_variable": "MY_KEY"})
    )
    assert "Bearer [key]" in result.stderr
    texts = [result.stdout, result.stderr, *kept_replies(tmp_path)["reply"]]
    assert not any(
        "secret" in text for text in texts + [str(path.read_bytes()) for path in files_under(tmp_path)]
    )
    subprocess.run(["git", "init", "--quiet"], cwd=tmp_path, check=True)
    seen = subprocess.check_output(
        ["git", "ls-files", "--others", "--exclude-standard"], cwd=tmp_path, text=True
    )
    assert "benchmark/measurements/" in seen and "replies" not in seen


def test_the_time_limit_stops_a_build_that_the_next_one_finishes(server, tmp_path):
    server.script = lambda request: replace(solve(request), seconds_per_byte="101" in request.question)
    with pytest.raises(SetupError, match="the time limit is reached"):
        build(write_sampled(tmp_path, server.url), time_limit=1.5)
    n_kept, server.script = len(kept_replies(tmp_path)), solve
    assert build(tmp_path).n_measured == 80 - n_kept


def test_the_time_limit_stops_requests_without_failing_them(server, tmp_path):
    server.script = lambda request: replace(solve(request), seconds_per_byte=1)
    with pytest.raises(SetupError, match="the time limit is reached"):
        build(write_sampled(tmp_path, server.url), time_limit=1.5)
    assert kept_replies(tmp_path).empty


def test_two_builds_do_not_sample_at_once(server, tmp_path):
    def second_build(label, done, total):
        if not done:
            with pytest.raises(InputError, match="another decaybench command is writing"):
                build(tmp_path)

    assert build(write_sampled(tmp_path, server.url), second_build).n_measured == len(server.requests)


def test_an_unpinned_model_and_a_server_that_does_not_sample_are_warned_of(server, tmp_path):
    server.script = lambda request: completion("ANSWER: 600")
    unpinned = replace(REASONER, checkpoint="nobody/has-these-weights", revision=None, dtype="auto")
    first, second = build(write_sampled(tmp_path, server.url, models=[unpinned])).warnings
    assert "no 40-digit `revision`" in first and "Check that its server samples" in second


@pytest.mark.parametrize("exhaustive", [True, False])
def test_the_stated_error_is_the_spread_of_the_label(exhaustive):
    random = np.random.default_rng(0)

    def accuracy(chance, count):
        return Accuracy.of(
            GradedReply("right" if u < chance else "wrong", "", 0, "") for u in random.random(count)
        )

    def label():
        chances = [0.1, 0.5, 0.9] if exhaustive else random.random(3)
        return CaseAccuracies(
            accuracy(0.8, 8), [accuracy(chance, 4) for chance in chances], exhaustive
        ).label()

    labels = pd.DataFrame(label() for _ in range(3000))
    assert (labels["decay_se"] ** 2).mean() == pytest.approx(labels[DECAY].var(), rel=0.08)
    assert labels[DECAY].mean() == pytest.approx(0.3, abs=0.015)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"measurement": {"mode": "sample"}}, "choose exact or sampled"),
        ({"measurement": {"mode": None}}, "`mode` is empty"),
        ({"measurement": {"samples": 3}}, "`measurement.samples` is not a known key"),
        ({"measurement": {"temperature": 0}}, "greater than 0"),
        ({"measurement": {"servers": {"smoll": {"kind": "vllm"}}}}, "did you mean 'smol'"),
        ({"measurement": {"top_k": 5}, "server": {"kind": "openai"}}, "takes no top_k"),
        ({"server": {"url": "secret.invalid:8000"}}, "http://HOST:PORT/v1"),
        ({"server": {"url": "http://me:secret@server.invalid/v1"}}, "no password"),
        ({"server": {"url": "http://me:secret/@server.invalid/v1"}}, "http://HOST:PORT/v1"),
        ({"server": {"api_key_variable": "hf_secret"}}, "never the key itself"),
        ({"server": {"api_key": "secret"}}, "not a known key"),
        ({"models": [SMOL]}, "remove its `reply_start`"),
        ({"writer": {"server": {"kind": "vllm"}}}, "needs `model`"),
    ],
)
def test_bad_settings_are_named_and_no_secret_is_repeated(tmp_path, settings, message):
    with pytest.raises(InputError, match=message) as raised:
        read_settings(write_sampled(tmp_path, None, **settings))
    assert "secret" not in str(raised.value).replace(str(tmp_path), "")


def test_labels_of_a_vote_come_from_the_same_replies(server, tmp_path):
    server.script = sometimes
    build(write_sampled(tmp_path, server.url))
    assert "votes" not in (task_file := tmp_path / "input_data/dev/task.yaml").read_text()
    voted = build(write_sampled(tmp_path, server.url, measurement={"votes": 3}))
    assert voted.n_measured == 0 and read_task(task_file).measurement.votes == 3
    right = pd.Series([r.seed % 3 > 0 for r in server.requests], [r.question for r in server.requests])
    # All wrong replies give one answer, so a vote is right if two of its three are.
    truth = right.groupby(level=0).agg(
        lambda own: np.mean([sum(three) > 1 for three in combinations(own, 3)])
    )
    variants = all_variants(tmp_path)
    for case in voted.cases.to_dict("records"):
        own = truth[variants["question"][variants["case_id"] == case["case_id"]]]
        assert case[DECAY] == pytest.approx(truth[case["original_problem"]] - own.mean(), abs=1e-6)
    with pytest.raises(InputError, match="votes is above variant_samples"):
        build(write_sampled(tmp_path, server.url, measurement={"votes": 4}))
