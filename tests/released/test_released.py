"""What released commits stored still opens, and what was written for them still runs.

Each zip here is the output of make_examples.py at the commit that it is named after.
"""

import json
import pickle
import shutil
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from decaybench import RidgeProbe, cross_validate, training_cases
from decaybench.dataset.build import build
from decaybench.dataset.build_hashes import stale_files
from decaybench.problems.draw import verify
from decaybench.problems.templates import read_templates
from decaybench.runs.results import SUBMISSION_HASH, EarlierResults, RunConditions
from decaybench.runs.submissions import Submission
from decaybench.runtime.cases.phase import open_phase, read_training_table
from decaybench.runtime.formats.json_files import read_json, write_json
from decaybench.runtime.formats.names import DECAY
from decaybench.runtime.formats.platform import read_platform
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.practice.entries import stored_entries
from support.cli import decaybench
from support.internals import contents
from support.methods import baseline_module
from support.models import SMOL


def unzipped(commit, folder, monkeypatch):
    """The examples, as the working folder."""
    with zipfile.ZipFile(Path(__file__).with_name(f"{commit}.zip")) as examples:
        examples.extractall(folder)
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def stored(tmp_path, monkeypatch):
    return unzipped("7369416", tmp_path / "stored", monkeypatch)


@pytest.fixture
def second(tmp_path, monkeypatch):
    return unzipped("7807bd0", tmp_path / "stored", monkeypatch)


def run(command, status=0):
    return decaybench(*command.split(), status=status)


