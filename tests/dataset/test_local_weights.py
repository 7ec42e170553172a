"""Checkpoints that are folders: which weights the labels and states belong to."""

import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from decaybench import SetupError
from decaybench.dataset.build import build
from decaybench.dataset.build_hashes import stale_files
from decaybench.probes.encoder import encode
from decaybench.probes.encoder_inputs import read_metadata
from decaybench.runtime.cases.phase import open_phase
from decaybench.runtime.formats import models
from decaybench.runtime.formats.files import fingerprint, write_text
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.formats.task import read_task
from support.competitions import build_competition, write_competition
from support.models import SMOL

LARGE = 40 * 2**20
UNSAMPLED = 100_000
"""A byte of such a file that the sampled hash does not read."""


@pytest.fixture
def large(tiny_model, tmp_path):
    folder = shutil.copytree(tiny_model.checkpoint, tmp_path / "a" / "final")
    (folder / "more.bin").write_bytes(bytes(LARGE))
    return replace(tiny_model, checkpoint=str(folder))


def retrain(model, byte=1):
    with Path(model.checkpoint, "more.bin").open("r+b") as file:
        file.seek(UNSAMPLED)
        file.write(bytes([byte]))


def build_as_released(root, specs, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(models, "whole_hash", models.sampled_hash)
        return build_competition(root, specs, families=["typos"])


def test_identities_are_those_that_were_released(tmp_path):
    """The figures are from commit 7369416."""
    (tmp_path / "weights").mkdir()
    (tmp_path / "weights" / "small").write_bytes(bytes(range(256)) * 1000)
    assert fingerprint(SMOL.identity()) == "3c58744d8b755cad"
    assert (
        fingerprint(replace(SMOL, checkpoint=str(tmp_path / "weights"), revision=None).identity())
        == "6c36b37067ab7b6b"
    )
    (tmp_path / "weights" / "large").write_bytes(bytes(range(251)) * 100_000)
    assert models.sampled_hash(tmp_path / "weights") == "8a1bc9bde669a607186a27cf7f7bbb5e48181ebc"


def test_one_byte_anywhere_in_a_large_file_changes_the_identity(large):
    before, sampled = large.identity(), models.sampled_hash(Path(large.checkpoint))
    retrain(large)
    assert large.identity() != before and models.sampled_hash(Path(large.checkpoint)) == sampled


def test_moving_a_local_checkpoint_keeps_its_identity(tmp_path):
    places = [tmp_path / place / "weights" for place in ("here", "there")]
    for folder in places:
        write_text(folder / "model.safetensors", "the same")
    first, second = (replace(SMOL, checkpoint=str(folder), revision=None).identity() for folder in places)
    assert first == second


def test_retraining_after_a_build_is_noticed_and_renames_no_store(large, tmp_path):
    root = build_competition(tmp_path / "competition", [large], families=["typos"])
    (built,) = read_task(root / "input_data/dev/task.yaml").models
    store = StateStore(built, tmp_path).folder
    retrain(large)
    assert stale_files(root) == [large.checkpoint]
    with pytest.raises(SetupError, match="not those that the labels were measured on"):
        open_phase(root / "input_data" / "dev")[0].encode("Why?")
    assert StateStore(built, tmp_path).folder == store
    assert build(root).n_measured > 0 and stale_files(root) == []


@pytest.mark.slow
@pytest.mark.parametrize("had_finished", [True, False])
def test_measurements_under_a_sampled_hash_are_kept_until_the_weights_change(
    large, tmp_path, monkeypatch, had_finished
):
    root = build_as_released(tmp_path / "competition", [large], monkeypatch)
    assert stale_files(root) == []
    assert np.isfinite(open_phase(root / "input_data" / "dev")[0].encode("Why?")).all()
    if not had_finished:
        shutil.rmtree(root / "input_data")
    assert build(root).n_measured == build(root).n_measured == 0
    for byte in (1, 2):
        retrain(large, byte)
        assert stale_files(root) and build(root).n_measured > 0


@pytest.mark.slow
def test_twins_that_had_one_sampled_hash_are_measured_again_apart(large, tmp_path, monkeypatch):
    folder = shutil.copytree(large.checkpoint, tmp_path / "b" / "final")
    retrain(twin := replace(large, id="twin", checkpoint=str(folder)))
    root = build_as_released(tmp_path / "competition", [large, twin], monkeypatch)
    assert build(write_competition(root, [large, twin], families=["typos"])).n_measured > 0
    assert len({model.revision for model in read_task(root / "input_data/dev/task.yaml").models}) == 2


def test_an_encoded_folder_under_a_sampled_hash_is_taken_up(large, tmp_path, monkeypatch):
    (tmp_path / "table.csv").write_text(
        "problem_id,original_problem,permutation_type,absolute_accuracy_decay\n1,Why?,a,0"
    )
    metadata = read_metadata(tmp_path / "table.csv", "m")
    with monkeypatch.context() as patched:
        patched.setattr(models, "whole_hash", models.sampled_hash)
        assert encode(metadata, large, tmp_path / "out").n_computed == 1
    assert encode(metadata, large, tmp_path / "out").n_computed == 0
