"""Each problem with its variants, where their keys came from, and the models' replies."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal

import pandas as pd

from decaybench.dataset.config import (
    BENCHMARK_FOLDER,
    MEASUREMENTS_FOLDER,
    PROBLEMS_FOLDER,
    REPLIES_FOLDER,
    VARIANTS_FOLDER,
)
from decaybench.dataset.errata import read_errata
from decaybench.dataset.sampling_report import ORIGINALS
from decaybench.measurement.accuracy import Accuracy
from decaybench.measurement.grading import GradedReply
from decaybench.measurement.measurers import label_replies
from decaybench.measurement.questions import Question
from decaybench.measurement.store import StoredReplies
from decaybench.problems.plain_problems import PlainProblem, read_problems, read_ready_variants
from decaybench.runtime.formats.names import FAMILY, WRITTEN_BY

LEFT_OUT = "left out"
REWORDED = ("rephrase", "domain")

Origin = Literal["computed", "reworded", "inherited", "given", "checked", "unknown"]
"""Where a key comes from.

computed: a template's formula, or an edit of ours that cannot change the answer.
reworded: the formula, but for another of the template's wordings, which nothing tests.
inherited: the original, for a text that a person or a model wrote.
given: a person, for this very text.
checked: an erratum.
"""


@dataclass(eq=False)
class Asked:
    """An original or a variant."""

    question: Question
    family: str
    origin: Origin = "unknown"
    accuracies: dict[str, float] = field(default_factory=dict)
    """By model."""


@dataclass(eq=False)
class AuditedProblem:
    names: list[str]
    """Its ids, the one that a person knows best first."""
    split: str
    original: Asked
    variants: list[Asked] = field(default_factory=list)


class Replies:
    """Those of prediction logs, or none at all."""

    def __init__(self, logged: Iterable[tuple[str, str, GradedReply, str]] = ()) -> None:
        """Each has its model, its question's text, its grade and its own abridged text."""
        self._graded: dict[tuple[str, str], list[GradedReply]] = defaultdict(list)
        self._texts: dict[str, str] = {}
        for model, question, graded, text in logged:
            self._graded[model, question].append(graded)
            self._texts[graded.digest] = text

    def graded(self, model: str, question: Question) -> list[GradedReply]:
        return self._graded.get((model, question.text), [])

    def texts(self, questions: Iterable[Question]) -> dict[str, str]:
        """By digest, the abridged replies to these that are on this machine."""
        return self._texts


class BuiltReplies(Replies):
    """Those that `build` stored. A problem that has no label's replies has the filter's."""

    def __init__(self, benchmark: Path, identities: dict[str, Any]) -> None:
        folders = benchmark / MEASUREMENTS_FOLDER, benchmark / REPLIES_FOLDER
        self.models = list(identities)
        self._store = cache(lambda model: StoredReplies[Question](*folders, identities[model]))

    def graded(self, model: str, question: Question) -> list[GradedReply]:
        return list(self._drawn(model, question).values())

    def texts(self, questions: Iterable[Question]) -> dict[str, str]:
        questions, texts = list(questions), {}
        for model in self.models:
            graded = {request: reply for q in questions for request, reply in self._drawn(model, q).items()}
            for request, reply in self._store(model).whole(graded).items():
                texts[graded[request].digest] = reply.abridged()
        return texts

    def _drawn(self, model: str, question: Question) -> dict[Question, GradedReply]:
        if model not in self.models:
            return {}
        store = self._store(model)
        return label_replies(store, question) or label_replies(store, question, "filter")


