"""`build` with templates and exact measurement."""

import math
import shutil
from collections import Counter
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from decaybench.dataset.build import build
from decaybench.dataset.build_hashes import stale_files
from decaybench.dataset.config import read_settings
from decaybench.dataset.splits import assign_splits, read_splits
from decaybench.measurement.backends import ExactBackend
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.files import content_hash, fingerprint
from decaybench.runtime.formats.json_files import read_jsonl
from decaybench.runtime.formats.names import DECAY, FAMILY
from support.competitions import small_templates, write_competition
from support.models import SMOL


@pytest.fixture
def planted(monkeypatch):
    """Replaces the model by a function from a question's text to its accuracy."""

    def plant(accuracy_of):
        def measure(self, questions):
            yield {question: accuracy_of(question.text) for question in questions}

        monkeypatch.setattr(ExactBackend, "run", measure)

    plant(arbitrary)
    return plant


def arbitrary(text):
    return int(fingerprint(text), 16) % 1000 / 1000


def labels(root, phase="dev"):
    return pd.read_csv(root / "reference_data" / phase / "labels.csv")


def test_labels_follow_their_definition(small_competition):
    variants = pd.DataFrame(read_jsonl(small_competition / "reference_data" / "dev" / "variants.jsonl"))
    table = labels(small_competition)
    assert (table.groupby("problem_id")[FAMILY].nunique() == 4).all()
    for case in table.to_dict("records"):
        accuracies = variants["accuracy"][variants["case_id"] == case["case_id"]]
        if case[FAMILY] == "domain":  # these templates have no other setting
            assert accuracies.empty and math.isnan(case[DECAY])
        else:
            assert case[DECAY] == pytest.approx(case["base_accuracy"] - accuracies.mean(), abs=1e-6)
            assert case["decay_se"] == pytest.approx(accuracies.sem(), abs=1e-6)


def test_the_error_is_zero_for_a_whole_family_and_unknown_for_one_of_many(tmp_path, planted):
    build(write_competition(tmp_path, [SMOL], families=["rephrase", "typos"], variants_per_family=1))
    errors = labels(tmp_path).set_index(FAMILY)["decay_se"]
    assert (errors["rephrase"] == 0).all() and errors["typos"].isna().all()


def test_failed_problems_are_drawn_again_and_a_hopeless_template_is_left_out(tmp_path, planted):
    planted(lambda text: 0.1 if "beads" in text else arbitrary(text))
    built = build(write_competition(tmp_path, [SMOL], min_base_accuracy=0.5))
    assert list(built.left_out) == ["sum"]
    assert (built.cases["base_accuracy"] >= 0.5).all()
    assert list(built.cases.groupby("group")["problem_id"].nunique()) == [2] * 11


def test_other_held_out_labels_and_variants_change_no_byte_that_a_method_sees(tmp_path, planted):
    first, second = tmp_path / "first", tmp_path / "second"
    cases = build(write_competition(first, [SMOL])).cases
    templates = small_templates()
    for group in set(cases["group"][cases["split"] != "train"]):
        templates[group]["domains"] = [f"Elsewhere {templates[group]['wordings'][0]}"]
    visible = read_jsonl(first / "input_data" / "dev" / "train_variants.jsonl")
    training = {row["question"] for row in visible} | set(
        cases["original_problem"][cases["split"] == "train"]
    )
    planted(lambda text: arbitrary(text) if text in training else 1 - arbitrary(text))
    build(write_competition(second, [SMOL], templates))
    assert labels(second)[DECAY].count() > labels(first)[DECAY].count()
    assert not np.allclose(labels(second)["base_accuracy"], labels(first)["base_accuracy"])
    assert content_hash(second / "input_data") == content_hash(first / "input_data")


def test_a_build_pays_only_for_new_prompts_and_moves_no_group(tmp_path, planted):
    templates = small_templates()
    build(write_competition(tmp_path, [SMOL], dict(list(templates.items())[:11])))
    before = read_splits(tmp_path / "benchmark" / "splits.yaml")
    again = build(tmp_path)
    assert (again.n_measured, again.changed_files) == (0, [])
    write_competition(tmp_path, [SMOL], templates)
    assert stale_files(tmp_path) == ["benchmark/templates/small.yaml"]
    assert build(tmp_path).n_measured == 2 * (1 + 3 * 2)
    assert before.items() < read_splits(tmp_path / "benchmark" / "splits.yaml").items()
    assert stale_files(tmp_path) == []


