"""Steering a real model: the probe is fitted on some training groups, and moves the variants of the others."""

from functools import cache
from typing import Any

import numpy as np
import pandas as pd
import torch

from decaybench.evidence.explain.journal import Journal
from decaybench.evidence.explain.margins import Contest
from decaybench.evidence.explain.network import Network, states_at
from decaybench.evidence.explain.pairs import spread_over_groups
from decaybench.evidence.explain.steering import probe_direction, steer
from decaybench.evidence.explain.study import Study
from decaybench.measurement.measurements import Question
from decaybench.problems.dice import Dice
from decaybench.runtime.cases.phase import cache_folder, open_store
from decaybench.runtime.formats.names import DECAY
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.metrics import Codes, Floats
from decaybench.runtime.model.store_states import fill_store
from decaybench.runtime.progress import Progress
from decaybench.runtime.solvers import MIN_GROUPS

STEERED_SHARE = 1 / 3


def store_probe_states(study: Study, progress: Progress) -> None:
    """It loads a model of its own, so do it before the network loads one: a GPU may not hold both."""
    if sides := _fitted_and_steered(study):
        fill_store(_store(study), sides[0]["original_problem"], progress)


def steer_model(study: Study, network: Network, journal: Journal) -> dict[str, Any]:
    if not (sides := _fitted_and_steered(study)):
        return {
            "status": "not_run",
            "reason": f"too few training groups have several variants of {study.family}",
        }
    fitted, steered = sides
    states = _store(study).read(list(fitted["original_problem"]), "last", network.layers)
    direction = probe_direction(states, network.layers, fitted[DECAY].to_numpy(), _codes(fitted["group"]))
    questions = [Question(row.question, row.answer) for row in steered.itertuples()]

    @cache
    def contest(row: int) -> Contest:
        return Contest.of(network.read([questions[row]])[0], network)

    def readout(rows: Codes, shift: Floats) -> Floats:
        """P(the rival) - P(the right answer), between those two."""
        readings = network.read([questions[row] for row in rows])
        places = [reading.tokens.last for reading in readings]
        moved = states_at(readings, direction.layer, places) + torch.tensor(shift, dtype=torch.float32)
        logits = network.patched(readings, direction.layer, places, moved)
        return np.tanh([-contest(row).margin(own) / 2 for row, own in zip(rows, logits, strict=True)])

    return steer(readout, steered["is_brittle"].to_numpy(), _codes(steered["group"]), direction, journal)


def _store(study: Study) -> StateStore:
    return open_store(study.model, study.input_data, cache_folder())


def _fitted_and_steered(study: Study) -> tuple[pd.DataFrame, pd.DataFrame] | None:
    """The cases that the probe is fitted on and the variants that it moves, if each side has enough groups."""
    variants = study.variants
    groups = Dice("steering").shuffled(sorted(set(variants["group"])))
    is_steered = variants["group"].isin(groups[: round(STEERED_SHARE * len(groups))])
    fitted, steered = variants[~is_steered].drop_duplicates("case_id"), _classed(variants[is_steered], study)
    return (
        (fitted, steered)
        if fitted["group"].nunique() >= MIN_GROUPS and steered["group"].nunique() >= 2
        else None
    )


def _classed(variants: pd.DataFrame, study: Study) -> pd.DataFrame:
    """A sample, each classed by its problem's *other* variants, or the precondition would hold by construction."""
    cases = variants.groupby("case_id")["accuracy"]
    others = (cases.transform("sum") - variants["accuracy"]) / (cases.transform("size") - 1)
    sample = spread_over_groups(
        variants.assign(decay=variants["base_accuracy"] - others)[cases.transform("size") > 1],
        study.wishes.n_pairs,
    )
    return sample.assign(is_brittle=sample["decay"] > sample["decay"].median())


def _codes(groups: pd.Series) -> Codes:
    return np.asarray(pd.factorize(groups)[0])
