"""Filling the state store. Run as a program, it does so with weights that no method has touched."""

import json
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import accumulate, groupby, starmap
from pathlib import Path
from typing import Any

import numpy as np

from decaybench.runtime.errors import DecaybenchError, MemoryLimitError, SetupError, excerpt
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.formats.step_states import Reading, keys_of, missing_readings
from decaybench.runtime.model.runner import ModelRunner
from decaybench.runtime.processes import OUT_OF_MEMORY_STATUS
from decaybench.runtime.progress import LogProgress, Progress, silent
from decaybench.runtime.types.replies import Point
from decaybench.runtime.types.results import Pool, States

RunnerFor = Callable[[ModelSpec], ModelRunner]

SHARD_SIZE = 128
SHARD_CHARACTERS = 100_000
_LABELS = {
    "prompt": "Computing states",
    "step": "Computing states along replies",
    "answer": "Computing answers",
}


def fill_store(
    store: StateStore, texts: Iterable[str], progress: Progress = silent, runner_for: RunnerFor = ModelRunner
) -> None:
    """Compute and store the states that are missing, a shard at a time."""
    missing = store.missing(texts)
    if not missing:
        return
    runner = runner_for(replace(store.spec, dtype=store.dtype))
    stored, label = 0, _LABELS[store.kind]

    def overall(_label: str, done: int, _: int) -> None:
        progress(label, stored + done, len(missing))

    for shard in plan_shards(runner, missing):
        progress(label, stored, len(missing))
        if store.kind == "answer":
            _add_answers(store, runner, shard)
        else:
            store.add(shard, compute_shard(runner, shard, overall), runner.dtype)
        stored += len(shard)
    progress(label, stored, len(missing))


def _add_answers(store: StateStore, runner: ModelRunner, texts: list[str]) -> None:
    """The model's own answer, and never the key, which would give a held-out problem's accuracy away."""
    answers = runner.answers(texts, None, store.temperature, layers=[0])
    states = runner.answer_states(texts, [answer.text for answer in answers], store.layers)
    for pooled in states.values():
        _require_finite(runner, texts, pooled)
    records = [
        {
            "text": one.text,
            "chances": one.chances.tolist(),
            "top_logits": one.top_logits.astype(float).round(4).tolist(),
        }
        for one in answers
    ]
    store.add(texts, states, runner.dtype, answers=records)


def fill_steps(
    store: StateStore,
    readings: Sequence[Reading],
    progress: Progress = silent,
    runner_for: RunnerFor = ModelRunner,
) -> None:
    """As `fill_store`, along replies."""
    missing = sorted(missing_readings(store, readings), key=lambda each: (each.question, each.reply))
    runner = runner_for(replace(store.spec, dtype=store.dtype))
    sizes = accumulate(len(reading.reply) + len(reading.question) for reading in missing)
    done = 0
    for _, members in groupby(zip(missing, sizes, strict=True), lambda pair: pair[1] // SHARD_CHARACTERS):
        progress(_LABELS["step"], done, len(missing))
        shard = [reading for reading, _ in members]
        states = runner.step_states(shard, store.layers)
        _require_finite(runner, [reading.question for reading in shard], states)
        store.add(keys_of(shard), {"steps": np.concatenate(states)}, runner.dtype)
        done += len(shard)
    progress(_LABELS["step"], done, len(missing))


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
    for pooled in states.values():
        _require_finite(runner, texts, pooled)
    return states


def _require_finite(runner: ModelRunner, texts: Sequence[str], states: Iterable[States]) -> None:
    for text, own in zip(texts, states, strict=True):
        if not np.isfinite(own).all():
            raise SetupError(
                f"{runner.spec.checkpoint} gives a NaN or an infinity in {runner.dtype} for "
                f"{excerpt(text)}. Use a dtype with a wider range, or check the weights."
            )


def _fill(job: dict[str, Any], progress: Progress) -> None:
    roots = Path(job["root"]), [Path(root) for root in job["read_only"]]
    store = StateStore(
        ModelSpec.from_dict(job["model"]), *roots, job["kind"], job["layers"], job["temperature"]
    )
    if store.kind == "step":
        readings = [Reading(q, reply, tuple(starmap(Point, points))) for q, reply, points in job["wanted"]]
        fill_steps(store, readings, progress)
    else:
        fill_store(store, job["wanted"], progress)


def _main() -> None:
    progress = LogProgress(every_seconds=2)
    try:
        for job in json.load(sys.stdin):
            _fill(job, progress)
    except DecaybenchError as error:
        print(error, file=sys.stderr)
        sys.exit(OUT_OF_MEMORY_STATUS if isinstance(error, MemoryLimitError) else 1)


if __name__ == "__main__":
    _main()
