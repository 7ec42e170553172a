"""What `evaluate` and `rescore` share: one staged phase, many submissions and a leaderboard."""

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

import decaybench
from decaybench.competition.folder import Competition, Phase
from decaybench.competition.staging import stage_phase
from decaybench.runs.entries import RESULT_FILE, Entry, Submission, refuse_foreign_results, write_result
from decaybench.runs.leaderboard import make_leaderboard, refuse_foreign_leaderboard, write_leaderboard
from decaybench.runtime.formats.files import remove
from decaybench.runtime.formats.names import LABELS_FILE
from decaybench.runtime.launch.jobs import Starter
from decaybench.runtime.launch.worker import Layout, Outcome, PhaseFolders, run_submission
from decaybench.runtime.progress import Progress, silent

PROGRESS_LABEL = "Submissions"


@dataclass(frozen=True)
class Run:
    competition: Competition
    phase: Phase
    folders: PhaseFolders
    scratch: Path
    out: Path

    @property
    def labels(self) -> Path:
        return self.folders.reference_data / LABELS_FILE

    def attempt(
        self, submission: Submission, start: Starter, layout: Layout = "new", progress: Progress = silent
    ) -> Outcome:
        results = submission.results(self.out)
        remove(results / RESULT_FILE)
        return run_submission(submission.path, self.folders, results, start, layout, progress)

    def record(self, submission: Submission, outcome: Outcome, provenance: Mapping[str, object]) -> Entry:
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
) -> Iterator[Run]:
    """Stages the phase once for all the submissions, if `out` holds nobody's work."""
    refuse_foreign_leaderboard(out)
    refuse_foreign_results(submissions, out)
    with tempfile.TemporaryDirectory(prefix="decaybench-") as temporary:
        scratch = Path(temporary)
        yield Run(competition, phase, stage_phase(competition, phase, scratch, time_limit), scratch, out)
