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
from decaybench.dataset.roster import Roster
from decaybench.dataset.selection import select_problems
from decaybench.dataset.sources import Original, Sources
from decaybench.dataset.splits import Split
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


def measure_problems(
    sources: Sources, settings: BenchmarkSettings, models: Models, on_missing: OnMissing
) -> MeasuredProblems:
    roster = Roster(sources, settings)

    def accuracies(questions: Sequence[Question], step: Step) -> Accuracies:
        for model_id, measurer in models.measurers.items():
            requests = (request for question in questions for request in measurer.requests(question, step))
            if missing := measurer.missing(requests):
                on_missing(model_id, step, measurer, missing)
        return {name: measurer.accuracies(questions, step) for name, measurer in models.measurers.items()}

    def lowest_accuracies(problems: list[Original]) -> list[float]:
        questions = list(map(roster.filter_question, problems))
        if models.sampled and settings.min_base_accuracy == 0:
            return [0.0] * len(problems)  # samples would decide nothing
        found = accuracies([question for question in questions if question], "filter").values()
        passes = Accuracy(1.0)  # if it is not asked, or a dry run leaves it open
        return [
            np.min([each.get(q, passes).value for each in found]) if q else passes.value for q in questions
        ]

    def write(instructions: list[Instruction]) -> Mapping[Instruction, GradedReply]:
        assert models.writer, "variants are written only where there is a writer"
        if missing := models.writer.missing(instructions):
            on_missing(WRITER, "writing", models.writer, missing)
        return models.writer.stored(instructions)

    selected, left_out = select_problems(sources.items, settings, lowest_accuracies)
    admitted, splits, turned_away = roster.admit(selected)
    varied, rejections = vary(admitted, splits, sources, settings, write)
    problems = list(map(roster.corrected, varied))
    originals = accuracies([question_of(item.problem) for item in problems], "originals")
    variants = accuracies(
        [question_of(variant) for item in problems for variant in item.variants()], "variants"
    )
    if settings.showing:
        accuracies([question_of(item.problem) for item in problems], "shown")
    left_out = sources.left_out | left_out | turned_away
    warnings = [*sources.errata.unmatched(), *roster.share_warnings(admitted, splits)]
    return MeasuredProblems(problems, splits, roster, originals, variants, left_out, rejections, warnings)


def question_of(item: Original | Variant) -> Question:
    return Question(item.text, item.answer)
