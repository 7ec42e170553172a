"""summary.csv, and each family's best layer."""

from collections.abc import Mapping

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


def best_layers(summary: pd.DataFrame) -> pd.DataFrame:
    """By family and best layer: each mean test score, then that of the control. NaN where there is none."""
    names = ("error", "pearson") if "test_error_mean" in summary else ("f1", "balanced_acc")
    rows = summary.set_index([FAMILY, "layer"])
    best = rows[rows["is_best"]]
    control = rows[rows["control"] == SHUFFLED].reindex(best.index)
    scores = [side[f"test_{name}_mean"] for name in names for side in (best, control)]
    return pd.concat(scores, axis=1, keys=[header for name in names for header in (name, "control")])
