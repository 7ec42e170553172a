import json
import math
from statistics import variance

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from decaybench.codabench.check import check_bundle
from decaybench.dataset.aimo.label_table import ListedVariant
from decaybench.dataset.aimo.standard_errors import variance_of_mean
from decaybench.dataset.aimo.table_import import import_table
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.files import content_hash
from decaybench.runtime.formats.json_files import read_jsonl
from decaybench.runtime.formats.names import CASE_COLUMNS, DECAY, FAMILY
from decaybench.runtime.formats.task import read_task
from support.cli import decaybench
from support.label_tables import FAMILIES, label_row, problem_text, sound_rows, write_rows
from support.models import SMOL
from support.official import OFFICIAL_DATA, needs_official_data

DEEPSEEK = "deepseek-ai/DeepSeek-R1-0528-Qwen3-8B"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "competition"


@pytest.fixture
def imported(tmp_path, out):
    def run(rows, **options):
        return import_table(write_rows(tmp_path / "labels.csv", rows), out, **{"seed": "a test"} | options)

    return run


def task(out):
    return read_task(out / "input_data" / "dev" / "task.yaml")


def case_of(result, number, family):
    cases = result.cases
    (case,) = cases[
        (cases["original_problem"] == problem_text(number)) & (cases[FAMILY] == family)
    ].itertuples()
    return case


def test_the_folder_is_complete_and_keeps_every_label(imported, out):
    rows = sound_rows(12)
    imported(rows)
    assert check_bundle(out) == []
    assert not (out / "benchmark" / "benchmark.yaml").exists()
    files = ["input_data/dev/train.csv", "reference_data/dev/labels.csv", "reference_data/final/labels.csv"]
    splits = [pd.read_csv(out / name) for name in files]
    assert [len(split) for split in splits] == [18, 9, 9]
    written = pd.concat(splits).set_index(["original_problem", FAMILY])[DECAY].to_dict()
    assert written == pytest.approx({(row["original_problem"], row[FAMILY]): row[DECAY] for row in rows})


def test_which_rows_exist_says_nothing(imported, out):
    rows = sound_rows(12)[::2] + [row | {"model_id": "qwen3-8b:high"} for row in sound_rows(8)]
    imported(rows)
    cases = pd.read_csv(out / "input_data" / "final" / "cases.csv")
    assert list(cases) == list(CASE_COLUMNS)
    assert set(cases.groupby("problem_id").size()) == {2 * len(FAMILIES)}
    assert not set(cases["problem_id"]) & {row["problem_id"] for row in rows}
    assert pd.read_csv(out / "reference_data" / "final" / "labels.csv")[DECAY].isna().any()


def test_training_variants_are_the_listed_ones_of_training_cases_and_the_page_says_so(imported, out):
    result = imported([label_row(number, "typos", (0.2, 1, 1, number / 10)) for number in range(8)])
    variants = pd.DataFrame(read_jsonl(out / "input_data" / "dev" / "train_variants.jsonl"))
    assert variants.groupby("case_id").size().to_dict() == dict.fromkeys(
        result.cases.query("split == 'train'").case_id, 2
    )
    assert "only the variants that did harm" in (out / "pages" / "data.md").read_text()


def test_what_is_left_out_is_counted_with_its_reason(imported):
    summaries = [label_row(0, kind) for kind in ("OVERALL", "AGGREGATED", '["typos"]')]
    unusable = [
        label_row(20, "typos", absolute_accuracy_decay=None),
        label_row(21, "typos", original_problem=" "),
        label_row(22, "typos", n_base_predictions=0),
        label_row(23, "typos", model_id="gpt-5.2:low"),
        label_row(0, "typos", (0.5,)),
    ]
    result = imported([*summaries, *unusable, *sound_rows(8)])
    reasons = [
        "3 of the rows, which summarize",
        f"no {DECAY}",
        "no original",
        "no reply",
        "repeat",
        "'gpt-5.2:low'",
    ]
    assert [reason in text for reason, text in zip(reasons, result.left_out, strict=True)] == [True] * 6
    assert len(result.cases) == 24
    assert case_of(result, 0, "typos").n_permuted_predictions == 40


