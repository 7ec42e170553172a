"""Phases cut from the training groups: the folds of a cross-validation, and the one practice phase.

The latter serves for trials, and stands in for a sealed phase on the site.
"""

from collections.abc import Collection, Iterable
from pathlib import Path

import numpy as np
import pandas as pd

from decaybench.runtime.cases.phase import read_training_table
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import fingerprint, write_text
from decaybench.runtime.formats.json_files import jsonl_text, read_jsonl
from decaybench.runtime.formats.opaque_ids import case_id
from decaybench.runtime.formats.replies import Replies, read_replies, replies_text
from decaybench.runtime.formats.tables import write_table
from decaybench.runtime.formats.task import Task
from decaybench.runtime.metrics import Floats

PRACTICE = "practice"
PRACTICE_SHARE = 0.25
N_FOLDS = 5
CASE_KEYS = ["problem_id", "model_id", names.FAMILY]


def deal_groups(groups: Iterable[str], n_folds: int) -> list[list[str]]:
    """The groups that each fold holds out. With too few groups there are fewer folds."""
    if not isinstance(n_folds, int) or n_folds < 2:
        raise InputError(f"the number of folds is {n_folds!r}. Give a whole number, 2 or more.")
    shuffled = _shuffled(groups)
    return [shuffled[fold::n_folds] for fold in range(min(n_folds, len(shuffled)))]


def _shuffled(groups: Iterable[str]) -> list[str]:
    shuffled = sorted(set(groups), key=lambda group: fingerprint(PRACTICE, group))
    if len(shuffled) < 2:
        raise InputError("holding groups out needs at least two training groups. Add problems.")
    return shuffled


def practice_groups(groups: Iterable[str]) -> list[str]:
    shuffled = _shuffled(groups)
    return shuffled[: max(1, round(PRACTICE_SHARE * len(shuffled)))]


def cut_practice_phase(source: Path, target: Path, task: Task) -> pd.DataFrame:
    return cut_phase(source, target, task, practice_groups(read_training_table(source)["group"]))


def cut_phase(source: Path, target: Path, task: Task, groups: Collection[str]) -> pd.DataFrame:
    """Writes input data made from the training data in `source` alone, and returns the labels of `groups`."""
    labelled, variants = read_training_table(source), read_jsonl(source / names.TRAIN_VARIANTS_FILE)
    is_practice = labelled["group"].isin(groups)
    train = labelled[~is_practice]
    # A model that is left with no training case could not be fitted.
    held_out = labelled[is_practice & labelled["model_id"].isin(train["model_id"])]
    held_out = with_every_family(held_out, sorted(set(labelled[names.FAMILY])))
    write_text(target / names.TASK_FILE, task.text())
    write_table(target / names.TRAIN_FILE, train)
    train_ids = set(train["case_id"])
    train_variants = jsonl_text(variant for variant in variants if variant["case_id"] in train_ids)
    write_text(target / names.TRAIN_VARIANTS_FILE, train_variants)
    write_table(target / names.CASES_FILE, held_out[list(names.CASE_COLUMNS)])
    if task.has_replies:
        _cut_replies(read_replies(source / names.TRAIN_REPLIES_FILE), target, train, held_out)
    return held_out


def _cut_replies(rows: list[Replies], target: Path, train: pd.DataFrame, held_out: pd.DataFrame) -> None:
    def rows_of(table: pd.DataFrame) -> list[Replies]:
        problems = set(zip(table["model_id"], table["problem_id"], strict=True))
        return [row for row in rows if (row.model_id, row.problem_id) in problems]

    write_text(target / names.TRAIN_REPLIES_FILE, replies_text(rows_of(train)))
    originals = (row.without_verdicts() for row in rows_of(held_out) if not row.is_variant)
    write_text(target / names.REPLIES_FILE, replies_text(originals))


def with_every_family(labelled: pd.DataFrame, families: list[str]) -> pd.DataFrame:
    """As in a real phase, which rows exist must say nothing."""
    problems = labelled[["problem_id", "model_id", "original_problem", "group", "answer"]].drop_duplicates(
        CASE_KEYS[:2]
    )
    table = problems.merge(pd.DataFrame({names.FAMILY: families}), how="cross")
    table = table.merge(labelled[[*CASE_KEYS, *names.LABEL_NUMBERS]], on=CASE_KEYS, how="left")
    rows = table[CASE_KEYS].itertuples(index=False)
    table["case_id"] = [case_id(PRACTICE, *row) for row in rows]
    return table.sort_values("case_id")[[*names.CASE_COLUMNS, *names.LABEL_COLUMNS]]


def in_order_of(labelled: pd.DataFrame, predicted: Iterable[pd.DataFrame]) -> Floats:
    """The folds' `prediction` for each labelled case, clipped as the scorer does. NaN where none had it."""
    found = labelled[CASE_KEYS].merge(pd.concat(predicted)[[*CASE_KEYS, "prediction"]], "left", CASE_KEYS)
    return np.asarray(found["prediction"].clip(-1, 1), float)
