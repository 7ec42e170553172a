"""The arithmetic of a fit: arrays in, arrays out. Workers import it, so it loads little.

For each split, `solve_linear` and `solve_kernel` yield a probe for each row of its targets, (controls, rows).
Whatever is estimated on the way from states to features comes from the train rows alone.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.linalg.lapack import dposv

from decaybench.probes.scores import macro_f1
from decaybench.probes.settings import FitSettings
from decaybench.probes.splits import Floats, FoldSplit

PENALTIES_PER_FEATURE = np.logspace(3, -4, 15)
"""Alpha over the number of features. Falling, so that a tie goes to the simpler model."""

_CONVERGED = 1e-10
_MAX_NEWTON_STEPS = 200
# Below this share of the largest, the variance along an axis is rounding noise.
_NULL_VARIANCE = 1e-13
# E[x^2] - E[x]^2 loses as many digits as this has zeros.
_SAFE_VARIANCE_SHARE = 1e-3
# Columns of zeros. Rows of exactly 4,096 numbers compete for the same lines of the CPU's cache.
_PADDING = 8


@dataclass(frozen=True)
class FittedProbe:
    """The model that the dev rows chose, for one layer, split and control."""

    predictions: Floats
    """A value or a class for every row, in the split's order."""
    chosen: dict[str, float | str]
    """Its settings, as columns of metrics.csv."""
    weights: Floats | None = None
    """With `bias`, a linear probe's output as a function of the raw state."""
    bias: float = 0.0


def _principal_axes(train: Floats) -> Floats:
    """The unit axes along which centred rows vary, widest first: (width, rank)."""
    is_wide = train.shape[1] > len(train)
    variances, vectors = np.linalg.eigh(train @ train.T if is_wide else train.T @ train)
    kept = np.flatnonzero(variances > _NULL_VARIANCE * variances.max(initial=0))[::-1]
    axes: Floats = train.T @ (vectors[:, kept] / np.sqrt(variances[kept])) if is_wide else vectors[:, kept]
    return axes


def _inverse_sd(variance: Floats) -> Floats:
    """A column that does not vary keeps its scale."""
    return 1 / np.sqrt(np.where(variance > 0, variance, 1))


class Features:
    """One split's states after any PCA, as z-scores. `values` is (rows, features), in the split's order."""

    def __init__(self, states: Floats, split: FoldSplit, reduced_dim: int) -> None:
        values = states[split.order]
        # Taking a train row off first leaves a constant column at exactly 0.
        first = values[0].copy()
        values -= first
        shift = values[split.train].mean(axis=0)
        values -= shift
        self._mean = first + shift
        self._axes = None
        if reduced_dim:
            self._axes = _principal_axes(values[split.train])[:, :reduced_dim]
            values = values @ self._axes
        variance = np.einsum("ij,ij->j", values[split.train], values[split.train]) / split.n_train
        self._scale = _inverse_sd(variance)
        values *= self._scale
        self.values: Floats = values
        self.n_varying = int(np.count_nonzero(variance))

    def on_raw_states(self, weights: Floats, bias: float) -> tuple[Floats, float]:
        """The weights and bias that give, from a raw state, what these give from its features."""
        raw = weights * self._scale
        if self._axes is not None:
            raw = self._axes @ raw
        return raw, bias - float(self._mean @ raw)


def solve_linear(
    states: Floats,
    splits: Sequence[FoldSplit],
    targets: Sequence[Floats],
    n_classes: int,
    settings: FitSettings,
) -> Iterator[list[FittedProbe]]:
    """Ridge in closed form, or logistic regression to convergence.

    Both have a free intercept, and work along the principal axes of the train rows, where the weights lie.
    """
    for split, controls in zip(splits, targets, strict=True):
        features = Features(states, split, settings.reduced_dim)
        axes = _principal_axes(features.values[split.train])
        design = np.column_stack([features.values @ axes, np.ones(len(states))])
        alphas = PENALTIES_PER_FEATURE * max(features.n_varying, 1)
        solutions = []
        for target in controls:
            if n_classes:
                best, coefficients, predictions = _logistic(design, target, split, alphas, n_classes)
            else:
                best, coefficients, predictions = _ridge(design, target, split, alphas)
            weights, bias = features.on_raw_states(axes @ coefficients[:-1], float(coefficients[-1]))
            chosen: dict[str, float | str] = {"probe_alpha": float(alphas[best])}
            solutions.append(FittedProbe(predictions, chosen, weights if n_classes <= 2 else None, bias))
        yield solutions


def _penalties(design: Floats, alphas: Floats) -> Floats:
    """(alphas, columns). The last column is the intercept's, and goes free."""
    return np.outer(alphas, np.arange(design.shape[1]) < design.shape[1] - 1)


def _ridge(design: Floats, target: Floats, split: FoldSplit, alphas: Floats) -> tuple[int, Floats, Floats]:
    """Minimises |y - Xw - b|^2 + alpha |w|^2. The train columns are orthogonal, so each is solved alone."""
    train = design[split.train]
    path = (target[split.train] @ train) / (np.square(train).sum(axis=0) + _penalties(design, alphas))
    best = int(np.square(path @ design[split.dev].T - target[split.dev]).mean(axis=1).argmin())
    return best, path[best], design @ path[best]


