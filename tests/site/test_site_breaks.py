"""Wherever the network breaks, the same command, run until it succeeds, does its work once."""

import random
from pathlib import Path

import pytest

from decaybench.codabench.site import transport
from support.codabench_site import crash_afterwards, drop_answer, drop_request
from support.foreign_bundle import bundle_files, zipped


@pytest.fixture(params=range(6))
def run_through_breaks(request, run, site, monkeypatch):
    """Four requests break, mostly those that change something. None is retried, so each break ends a run."""
    monkeypatch.setattr(transport, "ATTEMPTS", 1)
    rng = random.Random(request.param)
    for method, n_spared in (("POST", 2), ("PUT", 2), ("(POST|PUT) /api", 3), ("GET", 20)):
        fault = rng.choice([drop_request, drop_answer, crash_afterwards])
        site.inject(method, fault, after=rng.randrange(n_spared))

    def run_through_breaks(*arguments):
        n_breaks = 0
        while (printed := run(*arguments, status=None)).status:
            n_breaks += 1
            assert "Run the same command again" in printed.error and n_breaks <= 4
        assert n_breaks
        return printed

    return run_through_breaks


def test_upload_makes_one_public_competition(run_through_breaks, site):
    Path("bundle.zip").write_bytes(zipped(bundle_files()))
    assert run_through_breaks("upload", "bundle.zip", "--publish").out == f"{site.url}/competitions/3/\n"
    assert len(site.jobs) == 1 and site.competitions[3]["published"]


def test_submit_makes_one_submission(run_through_breaks, site):
    assert "0.049" in run_through_breaks("submit", "kernel", "--to", 2).out
    assert len(site.submissions) == 1