@pytest.mark.parametrize(
    "twin",
    [
        {"original_problem": problem_text(0), FAMILY: "domain"},
        {"original_problem": problem_text(0).upper().replace("7", " $7$\n")},
        {"problem_id": "000000"},
        {"permutations_causing_decay": json.dumps([{"question": problem_text(0), "variant_accuracy": 0}])},
    ],
    ids=["text", "text laid out otherwise", "id", "variant"],
)
def test_twins_share_a_group_and_so_a_split(imported, twin):
    cases = imported([*sound_rows(8), label_row(99, "typos") | twin]).cases
    assert cases["group"].nunique() == 8
    assert set(cases.groupby("group")["split"].nunique()) == {1}


def test_the_seed_decides_the_data_and_the_order_of_rows_does_not(tmp_path):
    def data(name, rows, seed):
        import_table(write_rows(tmp_path / f"{name}.csv", rows), tmp_path / name, seed=seed)
        return content_hash(tmp_path / name / "input_data")

    rows = sound_rows(8)
    assert data("a", rows, "s") == data("b", rows[::-1], "s")
    assert data("c", rows, None) != data("d", rows, None)


def test_decay_se_counts_the_variants_that_are_not_listed(imported):
    accuracies = (0.0, 0.0, 1.0, 1.0, 1.0)
    weak_base = {"base_accuracy": 0.8, DECAY: 0.8}
    special = [
        label_row(10, "typos", accuracies),
        label_row(11, "typos", (0.0, 0.0), **weak_base),
        label_row(12, "typos", accuracies, n_base_predictions=1),
        label_row(13, "typos", (0.5,)),
        label_row(14, "typos"),
        label_row(15, "typos", accuracies, permutations_causing_decay=""),
    ]
    result = imported(sound_rows(8) + special)
    expected = [
        math.sqrt(variance(accuracies) / 5),
        math.sqrt(0.8 * 0.2 / 9),
        math.nan,
        math.nan,
        0,
        math.nan,
    ]
    found = [case_of(result, number, "typos").decay_se for number in range(10, 16)]
    assert found == pytest.approx(expected, abs=1e-6, nan_ok=True)


@given(
    st.sampled_from([1, 4, 10]).flatmap(
        lambda m: st.tuples(st.just(m), st.lists(st.integers(0, m), min_size=2))
    )
)
def test_hiding_the_harmless_variants_loses_nothing(drawn):
    replies, right = drawn
    accuracies = [count / replies for count in right]
    listed = [ListedVariant("", accuracy, replies) for accuracy in accuracies if accuracy < 1]
    found = variance_of_mean(listed, np.mean(accuracies), replies * len(right), replies)
    assert found == pytest.approx(variance(accuracies) / len(right), abs=1e-12)


def test_with_nothing_listed_single_replies_give_the_binomial_variance():
    assert variance_of_mean([], 0.3, 20, 1) == pytest.approx(0.3 * 0.7 / 19)


def test_aliases_become_checkpoints_and_keep_their_effort(imported, out, tmp_path):
    names = [("qwen3-8b:low", ""), ("gpt-oss-120b", "high"), ("owner/own-1B", "Default")]
    rows = [
        row | {"model_id": name, "reasoning_effort": effort}
        for name, effort in names
        for row in sound_rows(8)
    ]
    (tmp_path / "prompt.txt").write_bytes("Think hard.\r\n".encode("utf-8-sig"))
    result = imported(rows, system_prompt=tmp_path / "prompt.txt")
    assert [(m.id, m.checkpoint, m.chat_options, m.prompt.system) for m in task(out).models] == [
        ("gpt-oss-120b:high", "openai/gpt-oss-120b", {"reasoning_effort": "high"}, "Think hard."),
        ("owner/own-1B", "owner/own-1B", {}, "Think hard."),
        ("qwen3-8b:low", DEEPSEEK, {"reasoning_effort": "low"}, "Think hard."),
    ]
    assert task(out).requires_gpu and not result.models.stand_ins


def test_a_stand_in_is_called_one_and_a_model_of_ones_own_is_not(imported, out):
    rows = sound_rows(8) + [row | {"model_id": "ours:low"} for row in sound_rows(8)]
    result = imported(rows, checkpoints=["owner/small-135M", "ours=owner/ours-1B"])
    assert result.models.stand_ins == {"qwen3-8b:low": "owner/small-135M"}
    assert "stand-in" in result.warnings[0] and "stand-in" in (out / "pages" / "data.md").read_text()
    assert not task(out).requires_gpu


