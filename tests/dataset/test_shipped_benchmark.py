"""The data in the repository."""

import shutil
import subprocess
import sys
from itertools import combinations

import numpy as np
import pandas as pd
import pytest

from decaybench.competition.shipped import SHIPPED
from decaybench.dataset.build_hashes import stale_files
from decaybench.measurement.backends import ExactBackend
from decaybench.measurement.questions import Question
from decaybench.runtime.formats.files import content_hash
from decaybench.runtime.formats.json_files import read_jsonl
from decaybench.runtime.formats.names import DECAY, FAMILY
from decaybench.runtime.formats.task import read_task
from decaybench.runtime.formats.yaml_files import read_yaml
from decaybench.runtime.scoring.labels import Labels
from decaybench.runtime.scoring.scores import ceiling, compute_scores

TWO_MODELS = SHIPPED / "competitions" / "two-models"
REASONING = SHIPPED / "competitions" / "reasoning"
TWINS = SHIPPED / "competitions" / "twins"
FILES = {
    "train": ("input_data/dev/train.csv", "input_data/dev/train_variants.jsonl"),
    "dev": ("reference_data/dev/labels.csv", "reference_data/dev/variants.jsonl"),
    "final": ("reference_data/final/labels.csv", "reference_data/final/variants.jsonl"),
}


@pytest.fixture(scope="module")
def splits():
    return {
        split: (
            pd.read_csv(SHIPPED / cases, dtype={"answer": str}),
            pd.DataFrame(read_jsonl(SHIPPED / variants)),
        )
        for split, (cases, variants) in FILES.items()
    }


