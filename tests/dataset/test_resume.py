"""A build that is killed at any moment loses no finished measurement and repeats none."""

import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from decaybench.dataset.build import build
from decaybench.dataset.build_hashes import stale_files
from decaybench.measurement import backends
from decaybench.runtime.formats.files import content_hash
from support import killing
from support.competitions import small_templates, write_competition
from support.sampling import kept_replies, solve, sums, write_sampled
from support.servers import scripted_server

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not hasattr(os, "fork"), reason="each killed build is a fork"),
]


def build_through_kills(root):
    """Checks it against a build that nobody kills, and returns the kills by kind and that build."""
    undisturbed = shutil.copytree(root, root.with_name("undisturbed"))
    # A fork takes no threads with it.
    environment = os.environ | {"OMP_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}
    command = [sys.executable, "-m", "support.killing", root]
    output = subprocess.check_output(command, cwd=Path(__file__).parents[1], env=environment, text=True)
    finished, kills = set(), Counter()
    for event, detail in map(json.loads, output.splitlines()):
        if event == "killed":
            kills[detail] += 1
        elif event == "finished":
            finished.update(detail)
        else:
            assert finished.isdisjoint(detail)
    built = build(undisturbed)
    assert len(finished) > built.n_measured / 2
    for name in ("input_data", "reference_data", "benchmark/built.json"):
        assert content_hash(root / name) == content_hash(undisturbed / name)
    assert stale_files(root) == []
    return kills, built


def test_an_exact_build(tiny_model, tmp_path, monkeypatch):
    monkeypatch.setattr(backends, "PROMPTS_PER_SHARD", killing.SHARD_SIZE)
    templates = dict(list(small_templates().items())[:4])
    root = write_competition(
        tmp_path / "killed", [tiny_model], templates, families=["typos"], problems_per_template=1
    )
    kills, built = build_through_kills(root)
    shards = [
        {path.name for path in folder.glob("benchmark/measurements/*/[!.]*")}
        for folder in tmp_path.glob("*/")
    ]
    assert shards[0] == shards[1]
    assert kills["write"] >= len(shards[0]) + len(built.changed_files)


def test_a_sampled_build(tmp_path):
    sizes = {"filter_samples": 1, "base_samples": 1, "variant_samples": 1}
    with scripted_server(lambda request: solve(request, "Compute the" in request.question)) as server:
        settings = {"min_base_accuracy": 0.5, "variants_per_family": 1}
        root = write_sampled(tmp_path / "killed", server.url, sums(4), {"concurrency": 1}, sizes, **settings)
        kills, built = build_through_kills(root)
    assert kills["append"] >= built.n_measured == len(kept_replies(root)) == 12
    assert kills["clear"] >= 2 and kills["write"] > 2 * kills["clear"] + len(built.changed_files)
    # Both builds asked for everything, and a kill cost only the reply that was on its way to the disk.
    assert len(server.requests) == 2 * built.n_measured + kills["append"]


def test_a_reply_that_was_half_written_is_asked_for_again(tmp_path):
    def copy_as_a_kill_would_leave_it(label, done, total):
        if done == 10 and "originals" in label:
            shutil.copytree(tmp_path / "whole", tmp_path / "torn")

    with scripted_server(solve) as server:
        build(
            write_sampled(tmp_path / "whole", server.url, server={"concurrency": 1}),
            copy_as_a_kill_would_leave_it,
        )
        (journal,) = tmp_path.glob("torn/benchmark/replies/*/journal.jsonl")
        journal.write_bytes(journal.read_bytes()[:-30])
        assert build(tmp_path / "torn").n_measured == 80 - 9
    assert len(kept_replies(tmp_path / "torn")) == 80
