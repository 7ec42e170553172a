"""What every steering experiment shares: the gate on its readout, the doses, their controls and their picture."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any, Literal

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score

from decaybench.evidence.report import BLUE, GREY, estimate_text
from decaybench.evidence.statistics import normals, over_groups
from decaybench.runtime import metrics
from decaybench.runtime.formats.html import figure_text, reads_above
from decaybench.runtime.metrics import Codes, Estimate, Floats

DOSES = (-4, -2, -1, 0, 1, 2, 4)
N_CONTROLS = 20
CONTROL_ROWS_PER_CLASS = 16
SIGNIFICANCE = 0.05


def auroc(is_positive: NDArray[np.bool_], scores: Floats) -> float:
    """Leaving a group out may leave one class, which nothing separates."""
    return float(roc_auc_score(is_positive, scores)) if 0 < is_positive.sum() < len(scores) else 0.5


def gate(
    verdicts: Floats, is_positive: NDArray[np.bool_], groups: Codes
) -> tuple[Estimate, Literal["one verdict", "no separation"] | None]:
    """The verdicts' AUROC, and why no change in them would mean anything, if that is so. Above 0 is positive."""
    separation = over_groups(lambda kept: auroc(is_positive[kept], verdicts[kept]), groups, 0, 1)
    if not verdicts.min() < 0 < verdicts.max():
        return separation, "one verdict"
    return separation, None if reads_above(separation.low, 0.5) else "no separation"


def orthogonal_unit(unit: Floats, index: int) -> Floats:
    vector = normals(len(unit), "steering control", index)
    vector -= unit * (unit @ vector)
    return vector / float(np.linalg.norm(vector))


def control_rows(is_positive: NDArray[np.bool_]) -> Codes:
    return np.concatenate(
        [np.flatnonzero(is_positive == side)[:CONTROL_ROWS_PER_CLASS] for side in (False, True)]
    )


def mean_change(changes: Floats, groups: Codes) -> dict[str, float]:
    return asdict(over_groups(lambda kept: float(changes[kept].mean()), groups, -2, 2))


def dose_response(changes: Floats, groups: Codes, few: Codes, controls: Sequence[float]) -> dict[str, Any]:
    """`changes` is (doses, rows). A control is the change from the lowest dose to the highest on the `few` rows."""
    doses, effect = np.array(DOSES, dtype=float), float((changes[-1] - changes[0])[few].mean())
    return {
        "doses": [
            {"dose": dose, "change": mean_change(own, groups)}
            for dose, own in zip(DOSES, changes, strict=True)
        ],
        "slope": mean_change(doses @ changes / (doses @ doses), groups),
        "spearman": metrics.spearman(doses, changes.mean(axis=1), np.zeros(len(doses), np.intp)),
        "sign_agreement": float(np.mean((changes * doses[:, None])[doses != 0] > 0)),
        "effect": effect,
        "control_effects": list(controls),
        "p_value": (1 + sum(abs(control) >= abs(effect) for control in controls)) / (1 + N_CONTROLS),
    }


def slope_text(steering: Mapping[str, Any]) -> str:
    return (
        f"Slope {estimate_text(steering['slope'])} a dose, Spearman {figure_text(steering['spearman'])}, and "
        f"{steering['sign_agreement']:.0%} of the changes have the dose's sign."
    )


def steering_figure(steering: Mapping[str, Any], verdict: str) -> Figure:
    figure = Figure((7.5, 3), layout="constrained")
    curve, rivals = figure.subplots(1, 2, width_ratios=(3, 2))
    doses = [row["dose"] for row in steering["doses"]]
    change = pd.DataFrame(row["change"] for row in steering["doses"])
    curve.fill_between(doses, change["low"], change["high"], color=BLUE, alpha=0.2, linewidth=0)
    curve.plot(doses, change["value"], "o-", color=BLUE)
    curve.axhline(0, color=GREY, linewidth=0.8)
    curve.set(xlabel="Dose, in SDs along the probe's direction", ylabel=f"Change in {verdict}")
    curve.set_title(f"Steering at layer {steering['layer']}, with 95% intervals")
    rivals.hist(steering["control_effects"], bins=10, color=GREY, label="random directions")
    rivals.axvline(steering["effect"], color=BLUE, linewidth=2, label="the probe's")
    rivals.set(xlabel=f"Change from dose {doses[0]} to {doses[-1]}", title=f"p = {steering['p_value']:.3f}")
    rivals.margins(y=0.35)
    rivals.legend(loc="upper center", framealpha=0.9)
    return figure