@pytest.mark.parametrize(
    "change",
    [
        {"models": [replace(SMOL, revision="0" * 40)]},
        {"models": [replace(SMOL, dtype="bfloat16")]},
        {"models": [replace(SMOL, prompt=replace(SMOL.prompt, system="Be brief."))]},
        {"models": [replace(SMOL, chat_options={"reasoning_effort": "low"})]},
        {"models": [SMOL], "measurement": {"mode": "exact", "temperature": 1}},
    ],
)
def test_whatever_decides_a_measurement_is_in_its_key(tmp_path, planted, change):
    n_prompts = build(write_competition(tmp_path, [SMOL])).n_measured
    assert build(write_competition(tmp_path, **change)).n_measured == n_prompts > 0


@pytest.mark.parametrize("is_absolute", [False, True])
def test_templates_in_another_folder_give_the_same_data_and_are_watched(tmp_path, planted, is_absolute):
    root, shared = tmp_path / "competition", tmp_path / "shared"
    build(write_competition(root, [SMOL]))
    named = str(shared) if is_absolute else "../shared"
    with (root / "benchmark" / "benchmark.yaml").open("a") as settings:
        settings.write(f"templates: {named}\n")
    with pytest.raises(InputError, match=r"`templates` is .* no folder"):
        build(root)
    shutil.copytree(root / "benchmark" / "templates", shared)
    assert "`templates` names another folder" in build(root).warnings[0]
    shutil.rmtree(root / "benchmark" / "templates")
    built = build(root)
    assert (built.n_measured, built.changed_files, built.warnings, stale_files(root)) == (0, [], [], [])
    (shared / "small.yaml").rename(shared / "other.yaml")
    assert stale_files(root) == [f"{named}/other.yaml", f"{named}/small.yaml"]


def test_edited_data_is_not_overwritten_unasked(small_competition, tmp_path):
    root = shutil.copytree(small_competition, tmp_path / "copy")
    edited = root / "reference_data" / "dev" / "labels.csv"
    edited.write_text("mine")
    with pytest.raises(InputError, match=r"labels\.csv is not as a build left it"):
        build(root)
    assert edited.read_text() == "mine"
    assert build(root, force=True).changed_files == ["reference_data/dev/labels.csv"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [('"format_version":', '"format_version":9', "measurements format 9"), (":0.", ":1.", "was changed")],
)
def test_a_newer_or_altered_measurement_is_refused(small_competition, tmp_path, old, new, message):
    root = shutil.copytree(small_competition, tmp_path / "copy")
    path = min(root.glob("benchmark/measurements/*/[0-9a-f]*.json"))
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(InputError, match=message):
        build(root)


def test_a_question_in_two_groups_is_refused(tmp_path, planted):
    templates = small_templates()
    for name in ("sum", "loss"):
        templates[name] |= {"variables": {"a": "10..11", "b": "2"}, "domains": ["Take <a> and <b>."]}
    with pytest.raises(InputError, match=r"'sum' and .*'loss' both ask 'Take 1. and 2.'"):
        build(write_competition(tmp_path, [SMOL], templates))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"format_version": 2}, "benchmark format 2"),
        ({"variants": 3}, "`variants` is not a known key"),
        ({"families": ["typo"]}, "did you mean 'typos'"),
        ({"min_base_accuracy": 50}, "less than or equal to 1"),
        ({"models": [SMOL, SMOL]}, "repeated"),
        ({"models": [replace(SMOL, revision="main")]}, "commit hash"),
    ],
)
def test_bad_settings_are_named(tmp_path, settings, message):
    with pytest.raises(InputError, match=rf"benchmark\.yaml.*{message}"):
        read_settings(write_competition(tmp_path, **{"models": [SMOL]} | settings))


def test_a_bad_setting_is_named_with_its_line(tmp_path):
    path = write_competition(tmp_path, [SMOL], measurement={"temperature": 0}) / "benchmark/benchmark.yaml"
    line = path.read_text().splitlines().index("  temperature: 0") + 1
    with pytest.raises(InputError, match=rf"benchmark\.yaml, line {line}: `measurement\.temperature`"):
        read_settings(tmp_path)


@given(st.integers(4, 200), st.integers(0, 50), st.text(max_size=3))
def test_splits_keep_their_shares_as_groups_are_added(n_groups, n_more, seed):
    first = assign_splits({f"g{i}": f"topic {i % 3}" for i in range(n_groups)}, {}, seed)
    grown = assign_splits({f"g{i}": f"topic {i % 3}" for i in range(n_groups + n_more)}, first, seed)
    assert first.items() <= grown.items()
    for split, size in Counter(grown.values()).items():
        assert abs(size - len(grown) * (0.5 if split == "train" else 0.25)) <= 1
