"""Which entries of a download from Codabench count."""

import shutil
import zipfile

import pytest

from decaybench.competition.folder import Competition
from decaybench.competition.shipped import SHIPPED
from decaybench.runs.downloads import Entry, Manifest, SitePhase, write_manifest
from decaybench.runs.eligibility import open_roster
from decaybench.runs.secret_labels import inspect_data
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.run_record import RunRecord
from decaybench.runtime.launch.worker import SubmissionResult
from support.containers import zip_method

COMPETITION = Competition(SHIPPED, SHIPPED)
FINAL = SitePhase(id=4, index=1, name="Final", start="2027-12-01T00:00:00Z", end="2027-12-14T18:00:00Z")
BULK = [
    "17_dave_PhaseId4_2027-12-14_41-03_My_final_entry_v2_très_long_file_.zip",
    "9_dave_PhaseId4_2027-12-01_40-03_submission.zip",
    "14_bob_b_PhaseId4_2027-12-02_37-15_x_PhaseId3_2027-01-01_00-00_.zip",
    "20_bob_b_PhaseId4_2027-12-15_00-01_late.zip",
    "2_carol_PhaseId4_2027-11-30_59-59_early.zip",
    "7_alice_PhaseId3_2027-05-01_29-10_kernel.zip",
]


def ranked(path, phase="final", skills=None, competition=COMPETITION):
    """Who stands, why the rest do not, and what was assumed. `skills` has None for an entry that fails."""
    with open_roster([path], competition, competition.phase(phase), path / "out", pytest.fail) as roster:
        results = {}
        while due := roster.due(results):
            for one in due:
                assert one.path.exists()
                skill = (skills or {}).get(one.id, 0.1)
                record, scores = ("failed", {}) if skill is None else ("ok", {"skill": skill})
                results[one] = SubmissionResult(RunRecord(record), scores)
    standing, left_out = roster.settle(results)
    reasons = {entry.submission_id: entry.reason for entry in left_out}
    return {one.owner or one.name: one.id for one in standing}, reasons, " ".join(roster.assumed)


def assert_reasons(reasons, expected):
    assert reasons.keys() == expected.keys()
    assert all(expected[number] in reason for number, reason in reasons.items()), reasons


def bulk_zip(folder, names=BULK, **texts):
    content = zip_method(folder / "made" / "one.zip").read_bytes()
    shutil.rmtree(folder / "made")
    with zipfile.ZipFile(folder / "bulk_submissions.zip", "w") as archive:
        for name in names:
            archive.writestr(name, content)
        for stem, text in texts.items():
            archive.writestr(f"{stem}.txt", text)
    return folder / "bulk_submissions.zip"


def entry(number, owner, when="12-05T12:00:00", status="Finished", shown=False, skill=0.0, **fields):
    return Entry(
        id=number,
        owner=owner,
        created_when=f"2027-{when}Z",
        status=status,
        on_leaderboard=shown,
        scores={"skill": skill},
        **{"file": f"{number}.zip", **fields},
    )


def download(folder, *entries, rule="Force_Last"):
    manifest = Manifest(
        site="https://site.example", competition_id=2, phase=FINAL, submission_rule=rule, entries=entries
    )
    write_manifest(folder, manifest)
    for one in entries:
        if one.file:
            zip_method(folder / one.file)
    return folder


@pytest.mark.parametrize(
    "form", ["zip", "renamed", "its folder", "unpacked", "both", "zipped again on a Mac"]
)
def test_a_bulk_download_in_any_form_gives_one_entry_for_each_participant(tmp_path, form):
    path = bulk_zip(tmp_path)
    if form == "renamed":
        path = path.rename(tmp_path / "final (1).zip")
    if form in ("unpacked", "both"):
        shutil.unpack_archive(path, tmp_path / "unpacked")
    if form == "zipped again on a Mac":
        bulk_zip(
            tmp_path, [*(f"bulk/{name}" for name in BULK), f"__MACOSX/bulk/._{BULK[0]}", "bulk/.DS_Store"]
        )
    given = {"its folder": tmp_path, "both": tmp_path, "unpacked": tmp_path / "unpacked"}.get(form, path)
    standing, reasons, assumed = ranked(given)
    assert standing == {"dave": 17, "bob_b": 14}
    assert_reasons(reasons, {2: "before", 7: "another phase", 9: "another of its owner's", 20: "after"})
    assert "PhaseId4 is final" in assumed and "last entry that does not fail" in assumed


def test_another_phase_can_be_chosen(tmp_path):
    assert ranked(bulk_zip(tmp_path), "dev")[0] == {"alice": 7}


