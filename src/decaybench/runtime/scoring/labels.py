"""Labels, and the predictions that are matched to them by id."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd

from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.names import CATEGORIES, DECAY, FAMILY, LINEAGE
from decaybench.runtime.formats.tables import category_key, read_table
from decaybench.runtime.metrics import Codes, Estimate, Floats, skill, skill_difference

MAX_LABEL = 1 + 1e-6


@dataclass(frozen=True)
class Labels:
    """The cases that have a label. Models, families and groups are one each where a table does not name them."""

    table: pd.DataFrame

    @cached_property
    def decay(self) -> Floats:
        return np.asarray(self.table[DECAY], dtype=float)

    @cached_property
    def cells(self) -> Codes:
        return self.codes(LINEAGE if self.has(LINEAGE) else "model_id", FAMILY)

    @cached_property
    def held_out_models(self) -> Codes | None:
        """Only where models are held out are they a sample, as groups are."""
        return self.codes("model_id") if self.has(LINEAGE) else None

    @cached_property
    def groups(self) -> Codes:
        for column in ("group", "problem_id"):
            if self.has(column):
                # One group in two spellings would count as two, and make the interval too narrow.
                return np.asarray(pd.factorize(self.table[column].astype(str).map(category_key))[0])
        return np.arange(len(self.table))

    @property
    def n_groups(self) -> int:
        return int(self.groups.max()) + 1

    @property
    def size(self) -> str:
        models = (
            "" if self.held_out_models is None else f"{self.held_out_models.max() + 1} unseen models and "
        )
        return f"{len(self.table)} cases from {models}{self.n_groups} groups of problems"

    def skill(self, predictions: Floats) -> Estimate:
        return skill(self.decay, predictions, self.cells, self.groups, self.held_out_models)

    def lead(self, ahead: Floats, behind: Floats) -> Estimate:
        return skill_difference(self.decay, ahead, behind, self.cells, self.groups, self.held_out_models)

    def has(self, column: str) -> bool:
        """An empty column says no more than an absent one."""
        return column in self.table and bool((self.table[column] != "").any())

    def codes(self, *columns: str) -> Codes:
        """A number from 0 for each distinct combination of those of the columns that the table has."""
        if present := [column for column in columns if column in self.table]:
            return np.asarray(self.table.groupby(present, sort=False, observed=True).ngroup(), np.intp)
        return np.zeros(len(self.table), np.intp)


def read_labels(path: Path) -> pd.DataFrame:
    """Every case of the file, labelled or not. An error may quote a label."""
    table = read_table(
        path,
        ("case_id", DECAY),
        optional=(*CATEGORIES, "decay_se"),
        numbers=(DECAY, "decay_se"),
        categories=CATEGORIES,
    )
    ids = table["case_id"]
    if fault := _describe(ids, ids.duplicated(), "are repeated"):
        raise InputError(f"{path}: {fault}. Keep one row for each case.")
    if fault := _describe(ids, table[DECAY].abs() > MAX_LABEL, "have a decay outside -1 to 1"):
        raise InputError(f"{path}: {fault}. Write shares, not percentages.")
    if table[DECAY].isna().all():
        raise InputError(f"{path} has no labelled case. Give a file with values under {DECAY}.")
    return table


def read_predictions(path: Path, ids: pd.Series) -> Floats:
    """A value for each id, clipped to [-1, 1]. This is given no label, so no error can quote one."""
    table = read_table(path, ("case_id", DECAY), optional=(), numbers=(DECAY,))
    given = table["case_id"]
    counts = ids.map(given.value_counts())
    faults = [
        _describe(ids, counts.isna(), "are missing"),
        _describe(ids, counts > 1, "are repeated"),
        _describe(given, ~given.isin(ids), "are unknown"),
        _describe(given, table[DECAY].isna(), "have no number"),
    ]
    if any(faults):
        raise InputError(
            f"{path}: {'; '.join(filter(None, faults))}. Write one row with a number for each row of cases.csv."
        )
    return np.asarray(table.set_index("case_id")[DECAY].reindex(ids).clip(-1, 1))


def read_saved_predictions(path: Path, labels: pd.DataFrame) -> Floats:
    """A value for each row of `labels`, from a file that was accepted once. Cases may have come or gone since."""
    saved = read_table(path, ("case_id", DECAY), optional=(), numbers=(DECAY,))
    predictions = labels["case_id"].map(dict(zip(saved["case_id"], saved[DECAY], strict=True))).astype(float)
    if fault := _describe(
        labels["case_id"], predictions.isna() & labels[DECAY].notna(), "have no prediction"
    ):
        raise InputError(f"{path}: {fault}. It was made on other cases, so run the submissions again.")
    return np.asarray(predictions.clip(-1, 1))


def labelled_cases(table: pd.DataFrame, predictions: Floats) -> tuple[Labels, Floats]:
    """Every case needs a prediction, so that what is asked for does not show which are scored. These are."""
    is_labelled = table[DECAY].notna().to_numpy()
    return Labels(table[is_labelled].reset_index(drop=True)), predictions[is_labelled]


def read_scored_cases(predictions_path: Path, labels_path: Path) -> tuple[Labels, Floats]:
    table = read_labels(labels_path)
    return labelled_cases(table, read_predictions(predictions_path, table["case_id"]))


def _describe(ids: pd.Series, is_faulty: pd.Series, fault: str) -> str:
    faulty = ids[is_faulty]
    if faulty.empty:
        return ""
    shown = ", ".join(map(excerpt, faulty.head(5)))
    return f"{len(faulty)} of {len(ids)} ids {fault} ({shown}{', ...' if len(faulty) > 5 else ''})"
