"""Problems that are in two splits, where remembering a label passes for predicting it."""

import re

import pandas as pd

from decaybench.dataset.audit.inputs import AuditInput
from decaybench.dataset.audit.sections import AuditSection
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
    masked = problems.assign(key=[re.sub(r"\d+", "0", key) for key in problems["key"]])
    alike = _shared(masked.drop(index=texts.index), "key", "split")
    section = AuditSection(
        {
            "texts_across_splits": texts["key"].nunique(),
            "groups_across_splits": groups["group"].nunique(),
            "held_out_among_training_variants": len(as_variants),
            "alike_but_for_numbers_across_splits": len(alike),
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
        section.note(
            "alike_across_splits",
            f"{len(alike)} problems differ only in their numbers from one in another split, such as "
            f"{_example(alike)}. Giving them one group would keep them together.",
        )
    return section


def _shared(problems: pd.DataFrame, column: str, among: str) -> pd.DataFrame:
    return problems[problems.groupby(column)[among].transform("nunique") > 1]


def _example(problems: pd.DataFrame) -> str:
    return excerpt(problems["original_problem"].iloc[0])
