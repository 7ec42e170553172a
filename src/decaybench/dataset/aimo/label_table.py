"""The public challenge's label table: one row for each model, problem and family, and summaries among them."""

import json
import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from decaybench.common.row_files import read_any_table, read_columns
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.csv_files import column_key
from decaybench.runtime.formats.names import DECAY, FAMILY, VARIANT_COLUMNS
from decaybench.runtime.formats.tables import category_key, two_spellings

LISTED = "permutations_causing_decay"
N_BASE, N_PERMUTED = "n_base_predictions", "n_permuted_predictions"
OFFICIAL_COLUMNS = (
    "model_id",
    "dataset_id",
    "problem_id",
    "original_problem",
    FAMILY,
    "permutation_source",
    "base_accuracy",
    "permuted_accuracy",
    DECAY,
    "relative_accuracy_decay",
    N_BASE,
    N_PERMUTED,
    "n_detrimental_permutations",
    LISTED,
    "model_is_robust",
)
CASE_KEY = ["model_id", "original_problem", FAMILY]
WORST = "worst"
"""The one family of the live challenge's training table, whose `max_drop` is a problem's largest decay."""
_REQUIRED = ("original_problem", FAMILY, DECAY)
_TRAINING_COLUMNS = {"problem": "original_problem", "max_drop": DECAY}
_SUMMARY_TYPES = ("OVERALL", "AGGREGATED")
_TEXTS = ("model_id", "reasoning_effort", "dataset_id", "problem_id", "group", "answer", LISTED)
_RANGES = {
    DECAY: (-1, 1),
    "base_accuracy": (0, 1),
    "permuted_accuracy": (0, 1),
    "decay_se": (0, 1),
    N_BASE: (0, math.inf),
    N_PERMUTED: (0, math.inf),
}
_ROUNDING = 0.0151
"""Three figures, each saved with two decimals."""


class ListedVariant(NamedTuple):
    question: str
    accuracy: float
    n_replies: float
    """NaN where the table does not say."""


@dataclass
class LabelTable:
    rows: pd.DataFrame
    """The labelled family rows. A column that the file lacks is empty, and `variants` holds lists."""
    left_out: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    is_summary: bool = False
    """The table has only each problem's worst decay, and `rows` holds those."""
    is_training_table: bool = False


def read_label_table(path: Path) -> LabelTable:
    columns = set(map(column_key, read_columns(path, [*_REQUIRED, *_TRAINING_COLUMNS])))
    if column_key("max_drop") in columns and column_key(DECAY) not in columns:
        return _read_training_table(path)
    rows = read_any_table(
        path, _REQUIRED, optional=(*_TEXTS, *_RANGES), numbers=tuple(_RANGES), categories=("model_id",)
    )
    return label_table(rows, path)


def _read_training_table(path: Path) -> LabelTable:
    rows = read_any_table(
        path, tuple(_TRAINING_COLUMNS), optional=_TEXTS, numbers=("max_drop",), categories=("model_id",)
    )
    table = label_table(rows.rename(columns=_TRAINING_COLUMNS).assign(**{FAMILY: WORST}), path)
    table.is_training_table = True
    table.warnings.append(
        f"max_drop is each problem's largest decay over all families, and is read as the decay of one family, "
        f"{WORST!r}. The largest of several noisy figures runs high."
    )
    return table


def label_table(rows: pd.DataFrame, source: Path) -> LabelTable:
    absent = {name: math.nan if name in _RANGES else "" for name in (*_TEXTS, *_RANGES) if name not in rows}
    rows = rows.assign(**absent)
    if rows.empty:
        raise InputError(f"{source} has a header and no rows. Give a table of labels.")
    rows = rows.assign(model_id=list(map(_with_effort, rows["model_id"], rows["reasoning_effort"])))
    table = LabelTable(rows, is_summary=_is_summary_table(rows))
    if not table.is_summary:
        _set_aside(table, _is_summary(rows), "summarize a problem's other rows")
    _set_aside(table, table.rows[DECAY].isna(), f"have no {DECAY}")
    _set_aside(table, table.rows["original_problem"].str.strip() == "", "have no original_problem")
    _set_aside(table, table.rows[FAMILY] == "", f"have no {FAMILY}")
    _set_aside(table, (table.rows[[N_BASE, N_PERMUTED]] == 0).any(axis=1), "rest on no reply at all")
    if table.rows.empty:
        raise InputError(
            f"{source} has no labelled row. Give a table with a problem, a family and a decay in each."
        )
    _check_numbers(table.rows, source)
    _check_spellings(table.rows, source)
    table.warnings += _gaps(table.rows)
    most_replies_first = table.rows.sort_values([N_PERMUTED, N_BASE], ascending=False, kind="stable")
    repeated = most_replies_first.duplicated(CASE_KEY).sort_index()
    _set_aside(table, repeated, "repeat the model, text and family of a row with as many replies or more")
    table.rows = table.rows.reset_index(drop=True)
    table.rows["variants"] = pd.Series([_parse_listed(row, source) for row in table.rows.to_dict("records")])
    return table


