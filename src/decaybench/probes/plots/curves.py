"""One picture: a row of panels for each family, a column for each run, and layers along x."""

import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import FuncFormatter, LogLocator, MaxNLocator, NullLocator

from decaybench.probes.settings import NO_CONTROL, SHUFFLED
from decaybench.runtime.formats.files import atomic_path

DPI = 200
_LINES: dict[str, dict[str, Any]] = {
    NO_CONTROL: {"label": "Normal", "color": "#1f6fb4", "linestyle": "-"},
    SHUFFLED: {"label": "Control", "color": "#d62728", "linestyle": "--"},
}
_TITLES = {
    "pearson": "Pearson correlation",
    "error": "Mean squared error",
    "acc": "Accuracy",
    "f1": "Macro F1",
    "cka": "CKA",
    "rsa": "RSA",
}
STYLE: dict[Any, Any] = {
    "text.parse_math": False,  # a family may be called "$x$"
    "text.usetex": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "grid.color": "#e6e6e6",
    "axes.axisbelow": True,
}


def save_curves(path: Path, summary: pd.DataFrame, key: str, metric: str, subject: str) -> None:
    with matplotlib.rc_context(STYLE), atomic_path(path) as scratch:
        draw_curves(summary, key, metric, subject).savefig(scratch, format="png", dpi=DPI)


def draw_curves(summary: pd.DataFrame, key: str, metric: str, subject: str) -> Figure:
    """`summary[key]` names the columns. Panels of one row share their y axis, so that runs compare by eye."""
    families, columns = sorted(set(summary["perturbation_type"])), list(summary[key].unique())
    size = (max(6.4, 0.8 + 4 * len(columns)), 1.3 + 1.9 * len(families))
    figure = Figure(figsize=size, layout="constrained")
    grid = figure.subplots(len(families), len(columns), sharex=True, sharey="row", squeeze=False)
    for family, panels in zip(families, grid, strict=True):
        row = summary[summary["perturbation_type"] == family]
        is_log = metric == "error" and (row["metric_mean"] > 0).any()
        for column, panel in zip(columns, panels, strict=True):
            _draw_panel(panel, row[row[key] == column])
            if metric == "pearson":
                panel.axhline(0, color="#888888", linewidth=0.7, zorder=1)
        if is_log:
            _use_log_axis(panels[0], row)
        panels[0].set_ylabel(_wrapped(family, 22), fontweight="bold")
    for column, top, bottom in zip(columns, grid[0], grid[-1], strict=True):
        top.set_title(_wrapped(column, 44), fontweight="bold", fontsize=10)
        bottom.set_xlabel("Layer")
    _set_layer_axis(grid[0, 0], sorted(set(summary["layer"])))
    figure.align_ylabels()
    figure.suptitle(f"{_TITLES[metric]}\n{_wrapped(subject, 70)}", fontsize=11)
    shown = [line for control, line in _LINES.items() if control in set(summary["control_task"])]
    figure.legend(
        handles=[Line2D([], [], **line) for line in shown],
        loc="outside lower center",
        ncols=2,
        frameon=False,
        title="Mean and one sd over seeds and folds",
    )
    return figure


def _draw_panel(panel: Axes, curves: pd.DataFrame) -> None:
    if curves["metric_mean"].isna().all():
        note = "no results" if curves.empty else "undefined"
        panel.text(0.5, 0.6, note, transform=panel.transAxes, ha="center", color="#777777")
        return
    for control, curve in curves.groupby("control_task"):
        line = _LINES[control]
        layers, mean = curve["layer"].to_numpy(), curve["metric_mean"].to_numpy()
        sd = curve["metric_std"].fillna(0).to_numpy()
        panel.plot(layers, mean, marker="o", markersize=2.5, linewidth=1.3, **line)
        if np.isfinite(mean).sum() > 1:
            panel.fill_between(layers, mean - sd, mean + sd, color=line["color"], alpha=0.15, linewidth=0)
        else:  # a band over one layer has no width
            panel.errorbar(layers, mean, sd, color=line["color"], alpha=0.6, capsize=4, fmt="o")


def _use_log_axis(panel: Axes, row: pd.DataFrame) -> None:
    """A band can reach below 0, so the axis stops a little under the lowest mean."""
    mean, sd = row["metric_mean"], row["metric_std"].fillna(0)
    low = max((mean - sd).min(), mean[mean > 0].min() / 5) / 1.1
    high = (mean + sd).max() * 1.1
    panel.set_yscale("log")
    panel.set_ylim(low, high)
    if high / low < 10:
        panel.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
    else:
        panel.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5) if high / low < 200 else (1,)))
    panel.yaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:g}"))
    panel.yaxis.set_minor_locator(NullLocator())


def _set_layer_axis(panel: Axes, layers: Sequence[int]) -> None:
    margin = max(0.5, (layers[-1] - layers[0]) / 40)
    panel.set_xlim(layers[0] - margin, layers[-1] + margin)
    panel.xaxis.set_major_locator(MaxNLocator(8, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))


def _wrapped(text: str, width: int) -> str:
    return textwrap.fill(text, width, max_lines=4, placeholder="...")
