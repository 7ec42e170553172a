"""From metadata.csv to the families that can be fitted, each with its splits."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from decaybench.probes.internals_folder import METADATA_FILE
from decaybench.probes.settings import FitSelection, FitSettings, items, means_all, pick
from decaybench.probes.splits import Floats, FoldSplit, Indices, draw_splits
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.files import fingerprint
from decaybench.runtime.formats.names import FAMILY
from decaybench.runtime.formats.tables import read_table

MAX_FAMILY_ROWS = 20_000
MAX_CLASSES = 100

Warn = Callable[[str], None]

_PROBLEM_COLUMNS = ("problem_id", "original_problem")
_BLANKS = ("", "nan", "na", "n/a", "#n/a", "<na>", "null")
_TRUTHS = {"true": 1.0, "false": 0.0, "1": 1.0, "0": 0.0, "1.0": 1.0, "0.0": 0.0, "1,0": 1.0, "0,0": 0.0}
_LOOKS_NUMERIC = re.compile(r"[-+\u2212(]?[.,]?\d[\d.,\s]*(e[-+]?\d+)?\s*[%)]?")


@dataclass(frozen=True)
class FamilyRows:
    name: str
    row_ids: Indices
    """Rows of the layer files, rising."""
    target: Floats
    classes: tuple[str, ...]
    """What the target's values 0, 1, ... stand for. Empty for a regression."""
    is_robust: NDArray[np.bool_] | None
    """The verdicts that threshold metrics are scored against."""
    groups: Indices
    splits: tuple[FoldSplit, ...]

    def fingerprint(self) -> str:
        columns = (self.row_ids, self.target, self.is_robust, self.groups)
        return fingerprint(self.classes, *(None if column is None else column.tolist() for column in columns))


def read_families(
    folder: Path, settings: FitSettings, selection: FitSelection, warn: Warn
) -> list[FamilyRows]:
    path = folder / METADATA_FILE
    table = _read_metadata(path, settings)
    target, classes = _target(table, settings.target_col, path)
    is_robust = None if classes else _verdicts(table, settings.binary_eval_col, path, warn)
    usable = table[FAMILY].to_numpy() != ""
    _warn_of_blanks(~usable, FAMILY, warn)
    names = _chosen_families(sorted(set(table[FAMILY][usable])), selection.families)
    usable &= table[FAMILY].isin(names).to_numpy()
    for column, values in ((settings.target_col, target), (settings.binary_eval_col, is_robust)):
        if values is not None:
            _warn_of_blanks(usable & np.isnan(values), column, warn)
            usable &= ~np.isnan(values)

    families, leaks = [], defaultdict(list)
    by_row_id = np.argsort(table["row_id"].to_numpy())
    for name in names:
        rows = by_row_id[(usable & (table[FAMILY] == name).to_numpy())[by_row_id]]
        own = table.iloc[rows]
        groups = _groups(own, settings.group_col, path)
        labels = target[rows].astype(np.intp) if classes else None
        if reason := _why_unfit(name, groups, labels, settings):
            warn(f"skipping {excerpt(name)}: {reason}.")
            continue
        splits = tuple(
            split
            for seed in selection.seeds
            for split in draw_splits(groups, labels, seed, settings.num_folds, settings.dev_fraction)
        )
        verdicts = None if is_robust is None else is_robust[rows] == 1
        families.append(
            FamilyRows(name, own["row_id"].to_numpy(np.intp), target[rows], classes, verdicts, groups, splits)
        )
        if leaking := _leaking_column(own, splits):
            leaks[leaking].append(excerpt(name))
    for column, affected in leaks.items():
        warn(
            f"in {', '.join(affected)}, rows with the same {column} lie on both sides of a split, which flatters "
            f"the scores. --group-col {column} keeps them together."
        )
    if not families:
        raise InputError(
            f"{path} has no permutation type with enough rows for {settings.num_folds} folds. "
            "Lower --num-folds, or encode more rows."
        )
    return families


def _read_metadata(path: Path, settings: FitSettings) -> pd.DataFrame:
    if not path.is_file():
        views = ", ".join(str(view.parent) for view in sorted(path.parent.glob(f"*/{METADATA_FILE}"))[:5])
        wanted = f"one of {views}" if views else "the folder that `decaybench encode` wrote"
        raise InputError(f"{path.parent} has no {METADATA_FILE}. Give {wanted} as --internals-dir.")
    required = [name for name in ("row_id", FAMILY, settings.target_col, settings.group_col) if name]
    optional = [name for name in (*_PROBLEM_COLUMNS, settings.binary_eval_col) if name]
    table = read_table(path, list(dict.fromkeys(required)), optional=optional, numbers=["row_id"])
    if (table[FAMILY] == "").all():
        raise InputError(f"{path} has no row with a {FAMILY}. Fill it in, or run `decaybench encode` again.")
    row_ids = table["row_id"]
    if row_ids.isna().any():
        raise InputError(
            f"{path}: row {row_ids.isna().argmax() + 1} under the header has no row_id. Delete it."
        )
    wrong = ~row_ids.between(0, 2**31) | (row_ids % 1 != 0) | row_ids.duplicated()
    if wrong.any():
        raise InputError(
            f"{path}: a row has row_id {row_ids[wrong].iloc[0]:g}. Each needs its own whole number, "
            "which is its row in the layer files. Restore the file, or run `decaybench encode` again."
        )
    return table


