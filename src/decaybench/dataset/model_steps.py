"""The steps of a build that need a model: filter the problems, make their variants, and measure both.

A build and a dry run go through the same steps, and differ only in what they do about missing results.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from decaybench.common.cluster import Cluster
from decaybench.dataset.config import MEASUREMENTS_FOLDER, REPLIES_FOLDER, BenchmarkSettings
from decaybench.dataset.recipes import read_tuned_groups
from decaybench.dataset.roster import Roster
from decaybench.dataset.selection import select_problems
from decaybench.dataset.sources import Original, Sources, source_of
from decaybench.dataset.splits import SHARES, Split
from decaybench.dataset.variants import ProblemVariants, Rejections, vary
from decaybench.measurement.accuracy import Accuracy
from decaybench.measurement.backends import ClusterBackend, ExactBackend, LocalBackend, LocalSampler
from decaybench.measurement.grading import GradedReply
from decaybench.measurement.measurers import ExactMeasurer, Measurer, SampledMeasurer, Step
from decaybench.measurement.options import ExactMeasurement
from decaybench.measurement.questions import Backend, Instruction, Question, Result, SampledReply
from decaybench.measurement.served_prompt import ServedPrompt, unread_option_warnings
from decaybench.measurement.server import ServerSampler
from decaybench.measurement.store import ReplyStore
from decaybench.problems.families import Variant
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.models import ModelSpec

WRITER = "the writer"

Accuracies = Mapping[str, Mapping[Question, Accuracy]]
"""By model id."""
Store = Measurer | ReplyStore[Any]
OnMissing = Callable[[str, Step, Store, list[Any]], None]
"""Called with a model's id, the step, the model's store, and the requests that it lacks."""


class Models:
    """A benchmark's models and its writer, each with its stored results."""

    def __init__(
        self,
        benchmark: Path,
        settings: BenchmarkSettings,
        cluster: Cluster | None,
        warn: Callable[[str], None],
    ) -> None:
        def placed(backend: LocalBackend[Result]) -> Backend[Question, Result]:
            return ClusterBackend(backend, cluster) if cluster else backend

        how = settings.measurement
        folder, replies = benchmark / MEASUREMENTS_FOLDER, benchmark / REPLIES_FOLDER
        self.measurers: dict[str, Measurer] = {}
        self.sampled: dict[str, SampledMeasurer] = {}
        self.served: dict[str, ServedPrompt] = {}
        for model in settings.models:
            for warning in unread_option_warnings(model):
                warn(warning)
            if isinstance(how, ExactMeasurement):
                self.measurers[model.id] = ExactMeasurer(folder, placed(ExactBackend(model, how.temperature)))
                continue
            if cluster and len(how.servers) == len(settings.models):
                raise InputError(
                    "every model has a server, so Ray has none to run. Leave out --ray, or remove `servers`."
                )
            sampler: Backend[Question, SampledReply]
            if server := how.servers.get(model.id):
                self.served[model.id] = ServedPrompt(model, how, server, folder, warn)
                sampler = ServerSampler(model, how, server, warn, self.served[model.id])
            else:
                sampler = placed(LocalSampler(model, how))
            self.measurers[model.id] = self.sampled[model.id] = SampledMeasurer(folder, replies, sampler, how)
        self.writer: ReplyStore[Instruction] | None = None
        if writer := settings.writer:
            spec = ModelSpec(WRITER, writer.server.model or "", chat_options=writer.chat_options)
            self.writer = ReplyStore(folder, replies, ServerSampler(spec, writer, writer.server, warn))

    def accuracies(
        self, ids: Sequence[str], questions: Sequence[Question], step: Step, on_missing: OnMissing
    ) -> Accuracies:
        for model_id in ids:
            measurer = self.measurers[model_id]
            requests = (request for question in questions for request in measurer.requests(question, step))
            if missing := measurer.missing(requests):
                on_missing(model_id, step, measurer, missing)
        return {model_id: self.measurers[model_id].accuracies(questions, step) for model_id in ids}

    @property
    def reply_stores(self) -> list[ReplyStore[Any]]:
        return [*self.sampled.values(), *([self.writer] if self.writer else [])]


@dataclass(frozen=True)
class MeasuredProblems:
    problems: list[ProblemVariants]
    splits: dict[str, Split]
    roster: Roster
    originals: Accuracies
    variants: Accuracies
    left_out: dict[str, str]
    rejections: Rejections
    warnings: list[str]


def admit_problems(
    roster: Roster, sources: Sources, settings: BenchmarkSettings, models: Models, on_missing: OnMissing
) -> tuple[list[Original], dict[str, Split], dict[str, str]]:
    """The problems that pass the filter, every group's split, and by name why the others are left out."""

    def lowest_accuracies(problems: list[Original]) -> list[float]:
        questions = list(map(roster.filter_question, problems))
        if models.sampled and settings.min_base_accuracy == 0:
            return [0.0] * len(problems)  # samples would decide nothing
        found = models.accuracies(settings.filter_ids, list(filter(None, questions)), "filter", on_missing)
        passes = Accuracy(1.0)  # if it is not asked, or a dry run leaves it open
        return [
            np.min([each.get(q, passes).value for each in found.values()]) if q else passes.value
            for q in questions
        ]

    selected, left_out = select_problems(sources.items, settings, lowest_accuracies)
    admitted, splits, turned_away = roster.admit(selected)
    return admitted, splits, sources.left_out | left_out | turned_away


def measure_problems(
    sources: Sources, settings: BenchmarkSettings, models: Models, on_missing: OnMissing
) -> MeasuredProblems:
    def write(instructions: list[Instruction]) -> Mapping[Instruction, GradedReply]:
        assert models.writer, "variants are written only where there is a writer"
        if missing := models.writer.missing(instructions):
            on_missing(WRITER, "writing", models.writer, missing)
        return models.writer.stored(instructions)

    def accuracies(step: Step) -> Accuracies:
        found: dict[str, Mapping[Question, Accuracy]] = {}
        for model_id in models.measurers:
            own_splits = [split for split in SHARES if model_id in settings.ids_in(split)]
            items = [item for item in problems if splits[source_of(item.problem).group] in own_splits]
            asked = [
                each for item in items for each in (item.variants() if step == "variants" else [item.problem])
            ]
            found |= models.accuracies([model_id], list(map(question_of, asked)), step, on_missing)
        return found

    if untuned := [model.id for model in settings.models if model.adapter and not model.adapter_revision]:
        raise InputError(f"{len(untuned)} twins are not tuned (first: {untuned[0]}). Run `decaybench tune`.")
    roster = Roster(sources, settings)
    admitted, splits, left_out = admit_problems(roster, sources, settings, models, on_missing)
    tuned = read_tuned_groups(sources.benchmark)
    tuning = [source for source in map(source_of, admitted) if source.group in tuned]
    left_out |= dict.fromkeys((source.name for source in tuning), "its group tunes the twins")
    varied, rejections = vary(
        [problem for problem in admitted if source_of(problem).group not in tuned],
        splits,
        sources,
        settings,
        write,
    )
    problems = list(map(roster.corrected, varied))
    originals, variants = accuracies("originals"), accuracies("variants")
    if settings.showing:
        accuracies("shown")
    warnings = [*sources.errata.unmatched(), *roster.share_warnings(admitted, splits)]
    return MeasuredProblems(problems, splits, roster, originals, variants, left_out, rejections, warnings)


def question_of(item: Original | Variant) -> Question:
    return Question(item.text, item.answer)