def listed_variants(cases: pd.DataFrame) -> pd.DataFrame:
    """A row for each variant that a labelled case lists. It may have an answer of its own, which no table gives."""
    rows = [
        (case["case_id"], case["problem_id"], case[FAMILY], variant.question, "", variant.accuracy)
        for case in cases[cases[DECAY].notna()].to_dict("records")
        for variant in case["variants"]
    ]
    return pd.DataFrame(rows, columns=VARIANT_COLUMNS)


def _with_effort(model: str, effort: str) -> str:
    """Two efforts are two models."""
    is_default = category_key(effort) in ("", "default")
    return model if is_default or model.endswith(f":{effort}") else f"{model}:{effort}"


def _is_summary(rows: pd.DataFrame) -> pd.Series:
    return rows[FAMILY].str.upper().isin(_SUMMARY_TYPES) | rows[FAMILY].str.startswith("[")


def _is_summary_table(rows: pd.DataFrame) -> bool:
    """In an `agg` table a robust problem lists its families, and any other names its worst one alone."""
    others = rows[~_is_summary(rows)]
    if others.empty:
        return True
    listing = rows[rows[FAMILY].str.startswith("[")]
    if listing.empty or others[FAMILY].nunique() == 1:
        return False
    problem = ["model_id", "original_problem"]
    is_apart = listing.merge(others, on=problem).empty
    return bool(is_apart and others.groupby(problem).size().median() == 1)


def _set_aside(table: LabelTable, unwanted: pd.Series, reason: str) -> None:
    if unwanted.any():
        first = _describe(table.rows[unwanted].iloc[0])
        table.left_out.append(f"{unwanted.sum()} of the rows, which {reason} (first: {first})")
        table.rows = table.rows[~unwanted]


def _describe(row: Any) -> str:
    return f"problem {excerpt(row['problem_id'] or row['original_problem'], 40)}, {excerpt(row[FAMILY], 30)}"


def _check_numbers(rows: pd.DataFrame, source: Path) -> None:
    for name, (low, high) in _RANGES.items():
        is_count = name in (N_BASE, N_PERMUTED)
        faulty = (rows[name] < low - 1e-6) | (rows[name] > high + 1e-6) | (is_count & (rows[name] % 1 > 0))
        if faulty.any():
            row = rows[faulty].iloc[0]
            remedy = "Write a whole number of replies" if is_count else f"Write a share from {low} to {high}"
            raise InputError(f"{source} ({_describe(row)}): {name} is {row[name]:g}. {remedy}.")
    mismatch = (rows["base_accuracy"] - rows["permuted_accuracy"] - rows[DECAY]).abs() > _ROUNDING
    if mismatch.any():
        row = rows[mismatch].iloc[0]
        raise InputError(
            f"{source} ({_describe(row)}): {DECAY} is {row[DECAY]:g}, but base_accuracy minus permuted_accuracy "
            f"is {row['base_accuracy'] - row['permuted_accuracy']:g}. Correct the one that is wrong."
        )


def _check_spellings(rows: pd.DataFrame, source: Path) -> None:
    """The reader has not seen a model's name with its effort, nor names that come from logs."""
    for name in ("model_id", FAMILY):
        if spellings := two_spellings(rows[name]):
            raise InputError(
                f"{source}: {name} is both {' and '.join(map(excerpt, spellings))}. Spell them alike."
            )


def _gaps(rows: pd.DataFrame) -> list[str]:
    """These columns may be partly empty on purpose, or because their cells were merged."""
    effects = {"group": "are grouped by id and text alone", "reasoning_effort": "count as the default effort"}
    return [
        f"{n_empty} of {len(rows)} rows have no {name}, and so {effect}. If cells were merged, fill in every row."
        for name, effect in effects.items()
        if 0 < (n_empty := (rows[name] == "").sum()) < len(rows)
    ]


def _parse_listed(row: dict[str, Any], source: Path) -> list[ListedVariant]:
    try:
        # Not strict: an editor may have turned an escaped line break into a real one.
        entries = json.loads(row[LISTED] or "[]", strict=False)
        variants = [
            ListedVariant(
                str(entry["question"] or ""),
                float(entry["variant_accuracy"]),
                float(entry.get("n_predictions") or math.nan),
            )
            for entry in entries
        ]
        if isinstance(entries, list) and all(0 <= v.accuracy <= 1 and not v.n_replies < 1 for v in variants):
            return variants
    except (ValueError, TypeError, KeyError, RecursionError):
        pass
    raise InputError(
        f"{source} ({_describe(row)}): {LISTED} is {excerpt(row[LISTED])}. Write a JSON list of objects with "
        "question, variant_accuracy (0 to 1) and n_predictions, or empty the cell. A spreadsheet cuts long cells."
    )
