"""From measured accuracies to each case's label."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from statistics import fmean, variance
from typing import Any

import pandas as pd

from decaybench.dataset.changes import UNMEASURED, Data
from decaybench.dataset.config import BenchmarkSettings
from decaybench.dataset.frozen import with_departed_cases
from decaybench.dataset.model_steps import MeasuredProblems, Models, question_of
from decaybench.dataset.sources import Sources, source_of
from decaybench.measurement.accuracy import Accuracy
from decaybench.runtime.formats import names, opaque_ids
from decaybench.runtime.formats.task import ABOUT_REPLIES, MeasurementSettings, Task

DECIMALS = 6
MAX_UNFINISHED_PERCENT = 10
"""Long replies are the ones that get cut off, so beyond this the finished ones no longer stand for all."""
_UNMEASURED = Accuracy(math.nan)
"""Only a dry run leaves any so."""


def too_many_unfinished(n_unfinished: int, n_replies: int) -> bool:
    return 100 * n_unfinished > MAX_UNFINISHED_PERCENT * n_replies


@dataclass(frozen=True)
class CaseAccuracies:
    """What one case's label rests on."""

    base: Accuracy
    variants: Sequence[Accuracy]
    exhaustive: bool

    @cached_property
    def is_withheld(self) -> bool:
        """Too many replies were cut off or failed."""
        accuracies = [self.base, *self.variants]
        n_replies = sum(len(each.replies) for each in accuracies)
        n_unfinished = n_replies - sum(len(each.finished) for each in accuracies)
        too_many = too_many_unfinished(n_unfinished, n_replies)
        one_side_has_none = not self.base.is_known or not any(each.is_known for each in self.variants)
        return bool(self.variants) and (too_many or one_side_has_none)

    def label(self) -> dict[str, float]:
        """The numeric label columns. Where there is no label, all but the base accuracy are NaN."""
        variants = [] if self.is_withheld else [each for each in self.variants if each.is_known]
        permuted = fmean(each.value for each in variants) if variants else math.nan
        exhaustive = self.exhaustive and len(variants) == len(self.variants)
        figures = {
            "base_accuracy": self.base.value,
            "permuted_accuracy": permuted,
            names.DECAY: self.base.value - permuted,
            "decay_se": math.sqrt(self.base.noise + _variance_of_mean(variants, exhaustive)),
        }
        # Adding 0.0 turns a rounded -0.0 into 0.0.
        return {column: round(value, DECIMALS) + 0.0 for column, value in figures.items()}


def label_cases(
    measured: MeasuredProblems, sources: Sources, settings: BenchmarkSettings, models: Models
) -> tuple[Data, dict[str, CaseAccuracies]]:
    """The data, and by case id what each label rests on."""
    cases: list[dict[str, Any]] = []
    variant_rows: list[dict[str, Any]] = []
    accuracies = {}
    for item in measured.problems:
        original = question_of(item.problem)
        problem_id, group = measured.roster.problem_id(item.problem), source_of(item.problem).group
        for model_id in settings.ids_in(measured.splits[group]):
            by_question = measured.variants[model_id]
            for family, variants in item.families.items():
                case_id = opaque_ids.case_id(settings.seed, problem_id, model_id, family)
                ids = {"case_id": case_id, "problem_id": problem_id, names.FAMILY: family}
                accuracies[case_id] = case = CaseAccuracies(
                    measured.originals[model_id].get(original, _UNMEASURED),
                    [by_question.get(question_of(variant), _UNMEASURED) for variant in variants.items],
                    variants.exhaustive,
                )
                cases.append(
                    ids
                    | {"model_id": model_id, "original_problem": original.text, "answer": original.answer}
                    | {"group": group, **case.label(), "split": measured.splits[group]}
                    | {UNMEASURED: any(each is _UNMEASURED for each in (case.base, *case.variants))}
                )
                variant_rows += [
                    ids
                    | {"question": variant.text, "answer": variant.answer}
                    | {"accuracy": round(accuracy.value, DECIMALS), names.WRITTEN_BY: variant.written_by}
                    for variant, accuracy in zip(variants.items, case.variants, strict=True)
                    if accuracy.is_known and not case.is_withheld
                ]
    variant_table = pd.DataFrame(variant_rows, columns=[*names.VARIANT_COLUMNS, names.WRITTEN_BY])
    table = with_departed_cases(pd.DataFrame(cases), sources.built, settings.frozen_splits)
    return Data(table, variant_table, task_of(settings, models)), accuracies


def task_of(settings: BenchmarkSettings, models: Models) -> Task:
    """What a method is told of this measurement. `dtype: auto` becomes the one that was used."""
    specs = tuple(replace(m, dtype=models.measurers[m.id].identity["dtype"]) for m in settings.models)
    known = {field.name for field in fields(MeasurementSettings)}
    told = settings.measurement.model_dump(include=known if settings.showing else known - ABOUT_REPLIES)
    if settings.held_out_models:  # the order in which an organizer lists them could tell of them
        specs = tuple(sorted(specs, key=lambda model: model.id))
    how = MeasurementSettings(**told)
    return Task(
        specs, settings.requires_gpu, measurement=how, holds_models_out=bool(settings.held_out_models)
    )


def _variance_of_mean(variants: Sequence[Accuracy], exhaustive: bool) -> float:
    """The spread among variants includes their replies' noise. In a whole family that noise is all there is."""
    if exhaustive and variants and not math.isnan(noise := sum(each.noise for each in variants)):
        return noise / len(variants) ** 2
    return variance(each.value for each in variants) / len(variants) if len(variants) > 1 else math.nan