def tabled_problems(cases: pd.DataFrame, variants: pd.DataFrame) -> list[AuditedProblem]:
    """`variants` has the variant columns, and may have `written_by`."""
    problems: dict[str, AuditedProblem] = {}
    of_case = {}
    for case in cases.to_dict("records"):
        text = case["original_problem"]
        if text not in problems:
            name = case["problem_id"] or f"problem-{len(problems) + 1}"
            problems[text] = AuditedProblem(
                [name], case["split"], Asked(Question(text, case["answer"]), ORIGINALS)
            )
        problems[text].original.accuracies[case["model_id"]] = case["base_accuracy"]
        of_case[case["case_id"]] = problems[text], case["model_id"], case[FAMILY]
    known: dict[tuple[AuditedProblem, str, str], Asked] = {}
    for row in variants[variants["case_id"].isin(of_case)].to_dict("records"):
        problem, model, family = of_case[row["case_id"]]
        if (identity := (problem, family, row["question"])) not in known:
            question = Question(row["question"], row["answer"] or problem.original.question.answer)
            known[identity] = Asked(question, family, "inherited" if row.get(WRITTEN_BY) else "unknown")
            problem.variants.append(known[identity])
        known[identity].accuracies[model] = row["accuracy"]
    return list(problems.values())


def logged_problems(replies: pd.DataFrame) -> list[AuditedProblem]:
    """`replies` has the fields of `LoggedReply`."""
    problems = []
    for (_, problem_id), own in replies.groupby(["dataset_id", "problem_id"]):
        asked = [
            Asked(Question(text, key), family, "inherited" if writer else "given", _accuracies(rows))
            for (family, writer, text, key), rows in own.groupby(
                [FAMILY, "permutation_source", "question", "answer"]
            )
        ]
        if originals := [each for each in asked if each.family == ORIGINALS]:
            variants = [each for each in asked if each.family != ORIGINALS]
            problems.append(AuditedProblem([problem_id], "", originals[0], variants))
    return problems


def _accuracies(replies: pd.DataFrame) -> dict[str, float]:
    by_model = defaultdict(list)
    for model, graded in zip(replies["model_id"], replies["graded"], strict=True):
        by_model[model].append(graded)
    return {model: Accuracy.of(graded).value for model, graded in by_model.items()}


def with_sources(
    problems: list[AuditedProblem], root: Path, replies: BuiltReplies
) -> Iterator[AuditedProblem]:
    """The problems with each key's origin, and then the plain ones that the filter left out."""
    benchmark, errata = root / BENCHMARK_FOLDER, read_errata(root)
    plain: dict[str, PlainProblem] = {}
    for each in read_problems(benchmark / PROBLEMS_FOLDER):
        plain.setdefault(each.text, each)  # as `build` keeps the first of two copies
    # Files of a model's variants repeat the original's key in every row.
    ready: dict[str, Origin] = {
        variant.text: "given" if variant.answer and not variant.written_by else "inherited"
        for variant in read_ready_variants(benchmark / VARIANTS_FOLDER)
    }

    def is_checked(names: list[str], key: str, variant_text: str | None = None) -> bool:
        return bool((erratum := errata.find(names, variant_text)) and erratum.answer == key)

    for problem in problems:
        original = problem.original
        original.origin = "computed"
        if source := plain.pop(original.question.text, None):
            problem.names.insert(0, source.id)
            original.origin = "checked" if is_checked(problem.names, original.question.answer) else "given"
        for variant in problem.variants:
            if is_checked(problem.names, variant.question.answer, variant.question.text):
                variant.origin = "checked"
            elif variant.question.text in ready:
                variant.origin = ready[variant.question.text]
            elif variant.origin == "unknown":
                variant.origin = "reworded" if variant.family in REWORDED else "computed"
        yield problem
    for source in plain.values():
        if errata.strikes([source.id]):
            continue
        question = Question(source.text, errata.key([source.id], source.answer))
        graded = {model: replies.graded(model, question) for model in replies.models}
        accuracies = {model: Accuracy.of(own).value for model, own in graded.items() if own}
        origin: Origin = "checked" if errata.find([source.id]) else "given"
        yield AuditedProblem([source.id], LEFT_OUT, Asked(question, ORIGINALS, origin, accuracies))
