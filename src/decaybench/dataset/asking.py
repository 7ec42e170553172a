"""Putting questions to the benchmark's models and orders to its writer, through their caches."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Literal

import filelock

from decaybench.common.cluster import Cluster
from decaybench.common.deadline import NEVER, Deadline
from decaybench.dataset.config import (
    MEASUREMENTS_FOLDER,
    REPLIES_FOLDER,
    BenchmarkSettings,
    ExactMeasurement,
    SampledMeasurement,
)
from decaybench.measurement.accuracy import Outcome, Tally
from decaybench.measurement.backends import LocalSampler
from decaybench.measurement.exact import ExactMeasurer
from decaybench.measurement.measurers import MeasurementCache
from decaybench.measurement.questions import Measurer, Question, Sample
from decaybench.measurement.reply_files import keep_out_of_git
from decaybench.measurement.server import ServedSampler
from decaybench.measurement.spread import spread
from decaybench.measurement.store import SampleCache
from decaybench.runtime.errors import InputError, SetupError
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.task import MeasurementSettings, Task
from decaybench.runtime.progress import Progress, silent

Step = Literal["filter", "originals", "variants", "writing"]
Measured = Mapping[str, Mapping[Question, Tally]]
"""By model id."""


class Asker:
    def __init__(
        self,
        benchmark: Path,
        settings: BenchmarkSettings,
        progress: Progress = silent,
        deadline: Deadline = NEVER,
        cluster: Cluster | None = None,
    ) -> None:
        self.settings = settings
        self._progress = progress
        self._deadline = deadline
        self._cluster = cluster
        folder, replies = benchmark / MEASUREMENTS_FOLDER, benchmark / REPLIES_FOLDER
        how = settings.measurement
        if cluster and isinstance(how, SampledMeasurement) and len(how.servers) == len(settings.models):
            raise InputError(
                "every model has a server, so Ray has none to run. Leave out --ray, or remove `servers`."
            )
        self.exact: dict[str, MeasurementCache] = {}
        self.sampled: dict[str, SampleCache] = {}
        for model in settings.models:
            if isinstance(how, ExactMeasurement):
                self.exact[model.id] = MeasurementCache(
                    folder, spread(ExactMeasurer(model, how.temperature), cluster)
                )
            else:
                self.sampled[model.id] = SampleCache(folder, replies, self._sampler(model, how))
        self.writer: SampleCache | None = None
        if writer := settings.writer:
            spec = ModelSpec("the writer", writer.server.model or "", chat_options=writer.chat_options)
            self.writer = SampleCache(folder, replies, ServedSampler(spec, writer, writer.server, deadline))
        self.outcomes: dict[str, dict[Question, Outcome]] = {model_id: {} for model_id in self.sampled}
        """Of every reply that this build has used, by model id."""

    def _sampler(self, model: ModelSpec, how: SampledMeasurement) -> Measurer[Sample]:
        if server := how.servers.get(model.id):
            return ServedSampler(model, how, server, self._deadline)
        return spread(LocalSampler(model, how), self._cluster)

    @property
    def sample_caches(self) -> list[SampleCache]:
        return [*self.sampled.values(), *([self.writer] if self.writer else [])]

    def task(self) -> Task:
        """What a method is told of this measurement. `dtype: auto` becomes the one that was used."""
        how, caches = self.settings.measurement, self.exact | self.sampled
        models = tuple(
            replace(model, dtype=caches[model.id].identity["dtype"]) for model in self.settings.models
        )
        measurement = MeasurementSettings(**how.model_dump(exclude={"filter_samples", "servers"}))
        return Task(models, self.settings.requires_gpu, measurement=measurement)

    @property
    def n_measured(self) -> int:
        return sum(c.n_measured for c in self.exact.values()) + sum(c.n_measured for c in self.sample_caches)

    def tally(self, questions: Sequence[Question], step: Step) -> Measured:
        how = self.settings.measurement
        if isinstance(how, ExactMeasurement):
            return {model_id: self._measure(model_id, questions, step) for model_id in self.exact}
        # A problem passes the filter partly by luck, which would raise its base accuracy if a label used it.
        kind = "filter" if step == "filter" else "label"
        count = {"filter": how.filter_samples, "originals": how.base_samples}.get(step, how.variant_samples)
        draws = {q: [replace(q, draw=f"{kind} {index}") for index in range(count)] for q in questions}
        measured = {}
        for model_id, cache in self.sampled.items():
            outcomes = self._sample(model_id, cache, [draw for each in draws.values() for draw in each], step)
            self.outcomes[model_id] |= outcomes
            measured[model_id] = {q: self._tally_of(each, outcomes) for q, each in draws.items()}
        return measured

    def write(self, orders: Sequence[Question]) -> Mapping[Question, Outcome]:
        return self._sample("the writer", self.writer, orders, "writing") if self.writer else {}

    def _measure(self, model_id: str, questions: Sequence[Question], step: Step) -> dict[Question, Tally]:
        label = f"Measuring {'originals' if step == 'filter' else step} on {model_id}"
        results = self.exact[model_id].measure(questions, label, self._progress_until_deadline)
        return {question: Tally(result.accuracy) for question, result in results.items()}

    def _sample(
        self, name: str, cache: SampleCache, draws: Sequence[Question], step: Step
    ) -> dict[Question, Outcome]:
        label = "Writing variants" if step == "writing" else f"Sampling {name} ({step})"
        return cache.measure(draws, label, self._progress_until_deadline)

    def _tally_of(self, draws: Sequence[Question], outcomes: Mapping[Question, Outcome]) -> Tally:
        return Tally.of(outcomes[draw] for draw in draws)

    def _progress_until_deadline(self, label: str, done: int, total: int) -> None:
        """The caches report after storing each lot, which is the moment to stop."""
        self._progress(label, done, total)
        if done < total:
            self._deadline.check()


@contextmanager
def asking(
    benchmark: Path,
    settings: BenchmarkSettings,
    progress: Progress,
    deadline: Deadline,
    cluster: Cluster | None = None,
) -> Iterator[Asker]:
    """An asker that has the replies to itself, and files them when it is done."""
    if isinstance(settings.measurement, ExactMeasurement) and not settings.writer:
        yield Asker(benchmark, settings, progress, deadline, cluster)
        return
    keep_out_of_git(benchmark / REPLIES_FOLDER)
    try:
        lock = filelock.FileLock(benchmark / REPLIES_FOLDER / "build.lock").acquire(timeout=0)
    except filelock.Timeout:
        raise SetupError(f"another build is sampling into {benchmark}. Wait for it, or stop it.") from None
    with lock:
        asker = Asker(benchmark, settings, progress, deadline, cluster)
        try:
            yield asker
        finally:
            for cache in asker.sample_caches:
                cache.settle()
