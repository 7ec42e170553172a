"""How `RidgeProbe`'s time and memory grow with the problems, and what its approximation costs in skill.

Times are CPU seconds on one thread, so other programs hardly change them.
"""

import time

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import Ridge
from sklearn.preprocessing import scale
from threadpoolctl import threadpool_limits

from benchmarks.harness import report, report_footprint, report_ratio, require_close
from decaybench import RidgeProbe
from decaybench.runtime.ridge.solvers import Floats

N_FAMILIES = 7
GROUP_SIZE = 5
GROWTH_FROM = ((500, 1, 20), (5000, 1, 20), (500, 4, 100), (1000, 1, 960))
"""Problems, layers and width. In each the problems outnumber the features."""
LARGEST = (8000, 33, 960)
APPROXIMATED = (4400, 1, 576)


def run(quick: bool) -> None:
    _check_against_scikit_learn(*_planted(60 if quick else 5000, 1, 20))
    for n_problems, n_layers, width in [(30, 2, 4)] if quick else GROWTH_FROM:
        few, many = (_cpu_seconds(n, n_layers, width) for n in (n_problems, 10 * n_problems))
        name = f"linear, {n_layers} x {width} features"
        report(
            f"{name}: {n_problems:,} and {10 * n_problems:,} problems", f"{few:.3f} s and {many:.3f} s CPU"
        )
        report_ratio(f"{name}: times the time", many / few, reach=15, lower=True)
    shape = (60, 1, 4) if quick else APPROXIMATED
    for name, max_exact in (("exact", shape[0]), ("approximated", 40 if quick else RidgeProbe().max_exact)):
        probe = RidgeProbe("rbf", max_exact=max_exact)
        seconds = _fit(probe, *_planted(*shape))
        report(f"rbf, {shape[0]:,} problems, {name}", f"skill {probe.cv_skill_:.3f}, {seconds:.1f} s CPU")
    shape = (60, 3, 4) if quick else LARGEST
    report_footprint(f"linear, states of {shape} included", _fit_largest, shape)


def _planted(n_problems: int, n_layers: int, width: int) -> tuple[NDArray[np.float32], Floats]:
    """Correlated states, and decay as (problems, families). The last layer has the signal."""
    random = np.random.default_rng(0)
    states = random.standard_normal((n_problems, n_layers, width), np.float32)
    for layer in range(n_layers):
        factors = random.normal(size=(n_problems, 16))
        states[:, layer] += factors @ random.normal(0, 0.5, (16, width))
    return states, 0.3 + 0.2 * np.tanh(factors[:, :N_FAMILIES]) + random.normal(
        0, 0.1, (n_problems, N_FAMILIES)
    )


def _fit(probe: RidgeProbe, states: NDArray[np.float32], decay: Floats) -> float:
    """The CPU seconds of a fit in which every problem has a row in every family."""
    problems, families = np.divmod(np.arange(decay.size), N_FAMILIES)
    with threadpool_limits(1):
        start = time.process_time()
        probe.fit(states, decay.ravel(), problems // GROUP_SIZE, families, problems=problems)
        return time.process_time() - start


def _check_against_scikit_learn(states: NDArray[np.float32], decay: Floats) -> None:
    features = scale(states[:, 0].astype(float)) / np.sqrt(states.shape[2])
    ours = RidgeProbe(penalties=[1.0]).fit(states, decay[:, 0]).predict(states)
    require_close("Predictions", ours, Ridge(1.0).fit(features, decay[:, 0]).predict(features), 1e-9)


def _cpu_seconds(n_problems: int, n_layers: int, width: int) -> float:
    states, decay = _planted(n_problems, n_layers, width)
    return min(_fit(RidgeProbe(), states, decay) for _ in range(2))


def _fit_largest(shape: tuple[int, int, int]) -> None:
    seconds = _fit(RidgeProbe(), *_planted(*shape))
    report(f"linear, states of {shape}", f"{seconds:.0f} s CPU")
