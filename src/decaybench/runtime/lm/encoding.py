"""Filling the state store. Run as a program, it does so with weights that no method has touched."""

import json
import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from decaybench.runtime.formats.errors import DecaybenchError
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.progress import LogProgress, Progress, silent
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.lm.runner import ModelRunner

SHARD_SIZE = 128


def fill_store(
    store: StateStore, texts: Iterable[str], progress: Progress = silent, device: str = "auto"
) -> None:
    """Compute and store the states that are missing, a shard at a time."""
    missing = store.missing(texts)
    if not missing:
        return
    runner = ModelRunner(replace(store.spec, dtype=store.dtype), device)
    # Measuring every prompt first reports one that is too long before any time is spent. Shards of one
    # length need no padding, and a fixed order makes even the rounding independent of the input's order.
    lengths = {text: len(runner.prompter.tokenize([text])[0].ids) for text in missing}
    missing.sort(key=lambda text: (lengths[text], text))
    for start in range(0, len(missing), SHARD_SIZE):
        shard = missing[start : start + SHARD_SIZE]

        def overall(label: str, done: int, _: int, start: int = start) -> None:
            progress(label, start + done, len(missing))

        overall("Computing states", 0, 0)
        store.add(shard, runner.states(shard, overall), runner.dtype)


def _main() -> None:
    job = json.load(sys.stdin)
    store = StateStore(
        ModelSpec.from_dict(job["model"]), Path(job["root"]), [Path(p) for p in job["read_only"]]
    )
    try:
        fill_store(store, job["texts"], LogProgress(every_seconds=2))
    except DecaybenchError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    _main()
