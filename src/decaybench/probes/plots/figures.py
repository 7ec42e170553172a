"""`decaybench plot`: the three official sets of pictures, each with the numbers behind it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import pandas as pd

from decaybench.common.output_folder import OutputFolder
from decaybench.probes.family_rows import Warn
from decaybench.probes.plots.curves import save_curves
from decaybench.probes.plots.fit_table import FIT_COLUMNS, METHODS, METRICS, Scope, metric_column, read_runs
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.tables import for_spreadsheets, write_table

MAX_PANEL_ROWS = 40
MAX_PANEL_COLUMNS = 12
_METRIC_SETS = {"auto": METRICS, "regression": ("pearson", "error"), "classification": ("acc", "f1")}
_CURVE = ["perturbation_type", "control_task", "layer"]


@dataclass(frozen=True)
class Plotter:
    """Each method returns the files that it wrote."""

    output_dir: Path
    target: str
    controls: Sequence[str]
    warn: Warn

    def layers(
        self,
        roots: Sequence[Path],
        metric_set: Literal["auto", "regression", "classification"] = "auto",
        column_mode: Literal["reduction", "origin"] = "reduction",
        scope: Scope = "full",
    ) -> list[Path]:
        runs = read_runs(roots, self.target, self.controls, scope, self.warn)
        # Shorter first puts pca50 before pca100.
        runs = _in_panels(runs, column_mode, lambda name: (name != "full", len(name), name))
        summaries = _summaries(runs, column_mode, _METRIC_SETS[metric_set], scope)
        if not summaries:
            raise InputError(f"these results have no {metric_set} metrics. Leave out --metric-set.")
        return self._write(summaries, column_mode, "layer_curves", scope)

    def probe_vs_kernel(self, probe_root: Path, kernel_root: Path) -> list[Path]:
        sides = []
        for method, root in (("probe", probe_root), ("kernel", kernel_root)):
            side = read_runs([root], self.target, self.controls, "full", self.warn)
            if not (side["method"] == method).any():
                raise InputError(
                    f"--{method}-results-dir {root} holds {side['method'][0]} fits. Check the two folders."
                )
            sides.append(side[side["method"] == method])
        runs = _in_panels(pd.concat(sides, ignore_index=True), "method", METHODS.index)
        summaries = {
            metric: summary.assign(metric=metric_column(metric, "full"))
            for metric, summary in _summaries(runs, "method", METRICS, "full").items()
        }
        combined = pd.concat(summaries.values())
        return self._write(
            summaries, "method", "probe_vs_kernel", "full", raw_runs=runs, combined_summary=combined
        )

    def methods(self, roots: Sequence[Path]) -> list[Path]:
        runs = read_runs(roots, self.target, self.controls, "full", self.warn)
        summaries = _summaries(_in_panels(runs, "method", METHODS.index), "method", METRICS, "full")
        return self._write(summaries, "method", "method_comparison", "full")

    def _write(
        self, summaries: dict[str, pd.DataFrame], key: str, kind: str, scope: Scope, **tables: pd.DataFrame
    ) -> list[Path]:
        files = []
        subject = f"{self.target}, {'out-of-distribution ' if scope == 'ood' else ''}test rows"
        # Plots share a folder, and take turns so that a picture and its table are of the same results.
        with OutputFolder(self.output_dir, "plots", "Choose another --output-dir.").locked(wait=True):
            for metric, summary in summaries.items():
                stem = f"{'ood_' if scope == 'ood' else ''}{metric}_{kind}"
                save_curves(self.output_dir / f"{stem}.png", summary, key, metric, subject)
                files += [self.output_dir / f"{stem}.png", self._write_table(f"{stem}_summary", summary)]
            return files + [self._write_table(name, table) for name, table in tables.items()]

    def _write_table(self, stem: str, table: pd.DataFrame) -> Path:
        write_table(path := self.output_dir / f"{stem}.csv", for_spreadsheets(table))
        return path


def _in_panels(
    runs: pd.DataFrame, key: str, rank: Callable[[str], int | tuple[bool, int, str]]
) -> pd.DataFrame:
    """The runs in the order of their panel columns, whose names `key` then holds.

    Trees that hold different parts of one run share a column. Different runs are never averaged together.
    """
    columns = []
    for name in sorted(set(runs[key]), key=rank):
        column = runs[runs[key] == name]
        labels = pd.Series(name, column.index)
        for detail in ("method", "reduction", "model"):
            if column[detail].nunique() > 1:
                labels += ", " + column[detail]
        if column.assign(label=labels).duplicated(["label", *FIT_COLUMNS]).any():
            names = column["results_dir"].map({root: Path(root).name for root in set(column["results_dir"])})
            labels += ", " + (
                names if names.nunique() == column["results_dir"].nunique() else column["results_dir"]
            )
        columns.append(column.assign(**{key: labels}))
    runs = pd.concat(columns, ignore_index=True)
    n_rows, n_columns = runs["perturbation_type"].nunique(), runs[key].nunique()
    if n_rows > MAX_PANEL_ROWS or n_columns > MAX_PANEL_COLUMNS:
        raise InputError(
            f"these results need {n_rows} x {n_columns} panels, and a picture holds {MAX_PANEL_ROWS} x "
            f"{MAX_PANEL_COLUMNS}. Plot fewer folders, or probe fewer --permutation-types into each."
        )
    return runs


def _summaries(runs: pd.DataFrame, key: str, metrics: Sequence[str], scope: Scope) -> dict[str, pd.DataFrame]:
    """The official summary table of each metric that the runs report."""
    summaries = {}
    for metric in [metric for metric in metrics if metric_column(metric, scope) in runs]:
        tables = []
        for name, panel in runs.groupby(key, sort=False):
            scores = panel.groupby(_CURVE)[metric_column(metric, scope)]
            table = scores.agg(["mean", "std", "count"]).add_prefix("metric_").reset_index()
            table.insert(0, key, name)
            tables.append(table)
        # A method that never reports this metric, as CKA has no error, gets no column of empty panels.
        reporting = [table for table in tables if table["metric_count"].any()] or tables
        summaries[metric] = pd.concat(reporting, ignore_index=True).reset_index()
    return summaries
