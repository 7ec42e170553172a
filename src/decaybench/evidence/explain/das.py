"""Distributed alignment search (DAS): finding the subspace of a state that holds one variable of a calculation.

An interchange runs the model on a base input, with part of a state taken from the run on a source input. If that
part holds the variable, the model answers as if the base had the source's value of it. DAS trains the subspace
for which this happens most, at the sites that site_selection.py chooses. A swap of the whole state, a random subspace
and DAS at random sites are scored on the same test pairs, for comparison.
"""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import product
from typing import Any, Protocol

import numpy as np
import torch
from torch import Tensor

from decaybench.common.journal import Journal, Step
from decaybench.evidence.explain.patched_runs import Site
from decaybench.evidence.explain.site_selection import select_sites
from decaybench.evidence.statistics import normals, over_groups, permutation
from decaybench.problems.seeded_choices import Dice
from decaybench.runtime.metrics import Codes, Floats

Mix = Callable[[Tensor, Tensor], Tensor]
"""The states to put in, from the bases' and the sources', each (pairs, width)."""
FIRST_STEP = 0.3
"""Adam's first step, as a share of a typical entry. It falls to 0 over the few steps that a CPU can afford."""
N_STARTS = 3
MAX_SIGNATURE_PAIRS = 48
METHODS = {
    "das": "DAS at the chosen sites",
    "full_swap": "full swap there",
    "random_subspace": "random subspace there",
    "random_sites": "DAS at random sites",
    "every_site": "DAS at every site",
}
SITE_EFFECTS = Step(stored_as="Site signatures", label="Swapping each site")
CALIBRATION = Step(stored_as="Calibrating", label="Comparing the best sites")
DAS = Step(stored_as="DAS", label="DAS")
FULL_SWAP = Step(stored_as="Full swap", label="Full swap")
RANDOM_SUBSPACE = Step(stored_as="Random subspace", label="Random subspace")


@dataclass(frozen=True)
class Swapped:
    """One entry for each pair."""

    log_likelihood: Tensor
    """Of the answer that the variable's swap should give."""
    hits: Tensor
    """Whether that answer is the likeliest."""
    change: Tensor
    """In the chances of the labels, against the base's own run: (pairs, labels)."""


class Interchanges(Protocol):
    """A network with pairs of a base and a source input, and a causal model that says what swaps should do."""

    sites: Sequence[Site]
    variables: Sequence[str]
    width: int
    splits: Mapping[str, Codes]
    """The pairs of `fit`, `calibration` and `test`."""
    bases: Codes
    """Each pair's base input."""

    def prepare(self) -> None:
        """Do the work that all methods share, so that none is timed for it."""

    def wanted_change(self, variable: str, pairs: Codes) -> Floats:
        """The counterfactual label less the base's, one-hot: (pairs, labels)."""

    def swap(self, site: Site, variable: str, pairs: Codes, mix: Mix) -> Swapped: ...


@dataclass(frozen=True)
class DasOptions:
    dimensions: int = 16
    epochs: int = 1
    batch_size: int = 8


def full_swap(_: Tensor, source: Tensor) -> Tensor:
    return source


def within(basis: Tensor) -> Mix:
    """`basis` is (width, dimensions), with orthonormal columns."""
    return lambda base, source: base + (source - base) @ basis @ basis.T


def random_basis(width: int, dimensions: int, start: int) -> Tensor:
    weights = normals((width, min(dimensions, width)), "basis", start)
    return _orthonormal(torch.tensor(weights, dtype=torch.float32))


def train_basis(task: Interchanges, site: Site, variable: str, options: DasOptions, start: int) -> Tensor:
    """It starts from the random basis of that number. The network stays as it is."""
    pairs = task.splits["fit"]
    weights = random_basis(task.width, options.dimensions, start).clone().requires_grad_()
    optimiser = torch.optim.Adam([weights], lr=FIRST_STEP / math.sqrt(task.width))
    n_steps = options.epochs * math.ceil(len(pairs) / options.batch_size)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.0, n_steps)
    for epoch in range(options.epochs):
        shuffled = pairs[permutation(len(pairs), "batches", start, epoch)]
        for batch in np.split(shuffled, range(options.batch_size, len(pairs), options.batch_size)):
            optimiser.zero_grad()
            swapped = task.swap(site, variable, batch, within(_orthonormal(weights)))
            (-swapped.log_likelihood.mean()).backward()
            optimiser.step()
            schedule.step()
    return _orthonormal(weights.detach())