def assert_alike(actual, expected, tolerance):
    """Every key of the older document is there, and has its value."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_alike(actual[key], value, tolerance)
    elif isinstance(expected, list):
        for pair in zip(actual, expected, strict=True):
            assert_alike(*pair, tolerance)
    else:
        assert actual == pytest.approx(expected, abs=tolerance)


def assert_predicts_as_then(name, out):
    now, then = (pd.read_csv(f"{run}/submissions/{name}/predictions.csv") for run in (out, "results"))
    assert now["case_id"].equals(then["case_id"]) and then[DECAY].nunique() > 3
    np.testing.assert_allclose(now[DECAY], then[DECAY], atol=1e-4)


@pytest.mark.parametrize("name", ["exact", "sampled"])
def test_a_competition_is_fresh_and_builds_again_from_its_measurements_alone(stored, name):
    assert stale_files(stored / name) == []
    built = build(stored / name, regrade=name == "sampled")
    assert built.n_measured == 0 and not any("replies" in warning for warning in built.warnings)
    assert {Path(file).name for file in built.changed_files} <= {"task.yaml", "sampling.json"}


def test_sampled_labels_stay_under_a_new_grader(stored):
    built = build(stored / "sampled")
    assert {Path(file).name for file in built.changed_files} <= {"task.yaml", "sampling.json"}
    assert [list(model["graders"]) for model in built.sampling["models"].values()] == [["1"]]


@pytest.mark.parametrize("name", ["exact", "sampled"])
def test_a_running_competition_can_be_frozen_as_it_is(stored, name):
    with (stored / name / "benchmark" / "benchmark.yaml").open("a") as settings:
        settings.write("frozen: [dev, final]\n")
    assert build(stored / name).changes == {}


@pytest.mark.parametrize(
    "name",
    ["family_mean", "surface", "linear", "kernel", "confidence"]
    + [pytest.param(name, marks=pytest.mark.slow) for name in ("internals", "perturb")],
)
def test_a_released_baseline_predicts_as_it_did(stored, name):
    run(f"evaluate submissions/{name}.zip --competition exact --out now")
    assert_predicts_as_then(name, "now")
    result = read_json(stored / f"now/submissions/{name}/result.json")
    assert (
        result["dtype"] == ("float32" if result["used_model"] else "")
        and bool(result["device"]) == result["used_model"]
    )


@pytest.mark.slow
def test_a_bundle_passes_the_check_and_runs_its_own_programs(stored):
    run("check bundle.zip")
    run("evaluate submissions/surface.zip --competition bundle.zip --out now")
    assert_predicts_as_then("surface", "now")


def test_results_are_recovered_and_their_folder_takes_another_run(stored):
    path = stored / "results/submissions/linear/result.json"
    write_json(path, read_json(path) | {SUBMISSION_HASH: "abc"})  # which only `rescore` adds
    linear = Submission("linear", stored / "submissions/linear.zip")
    finished = EarlierResults(stored / "results", RunConditions({}, {})).recover(linear, "abc")
    assert finished.scores == read_json(path)["scores"] and finished.record.used_states
    run("evaluate family_mean --competition exact --out results")


def test_stored_states_are_found_and_are_those_of_today(stored):
    (text,) = pd.read_csv("one_problem.csv")["original_problem"]
    store, cases = StateStore(SMOL, stored / "encoded/states"), open_phase(stored / "exact/input_data/dev")[0]
    for pool in ("last", "mean"):
        np.testing.assert_allclose(store.read([text], pool), cases.encode(text, pool), atol=0.02)
    before = contents(stored / "encoded")
    run("encode --competition exact --dataset-csv one_problem.csv --output-dir encoded")
    assert contents(stored / "encoded") == before


def test_a_sweep_is_taken_up_and_exports_the_same_probes(stored):
    artifact = "probed/probe_artifacts/probe_artifact.npz"
    then, summary = dict(np.load(artifact)), pd.read_csv("probed/summary.csv")
    sweep = "probe --internals-dir internals --results-dir probed --seeds 42 --layers 2"
    run(f"{sweep} --dump-probe-artifacts")
    assert_alike(*({k: v.tolist() for k, v in each.items()} for each in (np.load(artifact), then)), 1e-5)
    pd.testing.assert_frame_equal(pd.read_csv("probed/summary.csv"), summary)
    assert "probed" in run(f"{sweep} --num-folds 3", status=2).stderr


def test_a_pickled_probe_predicts_as_it_did(stored):
    examples = pickle.loads((stored / "probes.pickle").read_bytes())
    assert len(examples) == 4
    for probe, given, then in examples:
        assert type(probe) is RidgeProbe
        np.testing.assert_allclose(pickle.loads(pickle.dumps(probe)).predict(*given), then, atol=1e-10)


@pytest.mark.slow
def test_an_audit_and_a_verdict_on_claims_keep_their_keys_and_values(stored):
    assert_alike(json.loads(run("audit exact --json").stdout), read_json(stored / "audit.json"), 1e-4)
    then = read_json(stored / "gates/result.json")
    run("gates study --out gates", status=1)
    assert_alike(read_json(stored / "gates/result.json"), then, 1e-6)


@pytest.mark.slow
def test_a_card_is_made_again_in_its_folder_from_bundled_states(stored):
    then = read_json(stored / "card/card.json")
    run("verify linear --competition planted --out card")
    for name, check in read_json(stored / "card/card.json")["checks"].items():
        old = then["checks"].pop(name, check)  # skill's interval has been corrected since
        assert_alike(check, {key: old[key] for key in old.keys() - {"low", "high"}}, 1e-4)
    assert not then["checks"]


@pytest.mark.slow
def test_a_study_is_taken_up_and_its_missing_steps_come_out_the_same(stored):
    then = shutil.copytree(stored / "study", stored / "then")
    missing = [p for p in then.glob("steps/*") if read_json(p)["step"] in ("Patching", "Measuring pairs")]
    assert len(missing) == 6
    for path in missing:
        (stored / "study/steps" / path.name).unlink()
    resumed = run(
        "explain --competition few_groups --out study --layers 28,31 --pairs 8 --template three_factors"
    )
    assert "Patching" in resumed.stderr and "Testing claims" not in resumed.stderr
    assert_alike(read_json(stored / "study/findings.json"), read_json(then / "findings.json"), 1e-3)


def test_shown_replies_errata_and_stories_are_read_and_build_the_same_files(second):
    assert stale_files(second / "shown") == []
    built = build(second / "shown")
    assert (built.n_measured, built.changed_files) == (0, [])
    assert all(len(replies) == 2 for replies in open_phase(second / "shown/input_data/dev")[1].replies())
    assert len([verify(story) for story in read_templates(second / "stories")]) == 3


def test_rounded_states_give_the_same_predictions_and_their_leaderboard_is_kept(second):
    run("evaluate linear --competition bundle.zip --out now")
    assert_predicts_as_then("linear", "now")
    shutil.unpack_archive("bundle.zip", "unzipped")  # a folder, and so under today's programs
    run("evaluate linear --competition unzipped --out today")
    assert_predicts_as_then("linear", "today")
    run("evaluate text --competition bundle.zip --out results")
    board = pd.read_csv("results/leaderboard.csv", index_col="submission")
    assert board["reads"].to_dict() == {"linear": 1, "text": 0, "family_mean": 0}


def test_stored_answers_and_a_kits_records_are_read(tmp_path, monkeypatch):
    kit = unzipped("f331972", tmp_path, monkeypatch) / "kit"
    built = build(tmp_path / "answers")
    assert (built.n_measured, built.changed_files) == (0, [])
    assert len(read_platform(kit / "platform.json").phases) == 2
    then = stored_entries(kit, read_training_table(kit / "training"))[0]["stored"].predictions
    now = cross_validate(baseline_module("stored").Method, training_cases(kit))
    np.testing.assert_allclose(now, then, atol=1e-5)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("commit", "name", "view"), [("7369416", "exact", "late mean"), ("7807bd0", "shown", "along the replies")]
)
def test_a_released_folder_gets_a_kit_whose_notebook_suits_it(tmp_path, monkeypatch, commit, name, view):
    unzipped(commit, tmp_path, monkeypatch)
    run(f"bundle --competition {name} --allow-faults --out new.zip --kit kit.zip")
    shutil.unpack_archive("kit.zip", "kit")
    cells = [cell["source"] for cell in read_json(tmp_path / "kit/notebook.ipynb")["cells"]]
    written, cases = {}, training_cases("kit")
    exec("\n".join("".join(lines[1:]) for lines in cells if lines[0].startswith("%%writefile")), written)
    assert view in written["views"](cases.problems())
    assert np.isfinite(cross_validate(written["Method"], cases, 2)).all()


@pytest.mark.slow
def test_votes_a_study_of_steps_and_a_log_of_attempts_are_taken_up(tmp_path, monkeypatch):
    unzipped("79e58b6", tmp_path, monkeypatch)
    built = build(tmp_path / "voting")
    assert (built.n_measured, built.changed_files) == (0, [])
    then = read_json(tmp_path / "steps/findings.json")
    run(f"steps traces.jsonl --model {SMOL.checkpoint} --encoder= --out steps")
    assert_alike(read_json(tmp_path / "steps/findings.json"), then, 0.02)
    before = contents(tmp_path / "answers.attempts")
    assert (
        "1 of 1" in run("solve problems.csv --competition voting --time-limit 300 --out answers.csv").stdout
    )
    assert contents(tmp_path / "answers.attempts") == before
