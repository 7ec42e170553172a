import json
import math

import pandas as pd
import pytest

from decaybench.dataset.aimo.label_table import LISTED, OFFICIAL_COLUMNS
from decaybench.dataset.aimo.log_import import import_logs, table_from_logs
from decaybench.dataset.aimo.table_import import import_table
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.names import DECAY, FAMILY
from support.cli import decaybench
from support.label_tables import problem_text, reply, write_log
from support.official import OFFICIAL_DATA, needs_official_data

RIGHT, WRONG = "So it is 42.\n**ANSWER: 42**", "ANSWER: 41"


def variants(texts, **cells):
    return [reply(text, question=f"Multiply 6 by 7{'!' * n}", **cells) for n, text in enumerate(texts)]


def one_row(folder, base, varied):
    write_log(folder, base)
    write_log(folder, varied, "rephrase=writer:low")
    (row,) = table_from_logs(folder).rows.to_dict("records")
    return row


def test_a_row_has_the_official_columns_and_figures(tmp_path):
    row = one_row(
        tmp_path, [reply(text) for text in [RIGHT] * 4 + [WRONG]], variants([RIGHT, WRONG, WRONG, WRONG])
    )
    listed = json.loads(row[LISTED])
    assert tuple(row) == OFFICIAL_COLUMNS
    assert list(row.values()) == [
        *("qwen3-8b:low", "own", "00a001", "What is 6 times 7?", "rephrase", "writer:low"),
        *(0.8, 0.25, 0.55, 0.6875, 5, 4, 3, row[LISTED], "False"),
    ]
    assert listed[0] == {
        "question": "Multiply 6 by 7!",
        "variant_accuracy": 0,
        "n_predictions": 1,
        FAMILY: "rephrase",
        "permutation_source": "writer:low",
    }


def test_the_stored_result_is_never_used(tmp_path):
    row = one_row(tmp_path, [reply(RIGHT, predicted_result="\\]")], variants([WRONG], predicted_result="42"))
    assert row[DECAY] == 1


def test_variants_are_graded_against_their_own_answers(tmp_path):
    varied = variants(["There is no solution.\nANSWER: NaN", RIGHT], answer=math.nan)
    row = one_row(tmp_path, [reply("ANSWER: -1,000", answer=-1000)], varied)
    assert (row["base_accuracy"], row["permuted_accuracy"]) == (1, 0.5)


@pytest.mark.parametrize(
    "unfinished",
    [
        reply(""),
        reply(None),
        reply("<think>It may be 41"),
        reply("It is at least 41", prediction_finish_reason="length"),
        reply("Sorry", prediction_finish_reason="content_filter"),
    ],
)
def test_unfinished_replies_are_not_wrong_and_over_a_tenth_unlabel_the_case(tmp_path, unfinished):
    row = one_row(tmp_path, [reply(RIGHT)] * 4 + [unfinished], variants([RIGHT] * 5))
    assert (row["base_accuracy"], row["n_base_predictions"]) == (1, 4)
    with pytest.raises(InputError, match="over 10% of their replies cut off or failed"):
        one_row(tmp_path, [reply(RIGHT)] * 3 + [unfinished], variants([RIGHT] * 5))


@pytest.mark.parametrize(("n_wrong", "verdict"), [(1, "True"), (2, ""), (3, "False")])
def test_the_verdict_follows_the_problems_worst_family(tmp_path, n_wrong, verdict):
    write_log(tmp_path, [reply(RIGHT)])
    write_log(tmp_path, variants([RIGHT]), "typos")
    write_log(tmp_path, variants([WRONG] * n_wrong + [RIGHT] * (10 - n_wrong)), "domain")
    assert list(table_from_logs(tmp_path).rows["model_is_robust"]) == [verdict] * 2