@pytest.mark.slow
@pytest.mark.parametrize(
    "root", [SHIPPED, TWO_MODELS, REASONING, TWINS], ids=["shipped", "two-models", "reasoning", "twins"]
)
def test_build_reproduces_the_data_byte_for_byte_without_torch(tmp_path, root):
    copy = tmp_path / root.relative_to(SHIPPED)
    shutil.copytree(SHIPPED / "benchmark" / "templates", tmp_path / "benchmark" / "templates")
    shutil.copytree(root / "benchmark", copy / "benchmark", dirs_exist_ok=True)
    shutil.copyfile(root / "competition.yaml", copy / "competition.yaml")
    command = [sys.executable, "-X", "importtime", "-c", "from decaybench.cli import main; main()", "build"]
    log = subprocess.run(command, cwd=copy, check=True, capture_output=True, text=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "numpy" in imported and "torch" not in imported
    for folder in ("input_data", "reference_data", "benchmark"):
        assert content_hash(copy / folder) == content_hash(root / folder)
    assert stale_files(root) == []


def test_the_benchmark_is_large_and_sharp_enough_to_rank_methods(splits):
    cases = pd.concat([cases for cases, _ in splits.values()]).dropna(subset=DECAY)
    assert cases["group"].nunique() >= 160 and cases["problem_id"].nunique() >= 750
    assert cases["group"][cases[FAMILY] == "domain"].nunique() >= 40
    for labelled, variants in splits.values():
        assert ceiling(Labels(labelled.dropna(subset=DECAY))) >= 0.75
        assert variants.groupby("case_id").size().max() == 6


def test_the_reasoning_competition_holds_out_many_groups_and_none_of_their_verdicts():
    train, dev, final = (pd.read_csv(REASONING / name) for name, _ in FILES.values())
    n_groups = [split["group"].nunique() for split in (train, dev, final)]
    assert pd.concat([train, dev, final])["group"].nunique() == sum(n_groups) >= 400
    assert n_groups[2] / sum(n_groups) == pytest.approx(0.4, abs=0.01)
    rows = read_jsonl(REASONING / "input_data/final/replies.jsonl")
    assert {row["problem_id"] for row in rows} == set(final["problem_id"])
    assert {(row["is_variant"], reply["correct"]) for row in rows for reply in row["replies"]} == {
        (False, None)
    }


def test_two_models_share_their_problems_and_the_shipped_splits(splits):
    n_problems = 0
    for split, (name, _) in FILES.items():
        cases = pd.read_csv(TWO_MODELS / name).dropna(subset=DECAY)
        assert (cases.groupby(["problem_id", FAMILY])["model_id"].nunique() == 2).all()
        assert set(cases["group"]) <= set(splits[split][0]["group"])
        assert compute_scores(Labels(cases), cases[DECAY].to_numpy())["pair_accuracy"] == 1
        n_problems += cases["problem_id"].nunique()
    assert n_problems >= 150


def test_the_twins_are_many_small_and_alike_on_originals_and_differ_in_decay():
    train, dev, final = (pd.read_csv(TWINS / name) for name, _ in FILES.values())
    ids = [set(split["model_id"]) for split in (train, dev, final)]
    assert len(set.union(*ids)) == sum(map(len, ids)) > 40 and len(ids[2]) >= 12
    assert sum(path.stat().st_size for path in TWINS.glob("benchmark/adapters/*/*")) < 30e6
    for split in (train, dev, final):
        assert np.ptp(split.groupby("model_id")["base_accuracy"].mean()) < 0.12
    assert (train.groupby([FAMILY, "model_id"])[DECAY].mean().groupby(FAMILY).agg(np.ptp) > 0.3).all()


@pytest.mark.slow
def test_a_twin_measured_again_gives_its_own_values_and_not_its_siblings():
    train = pd.read_csv(TWINS / FILES["train"][0]).query("permutation_type == 'distract'")
    variants = pd.DataFrame(read_jsonl(TWINS / FILES["train"][1])).merge(train[["case_id", "model_id"]])
    stored = variants.pivot(index=["question", "answer"], columns="model_id", values="accuracy").head(24)
    robust = stored.mean().idxmax()
    model = read_task(TWINS / "input_data" / "dev" / "task.yaml").model(robust)
    (measured,) = ExactBackend(model, 0.6).run([Question(*pair) for pair in stored.index])
    errors = stored.sub([measured[Question(*pair)] for pair in stored.index], axis=0).abs().mean()
    assert (
        errors.idxmin() == robust and errors.min() < 0.03
    )  # bfloat16 depends on the batch and the processor


@pytest.mark.slow
def test_measuring_a_sample_again_gives_the_same_values(splits):
    variants = (
        pd.concat([variants for _, variants in splits.values()]).groupby(FAMILY).sample(3, random_state=0)
    )
    originals = splits["dev"][0].sample(5, random_state=0)
    stored = {Question(row.question, row.answer): row.accuracy for row in variants.itertuples()}
    stored |= {
        Question(row.original_problem, row.answer): row.base_accuracy for row in originals.itertuples()
    }
    (model,) = read_task(SHIPPED / "input_data" / "dev" / "task.yaml").models
    temperature = read_yaml(SHIPPED / "benchmark" / "benchmark.yaml")["measurement"]["temperature"]
    (measured,) = ExactBackend(model, temperature).run(list(stored))
    assert measured == pytest.approx(stored, abs=2e-4)


def test_no_template_or_question_is_in_two_splits(splits):
    for (cases, variants), (other_cases, other_variants) in combinations(splits.values(), 2):
        assert set(cases["group"]).isdisjoint(other_cases["group"])
        questions = {*cases["original_problem"], *variants["question"]}
        assert questions.isdisjoint({*other_cases["original_problem"], *other_variants["question"]})


@pytest.mark.parametrize("phase", ["dev", "final"])
def test_which_rows_exist_and_their_order_say_nothing(splits, phase):
    cases = pd.read_csv(SHIPPED / "input_data" / phase / "cases.csv")
    assert (pd.crosstab(cases["problem_id"], cases[FAMILY]) == 1).all(axis=None)
    decay = splits[phase][0].set_index("case_id")[DECAY][cases["case_id"]].dropna()
    assert abs(np.corrcoef(decay, np.arange(len(decay)))[0, 1]) < 4 / np.sqrt(len(decay))


def test_the_true_labels_score_one_and_the_best_constants_zero(splits):
    labels = Labels(splits["dev"][0].dropna(subset=DECAY))
    assert compute_scores(labels, labels.decay)["skill"] == 1
    best_constants = labels.table.groupby(FAMILY)[DECAY].transform("mean").to_numpy()
    assert compute_scores(labels, best_constants)["skill"] == pytest.approx(0, abs=1e-12)
