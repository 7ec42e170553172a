"""summary.csv, and each family's best layer."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import pandas as pd

from decaybench.probes.results_tree import Fit, Metrics
from decaybench.probes.settings import NO_CONTROL, SHUFFLED
from decaybench.runtime.formats.names import FAMILY

SUMMARY_FILE = "summary.csv"

_KEYS = [FAMILY, "layer", "control"]
_METRICS = (
    "error",
    "pearson",
    "acc",
    "balanced_acc",
    "f1",
    "threshold_accuracy",
    "threshold_balanced_accuracy",
)
_COLUMNS = {
    f"{official} {metric}": f"{part}_{metric}"
    for official, part in (("full test", "test"), ("val", "val"))
    for metric in _METRICS
}


@dataclass(frozen=True)
class BestLayer:
    family: str
    layer: int
    scores: dict[str, tuple[float, float]]
    """For each metric, its mean on the test rows and that of the control. NaN where there is none."""


def summarize(metrics: Mapping[Fit, Metrics]) -> pd.DataFrame:
    """A row for each family, layer and control, with the mean and sd over seeds and folds."""
    fits = sorted(metrics)
    columns = {official: name for official, name in _COLUMNS.items() if official in metrics[fits[0]]}
    table = pd.DataFrame([fit[:3] for fit in fits], columns=_KEYS)
    for official, name in columns.items():
        table[name] = pd.to_numeric([metrics[fit].get(official) for fit in fits], errors="coerce")
    grouped = table.groupby(_KEYS)
    summary = grouped.agg(["mean", "std"])
    summary.columns = [f"{name}_{statistic}" for name, statistic in summary.columns]
    summary.insert(0, "n_fits", grouped.size())
    summary = summary.reset_index()
    # The dev rows choose. A layer chosen by its test score would have that score flattered by the choice.
    merit = -summary["val_error_mean"] if "val_error_mean" in summary else summary["val_f1_mean"]
    real = merit[summary["control"] == NO_CONTROL].dropna()
    summary.insert(len(_KEYS), "is_best", summary.index.isin(real.groupby(summary[FAMILY]).idxmax()))
    return summary


def best_layers(summary: pd.DataFrame) -> list[BestLayer]:
    names = ("error", "pearson") if "test_error_mean" in summary else ("f1", "balanced_acc")
    rows = {tuple(row[key] for key in _KEYS): row for row in summary.to_dict("records")}
    best = []
    for (family, layer, _), row in rows.items():
        if row["is_best"]:
            control = rows.get((family, layer, SHUFFLED), {})
            scores = {
                name: (row[f"test_{name}_mean"], control.get(f"test_{name}_mean", math.nan)) for name in names
            }
            best.append(BestLayer(family, layer, scores))
    return best
