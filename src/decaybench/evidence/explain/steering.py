"""Steering: whether the model uses the direction that a probe reads from its states.

A linear probe of decay is fitted on some training groups. Its direction is added, in growing doses, to the last
token's state in variants of the other groups. If the model uses it, the answers should get worse with the dose,
and by more than along random directions of the same length.
"""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from itertools import product
from typing import Any

import numpy as np
import pandas as pd
import torch
from numpy.typing import NDArray

from decaybench.common.journal import Journal, Step
from decaybench.evidence.doses import DOSES, N_CONTROLS, control_rows, dose_response, gate, orthogonal_unit
from decaybench.evidence.explain.pairs import spread_over_groups
from decaybench.evidence.explain.patched_runs import Network, states_at
from decaybench.evidence.explain.patching import LogitDifference
from decaybench.evidence.explain.study import Study
from decaybench.measurement.questions import Question
from decaybench.problems.seeded_choices import Dice
from decaybench.runtime.cases.phase import open_store
from decaybench.runtime.formats.files import cache_folder
from decaybench.runtime.formats.names import DECAY
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.metrics import Codes, Floats
from decaybench.runtime.model.fill_store import fill_store
from decaybench.runtime.progress import Progress
from decaybench.runtime.ridge.probe import RidgeProbe
from decaybench.runtime.ridge.search import MIN_GROUPS
from decaybench.runtime.types.results import States

STEERED_SHARE = 1 / 3
UNSTEERED = Step(stored_as="Steering: the precondition", label="Runs without steering")
STEERED = Step(stored_as="Steering", label="Steering")
STEERED_AT_RANDOM = Step(stored_as="Steering at random", label="Steering along random directions")
SteeredVerdicts = Callable[[Codes, Floats], Floats]
"""These rows' verdicts, with this vector added to their state. Above 0 is "brittle"."""


@dataclass(frozen=True)
class ProbeDirection:
    layer: int
    unit: Floats
    """More decay lies this way."""
    sigma: float
    """The SD of the fitted states along it: one dose."""
    cv_skill: float


def probe_direction(states: States, layers: Sequence[int], decay: Floats, groups: Codes) -> ProbeDirection:
    """The linear probe of the best among `layers`, which `states` (rows, layers, width) holds in that order."""
    best = int(RidgeProbe("linear").fit(states, decay, groups).layer_skill_.argmax())
    own = states[:, best].astype(float)
    probe = RidgeProbe("linear").fit(own, decay, groups)
    unit = probe.coef_ / max(float(np.linalg.norm(probe.coef_)), np.finfo(float).tiny)
    return ProbeDirection(layers[best], unit, float((own @ unit).std()), probe.cv_skill_)


def steer(
    readout: SteeredVerdicts,
    is_brittle: NDArray[np.bool_],
    groups: Codes,
    direction: ProbeDirection,
    journal: Journal,
) -> dict[str, Any]:
    rows, step = np.arange(len(groups)), direction.sigma * direction.unit
    verdicts = np.array(journal.result(UNSTEERED, lambda: readout(rows, 0 * step).tolist()))
    separation, fault = gate(verdicts, is_brittle, groups)
    findings = {
        "layer": direction.layer,
        "probe_cv_skill": direction.cv_skill,
        "n_rows": len(rows),
        "auroc": asdict(separation),
    }
    if fault:
        reason = (
            "the model gives every row the same verdict, so no change in it could be read as brittleness"
            if fault == "one verdict"
            else "unsteered, the model's verdict does not clearly tell brittle problems from robust ones: its "
            f"AUROC is {separation}"
        )
        return {"status": "stopped_after_baseline", "reason": reason, **findings}

    nonzero = [dose for dose in DOSES if dose]
    dosed = journal.results(STEERED, nonzero, lambda dose: readout(rows, dose * step).tolist())
    changes = np.array([dosed.get(dose, verdicts) for dose in DOSES]) - verdicts
    few = control_rows(is_brittle)
    response = dose_response(changes, groups, few, _controls(readout, few, direction, journal))
    return {"status": "steered", **findings, **response}


def _controls(
    readout: SteeredVerdicts, rows: Codes, direction: ProbeDirection, journal: Journal
) -> list[float]:
    """For each random direction, the change in the mean verdict from the lowest dose to the highest."""

    def mean_verdict(key: tuple[int, int]) -> float:
        index, dose = key
        return float(readout(rows, dose * direction.sigma * orthogonal_unit(direction.unit, index)).mean())

    low, high = DOSES[0], DOSES[-1]
    means = journal.results(STEERED_AT_RANDOM, list(product(range(N_CONTROLS), (low, high))), mean_verdict)
    return [means[index, high] - means[index, low] for index in range(N_CONTROLS)]


def store_probe_states(study: Study, progress: Progress) -> None:
    """It loads a model of its own, so do it before the network loads one: a GPU may not hold both."""
    if sides := _fitted_and_steered(study):
        fill_store(_store(study), sides[0]["original_problem"], progress)


def steer_model(study: Study, network: Network, journal: Journal) -> dict[str, Any]:
    if not (sides := _fitted_and_steered(study)):
        reason = f"too few training groups have several variants of {study.family}"
        return {"status": "not_run", "reason": reason}
    fitted, steered = sides
    states = _store(study).read(list(fitted["original_problem"]), "last", network.layers)
    fitted_groups, steered_groups = (side["group"].factorize()[0] for side in sides)
    direction = probe_direction(states, network.layers, fitted[DECAY].to_numpy(), fitted_groups)
    questions = [Question(row.question, row.answer) for row in steered.itertuples()]

    def readout(rows: Codes, shift: Floats) -> Floats:
        """P(the rival) - P(the right answer), between those two."""
        runs = network.run([questions[row] for row in rows])
        places = [run.tokens.last for run in runs]
        moved = states_at(runs, direction.layer, places) + torch.tensor(shift, dtype=torch.float32)
        logits = network.patched(runs, direction.layer, places, moved)
        return np.tanh([-logit_difference(row).of(own) / 2 for row, own in zip(rows, logits, strict=True)])

    @cache
    def logit_difference(row: int) -> LogitDifference:
        return LogitDifference.at_weakest_step(network.run([questions[row]])[0], network)

    return steer(readout, steered["is_brittle"].to_numpy(), steered_groups, direction, journal)


def _store(study: Study) -> StateStore:
    return open_store(study.model, study.input_data, cache_folder())


def _fitted_and_steered(study: Study) -> tuple[pd.DataFrame, pd.DataFrame] | None:
    """The cases that the probe is fitted on and the variants that it moves, if each side has enough groups."""
    variants = study.variants
    groups = Dice("steering").shuffled(sorted(set(variants["group"])))
    is_steered = variants["group"].isin(groups[: round(STEERED_SHARE * len(groups))])
    fitted, steered = variants[~is_steered].drop_duplicates("case_id"), _classed(variants[is_steered], study)
    has_enough = fitted["group"].nunique() >= MIN_GROUPS and steered["group"].nunique() >= 2
    return (fitted, steered) if has_enough else None


def _classed(variants: pd.DataFrame, study: Study) -> pd.DataFrame:
    """A sample, each classed by its problem's *other* variants, or the precondition would hold by construction."""
    cases = variants.groupby("case_id")["accuracy"]
    others = (cases.transform("sum") - variants["accuracy"]) / (cases.transform("size") - 1)
    classed = variants.assign(decay=variants["base_accuracy"] - others)[cases.transform("size") > 1]
    sample = spread_over_groups(classed, study.options.n_pairs)
    return sample.assign(is_brittle=sample["decay"] > sample["decay"].median())
