import os
import signal
import time
from pathlib import Path

import pytest

from decaybench.codabench.site import storage, upload
from decaybench.codabench.site.api import Site
from support.codabench_site import TOKENS, answer, crash_afterwards, drop_answer, drop_request
from support.foreign_bundle import bundle_files, zipped

UPLOAD = ("upload", "bundle.zip")
COMPLETED = "PUT /api/datasets/completed"


@pytest.fixture(autouse=True)
def bundle(site):
    Path("bundle.zip").write_bytes(content := zipped(bundle_files()))
    return content


def test_one_zip_makes_one_competition_and_can_be_published_later(run, site, bundle):
    first = run(*UPLOAD)
    assert first.out == f"{site.url}/competitions/3/\n" and "hidden from others" in first.err
    assert list(site.files.values()) == [bundle] and not site.competitions[3]["published"]

    Path("bundle.zip").rename(long_name := "très " * 30 + ".zip")
    for _ in range(2):
        assert run("upload", long_name, "--publish").out == first.out
        assert site.competitions[3]["published"]
    assert len(site.jobs) == len(site.files) == 1

    Path(long_name).write_bytes(zipped(bundle_files(files={"terms.md": "Other terms"})))
    changed = run("upload", long_name)
    assert changed.out == f"{site.url}/competitions/4/\n"
    assert "/3/ has the same title, and is unchanged" in changed.err and "/4/" not in changed.err


def test_a_faulty_bundle_is_not_sent(run, site):
    Path("bundle.zip").write_bytes(zipped({"notes.txt": "no competition"}))
    assert "no competition.yaml" in run(*UPLOAD, status=1).err
    assert "is not a file" in run("upload", ".", status=2).error
    assert site.requests == []


@pytest.mark.parametrize("fault", [drop_request, drop_answer, crash_afterwards])
@pytest.mark.parametrize("step", ["POST /api/datasets/", COMPLETED, "POST .*toggle_publish"])
def test_a_broken_step_is_not_repeated_and_the_next_run_finishes(run, site, step, fault):
    site.inject(step, fault)
    assert "Run the same command again" in run(*UPLOAD, "--publish", status=2).error
    assert len(site.sent(step)) == 1

    assert run(*UPLOAD, "--publish").out == f"{site.url}/competitions/3/\n"
    assert len(site.jobs) == len(site.datasets) == 1 and site.competitions[3]["published"]


def test_a_request_that_arrives_after_the_next_run_makes_no_second_competition(run, site):
    delayed = []
    site.inject(COMPLETED, delayed.append)
    run(*UPLOAD, status=2)
    run(*UPLOAD)
    assert delayed[0]()[0] == 404 and len(site.jobs) == 1


def test_a_request_that_arrives_during_the_next_runs_transfer_makes_none_either(run, site):
    delayed = []
    site.inject(COMPLETED, delayed.append)
    run(*UPLOAD, status=2)
    site.inject("PUT /dataset/", lambda act: delayed[0]() and act())
    assert run(*UPLOAD).out == f"{site.url}/competitions/3/\n"
    assert len(site.jobs) == 1


def test_ctrl_c_while_the_site_unpacks(run, site):
    def interrupt(act):
        os.kill(os.getpid(), signal.SIGINT)
        time.sleep(0.05)

    site.polls_to_unpack = 6
    site.inject("GET .*creation_status", interrupt)
    assert "Stopped. The same command goes on" in run(*UPLOAD, status=130).err
    assert run(*UPLOAD).out == f"{site.url}/competitions/3/\n"
    assert len(site.jobs) == 1


def test_a_deleted_competition_can_be_made_again(run, site):
    run(*UPLOAD)
    for dataset in site.datasets.values():
        dataset["competition"] = None
    assert run(*UPLOAD).out == f"{site.url}/competitions/4/\n"


def test_a_broken_transfer_starts_again_from_the_first_byte(run, site, bundle):
    site.inject("PUT /dataset/", drop_request, times=2)
    run(*UPLOAD)
    assert list(site.files.values()) == [bundle]


def test_refusals_get_one_line_and_make_nothing(run, site):
    site.quota = 10
    assert "Insufficient space" in run(*UPLOAD, status=2).error
    site.quota = 1e9
    site.inject("PUT /dataset/", answer(403, b"<Error/>"))
    assert f"storage at {site.storage_url} refused" in run(*UPLOAD, status=2).error
    site.unpacking_error = "The specified Queue does not exist!\n\x1b[0m"
    assert "made no competition of the bundle: The specified Queue" in run(*UPLOAD, status=2).error
    assert list(site.competitions) == [2]


def test_an_unpacking_that_never_ends_is_not_started_again(run, site, monkeypatch):
    monkeypatch.setattr(upload, "UNPACKING_SECONDS", 0)
    site.polls_to_unpack = float("inf")
    for _ in range(2):
        assert "delete the bundle on the site's Resources page" in run(*UPLOAD, status=2).error
    assert len(site.jobs) == 1


def test_a_transfer_reads_from_disk_as_it_goes(site):
    Path("large.zip").write_bytes(content := os.urandom(3 * 2**20 + 1))
    reports = []
    with Site(site.url) as client:
        client.sign_in(lambda: TOKENS["bob"])
        key = storage.store_zip(
            client, Path("large.zip"), "-tag.zip", "submission", lambda *r: reports.append(r)
        )
    storage.fetch(f"{site.storage_url}/dataset/{key}", Path("back.zip"), lambda *r: reports.append(r))
    assert Path("back.zip").read_bytes() == content
    assert reports[:4] == [("Uploading, MB", done, 4) for done in (1, 2, 3, 4)]
    assert len(reports) == 8 and reports[-1] == ("Downloading, MB", 4, 4)
