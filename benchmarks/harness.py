"""What the benchmarks share. Each is a module with `run(quick: bool) -> None`, which `__main__` finds."""

import multiprocessing
import os
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import numpy as np
import psutil
from numpy.typing import ArrayLike

Result = TypeVar("Result")

ROOT = Path(__file__).parents[1]
OFFICIAL_DATA = Path(os.environ.get("DECAYBENCH_OFFICIAL_DATA", ROOT.parent / "shared" / "data"))
"""The public challenge's files, which the project may not copy. It may be absent."""


@dataclass(frozen=True)
class Timed(Generic[Result]):
    result: Result
    seconds: float


def timed(work: Callable[[], Result], repeats: int = 1) -> Timed[Result]:
    """The fastest of `repeats` runs by the wall clock, as other programs can only slow one down."""
    runs = []
    for _ in range(repeats):
        start = time.perf_counter()
        result = work()
        runs.append(time.perf_counter() - start)
    return Timed(result, min(runs))


def require_close(what: str, ours: ArrayLike, theirs: ArrayLike, tolerance: float) -> None:
    """Stop unless both routes gave the same results: speed means nothing otherwise."""
    first, second = np.asarray(ours, float), np.asarray(theirs, float)
    if first.shape != second.shape or not first.size:
        raise SystemExit(f"{what} differ: shapes {first.shape} and {second.shape}")
    gap = np.where(np.isnan(first) & np.isnan(second), 0, np.abs(first - second)).max()
    if not gap <= tolerance:
        raise SystemExit(f"{what} differ by {gap:.2g}, over the tolerance of {tolerance:g}")
    report(f"{what} agree within", f"{gap:.1g}")


def report(label: str, figure: str) -> None:
    print(f"  {label:<66}{figure}", flush=True)


def report_ratio(
    label: str, ratio: float, *, reach: float | None = None, aim: float | None = None, lower: bool = False
) -> None:
    """A ratio beside its targets. With `lower`, smaller is better."""
    verdicts = [
        f"{name} {target:g}: {'met' if (ratio <= target if lower else ratio >= target) else 'MISSED'}"
        for name, target in (("reach", reach), ("aim", aim))
        if target is not None
    ]
    report(label, f"{ratio:.2f}" + (f"  ({', '.join(verdicts)})" if verdicts else ""))


def report_footprint(label: str, work: Callable[..., object], *arguments: Any) -> None:
    """Time and peak memory of a module-level function in a fresh process, with any workers that it starts."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        process = psutil.Process(pool.submit(os.getpid).result())
        future = pool.submit(_seconds, work, *arguments)
        peak = 0
        while True:
            peak = max(peak, _resident_bytes(process))
            if wait([future], timeout=0.02).done:
                break
        report(label, f"{future.result():.2f} s, {peak / 2**20:,.0f} MB")


def _seconds(work: Callable[..., object], *arguments: Any) -> float:
    return timed(lambda: work(*arguments)).seconds


def _resident_bytes(process: psutil.Process) -> int:
    total = 0
    with suppress(psutil.NoSuchProcess):
        for member in [process, *process.children(recursive=True)]:
            total += member.memory_info().rss
    return total