@pytest.mark.parametrize(("skills", "kept", "other"), [({17: None}, 9, 17), ({17: None, 9: None}, 17, 9)])
def test_in_bulk_a_failure_gives_way_to_the_entry_before_it(tmp_path, skills, kept, other):
    standing, reasons, _ = ranked(bulk_zip(tmp_path), skills=skills)
    assert standing["dave"] == kept and "failed here" in reasons[other]


def test_what_a_bulk_download_cannot_settle_is_said(tmp_path):
    assert "If you downloaded another phase" in ranked(bulk_zip(tmp_path, BULK[-1:]))[2]
    settings = (
        (SHIPPED / "competition.yaml").read_text().replace("2027-12-14 23:59:59", "2027-12-14 12:00:00")
    )
    (tmp_path / "competition.yaml").write_text(settings)
    standing, _, assumed = ranked(bulk_zip(tmp_path), competition=Competition(tmp_path, tmp_path))
    assert standing["dave"] == 17 and "only the day: dave-17" in assumed
    with pytest.raises(InputError, match="Choose the phase on the site"):
        ranked(bulk_zip(tmp_path, [*BULK, "30_erin_PhaseId5_2027-12-02_00-00_a.zip"]))


def test_an_entry_that_the_browser_could_not_fetch_is_listed(tmp_path):
    path = bulk_zip(tmp_path, failed="Failed:\n30_erin_PhaseId4_2027-12-02:00-00_a.zip (HTTP 500)\n")
    assert "could not fetch" in ranked(path)[1][30]


@pytest.mark.parametrize("end", [100, -200])
def test_a_bulk_download_that_was_cut_short_is_refused(tmp_path, end):
    path = bulk_zip(tmp_path)
    path.write_bytes(path.read_bytes()[:end])
    with pytest.raises(InputError, match="cut short"):
        ranked(path)


def test_submissions_cannot_read_a_bulk_download(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "labels.csv").write_text("secret")
    bulk_zip(tmp_path / "data")
    with pytest.raises(InputError, match="holds the participants' entries"):
        inspect_data(tmp_path / "data", {}, tmp_path / "labels.csv")


def test_plain_zips_all_count_even_beside_another_programs_manifest(tmp_path):
    for name in ("bob_1.zip", "bob_2.zip", "other/manifest.zip"):
        zip_method(tmp_path / name)
    assert ranked(tmp_path) == (dict.fromkeys(["bob_1", "bob_2", "manifest"]), {}, "")
    (tmp_path / "manifest.json").write_text('{"name": "something else"}')
    with open_roster([tmp_path], COMPETITION, COMPETITION.phase(), tmp_path / "out", print) as roster:
        assert len(roster.submissions) == 3


def test_a_download_keeps_the_last_timely_entry_that_finished(tmp_path):
    download(
        tmp_path,
        entry(1, "ann", "11-30T23:59:59"),
        entry(2, "bob"),
        entry(3, "bob", "12-14T18:00:00"),
        entry(4, "bob", "12-14T18:00:01", shown=True),
        entry(5, "cy", shown=True),
        entry(6, "cy", status="Failed"),
        entry(7, "cy", status="Running"),
        entry(8, "cy", file=None),
    )
    standing, reasons, assumed = ranked(tmp_path, skills={2: 0.9, 3: None})
    assert standing == {"bob": 3, "cy": 5}
    assert_reasons(
        reasons, {1: "before", 2: "another", 4: "after", 6: "Failed", 7: "not finished", 8: "deleted"}
    )
    assert "bob-3 counts" in assumed and "cy" not in assumed


@pytest.mark.parametrize(
    ("rule", "on_site", "kept"),
    [
        ("Force_Last", (0.1, 0.3, 0.2), 3),
        ("Force_Latest_Multiple", (0.1, 0.3, 0.2), 3),
        ("Force_Best", (0.1, 0.3, 0.2), 2),
        ("Force_Best", (0, 0, 0), 1),
        ("Add_And_Delete", (0.1, 0.2, 0.3), 2),
    ],
)
def test_the_leaderboards_rule_chooses(tmp_path, rule, on_site, kept):
    entries = [
        entry(number, "bob", shown=number == 2, skill=skill) for number, skill in enumerate(on_site, 1)
    ]
    standing, reasons, _ = ranked(download(tmp_path, *entries, rule=rule), skills={1: 0.9})
    assert standing == {"bob": kept} and reasons.keys() == {1, 2, 3} - {kept}


def test_a_download_that_cannot_be_ranked_says_what_to_do(tmp_path):
    with pytest.raises(InputError, match="1 left out, as it came before the phase opened"):
        ranked(download(tmp_path, entry(1, "ann", "01-01T00:00:00")))
    with pytest.raises(InputError, match="add --phase final"):
        ranked(download(tmp_path, entry(1, "ann")), "dev")
    (tmp_path / "1.zip").unlink()
    with pytest.raises(InputError, match="fetches what is missing"):
        ranked(tmp_path)
