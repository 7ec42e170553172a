"""Activation patching: which of the model's states carry the damage that a variant does.

The clean run is on an original problem, and the corrupted run on a variant that the model does worse on. At one
site, the clean run's state is copied into the corrupted run. The more of the lost answer probability that comes
back, the more of the damage passes through that site.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
import torch
from torch import Tensor

from decaybench.common.journal import Journal, Step
from decaybench.evidence.explain.pairs import Pair
from decaybench.evidence.explain.patched_runs import CachedRun, Network, Site, states_at
from decaybench.evidence.statistics import over_groups
from decaybench.runtime.metrics import NOISE, Floats

UNPATCHED = Step(stored_as="Measuring pairs", label="Clean and corrupted runs")
PATCHED = Step(stored_as="Patching", label="Patching")


@dataclass(frozen=True)
class LogitDifference:
    """The right token's logit less that of its strongest rival. Unlike a probability, it does not saturate."""

    step: int
    right: int
    rival: int

    @classmethod
    def at_weakest_step(cls, run: CachedRun, network: Network) -> "LogitDifference":
        answer = run.tokens.answer
        step = int(network.chances(run.logits, answer, 1.0).argmin())
        is_right = torch.zeros(run.logits.shape[1], dtype=torch.bool)
        if step < len(answer):
            is_right[answer[step]] = True
        else:  # the answer is whole, and any token but a digit leaves it right
            is_right[network.runner.digit_tokens] = True
            is_right = ~is_right
        right, rival = (run.logits[step].masked_fill(mask, -torch.inf) for mask in (~is_right, is_right))
        return cls(step, int(right.argmax()), int(rival.argmax()))

    def of(self, logits: Tensor) -> float:
        return float(logits[self.step, self.right] - logits[self.step, self.rival])


@dataclass(frozen=True)
class PairedRuns:
    """The clean and the corrupted run of every pair. They are made when a step first needs them."""

    network: Network
    pairs: Sequence[Pair]

    @cached_property
    def clean(self) -> list[CachedRun]:
        return self.network.run([pair.original for pair in self.pairs])

    @cached_property
    def corrupted(self) -> list[CachedRun]:
        return self.network.run([pair.variant for pair in self.pairs])

    @cached_property
    def logit_differences(self) -> list[LogitDifference]:
        return [LogitDifference.at_weakest_step(run, self.network) for run in self.corrupted]

    def places(self, runs: Sequence[CachedRun], position: str, shift: int = 0) -> list[int]:
        """In each of the clean or the corrupted runs, the token `shift` after the position."""
        return [
            run.tokens.ending(pair.character(position, run.question.text)) + shift
            for pair, run in zip(self.pairs, runs, strict=True)
        ]

    def clean_states(self, site: Site, shift: int = 0) -> Tensor:
        return states_at(self.clean, site.layer, self.places(self.clean, site.position, shift))


def patching_map(
    runs: PairedRuns, positions: Sequence[str], temperature: float, journal: Journal
) -> dict[str, Any]:
    """At each site, the recovered share of the answer probability that the variants lose."""

    def probabilities(logits: Sequence[Tensor]) -> list[float]:
        return [
            float(runs.network.chances(own, run.tokens.answer, temperature).prod())
            for own, run in zip(logits, runs.corrupted, strict=True)
        ]

    def unpatched(side: str) -> list[float]:
        return probabilities([run.logits for run in (runs.clean if side == "originals" else runs.corrupted)])

    def patched(site: Site) -> list[float]:
        places, states = runs.places(runs.corrupted, site.position), runs.clean_states(site)
        return probabilities(runs.network.patched(runs.corrupted, site.layer, places, states))

    by_side = journal.results(UNPATCHED, ["originals", "variants"], unpatched)
    clean, corrupted = map(np.array, by_side.values())
    sites = [Site(layer, position) for layer in runs.network.layers for position in positions]
    by_site = journal.results(PATCHED, sites, patched)
    groups = pd.factorize(np.array([pair.group for pair in runs.pairs]))[0]
    exploratory = np.array([pair.is_exploratory for pair in runs.pairs])

    def figures(after: Floats) -> dict[str, Any]:
        def recovered(rows: np.ndarray) -> float:
            return float((after - corrupted)[rows].sum() / max((clean - corrupted)[rows].sum(), NOISE))

        return {
            "recovered": asdict(over_groups(recovered, groups, -np.inf, np.inf)),
            "recovered_exploratory": recovered(exploratory),
        }

    return {
        "n_pairs": len(groups),
        "n_groups": int(groups.max()) + 1,
        "original_probability": float(clean.mean()),
        "variant_probability": float(corrupted.mean()),
        "sites": [site._asdict() | figures(np.array(by_site[site])) for site in sites],
    }
