"""Putting the original's states into the variant's run, and how much of the lost answer that brings back."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from torch import Tensor

from decaybench.evidence.explain.journal import Journal
from decaybench.evidence.explain.network import CachedRun, LogitDifference, Network, Site, states_at
from decaybench.evidence.explain.pairs import Pair
from decaybench.evidence.statistics import over_groups
from decaybench.runtime.metrics import NOISE, Floats


@dataclass(frozen=True)
class PairedRuns:
    """The two runs of every pair. They are made when a step first needs them."""

    network: Network
    pairs: Sequence[Pair]
    temperature: float

    @cached_property
    def originals(self) -> list[CachedRun]:
        return self.network.read([pair.original for pair in self.pairs])

    @cached_property
    def variants(self) -> list[CachedRun]:
        return self.network.read([pair.variant for pair in self.pairs])

    @cached_property
    def logit_differences(self) -> list[LogitDifference]:
        return [LogitDifference.at_weakest_step(reading, self.network) for reading in self.variants]

    def places(self, position: str, *, in_variants: bool) -> list[int]:
        return [
            reading.tokens.ending(pair.character(position, in_variant=in_variants))
            for pair, reading in zip(
                self.pairs, self.variants if in_variants else self.originals, strict=True
            )
        ]

    def probabilities(self, logits: Sequence[Tensor]) -> list[float]:
        return [
            float(self.network.chances(own, reading.tokens.answer, self.temperature).prod())
            for own, reading in zip(logits, self.variants, strict=True)
        ]

    def mended(self, site: Site) -> list[float]:
        """Each variant's answer probability with the original's state at the site."""
        states = states_at(self.originals, site.layer, self.places(site.position, in_variants=False))
        places = self.places(site.position, in_variants=True)
        return self.probabilities(self.network.patched(self.variants, site.layer, places, states))


def patching_map(runs: PairedRuns, sites: Sequence[Site], journal: Journal) -> dict[str, Any]:
    """At each site, the recovered share of the answer probability that the variants lose."""
    unpatched = journal.steps(
        "Measuring pairs",
        ["originals", "variants"],
        lambda side: runs.probabilities([reading.logits for reading in getattr(runs, side)]),
    )
    mended = journal.steps("Patching", sites, runs.mended)
    clean, damaged = np.array(unpatched["originals"]), np.array(unpatched["variants"])
    groups = pd.factorize(np.array([pair.group for pair in runs.pairs]))[0]
    exploratory = np.array([pair.is_exploratory for pair in runs.pairs])

    def figures(patched: Floats) -> dict[str, Any]:
        def recovered(rows: np.ndarray) -> float:
            return float((patched - damaged)[rows].sum() / max((clean - damaged)[rows].sum(), NOISE))

        return {
            "recovered": asdict(over_groups(recovered, groups, -np.inf, np.inf)),
            "recovered_exploratory": recovered(exploratory),
        }

    return {
        "n_pairs": len(groups),
        "n_groups": int(groups.max()) + 1,
        "original_probability": float(clean.mean()),
        "variant_probability": float(damaged.mean()),
        "sites": [site._asdict() | figures(np.array(mended[site])) for site in sites],
    }
