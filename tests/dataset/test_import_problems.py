"""`import problems`: published shapes, variants and bad rows."""

import os
from collections import Counter

import pandas as pd
import pytest
from typer.testing import CliRunner

from decaybench.cli.app import app
from decaybench.dataset.build import build
from decaybench.dataset.problem_import.importing import ImportOptions, import_problems
from decaybench.problems.plain_problems import read_ready_variants
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.names import FAMILY
from support.cli import decaybench
from support.official import OFFICIAL_DATA, needs_official_data
from support.problem_sets import (
    LARGER,
    MORE_PENS,
    PENS,
    ROOTS,
    SMALL,
    bring,
    empty_competition,
    problems_in,
    saved,
    stories,
    variants_in,
)
from support.running import plant_accuracies
from support.sampling import write_rows


@pytest.fixture
def root(tmp_path, monkeypatch):
    plant_accuracies(monkeypatch)
    return empty_competition(tmp_path / "competition")


@pytest.mark.parametrize("file", ["set.csv", "set.json", "set.jsonl", "set.parquet"])
@pytest.mark.parametrize(
    ("row", "text", "answer"),
    [
        ({"question": PENS, "answer": "3+2=<<3+2=5>>5 pens\n#### 5,000"}, PENS, "5000"),
        ({"problem": ROOTS, "solution": r"So $\boxed{-2}$.", "answer": "-2,1", "level": 2}, ROOTS, "-2, 1"),
        (
            {"problem": ROOTS, "solution": r"It is $\boxed{\frac{1}{2}}$ in 3 steps.", "idx": 0},
            ROOTS,
            r"\frac{1}{2}",
        ),
        (
            {"context": None, "question": ROOTS, "solution": ["Try."], "final_answer": ["$1,3$"]},
            ROOTS,
            "1, 3",
        ),
        ({"question": ROOTS, "final_answer": ["$-2$", "$1$"]}, ROOTS, "-2, 1"),
        ({"question": ROOTS, "answer": "[1, 2]"}, ROOTS, "[1, 2]"),
        ({"Body": "Ann has 3 pens and buys 2.", "Question": "How many has she?", "Answer": 5.0}, PENS, "5"),
        ({"body": "Ann has 3 pens and buys 2.", "question": PENS, "answer": "5 (pens)"}, PENS, "5"),
        ({"id": "0a", "problem": PENS, "question": PENS, "answer": "025"}, PENS, "25"),
        ({"input": PENS, "target": r"\$5"}, PENS, "5"),
        ({"question": PENS, "answer": None, "solution": "Nobody knows.\n#### None"}, PENS, "NaN"),
    ],
)
def test_a_published_shape_reads_alike_in_every_format(root, file, row, text, answer):
    remarks = bring(root, [row], file).remarks
    assert {text: problem.answer for text, problem in problems_in(root).items()} == {text: answer}
    assert not remarks.bad_rows and len(remarks.warnings) == (answer in ("-2, 1", "1, 3"))


def test_chats_objects_and_options_are_read(root):
    chat = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": PENS}]
    bring(root, [{"prompt": chat, "reward_model": {"ground_truth": "5"}}])
    row = {"question": "Which is even?", "options": {"A": 1, "B": 2}, "label": "B"}
    assert "'options' is not used" in bring(root, [row], "b.json", dry_run=True).remarks.warnings[0]
    bring(root, [row], "b.json", {"question": ["question", "options"]})
    assert {t: p.answer for t, p in problems_in(root).items()} == {
        PENS: "5",
        "Which is even? A: 1\nB: 2": "B",
    }


def test_a_spreadsheets_numbers_are_guessed_only_on_evidence(root):
    rows = [row | {"answer": answer} for row, answer in zip(stories(3), ["4,5", "2.310", "7"], strict=True)]
    assert ["in two ways" in row for row in bring(root, rows, "a.csv").remarks.bad_rows] == [True, True]
    rows[2]["answer"] = "0.5"
    assert [row["answer"] for row in bring(root, rows, "a.csv").problems] == ["4, 5", "2.31", "0.5"]


def test_originals_in_their_variants_rows_become_problems_and_the_families_are_built(root):
    kinds = {"Digit expansion": "70", "critical thinking": "None"}
    rows = [
        {"question": f"{kind}: {seed['question']}", "answer": answer, "perturbation_type": kind}
        | {
            "seed_question": seed["question"],
            "seed_answer": seed["answer"],
            "seed_solution": "Add the two up.",
        }
        for seed in stories(8)
        for kind, answer in kinds.items()
    ]
    assert bring(root, rows).remarks.warnings == []
    assert sorted(int(problem.answer) for problem in problems_in(root).values()) == list(range(7, 15))
    assert Counter((v[1], v[3]) for v in variants_in(root)) == {
        ("digit_expansion", "70"): 8,
        ("critical_thinking", "NaN"): 8,
    }
    assert {"digit_expansion", "critical_thinking"} < set(build(root).cases[FAMILY])