def _folded(cells: pd.Series) -> pd.Series:
    """In lower case, and empty where pandas would see a missing value."""
    lowered = cells.astype(str).str.strip().str.lower()
    return lowered.mask(lowered.isin(_BLANKS), "")


def _target(table: pd.DataFrame, column: str, path: Path) -> tuple[Floats, tuple[str, ...]]:
    """The values, NaN where blank, and the names of the classes if they are classes."""
    cells = _folded(table[column])
    filled = cells[cells != ""]
    if filled.empty:
        raise InputError(f"{path}: {column} is empty in every row. Choose another --target-col.")
    if filled.isin(_TRUTHS).all():
        values = cells.map(_TRUTHS).to_numpy(float)
    elif filled.str.fullmatch(_LOOKS_NUMERIC).mean() > 0.5:
        # Numbers with a stray word among them are a mistake to report, and not so many classes.
        values = read_table(path, ["row_id", column], optional=(), numbers=[column])[column].to_numpy(float)
    elif (are_truths := filled.isin(("true", "false"))).mean() > 0.5:
        raise _not_a_truth(table, column, are_truths.idxmin(), path)
    else:
        codes, names = pd.factorize(table[column].mask(cells == ""), sort=True)
        return np.where(codes < 0, np.nan, codes), _checked_classes(tuple(names), column, path)
    present = np.unique(values[~np.isnan(values)])
    if set(present) <= {0, 1}:
        return values, _checked_classes(tuple(f"{value:g}" for value in present), column, path)
    if np.abs(present).max() > np.finfo(np.float32).max:
        raise InputError(f"{path}: {column} has values too large for float32. Rescale them.")
    return values.astype(np.float32).astype(float), ()  # as the official script rounds them


def _checked_classes(classes: tuple[str, ...], column: str, path: Path) -> tuple[str, ...]:
    if not 2 <= len(classes) <= MAX_CLASSES:
        raise InputError(
            f"{path}: {column} has {len(classes)} distinct value(s), and a classification needs "
            f"2 to {MAX_CLASSES}. Choose another --target-col."
        )
    return classes


def _verdicts(table: pd.DataFrame, column: str, path: Path, warn: Warn) -> Floats | None:
    """1 for robust, 0 for not and NaN for blank. None if there is nothing to score a threshold against."""
    if not column:
        return None
    cells = _folded(table[column]) if column in table else pd.Series([""])
    if (cells == "").all():
        # Tables of one's own rarely have the default column, which is no cause for a warning.
        if column in table or column != FitSettings.binary_eval_col:
            warn(f"{path} has no values under {excerpt(column)}, so there are no threshold metrics.")
        return None
    if not (are_valid := cells.isin(["", *_TRUTHS])).all():
        raise _not_a_truth(table, column, are_valid.idxmin(), path)
    verdicts: Floats = cells.map(_TRUTHS).to_numpy(float)
    return verdicts


def _not_a_truth(table: pd.DataFrame, column: str, row: int, path: Path) -> InputError:
    return InputError(
        f"{path}, row_id {table['row_id'][row]:.0f}: {column} is {excerpt(table[column][row])}. "
        "Write True or False, or leave it empty."
    )


def _chosen_families(names: list[str], asked: str) -> list[str]:
    if asked.strip() in names:
        return [asked.strip()]
    return names if means_all(asked) else pick(items(asked) or [asked], names, "--permutation-types")


def _groups(rows: pd.DataFrame, column: str, path: Path) -> Indices:
    if not column:
        return np.arange(len(rows))
    if (is_blank := rows[column] == "").any():
        raise InputError(
            f"{path}, row_id {rows['row_id'][is_blank].iloc[0]:.0f}: {column} is empty. "
            "Fill it in, or choose another --group-col."
        )
    groups: Indices = pd.factorize(rows[column])[0]
    return groups


def _why_unfit(name: str, groups: Indices, labels: Indices | None, settings: FitSettings) -> str | None:
    if len(groups) > MAX_FAMILY_ROWS:
        raise InputError(
            f"{excerpt(name)} has {len(groups):,} rows, and the limit for one permutation type is "
            f"{MAX_FAMILY_ROWS:,}. Probe a sample: delete rows of {METADATA_FILE}, keeping their row_id."
        )
    n_groups, n_folds = len(np.unique(groups)), settings.num_folds
    if n_groups < n_folds or n_groups - math.ceil(n_groups / n_folds) < 2:
        return f"{n_groups} {'groups' if settings.group_col else 'rows'} are too few for {n_folds} folds"
    if labels is not None:
        counts = np.unique(labels, return_counts=True)[1]
        if len(counts) < 2:
            return "all its rows are of one class"
        if counts.min() < n_folds:
            return f"its rarest class has {counts.min()} rows, too few for {n_folds} folds"
    return None


def _leaking_column(rows: pd.DataFrame, splits: Sequence[FoldSplit]) -> str | None:
    """One that names a problem, and whose repeated values straddle a split."""
    for column in [column for column in _PROBLEM_COLUMNS if column in rows]:
        keys = pd.factorize(rows[column][rows[column] != ""].reindex(rows.index))[0]
        keys = np.where(keys < 0, -1 - np.arange(len(keys)), keys)  # blanks repeat nothing
        if len(set(keys)) < len(keys) and any(split.straddles(keys) for split in splits):
            return column
    return None


def _warn_of_blanks(are_blank: NDArray[np.bool_], column: str, warn: Warn) -> None:
    if are_blank.any():
        warn(f"leaving out {are_blank.sum()} row(s) whose {column} is empty.")
