"""Which rows are about the same problem, and so must share a split."""

import pandas as pd
from scipy.cluster.hierarchy import DisjointSet

from decaybench.problems.plain_problems import text_key
from decaybench.runtime.formats.tables import category_key


def problem_groups(rows: pd.DataFrame) -> pd.Series:
    """For each row, the first in alphabetical order of its group's texts.

    Rows are linked by a problem id, a group or a text, and by a listed variant that is another's original.
    """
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