@pytest.mark.parametrize(
    "rows",
    [
        [LARGER | {"id": 0, "original_id": 473, "original_question": PENS, "original_answer": "So\n#### 5"}],
        [LARGER | {"id": "b", "parent_id": "a"}, SMALL | {"id": "a"}],
        [SMALL | {"id": 1, "original": 1}, LARGER | {"id": 2, "original": 1}],
        [SMALL | {"id": 1, "family": "Original"}, LARGER | {"id": 1, "family": "Values"}],
        [SMALL | {"original": PENS}, LARGER | {"original": PENS}],
    ],
)
def test_every_way_to_point_at_an_original(root, rows):
    assert bring(root, rows, family="values").remarks.warnings == []
    assert variants_in(root) == [(PENS, "values", MORE_PENS, "50")] and problems_in(root)[PENS].answer == "5"


def test_variants_hang_on_a_problem_that_is_there_and_keep_their_own_credit(root):
    bring(root, [{"id": "a", "question": PENS, "answer": 5}], source="A book")
    bring(root, [{"seed_question": PENS, "question": MORE_PENS, "answer": 50}], "large.csv", licence="CC0")
    bring(root, [{"id": "a", "question": "Combien ?", "perturbation_type": "in French"}], "plus.json")
    assert variants_in(root) == [(PENS, "large", MORE_PENS, "50"), (PENS, "in_french", "Combien ?", "")]
    credited = [*problems_in(root).values(), *read_ready_variants(root / "benchmark" / "variants")]
    assert [(row.source, row.licence) for row in credited] == [
        ("A book", "MIT"),
        ("large.csv", "CC0"),
        ("plus.json", "MIT"),
    ]


def test_an_original_borrows_an_answer_only_from_variants_that_agree(root):
    rows = [
        {"original": PENS, "question": f"Told {n}", "answer": answer}
        for n, answer in enumerate([5, "None", 5])
    ]
    assert "take their variants'" in bring(root, rows, dry_run=True).remarks.warnings[0]
    with pytest.raises(InputError, match=r"with '5', but .* with '6'"):
        bring(root, [*rows, rows[0] | {"question": "Told anew", "answer": 6}])


def test_the_command_previews_three_lists_every_bad_row_and_imports_the_rest(root):
    bad = [
        {"question": "", "answer": 1},
        {"question": "Why?"},
        {"question": "See <image_1>.", "answer": 1},
        {"question": "How?", "answer": "One adds the first to the second and then takes away the third one."},
        {"question": "Twice?", "answer": 1},
        {"question": "twice", "answer": 2},
        *({"question": f"Blank {n}?", "answer": " "} for n in range(20)),
    ]
    rows = [
        {"Aufgabe": row["question"], "Zahl": row.get("answer"), "hint": "Think \x1b[2J of the pens"}
        for row in stories(5) + bad
    ]
    path = saved(root, rows)
    path.write_text(path.read_text() + "{broken\n")
    command = [
        "import",
        "problems",
        str(path),
        "--competition",
        str(root),
        "--question",
        "aufgabe",
        "--answer",
        "Zahl",
    ]
    result = CliRunner().invoke(app, [*command, "--id", "", "--license", "MIT"])
    assert result.exit_code == 0 and result.stdout.count("Answer: ") == 3 and "\x1b" not in result.output
    assert result.stderr.count("Left out: ") == 26 and "'hint' is not used" in result.stderr
    assert problems_in(root).keys() == {row["question"] for row in stories(5)}
    assert "Nothing changed" in CliRunner().invoke(app, command).stderr


@needs_official_data
def test_gsm8k_is_read_whole(root):
    path = OFFICIAL_DATA / "problems" / "gsm8k_test.jsonl"
    imported = import_problems(path, root, ImportOptions({}, licence="MIT"))
    keys = [text.split()[-1].replace(",", "") for text in pd.read_json(path, lines=True)["answer"]]
    assert [row["answer"] for row in imported.problems] == keys and imported.remarks.warnings == []
    assert len({row["group"] for row in imported.problems}) > 1290


def test_a_symbol_that_the_terminal_lacks_is_shown_as_an_escape(root, tmp_path):
    write_rows(tmp_path / "set.jsonl", [{"question": "What is √9?", "answer": 3}])
    command = ("import", "problems", tmp_path / "set.jsonl", "--dry-run")
    shown = decaybench(*command, cwd=root, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, encoding="cp1252")
    assert r"What is \u221a9?" in shown.stdout
