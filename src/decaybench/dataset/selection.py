"""Choosing problems that the models can solve, the same number from every template."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from decaybench.dataset.config import BenchmarkSettings
from decaybench.dataset.sources import Original, Source, source_of
from decaybench.problems.draw import draw_problems
from decaybench.problems.plain_problems import PlainProblem


def select_problems(
    sources: Sequence[Source],
    settings: BenchmarkSettings,
    accuracies: Callable[[list[Original]], list[float]],
) -> tuple[list[Original], dict[str, str]]:
    """Each source's first draws that reach `min_base_accuracy`, and by name why a source is left out.

    A plain problem is its own only draw. A round draws only as many as are still needed, so nothing is
    measured in vain, and what a source gives does not depend on the others.
    """
    wanted = {s.name: 1 if isinstance(s, PlainProblem) else settings.problems_per_template for s in sources}
    draws = {source.name: draws_of(source, settings) for source in sources}
    kept: dict[str, list[Original]] = {name: [] for name in draws}
    measured: dict[str, list[float]] = {name: [] for name in draws}
    while candidates := [p for name in draws for p in islice(draws[name], wanted[name] - len(kept[name]))]:
        for problem, accuracy in zip(candidates, accuracies(candidates), strict=True):
            measured[source_of(problem).name].append(accuracy)
            if accuracy >= settings.min_base_accuracy:
                kept[source_of(problem).name].append(problem)
    selected, left_out = [], {}
    for source in sources:
        name = source.name
        if len(kept[name]) == wanted[name]:
            selected += kept[name]
        elif isinstance(source, PlainProblem):
            unknown = math.isnan(measured[name][0])
            left_out[name] = "no reply was finished" if unknown else "accuracy under min_base_accuracy"
        else:
            left_out[name] = (
                f"{len(kept[name])} of its {len(measured[name])} draws were solved, and {wanted[name]} must be"
            )
    return selected, left_out


def draws_of(source: Source, settings: BenchmarkSettings) -> Iterator[Original]:
    if isinstance(source, PlainProblem):
        return iter([source])
    return islice(draw_problems(source, settings.seed), settings.max_draws_per_template)
