"""The kit's `run.py evaluate`: methods cross-validated through the real ingestion program, and set side by side."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from statistics import fmean

import numpy as np
import pandas as pd

from decaybench.runtime import metrics
from decaybench.runtime.cases.phase import read_case_table, read_training_table, read_variants
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats import html, names
from decaybench.runtime.formats.data_version import labels_version
from decaybench.runtime.formats.files import copy_files, read_text, remove, write_text
from decaybench.runtime.formats.json_files import check_version, read_json, versioned, write_json
from decaybench.runtime.formats.reads import READS_KEY, Reads
from decaybench.runtime.formats.run_record import RunRecord
from decaybench.runtime.formats.scratch import scratch_folder
from decaybench.runtime.formats.tables import for_spreadsheets, write_table
from decaybench.runtime.formats.task import read_task
from decaybench.runtime.launch.phase_folders import PhaseFolders, smaller_phase
from decaybench.runtime.launch.program_run import start_locally
from decaybench.runtime.launch.worker import INGESTION_LOG, run_submission
from decaybench.runtime.metrics import Floats
from decaybench.runtime.practice.folds import PRACTICE, cut_phase, deal_groups, in_order_of
from decaybench.runtime.progress import Progress
from decaybench.runtime.scoring.labels import Labels, read_predictions
from decaybench.runtime.scoring.local_report import lead_cells, local_report
from decaybench.runtime.scoring.program import mark_as_limited, write_scores

ENTRY_FILE = "entry.json"
BASELINES_FOLDER = "baselines"
"""Under the kit's training data, an entry's file for each baseline that the organizers cross-validated."""
LEADERBOARD_PAGE = "leaderboard.html"


@dataclass(frozen=True)
class Entry:
    predictions: Floats
    """For each training case. NaN where it was never held out."""
    reads: Reads
    folds: int
    seconds: float | None = None
    """Of a fold, on this machine."""

    def write(self, path: Path, training: pd.DataFrame) -> None:
        rounded = [None if np.isnan(value) else round(value, 6) for value in self.predictions.tolist()]
        about = {"labels": labels_version(training), READS_KEY: self.reads, "folds": self.folds}
        write_json(path, versioned("practice", about | {"seconds": self.seconds, "predictions": rounded}))


def read_entry(path: Path, training: pd.DataFrame) -> Entry | None:
    """None if it was made on other data."""
    fields = check_version(read_json(path), "practice", path)
    try:
        predictions = np.array(fields["predictions"], float)
        entry = Entry(predictions, Reads(fields[READS_KEY]), fields["folds"], fields["seconds"])
        return entry if fields["labels"] == labels_version(training) else None
    except (KeyError, TypeError, ValueError) as error:
        raise InputError(
            f"{path} is damaged ({error!r}). Delete it, and evaluate the method again."
        ) from error


@dataclass(frozen=True)
class Comparison:
    kit: Path
    folds: int
    limit: int | None = None
    """With one, there is a single small fold."""
    time_limit: float | None = None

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
        return "Each training case was predicted by a fit that left out its group."

    def run(self, submission: Path, name: str, progress: Progress) -> Entry | RunRecord:
        """The entry, or the record of the fold that failed. Either way the log is in the results."""
        results, practice = self.results(name), PhaseFolders.under(self.kit, PRACTICE)
        task = read_task(practice.input_data / names.TASK_FILE)
        task = replace(task, deadline_seconds=self.time_limit or task.deadline_seconds)
        dealt = deal_groups(self.training["group"], self.folds)[: 1 if self.limit else None]
        remove(results / ENTRY_FILE)
        records: list[RunRecord] = []
        predicted, logs = [], []
        with scratch_folder() as scratch:
            phase = replace(practice, input_data=scratch / "input_data", reference_data=scratch)
            copy_files(practice.input_data / names.STATES_FOLDER, phase.input_data / names.STATES_FOLDER)
            for groups in dealt:
                progress(f"{name}, folds", len(records), len(dealt))
                held_out = cut_phase(self._source, phase.input_data, task, groups)
                write_table(scratch / names.LABELS_FILE, held_out)
                fold = smaller_phase(phase, scratch / "smaller", n_problems=self.limit)
                records.append(
                    run_submission(
                        submission, fold, results, start_locally, progress=progress, scored=False
                    ).record
                )
                if records[-1].status != "ok":
                    return records[-1]
                logs.append(f"Fold {len(records)}\n{read_text(results / INGESTION_LOG)}")
                asked = held_out[held_out["case_id"].isin(read_case_table(fold.input_data)["case_id"])]
                predicted.append(
                    asked.assign(
                        prediction=read_predictions(results / names.PREDICTIONS_FILE, asked["case_id"])
                    )
                )
        write_text(results / INGESTION_LOG, "\n".join(logs))
        reads, seconds = max(one.reads for one in records), fmean(one.seconds for one in records)
        entry = Entry(in_order_of(self.training, predicted), reads, len(dealt), round(seconds, 2))
        self._keep(entry, results)
        return entry

    def _keep(self, entry: Entry, results: Path) -> None:
        labels, scored = self._scored({"own": entry})
        table = labels.table.rename(columns={names.DECAY: "true_decay"}).assign(
            **{names.DECAY: scored["own"]}
        )
        write_table(results / names.PREDICTIONS_FILE, for_spreadsheets(table))
        write_scores(results, labels, scored["own"], labels_version(labels.table), entry.reads)
        if self.limit:
            mark_as_limited(results, self.how)
        else:
            entry.write(results / ENTRY_FILE, self.training)

    def earlier(self) -> dict[str, Entry]:
        """The baselines that came with the kit, and whatever was evaluated in full since."""
        paths = {path.stem: path for path in sorted((self._source / BASELINES_FOLDER).glob("[!.]*.json"))}
        paths |= {path.parent.name: path for path in sorted(self.kit.glob(f"results/*/{ENTRY_FILE}"))}
        entries = {name: read_entry(path, self.training) for name, path in paths.items()}
        return {name: entry for name, entry in entries.items() if entry}

    def publish(self, new: Mapping[str, Entry]) -> tuple[Sequence[str], list[list[str]]]:
        """Writes each new entry's report, and the leaderboard. Its leads are those of the first new entry."""
        entries = dict(new) if self.limit else self.earlier() | dict(new)
        labels, predictions = self._scored(entries)
        variants = read_variants(self._source / names.TRAIN_VARIANTS_FILE)
        for name in new:
            report = local_report(name, predictions, labels, variants, self.how)
            write_text(self.results(name) / names.LOCAL_REPORT_FILE, report)
        first = next(iter(new))
        skills = {
            name: metrics.skill(labels.decay, own, labels.cells, labels.groups)
            for name, own in predictions.items()
        }
        headers = ("method", "skill (95% interval)", "reads", "seconds", f"paired lead of {first}", "")
        rows = [
            [
                name,
                str(skills[name]),
                entries[name].reads.words,
                "" if entries[name].seconds is None else f"{entries[name].seconds:.0f}",
                *(
                    ("", "")
                    if name == first
                    else lead_cells(labels.lead(predictions[first], predictions[name]))
                ),
            ]
            for name in sorted(skills, key=lambda name: -skills[name].value)
        ]
        if not self.limit:
            parts = [html.table(headers, rows, (0, 2, 5)), html.paragraph(self.how)]
            write_text(self.kit / "results" / LEADERBOARD_PAGE, html.page("Practice leaderboard", parts))
        return headers, rows

    def _scored(self, entries: Mapping[str, Entry]) -> tuple[Labels, dict[str, Floats]]:
        """The cases that every entry has predicted."""
        rows = np.isfinite([entry.predictions for entry in entries.values()]).all(axis=0)
        labels = Labels(self.training[rows].reset_index(drop=True))
        return labels, {name: entry.predictions[rows] for name, entry in entries.items()}
