"""A competition that is already running: versions of its data, frozen phases, and what a build would change."""

import shutil

import pytest
from typer.testing import CliRunner

from decaybench.cli.app import app
from decaybench.competition.staging import stage_input_data
from decaybench.dataset.build import build
from decaybench.dataset.build_hashes import stale_files
from decaybench.dataset.dry_run import plan
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.data_version import inputs_version, labels_version
from decaybench.runtime.formats.files import content_hash
from decaybench.runtime.formats.names import DECAY
from decaybench.runtime.scoring.labels import read_labels
from support.competitions import small_templates, write_competition
from support.models import SMOL
from support.running import (
    first_in,
    labels_of,
    phrases,
    plant_accuracies,
    splits_of,
    with_errata,
    with_problems,
    with_settings,
    write_plain,
)
from support.sampling import sums


@pytest.fixture
def first(tmp_path, monkeypatch):
    """The first build of eight problems."""
    plant_accuracies(monkeypatch)
    return build(write_plain(tmp_path))


def data_of(root):
    return [content_hash(root / name) for name in ("input_data", "reference_data", "benchmark/splits.yaml")]


def test_a_version_follows_the_labels_and_not_how_they_are_saved_or_staged(first, tmp_path):
    inputs, labels = first.versions["dev"].split("-")
    stage_input_data(tmp_path / "input_data/dev", tmp_path / "staged", 60, "states")
    assert inputs_version(tmp_path / "staged") == inputs
    table, saved = labels_of(tmp_path, "dev"), tmp_path / "saved.csv"
    table[::-1].to_csv(saved, sep=";", decimal=",", encoding="utf-16", index=False)
    assert labels_version(read_labels(saved)) == labels
    table.loc[0, DECAY] += 1e-6
    table.to_csv(saved, index=False)
    assert labels_version(read_labels(saved)) != labels


def test_new_problems_change_every_version_and_are_counted(first, tmp_path):
    planned = plan(with_problems(tmp_path, sums(12)))
    built = build(tmp_path)
    added = {"train": ["2 problems added"], "dev": ["1 problem added"], "final": ["1 problem added"]}
    assert phrases(planned.changes) == phrases(built.changes) == added
    assert not set(built.versions.values()) & set(first.versions.values())
    assert first.changes == plan(tmp_path).changes == {}


@pytest.mark.parametrize(("frozen", "other"), [("dev", "final"), ("final", "dev")])
def test_new_problems_go_to_the_phase_that_is_not_frozen(first, tmp_path, frozen, other):
    built = build(with_settings(with_problems(tmp_path, sums(12)), frozen=frozen))
    assert phrases(built.changes) == {other: ["4 problems added"]}
    assert built.versions[frozen] == first.versions[frozen]
    assert not [name for name in built.changed_files if f"/{frozen}/" in name or "train" in name]


def test_a_new_problem_that_has_only_frozen_data_to_join_waits(first, tmp_path):
    *old, grouped, named, free = sums(11)
    new = [grouped | {"group": first_in(first, "dev")["group"]}, named | {"split": "train"}, free]
    before = data_of(tmp_path)
    built = build(with_settings(with_problems(tmp_path, old + new), frozen=["dev", "final"]))
    assert list(built.left_out) == ["problem 008", "problem 009", "problem 010"]
    assert data_of(tmp_path) == before and stale_files(tmp_path) == []
    assert list(build(with_settings(tmp_path, frozen=["dev"])).left_out) == ["problem 008", "problem 009"]
    assert build(with_settings(tmp_path, frozen=None)).left_out == {}


def test_further_draws_of_a_frozen_template_wait(tmp_path, monkeypatch):
    plant_accuracies(monkeypatch)
    build(write_competition(tmp_path, [SMOL], dict(list(small_templates().items())[:4]), families=["typos"]))
    built = build(with_settings(tmp_path, frozen=["dev"], problems_per_template=3))
    assert phrases(built.changes) == {"final": ["1 problem added"]} and len(built.left_out) == 3


