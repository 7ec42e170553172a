"""Evaluating submissions on one staged phase, and ranking them. `rescore` and `verify` build on this."""

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd

import decaybench
from decaybench.competition.folder import Competition, Phase
from decaybench.competition.staging import stage_phase
from decaybench.runs.leaderboard import make_leaderboard, refuse_foreign_leaderboard, write_leaderboard
from decaybench.runs.results import RESULT_FILE, Entry, refuse_foreign_results, write_result
from decaybench.runs.submissions import Submission
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.files import remove
from decaybench.runtime.formats.names import LABELS_FILE
from decaybench.runtime.launch.jobs import LocalStarter, Starter
from decaybench.runtime.launch.phase_folders import PhaseFolders, reduced
from decaybench.runtime.launch.worker import SubmissionResult, WorkerLayout, run_submission
from decaybench.runtime.progress import Progress, silent

PROGRESS_LABEL = "Submissions"


@dataclass(frozen=True)
class Evaluation:
    competition: Competition
    phase: Phase
    folders: PhaseFolders
    scratch: Path
    out: Path

    @property
    def labels(self) -> Path:
        return self.folders.reference_data / LABELS_FILE

    def attempt(
        self,
        submission: Submission,
        start: Starter,
        layout: WorkerLayout = "new",
        progress: Progress = silent,
    ) -> SubmissionResult:
        results = submission.results(self.out)
        remove(results / RESULT_FILE)
        return run_submission(submission.path, self.folders, results, start, layout, progress)

    def record(
        self, submission: Submission, outcome: SubmissionResult, provenance: Mapping[str, object]
    ) -> Entry:
        entry = Entry(submission, outcome)
        write_result(
            entry, self.out, {"phase": self.phase.name, "decaybench": decaybench.__version__, **provenance}
        )
        return entry

    def publish(self, entries: Sequence[Entry], notes: Sequence[str] = ()) -> pd.DataFrame:
        leaderboard = make_leaderboard(entries, self.out, self.labels)
        title = f"{self.competition.document.get('title', 'Leaderboard')}: {self.phase.name}"
        write_leaderboard(leaderboard, self.out, title, notes)
        return leaderboard


@contextmanager
def open_run(
    submissions: Sequence[Submission],
    competition: Competition,
    phase: Phase,
    out: Path,
    time_limit: float | None = None,
) -> Iterator[Evaluation]:
    """Stages the phase once for all the submissions, if `out` holds nobody's work."""
    refuse_foreign_leaderboard(out)
    refuse_foreign_results(submissions, out)
    with tempfile.TemporaryDirectory(prefix="decaybench-") as temporary:
        scratch = Path(temporary)
        yield Evaluation(
            competition, phase, stage_phase(competition, phase, scratch, time_limit), scratch, out
        )


def evaluate(
    submissions: Sequence[Submission],
    competition: Competition,
    phase: Phase,
    out: Path,
    models: Sequence[str] = (),
    n_problems: int | None = None,
    progress: Progress = silent,
) -> pd.DataFrame:
    """Runs your own submissions with no container. Writes their results under `out`, and returns the leaderboard."""
    with open_run(submissions, competition, phase, out) as run:
        if not run.labels.exists():
            raise InputError(
                f"{competition.source} has no labels for {phase.name}. Use the organizers' folder."
            )
        run = replace(run, folders=reduced(run.folders, run.scratch / "reduced", models, n_problems))
        entries: list[Entry] = []
        for submission in submissions:
            progress(PROGRESS_LABEL, len(entries), len(submissions))
            entries.append(
                run.record(submission, run.attempt(submission, LocalStarter(), progress=progress), {})
            )
        progress(PROGRESS_LABEL, len(entries), len(submissions))
        return run.publish(entries)
