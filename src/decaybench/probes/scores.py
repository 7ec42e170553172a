"""The columns of metrics.csv. Each function scores many fits at once: rows lie along the last axis."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from decaybench.probes.splits import Floats, FoldSplit

Columns = dict[str, Floats | None]
"""A value for each fit, or None for a column that the official files leave empty."""

_CONSTANT_SD = 1e-8


def regression_columns(predicted: Floats, target: Floats, split: FoldSplit) -> Columns:
    def scores(part: slice) -> dict[str, Floats]:
        ours, theirs = predicted[..., part], target[..., part]
        return {"error": np.square(ours - theirs).mean(axis=-1), "pearson": pearson(ours, theirs)}

    dev = scores(split.dev)
    return {
        **_test_columns(scores(split.test)),
        "val error": dev["error"],
        "val loss": dev["error"],
        "val loss sum": dev["error"] * split.n_dev,
        "val pearson": dev["pearson"],
        "val_ref": -dev["error"],
    }


def classification_columns(predicted: Floats, target: Floats, split: FoldSplit) -> Columns:
    def scores(part: slice) -> dict[str, Floats]:
        ours, theirs = predicted[..., part], target[..., part]
        return {
            "acc": (ours == theirs).mean(axis=-1),
            "balanced_acc": balanced_accuracy(ours, theirs),
            "f1": macro_f1(ours, theirs),
        }

    dev = scores(split.dev)
    return {
        **_test_columns(scores(split.test)),
        **{f"val {name}": values for name, values in dev.items()},
        "val_ref": dev["f1"],
    }


def _test_columns(scores: dict[str, Floats]) -> Columns:
    scopes = {"full": True, "middle": False, "unseen": True, "upper": False}
    return {
        f"{scope} test {name}": values if is_filled else None
        for scope, is_filled in scopes.items()
        for name, values in scores.items()
    }


def threshold_columns(
    predicted: Floats, is_robust: NDArray[np.bool_], split: FoldSplit, fixed: float | None
) -> Columns:
    """A row is called robust when its predicted decay is strictly below the threshold."""
    if fixed is None:
        threshold = best_threshold(predicted[..., split.train], is_robust[split.train])
    else:
        threshold = np.full(predicted.shape[:-1], fixed)
    called = predicted < threshold[..., None]
    columns: Columns = {"threshold": threshold}
    parts = {"train": split.train, "val": split.dev, "full test": split.test, "unseen test": split.test}
    for name, part in parts.items():
        columns[f"{name} threshold_accuracy"] = (called[..., part] == is_robust[part]).mean(axis=-1)
        columns[f"{name} threshold_balanced_accuracy"] = balanced_accuracy(called[..., part], is_robust[part])
    return columns


def best_threshold(predicted: Floats, is_robust: NDArray[np.bool_]) -> Floats:
    """The most accurate of the lowest prediction, the midpoints and infinity. A tie goes to the lowest."""
    order = predicted.argsort(axis=-1)
    rising = np.take_along_axis(predicted, order, axis=-1)
    edge = np.zeros_like(rising[..., :1])
    midpoints = (rising[..., :-1] + rising[..., 1:]) / 2
    # Between neighbouring floats the midpoint rounds to one of them, and only the upper one parts them.
    midpoints = np.where(midpoints > rising[..., :-1], midpoints, rising[..., 1:])
    candidates = np.concatenate([rising[..., :1], midpoints, edge + np.inf], axis=-1)
    # Candidate i calls the i lowest rows robust, which gains each robust one and loses each other.
    gains = np.concatenate([edge, np.where(is_robust[order], 1, -1).cumsum(axis=-1)], axis=-1)
    gains[..., 1:-1][rising[..., :-1] == rising[..., 1:]] = -np.inf
    best: Floats = np.take_along_axis(candidates, gains.argmax(axis=-1)[..., None], axis=-1)[..., 0]
    return best


def pearson(first: Floats, second: Floats) -> Floats:
    """NaN where either side is constant."""
    first, second = (side - side.mean(axis=-1, keepdims=True) for side in (first, second))
    first_sd, second_sd = (np.sqrt(np.square(side).mean(axis=-1)) for side in (first, second))
    spread = np.where(np.minimum(first_sd, second_sd) > _CONSTANT_SD, first_sd * second_sd, np.nan)
    correlation: Floats = np.clip((first * second).mean(axis=-1) / spread, -1, 1)
    return correlation


def balanced_accuracy(predicted: NDArray[Any], true: NDArray[Any]) -> Floats:
    """The mean recall of the classes that occur in `true`."""
    hits, _, n_true = _class_counts(predicted, true)
    accuracy: Floats = (hits / np.maximum(n_true, 1)).sum(axis=-1) / (n_true > 0).sum(axis=-1)
    return accuracy


def macro_f1(predicted: Floats, true: Floats) -> Floats:
    """The mean F1 of the classes that occur on either side."""
    hits, n_predicted, n_true = _class_counts(predicted, true)
    occurrences = n_predicted + n_true
    f1: Floats = (2 * hits / np.maximum(occurrences, 1)).sum(axis=-1) / (occurrences > 0).sum(axis=-1)
    return f1


def _class_counts(predicted: NDArray[Any], true: NDArray[Any]) -> tuple[Floats, Floats, Floats]:
    """Hits, predictions and true rows, with classes along the last axis."""
    classes = np.arange(int(max(predicted.max(), true.max())) + 1)[:, None]
    is_predicted, is_true = predicted[..., None, :] == classes, true[..., None, :] == classes
    return (is_predicted & is_true).sum(axis=-1), is_predicted.sum(axis=-1), is_true.sum(axis=-1)
