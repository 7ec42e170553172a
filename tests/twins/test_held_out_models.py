"""Competitions that keep models out of training: their data, what a method gets, and their bundles."""

import shutil
import subprocess
import sys
import zipfile
from collections import defaultdict
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from decaybench import InputError, cross_validate, skill, training_cases
from decaybench.dataset.build import build
from decaybench.dataset.config import read_settings
from decaybench.runtime.cases import access as model_access
from decaybench.runtime.cases.phase import open_phase
from decaybench.runtime.formats import names
from decaybench.runtime.formats.json_files import read_json
from decaybench.runtime.formats.names import DECAY
from decaybench.runtime.formats.task import read_task
from decaybench.runtime.formats.yaml_files import read_yaml, yaml_text
from decaybench.runtime.model import loading
from decaybench.runtime.model.runner import ModelRunner
from support.cli import decaybench
from support.competitions import write_competition, write_method
from support.methods import baseline_module
from support.planted_phase import write_planted_lineage

SPY = """
class Method:
    def fit(self, cases, decay):
        self.known = sorted(set(cases.table["model_id"]))

    def predict(self, cases):
        asked = sorted(set(cases.table["model_id"]))
        print("fit", *self.known, "predict", *asked)
        if cases.access == "model":
            print("answers", len([cases.for_model(name).answers("Add 2 to 3.") for name in asked]))
        return cases.states()[:, -1, 0] / 100
"""

COUNTER = """
class Method:
    def fit(self, cases, decay):
        self.predict(cases)

    def predict(self, cases):
        print(len(cases), cases.table["problem_id"].nunique())
        return [0] * len(cases)
"""


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    return write_planted_lineage(tmp_path_factory.mktemp("planted"))


def test_a_phase_lists_its_own_models_by_id_and_measures_them_on_its_own_groups(lineage):
    train = pd.read_csv(lineage / "input_data/dev/train.csv")
    assert set(train["model_id"]) == {"a", "b", "base", "c"}
    for phase, held_out in (("dev", ["d", "e"]), ("final", ["e", "f"])):
        labels = pd.read_csv(lineage / "reference_data" / phase / "labels.csv")
        task = read_task(lineage / "input_data" / phase / "task.yaml")
        assert [model.id for model in task.models] == ["a", "b", "base", "c", *held_out]
        assert sorted(set(labels["model_id"])) == held_out and set(labels["group"]).isdisjoint(train["group"])
        assert (pd.crosstab(labels["problem_id"], labels["model_id"]) == 2).all(axis=None)


def test_only_the_base_filters(lineage):
    assert read_settings(lineage).filter_ids == ["base"]


@pytest.mark.parametrize(
    ("held_out", "cause"),
    [
        ({"dev": "a", "final": "nobody"}, "names 'nobody'"),
        ({"final": "a"}, "none for dev"),
        ({"dev": "a", "final": "other"}, "no training model has its checkpoint"),
    ],
)
def test_held_out_models_are_checked(tiny_model, tmp_path, held_out, cause):
    other = replace(tiny_model, id="other", checkpoint="some/other", revision="0" * 40)
    write_competition(tmp_path, [tiny_model, replace(tiny_model, id="a"), other], held_out_models=held_out)
    with pytest.raises(InputError, match=cause):
        read_settings(tmp_path)


def test_each_row_gets_its_own_models_states_and_calls(lineage):
    train, held_out = open_phase(lineage / "input_data" / "dev")
    task = read_task(lineage / "input_data/dev/task.yaml")
    states, answers = held_out.states(), held_out.stored_answers()
    np.testing.assert_array_equal(held_out.by_row(held_out.problems().states()), states)
    for name in "de":
        own, rows = held_out.for_model(name), np.flatnonzero(held_out.table["model_id"] == name)
        texts = list(own.table["original_problem"])
        np.testing.assert_allclose(
            states[rows], ModelRunner(task.model(name)).states(texts)["last"], atol=1e-4
        )
        np.testing.assert_allclose(own.subset(slice(None)).encode(texts), states[rows], atol=1e-4)
        assert [answers[row].probability for row in rows] == pytest.approx(
            [a.probability for a in own.answers(texts)], rel=1e-3
        )
    assert len(held_out.for_model("base")) == 0 and held_out.for_model("base").encode("Add 2.").shape[0] == 1
    variants = train.for_model("a").problems().training_variants
    assert set(variants["model_id"]) == {"a"} and len(variants) == len(train.training_variants) / 4
    with pytest.raises(InputError, match="for_model"):
        held_out.answers("Add 2 to 3.")
    with pytest.raises(InputError, match="no model 'f'"):
        held_out.for_model("f")


