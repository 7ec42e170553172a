"""The unit of work: some layers of one family, solved, scored and written by a worker process.

A fit's numbers never depend on what else is in its batch or was finished before, so a resumed run writes the
same bytes as an unbroken one.
"""

import math
import os
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from joblib import Parallel, delayed
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from decaybench.probes import scores
from decaybench.probes.family_rows import FamilyRows
from decaybench.probes.internals_folder import read_states
from decaybench.probes.results_tree import (
    Fit,
    Metrics,
    ResultsTree,
    prediction_starts,
    read_metrics,
    write_fit,
)
from decaybench.probes.settings import NO_CONTROL, FitSettings
from decaybench.probes.solvers import FittedProbe, solve_kernel, solve_linear
from decaybench.probes.splits import Floats, FoldSplit
from decaybench.runtime.errors import SetupError
from decaybench.runtime.progress import Progress

_SOLVERS = {"probe": solve_linear, "kernel": solve_kernel}


@dataclass(frozen=True)
class FitBatch:
    settings: FitSettings
    tree: ResultsTree
    family: FamilyRows
    splits: Sequence[FoldSplit]
    layers: dict[int, Path]
    controls: Sequence[str]
    export_weights: bool = False
    check_only: bool = False
    """Write nothing, and compute the finished fits again to compare them."""

    def fits(self, layer: int) -> list[Fit]:
        return [
            Fit(self.family.name, layer, control, split.seed, split.fold)
            for split in self.splits
            for control in self.controls
        ]


@dataclass
class BatchResult:
    metrics: dict[Fit, Metrics] = field(default_factory=dict)
    n_written: int = 0
    weights: dict[Fit, tuple[NDArray[np.float32], float]] = field(default_factory=dict)
    differing: list[Fit] = field(default_factory=list)


def run_batches(batches: Sequence[FitBatch], n_workers: int, progress: Progress) -> BatchResult:
    """With one worker they run in this process."""
    total = sum(len(batch.layers) * len(batch.splits) * len(batch.controls) for batch in batches)
    whole = BatchResult()
    progress("fits", 0, total)
    parallel = Parallel(
        max(1, min(n_workers, len(batches))),
        return_as="generator_unordered",
        initializer=_follow_parent,
        initargs=(os.getpid(),),
    )
    try:
        for result in parallel(delayed(_run_batch)(batch) for batch in batches):
            whole.metrics |= result.metrics
            whole.weights |= result.weights
            whole.differing += result.differing
            whole.n_written += result.n_written
            progress("fits", len(whole.metrics), total)
    except BrokenProcessPool as error:
        raise SetupError(
            "a worker was killed, most likely for want of memory. Finished fits are kept: "
            "run the command again with a lower --num-workers."
        ) from error
    return whole


