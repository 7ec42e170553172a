"""Small batches side by side. On a CPU that is faster than giving each batch every core in turn."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import torch

Batch = TypeVar("Batch")
Result = TypeVar("Result")
MAX_WORKERS = 4


def side_by_side(
    compute: Callable[[Batch], Result], batches: Sequence[Batch], abandon: Callable[[], None]
) -> Iterator[Result]:
    """As `map`, by workers that each have an equal share of the cores. `abandon` makes them end early."""
    n_cores = torch.get_num_threads()
    n_workers = min(n_cores, MAX_WORKERS, len(batches))
    if n_workers < 2:
        yield from map(compute, batches)
        return
    pool = ThreadPoolExecutor(n_workers, initializer=lambda: torch.set_num_threads(n_cores // n_workers))
    try:
        yield from pool.map(compute, batches)
    except BaseException:  # such as Ctrl-C, which should not wait for a batch of replies
        abandon()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
        torch.set_num_threads(n_cores)
