"""Turning the patching map into claims that `gates` can judge, one for each position.

A site is chosen on the exploratory pairs and tested on the others, in two directions. Patching the clean state
into the corrupted run should raise the logit difference, and ablating it in the clean run should lower it. Four
controls repeat that at a wrong position, a wrong layer and a random site, and from another problem's state.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from torch import Tensor

import decaybench
from decaybench.common.journal import Journal, Step
from decaybench.evidence.explain import protocol
from decaybench.evidence.explain.pairs import Pair
from decaybench.evidence.explain.patched_runs import CachedRun, Network, Site
from decaybench.evidence.explain.patching import PairedRuns, patching_map
from decaybench.evidence.explain.study import Study
from decaybench.evidence.gates.folder import write_claims
from decaybench.evidence.gates.schemas import CONTROLS
from decaybench.evidence.report import rounded
from decaybench.evidence.statistics import permutation
from decaybench.problems.seeded_choices import Dice
from decaybench.runtime.formats.files import content_hash, fingerprint

NEARLY_BEST = 0.8
TREATMENT = "treatment"
INTERVENTIONS = Step(stored_as="Testing claims", label="Testing claims")
GridPoint = tuple[str, int, str, int]
"""A slice, a seed, a phrasing and a resample."""


def claimed_sites(patching: Mapping[str, Any]) -> list[Site]:
    """At each position, the earliest layer that does nearly as well as the best, on the exploratory pairs.

    The best itself would say little: at the last token it is always the last layer.
    """
    recovered = {Site(s["layer"], s["position"]): s["recovered_exploratory"] for s in patching["sites"]}
    sites = []
    for position in dict.fromkeys(site.position for site in recovered):
        own = {site: share for site, share in recovered.items() if site.position == position}
        best = max(own.values())
        sites.append(min(site for site, share in own.items() if share >= min(best, NEARLY_BEST * best)))
    return sites


def deal_cells(pairs: Sequence[Pair]) -> dict[GridPoint, list[int]]:
    """Each pair goes to one place of the grid. With too few pairs, some places stay out."""
    cells: dict[GridPoint, list[int]] = {}
    places = list(product(protocol.RESAMPLES, protocol.SEEDS))
    for name in ("exploratory", "confirmatory"):
        rows = [row for row, pair in enumerate(pairs) if pair.is_exploratory == (name == "exploratory")]
        rows.sort(key=lambda row: len(pairs[row].original.text))
        for phrasing, half in zip(protocol.PHRASINGS, np.array_split(rows, 2), strict=True):
            for turn, row in enumerate(half[permutation(len(half), "cells", name, phrasing)]):
                resample, seed = places[turn % len(places)]
                cells.setdefault((name, seed, phrasing, resample), []).append(int(row))
    return dict(sorted(cells.items()))


@dataclass(frozen=True)
class _Interventions:
    """Effects are changes of the logit difference, positive where they support the claim."""

    runs: PairedRuns
    cells: Mapping[GridPoint, list[int]]

    def effects(self, site: Site, kind: str) -> dict[str, list[float]]:
        """Of the treatment or of a control: by method, one for each pair."""
        runs, everyone = self.runs, list(range(len(self.runs.pairs)))
        if kind == "mismatched_source":
            # An ablation has no source, so both methods get the patch's control.
            states = runs.clean_states(site)[self._strangers()]
            changes = self._changes(runs.corrupted, everyone, site, 0, states)
            return dict.fromkeys(protocol.DIRECTIONS, changes)
        if kind == "random_component":
            return self._at_random_sites(site)
        if kind == "wrong_layer":
            farthest = max(runs.network.layers, key=lambda layer: abs(layer - site.layer))
            return self._patch_and_ablate(everyone, Site(farthest, site.position))
        if kind == "wrong_position":
            return self._patch_and_ablate(everyone, site, shift=-1 if site.position == "last" else 1)
        return self._patch_and_ablate(everyone, site)

    def _at_random_sites(self, site: Site) -> dict[str, list[float]]:
        """For each seed, any layer at another of the tokens that follow the question."""
        runs = self.runs
        n_after = runs.places(runs.clean, "last")[0] - runs.places(runs.clean, "question_end")[0]
        effects = {method: np.zeros(len(runs.pairs)) for method in protocol.DIRECTIONS}
        for seed in sorted({place[1] for place in self.cells}):
            rows = [row for place, members in self.cells.items() if place[1] == seed for row in members]
            dice = Dice("random component", site, seed)
            layer, shift = dice.choice(runs.network.layers), -1 - dice.below(max(n_after - 1, 1))
            for method, values in self._patch_and_ablate(rows, Site(layer, "last"), shift).items():
                effects[method][rows] = values
        return {method: values.tolist() for method, values in effects.items()}

    def _patch_and_ablate(self, rows: list[int], site: Site, shift: int = 0) -> dict[str, list[float]]:
        runs, states = self.runs, self.runs.clean_states(site, shift)
        mean = states[[pair.is_exploratory for pair in runs.pairs]].mean(dim=0).expand(len(rows), -1)
        return {
            "activation_patching": self._changes(runs.corrupted, rows, site, shift, states[rows]),
            "mean_ablation": [-change for change in self._changes(runs.clean, rows, site, shift, mean)],
        }

    def _changes(
        self, side: Sequence[CachedRun], rows: list[int], site: Site, shift: int, states: Tensor
    ) -> list[float]:
        """What putting `states` into these rows of the clean or the corrupted runs does to the logit difference."""
        places, differences = self.runs.places(side, site.position, shift), self.runs.logit_differences
        patched = self.runs.network.patched(
            [side[r] for r in rows], site.layer, [places[r] for r in rows], states
        )
        return [
            differences[row].of(logits) - differences[row].of(side[row].logits)
            for row, logits in zip(rows, patched, strict=True)
        ]

    def _strangers(self) -> list[int]:
        """For each pair, the next one with another answer."""
        answers = [pair.original.answer for pair in self.runs.pairs]
        return [
            min(
                range(len(answers)),
                key=lambda other: (answers[other] == answer, (other - row - 1) % len(answers)),
            )
            for row, answer in enumerate(answers)
        ]


def patch_and_claim(study: Study, network: Network, journal: Journal, out: Path) -> dict[str, Any]:
    """Returns the patching map, and writes the claims that follow from it."""
    runs = PairedRuns(network, study.pairs)
    patching = patching_map(runs, study.positions, study.temperature, journal)
    sites, cells = claimed_sites(patching), deal_cells(runs.pairs)
    interventions = _Interventions(runs, cells)
    keys = list(product(sites, (TREATMENT, *CONTROLS)))
    effects = journal.results(INTERVENTIONS, keys, lambda key: interventions.effects(*key))
    rules = protocol.protocol_for(study.family, study.model.id, f"training-{study.data_hash}")
    provenance = {
        "runner_id": "decaybench explain",
        "runner_version": decaybench.__version__,
        "pipeline_sha": content_hash(Path(__file__).parent),
        "model_ref": f"{study.model.checkpoint}@{study.model.revision}"
        + (f"+{study.model.adapter_revision}" if study.model.adapter else ""),
        "dataset_seed": 0,  # pairs are chosen by their texts' hashes
        "prompt_template_id": fingerprint(study.model.identity()["prompt"]),
    }

    def cell(site: Site, place: GridPoint, method: str) -> dict[str, Any]:
        means = {
            kind: np.take(effects[site, kind][method], cells[place]).mean() for kind in (TREATMENT, *CONTROLS)
        }
        return {
            **dict(zip(("slice", "seed", "prompt_variant", "resample_id"), place, strict=True)),
            "method": method,
            "direction": protocol.DIRECTIONS[method],
            "n_examples": len(cells[place]),
            "treatment_effect": means.pop(TREATMENT),
            "control_effects": means,
            **provenance,
        }

    hypotheses = [_hypothesis(site, rules) for site in sites]
    results = [
        {
            "hypothesis_id": hypothesis["hypothesis_id"],
            "raw_cells": [cell(site, place, method) for place, method in product(cells, protocol.DIRECTIONS)],
        }
        for site, hypothesis in zip(sites, hypotheses, strict=True)
    ]
    write_claims(out, rules, hypotheses, rounded(results))
    return patching


def _hypothesis(site: Site, rules: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "hypothesis_id": f"layer{site.layer}-{site.position}",
        "protocol_id": rules["protocol_id"],
        **{key: rules["unit_of_work"][key] for key in ("task_id", "model_id", "metric_id")},
        "claim_text": f"The residual stream at {site}, carries the damage that the variants do.",
        "candidate_components": [{"component_type": "residual_stream", **site._asdict()}],
        "predicted_effect_direction": "increase",
        "predicted_min_effect": protocol.MIN_EFFECT,
        "predicted_specificity_ratio": protocol.MIN_SPECIFICITY,
        "expected_failure_modes": [
            "The damage is spread over many tokens.",
            "The site carries the answer, so another problem's state moves it too.",
        ],
    }