def test_what_is_left_out_is_said(tmp_path):
    write_log(tmp_path, [reply(RIGHT, prediction_repeat_idx=0)] * 2 + [reply(RIGHT, "lonely"), {"id": "x"}])
    log = write_log(
        tmp_path, [*variants([RIGHT]), reply(WRONG, question=""), reply(RIGHT, "orphan")], "typos"
    )
    log.write_text(log.read_text() + '{"id": "00a001", "quest')
    (tmp_path / "own.jsonl").write_text("{}")
    table = table_from_logs(tmp_path)
    said = "\n".join(table.left_out)
    reasons = [
        "'own.jsonl'",
        "copies",
        "lack id",
        "not valid JSON (first: line 4)",
        "no text",
        "lonely",
        "orphan",
    ]
    assert [reason for reason in reasons if reason not in said] == []
    assert table.rows[["n_base_predictions", "n_permuted_predictions", DECAY]].values.tolist() == [[1, 1, 0]]


def test_settings_that_differ_from_the_originals_are_warned_of(tmp_path):
    one_row(
        tmp_path, [reply(RIGHT, prediction_max_tokens=9000)], variants([RIGHT], prediction_max_tokens=900)
    )
    (warning,) = table_from_logs(tmp_path).warnings
    assert "another token cap" in warning


def test_logs_that_came_through_windows_and_keep_ids_that_look_like_numbers(tmp_path):
    cells = {"prediction_api_model": "qwen3-8b", "prediction_reasoning_effort": "low"}
    for family in ("", "typos"):
        log = write_log(tmp_path / "deep", [reply(RIGHT, "192e23", **cells)], family, "qwen3-8b_low")
        log.write_bytes(log.read_text().replace('"192e23"', "192e23").replace("\n", "\r\n").encode("utf-16"))
    assert table_from_logs(tmp_path).rows[["model_id", "problem_id"]].values.tolist() == [
        ["qwen3-8b:low", "192e23"]
    ]


def test_a_file_is_replaced_only_when_asked(tmp_path):
    one_row(tmp_path, [reply(RIGHT)], variants([RIGHT]))
    out = tmp_path / "labels.csv"
    out.write_text("mine")
    with pytest.raises(InputError, match="--force"):
        import_logs(tmp_path, out)
    assert out.read_text() == "mine"
    import_logs(tmp_path, out, force=True)
    assert len(pd.read_csv(out)) == 1


def test_a_folder_with_no_logs(tmp_path):
    with pytest.raises(InputError, match="___eval=MODEL"):
        table_from_logs(tmp_path)


def test_from_logs_to_a_table_to_a_competition(tmp_path):
    problems = {f"{n:06}": problem_text(n) for n in range(8)}
    write_log(tmp_path, [reply(RIGHT, *problem) for problem in problems.items()] * 2)
    varied = [
        reply(WRONG if index < int(problem) else RIGHT, problem, text + "!" * (index + 1))
        for problem, text in problems.items()
        for index in range(8)
    ]
    write_log(tmp_path, varied, "typos")
    said = decaybench("import", "logs", tmp_path, "--out", tmp_path / "labels.csv")
    assert "Wrote 8 rows" in said.stderr and "Audit:" in said.stdout
    cases = import_table(tmp_path / "labels.csv", tmp_path / "competition").cases.sort_values(DECAY)
    assert list(cases[DECAY]) == [n / 8 for n in range(8)]
    assert list(cases["decay_se"]) == pytest.approx(
        [(n / 8 * (1 - n / 8) / 7) ** 0.5 for n in range(8)], abs=1e-6
    )


@needs_official_data
def test_the_official_logs_show_no_invented_decay():
    table = table_from_logs(OFFICIAL_DATA / "logs")
    rephrased = table.rows[table.rows[FAMILY] == "rephrase"].groupby("model_id")
    means = rephrased[["base_accuracy", "permuted_accuracy"]].mean()
    assert list(means.loc["gpt-oss-120b:low"]) == pytest.approx([0.45, 0.51])
    assert rephrased.size().to_dict() == {"gpt-5.2-2025-12-11:low": 8, "gpt-oss-120b:low": 10}
    assert any("3 of the cases, which have over 10%" in text for text in table.left_out)


def test_a_problem_with_a_family_left_out_is_not_called_robust(tmp_path):
    write_log(tmp_path, [reply(RIGHT)])
    write_log(tmp_path, variants([RIGHT]), "typos")
    write_log(tmp_path, variants([""]), "domain")
    assert list(table_from_logs(tmp_path).rows["model_is_robust"]) == [""]
