"""The kernel method: kernel ridge or an SVC, over a grid of penalties and gammas.

A split's distances are computed once, a gamma's kernel once, and each factorisation serves both controls.
"""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from scipy.linalg.lapack import dposv

from decaybench.probes.scores import macro_f1
from decaybench.probes.settings import FitSettings
from decaybench.probes.solvers.features import Features, products_with_train, squared_distances
from decaybench.probes.solvers.solution import FittedProbe
from decaybench.probes.splits import Floats, FoldSplit

# Each step divides the error by 1,000 or more, which brings it down to that of rounding.
_NEARLY_DIAGONAL = 1e-3
_JACOBI_STEPS = 4
# Each tenth power in a row costs a digit.
_MAX_POWERS = 3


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
        yield rbf_kernels(
            distances, [scale if gamma == "scale" else gamma for gamma in settings.kernel_gammas]
        )


def rbf_kernels(distances: Floats, gammas: Sequence[float]) -> Iterator[Floats]:
    """Grids rise by tens, and a kernel's tenth power takes a fraction of the time of exp."""
    kernel, previous, n_powers = distances, math.nan, 0
    for gamma in gammas:
        n_powers = n_powers + 1 if math.isclose(gamma, 10 * previous, rel_tol=1e-15) else 0
        if n_powers % (_MAX_POWERS + 1):
            fifth = np.square(kernel)
            fifth *= fifth
            fifth *= kernel
            kernel = np.square(fifth, out=fifth)
        else:
            kernel = distances * -gamma
            np.exp(kernel, out=kernel)
        previous = gamma
        yield kernel


def _regress(kernel: Floats, target: Floats, alphas: Sequence[float]) -> Floats:
    """Ridge with no intercept. Predictions are (alphas, controls, rows)."""
    n_controls, n_train = target.shape
    weights = ridge_weights(kernel[:n_train], target, alphas)
    return (weights.reshape(-1, n_train) @ kernel.T).reshape(len(alphas), n_controls, -1)


def ridge_weights(kernel: Floats, target: Floats, alphas: Sequence[float]) -> Floats:
    """The w of (K + alpha I) w = y, for each alpha and each row of `target`: (alphas, controls, train rows)."""
    n_train = len(kernel)
    system = kernel.copy()
    diagonal = system.reshape(-1)[:: n_train + 1]
    diagonal[:] = 0
    # A large gamma leaves next to nothing off the diagonal, and then substitution beats factorising.
    if np.abs(system).sum(axis=1).max() < _NEARLY_DIAGONAL * kernel.diagonal().min():
        inverse = 1 / np.add.outer(alphas, kernel.diagonal())[:, None]
        weights: Floats = target * inverse
        for _ in range(_JACOBI_STEPS):
            weights = (target - weights @ system) * inverse
        return weights
    weights = np.empty((len(alphas), *target.shape))
    for index, alpha in enumerate(alphas):
        system[:] = kernel
        diagonal += alpha
        _, solved, failed = dposv(system.T, target.T, lower=True, overwrite_a=True)
        if failed:  # an alpha so small that it is lost in rounding
            solved = np.linalg.lstsq(kernel + alpha * np.eye(n_train), target.T, rcond=None)[0]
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
