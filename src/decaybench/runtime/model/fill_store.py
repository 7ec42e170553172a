"""Filling the state store. Run as a program, it does so with weights that no method has touched."""

import json
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from decaybench.runtime.errors import DecaybenchError, MemoryLimitError, SetupError, excerpt
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.model.runner import ModelRunner
from decaybench.runtime.processes import OUT_OF_MEMORY_STATUS
from decaybench.runtime.progress import LogProgress, Progress, silent
from decaybench.runtime.types.results import Pool, States

SHARD_SIZE = 128
_LABEL = "Computing states"


def fill_store(
    store: StateStore, texts: Iterable[str], progress: Progress = silent, device: str = "auto"
) -> None:
    """Compute and store the states that are missing, a shard at a time."""
    missing = store.missing(texts)
    if not missing:
        return
    runner = ModelRunner(replace(store.spec, dtype=store.dtype), device)
    stored = 0

    def overall(label: str, done: int, _: int) -> None:
        progress(label, stored + done, len(missing))

    for shard in plan_shards(runner, missing):
        progress(_LABEL, stored, len(missing))
        store.add(shard, compute_shard(runner, shard, overall), runner.dtype)
        stored += len(shard)


def plan_shards(runner: ModelRunner, texts: Sequence[str]) -> list[list[str]]:
    """Texts of about one length, which need little padding. Only the tokenizer is loaded.

    Measuring every prompt first reports one that is too long before any time is spent. The order is fixed, so
    even the rounding is the same whatever the input's order, and after a restart.
    """
    ordered = sorted(texts, key=lambda text: (len(runner.prompter.tokenize([text])[0].ids), text))
    return [ordered[start : start + SHARD_SIZE] for start in range(0, len(ordered), SHARD_SIZE)]


def compute_shard(
    runner: ModelRunner, texts: Sequence[str], progress: Progress = silent
) -> dict[Pool, States]:
    """What `StateStore.add` takes. It touches no file, so it can run in any process."""
    states = runner.states(texts, progress)
    finite = np.logical_and.reduce([np.isfinite(pooled).all(axis=(1, 2)) for pooled in states.values()])
    if not finite.all():
        raise SetupError(
            f"{runner.spec.checkpoint} gives a NaN or an infinity in {runner.dtype} for "
            f"{excerpt(texts[int(finite.argmin())])}. Use a dtype with a wider range, or check the weights."
        )
    return states


def _main() -> None:
    job = json.load(sys.stdin)
    store = StateStore(
        ModelSpec.from_dict(job["model"]), Path(job["root"]), [Path(p) for p in job["read_only"]]
    )
    try:
        fill_store(store, job["texts"], LogProgress(every_seconds=2))
    except DecaybenchError as error:
        print(error, file=sys.stderr)
        sys.exit(OUT_OF_MEMORY_STATUS if isinstance(error, MemoryLimitError) else 1)


if __name__ == "__main__":
    _main()
