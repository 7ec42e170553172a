"""`RidgeProbe` choosing its penalty for every layer, against himalaya's KernelRidgeCV on the same folds."""

from functools import partial

import numpy as np
from himalaya.kernel_ridge import KernelRidgeCV
from numpy.typing import NDArray
from sklearn.model_selection import PredefinedSplit
from sklearn.preprocessing import scale

from benchmarks.harness import report, report_footprint, report_ratio, require_close, timed
from decaybench.runtime.ridge.kernels import Kernel
from decaybench.runtime.ridge.probe import PENALTIES, RidgeProbe
from decaybench.runtime.ridge.solvers import Floats

N_FOLDS = 5
"""himalaya's default. It decomposes a kernel for each fold, and we one in all, so more folds favour us."""
N_LAYERS = 3
"""A sample: both sides take the same time for each layer. Our fixed costs count in full against these few."""
N_FAMILIES = 7
KERNELS: tuple[Kernel, ...] = ("linear", "rbf")


def run(quick: bool) -> None:
    n_rows, width = (100, 24) if quick else (2000, 576)
    states, decay = _planted(n_rows, width)
    folds = np.arange(n_rows) % N_FOLDS
    report("Rows, layers, width, folds, penalties", str((n_rows, N_LAYERS, width, N_FOLDS, len(PENALTIES))))
    for kernel in KERNELS:
        ours = timed(partial(RidgeProbe(kernel).fit, states, decay, folds))
        theirs = timed(partial(_himalaya_errors, states, decay, folds, kernel))
        report(f"{kernel}: himalaya; ours", f"{theirs.seconds:.2f} s; {ours.seconds:.2f} s")
        report_ratio(f"{kernel}: times faster", theirs.seconds / ours.seconds, reach=1, aim=2)
        penalties, errors = theirs.result
        require_close("Held-out skills", ours.result.layer_skill_, 1 - errors / decay.var(), 1e-6)
        chosen = [*ours.result.layers_, *ours.result.penalties_.values()]
        require_close("Chosen layer and penalty", chosen, [errors.argmin(), penalties[errors.argmin()]], 1e-6)
    for rows in (10 * n_rows,) if quick else (n_rows, 10 * n_rows):
        report_footprint(f"{rows:,} rows in {N_FAMILIES} families, rbf", _fit_families, rows, width)


def _planted(n_rows: int, width: int) -> tuple[NDArray[np.float32], Floats]:
    """Correlated features, with the signal in layer 2."""
    random = np.random.default_rng(0)
    factors = random.normal(size=(n_rows, N_LAYERS, 16))
    states = factors @ random.normal(size=(16, width)) + 2 * random.normal(size=(n_rows, N_LAYERS, width))
    return states.astype(np.float32), 0.3 + 0.2 * factors[:, 2, 0] + random.normal(0, 0.1, n_rows)


def _himalaya_errors(
    states: NDArray[np.float32], decay: Floats, folds: NDArray[np.intp], kernel: Kernel
) -> tuple[Floats, Floats]:
    """Each layer's best penalty, and its mean squared error on held-out rows."""
    penalties, errors = [], []
    for layer in range(states.shape[1]):
        features = scale(states[:, layer].astype(float)) / np.sqrt(states.shape[2])
        options = {"gamma": 0.5} if kernel == "rbf" else None
        model = KernelRidgeCV(
            PENALTIES, kernel, options, fit_intercept=True, cv=PredefinedSplit(folds), warn=False
        )
        model.fit(features, decay)
        penalties.append(model.best_alphas_[0])
        errors.append(-model.cv_scores_[0])
    return np.array(penalties), np.array(errors)


def _fit_families(n_rows: int, width: int) -> None:
    """As a competition has them: each problem in every family, and five problems to a group."""
    problems, families = np.divmod(np.arange(n_rows // N_FAMILIES * N_FAMILIES), N_FAMILIES)
    states, decay = _planted(problems[-1] + 1, width)
    RidgeProbe("rbf").fit(
        states[problems], decay[problems] * (1 + families) / N_FAMILIES, problems // 5, families
    )
