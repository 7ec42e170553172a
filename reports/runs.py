"""The runs behind the tables. Each is kept under results/baselines, and repeated only if its method or data changed."""

import runpy
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.model_selection import GroupKFold

from decaybench.competition.folder import Competition
from decaybench.competition.shipped import SHIPPED, baselines
from decaybench.evidence.explain.journal import Journal, Step
from decaybench.runs.evaluation import evaluate
from decaybench.runs.results import RESULT_FILE
from decaybench.runs.submissions import Submission
from decaybench.runtime.cases import Cases
from decaybench.runtime.cases.access import ModelAccess
from decaybench.runtime.cases.phase import open_store, read_case_table, read_training_table
from decaybench.runtime.errors import SubmissionError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import cache_folder, content_hash
from decaybench.runtime.formats.json_files import read_json
from decaybench.runtime.formats.tables import read_table
from decaybench.runtime.metrics import Floats
from decaybench.runtime.model.fill_store import fill_store
from decaybench.runtime.progress import Progress
from decaybench.runtime.scoring.labels import Labels, read_scored_cases

RESULTS = SHIPPED / "results" / "baselines"
N_FOLDS = 10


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

    def scored(self, baseline: str, phase: str) -> Scored:
        """Through the real programs. The seconds include computing stored states, for a method that reads them."""
        state_seconds = self._state_seconds(phase)
        submission, out = Submission(baseline, baselines()[baseline]), RESULTS / self.name / phase

        def run() -> Any:
            evaluate(
                [submission], self.competition, self.competition.phase(phase), out, progress=self.progress
            )
            result = read_json(submission.results(out) / RESULT_FILE)
            if result["status"] != "ok":
                raise SubmissionError(f"{baseline} failed on {phase}: {result['reason']}")
            return result

        result = self._kept(f"{baseline} on {phase}", [submission.path, self._input_data(phase)], run)
        cases = read_scored_cases(submission.results(out) / names.PREDICTIONS_FILE, self.labels_file(phase))
        return Scored(baseline, phase, *cases, result["seconds"] + result["used_states"] * state_seconds)

    def _state_seconds(self, phase: str) -> float:
        """The methods share one cache, so the states are computed and timed apart from them."""
        input_data = self._input_data(phase)

        def fill(table: pd.DataFrame) -> float:
            started = time.perf_counter()
            for model in self.competition.task().models:
                fill_store(
                    open_store(model, input_data, cache_folder()), table["original_problem"], self.progress
                )
            return time.perf_counter() - started

        return float(
            self._kept(
                "States", [input_data / names.TRAIN_FILE], lambda: fill(read_training_table(input_data))
            )
            + self._kept("States", [input_data / names.CASES_FILE], lambda: fill(read_case_table(input_data)))
        )

    def cross_validated(self, baseline: str) -> tuple[Labels, Floats]:
        """Each training and dev case as predicted by a fit on the groups of the other folds."""
        table = pd.concat([self.labelled("train"), self.labelled("dev")], ignore_index=True)
        inputs = [baselines()[baseline], self._input_data("dev"), self.labels_file("dev")]
        predictions = self._kept(
            f"Cross-validating {baseline}", inputs, lambda: self._fold_by_fold(baseline, table)
        )
        return Labels(table), np.clip(predictions, -1, 1)

    def _fold_by_fold(self, baseline: str, table: pd.DataFrame) -> list[float]:
        (model,) = self.competition.task().models
        store = open_store(model, self._input_data("dev"), cache_folder())
        access = ModelAccess(store, self.competition.task(), list(table["original_problem"]))
        sys.path.insert(0, str(baselines()[baseline]))
        # One object for all folds, so that what it has read of a problem is not computed ten times.
        method = runpy.run_path(str(baselines()[baseline] / "method.py"))["Method"]()
        visible, predictions = table[list(names.CASE_COLUMNS)], np.empty(len(table))
        for fitted, held_out in GroupKFold(N_FOLDS).split(table, groups=table["group"]):
            training = table.iloc[fitted][list(names.LABEL_COLUMNS)]
            method.fit(Cases(visible.iloc[fitted], access, training), training[names.DECAY].to_numpy())
            predictions[held_out] = method.predict(Cases(visible.iloc[held_out], access))
        return list(predictions)
