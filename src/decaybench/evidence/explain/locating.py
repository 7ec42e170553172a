"""Locating each variable by transport and DAS, and what cheaper and dearer ways reach on the same test pairs."""

import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from itertools import product
from typing import Any

import numpy as np

from decaybench.evidence.explain import das
from decaybench.evidence.explain.das import Interchanges, Mix, Training
from decaybench.evidence.explain.journal import Journal
from decaybench.evidence.explain.sites import Site
from decaybench.evidence.explain.transport import select_sites
from decaybench.evidence.statistics import over_groups
from decaybench.problems.dice import Dice

N_STARTS = 3
MAX_SIGNATURE_PAIRS = 48
METHODS = {
    "das": "DAS at the chosen sites",
    "full_swap": "full swap there",
    "random_subspace": "random subspace there",
    "random_sites": "DAS at random sites",
    "every_site": "DAS at every site",
}


def locate(task: Interchanges, training: Training, journal: Journal, *, exhaustive: bool) -> dict[str, Any]:
    search = _Search(task, training, journal)
    selection = search.select()
    variables = {}
    for variable, chosen in selection["sites"].items():
        others = [site for site in task.sites if site not in chosen]
        at_random = [
            Dice("sites", variable, start).shuffled(others)[: len(chosen)] for start in range(N_STARTS)
        ]
        variables[variable] = {
            "das": search.compare(variable, "DAS", [chosen] * N_STARTS),
            "full_swap": search.compare(variable, "Full swap", [chosen]),
            "random_subspace": search.compare(variable, "Random subspace", [chosen] * N_STARTS),
            "random_sites": search.compare(variable, "DAS", at_random),
        }
        if exhaustive:
            variables[variable]["every_site"] = search.compare(variable, "DAS", [task.sites] * N_STARTS)
    return {
        "n_pairs": {name: len(pairs) for name, pairs in task.splits.items()},
        "dimensions": training.dimensions,
        "candidates": list(task.sites),
        "selection": selection,
        "variables": variables,
    }


@dataclass(frozen=True)
class _Search:
    task: Interchanges
    training: Training
    journal: Journal

    def select(self) -> dict[str, Any]:
        task, pairs, seconds = self.task, self.task.splits["fit"][:MAX_SIGNATURE_PAIRS], {}

        def timed_steps(label: str, keys: Sequence[Any], compute: Callable[[Any], Any]) -> list[Any]:
            steps = self.journal.steps(label, keys, lambda key: self._timed(lambda: compute(key)))
            seconds.update({(label, key): step["seconds"] for key, step in steps.items()})
            return [steps[key]["value"] for key in keys]

        def change(site: Site) -> Any:
            return task.swap(site, task.variables[0], pairs, das.full_swap).change.tolist()

        def accuracy(key: tuple[str, Site]) -> float:
            return float(np.mean(self._hits(*key, das.full_swap, "calibration")))

        changes = timed_steps("Site signatures", task.sites, change)
        selection = select_sites(
            {variable: task.wanted_change(variable, pairs) for variable in task.variables},
            dict(zip(task.sites, map(np.array, changes), strict=True)),
            lambda keys: timed_steps("Calibrating", keys, accuracy),
        )
        return {**selection, "seconds": sum(seconds.values())}

    def compare(self, variable: str, way: str, sites_by_start: Sequence[Sequence[Site]]) -> dict[str, Any]:
        """In each start, the calibration pairs pick among its sites, and the test pairs score that one."""

        def trial(site: Site, start: int) -> dict[str, list[bool]]:
            mix = self._mix(way, variable, site, start)
            return {split: self._hits(variable, site, mix, split) for split in ("calibration", "test")}

        keys = [key for start, sites in enumerate(sites_by_start) for key in product(sites, [start])]
        steps = self.journal.steps(f"{way}: {variable}", keys, lambda key: self._timed(lambda: trial(*key)))
        best = [
            max(product(sites, [start]), key=lambda key: sum(steps[key]["value"]["calibration"]))
            for start, sites in enumerate(sites_by_start)
        ]
        hits = np.array([steps[key]["value"]["test"] for key in best])
        bases = self.task.bases[self.task.splits["test"]]
        return {
            "accuracy": asdict(over_groups(lambda kept: float(hits[:, kept].mean()), bases, 0, 1)),
            "accuracy_by_start": hits.mean(axis=1).tolist(),
            "site_by_start": [site for site, _ in best],
            "n_sites": len(sites_by_start[0]),
            "seconds": sum(step["seconds"] for step in steps.values()) / len(sites_by_start),
        }

    def _mix(self, way: str, variable: str, site: Site, start: int) -> Mix:
        if way == "Full swap":
            return das.full_swap
        if way == "Random subspace":
            return das.within(das.random_basis(self.task.width, self.training.dimensions, start))
        return das.within(das.train_basis(self.task, site, variable, self.training, start))

    def _hits(self, variable: str, site: Site, mix: Mix, split: str) -> list[bool]:
        return self.task.swap(site, variable, self.task.splits[split], mix).hits.tolist()

    def _timed(self, compute: Callable[[], Any]) -> dict[str, Any]:
        self.task.prepare()
        started = time.perf_counter()
        return {"value": compute(), "seconds": time.perf_counter() - started}
