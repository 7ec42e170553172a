"""Problems that are in two splits, where remembering a label passes for predicting it."""

import re

import pandas as pd

from decaybench.dataset.audit.inputs import AuditInput
from decaybench.dataset.audit.sections import AuditSection
from decaybench.problems.near_copies import near_copy_groups
from decaybench.problems.plain_problems import text_key
from decaybench.runtime.errors import excerpt
from decaybench.runtime.formats.tables import category_key


def audit_duplicates(audited: AuditInput) -> AuditSection:
    problems = audited.cases.drop_duplicates(["split", "problem_id", "group", "original_problem"])
    problems = problems.assign(
        key=problems["original_problem"].map(text_key), group=problems["group"].map(category_key)
    )
    if audited.kind == "competition":
        return _across_splits(audited, problems)
    shared = _shared(problems, "key", "problem_id")
    section = AuditSection({"texts_under_several_ids": shared["key"].nunique()})
    if len(shared):
        section.note(
            "duplicate_text",
            f"{shared['key'].nunique()} problems appear under several ids, such as {_example(shared)}. A split by "
            "id could part them; `decaybench import table` keeps them together.",
        )
    return section


def _across_splits(audited: AuditInput, problems: pd.DataFrame) -> AuditSection:
    texts = _shared(problems, "key", "split")
    groups = _shared(problems[problems["group"] != ""], "group", "split")
    # Training variants are published with their accuracies, and one may be a held-out problem.
    variants = audited.variants.merge(audited.cases[["case_id", "split"]], on="case_id")
    published = set(variants[variants["split"] == "train"]["question"].map(text_key)) - set(texts["key"])
    as_variants = problems[(problems["split"] != "train") & problems["key"].isin(published)]
    alike = _near_copies(problems.drop(index=texts.index))
    masked = alike.assign(key=[re.sub(r"\d+", "0", key) for key in alike["key"]])
    section = AuditSection(
        {
            "texts_across_splits": texts["key"].nunique(),
            "groups_across_splits": groups["group"].nunique(),
            "held_out_among_training_variants": len(as_variants),
            "alike_but_for_numbers_across_splits": len(_shared(masked, "key", "split")),
            "near_copies_across_splits": len(alike),
        }
    )
    for found, count, what in (
        (texts, texts["key"].nunique(), "problems are in several splits"),
        (groups, groups["group"].nunique(), "groups have problems in several splits"),
        (as_variants, len(as_variants), "held-out problems are also variants in the training data"),
    ):
        if count:
            text = f"{count} {what}, such as {_example(found)}. Keep each, with its like, in one split."
            section.note("duplicate_across_splits", text, is_fault=True)
    if len(alike):
        section.note("alike_across_splits", _near_copy_remark(alike, problems))
    return section


def _near_copies(problems: pd.DataFrame) -> pd.DataFrame:
    """The problems whose `story` is told in several splits."""
    problems = problems.sort_values("original_problem")
    stories = near_copy_groups(list(problems["original_problem"]))
    return _shared(problems.assign(story=stories), "story", "split")


def _near_copy_remark(alike: pd.DataFrame, problems: pd.DataFrame) -> str:
    counts = ", ".join(
        f"{n} of {(problems['split'] == split).sum()} in {split}"
        for split, n in alike.groupby("split").size().items()
    )
    # A long chain of near copies may end far from where it began, so the example is from the shortest.
    smallest = alike[alike["story"] == alike.groupby("story").size().idxmin()].drop_duplicates("split")
    example = " and ".join(
        f"{excerpt(row.original_problem, 80)} ({row.split})" for row in smallest[:2].itertuples()
    )
    return (
        f"problems have near copies in another split ({counts}), such as {example}. A method can gain by "
        "remembering a story. Give its problems one group, as `decaybench import problems` does."
    )


def _shared(problems: pd.DataFrame, column: str, among: str) -> pd.DataFrame:
    return problems[problems.groupby(column)[among].transform("nunique") > 1]


def _example(problems: pd.DataFrame) -> str:
    return excerpt(problems["original_problem"].iloc[0])