def test_three_columns_and_a_model_are_enough(imported):
    rows = [{key: row[key] for key in ("original_problem", FAMILY, DECAY)} for row in sound_rows(8)]
    cases = imported(rows, checkpoints=["owner/ours"]).cases
    assert cases[DECAY].notna().all() and cases["decay_se"].isna().all()


@pytest.mark.parametrize(
    ("change", "options", "words"),
    [
        ({"base_accuracy": 100}, {}, "base_accuracy is 100. Write a share"),
        ({"n_base_predictions": 2.5}, {}, "whole number"),
        ({DECAY: -0.9}, {}, "base_accuracy minus permuted_accuracy"),
        ({"permutations_causing_decay": '[{"question": "cut'}, {}, "Write a JSON list"),
        ({"permutations_causing_decay": '["a"]'}, {}, "Write a JSON list"),
        ({"model_id": "gpt-5.2:low"}, {}, "give --model-id"),
        ({"model_id": ""}, {}, "no model_id"),
        ({FAMILY: "OVERALL"}, {}, "only summary rows"),
        ({"problem_id": "same"}, {}, "1 distinct problems"),
        ({}, {"checkpoints": ["qwen3-9b=a/b"]}, "did you mean 'qwen3-8b'"),
        ({}, {"checkpoints": ["./nowhere"]}, "is no folder"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(imported, out, change, options, words):
    with pytest.raises(InputError, match=words):
        imported([row | change for row in sound_rows(8)], **options)
    assert not out.exists()


def test_one_model_in_two_spellings_is_refused(imported):
    with pytest.raises(InputError, match="Spell them alike"):
        imported([*sound_rows(8), label_row(9, "typos", model_id="Qwen3-8B:low")])


def test_one_effort_in_two_spellings_is_refused(imported):
    with pytest.raises(InputError, match="both 'qwen3-8b:low' and 'qwen3-8b:Low'"):
        imported(
            [
                row | {"model_id": "qwen3-8b", "reasoning_effort": "Low" if number else "low"}
                for number, row in enumerate(sound_rows(8))
            ]
        )


def test_a_recased_group_stays_together_and_an_empty_one_is_pointed_out(imported):
    rows = [label_row(number, "typos", group=group) for number, group in enumerate(["a", "A", *"bcde", ""])]
    result = imported(rows)
    assert result.cases["group"].nunique() == 6
    assert "1 of 7 rows have no group" in result.warnings[0]


def test_a_folder_in_use_is_left_alone(imported, out):
    out.mkdir()
    (out / "notes.txt").write_text("mine")
    with pytest.raises(InputError, match="already holds"):
        imported(sound_rows(8))
    assert [path.name for path in out.iterdir()] == ["notes.txt"]


@needs_official_data
def test_the_official_table_of_worst_families_is_refused(out):
    with pytest.raises(InputError, match="only summary rows"):
        import_table(OFFICIAL_DATA / "tables" / "math-robust-agg.csv", out)


@pytest.mark.slow
@needs_official_data
def test_from_the_official_table_to_a_checked_bundle_and_scored_baselines(tmp_path, out):
    table, prompt = (
        OFFICIAL_DATA / "tables" / "math-robust-final.csv",
        OFFICIAL_DATA / "logs/prompts/solve.txt",
    )
    model = ("--model-id", SMOL.checkpoint, "--revision", SMOL.revision, "--system-prompt", prompt)
    said = decaybench("import", "table", table, "--out", out, *model, "--seed", "a test")
    assert f"{SMOL.checkpoint} is a stand-in for 'qwen3-8b:low'" in said.stderr
    assert "Left out: 141 of the rows" in said.stderr and "247 of 288" in said.stdout
    held_out = pd.concat(pd.read_csv(path) for path in out.glob("reference_data/*/labels.csv"))
    assert held_out[DECAY].count() + len(pd.read_csv(out / "input_data/dev/train.csv")) == 534
    assert len(held_out) == 5 * 68

    bundle, results = tmp_path / "bundle.zip", tmp_path / "results"
    decaybench("bundle", "--competition", out, "--out", bundle, "--allow-faults")
    assert "no errors" in decaybench("check", bundle).stdout
    baselines = ["family_mean", "kernel", "linear", "surface"]
    decaybench("evaluate", *baselines, "--competition", bundle, "--limit", 6, "--out", results)
    skill = {
        name: json.loads((results / "submissions" / name / "scores.json").read_text())["skill"]
        for name in baselines
    }
    assert skill["family_mean"] <= 0 and len(set(skill.values())) > 1
