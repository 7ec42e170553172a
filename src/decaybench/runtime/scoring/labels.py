"""Predictions joined to labels by id. Messages name ids and never labels, because submitters read them."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.names import DECAY, FAMILY
from decaybench.runtime.formats.tables import read_table
from decaybench.runtime.metrics import Codes, Floats

_LABEL_DETAILS = ("model_id", FAMILY, "group", "problem_id", "decay_se")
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
        return self.codes("model_id", FAMILY)

    @cached_property
    def groups(self) -> Codes:
        column = next((name for name in ("group", "problem_id") if name in self.table), None)
        return np.arange(len(self.table)) if column is None else self.codes(column)

    def codes(self, *columns: str) -> Codes:
        """A number from 0 for each distinct combination of those of the columns that the table has."""
        codes = np.zeros(len(self.table), np.intp)
        for column in columns:
            if column in self.table:
                own, values = pd.factorize(np.asarray(self.table[column]))
                codes = pd.factorize(codes * len(values) + own)[0] if codes.any() else own
        return codes


def read_scored_cases(predictions_path: Path, labels_path: Path) -> tuple[Labels, Floats]:
    """The labelled cases and their predictions, clipped to [-1, 1]."""
    labels = read_table(labels_path, ("case_id", DECAY), optional=_LABEL_DETAILS, numbers=(DECAY, "decay_se"))
    predictions = read_table(predictions_path, ("case_id", DECAY), optional=(), numbers=(DECAY,))
    ids = pd.Index(labels["case_id"])
    labelled = labels[DECAY].notna().to_numpy()
    rows = _matching_rows(np.asarray(ids), np.asarray(predictions["case_id"]))
    if rows is None:
        _refuse(labels_path, ids, ids.duplicated(), "are repeated", "Keep one row for each case.")
        rows = ids.get_indexer(predictions["case_id"])
    beyond = np.abs(labels[DECAY].to_numpy()) > MAX_LABEL
    _refuse(labels_path, ids, beyond, "have a decay outside -1 to 1", "Write shares, not percentages.")
    if not labelled.any():
        raise InputError(f"{labels_path} has no labelled case. Give a file with values under {DECAY}.")
    values = _aligned(predictions, ids, rows, predictions_path)
    return Labels(labels[labelled].reset_index(drop=True)), np.clip(values[labelled], -1, 1)


def _matching_rows(ids: NDArray[np.object_], given: NDArray[np.object_]) -> Codes | None:
    """Each given id's row, if both hold the same ids once each. Sorting hashes is faster than looking up."""
    if len(ids) != len(given):
        return None
    hashes, given_hashes = (
        np.fromiter(map(hash, side.tolist()), np.int64, len(side)) for side in (ids, given)
    )
    order = hashes.argsort()
    rows = np.empty(len(ids), np.intp)
    rows[given_hashes.argsort()] = order
    return rows if np.diff(hashes[order]).all() and (ids[rows] == given).all() else None


def _aligned(predictions: pd.DataFrame, ids: pd.Index, rows: Codes, path: Path) -> Floats:
    """A value for every case, labelled or not: what is asked for must not show which cases are scored."""
    given = pd.Index(predictions["case_id"])
    counts = np.bincount(rows[rows >= 0], minlength=len(ids))
    faults = [
        _describe(ids, counts == 0, "are missing"),
        _describe(ids, counts > 1, "are repeated"),
        _describe(given, rows < 0, "are unknown"),
        _describe(given, predictions[DECAY].isna().to_numpy(), "have no number"),
    ]
    if any(faults):
        raise InputError(
            f"{path}: {'; '.join(filter(None, faults))}. Write one row with a number for each row of cases.csv."
        )
    values = np.empty(len(ids))
    values[rows] = predictions[DECAY].to_numpy()
    return values


def _describe(ids: pd.Index, faulty: NDArray[np.bool_], fault: str) -> str:
    positions = np.flatnonzero(faulty)
    if len(positions) == 0:
        return ""
    shown = ", ".join(excerpt(ids[position]) for position in positions[:5])
    return f"{len(positions)} of {len(ids)} ids {fault} ({shown}{', ...' if len(positions) > 5 else ''})"


def _refuse(path: Path, ids: pd.Index, faulty: NDArray[np.bool_], fault: str, remedy: str) -> None:
    if description := _describe(ids, faulty, fault):
        raise InputError(f"{path}: {description}. {remedy}")
