"""Choosing originals and variants from the training split, and finding named positions in their texts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from num2words import num2words

from decaybench.measurement.questions import Question
from decaybench.runtime.formats.files import fingerprint
from decaybench.runtime.formats.names import DECAY, FAMILY, MIN_BRITTLE_DECAY

POSITIONS = ("first_number", "last_number", "question_end", "last")
EXPLORATORY_SHARE = 0.3
_MAX_SPELLED_DIGITS = 15


@dataclass(frozen=True)
class Pair:
    original: Question
    variant: Question
    group: str
    is_exploratory: bool
    """Sites are chosen on these, and claims are tested on the others."""

    def character(self, position: str, text: str) -> int | None:
        """How many characters of `text`, the original or the variant, end at the position. None is the last token."""
        if position == "last":
            return None
        return len(text) if position == "question_end" else _number_end(position, self.original.text, text)


def _number_end(position: str, original: str, text: str) -> int:
    """Where the original's first or last number ends in `text`, in digits or in words. 0 if it is not there."""
    end = 0 if position == "first_number" else -1
    if not (numbers := re.findall(r"\d+", original)):
        return 0
    spelled = num2words(int(numbers[end][:_MAX_SPELLED_DIGITS]))
    pattern = rf"(?<!\d){numbers[end]}(?!\d)|(?<![\w-]){re.escape(spelled)}(?![\w-])"
    found = list(re.finditer(pattern, text, re.IGNORECASE))
    return found[end].end() if found else 0


def same_answer_variants(train: pd.DataFrame, variants: pd.DataFrame) -> pd.DataFrame:
    """A row for each variant that keeps its problem's answer: no other can be repaired by the original's state."""
    cases = train[["case_id", FAMILY, "group", "original_problem", "answer", "base_accuracy", DECAY]]
    rows = variants[["case_id", "question", "answer", "accuracy"]].astype({"answer": str, "accuracy": float})
    return rows.merge(cases, on=["case_id", "answer"])


def spread_over_groups(rows: pd.DataFrame, count: int) -> pd.DataFrame:
    """A fixed random sample that takes a row from every group, and from every case, before it takes a second."""
    shuffled = rows.iloc[
        np.argsort([fingerprint("sample", text) for text in rows["question"]], kind="stable")
    ]
    for column in ("case_id", "group"):
        shuffled = shuffled.iloc[np.argsort(shuffled.groupby(column).cumcount().to_numpy(), kind="stable")]
    return shuffled.head(count)


def damaged_pairs(rows: pd.DataFrame, positions: Sequence[str], count: int) -> list[Pair]:
    """Up to `count` variants that lose much accuracy. No group is in both slices."""
    damaged = rows[rows["base_accuracy"] - rows["accuracy"] >= MIN_BRITTLE_DECAY]
    has_positions = [
        all(_number_end(p, row.original_problem, row.question) for p in positions if p.endswith("_number"))
        for row in damaged.itertuples()
    ]
    chosen = spread_over_groups(damaged[np.array(has_positions, dtype=bool)], count)
    sizes = chosen.groupby("group", sort=False).size()
    exploratory = set(sizes.index[sizes.cumsum() - sizes < EXPLORATORY_SHARE * len(chosen)])
    return [
        Pair(
            Question(row.original_problem, row.answer),
            Question(row.question, row.answer),
            row.group,
            row.group in exploratory,
        )
        for row in chosen.itertuples()
    ]
