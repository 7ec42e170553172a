from pathlib import Path

import pytest

from decaybench.runs.standings import Origin, Standing, Standings, write_standings
from support.codabench_site import DEV, FINAL, SCORES, drop_answer, drop_request

POST = ("post", "results", "--to", 2)
ZEROS = dict.fromkeys(SCORES, 0.0)
BOB = {"skill": 0.123456789012345, "spearman": 1e-7, "rmse": 0.0}
ALICE = {"skill": -0.05, "spearman": -1e-13, "rmse": 0.4}


def row(submission_id, owner, scores=None, status="ok"):
    return Standing(name="x", submission_id=submission_id, owner=owner, status=status, scores=scores or {})


RANKED = (row(1, "bob", BOB | {"pair_accuracy": 1}), row(2, "alice", ALICE))


@pytest.fixture(autouse=True)
def rescored(site):
    site.set_phases("Previous", "Previous")
    for owner in ("bob", "alice"):
        site.add_submission(owner, scores=ZEROS)

    def write(*more, phase="final", rows=RANKED, **origin):
        origin = Origin(**{"site": site.url, "competition_id": 2, "phase_id": FINAL} | origin)
        write_standings(
            Path("results"),
            Standings(
                phase=phase, phase_index=("dev", "final").index(phase), origin=origin, rows=[*rows, *more]
            ),
        )

    write()
    return write


def on_site(site):
    return [[score["score"] for score in entry["scores"]] for entry in site.submissions]


POSTED = [["0.1234567890", "0.0000001000", "0.0000000000"], ["-0.0500000000", "0.0000000000", "0.4000000000"]]


def test_the_changes_are_shown_asked_about_and_made_once(run, site):
    assert "Add --yes" in run(*POST, status=2).error
    assert "Nothing was posted" in run(*POST, typed="\n").err
    assert not site.sent("PATCH")

    printed = run(*POST, typed="y\n")
    rows = [line.split() for line in printed.out.splitlines()[2:4]]
    assert rows == [["1", "bob", "0.000", "0.123", "2"], ["2", "alice", "0.000", "-0.050", "2"]]
    assert on_site(site) == POSTED and "warning" not in printed.err

    assert "nothing to change" in run(*POST).err
    assert len(site.sent("PATCH")) == 4


def test_a_post_that_was_broken_off_goes_on(run, site):
    site.inject("PATCH", drop_answer)
    site.inject("PATCH", drop_request, times=5, after=2)
    assert "Run the same command again" in run(*POST, "--yes", status=2).error
    assert on_site(site)[0] == POSTED[0] and on_site(site) != POSTED
    assert "1 submission(s)" in run(*POST, "--yes").err
    assert on_site(site) == POSTED


def test_results_of_a_bulk_download_need_only_the_phase(run, site, rescored):
    rescored(site=None, competition_id=None)
    site.competitions[2]["phases"][1]["name"] = "Renamed on the site"
    run(*POST, "--yes")
    assert on_site(site) == POSTED


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"site": "https://other.invalid"}, "of entries at 'https://other.invalid'"),
        ({"competition_id": 5, "phase_id": 10}, "of entries to competition 5, not to 2"),
        ({"competition_id": None, "phase_id": 10}, "of entries to another competition"),
        ({"phase_id": DEV}, "those of Development, but were scored on the data of 'final'"),
        ({"phase": "dev"}, "those of Final, but were scored on the data of 'dev'"),
        ({"rows": [row(1, "bob", BOB), row(2, "carol", BOB)]}, "2 is alice's here, and 'carol''s"),
        ({"rows": [row(None, None, BOB)]}, "names no submission of a site, as after `evaluate`"),
    ],
)
def test_results_of_something_else_are_refused_whole(run, site, rescored, changes, words):
    rescored(**changes)
    assert words in run(*POST, "--yes", status=2).error
    assert not site.sent("PATCH")


def test_a_participant_cannot_post(run):
    assert "bob does not organize" in run(*POST, "--yes", user="bob", status=2).error


def test_what_the_api_cannot_mend_is_named_and_left_alone(run, site, rescored):
    site.add_submission("failing", scores=ZEROS)
    site.add_submission("unlucky", scores=ZEROS)
    site.add_submission("late", scores=ZEROS, on_leaderboard=False)
    site.add_submission("late", scores=ZEROS)
    site.add_submission("unscored", scores={}, status="Failed", on_leaderboard=False)
    site.add_submission("partial", scores=ZEROS)
    rescored(
        row(3, "failing", status="failed"),
        row(4, "unlucky", status="setup_fault"),
        row(5, "late", BOB),
        row(7, "unscored", BOB),
        row(8, "partial", {"skill": 0.0}),
        row(99, "deleted", BOB),
        row(None, None, BOB),  # a baseline
    )
    warnings = [line for line in run(*POST, "--yes").err.splitlines() if line.startswith("warning")]
    expected = [
        "3 of 'failing' failed in the rescore, and stays on the leaderboard",
        "4 of 'unlucky' was not rescored",
        "5 of 'late' is ranked in the results, but is not on the site's leaderboard",
        "7 of 'unscored' got no scores on the site",
        "8 of 'partial' keeps its old rmse, spearman",
        "99 of 'deleted' is ranked in the results, but has been deleted",
        "6 of 'late' is not in the results, and stays on the leaderboard",
    ]
    assert [words in line for words, line in zip(expected, warnings, strict=True)] == [True] * 7
    assert {int(request.path.split("/")[3]) // 10 for request in site.sent("PATCH")} == {1, 2, 5}
