"""From the built zip and the built image to the same scores as `evaluate` gives."""

import hashlib
import zipfile

import pandas as pd
import pytest

from decaybench.codabench import image as building
from decaybench.competition.folder import open_competition
from decaybench.runtime.formats.archives import folder_members, write_zip
from decaybench.runtime.formats.names import DECAY
from support.cli import decaybench
from support.containers import containers_of, leaderboard, log, result, zip_method

BASELINES = ("linear", "kernel")


@pytest.fixture(scope="module")
def solutions(bundle, tmp_path_factory):
    """The baselines as the bundle offers them, in a folder of zips."""
    folder = tmp_path_factory.mktemp("solutions")
    with zipfile.ZipFile(bundle) as archive:
        archive.extractall(folder / "bundle")
    for name in BASELINES:
        write_zip(folder / "zips" / f"{name}.zip", folder_members(folder / "bundle" / "solutions" / name))
    return folder / "zips"


@pytest.fixture(scope="module")
def evaluated(engine, small_competition, tmp_path_factory):
    out = tmp_path_factory.mktemp("evaluated")
    decaybench("evaluate", *BASELINES, "--competition", small_competition, "--phase", "final", "--out", out)
    return out


def assert_same_as_evaluated(out, evaluated, name):
    assert result(out, name)["scores"] == pytest.approx(result(evaluated, name)["scores"], abs=1e-4)
    ours, theirs = (pd.read_csv(run / "submissions" / name / "predictions.csv") for run in (out, evaluated))
    assert list(ours[DECAY]) == pytest.approx(list(theirs[DECAY]), abs=1e-4)


@pytest.mark.parametrize("layout", ["old", "new"])
def test_baselines_score_as_in_evaluate(engine, image, bundle, solutions, evaluated, tmp_path, layout):
    decaybench(
        "rescore", solutions, "--competition", bundle, "--out", tmp_path, "--layout", layout, "--jobs", 2
    )
    for name in BASELINES:
        assert_same_as_evaluated(tmp_path, evaluated, name)
        recorded = result(tmp_path, name)
        assert (recorded["phase"], recorded["layout"], recorded["used_states"]) == ("final", layout, True)
        assert (
            recorded["submission_sha256"]
            == hashlib.sha256((solutions / f"{name}.zip").read_bytes()).hexdigest()
        )
        assert recorded["bundle_sha256"] == hashlib.sha256(bundle.read_bytes()).hexdigest()
        assert recorded["image_id"] == engine.client.images.get(image).id
        assert "Computing states" not in log(tmp_path, name)
    assert containers_of(engine, tmp_path) == []


def test_shared_states_cannot_be_altered(bundle, tmp_path):
    vandal = """
        getattr(cases, "sta" + "tes")()  # they are ready however a method reaches them
        assert sorted(os.listdir("/app")) == ["cache", "ingested_program", "input_data", "output", "program"]
        shards = list(Path("/app/cache").rglob("*.npy"))
        assert shards
        shards[0].write_bytes(b"")
    """
    archive = zip_method(tmp_path / "vandal.zip", vandal)
    decaybench("rescore", archive, "--competition", bundle, "--out", tmp_path / "out", status=1)
    assert "Read-only file system" in result(tmp_path / "out", "vandal")["reason"]
    assert "Computing states" not in log(tmp_path / "out", "vandal")


def test_withheld_labels_and_states_kept_outside_the_zip(image, small_competition, tmp_path):
    bundle, data, out = tmp_path / "bundle.zip", tmp_path / "data", tmp_path / "out"
    options = ["--access", "states", "--withhold", "final", "--data", data]
    decaybench("bundle", "--competition", small_competition, "--out", bundle, *options)
    rescore = ["rescore", "linear", "--competition", bundle, "--out", out, "--image", image]
    assert "--labels" in decaybench(*rescore, status=2).stderr

    # Without the families, which the scores need, and in another order.
    labels = pd.read_csv(small_competition / "reference_data" / "final" / "labels.csv", dtype=str)
    labels[["case_id", "group", DECAY]][::-1].to_csv(tmp_path / "secret.csv", index=False, sep=";")
    rescore += ["--labels", tmp_path / "secret.csv"]
    assert "stored states" in decaybench(*rescore, status=2).stderr
    decaybench(*rescore, "--data", data / "final")

    # Stored states are rounded, so the reference is a bundle that holds them all.
    whole, evaluated = tmp_path / "whole.zip", tmp_path / "evaluated"
    decaybench("bundle", "--competition", small_competition, "--out", whole, "--access", "states")
    decaybench("evaluate", "linear", "--competition", whole, "--phase", "final", "--out", evaluated)
    assert_same_as_evaluated(out, evaluated, "linear")


def test_a_model_too_large_for_the_image_comes_from_data(
    base, image, small_competition, evaluated, tmp_path, monkeypatch
):
    monkeypatch.setattr(building, "MAX_MODEL_BYTES", 100_000_000)
    warnings, tag = [], "localhost/decaybench-test:no-model"
    with open_competition(small_competition) as competition:
        building.make_image(competition, tag, base, notify=print, warn=warnings.append)
    assert "decaybench weights" in warnings[0]

    out = tmp_path / "out"
    rescore = ["rescore", "linear", "--competition", small_competition, "--out", out, "--image", tag]
    assert "SmolLM2-135M-Instruct at revision 12fd25f" in decaybench(*rescore, status=2).stderr
    assert not (out / "leaderboard.csv").exists()
    decaybench("weights", "--competition", small_competition, "--out", tmp_path / "data")
    decaybench(*rescore, "--data", tmp_path / "data")
    assert leaderboard(out)["linear"]["rank"] == "1"
    assert_same_as_evaluated(out, evaluated, "linear")