def _follow_parent(parent: int) -> None:
    """joblib's workers outlive a killed parent, and would go on writing into the tree of the next run."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.1)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _run_batch(batch: FitBatch) -> BatchResult:
    result = BatchResult()
    for layer in batch.layers:
        for fit in batch.fits(layer):
            if stored := read_metrics(batch.tree.folder(fit)):
                result.metrics[fit] = stored
    layers = [layer for layer in batch.layers if _needs_solving(batch, layer, result)]
    # These matrices are too small to gain from threads, and the number of threads changes the last digits.
    with threadpool_limits(1):
        for fit, solution, metrics, lines in _solve(batch, layers):
            if batch.check_only:
                if fit in result.metrics and not _agree(result.metrics[fit], metrics):
                    result.differing.append(fit)
            elif fit not in result.metrics:
                write_fit(batch.tree.folder(fit), metrics, lines)
                result.metrics[fit] = metrics
                result.n_written += 1
            if batch.export_weights and solution.weights is not None and fit.control == NO_CONTROL:
                result.weights[fit] = solution.weights.astype(np.float32), solution.bias
    return result


def _needs_solving(batch: FitBatch, layer: int, result: BatchResult) -> bool:
    finished = [fit in result.metrics for fit in batch.fits(layer)]
    return any(finished) if batch.check_only else batch.export_weights or not all(finished)


def _agree(stored: Metrics, computed: Metrics) -> bool:
    """Whether two fits have the same columns, method and scores. Tied settings may differ."""
    names = ["method", "kernel_type", "val_ref", "full test error", "full test acc"]
    # Among constant predictions, rounding noise chooses the threshold.
    if not math.isnan(float(computed.get("full test pearson", math.nan))):
        names.append("threshold")
    return stored.keys() == computed.keys() and all(
        _is_close(stored[name], computed[name]) for name in names if name in computed
    )


def _is_close(first: float | str, second: float | str) -> bool:
    if isinstance(first, str) or isinstance(second, str):
        return first == second
    return math.isclose(first, second, rel_tol=1e-5, abs_tol=1e-5)


def _solve(batch: FitBatch, layers: Sequence[int]) -> Iterator[tuple[Fit, FittedProbe, Metrics, list[str]]]:
    """Each fit of these layers, with its row of metrics.csv and its lines of preds.csv."""
    if not layers:
        return
    family, settings = batch.family, batch.settings
    targets = [
        np.stack([split.targets(family.target, control) for control in batch.controls])
        for split in batch.splits
    ]
    solve = _SOLVERS[settings.method]
    by_layer = [
        list(solve(states, batch.splits, targets, len(family.classes), settings))
        for states in (read_states(batch.layers[layer], family.row_ids) for layer in layers)
    ]
    for split, target, solutions in zip(batch.splits, targets, zip(*by_layer, strict=True), strict=True):
        # Scoring all layers and controls of a split together costs little more than scoring one.
        predicted = np.array([[solution.predictions for solution in controls] for controls in solutions])
        before, after = _score(batch, split, predicted, target)
        on_test, labels = predicted[..., split.test], target[:, split.test]
        losses = (on_test != labels).astype(float) if family.classes else np.square(on_test - labels)
        if family.classes:
            on_test, labels = on_test.astype(int), labels.astype(int)
        starts = prediction_starts(family.name, family.row_ids[split.order[split.test]].tolist())
        label_cells = [list(map(str, control)) for control in labels.tolist()]
        for i, j in np.ndindex(predicted.shape[:2]):
            solution = solutions[i][j]
            metrics = {"epoch": 0, "step": 0, **before[i][j], **solution.chosen, "method": settings.method}
            cells = zip(starts, on_test[i, j].tolist(), label_cells[j], losses[i, j].tolist(), strict=True)
            lines = [f"{start},{value!r},{label},{loss!r},unseen\n" for start, value, label, loss in cells]
            fit = Fit(family.name, layers[i], batch.controls[j], split.seed, split.fold)
            yield fit, solution, metrics | after[i][j], lines


_ByFit = list[list[dict[str, float]]]


def _score(batch: FitBatch, split: FoldSplit, predicted: Floats, target: Floats) -> tuple[_ByFit, _ByFit]:
    """The columns that stand before the chosen settings, and those after. Both are [layer][control]."""
    family = batch.family
    score = scores.classification_columns if family.classes else scores.regression_columns
    thresholds: scores.Columns = {}
    if family.is_robust is not None:
        is_robust = family.is_robust[split.order]
        thresholds = scores.threshold_columns(predicted, is_robust, split, batch.settings.threshold)

    def by_fit(columns: scores.Columns) -> _ByFit:
        table = np.empty((*predicted.shape[:2], len(columns)))
        for index, values in enumerate(columns.values()):
            table[..., index] = np.nan if values is None else values
        return [[dict(zip(columns, row, strict=True)) for row in layer] for layer in table.tolist()]

    return by_fit(score(predicted, target, split)), by_fit(thresholds)
