"""Signing in, where the token goes, and a faulty network."""

import json
import socket
from urllib.parse import urlsplit

import httpx2
import pytest

from decaybench.codabench.site import records, transport
from decaybench.codabench.site.api import Site
from decaybench.runtime.errors import InputError
from support.codabench_site import CRASH, DEV, TOKENS, answer, drop_request
from support.official import OFFICIAL_DATA

DOWNLOAD = ("download", 2, "--phase", "final", "--out", "entries")
RECORDED = OFFICIAL_DATA.parent / "codabench" / "recorded"


@pytest.mark.parametrize("token", ["0" * 40, "Token " + TOKENS["bob"], "\u201c" + TOKENS["bob"], "a\nb" * 9])
def test_a_bad_token_gets_one_line(run, token):
    printed = run(*DOWNLOAD, token=token, status=2)
    assert "does not accept this token. Correct CODABENCH_TOKEN" in printed.error
    assert token not in printed.err


def test_a_token_may_be_pasted_with_its_line_end(run):
    run(*DOWNLOAD, token=f" {TOKENS['organizer']}\r\n")


@pytest.mark.parametrize("typed", ["organizer\norganizer pass\n", f"\n{TOKENS['organizer']}\n"])
def test_a_terminal_is_asked_for_a_login_or_a_token(run, site, typed):
    run(*DOWNLOAD, user=None, typed=typed)
    assert site.requests[-1].user == "organizer"


def test_a_wrong_password_and_no_terminal(run, site):
    assert "not accept this user name" in run(*DOWNLOAD, user=None, typed="bob\nguess\n", status=2).err
    assert f"{site.url}/api/api-token-auth/" in run(*DOWNLOAD, user=None, status=2).error


def test_there_is_no_default_site():
    with pytest.raises(InputError, match="no site is named"):
        Site(None)


@pytest.mark.parametrize(
    ("given", "address"),
    [
        ("bench.invalid", "https://bench.invalid"),
        (" https://Bench.invalid:443/competitions/12/?secret_key=1#/pages ", "https://bench.invalid"),
        ("http://me:secret@[::1]:8000/api/", "http://[::1]:8000"),
    ],
)
def test_any_address_on_the_site_names_it(given, address):
    with Site(given) as site:
        assert (site.address, site.is_unencrypted) == (address, False)


@pytest.mark.parametrize("given", ["ftp://bench.invalid", "https://", "a b", "https://a..b", "http://x:port"])
def test_what_is_no_address_is_refused(given):
    with pytest.raises(InputError, match="no web address"):
        Site(given)


@pytest.mark.parametrize("response", [(200, b"<html>"), (404, b"<html>"), (403, b"<html>")])
def test_another_kind_of_site_never_gets_the_token(run, site, response):
    site.inject("GET", answer(*response))
    assert "does not answer as a Codabench" in run(*DOWNLOAD, status=2).error
    assert [request.headers.get("Authorization") for request in site.requests] == [None]


def test_a_redirect_is_named_and_not_followed(run, site):
    site.inject("GET /api/comp", answer(302, b"", {"Location": f"{site.storage_url}/login?Signature=SIGNED"}))
    assert f"redirects to {site.storage_url}, which" in run(*DOWNLOAD, status=2).error
    assert {request.host for request in site.requests} == {"site"}


def test_a_refusal_is_shown_as_text_and_without_the_token(run, site):
    site.inject("GET /api/comp", answer(400, {"detail": f"[red]no\x1b[2J\nto {TOKENS['organizer']}"}))
    assert run(*DOWNLOAD, status=2).error.endswith("[red]no\ufffd[2J to [token]")


def test_an_answer_of_another_shape_shows_none_of_its_values(run, site):
    site.competitions[2]["phases"] = []
    assert "(Competition.phases)" in run(*DOWNLOAD, status=2).error


@pytest.mark.parametrize("fault", [drop_request, answer(*CRASH), answer(429, b"")])
def test_reading_is_retried_and_then_given_up(run, site, fault):
    site.inject("GET /api/comp", fault, times=transport.ATTEMPTS - 1)
    run(*DOWNLOAD)
    site.inject("GET /api/comp", fault, times=transport.ATTEMPTS)
    assert "Run the same command again" in run(*DOWNLOAD, status=2).error


def test_a_pause_that_the_site_asks_for_is_kept_within_bounds(run, site, monkeypatch):
    pauses = []
    monkeypatch.setattr("time.sleep", pauses.append)
    for seconds in (7, 86400):
        site.inject("GET /api/comp", answer(429, b"", {"Retry-After": seconds}))
    run(*DOWNLOAD)
    assert pauses == [7, transport.MAX_PAUSE]


def test_a_site_that_is_down(run):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        assert f"cannot reach {address} " in run(*DOWNLOAD, "--server", address, status=2).error


def assert_within(ours, real):
    """Every field of ours is one of the real answer's, and of the same type."""
    assert None in (ours, real) or type(ours) is type(real), (ours, real)
    if isinstance(ours, dict) and real:
        for key, value in ours.items():
            assert_within(value, real[key])
    elif isinstance(ours, list) and ours and real:
        assert_within(ours[0], real[0])


@pytest.mark.skipif(not RECORDED.is_dir(), reason="the exchanges recorded on a real Codabench are absent")
def test_the_scripted_site_and_our_records_follow_a_real_sites_answers(site):
    site.add_submission("bob", DEV)
    site.logs = {"scoring_stderr": b""}
    with httpx2.Client(trust_env=False) as http:

        def replay(name, shape=None, path=None, **changes):
            request, real = json.loads((RECORDED / f"{name}.json").read_text(encoding="utf-8")).values()
            url = urlsplit(request["url"])
            ours = http.request(
                request["method"],
                f"{site.url}{path or url.path}?{changes.pop('query', url.query)}",
                json=request.get("json", {}) | changes,
                headers={"Authorization": f"Token {TOKENS.get(request['as'], TOKENS['bob'])}"},
            )
            assert ours.status_code == real["status"], name
            assert_within(ours.json(), real["json"])
            if shape:
                shape.model_validate(real["json"])
            return ours.json()

        replay("auth-token", records.Token, password="organizer pass")
        replay("my-profile", records.Profile)
        replay("competition-detail-organizer", records.Competition)
        replay("competition-detail-participant", records.Competition)
        replay("competition-toggle-publish", records.Publication, "/api/competitions/2/toggle_publish/")
        replay("dataset-error-quota", file_size=16e9)
        for start, shape in (("bundle-upload", records.UnpackingJob), ("submit", None)):
            slot = replay(f"{start}-1-create")
            http.put(slot["sassy_url"], content=b"zip", headers={"Content-Type": "application/zip"})
            replay(f"{start}-3-completed", shape, f"/api/datasets/completed/{slot['key']}/")
        replay("bundle-upload-4-status-first", records.Unpacking, "/api/competitions/71/creation_status/")
        replay("can-submit-yes", records.Permission)
        replay("submit-4-submit", records.Identified, data=slot["key"])
        replay("submission-poll-finished", records.Submission, "/api/submissions/1/")
        replay("submission-details", records.SubmissionFiles, "/api/submissions/1/get_details/")
        replay("score-update", records.Score, "/api/submission_scores/10/")
        replay("submissions-list-phase", query=f"phase={DEV}")
        site.page_size = 1
        replay("paginated-submissions-page-1", records.Page, query=f"phase={DEV}")
