"""Small batches side by side. On a CPU that is up to twice as fast as giving each batch every core in turn."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import torch

MAX_WORKERS = 4


def side_by_side(work: Callable[[int, int], None], device: str) -> None:
    """Calls `work(worker, n_workers)` for each worker, and each gets an equal share of the cores."""
    n_cores = torch.get_num_threads()
    n_workers = min(n_cores, MAX_WORKERS) if device == "cpu" else 1
    if n_workers == 1:
        work(0, 1)
        return

    def with_own_share(worker: int) -> None:
        torch.set_num_threads(n_cores // n_workers)
        work(worker, n_workers)

    try:
        with ThreadPoolExecutor(n_workers) as pool:
            list(pool.map(with_own_share, range(n_workers)))
    finally:
        torch.set_num_threads(n_cores)
