"""Which rows are about the same problem, and so must share a split."""

import numpy as np
import pandas as pd
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from decaybench.problems.plain_problems import text_key
from decaybench.runtime.formats.tables import category_key


def problem_groups(rows: pd.DataFrame) -> pd.Series:
    """For each row, the first in alphabetical order of its group's texts.

    Rows are linked by a problem id, a group or a text, and by a listed variant that is another's original.
    """
    texts = [text_key(text) for text in rows["original_problem"]]
    originals = set(texts)
    links = []
    for text, problem, group, variants in zip(
        texts, rows["problem_id"], rows["group"], rows["variants"], strict=True
    ):
        others = originals.intersection(text_key(variant.question) for variant in variants)
        ends = [f"text {other}" for other in (text, *others)]
        ends += [f"{kind} {name}" for kind, name in (("id", problem), ("group", category_key(group))) if name]
        links += [(ends[0], end) for end in ends]
    nodes, names = pd.factorize(np.array(links, dtype=object).ravel())
    graph = coo_array((np.ones(len(links)), (nodes[::2], nodes[1::2])), shape=(len(names), len(names)))
    component = dict(zip(names, connected_components(graph, directed=False)[1], strict=True))
    return (
        rows["original_problem"].groupby(np.array([component[f"text {t}"] for t in texts])).transform("min")
    )
