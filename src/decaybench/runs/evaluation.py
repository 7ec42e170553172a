"""`evaluate`: your own submissions, added to a folder's leaderboard, each with a report of what went wrong."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pandas as pd

from decaybench.competition.folder import Competition, Phase
from decaybench.runs.phase_run import PROGRESS_LABEL, PhaseRun, open_run
from decaybench.runs.results import DATA_VERSION, RESULT_FILE, read_document
from decaybench.runs.roster import Results, Roster
from decaybench.runs.submissions import Submission
from decaybench.runtime.cases.phase import read_variants
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import write_text
from decaybench.runtime.formats.run_record import read_record
from decaybench.runtime.formats.tables import read_table
from decaybench.runtime.launch.phase_folders import smaller_phase
from decaybench.runtime.launch.program_run import start_locally
from decaybench.runtime.launch.worker import SubmissionResult
from decaybench.runtime.progress import Progress, silent
from decaybench.runtime.scoring.labels import labelled_cases, read_saved_predictions
from decaybench.runtime.scoring.program import mark_as_limited

_IS_LIMITED = "limited"


def evaluate(
    submissions: Sequence[Submission],
    competition: Competition,
    phase: Phase,
    out: Path,
    models: Sequence[str] = (),
    n_problems: int | None = None,
    progress: Progress = silent,
    notify: Callable[[str], None] = lambda message: None,
) -> pd.DataFrame:
    """Runs your own submissions with no container. Writes their results under `out`, and returns the leaderboard."""
    parts = [*([f"{n_problems} problems"] if n_problems else []), *models]
    notes = [f"LIMITED to {' and '.join(parts)}: these are not the phase's scores."] if parts else []
    with open_run(submissions, competition, phase, out) as run:
        if not run.labels.exists():
            raise InputError(
                f"{competition.source} has no labels for {phase.name}. Use the organizers' folder."
            )
        run = replace(run, folders=smaller_phase(run.folders, run.scratch / "smaller", models, n_problems))
        version = run.data_version()
        results = _earlier_entries(out, version, submissions, notify)
        for done, submission in enumerate(submissions):
            progress(PROGRESS_LABEL, done, len(submissions))
            result = results[submission] = run.attempt(submission, start_locally, progress=progress)
            if notes and result.scores:
                mark_as_limited(submission.results(out), *notes)
            run.record(submission, result, {DATA_VERSION: version, _IS_LIMITED: bool(notes)})
        progress(PROGRESS_LABEL, len(submissions), len(submissions))
        _write_reports(run, submissions, results, " ".join([f"The phase is {phase.name}.", *notes]))
        return run.publish(Roster(list(results)), results, version, notes)


def folder_for_limited(out: Path) -> Path:
    """Where a run on a part of the phase replaces no results of a full one."""
    with suppress(InputError):
        folders = [path.parent for path in out.glob(f"submissions/*/{RESULT_FILE}")]
        if all(read_document(folder).get(_IS_LIMITED) for folder in folders):
            return out
    return out / "limited"


def _earlier_entries(
    out: Path, version: str, new: Sequence[Submission], notify: Callable[[str], None]
) -> dict[Submission, SubmissionResult]:
    """Those that were scored on this data, and are not run again now."""
    kept, replaced = {}, {submission.name.casefold() for submission in new}
    for folder in sorted(path.parent for path in out.glob(f"submissions/*/{RESULT_FILE}")):
        with suppress(InputError):  # a damaged result counts as none
            document, record = read_document(folder), read_record(folder / RESULT_FILE)
            if folder.name.casefold() in replaced or not (folder / names.PREDICTIONS_FILE).is_file():
                continue
            if document.get(DATA_VERSION) == version and document.get("scores"):
                kept[Submission(folder.name, folder)] = SubmissionResult(record, document["scores"])
            else:
                notify(
                    f"{folder.name} was scored on other data, and is left off the leaderboard. Evaluate it again."
                )
    return kept


def _write_reports(run: PhaseRun, new: Sequence[Submission], results: Results, how: str) -> None:
    scored = [one for one in new if results[one].scores]
    if not scored:
        return
    from decaybench.runtime.scoring.local_report import local_report  # it loads matplotlib

    table = read_table(run.labels, (*names.CASE_COLUMNS, *names.LABEL_COLUMNS), numbers=names.LABEL_NUMBERS)
    entries = {}
    for one, result in results.items():
        if result.scores:
            saved = read_saved_predictions(one.results(run.out) / names.PREDICTIONS_FILE, table)
            labels, entries[one.name] = labelled_cases(table, saved)
    # A bundle has no held-out variants.
    variants = run.competition.reference_data(run.phase) / names.VARIANTS_FILE
    shown = read_variants(variants) if variants.exists() else pd.DataFrame(columns=names.VARIANT_COLUMNS)
    for one in scored:
        report = local_report(one.name, entries, labels, shown, how)
        write_text(one.results(run.out) / names.LOCAL_REPORT_FILE, report)
