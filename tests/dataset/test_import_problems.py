"""`import problems`: published shapes, bad rows, groups, and importing again."""

import errno
import json
import os
import random
import string
from collections import Counter
from pathlib import Path

import pandas as pd
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import pairwise_distances
from typer.testing import CliRunner

from decaybench.cli.app import app
from decaybench.dataset.build import build
from decaybench.dataset.dry_run import plan
from decaybench.dataset.problem_import.importing import ImportOptions, import_problems
from decaybench.dataset.splits import assign_splits
from decaybench.problems.plain_problems import read_problems, read_ready_variants
from decaybench.runtime.errors import InputError, SetupError
from decaybench.runtime.formats.files import content_hash
from decaybench.runtime.formats.names import FAMILY
from support.cli import decaybench
from support.competitions import write_competition
from support.models import SMOL
from support.official import OFFICIAL_DATA, needs_official_data
from support.running import plant_accuracies, splits_of, with_settings
from support.sampling import write_rows

PENS = "Ann has 3 pens and buys 2. How many has she?"
MORE_PENS = "Ann has 30 pens and buys 20. How many has she?"
SMALL, LARGER = {"question": PENS, "answer": 5}, {"question": MORE_PENS, "answer": 50}
ROOTS = "Find all roots of $x^2 + x - 2$."


@pytest.fixture
def root(tmp_path, monkeypatch):
    plant_accuracies(monkeypatch)
    folder = tmp_path / "competition"
    write_competition(folder, [SMOL])
    (folder / "benchmark" / "templates" / "small.yaml").unlink()
    return with_settings(folder, families=None)


def stories(count, seed=0):
    """Problems that have no word in common."""
    dice = random.Random(seed)
    texts = (
        " ".join("".join(dice.choices(string.ascii_lowercase, k=6)) for _ in range(9)) for _ in range(count)
    )
    return [{"question": f"Add {n} and 7: {text}?", "answer": n + 7} for n, text in enumerate(texts)]


def saved(root, rows, name="set.jsonl"):
    path = root.parent / name
    if path.suffix == ".csv":
        pd.DataFrame(rows).to_csv(path, index=False)
    elif path.suffix == ".parquet":
        pd.DataFrame(rows).to_parquet(path)
    elif path.suffix == ".json":
        path.write_text(json.dumps(rows, indent=2))
    else:
        write_rows(path, rows)
    return path


def bring(root, rows, file="set.jsonl", columns=None, **options):
    return import_problems(
        saved(root, rows, file), root, ImportOptions(columns or {}, **{"licence": "MIT"} | options)
    )


def problems_in(root):
    return {problem.text: problem for problem in read_problems(root / "benchmark" / "problems")}


def variants_in(root):
    texts = {problem.id: text for text, problem in problems_in(root).items()}
    variants = read_ready_variants(root / "benchmark" / "variants")
    return [(texts[v.problem_id], v.family, v.text, v.answer) for v in variants]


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


def test_ids_are_the_files_where_they_can_be_and_otherwise_follow_the_text(root):
    first, second, third, fourth = stories(4)
    bring(root, [first | {"id": 1}])
    made = bring(root, [second | {"id": 1}, third | {"id": 2}, fourth | {"id": 2}], "b.csv", dry_run=True)
    bring(root, [fourth, third, second], "c.json")
    assert [row["id"] for row in made.problems] == [
        problems_in(root)[row["question"]].id for row in (second, third, fourth)
    ]
    assert (
        problems_in(root)[first["question"]].id == "1"
        and "3 ids are repeated or in use" in made.remarks.notes[0]
    )


def test_a_problem_keeps_its_id_when_the_file_renumbers_it(root):
    bring(root, [SMALL | {"id": 0}])
    again = bring(root, [stories(1)[0] | {"id": 0}, SMALL | {"id": 1}])
    assert [row["id"] == "0" for row in again.problems] == [False, True]
    assert "1 problems keep the ids" in again.remarks.notes[-1]


def test_near_copies_join_each_other_the_files_groups_and_what_is_built(root):
    old, new = stories(8), stories(2, seed=1)
    bring(root, old)
    splits = splits_of(build(root))
    copies = [
        {"question": row["question"].replace("Add", "Sum 99 and"), "answer": 1} for row in (*old, new[0])
    ]
    bring(root, [*copies, new[0] | {"group": "Mine"}, new[1] | {"group": "mine"}], "late.jsonl")
    cases = build(root).cases.drop_duplicates("original_problem").set_index("original_problem")
    assert cases["group"].nunique() == 9 and splits.items() < splits_of(build(root)).items()
    for row, copy in zip((*old, new[1]), copies, strict=True):
        assert cases["group"][copy["question"]] == cases["group"][row["question"]]


