"""The default kernel sweep, files written, against scikit-learn's KernelRidge fitted at each grid point.

The states are synthetic, in families of the official table's sizes. Both sides get every core. Ours is timed
on all layers, from reading metadata.csv to writing summary.csv, with the start of its workers. scikit-learn
is timed on a few layers and scaled up; its workers are already running, and it writes nothing.
"""

import multiprocessing
import os
import random
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
from joblib import cpu_count
from joblib.externals.loky import get_reusable_executor
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from benchmarks.harness import report, report_footprint, report_ratio, require_close, timed
from decaybench.probes.results_tree import Fit, ResultsTree, read_metrics
from decaybench.probes.settings import CONTROLS, SHUFFLED, FitSelection, FitSettings
from decaybench.probes.sweep import run_sweep
from decaybench.runtime.formats.names import DECAY, FAMILY

FAMILY_ROWS = {"OVERALL": 141, "distract": 127, "domain": 98, "rename": 105, "rephrase": 105, "typos": 99}
N_LAYERS = 31
REFERENCE_LAYERS = (5, 15, 25)
FOOTPRINT_LAYERS = 4
SETTINGS = FitSettings(method="kernel")
COMPARED = ("val error", "full test error", "kernel_alpha")

_Job = tuple[Path, str, int, int]


def run(quick: bool) -> None:
    n_layers, sampled, seeds = (
        (2, (1,), (42,)) if quick else (N_LAYERS, REFERENCE_LAYERS, FitSelection().seeds)
    )
    # Nothing is deleted until the end: a file system makes files more slowly just after deleting many.
    with tempfile.TemporaryDirectory() as scratch:
        for width in (32,) if quick else (576, 4096):
            compare(make_internals(Path(scratch, str(width)), n_layers, width), sampled, seeds)
        n_layers, width = (1, 32) if quick else (FOOTPRINT_LAYERS, 576)
        for times in (1, 2) if quick else (1, 10):
            folder = make_internals(Path(scratch, f"x{times}"), n_layers, width, times)
            label = f"{times * sum(FAMILY_ROWS.values()):,} rows, {n_layers} layers, width {width}"
            report_footprint(label, sweep, folder, seeds)


def make_internals(folder: Path, n_layers: int, width: int, times: int = 1) -> Path:
    """As in a model, a few directions hold most of the variance. One of them predicts the decay."""
    rng = np.random.default_rng(0)
    families = np.repeat(list(FAMILY_ROWS), times * np.array(list(FAMILY_ROWS.values())))
    factors = rng.normal(size=(len(families), 64)) / np.arange(1, 65) ** 0.5
    decay = np.clip(0.2 + 0.2 * factors[:, 0] + 0.2 * rng.normal(size=len(families)), 0, 1).round(2)
    folder.mkdir()
    table = {"row_id": range(len(families)), FAMILY: families, DECAY: decay, "model_is_robust": decay < 0.1}
    pd.DataFrame(table).to_csv(folder / "metadata.csv", index=False)
    for layer in range(n_layers):
        states = factors @ rng.normal(size=(64, width)) + rng.normal(size=width)
        states += rng.standard_normal(states.shape, np.float32)
        np.save(folder / f"layer_{layer:03d}.npy", states.astype(np.float32))
    return folder


def sweep(folder: Path, seeds: tuple[int, ...]) -> None:
    run_sweep(folder, folder / "results", "m", SETTINGS, FitSelection(seeds), warn=print)
    # So that their CPU time is counted, and that the next sweep has to start its own.
    get_reusable_executor(reuse=True).shutdown()


def compare(folder: Path, sampled: tuple[int, ...], seeds: tuple[int, ...]) -> None:
    n_layers = len(list(folder.glob("layer_*.npy")))
    before = sum(os.times()[:4])
    ours = timed(lambda: sweep(folder, seeds))
    our_cpu = sum(os.times()[:4]) - before

    jobs = [(folder, family, layer, seed) for family in FAMILY_ROWS for layer in sampled for seed in seeds]
    cores = cpu_count()
    with ProcessPoolExecutor(cores, multiprocessing.get_context("spawn")) as pool:
        list(pool.map(reference, jobs[:cores]))
        theirs = timed(lambda: list(pool.map(reference, jobs)))
    scale = n_layers / len(sampled)
    their_seconds, their_cpu = scale * theirs.seconds, scale * sum(cpu for _, cpu in theirs.result)

    expected = {fit: row for rows, _ in theirs.result for fit, row in rows.items()}
    tree = ResultsTree(folder / "results", DECAY, "m")
    written = [[(read_metrics(tree.folder(fit)) or {})[name] for name in COMPARED] for fit in expected]
    name = f"width {folder.name}"
    require_close(f"{name}: errors and alphas of {len(expected)} fits", written, [*expected.values()], 1e-9)
    report(
        f"{name}: scikit-learn, scaled to {n_layers} layers", f"{their_seconds:.1f} s, {their_cpu:.1f} s CPU"
    )
    report(f"{name}: decaybench probe", f"{ours.seconds:.1f} s, {our_cpu:.1f} s CPU")
    report_ratio(f"{name}: times faster", their_seconds / ours.seconds, reach=25, aim=50)
    report_ratio(f"{name}: times less CPU", their_cpu / our_cpu)


def reference(job: _Job) -> tuple[dict[Fit, list[float]], float]:
    """The `COMPARED` columns of one family, layer and seed, and the CPU seconds that they took."""
    # Imported here, as the sweep's workers load this module too.
    from sklearn.kernel_ridge import KernelRidge
    from sklearn.model_selection import KFold, train_test_split

    start = time.process_time()
    folder, family, layer, seed = job
    table = pd.read_csv(folder / "metadata.csv").query(f"{FAMILY} == '{family}'")
    states = np.load(folder / f"layer_{layer:03d}.npy", mmap_mode="r")[table["row_id"]].astype(float)
    decay = table[DECAY].to_numpy(np.float32).astype(float)
    rows = {}
    with threadpool_limits(1):
        for fold, (rest, test) in enumerate(KFold(4, shuffle=True, random_state=seed).split(states)):
            train, dev = train_test_split(
                rest, test_size=round(0.2 * len(rest)) / len(rest), random_state=seed
            )
            scaled = (states - states[train].mean(axis=0)) / states[train].std(axis=0)
            x_train, x_dev, x_test = scaled[train], scaled[dev], scaled[test]
            gammas = [1 / x_train.shape[1] if gamma == "scale" else gamma for gamma in SETTINGS.kernel_gammas]
            for control in CONTROLS:
                y_train, y_dev, y_test = (_targets(decay[part], control, seed) for part in (train, dev, test))
                models = [
                    KernelRidge(alpha=alpha, kernel="rbf", gamma=gamma).fit(x_train, y_train)
                    for alpha in SETTINGS.kernel_alphas
                    for gamma in gammas
                ]
                errors = [np.mean((model.predict(x_dev) - y_dev) ** 2) for model in models]
                best = models[np.argmin(errors)]
                test_error = np.mean((best.predict(x_test) - y_test) ** 2)
                rows[Fit(family, layer, control, seed, fold)] = [min(errors), test_error, best.alpha]
    return rows, time.process_time() - start


def _targets(values: NDArray[np.float64], control: str, seed: int) -> NDArray[np.float64]:
    listed = values.tolist()
    if control == SHUFFLED:
        random.Random(seed).shuffle(listed)
    return np.array(listed)
