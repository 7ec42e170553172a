"""Sealed phases, stored states, and what `bundle` refuses or warns of, on a competition that needs no model."""

import io
import re
import shutil
import zipfile
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import yaml

from decaybench.codabench import kit, preflight
from decaybench.codabench.bundle import write_bundle
from decaybench.codabench.check import check_bundle
from decaybench.codabench.options import BundleOptions
from decaybench.competition.folder import Competition, open_competition
from decaybench.competition.shipped import SHIPPED
from decaybench.competition.staging import stage_phase
from decaybench.runtime.cases.phase import open_phase
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.files import content_hash, fingerprint
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.launch.phase_folders import PhaseFolders
from decaybench.runtime.launch.program_run import start_locally
from decaybench.runtime.launch.worker import run_submission
from support.planted_phase import write_planted_phase

# The planted variants are placeholders, which the audit takes for faults.
OPEN = BundleOptions("states", allow_faults=True)
SEALED = replace(OPEN, seal=("final",))


def bundle(root, options):
    return write_bundle(Competition(root, root), root / "bundle.zip", options, root / "kit.zip")


def members(content, prefix=""):
    """Those of zips inside it too."""
    found = {}
    with zipfile.ZipFile(io.BytesIO(content)) as zipped:
        for name in zipped.namelist():
            inner = zipped.read(name)
            found |= members(inner, f"{prefix}{name}/") if name.endswith(".zip") else {prefix + name: inner}
    return found


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    """Each phase's states/ holds the states of every problem, the other phase's too."""
    root = write_planted_phase(tmp_path_factory.mktemp("planted"), {"only": 0.1}, n_groups=30)
    shutil.copytree(SHIPPED / "pages", root / "pages")
    return root


@pytest.fixture
def root(planted, tmp_path):
    return shutil.copytree(planted, tmp_path / "competition")


@pytest.fixture(scope="module")
def sealed(planted, tmp_path_factory):
    root = shutil.copytree(planted, tmp_path_factory.mktemp("sealed") / "competition")
    assert not any("not sealed" in warning for warning in bundle(root, SEALED))
    return root


def test_no_text_id_or_state_of_a_sealed_problem_is_in_the_public_zip_or_the_kit(sealed):
    labels = pd.read_csv(sealed / "reference_data/final/labels.csv")
    state_keys = [fingerprint(text, length=24) for text in labels["original_problem"]]
    secrets = {*labels["original_problem"], *labels["case_id"], *labels["problem_id"], *state_keys}
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, secrets))})(?!\w)".encode())

    def found_in(name):
        files = members((sealed / name).read_bytes())
        # Code has words such as p50, and the next test shows that it owes nothing to the data.
        data = [content for name, content in files.items() if not name.endswith((".py", ".png"))]
        return {match.decode() for content in data for match in pattern.findall(content)}

    assert found_in("bundle.zip") == found_in("kit.zip") == set()
    assert found_in("bundle-private.zip") == secrets


def test_the_public_zip_is_the_same_whatever_the_sealed_phase_holds(sealed, root):
    for path in (root / "input_data/final/cases.csv", root / "reference_data/final/labels.csv"):
        table = pd.read_csv(path).sort_values("case_id")[5:].replace({"typos": "a family of its own"})
        table["original_problem"] = "In secret: " + table["original_problem"]
        table.to_csv(path, index=False)
    texts, (model,) = sorted(set(table["original_problem"])), Competition(root, root).task().models
    states = np.full((len(texts), 3, 6), 99.0)
    StateStore(model, root / "input_data/final/states").add(
        texts, {"last": states, "mean": states}, "float32"
    )
    bundle(root, SEALED)
    assert content_hash(root / "bundle.zip") == content_hash(sealed / "bundle.zip")
    assert content_hash(root / "bundle-private.zip") != content_hash(sealed / "bundle-private.zip")


def test_the_site_tries_an_entry_to_a_sealed_phase_and_says_so(sealed, tmp_path):
    shutil.unpack_archive(sealed / "bundle.zip", tmp_path)
    phase = PhaseFolders.under(tmp_path, "final")
    outcome = run_submission(tmp_path / "solutions/linear", phase, tmp_path / "out", start_locally)
    assert outcome.record.used_states and set(outcome.scores.values()) == {0}
    assert "on training data" in (tmp_path / "out/detailed_results.html").read_text()
    dev, final = yaml.safe_load((tmp_path / "competition.yaml").read_text())["phases"]
    assert "sealed" in final["description"] and "sealed" not in dev["description"]


def test_the_private_zip_runs_the_phase_as_an_open_bundle_would(sealed, root, tmp_path):
    assert any("download its problems and labels. Give --seal final" in w for w in bundle(root, OPEN))
    for name, archive in (("open", root / "bundle.zip"), ("private", sealed / "bundle-private.zip")):
        with open_competition(archive) as opened:
            stage_phase(opened, opened.phase("final"), tmp_path / name)
    assert content_hash(tmp_path / "open") == content_hash(tmp_path / "private")


