"""The baselines in a starting kit, and their cross-validated predictions, which its reports compare with."""

import runpy
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from decaybench.common.markdown import table
from decaybench.competition.shipped import baselines
from decaybench.competition.staging import copy_sources
from decaybench.runtime.cases.phase import read_training_table, rows_of
from decaybench.runtime.formats.names import TRAINING_FOLDER
from decaybench.runtime.formats.reads import Reads
from decaybench.runtime.formats.task import Task
from decaybench.runtime.practice.entries import BASELINES_FOLDER, Entry
from decaybench.runtime.practice.folds import N_FOLDS, deal_folds
from decaybench.runtime.practice.research import cross_validate, training_cases
from decaybench.runtime.progress import Progress
from decaybench.runtime.scoring.labels import Labels


@dataclass(frozen=True)
class Baseline:
    reads: Reads
    summary: str
    suits: Callable[[Task], bool] = lambda task: True


def _answers_at_once(task: Task) -> bool:
    is_exact = all(task.measurement_of(model).mode == "exact" for model in task.models)
    return task.access == "model" and is_exact and not task.holds_models_out


_BASELINES = {
    "family_mean": Baseline(Reads.TEXT, "Each family's mean decay in training"),
    "text": Baseline(Reads.TEXT, "The problem's words, numbers and shape, with no model"),
    "linear": Baseline(Reads.STORED, "Ridge regression on the last token's states"),
    "kernel": Baseline(Reads.STORED, "The same with an RBF kernel"),
    "stored": Baseline(
        Reads.STORED,
        "The model's confidence, and its states after its answer and at the numbers",
        lambda task: bool(task.answer_layers),
    ),
    "twin_probe": Baseline(
        Reads.STORED,
        "Ridge regression on how a model's states differ from its siblings'",
        lambda task: task.holds_models_out,
    ),
    "agreement": Baseline(
        Reads.STORED,
        "The vote share, entropy and length of the stored replies",
        lambda task: task.has_replies,
    ),
    "trace": Baseline(
        Reads.STORED, "The same, and the states along the replies' steps", lambda task: bool(task.step_layers)
    ),
    "internals": Baseline(
        Reads.ORIGINALS, "Attention, states and edits to the model's run", _answers_at_once
    ),
    "perturb": Baseline(Reads.OTHER_TEXTS, "It tries variants of its own", _answers_at_once),
}


def stage_baselines(kit: Path, task: Task, has_states: bool, progress: Progress) -> str:
    """Copies in those that suit the task, and cross-validates the quick ones. Returns a table of them all."""
    training = read_training_table(kit / TRAINING_FOLDER)
    labels = Labels(training)
    rows: list[tuple[str, ...]] = []
    has_folds = training.groupby("model_id")["group"].nunique().min() > 1
    suitable = {name: baseline for name, baseline in _BASELINES.items() if baseline.suits(task)}
    for name, baseline in suitable.items():
        progress("Scoring the kit's baselines", len(rows), len(suitable))
        copy_sources(baselines()[name], kit / "baselines" / name)
        skill = "not run here, as it takes minutes"
        if has_folds and baseline.reads <= (Reads.STORED if has_states else Reads.TEXT):
            predictions = np.empty(len(training))
            method = runpy.run_path(str(baselines()[name] / "method.py"))["Method"]
            for models in task.lineages:
                if len(own := rows_of(training, models).index):
                    predictions[own] = cross_validate(
                        method, training_cases(kit, training["model_id"][own[0]])
                    )
            entry = Entry(predictions.round(6), baseline.reads, len(deal_folds(training, N_FOLDS)))
            entry.write(kit / TRAINING_FOLDER / BASELINES_FOLDER / f"{name}.json", training)
            skill = str(labels.skill(entry.predictions))
        rows.append((name, baseline.summary, baseline.reads.words, skill))
    progress("Scoring the kit's baselines", len(rows), len(suitable))
    return table(("Baseline", "How it predicts", "Reads", "Cross-validated skill (95% interval)"), rows)
