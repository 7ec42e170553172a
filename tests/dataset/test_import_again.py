"""`import problems`: ids, groups and splits, and what a second import may change."""

import errno
from pathlib import Path

import pandas as pd
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import pairwise_distances

from decaybench.dataset.build import build
from decaybench.dataset.dry_run import plan
from decaybench.dataset.problem_import.importing import ImportOptions, import_problems
from decaybench.dataset.splits import assign_splits
from decaybench.runtime.errors import InputError, SetupError
from decaybench.runtime.formats.files import content_hash
from support.competitions import write_competition
from support.models import SMOL
from support.official import OFFICIAL_DATA, needs_official_data
from support.problem_sets import (
    MORE_PENS,
    PENS,
    SMALL,
    bring,
    empty_competition,
    problems_in,
    saved,
    stories,
    variants_in,
)
from support.running import plant_accuracies, splits_of
from support.sampling import write_rows


@pytest.fixture
def root(tmp_path, monkeypatch):
    plant_accuracies(monkeypatch)
    return empty_competition(tmp_path / "competition")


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
