"""Whether the model's behaviour follows a probe's direction, and follows it more than random ones."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from decaybench.evidence.explain.journal import Journal
from decaybench.evidence.statistics import auroc, normals, over_groups
from decaybench.runtime import metrics
from decaybench.runtime.formats.html import figure_text, interval_text
from decaybench.runtime.metrics import Codes, Floats
from decaybench.runtime.solvers import RidgeProbe
from decaybench.runtime.types.results import States

DOSES = (-4, -2, -1, 0, 1, 2, 4)
N_CONTROLS = 20
CONTROL_ROWS_PER_CLASS = 16
Readout = Callable[[Codes, Floats], Floats]
"""These rows' verdicts, with this vector added to their state. Above 0 is "brittle"."""


@dataclass(frozen=True)
class Direction:
    layer: int
    unit: Floats
    """More decay lies this way."""
    sigma: float
    """The SD of the fitted states along it: one dose."""
    cv_skill: float


def probe_direction(states: States, layers: Sequence[int], decay: Floats, groups: Codes) -> Direction:
    """The linear probe of the best among `layers`, which `states` (rows, layers, width) holds in that order."""
    best = int(RidgeProbe("linear").fit(states, decay, groups).layer_skill_.argmax())
    own = states[:, best].astype(float)
    probe = RidgeProbe("linear").fit(own, decay, groups)
    # The probe is linear, so a step along each axis gives its weights, with their standardisation undone.
    responses = probe.predict(own.mean(axis=0) + np.vstack([np.zeros(own.shape[1]), np.eye(own.shape[1])]))
    weights = responses[1:] - responses[0]
    unit = weights / max(float(np.linalg.norm(weights)), np.finfo(float).tiny)
    return Direction(layers[best], unit, float((own @ unit).std()), probe.cv_skill_)


def orthogonal_unit(unit: Floats, index: int) -> Floats:
    vector = normals(len(unit), "steering control", index)
    vector -= unit * (unit @ vector)
    return vector / float(np.linalg.norm(vector))


def steer(
    readout: Readout, is_brittle: NDArray[np.bool_], groups: Codes, direction: Direction, journal: Journal
) -> dict[str, Any]:
    rows, step = np.arange(len(groups)), direction.sigma * direction.unit
    verdicts = np.array(journal.step("Steering: the precondition", lambda: readout(rows, 0 * step).tolist()))
    separation = over_groups(lambda kept: auroc(verdicts[kept], is_brittle[kept]), groups, 0, 1)
    findings = {
        "layer": direction.layer,
        "probe_cv_skill": direction.cv_skill,
        "n_rows": len(rows),
        "auroc": asdict(separation),
    }
    if reason := _unmet_precondition(verdicts, separation):
        return {"status": "stopped_after_baseline", "reason": reason, **findings}

    dosed = journal.steps(
        "Steering", [d for d in DOSES if d], lambda dose: readout(rows, dose * step).tolist()
    )
    changes = np.array([dosed.get(dose, verdicts) for dose in DOSES]) - verdicts
    doses, means = np.array(DOSES, dtype=float), changes.mean(axis=1)

    def mean_of(values: Floats) -> dict[str, float]:
        return asdict(over_groups(lambda kept: float(values[kept].mean()), groups, -2, 2))

    few = np.concatenate([rows[is_brittle == side][:CONTROL_ROWS_PER_CLASS] for side in (False, True)])
    effect, controls = (
        float((changes[-1] - changes[0])[few].mean()),
        _controls(readout, few, direction, journal),
    )
    return {
        "status": "steered",
        **findings,
        "doses": [{"dose": dose, "change": mean_of(own)} for dose, own in zip(DOSES, changes, strict=True)],
        "slope": mean_of(doses @ changes / (doses @ doses)),
        "spearman": metrics.spearman(doses, means, np.zeros(len(doses), np.intp)),
        "sign_agreement": float(np.mean((changes * doses[:, None])[doses != 0] > 0)),
        "effect": effect,
        "control_effects": controls,
        "p_value": (1 + sum(abs(control) >= abs(effect) for control in controls)) / (1 + N_CONTROLS),
    }


def _unmet_precondition(verdicts: Floats, separation: metrics.Estimate) -> str | None:
    if not verdicts.min() < 0 < verdicts.max():
        return "the model gives every row the same verdict, so no change in it could be read as brittleness"
    if separation.low <= 0.5:
        return (
            "unsteered, the model's verdict does not clearly tell brittle problems from robust ones: its AUROC "
            f"is {figure_text(separation.value)} ({interval_text(separation.low, separation.high)})"
        )
    return None


def _controls(readout: Readout, rows: Codes, direction: Direction, journal: Journal) -> list[float]:
    """For each random direction, the change in the mean verdict from the lowest dose to the highest."""

    def mean_verdict(key: tuple[int, int]) -> float:
        index, dose = key
        return float(readout(rows, dose * direction.sigma * orthogonal_unit(direction.unit, index)).mean())

    low, high = DOSES[0], DOSES[-1]
    means = journal.steps("Steering at random", list(product(range(N_CONTROLS), (low, high))), mean_verdict)
    return [means[index, high] - means[index, low] for index in range(N_CONTROLS)]