def test_one_method_serves_the_lineage(lineage, tmp_path):
    spy = write_method(tmp_path / "spy", SPY)
    decaybench("evaluate", spy, "--competition", lineage, "--phase", "final", "--out", tmp_path / "all")
    log = (tmp_path / "all/submissions/spy/ingestion.log").read_text()
    assert log.count("fit a b base c predict e f") == 1 and "answers 2" in log
    assert "pair_accuracy" in read_json(tmp_path / "all/submissions/spy/scores.json")


def test_a_limited_run_keeps_the_training_siblings_and_their_shared_problems(planted, tmp_path):
    run = (
        "evaluate",
        write_method(tmp_path / "count", COUNTER),
        "--competition",
        planted,
        "--out",
        tmp_path / "out",
    )
    decaybench(*run, "--models", "t01", "--limit", 2)
    assert f"{16 * 2 * 3} 2\n{2 * 3} 2" in (tmp_path / "out/submissions/count/ingestion.log").read_text()
    assert "training cases only" in decaybench(*run, "--models", "t00", status=2).stderr


def test_cross_validation_holds_out_both_the_model_and_the_group(planted):
    cases, met = training_cases(planted), []
    groups = dict(zip(cases.table["problem_id"], cases.training["group"], strict=True))

    class Spy:
        def fit(self, cases, decay):
            self.known = {*cases.table["model_id"], *cases.training["group"]}

        def predict(self, cases):
            assert self.known.isdisjoint({*cases.table["model_id"], *cases.table["problem_id"].map(groups)})
            met.append(len(cases))
            return np.zeros(len(cases))

    assert np.isfinite(cross_validate(Spy, cases)).all() and (len(met), sum(met)) == (10, len(cases))
    assert skill(cases, cross_validate(baseline_module("twin_probe").Method, cases)).value > 0.5


def test_knowing_which_twin_is_robust_is_skill_and_the_family_is_not(planted, tmp_path):
    decaybench("evaluate", "twin_probe", "family_mean", "--competition", planted, "--out", tmp_path)
    probe, mean = (
        read_json(tmp_path / "submissions" / name / "scores.json") for name in ("twin_probe", "family_mean")
    )
    assert probe["skill_low"] > 0.3 and probe["pair_accuracy"] > 0.95
    assert mean["skill_high"] <= 0 and mean["pair_accuracy"] == 0.5
    labels = pd.read_csv(planted / "reference_data/dev/labels.csv")
    predicted = pd.read_csv(tmp_path / "submissions/twin_probe/predictions.csv").set_index("case_id")[DECAY]
    spread = (labels[DECAY] - labels.groupby("permutation_type")[DECAY].transform("mean")) ** 2
    errors = (labels[DECAY] - labels["case_id"].map(predicted)) ** 2
    assert probe["skill"] == pytest.approx(1 - errors.sum() / spread.sum())


@pytest.mark.slow
def test_verify_passes_a_probe_of_the_planted_doses_and_fails_it_where_there_are_none(planted, tmp_path):
    decaybench("verify", "twin_probe", "--competition", planted, "--out", tmp_path / "card")
    outcomes = {
        name: check["outcome"] for name, check in read_json(tmp_path / "card/card.json")["checks"].items()
    }
    assert [name for name in outcomes if outcomes[name] != "pass"] == ["beats_confidence"]
    empty = write_planted_lineage(tmp_path / "empty", signal=0)
    decaybench("verify", "twin_probe", "--competition", empty, "--out", tmp_path / "none", status=1)
    checks = read_json(tmp_path / "none/card.json")["checks"]
    assert {
        checks[name]["outcome"] for name in ("beats_family_mean", "uses_states", "holds_across_models")
    } == {"fail"}


