"""Choosing the sites for DAS by optimal transport, in place of training it at every site.

At each site we swap in the source's whole state, and record how the first answer token's probabilities change.
We compare that with the change expected if the site held the variable. A transport plan then sends each variable
to the layer that matches best, and a second plan to one or two positions in that layer.
"""

import warnings
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import Any

import numpy as np
import ot

from decaybench.evidence.explain.patched_runs import Site
from decaybench.runtime.errors import InputError
from decaybench.runtime.metrics import NOISE, Floats

BETA = 0.1
"""How firmly a plan is held to filling every site."""
LAYER_EPSILONS = (0.01, 0.03)
POSITION_EPSILONS = (0.003, 0.01, 0.03, 0.1)
FAINT = 0.1
"""A site whose effect is below this share of a variable's is not scaled up to unit length: it may be noise."""
_MAX_EXPONENT = 500
Accuracy = Callable[[Sequence[tuple[str, Site]]], Sequence[float]]
"""The interchange accuracy of a full swap on the calibration pairs, for each variable and site."""


def transport_plan(costs: Floats, epsilon: float) -> Floats:
    """Each row sends out an equal mass. It is unbalanced: a plan that filled all sites equally would choose none."""
    rows, columns = (np.full(size, 1 / size) for size in costs.shape)
    # POT has no unbalanced solver in the log domain. A row's total is fixed, so its least cost can be taken off,
    # and the cap keeps exp(-cost / epsilon) inside float64. It only ties sites that get next to no mass.
    costs = np.minimum(costs - costs.min(axis=1, keepdims=True), _MAX_EXPONENT * epsilon)
    with warnings.catch_warnings():
        warnings.filterwarnings("error", "Numerical errors")  # POT would return its last good step
        plan = ot.sinkhorn_unbalanced(
            rows, columns, costs, epsilon, (np.inf, BETA), numItermax=1000, stopThr=0
        )
    return np.asarray(plan)


def select_sites(
    wanted: Mapping[str, Floats], effects: Mapping[Site, Floats], accuracy: Accuracy
) -> dict[str, Any]:
    """Each variable's sites, with both stages' plans and trials.

    `wanted` and `effects` are changes in the answer's chances, as (pairs, labels). They are compared pair by
    pair: averaged over pairs, they would vanish wherever each pair also appears reversed.
    """
    for variable, change in wanted.items():
        if np.linalg.norm(change) <= NOISE:
            raise InputError(
                f"moving {variable} changes no answer's first token, so no site can be matched to it. "
                "Choose another --template."
            )
    variables, floor = list(wanted), FAINT * min(float(np.linalg.norm(change)) for change in wanted.values())
    targets = np.array([_scaled(change, 0) for change in wanted.values()])
    scaled_effects = {site: _scaled(change, floor) for site, change in effects.items()}
    layers = sorted({site.layer for site in effects})
    sites_of = {layer: [site for site in effects if site.layer == layer] for layer in layers}

    def costs(candidates: Sequence[Floats]) -> Floats:
        # The squared distance between unit vectors, and 2, as for an unrelated site, where one is faint.
        return np.asarray(2 - 2 * targets @ np.array(candidates).T)

    layer_costs = costs(
        [_scaled(np.mean([scaled_effects[s] for s in sites_of[n]], axis=0), FAINT) for n in layers]
    )
    layer_trials: list[dict[str, Any]] = []
    for epsilon in LAYER_EPSILONS:
        plan = transport_plan(layer_costs, epsilon)
        chosen = {variable: layers[row.argmax()] for variable, row in zip(variables, plan, strict=True)}
        best = [max(accuracy([(v, site) for site in sites_of[layer]])) for v, layer in chosen.items()]
        layer_trials.append(
            {"epsilon": epsilon, "layers": chosen, "plan": plan.tolist(), "accuracy": np.mean(best)}
        )
    stage_a = max(layer_trials, key=lambda trial: trial["accuracy"])

    position_trials: list[dict[str, Any]] = []
    tops = (1, 2) if len(sites_of[layers[0]]) > 2 else (1,)
    for top, epsilon in product(tops, POSITION_EPSILONS):
        sites, plans = {}, {}
        for row, (variable, layer) in enumerate(stage_a["layers"].items()):
            masses = transport_plan(costs([scaled_effects[site] for site in sites_of[layer]]), epsilon)[row]
            sites[variable] = [sites_of[layer][index] for index in np.argsort(-masses, kind="stable")[:top]]
            plans[variable] = masses.tolist()
        mean = np.mean(accuracy([(variable, site) for variable in sites for site in sites[variable]]))
        position_trials.append(
            {"epsilon": epsilon, "top": top, "sites": sites, "plan": plans, "accuracy": mean}
        )
    stage_b = max(position_trials, key=lambda trial: trial["accuracy"])
    return {
        "sites": stage_b["sites"],
        "costs": dict(zip(variables, costs(list(scaled_effects.values())).tolist(), strict=True)),
        "layer_trials": layer_trials,
        "position_trials": position_trials,
    }


def _scaled(change: Floats, floor: float) -> Floats:
    return change.ravel() / max(float(np.linalg.norm(change)), floor)
