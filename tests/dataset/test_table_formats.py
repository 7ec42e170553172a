"""Label tables as JSONL, JSON and Parquet, and the live challenge's training table."""

import json
import math

import pandas as pd
import pytest

from decaybench.codabench.check import check_bundle
from decaybench.dataset.aimo.label_table import LISTED, read_label_table
from decaybench.dataset.aimo.table_import import import_table
from decaybench.dataset.audit import audit
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.names import DECAY, FAMILY
from support.label_tables import sound_rows, write_rows

STORIES = ("urn holds marbles", "trapezoid has sides", "train passes stations", "baker sells loaves")
STORIES += ("ladder has rungs", "choir sings hymns")


def write_jsonl(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def training_rows(stories=STORIES):
    """Each story is told with two numbers."""
    return [
        {"model_id": model, "reasoning_effort": effort, "problem": f"A {story}: {number}. How many?"}
        | {"is_robust": None, "max_drop": (7 * index + number) % 10 / 10 - 0.1}
        for model, effort in (("Qwen/Qwen3.5-4B", "default"), ("openai/gpt-oss-120b", "low"))
        for index, story in enumerate(stories)
        for number in (12, 345)
    ]


def test_every_format_gives_the_labels_of_the_csv(tmp_path):
    rows = sound_rows(4)
    rows[0] |= {"base_accuracy": math.nan, "problem_id": "192e23"}
    expected = read_label_table(write_rows(tmp_path / "labels.csv", rows)).rows
    nested = [row | {LISTED: json.loads(row[LISTED])} for row in rows]
    pd.DataFrame(nested).to_parquet(tmp_path / "labels.parquet")
    (tmp_path / "labels.json").write_text(json.dumps(rows))
    write_jsonl(tmp_path / "labels.jsonl", nested)
    for suffix in ("jsonl", "json", "parquet"):
        pd.testing.assert_frame_equal(read_label_table(tmp_path / f"labels.{suffix}").rows, expected)


@pytest.mark.parametrize(("write", "name"), [(write_jsonl, "train.jsonl"), (write_rows, "train.csv")])
def test_the_training_table_is_one_family_and_keeps_retold_problems_together(tmp_path, write, name):
    rows = training_rows()
    imported = import_table(write(tmp_path / name, rows), tmp_path / "out", seed="a test")
    assert check_bundle(tmp_path / "out") == []
    assert set(imported.cases[FAMILY]) == {"worst"} and "largest decay" in imported.warnings[0]
    decays = imported.cases.set_index(["model_id", "original_problem"])[DECAY]
    for row in rows:
        model = row["model_id"] + (":low" if row["reasoning_effort"] == "low" else "")
        assert decays[model, row["problem"]] == row["max_drop"]
    assert (
        imported.cases["group"].nunique() == audit(tmp_path / name).figures["size"]["groups"] == len(STORIES)
    )
    assert "summary_table" not in [fault.kind for fault in audit(tmp_path / name).faults]


def test_a_model_with_one_row_has_it_to_train_on(tmp_path):
    rows = training_rows()
    models = ["Skywork/Skywork-OR1-Math-7B", "allenai/Olmo-3-7B-Think"]
    rows += [rows[2 * index] | {"model_id": model} for index, model in enumerate(models)]
    cases = import_table(write_jsonl(tmp_path / "train.jsonl", rows), tmp_path / "out", seed="a test").cases
    assert list(cases[cases["model_id"].isin(models) & cases[DECAY].notna()]["split"]) == ["train"] * 2


def test_too_few_stories_are_split_by_problem(tmp_path):
    table = write_jsonl(tmp_path / "train.jsonl", training_rows(STORIES[:4]))
    assert import_table(table, tmp_path / "out", seed="a test").cases["group"].nunique() == 8


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (
            '{"problem": "a", "max_drop": 0}\n{"problem"\n[1]\n',
            "(?s)line 2, is not valid.*line 3 is not a JSON object",
        ),
        (
            '{"problem": "a", "max_drop": 0}\n\n{"problem": "b", "max_drop": "n/a"}',
            "line 3: max_drop is 'n/a'",
        ),
        ('{"question": "a", "max_drop": 0}', "no column 'problem'"),
        ('{"a"\n' * 12, "2 more rows cannot be read"),
        ("\n", "is empty"),
    ],
)
def test_a_faulty_jsonl_table_is_refused_with_its_lines(tmp_path, lines, message):
    (tmp_path / "labels.jsonl").write_text(lines)
    with pytest.raises(InputError, match=message):
        import_table(tmp_path / "labels.jsonl", tmp_path / "out")
    assert not (tmp_path / "out").exists()
