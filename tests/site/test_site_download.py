from datetime import UTC, datetime
from pathlib import Path

import pytest

from decaybench.runs.downloads import read_manifest
from support.codabench_site import DEV, FINAL, SCORES, answer, cut_answer

OUT = Path("entries")
DOWNLOAD = ("download", 2, "--phase", "final", "--out", OUT)


@pytest.fixture(autouse=True)
def entries(site):
    site.set_phases("Previous", "Previous")
    site.add_submission("alice", DEV)
    site.add_submission("bob", content=b"bob's first", scores={}, status="Failed", on_leaderboard=False)
    site.add_submission("bob", content=b"bob's second")
    site.add_submission("../\x1b[2Jcon:é", content=b"odd name", filename="../../x.zip")
    site.add_submission("alice", is_soft_deleted=True, on_leaderboard=False)
    site.add_submission("bob", parent=3)


def zips():
    return {path.name: path.read_bytes() for path in OUT.iterdir() if path.name != "manifest.json"}


WHOLE = {"2_bob.zip": b"bob's first", "3_bob.zip": b"bob's second", "4______2Jcon__.zip": b"odd name"}


@pytest.mark.parametrize("page_size", [None, 2])
def test_every_entry_of_the_phase_is_fetched_and_listed(run, site, page_size):
    site.page_size = page_size
    printed = run(*DOWNLOAD)
    assert printed.err.endswith("entries holds Final: 4 submission(s) of 3 participant(s), 3 fetched now.\n")
    assert zips() == WHOLE and "warning" not in printed.err

    manifest = read_manifest(OUT)
    assert (manifest.site, manifest.competition_id, manifest.submission_rule) == (site.url, 2, "Force_Last")
    assert (manifest.phase.id, manifest.phase.end) == (FINAL, datetime(2027, 12, 14, 23, 59, 59, tzinfo=UTC))
    failed, second, _, deleted = manifest.entries
    assert (failed.status, failed.on_leaderboard, deleted.file) == ("Failed", False, None)
    assert (second.id, second.owner, second.scores, second.on_leaderboard) == (3, "bob", SCORES, True)
    assert second.created_when == datetime(2026, 12, 26, 19, 29, 10, 614930, tzinfo=UTC)


def test_an_entry_that_comes_between_two_pages_is_not_missed(run, site):
    site.page_size = 2
    site.inject("GET /api/submissions/$", lambda act: site.add_submission("carol") and act(), after=1)
    run(*DOWNLOAD)
    assert [entry.id for entry in read_manifest(OUT).entries] == [2, 3, 4, 5, 7]


def test_pages_that_never_add_up_are_not_taken_for_the_list(run, site):
    site.inject(
        "GET /api/submissions/$", answer(200, {"count": 9, "next": "?page=2", "results": []}), times=9
    )
    assert "keeps changing" in run(*DOWNLOAD, status=2).error
    assert not OUT.exists()


def test_a_broken_download_leaves_no_part_of_a_zip_and_goes_on(run, site):
    site.inject("GET /entry/3", cut_answer, times=5)
    assert "Run the same command again" in run(*DOWNLOAD, status=2).error
    assert list(zips()) == ["2_bob.zip"] and len(read_manifest(OUT).entries) == 4

    site.submissions[1]["is_soft_deleted"] = True
    assert "2 fetched now" in run(*DOWNLOAD).err
    assert zips() == WHOLE and len(site.sent("GET /entry/2")) == 1
    assert read_manifest(OUT).entries[0].file == "2_bob.zip"


@pytest.mark.parametrize("host", ["url", "storage_url"])
def test_a_redirect_of_the_storage_is_followed_without_the_token(run, site, host):
    site.inject("GET /entry/3", answer(307, b"", {"Location": f"{getattr(site, host)}/moved"}))
    site.inject("GET /moved", answer(200, b"bob's second"))
    run(*DOWNLOAD)
    assert zips() == WHOLE and "Authorization" not in site.sent("GET /moved")[0].headers


def test_one_lost_zip_does_not_keep_the_others_back(run, site):
    del site.files["/entry/2"]
    assert "every zip but those of submissions 2: " in run(*DOWNLOAD, status=2).error
    assert len(zips()) == 2


def test_an_open_phase_and_a_zip_replaced_after_its_submission_are_warned_of(run, site):
    site.set_phases("Previous", "Current")
    site.inject("GET /entry/3", answer(200, b"", {"Last-Modified": "Mon, 28 Dec 2026 08:00:00 GMT"}))
    site.inject("GET /entry/4", answer(200, b""))
    still_open, replaced = (line for line in run(*DOWNLOAD).err.splitlines() if line.startswith("warning"))
    assert "Final has not closed" in still_open
    assert "3_bob.zip was stored on 2026-12-28 08:00 UTC, after it was submitted" in replaced


def test_a_participants_share_is_not_passed_off_as_the_whole(run):
    assert "bob does not organize competition 2" in run(*DOWNLOAD, user="bob", status=2).error
    assert not OUT.exists()


def test_other_work_in_the_folder_is_kept(run):
    run(*DOWNLOAD)
    assert "entries of another phase" in run(*DOWNLOAD, "--phase", "dev", status=2).error
    assert "already holds something other" in run(*DOWNLOAD, "--out", ".", status=2).error
    assert read_manifest(OUT).phase.id == FINAL
