"""Which rows are about the same problem, and so must share a split."""

import pandas as pd
from scipy.cluster.hierarchy import DisjointSet

from decaybench.dataset.aimo.label_table import LabelTable
from decaybench.problems.near_copies import near_copy_groups
from decaybench.problems.plain_problems import text_key
from decaybench.runtime.formats.tables import category_key

MIN_GROUPS = 5
"""Two for training, as the kit cuts a practice phase from them, and one for each phase."""


def problem_groups(table: LabelTable) -> pd.Series:
    """For each row, the first in alphabetical order of its group's texts.

    Rows are linked by a problem id, a group or a text, and by a listed variant that is another's original.
    The challenge's training table retells problems with other numbers and does not say which, so there near
    copies are linked too.
    """
    rows = table.rows
    if table.is_training_table and (rows["group"] == "").all():
        rows = rows.assign(group=_stories(rows["original_problem"]))
    texts = rows["original_problem"].map(text_key)
    originals, linked = set(texts), DisjointSet(texts)
    for text, row in zip(texts, rows.itertuples(), strict=True):
        names = {"id": row.problem_id, "group": category_key(row.group)}
        variants = originals.intersection(text_key(variant.question) for variant in row.variants)
        for link in (*variants, *((kind, name) for kind, name in names.items() if name)):
            linked.add(link)
            linked.merge(text, link)
    components = pd.Series([linked[text] for text in texts]).factorize()[0]
    return rows["original_problem"].groupby(components).transform("min")


def _stories(texts: pd.Series) -> pd.Series:
    """Empty if there are too few to split. The audit then reports the near copies."""
    distinct = sorted(set(texts))
    firsts = near_copy_groups(distinct)
    names = map(str, firsts) if len(set(firsts)) >= MIN_GROUPS else [""] * len(distinct)
    return texts.map(dict(zip(distinct, names, strict=True)))
