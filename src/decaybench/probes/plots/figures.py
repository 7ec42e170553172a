"""`decaybench plot`: from results trees to the three official sets of pictures, each with the numbers behind it."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import pandas as pd

from decaybench.common.output_folder import OutputFolder
from decaybench.probes.family_rows import Warn
from decaybench.probes.plots.curves import save_curves
from decaybench.probes.results_tree import METRICS_FILE, find_fits, find_targets, read_metrics
from decaybench.probes.settings_record import RecordedSweep, recorded_sweeps
from decaybench.runtime.errors import InputError, choices, excerpt
from decaybench.runtime.formats.json_files import read_json
from decaybench.runtime.formats.tables import for_spreadsheets, write_table

Scope = Literal["full", "ood"]

METRICS = ("pearson", "error", "acc", "f1", "cka", "rsa")
METHODS = ("probe", "kernel", "cka", "rsa")
ORIGIN = "input_last_token"
"""The one place in a prompt where either tool reads states."""
FIT_COLUMNS = ["perturbation_type", "control_task", "layer", "seed", "fold"]
_OOD_FILE = "ood_metrics.json"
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
        runs = _read_runs(roots, self.target, self.controls, scope, self.warn)
        # Shorter first puts pca50 before pca100.
        runs = _in_panels(runs, column_mode, lambda name: (name != "full", len(name), name))
        summaries = _summaries(runs, column_mode, _METRIC_SETS[metric_set], scope)
        if not summaries:
            raise InputError(f"these results have no {metric_set} metrics. Leave out --metric-set.")
        return self._write(summaries, column_mode, "layer_curves", scope)

    def probe_vs_kernel(self, probe_root: Path, kernel_root: Path) -> list[Path]:
        sides = []
        for method, root in (("probe", probe_root), ("kernel", kernel_root)):
            side = _read_runs([root], self.target, self.controls, "full", self.warn)
            if not (side["method"] == method).any():
                raise InputError(
                    f"--{method}-results-dir {root} holds {side['method'][0]} fits. Check the two folders."
                )
            sides.append(side[side["method"] == method])
        runs = _in_panels(pd.concat(sides, ignore_index=True), "method", METHODS.index)
        summaries = {
            metric: summary.assign(metric=_metric_column(metric, "full"))
            for metric, summary in _summaries(runs, "method", METRICS, "full").items()
        }
        combined = pd.concat(summaries.values())
        return self._write(
            summaries, "method", "probe_vs_kernel", "full", raw_runs=runs, combined_summary=combined
        )

    def methods(self, roots: Sequence[Path]) -> list[Path]:
        runs = _read_runs(roots, self.target, self.controls, "full", self.warn)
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
    for metric in [metric for metric in metrics if _metric_column(metric, scope) in runs]:
        tables = []
        for name, panel in runs.groupby(key, sort=False):
            scores = panel.groupby(_CURVE)[_metric_column(metric, scope)]
            table = scores.agg(["mean", "std", "count"]).add_prefix("metric_").reset_index()
            table.insert(0, key, name)
            tables.append(table)
        # A method that never reports this metric, as CKA has no error, gets no column of empty panels.
        reporting = [table for table in tables if table["metric_count"].any()] or tables
        summaries[metric] = pd.concat(reporting, ignore_index=True).reset_index()
    return summaries


def _metric_column(metric: str, scope: Scope) -> str:
    return f"{scope} test {metric}"


def _read_runs(
    roots: Sequence[Path], target: str, controls: Sequence[str], scope: Scope, warn: Warn
) -> pd.DataFrame:
    """A row for each fit of these results trees. A metric has a column only if some fit reports it."""
    rows = []
    for root in {root.resolve(): root for root in roots}.values():
        _check_has_target(root, target)
        found = list(_rows(root, target, controls, scope, warn))
        if not found and scope == "ood":
            raise InputError(f"{root} has no {_OOD_FILE} files. Leave out --metric-scope ood.")
        if not found:
            raise InputError(
                f"{root} has no finished fit with the control {' or '.join(controls)}. "
                "Let `decaybench probe` finish, or change --controls."
            )
        rows += found
    return pd.DataFrame(rows)


def _check_has_target(root: Path, target: str) -> None:
    if not root.is_dir():
        raise InputError(f"{root} is not a folder. Give the --results-dir of a probing run.")
    if not (targets := find_targets(root)):
        inside = [str(child) for child in sorted(root.iterdir()) if find_targets(child)]
        remedy = f"one of {', '.join(inside[:5])}" if inside else "the --results-dir of a probing run"
        raise InputError(f"{root} holds no results tree. Give {remedy}.")
    if target.partition("__")[0] not in targets:
        raise InputError(
            f"{root} has no results for --target-prefix {excerpt(target)}: {choices(target, sorted(targets))}"
        )


def _rows(
    root: Path, target: str, controls: Sequence[str], scope: Scope, warn: Warn
) -> Iterator[dict[str, Any]]:
    recorded = recorded_sweeps(root)
    name = root.resolve().name
    wanted = [_metric_column(metric, scope) for metric in METRICS]
    damaged = []
    for fit, model, folder in find_fits(root, target):
        path = folder / (_OOD_FILE if scope == "ood" else METRICS_FILE)
        if fit.control not in controls or not path.exists():
            continue
        metrics = read_metrics(folder) or {}
        scores = read_json(path) if scope == "ood" else metrics
        if not isinstance(scores, dict) or not any(column in scores for column in wanted):
            damaged.append(path)
            continue
        yield {
            "results_dir": str(root),
            "model": model,
            "method": metrics["method"] if metrics.get("method") in METHODS else _method_in(name),
            "reduction": _reduction(name, recorded.get((target, model))),
            "origin": ORIGIN,
            **dict(zip(FIT_COLUMNS, (fit.family, fit.control, fit.layer, fit.seed, fit.fold), strict=True)),
            **{column: _finite(scores[column]) for column in wanted if column in scores},
        }
    if damaged:
        warn(f"leaving out {len(damaged)} fit(s) whose scores cannot be read (first: {damaged[0]}).")


def _finite(value: object) -> float:
    return float(value) if isinstance(value, int | float) and math.isfinite(value) else math.nan


def _method_in(folder_name: str) -> str:
    """The official probe's files do not name their method, but the wrappers' folders do."""
    return next((method for method in METHODS[1:] if f"_{method}_" in f"{folder_name}_"), "probe")


def _reduction(folder_name: str, recorded: RecordedSweep | None) -> str:
    in_name = re.search(r"pca(\d+)", folder_name)
    dimension = recorded.settings["reduced_dim"] if recorded else in_name and int(in_name[1])
    return f"pca{dimension}" if dimension else "full"


def newest_trees(results_root: Path, target: str) -> list[Path]:
    """For each reduction, the newest `eval_adoption_*` folder that has this target."""
    if find_targets(results_root):
        return [results_root]
    newest = {}
    for root in sorted(results_root.glob("eval_adoption_*"), key=lambda root: root.lstat().st_mtime):
        if first := next(find_fits(root, target), None):
            newest[_reduction(root.name, recorded_sweeps(root).get((target, first[1])))] = root
    if not newest:
        raise InputError(
            f"{results_root} has no eval_adoption_* folder with results for {excerpt(target)}. "
            "Name the folders with --results-dirs, or the target with --target-prefix."
        )
    return list(newest.values())


def trees_of_origin(roots: Sequence[Path], origin: str) -> Sequence[Path]:
    """The wrappers put a view's name into the folder's. Trees that name none have the one usual origin."""
    named = [root for root in roots if origin in root.resolve().name]
    if not named and origin != ORIGIN:
        raise InputError(f"no results folder has {excerpt(origin)} in its name. Leave out --origin.")
    return named or roots
