"""Phases cut from the training groups: the folds of a cross-validation, and the one practice phase.

The latter serves for trials, and stands in for a sealed phase on the site.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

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
from decaybench.runtime.formats.task import Task, stage_task
from decaybench.runtime.metrics import Floats

PRACTICE = "practice"
PRACTICE_SHARE = 0.25
N_FOLDS = 5
CASE_KEYS = ["problem_id", "model_id", names.FAMILY]


class Fold(NamedTuple):
    """What is held out. With any models, only their cases are asked, and none of theirs is trained on."""

    groups: Sequence[str]
    models: Sequence[str] = ()

    def cut(self, labelled: pd.DataFrame) -> tuple[pd.Series, pd.DataFrame]:
        """Which rows are left for training, and the cases to predict."""
        in_groups, in_models = labelled["group"].isin(self.groups), labelled["model_id"].isin(self.models)
        is_training, is_asked = ~in_groups & ~in_models, in_groups & in_models if self.models else in_groups
        learners = labelled[names.LINEAGE if self.models else "model_id"]
        # A model that is left with no training case could not be fitted.
        is_asked = is_asked & learners.isin(learners[is_training])
        return is_training, with_every_family(labelled[is_asked], sorted(set(labelled[names.FAMILY])))


def deal_folds(labelled: pd.DataFrame, n_folds: int) -> list[Fold]:
    """With too few groups there are fewer. A share of held-out models meets each half of the groups in turn."""
    if not isinstance(n_folds, int) or n_folds < 2:
        raise InputError(f"the number of folds is {n_folds!r}. Give a whole number, 2 or more.")
    groups, models = _shuffled(labelled)
    if not models:
        return list(map(Fold, _dealt(groups, n_folds)))
    return [Fold(half, share) for share in _dealt(models, n_folds) for half in _dealt(groups, 2)]


def practice_fold(labelled: pd.DataFrame) -> Fold:
    groups, models = _shuffled(labelled)
    return Fold(groups[: max(1, round(PRACTICE_SHARE * len(groups)))], models[:: round(1 / PRACTICE_SHARE)])


def _dealt(items: list[str], n_shares: int) -> list[list[str]]:
    return [items[share::n_shares] for share in range(min(n_shares, len(items)))]


def _shuffled(labelled: pd.DataFrame) -> tuple[list[str], list[str]]:
    """The groups, and where models are held out those too, lineage by lineage."""
    order = partial(fingerprint, PRACTICE)
    groups = sorted(set(labelled["group"]), key=order)
    if len(groups) < 2:
        raise InputError("holding groups out needs at least two training groups. Add problems.")
    if names.LINEAGE not in labelled:
        return groups, []
    lineages = [sorted(set(ids), key=order) for _, ids in labelled.groupby(names.LINEAGE)["model_id"]]
    if min(map(len, lineages)) < 2:
        raise InputError("holding models out needs at least two training models in each lineage. Add some.")
    return groups, [model for models in lineages for model in models]


def cut_practice_phase(source: Path, target: Path, task: Task) -> pd.DataFrame:
    return cut_phase(source, target, task, practice_fold(read_training_table(source)))


def cut_phase(source: Path, target: Path, task: Task, fold: Fold) -> pd.DataFrame:
    """Writes input data made from the training data in `source` alone, and returns the fold's labels."""
    labelled, variants = read_training_table(source), read_jsonl(source / names.TRAIN_VARIANTS_FILE)
    is_training, held_out = fold.cut(labelled)
    train = labelled[is_training]
    stage_task(task.of(labelled["model_id"]), target)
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
    about = ["problem_id", "model_id", "original_problem", "group", "answer", names.LINEAGE]
    problems = labelled.filter(about).drop_duplicates(CASE_KEYS[:2])
    table = problems.merge(pd.DataFrame({names.FAMILY: families}), how="cross")
    table = table.merge(labelled[[*CASE_KEYS, *names.LABEL_NUMBERS]], on=CASE_KEYS, how="left")
    rows = table[CASE_KEYS].itertuples(index=False)
    table["case_id"] = [case_id(PRACTICE, *row) for row in rows]
    return table.sort_values("case_id").filter([*names.CASE_COLUMNS, *names.LABEL_COLUMNS, names.LINEAGE])


def in_order_of(labelled: pd.DataFrame, predicted: Iterable[pd.DataFrame]) -> Floats:
    """The folds' `prediction` for each labelled case, clipped as the scorer does. NaN where none had it."""
    found = labelled[CASE_KEYS].merge(pd.concat(predicted)[[*CASE_KEYS, "prediction"]], "left", CASE_KEYS)
    return np.asarray(found["prediction"].clip(-1, 1), float)
