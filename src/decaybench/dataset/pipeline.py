"""The steps of a build that ask a model anything: the filter, the writer, and the labels' measurements."""

from dataclasses import dataclass

import numpy as np

from decaybench.dataset.asking import Asker, Measured
from decaybench.dataset.selection import select_problems
from decaybench.dataset.sources import Original, Sources, source_of
from decaybench.dataset.splits import Split, assign_splits
from decaybench.dataset.variants import Rejections, Varied, vary
from decaybench.measurement.questions import Question
from decaybench.problems.families import Variant


@dataclass(frozen=True)
class Gathered:
    varied: list[Varied]
    splits: dict[str, Split]
    originals: Measured
    variants: Measured
    left_out: dict[str, str]
    rejections: Rejections


def gather(sources: Sources, asker: Asker) -> Gathered:
    settings = asker.settings

    def lowest_accuracies(problems: list[Original]) -> list[float]:
        if asker.sampled and settings.min_base_accuracy == 0:
            return [0.0] * len(problems)  # samples would decide nothing
        questions = [question_of(problem) for problem in problems]
        results = asker.tally(questions, "filter").values()
        return list(np.min([[result[q].accuracy for q in questions] for result in results], axis=0))

    selection = select_problems(sources.items, settings, lowest_accuracies)
    topics = {source.group: source.topic for source in map(source_of, selection.problems)}
    splits = assign_splits(topics, sources.recorded_splits, settings.seed)
    varied, rejections = vary(selection.problems, sources, settings, asker.write)
    originals = asker.tally([question_of(item.problem) for item in varied], "originals")
    variants = asker.tally(
        [question_of(variant) for item in varied for variant in item.variants()], "variants"
    )
    return Gathered(varied, splits, originals, variants, sources.left_out | selection.left_out, rejections)


def question_of(item: Original | Variant) -> Question:
    return Question(item.text, item.answer)
