"""From the site's download to the final leaderboard, and that leaderboard again from saved predictions."""

import shutil
import zipfile
from pathlib import Path

import pandas as pd
import pytest
from typer.testing import CliRunner

from decaybench.cli.app import app
from decaybench.runs.downloads import Entry, Manifest, SitePhase, write_manifest
from decaybench.runs.standings import read_standings
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.data_version import data_version
from decaybench.runtime.formats.names import DECAY
from decaybench.runtime.scoring.labels import read_labels, read_scored_cases
from decaybench.runtime.scoring.scores import compute_scores
from support.containers import leaderboard, result, zip_method
from support.local_jobs import without_containers
from support.planted_phase import write_planted_phase

HOSTILE = "=../<b>[red]|x"
HOSTILE_NAME = "=.._<b>[red]|x-2"
LABELS = Path("competition/reference_data/final/labels.csv")


def run(command):
    ended = CliRunner().invoke(app, command.split(), catch_exceptions=False)
    assert ended.exit_code == 0, ended.output
    return ended.output


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    """Two people sent one method. A third's two entries are far off, and the leaderboard keeps the best."""
    folder = tmp_path_factory.mktemp("finished")
    write_planted_phase(folder / "competition", {"only": 0.02}, n_groups=100)
    sent, entries = [("ann", 0.3), (HOSTILE, 0.3), ("cy", 0.9), ("cy", -0.9)], []
    about = {"created_when": "2027-12-02T00:00:00Z", "status": "Finished", "on_leaderboard": True}
    for number, (owner, value) in enumerate(sent, start=1):
        archive = zip_method(folder / "entries" / f"{number}.zip", value=value)
        entries.append(Entry(id=number, owner=owner, file=archive.name, **about))
    phase = SitePhase(id=4, index=1, name="Final", start="2027-12-01T00:00:00Z")
    write_manifest(
        folder / "entries",
        Manifest(
            site="https://site.example",
            competition_id=2,
            phase=phase,
            submission_rule="Force_Best",
            entries=entries,
        ),
    )
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.chdir(folder)
        without_containers(monkeypatch)
        return folder, run("rescore entries --competition competition --out out")


@pytest.fixture
def out(finished, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(finished[0], tmp_path / "copy"))
    return Path("out")


def again(options=""):
    return run(f"rescore out --from-predictions --competition competition {options}")


def test_the_leaderboard_names_people_ties_and_copies_as_text(finished, out):
    rows = leaderboard(out)
    columns = ("rank", "submission_id", "owner", "tied_with_first", "identical", "apart_from_next")
    assert [[row[column] for column in columns] for row in rows.values()] == [
        ["1", "2", f"'{HOSTILE}", "True", f"'{HOSTILE_NAME}", "False"],
        ["1", "1", "ann", "True", f"'{HOSTILE_NAME}", "True"],
        ["3", "3", "cy", "False", "", ""],
    ]
    assert (result(out, HOSTILE_NAME)["submission_id"], result(out, HOSTILE_NAME)["owner"]) == (2, HOSTILE)
    page = (out / "leaderboard.html").read_text()
    assert "<b>" not in page and "&lt;b&gt;" in page and "cy-4" in page
    assert f"Cannot be told from first place ({HOSTILE_NAME}): ann-1." in finished[1]
    assert f"Identical predictions: {HOSTILE_NAME}, ann-1." in finished[1]
    assert "only its owner's best entry counts: cy-4" in finished[1]


def test_every_record_of_a_score_has_the_datas_version(out):
    version = data_version(Path("competition/input_data/final"), read_labels(LABELS))
    assert result(out, "ann-1")["data_version"] == leaderboard(out)["ann-1"]["data_version"] == version
    assert read_standings(out).data_version == version
    for name in (
        "leaderboard.html",
        "submissions/ann-1/scoring.log",
        "submissions/ann-1/detailed_results.html",
    ):
        assert f"Data version {version}" in (out / name).read_text()


def test_the_same_labels_give_the_same_leaderboard(out):
    again("--out other")
    for name in ("leaderboard.csv", "leaderboard.json", "submissions/cy-3/result.json"):
        assert Path("other", name).read_text() == (out / name).read_text()


def test_corrected_labels_change_the_winner_and_a_rescore_then_keeps_the_results(out, monkeypatch):
    before, labels = read_standings(out), pd.read_csv(LABELS)
    labels.assign(**{DECAY: labels[DECAY] - 0.9})[1:].to_csv("struck.csv", index=False)
    assert "1 of the phase's cases have no row" in again("--labels struck.csv")
    corrected = labels.assign(**{DECAY: (labels[DECAY] - 0.9).where(labels.index > 0)})
    corrected.to_csv(LABELS, index=False)
    after = read_standings(out)
    expected = compute_scores(*read_scored_cases(out / "submissions/cy-4/predictions.csv", LABELS))
    assert (after.rows[0].submission_id, after.rows[0].scores) == (4, pytest.approx(expected | {"reads": 0}))
    assert [entry.submission_id for entry in after.left_out] == [3] and after.origin == before.origin
    assert after.data_version[:9] == before.data_version[:9] and after.data_version != before.data_version
    again()
    containers = without_containers(monkeypatch)
    run("rescore entries --competition competition --out out")
    assert containers.n_ingested == 0 and read_standings(out) == after


def test_predictions_that_lack_a_case_are_refused_and_nothing_changes(out):
    before, path = (
        (out / "submissions/ann-1/result.json").read_text(),
        out / "submissions/cy-4/predictions.csv",
    )
    pd.read_csv(path)[1:].to_csv(path, index=False)
    pd.read_csv(LABELS)[:-5].to_csv("fewer.csv", index=False)
    with pytest.raises(InputError, match="have no prediction"):
        again("--labels fewer.csv")
    assert (out / "submissions/ann-1/result.json").read_text() == before


def test_results_of_the_last_release_are_ranked_again(tmp_path, monkeypatch):
    with zipfile.ZipFile(Path(__file__).parents[1] / "released/7369416.zip") as stored:
        stored.extractall(
            tmp_path, [name for name in stored.namelist() if name.startswith(("results/", "exact/"))]
        )
    monkeypatch.chdir(tmp_path)
    then = pd.read_csv("results/leaderboard.csv")
    assert "record no version" in run("rescore results --from-predictions --competition exact")
    now, kept = pd.read_csv("results/leaderboard.csv"), ["rank", "submission", "skill", "rmse", "seconds"]
    assert list(now)[: len(list(then))] == list(then)
    pd.testing.assert_frame_equal(now[kept], then[kept])
