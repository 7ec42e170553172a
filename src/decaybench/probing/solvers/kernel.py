"""The kernel method: kernel ridge or an SVC, over a grid of penalties and gammas.

A split's distances are computed once, a gamma's kernel once, and each factorisation serves both controls.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.linalg.lapack import dposv

from decaybench.probing.scores import macro_f1
from decaybench.probing.settings import Settings
from decaybench.probing.solvers.features import Features, products_with_train, squared_distances
from decaybench.probing.solvers.solution import Solution
from decaybench.probing.splits import Floats, Split


def solve_kernel(
    states: Floats, splits: Sequence[Split], targets: Sequence[Floats], n_classes: int, settings: Settings
) -> Iterator[list[Solution]]:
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
            solutions.append(Solution(grid[penalty, gamma, control].copy(), chosen))
        yield solutions


def _kernels(states: Floats, splits: Sequence[Split], settings: Settings) -> Iterator[Iterator[Floats]]:
    """For each split, its (rows, train rows) kernels, made one at a time."""
    if settings.kernel == "linear":
        for split in splits:
            yield iter([products_with_train(Features(states, split, settings.reduced_dim).values, split)])
        return
    for distances, n_varying in squared_distances(states, splits, settings.reduced_dim):
        # Each varying z-score has variance 1, so this is 1 / (width * variance of all train entries).
        scale = 1 / (n_varying or states.shape[1])
        yield (_rbf(distances, scale if gamma == "scale" else gamma) for gamma in settings.kernel_gammas)


def _rbf(distances: Floats, gamma: float) -> Floats:
    exponents = distances * -gamma
    return np.exp(exponents, out=exponents)


def _regress(kernel: Floats, target: Floats, alphas: Sequence[float]) -> Floats:
    """Ridge with no intercept, (K + alpha I) w = y. Predictions are (alphas, controls, rows)."""
    n_controls, n_train = target.shape
    weights = np.empty((len(alphas), n_controls, n_train))
    system = np.empty((n_train, n_train))
    diagonal = system.reshape(-1)[:: n_train + 1]
    for index, alpha in enumerate(alphas):
        system[:] = kernel[:n_train]
        diagonal += alpha
        _, solved, failed = dposv(system.T, target.T, lower=True, overwrite_a=True)
        if failed:  # an alpha so small that it is lost in rounding
            solved = np.linalg.lstsq(kernel[:n_train] + alpha * np.eye(n_train), target.T, rcond=None)[0]
        weights[index] = solved.T
    return (weights.reshape(-1, n_train) @ kernel.T).reshape(len(alphas), n_controls, -1)


def _classify(kernel: Floats, target: Floats, c_values: Sequence[float]) -> Floats:
    """Predicted classes: (C values, controls, rows)."""
    import sklearn
    from sklearn.svm import SVC

    n_controls, n_train = target.shape
    predictions = np.full((len(c_values), n_controls, len(kernel)), target[0, 0])
    if (target == target[0, 0]).all():
        return predictions
    with sklearn.config_context(assume_finite=True, skip_parameter_validation=True):
        for index, control in np.ndindex(len(c_values), n_controls):
            machine = SVC(C=c_values[index], kernel="precomputed", random_state=0)
            machine.fit(kernel[:n_train], target[control].astype(int))
            predictions[index, control] = machine.predict(kernel)
    return predictions