def test_a_near_copy_of_a_template_joins_its_group(root):
    write_competition(root, [SMOL])
    case = build(root).cases.iloc[0]
    (problem,) = bring(root, [{"question": f"{case['original_problem']} Quick!", "answer": 1}]).problems
    assert problem["group"] == case["group"]


def test_only_our_splits_bind_and_near_copies_that_they_part_are_reported(root):
    rows = [
        {"question": PENS, "answer": 5, "split": "train"},
        {"question": MORE_PENS, "answer": 50, "split": "test"},
    ]
    assert [row.get("split") for row in bring(root, rows, dry_run=True).problems] == [None, None]
    imported = bring(root, [rows[0], rows[1] | {"split": "Final"}])
    assert len({(p.group, p.split) for p in problems_in(root).values()}) == 2
    assert "1 problems cannot join" in imported.remarks.warnings[0]


def test_a_question_under_two_problems_is_left_out_so_that_the_build_goes_through(root):
    rows = [
        {"original": row["question"], "original_answer": 1, "question": "The same?"} for row in stories(8)
    ]
    assert len(bring(root, rows).remarks.bad_rows) == 7
    assert (
        "already a variant"
        in bring(root, [{"question": "The same?", "answer": 1}, *stories(1, 1)], "b.csv").remarks.bad_rows[0]
    )
    assert build(root).cases["problem_id"].nunique() == 9


def test_importing_again_changes_nothing_even_after_a_build_or_under_another_name(root):
    rows = [
        *stories(8),
        {"question": PENS, "answer": 5},
        {"question": MORE_PENS, "answer": 50, "original": PENS},
    ]
    bring(root, rows, source="A book")
    build(root)
    before = content_hash(root)
    for file in ("set.jsonl", "set.json", "other.jsonl"):
        assert bring(root, rows, file, licence=None, family="set").changed_files == []
    assert content_hash(root) == before


def test_a_mended_file_keeps_ids_groups_and_splits(root):
    rows = stories(8)
    ids = [row["id"] for row in bring(root, rows).problems]
    before = build(root).cases.set_index("case_id")["split"]
    mended = [row | {"question": row["question"].replace(": ", ", now: ")} for row in rows]
    assert [row["id"] for row in bring(root, mended[::-1]).problems] == ids[::-1]
    after = build(root).cases.set_index("case_id")
    assert (
        after["split"].to_dict() == before.to_dict() and after["original_problem"].str.contains("now").all()
    )


@pytest.mark.parametrize(
    ("rows", "file", "columns", "message"),
    [
        ([], "a.json", {}, "no rows"),
        (
            [{"Aufgabe": PENS, "answer": 5}],
            "a.csv",
            {},
            "'Aufgabe, answer': name the right one with --question",
        ),
        ([{"question": PENS}], "a.parquet", {}, "with --answer"),
        ([{"question": PENS, "solution": "Add: 3 + 2 = 5."}], "a.csv", {}, "no final answer"),
        ([{"question": PENS, "answer": "3+2=<<3+2=5>>5"}], "a.csv", {}, "no final answer"),
        ([{"question": PENS, "answer": "N/A"}], "a.csv", {}, "or NaN if there is no solution"),
        (stories(1), "a.csv", {"answer": ["anser"]}, "did you mean 'answer'"),
        ([stories(1)[0] | {"answer": 0}], "a.csv", {}, "with '0', but .* with '7'"),
        ([{"id": "x", "family": "typos", "question": PENS}], "a.csv", {}, "no problem has the id 'x'"),
        (stories(3, seed=1), "set.csv", {}, "rows that this import lacks.*--name"),
        (stories(1), "competition/benchmark/problems/own.csv", {}, "Move it out"),
    ],
)
def test_a_refused_file_leaves_the_competition_as_it_was(root, rows, file, columns, message):
    bring(root, stories(3))
    path = saved(root, rows, file)
    before = content_hash(root)
    with pytest.raises(InputError, match=message):
        import_problems(path, root, ImportOptions(columns))
    assert content_hash(root) == before


