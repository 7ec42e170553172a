"""The linear probe: ridge in closed form, or logistic regression to convergence.

Both have a free intercept, and work along the principal axes of the train rows, where the weights lie.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from decaybench.probes.settings import FitSettings
from decaybench.probes.solvers.features import Features, principal_axes
from decaybench.probes.solvers.solution import FittedProbe
from decaybench.probes.splits import Floats, FoldSplit

PENALTIES_PER_FEATURE = np.logspace(3, -4, 15)
"""Alpha over the number of features. Falling, so that a tie goes to the simpler model."""

_CONVERGED = 1e-10
_MAX_NEWTON_STEPS = 200


def solve_linear(
    states: Floats,
    splits: Sequence[FoldSplit],
    targets: Sequence[Floats],
    n_classes: int,
    settings: FitSettings,
) -> Iterator[list[FittedProbe]]:
    """For each split, a solution for each row of its `targets`, which are (controls, rows)."""
    for split, controls in zip(splits, targets, strict=True):
        features = Features(states, split, settings.reduced_dim)
        axes = principal_axes(features.values[split.train])
        design = np.column_stack([features.values @ axes, np.ones(len(states))])
        alphas = PENALTIES_PER_FEATURE * max(features.n_varying, 1)
        solutions = []
        for target in controls:
            if n_classes:
                best, coefficients, predictions = _classify(design, target, split, alphas, n_classes)
            else:
                best, coefficients, predictions = _regress(design, target, split, alphas)
            weights, bias = features.on_raw_states(axes @ coefficients[:-1], float(coefficients[-1]))
            chosen: dict[str, float | str] = {"probe_alpha": float(alphas[best])}
            solutions.append(FittedProbe(predictions, chosen, weights if n_classes <= 2 else None, bias))
        yield solutions


def _penalties(design: Floats, alphas: Floats) -> Floats:
    """(alphas, columns). The last column is the intercept's, and goes free."""
    return np.outer(alphas, np.arange(design.shape[1]) < design.shape[1] - 1)


def _regress(design: Floats, target: Floats, split: FoldSplit, alphas: Floats) -> tuple[int, Floats, Floats]:
    """Minimises |y - Xw - b|^2 + alpha |w|^2. The train columns are orthogonal, so each is solved alone."""
    train = design[split.train]
    path = (target[split.train] @ train) / (np.square(train).sum(axis=0) + _penalties(design, alphas))
    best = int(np.square(path @ design[split.dev].T - target[split.dev]).mean(axis=1).argmin())
    return best, path[best], design @ path[best]


def _classify(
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
    if (
        is_member == is_member[0]
    ).all():  # no finite optimum: take the odds with half a row added to each side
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
