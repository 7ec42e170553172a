"""Running batches in worker processes that never outlive the run."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool

from decaybench.probes.batches import Batch, Outcome, run_batch
from decaybench.runtime.errors import SetupError


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_batches(batches: Sequence[Batch], n_workers: int) -> Iterator[Outcome]:
    """Outcomes as they are finished."""
    n_workers = min(n_workers, len(batches))
    if n_workers <= 1:
        yield from map(run_batch, batches)
        return
    # Not fork, which is unsafe beside the threads of BLAS and of the progress bar.
    pool = ProcessPoolExecutor(n_workers, multiprocessing.get_context("spawn"), _follow_parent)
    try:
        for future in as_completed([pool.submit(run_batch, batch) for batch in batches]):
            yield future.result()
    except BrokenProcessPool as error:
        raise SetupError(
            "a worker was killed, most likely for want of memory. Finished fits are kept: "
            "run the command again with a lower --num-workers."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """End at once on Ctrl-C, or when the parent dies. A fit that was half written is made again."""
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()