def test_a_full_disk_leaves_neither_file(root, monkeypatch):
    path = saved(root, [{"original": PENS, "question": MORE_PENS, "answer": 5}])
    before, write = content_hash(root), Path.write_bytes

    def write_only_problems(self, content):
        if self.parent.name == "variants":
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(self, content)

    monkeypatch.setattr(Path, "write_bytes", write_only_problems)
    with pytest.raises(SetupError, match="No space"):
        import_problems(path, root, ImportOptions({}))
    assert content_hash(root) == before


def test_work_by_hand_is_replaced_only_by_force(root):
    rows = [{"id": "a", "question": PENS, "answer": 5}]
    (path,) = bring(root, rows).changed_files
    write_rows(root / "benchmark" / "variants" / "set.jsonl", [{"id": "a", "question": "Combien ?"}])
    path.write_text(path.read_text().replace("buys", "gets"))
    with pytest.raises(InputError, match="1 rows that were written or edited by hand"):
        bring(root, rows)
    bring(root, rows, force=True)
    assert variants_in(root) == [(PENS, "set", "Combien ?", "")]


@pytest.mark.parametrize("suffix", ["csv", "jsonl"])
@pytest.mark.parametrize(
    ("folder", "cells", "warning"),
    [
        ("problems", [{"Body": "Ann has 3."}, {}], "'Body' is not used"),
        ("variants", [{}, {"remark": "The pens are red."}], "'remark' is not used"),
        ("problems", [{"answer": "2+3=5\n#### 5"}, {}], "1 answers are worked solutions"),
        ("variants", [{"answer": r"Add them up for $\boxed{5}$."}, {}], "1 answers are worked solutions"),
        (
            "variants",
            [{"perturbation_type": "a b"}, {"perturbation_type": "c"}],
            "2 kinds of variant become one family",
        ),
        ("problems", [{"family": "typos"}, {"family": "values"}], "count as problems"),
        (
            "problems",
            [{"solution": "Add the two of them.", "url": "https://a.example/b", "level": "Level 5"}, {}],
            None,
        ),
    ],
)
def test_a_file_put_straight_into_the_benchmark_is_watched_too(root, suffix, folder, cells, warning):
    bring(root, [row | {"id": n} for n, row in enumerate(stories(8))])
    rows = [
        row | {"id": n + 8 * (folder == "problems")} | cells[n] for n, row in enumerate(stories(2, seed=1))
    ]
    (root / "benchmark" / folder).mkdir(exist_ok=True)
    saved(root, rows, f"competition/benchmark/{folder}/own.{suffix}")
    warnings = [text for text in plan(root).warnings if "import problems" in text]
    assert [warning in text for text in warnings] == ([True] if warning else [])


@needs_official_data
def test_gsm8k_is_read_whole(root):
    path = OFFICIAL_DATA / "problems" / "gsm8k_test.jsonl"
    imported = import_problems(path, root, ImportOptions({}, licence="MIT"))
    keys = [text.split()[-1].replace(",", "") for text in pd.read_json(path, lines=True)["answer"]]
    assert [row["answer"] for row in imported.problems] == keys and imported.remarks.warnings == []
    assert len({row["group"] for row in imported.problems}) > 1290


@needs_official_data
def test_svamps_stories_hardly_cross_splits(root):
    problems = pd.DataFrame(
        import_problems(OFFICIAL_DATA / "problems" / "SVAMP.json", root, ImportOptions({})).problems
    )
    words = (
        CountVectorizer(binary=True, token_pattern="[a-z]+").fit_transform(problems["question"]).toarray() > 0
    )

    def share_with_a_copy_in_training(groups):
        split = groups.map(assign_splits(dict.fromkeys(groups, ""), {}, "seed"))
        distances = pairwise_distances(words[split == "final"], words[split == "train"], metric="jaccard")
        return (distances.min(axis=1) <= 0.2).mean()

    assert len(problems) == 1000 and problems["group"].value_counts().max() < 40
    assert (
        share_with_a_copy_in_training(problems["id"]) > 0.5
        and share_with_a_copy_in_training(problems["group"]) < 0.02
    )


def test_a_symbol_that_the_terminal_lacks_is_shown_as_an_escape(root, tmp_path):
    write_rows(tmp_path / "set.jsonl", [{"question": "What is √9?", "answer": 3}])
    command = ("import", "problems", tmp_path / "set.jsonl", "--dry-run")
    shown = decaybench(*command, cwd=root, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, encoding="cp1252")
    assert r"What is \u221a9?" in shown.stdout
