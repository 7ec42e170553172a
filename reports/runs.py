"""The runs behind the tables. Each is kept under results/baselines, and repeated only if its method or data changed."""

import runpy
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from decaybench.common.journal import Journal, Step
from decaybench.competition.folder import Competition
from decaybench.competition.shipped import SHIPPED, baselines
from decaybench.runs.evaluation import evaluate
from decaybench.runs.results import RESULT_FILE
from decaybench.runs.submissions import Submission
from decaybench.runtime.cases import Cases
from decaybench.runtime.cases.access import ModelAccess
from decaybench.runtime.cases.phase import read_cases, read_training_table, with_labels
from decaybench.runtime.errors import SubmissionError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import cache_folder, content_hash
from decaybench.runtime.formats.json_files import read_json
from decaybench.runtime.formats.tables import read_table
from decaybench.runtime.ingestion.method_process import fit_and_predict
from decaybench.runtime.metrics import Floats
from decaybench.runtime.practice.folds import practice_fold
from decaybench.runtime.practice.research import cross_validate
from decaybench.runtime.progress import Progress
from decaybench.runtime.scoring.labels import Labels, read_scored_cases

RESULTS = SHIPPED / "results" / "baselines"


@dataclass(frozen=True)
class Scored:
    baseline: str
    phase: str
    labels: Labels
    predictions: Floats
    seconds: float


@dataclass(frozen=True)
class Runs:
    competition: Competition
    name: str
    progress: Progress

    def _kept(self, label: str, inputs: Sequence[Path], compute: Callable[[], Any]) -> Any:
        key = tuple(map(content_hash, inputs))
        journal = Journal(RESULTS / "steps", self.progress)
        return journal.results(Step(label, label), [key], lambda _: compute())[key]

    def _input_data(self, phase: str) -> Path:
        return self.competition.input_data(self.competition.phase(phase))

    def labels_file(self, phase: str) -> Path:
        return self.competition.reference_data(self.competition.phase(phase)) / names.LABELS_FILE

    def labelled(self, split: str) -> pd.DataFrame:
        if split == "train":
            return read_training_table(self._input_data("dev"))
        table = read_table(self.labels_file(split), names.LABEL_COLUMNS, numbers=names.LABEL_NUMBERS)
        return table.dropna(subset=names.DECAY)

    def scored(self, name: str, phase: str) -> Scored:
        """Through the real programs."""
        submission, out = Submission(name, methods()[name]), RESULTS / self.name / phase

        def run() -> Any:
            evaluate(
                [submission], self.competition, self.competition.phase(phase), out, progress=self.progress
            )
            result = read_json(submission.results(out) / RESULT_FILE)
            if result["status"] != "ok":
                raise SubmissionError(f"{name} failed on {phase}: {result['reason']}")
            return result

        result = self._kept(f"{name} on {phase}", [submission.path, self._input_data(phase)], run)
        cases = read_scored_cases(submission.results(out) / names.PREDICTIONS_FILE, self.labels_file(phase))
        return Scored(name, phase, *cases, result["seconds"])

    def cross_validated(self, name: str, splits: Sequence[str], folds: int) -> tuple[Labels, Floats]:
        """Each case of these splits as predicted by a fit on the groups of the other folds."""
        table = pd.concat(map(self.labelled, splits), ignore_index=True)
        predictions = self._kept(
            f"Cross-validating {name} on {' and '.join(splits)} in {folds} folds",
            [methods()[name], self._input_data("dev"), self.labels_file("dev")],
            lambda: list(cross_validate(lambda: _method(name), self._cases(table), folds)),
        )
        return Labels(table), np.array(predictions)

    def on_practice(self, name: str) -> tuple[Labels, Floats]:
        """On the one quarter of the training groups that the practice phase holds out."""
        table = self.labelled("train")
        cases, rows = self._cases(table), table["group"].isin(practice_fold(table).groups)
        predictions = self._kept(
            f"{name} on practice",
            [methods()[name], self._input_data("dev")],
            lambda: fit_and_predict(_method(name), cases.subset(~rows), cases.subset(rows)),
        )
        return Labels(table[rows]), np.clip(predictions, -1, 1)

    def _cases(self, table: pd.DataFrame) -> Cases:
        return with_labels(table, self._input_data("dev"), self._access)

    @cached_property
    def _access(self) -> ModelAccess:
        task = self.competition.task()
        access = read_cases(self._input_data("dev"), task, task.model(None), cache_folder())[2]
        access.remember_calls()
        return access


def methods() -> dict[str, Path]:
    """The baselines, and the starting kit's examples."""
    return baselines() | {folder.name: folder for folder in SHIPPED.glob("starting_kit/examples/*/")}


@cache
def _method(name: str) -> Any:
    """One object for all folds, so that `internals` reads a problem once. Each `fit` forgets the one before."""
    sys.path.insert(0, str(methods()[name]))
    return runpy.run_path(str(methods()[name] / "method.py"))["Method"]()
