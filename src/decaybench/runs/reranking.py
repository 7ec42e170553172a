"""Making a leaderboard again from saved predictions, as after a label is corrected. No method runs."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from decaybench.competition.folder import Competition
from decaybench.runs.leaderboard import LEADERBOARD_FILE, listed_names
from decaybench.runs.phase_run import PROGRESS_LABEL, PhaseRun, open_run
from decaybench.runs.results import (
    DATA_VERSION,
    LABELS_HASH,
    RESULT_FILE,
    UNCONFIRMED,
    read_document,
    write_result,
)
from decaybench.runs.roster import OUTSCORED, Roster
from decaybench.runs.secret_labels import stage_labels
from decaybench.runs.standings import STANDINGS_FILE, Standing, Standings, read_standings
from decaybench.runs.submissions import Submission
from decaybench.runtime.cases.phase import read_case_table
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import content_hash, remove, write_bytes, write_text
from decaybench.runtime.formats.run_record import read_record
from decaybench.runtime.launch.worker import RESULT_FILES, SCORING_LOG, SubmissionResult
from decaybench.runtime.progress import Progress, silent
from decaybench.runtime.scoring.labels import labelled_cases, read_labels, read_saved_predictions
from decaybench.runtime.scoring.program import summary, write_scores


def rank_again(
    saved: Path,
    competition: Competition,
    phase_name: str | None,
    out: Path,
    labels: Path | None = None,
    progress: Progress = silent,
    warn: Callable[[str], None] = lambda message: None,
) -> pd.DataFrame:
    """Scores the predictions under `saved` against today's labels, and writes the results under `out`."""
    standings = _standings(saved)
    if phase_name not in (None, standings.phase):
        raise InputError(
            f"{saved} holds predictions for {standings.phase}, not {phase_name}. Leave --phase out."
        )
    roster = _roster(standings, saved)
    with open_run(roster.submissions, competition, competition.phase(standings.phase), out) as run:
        labels_hash = content_hash(stage_labels(run, labels, may_lack_cases=True))
        # All is read before anything is written, since `out` is usually `saved`.
        documents = {one: read_document(one.path) for one in roster.submissions}
        records = {one: read_record(one.path / RESULT_FILE) for one in roster.submissions}
        table = read_labels(run.labels)
        scored = {
            one: labelled_cases(table, read_saved_predictions(one.path / names.PREDICTIONS_FILE, table))
            for one, record in records.items()
            if record.status == "ok"
        }
        version = _version(run, {one: documents[one] for one in scored}, saved, warn)
        if n_struck := len(read_case_table(run.folders.input_data)) - len(table):
            warn(f"{n_struck} of the phase's cases have no row in the labels, and are struck out.")
        results: dict[Submission, SubmissionResult] = {}
        for submission, record in records.items():
            progress(PROGRESS_LABEL, len(results), len(records))
            folder = _copied(submission, out)
            remove(folder / names.LOCAL_REPORT_FILE)  # it shows the old labels
            scores = (
                write_scores(folder, *scored[submission], version, record.reads)
                if submission in scored
                else {}
            )
            if scores:
                write_text(
                    folder / SCORING_LOG,
                    f"Scored again from saved predictions.\n{summary(scores, version)}\n",
                )
            unconfirmed = record.status == "setup_fault" and record.reason.startswith(UNCONFIRMED)
            results[submission] = SubmissionResult(record, scores, unconfirmed)
            provenance = documents[submission] | {DATA_VERSION: version, LABELS_HASH: labels_hash}
            write_result(folder, results[submission], provenance)
        progress(PROGRESS_LABEL, len(results), len(records))
        return run.publish(roster, results, version, standings.run_with)


def _standings(saved: Path) -> Standings:
    """Results from before leaderboard.json have their names in leaderboard.csv alone."""
    if (saved / STANDINGS_FILE).exists() or not (saved / LEADERBOARD_FILE).exists():
        return read_standings(saved)
    documents = {name: read_document(saved / "submissions" / name) for name in listed_names(saved)}
    phases = {document["phase"] for document in documents.values()}
    if len(phases) != 1:
        raise InputError(f"{saved} does not hold the results of one phase. Run the submissions again.")
    rows = [Standing(name=name, status=document["status"]) for name, document in documents.items()]
    return Standings(phase=phases.pop(), rows=rows)


def _roster(standings: Standings, saved: Path) -> Roster:
    """Under other labels, an entry that its owner had outscored may be their best."""
    outscored = [entry for entry in standings.left_out if entry.reason == OUTSCORED]
    submissions = [
        Submission(entry.name, saved / "submissions" / entry.name, entry.submission_id, entry.owner)
        for entry in (*standings.rows, *outscored)
    ]
    left_out = [entry for entry in standings.left_out if entry.reason != OUTSCORED]
    return Roster(submissions, True, left_out, standings.assumed, standings.origin)


def _version(
    run: PhaseRun, documents: Mapping[Submission, dict[str, Any]], saved: Path, warn: Callable[[str], None]
) -> str:
    """That of the inputs which the methods saw, and of today's labels."""
    inputs, labels = run.data_version().split("-")
    seen = {
        one.name: str(document.get(DATA_VERSION, "")).split("-")[0] for one, document in documents.items()
    }
    known = {version: name for name, version in seen.items() if version}
    if len(known) > 1:
        examples = ", ".join(f"{name} on {version}" for version, name in known.items())
        raise InputError(
            f"{saved} holds predictions that were made on different versions of the data ({examples}), "
            "which cannot be ranked together. Run the submissions again."
        )
    then = next(iter(known), inputs)
    if not all(seen.values()):
        warn(f"results that record no version of the data are taken to be made on the inputs {then}.")
    if then != inputs:
        warn(
            f"the predictions were made on the inputs {then}, which are now {inputs}. "
            "If the methods should see the new problems or training labels, run them again."
        )
    return f"{then}-{labels}"


def _copied(submission: Submission, out: Path) -> Path:
    """The submission's folder under `out`, with the files that it has where it was saved."""
    folder = submission.results(out)
    if folder.resolve() != submission.path.resolve():
        remove(folder / RESULT_FILE)
        for name in RESULT_FILES:
            remove(folder / name)
            if (submission.path / name).is_file():
                write_bytes(folder / name, (submission.path / name).read_bytes())
    return folder
