"""The kit's `run.py evaluate`: methods cross-validated through the real ingestion program, and set side by side."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from statistics import fmean

import numpy as np
import pandas as pd

from decaybench.runtime.cases.phase import read_case_table, read_training_table, read_variants
from decaybench.runtime.errors import SetupError, SubmissionError
from decaybench.runtime.formats import html, names
from decaybench.runtime.formats.data_version import labels_version
from decaybench.runtime.formats.files import copy_files, read_text, remove, write_text
from decaybench.runtime.formats.run_record import RunRecord
from decaybench.runtime.formats.scratch import scratch_folder
from decaybench.runtime.formats.tables import for_spreadsheets, write_table
from decaybench.runtime.formats.task import read_task
from decaybench.runtime.launch.phase_folders import PhaseFolders, smaller_phase
from decaybench.runtime.launch.program_run import start_locally
from decaybench.runtime.launch.worker import INGESTION_LOG, failure_log, run_submission
from decaybench.runtime.metrics import Floats
from decaybench.runtime.practice.entries import ENTRY_FILE, Entry, stored_entries
from decaybench.runtime.practice.folds import N_FOLDS, PRACTICE, cut_phase, deal_folds, in_order_of
from decaybench.runtime.progress import Progress
from decaybench.runtime.scoring.labels import Labels, read_predictions
from decaybench.runtime.scoring.local_report import lead_cells, local_report
from decaybench.runtime.scoring.program import mark_as_limited, write_scores

LEADERBOARD_PAGE = "leaderboard.html"
FAILURE_LOG = "failure.log"


@dataclass(frozen=True)
class Comparison:
    kit: Path
    folds: int
    limit: int | None
    """With one, there is a single small fold."""
    time_limit: float | None
    progress: Progress
    warn: Callable[[str], None]

    @property
    def _source(self) -> Path:
        return self.kit / names.TRAINING_FOLDER

    @cached_property
    def training(self) -> pd.DataFrame:
        return read_training_table(self._source)

    def results(self, name: str) -> Path:
        return self.kit / "results" / (f"{name}-limit-{self.limit}" if self.limit else name)

    @property
    def how(self) -> str:
        if self.limit:
            return f"LIMITED to {self.limit} problems: this shows that a method runs, and not how good it is."
        unseen = "its group or its model" if names.LINEAGE in self.training else "its group"
        return f"Each training case was predicted in a run that was not given {unseen}."

    def run(self, submission: Path, name: str) -> tuple[Entry, str]:
        """The entry and its log. Earlier results stay as they are, even if a fold fails."""
        practice = PhaseFolders.under(self.kit, PRACTICE)
        task = read_task(practice.input_data / names.TASK_FILE)
        task = replace(task, deadline_seconds=self.time_limit or task.deadline_seconds)
        dealt = deal_folds(self.training, self.folds)[: 1 if self.limit else None]
        records: list[RunRecord] = []
        predicted, log = [], ""
        with scratch_folder() as scratch:
            phase, out = (
                replace(practice, input_data=scratch / "input", reference_data=scratch),
                scratch / "out",
            )
            copy_files(practice.input_data / names.STATES_FOLDER, phase.input_data / names.STATES_FOLDER)
            for number, cut in enumerate(dealt, start=1):
                self.progress(f"{name}, folds", number - 1, len(dealt))
                held_out = cut_phase(self._source, phase.input_data, task, cut)
                write_table(scratch / names.LABELS_FILE, held_out)
                fold = smaller_phase(phase, scratch / "smaller", n_problems=self.limit)
                result = run_submission(
                    submission, fold, out, start_locally, progress=self.progress, scored=False
                )
                records.append(result.record)
                log += f"Fold {number}\n{read_text(out / INGESTION_LOG)}\n"
                if result.record.status != "ok":
                    write_text(kept := self.results(name) / FAILURE_LOG, log)
                    kind = SubmissionError if result.record.status == "failed" else SetupError
                    raise kind(
                        f"{name} failed in fold {number}: {result.record.reason}\n\n{failure_log(out)}\n\n"
                        f"The whole log is {kept}. Any results beside it are those of the run before."
                    )
                asked = held_out[held_out["case_id"].isin(read_case_table(fold.input_data)["case_id"])]
                values = read_predictions(out / names.PREDICTIONS_FILE, asked["case_id"])
                predicted.append(asked.assign(prediction=values))
        if records[0].has_fit is False:
            self.warn(
                f"{name} has no fit of its own. If it learnt from the training data beforehand, its score is too high."
            )
        reads, seconds = max(one.reads for one in records), fmean(one.seconds for one in records)
        return Entry(in_order_of(self.training, predicted), reads, len(dealt), round(seconds, 2)), log

    def keep(self, name: str, entry: Entry, log: str) -> None:
        results, (labels, scored) = self.results(name), self._scored({name: entry})
        for outdated in (ENTRY_FILE, FAILURE_LOG, names.LOCAL_REPORT_FILE):
            remove(results / outdated)
        table = labels.table.rename(columns={names.DECAY: "true_decay"})
        table[names.DECAY] = scored[name]
        write_table(results / names.PREDICTIONS_FILE, for_spreadsheets(table))
        write_text(results / INGESTION_LOG, log)
        write_scores(results, labels, scored[name], labels_version(labels.table), entry.reads)
        if self.limit:
            mark_as_limited(results, self.how)
        else:
            entry.write(results / ENTRY_FILE, self.training)

    def stored(self) -> tuple[dict[str, Entry], dict[str, Entry]]:
        return ({}, {}) if self.limit else stored_entries(self.kit, self.training)

    def publish(self, new: Mapping[str, Entry], before: Mapping[str, Entry]) -> list[Sequence[str]]:
        """Writes each new entry's report, and the leaderboard, whose headers and rows it returns.

        `before` has the entries that the new ones replaced. Leads are those of the first new entry.
        """
        shipped, own = self.stored()
        entries = shipped | own | dict(new)
        for note, others in (("as shipped", shipped), ("before", before)):
            entries |= {
                f"{name} ({note})": old
                for name, old in others.items()
                if old.differs_from(entries.get(name, old))
            }
        labels, predictions = self._scored(entries)
        usual = len(deal_folds(self.training, N_FOLDS))
        # With fewer folds a method has less to learn from, so its skill is not quite comparable.
        shown = {
            name: name if self.limit or entry.folds == usual else f"{name} in {entry.folds} folds"
            for name, entry in entries.items()
        }
        variants = read_variants(self._source / names.TRAIN_VARIANTS_FILE)
        as_shown = {shown[name]: values for name, values in predictions.items()}
        for name in new:
            report = local_report(shown[name], as_shown, labels, variants, self.how)
            write_text(self.results(name) / names.LOCAL_REPORT_FILE, report)
        first, skills = next(iter(new)), {name: labels.skill(values) for name, values in predictions.items()}
        headers = ("method", "skill (95% interval)", "reads", "seconds", f"paired lead of {first}", "")
        rows = []
        for name in sorted(skills, key=lambda name: -skills[name].value):
            entry, lead = entries[name], lead_cells(labels.lead(predictions[first], predictions[name]))
            seconds = "" if entry.seconds is None else f"{entry.seconds:.0f}"
            rows.append(
                [
                    shown[name],
                    str(skills[name]),
                    entry.reads.words,
                    seconds,
                    *(lead if name != first else ("", "")),
                ]
            )
        if not self.limit:
            parts = [html.table(headers, rows, (0, 2, 5)), html.paragraph(self.how)]
            write_text(self.kit / "results" / LEADERBOARD_PAGE, html.page("Practice leaderboard", parts))
        return [headers, *rows]

    def _scored(self, entries: Mapping[str, Entry]) -> tuple[Labels, dict[str, Floats]]:
        """The cases that every entry has predicted."""
        rows = np.isfinite([entry.predictions for entry in entries.values()]).all(axis=0)
        labels = Labels(self.training[rows].reset_index(drop=True))
        return labels, {name: entry.predictions[rows] for name, entry in entries.items()}