@pytest.mark.slow
@pytest.mark.parametrize("access", ["model", "states"])
def test_a_bundle_and_its_kit_run_alone_and_show_no_other_phases_models(lineage, tmp_path, access):
    root, spy = shutil.copytree(lineage, tmp_path / "root"), write_method(tmp_path / "spy", SPY)
    hashes = {model.id: model.adapter_revision for model in read_settings(root).models if model.adapter}
    flags = ["--access", access, "--seal", "final", "--allow-faults", "--kit", tmp_path / "kit.zip"]
    decaybench("bundle", "--competition", root, "--out", tmp_path / "b.zip", *flags)
    shutil.rmtree(root)
    for archive, shown in (("b.zip", "abcde"), ("kit.zip", "abc"), ("b-private.zip", "abcdef")):
        with zipfile.ZipFile(tmp_path / archive) as opened:
            tasks = "".join(
                opened.read(name).decode() for name in opened.namelist() if name.endswith("task.yaml")
            )
            listed = " ".join(opened.namelist())
        assert str(root) not in tasks and {name for name in hashes if hashes[name] in tasks} == set(shown)
        assert {name for name in hashes if hashes[name] in listed} == set(shown if access == "model" else "")
    decaybench(
        "evaluate",
        spy,
        "--competition",
        tmp_path / "b-private.zip",
        "--phase",
        "final",
        "--out",
        tmp_path / "out",
    )
    shutil.unpack_archive(tmp_path / "kit.zip", tmp_path / "kit")
    command = [sys.executable, "run.py", "evaluate", spy, "--folds", "2"]
    done = subprocess.run(command, cwd=tmp_path / "kit", capture_output=True, text=True)
    assert done.returncode == 0 and "spy in 4 folds" in done.stdout, done.stderr
    assert ("twin_probe" in done.stdout) == (access == "states")


def test_an_export_describes_the_models_of_its_splits(lineage, tmp_path):
    decaybench("export", "--competition", lineage, "--out", tmp_path, "--phases", "final")
    card = (tmp_path / "README.md").read_text()
    assert "- id: f\n" in card and "- id: d\n" not in card and "within a lineage" in card
    assert pd.read_parquet(tmp_path / "cases" / "final.parquet")["lineage"].nunique() == 1


def test_a_model_joins_final_while_dev_is_frozen_and_none_joins_dev(lineage, tmp_path):
    root = shutil.copytree(lineage, tmp_path / "root")
    path = root / "benchmark" / "benchmark.yaml"
    settings = read_yaml(path)
    settings["models"].append(settings["models"][1] | {"id": "g"})
    path.write_text(
        yaml_text(settings | {"frozen": "dev", "held_out_models": {"dev": ["d", "e"], "final": list("efg")}})
    )
    assert list(build(root).changes) == ["final"]
    path.write_text(
        yaml_text(settings | {"frozen": "dev", "held_out_models": {"dev": list("deg"), "final": ["e", "f"]}})
    )
    with pytest.raises(InputError, match="frozen data has other settings"):
        build(root)


def test_a_change_to_a_shared_base_is_never_remembered(lineage, tmp_path, monkeypatch):
    monkeypatch.setenv(names.MEMORY_VARIABLE, "1")
    monkeypatch.setenv(names.CACHE_VARIABLE, str(tmp_path))
    monkeypatch.setattr(model_access, "_lent_bases", defaultdict(set))
    monkeypatch.setattr(loading, "_last_base", {})
    training_cases(lineage).for_model("b").encode("Add 1.")
    assert len(list(tmp_path.glob("calls/*"))) == 1
    training_cases(lineage).for_model("a").model.model.norm.weight.data.zero_()
    assert not training_cases(lineage).for_model("b").encode("Add 2.")[0, -1].any()
    assert len(list(tmp_path.glob("calls/*"))) == 1
