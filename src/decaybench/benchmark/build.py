"""Templates to problems, problems to variants, variants to measurements, measurements to labelled data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from decaybench.benchmark import datasets, stamp
from decaybench.benchmark.labels import label
from decaybench.benchmark.selection import select_problems
from decaybench.benchmark.settings import (
    BENCHMARK_FOLDER,
    MEASUREMENTS_FOLDER,
    TEMPLATES_FOLDER,
    Settings,
    read_settings,
)
from decaybench.benchmark.splits import SPLITS_FILE, assign_splits, read_splits, splits_text
from decaybench.measuring.cache import MeasurementCache
from decaybench.measuring.exact import ExactMeasurer
from decaybench.measuring.measurements import Measurement, Question
from decaybench.problems.drawing import Problem, verify
from decaybench.problems.families import Variant, Variants, make_variants
from decaybench.problems.templates import Template, read_templates
from decaybench.runtime.formats import names
from decaybench.runtime.formats.errors import InputError, excerpt
from decaybench.runtime.formats.progress import Progress, silent
from decaybench.runtime.formats.task import Task

Measured = Mapping[str, Mapping[Question, Measurement]]
"""By model id."""


@dataclass(frozen=True)
class Built:
    cases: pd.DataFrame
    """The case and label columns, and `split`."""
    left_out: dict[str, str]
    n_measured: int
    changed_files: list[str]


@dataclass(frozen=True)
class _Varied:
    problem: Problem
    families: dict[str, Variants]

    def questions(self) -> list[Question]:
        variants = [variant for family in self.families.values() for variant in family.items]
        return [_question(item) for item in (self.problem, *variants)]


def build(root: Path, progress: Progress = silent, *, force: bool = False) -> Built:
    """Bring the competition folder's data up to date, measuring only what has never been measured."""
    benchmark = root / BENCHMARK_FOLDER
    sources, settings = stamp.source_hashes(root), read_settings(root)
    if not force:
        stamp.refuse_edited_data(root)
    recorded_splits, templates = read_splits(benchmark / SPLITS_FILE), _verified_templates(benchmark)
    caches = {
        model.id: MeasurementCache(
            benchmark / MEASUREMENTS_FOLDER, ExactMeasurer(model, settings.measurement.temperature)
        )
        for model in settings.models
    }

    def measure(questions: list[Question], what: str) -> Measured:
        return {
            m: cache.measure(questions, f"Measuring {what} on {m}", progress) for m, cache in caches.items()
        }

    def solved(problems: list[Problem]) -> list[bool]:
        questions = [_question(problem) for problem in problems]
        results = measure(questions, "originals").values()
        return [
            all(result[q].accuracy >= settings.min_base_accuracy for result in results) for q in questions
        ]

    selection = select_problems(templates, settings, solved)
    topics = {problem.template.group: problem.template.topic for problem in selection.problems}
    splits = assign_splits(topics, recorded_splits, settings.seed)
    varied = [_vary(problem, settings) for problem in selection.problems]
    _refuse_shared_questions(varied)
    measured = measure([question for item in varied for question in item.questions()], "variants")
    cases, variants = _label_cases(varied, measured, settings.seed)
    files = datasets.dataset_files(cases, variants, splits, Task(settings.models, settings.requires_gpu))
    files[f"{BENCHMARK_FOLDER}/{SPLITS_FILE}"] = splits_text(splits)
    return Built(
        cases=cases.assign(split=cases["group"].map(splits)),
        left_out=selection.left_out,
        n_measured=sum(cache.n_measured for cache in caches.values()),
        changed_files=stamp.write_built_files(root, files, sources),
    )


def _verified_templates(benchmark: Path) -> list[Template]:
    templates = read_templates(benchmark / TEMPLATES_FOLDER)
    if not templates:
        raise InputError(f"{benchmark / TEMPLATES_FOLDER} holds no templates. Add a YAML file of them.")
    for template in templates:
        verify(template)
    return templates


def _question(item: Problem | Variant) -> Question:
    return Question(item.text, item.answer)


def _vary(problem: Problem, settings: Settings) -> _Varied:
    count, seed = settings.variants_per_family, settings.seed
    return _Varied(
        problem, {family: make_variants(problem, family, count, seed) for family in settings.families}
    )


def _refuse_shared_questions(varied: Sequence[_Varied]) -> None:
    """A question in two groups could be in two splits, and a problem given twice would share its ids."""
    asked_by: dict[str, Template] = {}
    drawn_by: dict[str, Problem] = {}
    for item in varied:
        template = item.problem.template
        if (first := drawn_by.setdefault(item.problem.text, item.problem)) is not item.problem:
            raise InputError(f"{template} and {first.template} both draw {excerpt(first.text)}. Reword one.")
        for question in item.questions():
            if (other := asked_by.setdefault(question.text, template)).group != template.group:
                raise InputError(
                    f"{template} and {other} both ask {excerpt(question.text)}. Reword one, or give them one group."
                )


def _label_cases(
    varied: Sequence[_Varied], measured: Measured, seed: str
) -> tuple[pd.DataFrame, pd.DataFrame]:
    cases: list[dict[str, Any]] = []
    variant_rows: list[dict[str, Any]] = []
    for item in varied:
        original = _question(item.problem)
        problem_id = datasets.problem_id(seed, original.text)
        for model_id, results in measured.items():
            for family, variants in item.families.items():
                case_id = datasets.case_id(seed, problem_id, model_id, family)
                ids = {"case_id": case_id, "problem_id": problem_id, names.FAMILY: family}
                accuracies = [results[_question(variant)].accuracy for variant in variants.items]
                cases.append(
                    ids
                    | {"model_id": model_id, "original_problem": original.text, "answer": original.answer}
                    | {"group": item.problem.template.group}
                    | label(results[original].accuracy, accuracies, exhaustive=variants.exhaustive)
                )
                variant_rows += [
                    ids | {"question": variant.text, "answer": variant.answer, "accuracy": accuracy}
                    for variant, accuracy in zip(variants.items, accuracies, strict=True)
                ]
    return pd.DataFrame(cases), pd.DataFrame(variant_rows, columns=names.VARIANT_COLUMNS)