def test_neither_zip_can_be_taken_for_the_other(sealed, tmp_path):
    (finding,) = check_bundle(sealed / "bundle-private.zip")
    assert finding.severity == "error" and "upload the other one" in finding.remedy
    with (
        open_competition(sealed / "bundle.zip") as opened,
        pytest.raises(InputError, match=r"bundle-private\.zip"),
    ):
        stage_phase(opened, opened.phase("final"), tmp_path)


def test_a_seal_that_would_not_hold_is_refused(root, tmp_path):
    warnings = bundle(root, replace(OPEN, data=tmp_path / "data", withhold=("final",)))
    assert any("download its problems. Give --seal" in warning for warning in warnings)
    with pytest.raises(InputError, match="holds states of sealed problems"):
        bundle(root, replace(SEALED, data=tmp_path / "data"))
    dev, final = (root / "input_data" / phase / "cases.csv" for phase in ("dev", "final"))
    dev.write_text(dev.read_text() + final.read_text().splitlines()[1] + "\n")
    with pytest.raises(InputError, match="is also in dev"):
        bundle(root, SEALED)
    assert not (root / "bundle-private.zip").exists()


def test_a_bundle_with_the_model_can_carry_states_in_its_phases_and_its_kit(root, tmp_path, monkeypatch):
    monkeypatch.setenv("DECAYBENCH_CACHE", str(tmp_path))
    shutil.move(root / "input_data/dev/states", tmp_path / "states")
    shutil.rmtree(root / "input_data/final/states")
    exact = open_phase(root / "input_data/final")[1].states()
    bundle(root, replace(OPEN, access="model", store_states=True))
    shutil.rmtree(tmp_path / "states")
    with open_competition(root / "bundle.zip") as opened, open_competition(root / "kit.zip") as its_kit:
        cases = open_phase(opened.root / "input_data/final")[1]
        assert cases.access == "model"
        np.testing.assert_allclose(cases.states(), exact, atol=0.02)
        assert open_phase(its_kit.root / "input_data/practice")[1].states().shape[1:] == (3, 6)


def test_clutter_among_the_sources_and_the_states_is_left_out(sealed, root, tmp_path, monkeypatch):
    shutil.copytree(SHIPPED / "starting_kit", tmp_path / "shipped/starting_kit")
    monkeypatch.setattr(kit, "SHIPPED", tmp_path / "shipped")
    for folder in (tmp_path / "shipped/starting_kit/my_method", *root.glob("input_data/*/states/*")):
        for name in (".DS_Store", "._x.py", "._x.keys.json", "x.py~", "Thumbs.db", ".mypy_cache/x.json"):
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(b"\0\5\x16\7")
    bundle(root, SEALED)
    assert content_hash(root / "bundle.zip") == content_hash(sealed / "bundle.zip")


def test_faults_of_the_audit_are_refused_unless_allowed_and_then_still_told(root):
    with pytest.raises(InputError, match=r"(?s)lack a number of the original.*--allow-faults"):
        bundle(root, replace(OPEN, allow_faults=False))
    assert not (root / "bundle.zip").exists()
    assert any("lack a number of the original" in warning for warning in bundle(root, OPEN))


def test_held_out_problems_that_may_be_public_are_pointed_out(root, monkeypatch):
    assert any("problems come from an imported table" in warning for warning in bundle(root, SEALED))
    monkeypatch.setattr(preflight, "stale_files", lambda root: [])
    held_out = pd.read_csv(root / "input_data/final/cases.csv")["original_problem"].unique()
    trained = pd.read_csv(root / "input_data/final/train.csv")["original_problem"][0]
    (root / "benchmark/problems").mkdir(parents=True)
    problems = {
        "id": list("abcd"),
        "question": [trained, *held_out[:3]],
        "source": ["SVAMP", "", *["GSM8K"] * 2],
    }
    pd.DataFrame(problems).assign(answer=1).to_csv(root / "benchmark/problems/mine.csv", index=False)
    shutil.copy(SHIPPED / "benchmark/benchmark.yaml", root / "benchmark")
    assert any("3 held-out problems come from mine.csv and 1 more. If" in w for w in bundle(root, SEALED))


def test_a_download_of_the_organizers_that_gets_replaced_is_pointed_out(root):
    settings = (root / "competition.yaml").read_text()
    (root / "competition.yaml").write_text(
        settings.replace("tasks: [0]", "tasks: [0]\n    public_data: pages/")
    )
    assert any("`public_data` is replaced" in warning for warning in bundle(root, SEALED))


@pytest.mark.parametrize(
    ("options", "kit_name", "message"),
    [
        (replace(OPEN, seal=("fnal",)), "kit.zip", "did you mean 'final'"),
        (replace(OPEN, image=""), "kit.zip", "--image is empty"),
        (replace(OPEN, queue=" "), "kit.zip", "--queue is empty"),
        (SEALED, "bundle-private.zip", "another name"),
    ],
)
def test_bad_options_are_refused(planted, tmp_path, options, kit_name, message):
    with pytest.raises(InputError, match=message):
        write_bundle(Competition(planted, planted), tmp_path / "bundle.zip", options, tmp_path / kit_name)