@pytest.mark.parametrize(
    ("settings", "planned", "refused"),
    [
        ({"variants_per_family": 3}, "4 labels still to be measured", "4 labels changed by up to 0."),
        ({"families": ["typos"]}, "2 cases removed", "2 cases removed"),
    ],
)
def test_a_frozen_phase_changes_only_on_request(first, tmp_path, settings, planned, refused):
    before = data_of(with_settings(tmp_path, frozen=["dev"], **settings))
    assert phrases(plan(tmp_path).changes)["dev"] == [planned]
    with pytest.raises(InputError, match=rf"(?s)dev: {refused}.*--change-frozen") as refusal:
        build(tmp_path, force=True)
    assert "final:" not in str(refusal.value)
    assert data_of(tmp_path) == before and stale_files(tmp_path)
    assert build(tmp_path, change_frozen=True).n_measured == 0 and data_of(tmp_path) != before


def test_other_settings_are_refused_before_anything_is_measured(first, tmp_path):
    measured = content_hash(tmp_path / "benchmark" / "measurements")
    with_settings(tmp_path, frozen=["dev"], measurement={"temperature": 1}, requires_gpu=True)
    with pytest.raises(InputError, match=r"other settings \(temperature, requires_gpu\).*--change-frozen"):
        build(tmp_path)
    assert content_hash(tmp_path / "benchmark" / "measurements") == measured
    assert build(tmp_path, change_frozen=True).changes["dev"][-1].startswith("other settings (temperature")


def test_a_correction_in_training_is_a_change_to_the_frozen_phase(first, tmp_path):
    with_errata(tmp_path, {"problem": first_in(first, "train")["problem_id"], "strike": True})
    with pytest.raises(InputError, match="train: 1 problem removed"):
        build(with_settings(tmp_path, frozen=["final"]))


@pytest.mark.parametrize("how", ["struck", "deleted", "unsolved"])
def test_a_problem_that_leaves_keeps_its_rows_so_that_predictions_still_fit(
    first, tmp_path, monkeypatch, how
):
    case = first_in(first, "dev")
    plant_accuracies(monkeypatch, fails=lambda question: question.answer == "7")
    if how == "deleted":
        with_problems(tmp_path, [problem for problem in sums() if problem["id"] != case["group"]])
    else:
        with_errata(
            tmp_path, {"problem": case["group"]} | ({"strike": True} if how == "struck" else {"answer": 7})
        )
    built = build(with_settings(tmp_path, frozen=["dev"]), change_frozen=True)
    assert phrases(built.changes) == {"dev": ["2 labels removed"]}
    (inputs, labels), (old_inputs, old_labels) = (each.versions["dev"].split("-") for each in (built, first))
    assert inputs == old_inputs and labels != old_labels
    assert build(tmp_path).changed_files == []


def test_neither_other_line_endings_nor_a_lost_record_of_splits_is_a_change(first, tmp_path):
    for path in tmp_path.glob("*_data/*/*"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    (tmp_path / "benchmark" / "splits.yaml").unlink()
    built = build(with_settings(tmp_path, frozen=["dev", "final"]))
    assert (built.versions, splits_of(built)) == (first.versions, splits_of(first))


def test_what_would_undo_a_freeze_is_refused_before_any_work(first, tmp_path):
    with pytest.raises(InputError, match="--regrade may change frozen labels"):
        build(with_settings(tmp_path, frozen=["dev"]), regrade=True)
    with pytest.raises(InputError, match="a change of `seed`"):
        build(with_settings(tmp_path, seed="another"))
    shutil.rmtree(tmp_path / "reference_data" / "dev")
    with pytest.raises(InputError, match="freezes dev, but the data of dev is missing"):
        build(tmp_path)


def test_the_command_says_what_would_change_and_then_what_did(first, tmp_path, monkeypatch):
    def run(*flags):
        return (
            CliRunner()
            .invoke(app, ["build", "--competition", str(tmp_path), *flags], catch_exceptions=False)
            .output
        )

    case = first_in(first, "dev")
    with_settings(with_errata(tmp_path, {"problem": case["problem_id"], "strike": True}), frozen=["dev"])
    line = f"  dev (frozen): 2 labels removed (first: {case['original_problem']!r})"
    assert f"A build would change:\n{line}" in run("--dry-run")
    printed = run("--change-frozen")
    assert line in printed and f"The data of final has the version {first.versions['final']}." in printed
