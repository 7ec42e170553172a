"""The kernel method: kernel ridge or an SVC, over a grid of penalties and gammas.

A split's distances are computed once, a gamma's kernel once, and each factorisation serves both controls.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.linalg.lapack import dposv

from decaybench.probes.scores import macro_f1
from decaybench.probes.settings import FitSettings
from decaybench.probes.solvers.features import Features, products_with_train, squared_distances
from decaybench.probes.solvers.solution import FittedProbe
from decaybench.probes.splits import Floats, FoldSplit


def solve_kernel(
    states: Floats,
    splits: Sequence[FoldSplit],
    targets: Sequence[Floats],
    n_classes: int,
    settings: FitSettings,
) -> Iterator[list[FittedProbe]]:
    """For each split, a solution for each row of its `targets`, which are (controls, rows)."""
    fit = _classify if n_classes else _regress
    penalties = settings.kernel_c_values if n_classes else settings.kernel_alphas
    gammas = settings.kernel_gammas if settings.kernel == "rbf" else settings.kernel_gammas[:1]
    for split, target, kernels in zip(splits, targets, _kernels(states, splits, settings), strict=True):
        # (penalties, gammas, controls, rows): in this order, a tie goes to the officially earlier pair.
        grid = np.stack([fit(kernel, target[:, split.train], penalties) for kernel in kernels], axis=1)
        on_dev, dev_target = grid[..., split.dev], target[:, split.dev]
        losses = -macro_f1(on_dev, dev_target) if n_classes else np.square(on_dev - dev_target).mean(axis=-1)
        solutions = []
        for control, best in enumerate(losses.reshape(-1, len(target)).argmin(axis=0).tolist()):
            penalty, gamma = divmod(best, len(gammas))
            chosen: dict[str, float | str] = {
                "kernel_type": settings.kernel,
                "kernel_c" if n_classes else "kernel_alpha": penalties[penalty],
                "kernel_gamma": gammas[gamma],
            }
            solutions.append(FittedProbe(grid[penalty, gamma, control].copy(), chosen))
        yield solutions


def _kernels(
    states: Floats, splits: Sequence[FoldSplit], settings: FitSettings
) -> Iterator[Iterator[Floats]]:
    """For each split, its (rows, train rows) kernels, made one at a time."""
    if settings.kernel == "linear":
        for split in splits:
            yield iter([products_with_train(Features(states, split, settings.reduced_dim).values, split)])
        return
    for distances, n_varying in squared_distances(states, splits, settings.reduced_dim):
        # Each varying z-score has variance 1, so this is 1 / (width * variance of all train entries).
        scale = 1 / (n_varying or states.shape[1])
        gammas = [scale if gamma == "scale" else gamma for gamma in settings.kernel_gammas]
        yield (np.exp(-gamma * distances) for gamma in gammas)


def _regress(kernel: Floats, target: Floats, alphas: Sequence[float]) -> Floats:
    """Ridge with no intercept. Predictions are (alphas, controls, rows)."""
    n_controls, n_train = target.shape
    weights = ridge_weights(kernel[:n_train], target, alphas)
    return (weights.reshape(-1, n_train) @ kernel.T).reshape(len(alphas), n_controls, -1)


def ridge_weights(kernel: Floats, target: Floats, alphas: Sequence[float]) -> Floats:
    """The w of (K + alpha I) w = y, for each alpha and each row of `target`: (alphas, controls, train rows)."""
    weights = np.empty((len(alphas), *target.shape))
    for index, alpha in enumerate(alphas):
        system = kernel.copy()
        system.flat[:: len(kernel) + 1] += alpha
        # LAPACK is called directly, as the checks and copies of SciPy's cho_solve add a quarter to a sweep.
        _, solved, failed = dposv(system.T, target.T, lower=True, overwrite_a=True)
        if failed:  # an alpha so small that it is lost in rounding
            solved = np.linalg.lstsq(kernel + alpha * np.eye(len(kernel)), target.T, rcond=None)[0]
        weights[index] = solved.T
    return weights


def _classify(kernel: Floats, target: Floats, c_values: Sequence[float]) -> Floats:
    """Predicted classes: (C values, controls, rows)."""
    # Imported here, as a regression's workers need not wait for it.
    from sklearn import config_context
    from sklearn.svm import SVC

    n_controls, n_train = target.shape
    predictions = np.empty((len(c_values), n_controls, len(kernel)))
    for control, labels in enumerate(target):
        classes, codes = np.unique(labels, return_inverse=True)
        if len(classes) == 1:
            predictions[:, control] = classes[0]
            continue
        for index, c in enumerate(c_values):
            with config_context(assume_finite=True, skip_parameter_validation=True):
                predicted = SVC(C=c, kernel="precomputed").fit(kernel[:n_train], codes).predict(kernel)
            predictions[index, control] = classes[predicted]
    return predictions
