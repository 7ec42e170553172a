"""Whether the error probe's scores along a problem's stored replies predict its decay, beyond two baselines."""

import runpy
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

import numpy as np
from sklearn.preprocessing import StandardScaler

from decaybench.competition.shipped import baselines
from decaybench.evidence.steps.probes import Mask, Probing, Tuning
from decaybench.evidence.verify.checks import added_skill
from decaybench.runtime.cases import Cases
from decaybench.runtime.formats.names import FAMILY
from decaybench.runtime.metrics import Floats
from decaybench.runtime.practice.folds import N_FOLDS, deal_folds
from decaybench.runtime.practice.research import cross_validate
from decaybench.runtime.ridge.probe import RidgeProbe
from decaybench.runtime.scoring.labels import Labels
from decaybench.runtime.types.results import States

BASELINES = ("text", "trace")


def summary(scores: Floats, threshold: float) -> list[float]:
    """Of one reply: its highest and mean score, and the share of its steps from the first flagged one on."""
    return [scores.max(), scores.mean(), np.logical_or.accumulate(scores >= threshold).mean()]


def features(cases: Cases, layer: int, score: Callable[[States], Floats], threshold: float) -> Floats:
    """For each case, the mean summary of its replies. NaN where they have no step."""
    problems, rows = cases.problems(), []
    for replies, states in zip(problems.replies(), problems.step_states(layer), strict=True):
        at_steps = [
            own[[p.kind == "step" for p in one.points], 0] for one, own in zip(replies, states, strict=True)
        ]
        summaries = [summary(score(own), threshold) for own in at_steps if len(own)]
        rows.append(np.mean(summaries, axis=0) if summaries else np.full(3, np.nan))
    return np.asarray(cases.by_row(rows))


def added_to_baselines(
    cases: Cases, probing: Probing, states: States, layer: int, tuning: Tuning
) -> dict[str, Any]:
    """On the training cases, in the kit's folds. No group's scores come from a probe that was fitted on its traces.

    `states` are at the steps' own last tokens, like the stored ones, and `layer` is as the competition names it.
    """
    assert cases.training is not None
    labels, groups = Labels(cases.table.join(cases.training)), cases.training["group"]
    folds = [fold.groups for fold in deal_folds(groups.to_frame(), N_FOLDS)]
    summaries = np.empty((len(cases), 3))
    for fold in folds:
        rows, is_held_out = (
            ~probing.table["problem_group"].isin(fold).to_numpy(),
            groups.isin(fold).to_numpy(),
        )
        score = _scorer(probing, states, rows, tuning.c)
        summaries[is_held_out] = features(cases.subset(is_held_out), layer, score, tuning.threshold)
    summaries = np.where(np.isnan(summaries), np.nanmean(summaries, axis=0), summaries)
    predictions, families = np.empty(len(cases)), cases.table[FAMILY].to_numpy()
    for own in (groups.isin(fold).to_numpy() for fold in folds):
        probe = RidgeProbe("linear").fit(
            summaries[~own], labels.decay[~own], labels.groups[~own], families[~own]
        )
        predictions[own] = probe.predict(summaries[own], families[own])
    found: dict[str, Any] = {
        "layer": layer,
        "auroc": tuning.auroc,
        "skill": asdict(labels.skill(predictions)),
    }
    for name in BASELINES:
        theirs = cross_validate(runpy.run_path(str(baselines()[name] / "method.py"))["Method"], cases)
        found[name] = {
            "skill": asdict(labels.skill(theirs)),
            "added": asdict(added_skill(labels, predictions, theirs)),
        }
    return found


def _scorer(probing: Probing, states: States, rows: Mask, c: float) -> Callable[[States], Floats]:
    scale = StandardScaler().fit(states[rows]).transform
    probe = probing.fit(scale(states), rows, c)
    return lambda others: np.asarray(probe.predict_proba(scale(others))[:, 1])