def _logistic(
    design: Floats, target: Floats, split: FoldSplit, alphas: Floats, n_classes: int
) -> tuple[int, Floats, Floats]:
    """One model for two classes, and else one for each class against the rest. Dev log loss chooses."""
    members = (target == np.arange(1 if n_classes == 2 else 0, n_classes)[:, None]).astype(float)
    penalties = _penalties(design, alphas)
    paths = np.stack([_logistic_path(design[split.train], y[split.train], penalties) for y in members], 1)
    best = int(_log_loss(paths @ design[split.dev].T, members[:, split.dev]).sum(axis=1).argmin())
    logits = paths[best] @ design.T
    predictions = logits[0] > 0 if n_classes == 2 else logits.argmax(axis=0)
    return best, paths[best, 0], predictions.astype(float)


def _log_loss(logits: Floats, is_member: Floats) -> Floats:
    loss: Floats = (np.logaddexp(0, logits) - is_member * logits).sum(axis=-1)
    return loss


def _logistic_path(design: Floats, is_member: Floats, penalties: Floats) -> Floats:
    """Minimises log loss + alpha |w|^2 / 2 for each alpha, starting from the one before.

    scikit-learn's newton-cholesky solver gives the same weights, in six times the time for a family of 100 rows.
    """
    path = np.zeros_like(penalties)
    if np.ptp(is_member) == 0:  # no finite optimum: take the odds with half a row added to each side
        path[:, -1] = (2 * is_member[0] - 1) * np.log(2 * len(design) + 1)
        return path
    for index, penalty in enumerate(penalties):
        path[index] = _newton(design, is_member, penalty, path[max(index - 1, 0)])
    return path


def _newton(design: Floats, is_member: Floats, penalty: Floats, weights: Floats) -> Floats:
    def objective(candidate: Floats) -> float:
        return float(_log_loss(design @ candidate, is_member) + penalty @ np.square(candidate) / 2)

    value = objective(weights)
    for _ in range(_MAX_NEWTON_STEPS):
        chance = (1 + np.tanh(design @ weights / 2)) / 2
        gradient = (chance - is_member) @ design + penalty * weights
        weighted = design * np.sqrt(chance * (1 - chance))[:, None]
        step = np.linalg.solve(weighted.T @ weighted + np.diag(penalty), gradient)
        if gradient @ step < _CONVERGED * (1 + value):
            return weights - step
        while (lower := objective(weights - step)) > value:
            step /= 2
        weights, value = weights - step, lower
    raise ArithmeticError(f"logistic regression did not converge in {_MAX_NEWTON_STEPS} Newton steps")


def solve_kernel(
    states: Floats,
    splits: Sequence[FoldSplit],
    targets: Sequence[Floats],
    n_classes: int,
    settings: FitSettings,
) -> Iterator[list[FittedProbe]]:
    """Kernel ridge or an SVC, over a grid of penalties and gammas.

    A split's distances are computed once, a gamma's kernel once, and each factorisation serves both controls.
    """
    fit = _svc if n_classes else _kernel_ridge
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
            yield iter([_products_with_train(Features(states, split, settings.reduced_dim).values, split)])
        return
    for distances, n_varying in _squared_distances(states, splits, settings.reduced_dim):
        # Each varying z-score has variance 1, so this is 1 / (width * variance of all train entries).
        scale = 1 / (n_varying or states.shape[1])
        gammas = [scale if gamma == "scale" else gamma for gamma in settings.kernel_gammas]
        yield (np.exp(-gamma * distances) for gamma in gammas)


def _squared_distances(
    states: Floats, splits: Sequence[FoldSplit], reduced_dim: int
) -> Iterator[tuple[Floats, int]]:
    """For each split, the (rows, train rows) distances between features, and how many features vary.

    Distances ignore a shift, so a split needs only its own variances, and two products give them all.
    Standardising each split anew makes a sweep at width 4,096 take a third longer.
    """
    centred = np.zeros((len(states), states.shape[1] + _PADDING))
    np.subtract(states, states[0], out=centred[:, :-_PADDING])
    centred -= centred.mean(axis=0)
    shares = np.zeros((len(splits), len(states)))
    for share, split in zip(shares, splits, strict=True):
        share[split.order[split.train]] = 1 / split.n_train
    scaled = np.square(centred)
    mean_squares = shares @ scaled
    variances = mean_squares - np.square(shares @ centred)
    for split, variance, mean_square in zip(splits, variances, mean_squares, strict=True):
        if not reduced_dim and (variance >= _SAFE_VARIANCE_SHARE * mean_square).all():
            np.take(centred, split.order, axis=0, out=scaled, mode="clip")  # "clip" spares a buffer
            scaled *= _inverse_sd(variance)
            yield _distances_to_train(scaled, split), int(np.count_nonzero(variance))
        else:
            features = Features(states, split, reduced_dim)
            yield _distances_to_train(features.values, split), features.n_varying


def _products_with_train(values: Floats, split: FoldSplit) -> Floats:
    """(rows, train rows). The train block is symmetric, and NumPy computes only half of it."""
    train = values[split.train]
    products = np.empty((len(values), len(train)))
    np.matmul(train, train.T, out=products[split.train])
    np.matmul(values[len(train) :], train.T, out=products[len(train) :])
    return products


def _distances_to_train(values: Floats, split: FoldSplit) -> Floats:
    distances = _products_with_train(values, split)
    others = values[split.n_train :]
    norms = np.concatenate([distances.diagonal(), np.einsum("ij,ij->i", others, others)])
    distances *= -2
    distances += norms[:, None]
    distances += norms[split.train]
    return np.maximum(distances, 0, out=distances)


def _kernel_ridge(kernel: Floats, target: Floats, alphas: Sequence[float]) -> Floats:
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


def _svc(kernel: Floats, target: Floats, c_values: Sequence[float]) -> Floats:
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