def _orthonormal(weights: Tensor) -> Tensor:
    basis: Tensor = torch.linalg.qr(weights).Q
    return basis


def locate(task: Interchanges, options: DasOptions, journal: Journal, *, exhaustive: bool) -> dict[str, Any]:
    search = _Search(task, options, journal)
    selection = search.select()
    variables = {}
    for variable, chosen in selection["sites"].items():
        others = [site for site in task.sites if site not in chosen]
        at_random = [
            Dice("sites", variable, start).shuffled(others)[: len(chosen)] for start in range(N_STARTS)
        ]
        variables[variable] = {
            "das": search.compare(variable, DAS, [chosen] * N_STARTS),
            "full_swap": search.compare(variable, FULL_SWAP, [chosen]),
            "random_subspace": search.compare(variable, RANDOM_SUBSPACE, [chosen] * N_STARTS),
            "random_sites": search.compare(variable, DAS, at_random),
        }
        if exhaustive:
            variables[variable]["every_site"] = search.compare(variable, DAS, [task.sites] * N_STARTS)
    return {
        "n_pairs": {name: len(pairs) for name, pairs in task.splits.items()},
        "dimensions": options.dimensions,
        "candidates": list(task.sites),
        "selection": selection,
        "variables": variables,
    }


@dataclass(frozen=True)
class _Search:
    task: Interchanges
    options: DasOptions
    journal: Journal

    def select(self) -> dict[str, Any]:
        task, pairs, seconds = self.task, self.task.splits["fit"][:MAX_SIGNATURE_PAIRS], {}

        def values(step: Step, keys: Sequence[Any], compute: Callable[[Any], Any]) -> list[Any]:
            results = self._timed(step, keys, compute)
            seconds.update({(step, key): result["seconds"] for key, result in results.items()})
            return [results[key]["value"] for key in keys]

        def change(site: Site) -> Any:
            return task.swap(site, task.variables[0], pairs, full_swap).change.tolist()

        def accuracy(key: tuple[str, Site]) -> float:
            return float(np.mean(self._hits(*key, full_swap, "calibration")))

        changes = values(SITE_EFFECTS, task.sites, change)
        selection = select_sites(
            {variable: task.wanted_change(variable, pairs) for variable in task.variables},
            dict(zip(task.sites, map(np.array, changes), strict=True)),
            lambda keys: values(CALIBRATION, keys, accuracy),
        )
        return {**selection, "seconds": sum(seconds.values())}

    def compare(self, variable: str, step: Step, sites_by_start: Sequence[Sequence[Site]]) -> dict[str, Any]:
        """In each start, the calibration pairs pick among its sites, and the test pairs score that one."""

        def trial(site: Site, start: int) -> dict[str, list[bool]]:
            mix = self._mix(step, variable, site, start)
            return {split: self._hits(variable, site, mix, split) for split in ("calibration", "test")}

        keys = [key for start, sites in enumerate(sites_by_start) for key in product(sites, [start])]
        results = self._timed(step.about(variable), keys, lambda key: trial(*key))
        best = [
            max(product(sites, [start]), key=lambda key: sum(results[key]["value"]["calibration"]))
            for start, sites in enumerate(sites_by_start)
        ]
        hits = np.array([results[key]["value"]["test"] for key in best])
        bases = self.task.bases[self.task.splits["test"]]
        return {
            "accuracy": asdict(over_groups(lambda kept: float(hits[:, kept].mean()), bases, 0, 1)),
            "accuracy_by_start": hits.mean(axis=1).tolist(),
            "site_by_start": [site for site, _ in best],
            "n_sites": len(sites_by_start[0]),
            "seconds": sum(result["seconds"] for result in results.values()) / len(sites_by_start),
        }

    def _mix(self, step: Step, variable: str, site: Site, start: int) -> Mix:
        if step == FULL_SWAP:
            return full_swap
        if step == RANDOM_SUBSPACE:
            return within(random_basis(self.task.width, self.options.dimensions, start))
        return within(train_basis(self.task, site, variable, self.options, start))

    def _hits(self, variable: str, site: Site, mix: Mix, split: str) -> list[bool]:
        return self.task.swap(site, variable, self.task.splits[split], mix).hits.tolist()

    def _timed(self, step: Step, keys: Sequence[Any], compute: Callable[[Any], Any]) -> Mapping[Any, Any]:
        def timed(key: Any) -> dict[str, Any]:
            self.task.prepare()
            started = time.perf_counter()
            return {"value": compute(key), "seconds": time.perf_counter() - started}

        return self.journal.results(step, keys, timed)
