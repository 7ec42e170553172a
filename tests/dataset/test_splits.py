"""The organizer's say in the splits: a `split` column, shares, and families for the final phase alone."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from decaybench.dataset.audit import audit
from decaybench.dataset.build import build
from decaybench.dataset.splits import SHARES, assign_splits
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.names import FAMILY
from support.running import labels_of, plant_accuracies, splits_of, with_problems, with_settings, write_plain
from support.sampling import sums, write_rows


@pytest.fixture(autouse=True)
def planted(monkeypatch):
    plant_accuracies(monkeypatch)


def test_a_split_column_decides_for_its_whole_group_and_shares_for_the_rest(tmp_path):
    a, b, c, *others = sums(9)
    named = [a | {"split": "final", "group": "story"}, b | {"group": "story"}, c | {"split": "Final"}]
    built = build(write_plain(tmp_path, named + others, shares={"train": 2, "dev": 1, "final": 0}))
    assert Counter(splits_of(built).values()) == {"train": 4, "dev": 2, "final": 2} and built.warnings == []
    assert set(labels_of(tmp_path, "final")["original_problem"]) == {row["question"] for row in named}


def test_two_splits_in_a_group_are_refused(tmp_path):
    a, b, *others = sums()
    write_plain(tmp_path, [a | {"split": "dev", "group": "g"}, b | {"split": "final", "group": "g"}, *others])
    with pytest.raises(InputError, match=r"'001' has the split final, and .*'000' has dev. The group 'g'"):
        build(tmp_path)


def test_a_recorded_group_moves_only_once_its_line_is_deleted(tmp_path):
    group = min(g for g, split in splits_of(build(write_plain(tmp_path))).items() if split == "train")
    with_problems(tmp_path, [row | {"split": "final" * (row["id"] == group)} for row in sums()])
    with pytest.raises(InputError, match=r"already in train.*delete its line in .*splits\.yaml"):
        build(tmp_path)
    path = tmp_path / "benchmark" / "splits.yaml"
    path.write_text("".join(line for line in path.read_text().splitlines(True) if group not in line))
    assert splits_of(build(tmp_path))[group] == "final"


def test_groups_that_merge_go_where_one_was_seen_first(tmp_path):
    splits = splits_of(build(write_plain(tmp_path)))
    merged = [min(group for group in splits if splits[group] == split) for split in ("final", "train")]
    built = build(
        with_problems(tmp_path, [row | {"group": "story" * (row["id"] in merged)} for row in sums()])
    )
    assert splits_of(built) == {"story": "train"} | {g: splits[g] for g in splits if g not in merged}


def test_shares_that_come_too_late_are_reported(tmp_path):
    before = splits_of(build(write_plain(tmp_path, sums(10))))
    built = build(with_settings(tmp_path, shares={"train": "20%", "dev": "20%", "final": "60%"}))
    assert splits_of(built) == before and "train has 5 groups where `shares` asks for 2" in built.warnings[0]
    (tmp_path / "benchmark" / "splits.yaml").unlink()
    built = build(tmp_path)
    assert Counter(splits_of(built).values()) == {"train": 2, "dev": 2, "final": 6} and built.warnings == []


@given(st.integers(3, 200), st.tuples(*[st.integers(1, 20)] * 3))
def test_no_split_exceeds_its_share_by_a_whole_group(n_groups, weights):
    shares = dict(zip(SHARES, weights, strict=True))
    sizes = Counter(assign_splits(dict.fromkeys(map(str, range(n_groups)), ""), {}, "a", shares).values())
    assert all(sizes[split] < n_groups * share / sum(weights) + 1 for split, share in shares.items())


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"shares": {"train": 0.8, "dev": 0.2}}, r"`shares\.final` is missing"),
        ({"shares": {"train": 1, "dev": -1, "final": 1}}, "greater than or equal to 0"),
        ({"shares": [60, 20, 20]}, "name each split"),
        ({"shares": dict.fromkeys(SHARES, 0)}, "all are 0"),
        ({"shares": {"train": 1, "dev": 1, "final": 0}}, "final would be empty. Give it a share"),
        ({"frozen": ["train"]}, "should be 'dev' or 'final'"),
        ({"final_families": ["typo"]}, "did you mean 'typos'"),
        ({"final_families": ["values"]}, "nothing makes values variants"),
        ({"final_families": ["typos", "distract"]}, "leaves none to train on"),
    ],
)
def test_bad_settings_are_named(tmp_path, settings, message):
    with pytest.raises(InputError, match=message):
        build(write_plain(tmp_path, **settings))


def test_a_final_family_is_measured_for_final_alone_and_changes_nothing_else(tmp_path):
    first = build(write_plain(tmp_path))
    rows = [{"id": row["id"], "question": f"Bonjour. {row['question']}"} for row in sums()]
    write_rows(tmp_path / "benchmark" / "variants" / "french.jsonl", rows)
    built = build(with_settings(tmp_path, final_families=["french"], frozen=["dev"]))
    assert (built.n_measured, built.warnings, built.versions["dev"]) == (2, [], first.versions["dev"])
    assert labels_of(tmp_path, "final")[FAMILY].value_counts()["french"] == 2
    showing = [path for path in tmp_path.glob("*_data/*/*") if "Bonjour" in path.read_text()]
    assert showing == [tmp_path / "reference_data" / "final" / "variants.jsonl"]


def test_the_audit_does_not_take_a_final_family_for_a_shortcut(tmp_path, monkeypatch):
    """Its rows tell final from dev, whose decays differ here. That earns nothing, as each is scored alone."""
    problems = [row | {"split": split} for row, split in zip(sums(12), [*SHARES] * 4, strict=True)]
    in_final = {str(row["answer"]) for row in problems if row["split"] == "final"}
    originals = {row["question"] for row in problems}
    plant_accuracies(monkeypatch, fails=lambda q: q.answer in in_final and q.text not in originals)
    build(write_plain(tmp_path, problems, final_families=["typos"]))
    assert audit(tmp_path).figures["shortcuts"]["presence_skill"] == 0
