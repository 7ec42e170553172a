"""Results trees as one table, with a row for each fit."""

import math
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Literal

import pandas as pd

from decaybench.probes.family_rows import Warn
from decaybench.probes.results_tree import METRICS_FILE, find_fits, find_targets, read_metrics
from decaybench.probes.settings_record import RecordedSweep, recorded_sweeps
from decaybench.runtime.errors import InputError, choices, excerpt
from decaybench.runtime.formats.json_files import read_json

Scope = Literal["full", "ood"]

METRICS = ("pearson", "error", "acc", "f1", "cka", "rsa")
METHODS = ("probe", "kernel", "cka", "rsa")
ORIGIN = "input_last_token"
"""The one place in a prompt where either tool reads states."""
FIT_COLUMNS = ["perturbation_type", "control_task", "layer", "seed", "fold"]

_OOD_FILE = "ood_metrics.json"


def metric_column(metric: str, scope: Scope) -> str:
    return f"{scope} test {metric}"


def read_runs(
    roots: Sequence[Path], target: str, controls: Sequence[str], scope: Scope, warn: Warn
) -> pd.DataFrame:
    """A metric has a column only if some fit reports it."""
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
    wanted = [metric_column(metric, scope) for metric in METRICS]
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
