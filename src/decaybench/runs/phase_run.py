"""Running submissions on one staged phase, and ranking them. `evaluate`, `rescore` and `verify` build on this."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

import decaybench
from decaybench.common.output_folder import OutputFolder
from decaybench.competition.folder import Competition, Phase
from decaybench.competition.staging import stage_phase
from decaybench.runs.leaderboard import LEADERBOARD_FILE, is_leaderboard, make_leaderboard, write_leaderboard
from decaybench.runs.results import RESULT_FILE, write_result
from decaybench.runs.roster import Results, Roster
from decaybench.runs.standings import STANDINGS_FILE, Standing, Standings
from decaybench.runs.submissions import Submission
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.data_version import data_version
from decaybench.runtime.formats.files import remove
from decaybench.runtime.formats.scratch import scratch_folder
from decaybench.runtime.launch.phase_folders import PhaseFolders
from decaybench.runtime.launch.program_run import Starter
from decaybench.runtime.launch.worker import RESULT_FILES, SubmissionResult, WorkerLayout, run_submission
from decaybench.runtime.progress import Progress, silent
from decaybench.runtime.scoring.labels import read_labels

PROGRESS_LABEL = "Submissions"


@dataclass(frozen=True)
class PhaseRun:
    competition: Competition
    phase: Phase
    folders: PhaseFolders
    scratch: Path
    out: Path

    @property
    def labels(self) -> Path:
        return self.folders.reference_data / names.LABELS_FILE

    def data_version(self) -> str:
        return data_version(self.folders.input_data, read_labels(self.labels))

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
        self, submission: Submission, result: SubmissionResult, provenance: Mapping[str, object]
    ) -> None:
        about = {"phase": self.phase.name, "decaybench": decaybench.__version__}
        write_result(submission.results(self.out), result, {**about, **provenance, **submission.identity})

    def publish(
        self, roster: Roster, results: Results, version: str, run_with: Sequence[str] = ()
    ) -> pd.DataFrame:
        """Ranks the result that stands for each owner. All must be of that `version` of the data."""
        standing, left_out = roster.settle(results)
        leaderboard = make_leaderboard(standing, self.out, self.labels, version)
        rows = {
            one.name: Standing(
                name=one.name,
                **one.identity,
                status=result.record.status,
                reason=result.record.reason,
                scores=result.scores,
            )
            for one, result in standing.items()
        }
        standings = Standings(
            phase=self.phase.name,
            phase_index=self.competition.phases.index(self.phase),
            data_version=version,
            origin=roster.origin,
            rows=[rows[name] for name in leaderboard["submission"]],
            left_out=sorted(left_out, key=lambda entry: entry.submission_id or 0),
            assumed=roster.assumed,
            run_with=run_with,
        )
        title = f"{self.competition.config.title or 'Leaderboard'}: {self.phase.name}"
        write_leaderboard(leaderboard, standings, self.out, title)
        return leaderboard


@contextmanager
def open_run(
    submissions: Sequence[Submission],
    competition: Competition,
    phase: Phase,
    out: Path,
    time_limit: float | None = None,
) -> Iterator[PhaseRun]:
    """Locks `out`, if it holds nobody's work, and stages the phase once for all the submissions."""
    with OutputFolder(out, "results").locked(), scratch_folder() as scratch:
        for path in (out / LEADERBOARD_FILE, out / STANDINGS_FILE):
            if path.exists() and not is_leaderboard(path):
                raise InputError(f"{path} is not one of our leaderboards. Move it, or choose another --out.")
        for submission in submissions:
            OutputFolder(submission.results(out), "results").claim(
                own=(*RESULT_FILES, RESULT_FILE, names.LOCAL_REPORT_FILE)
            )
        yield PhaseRun(competition, phase, stage_phase(competition, phase, scratch, time_limit), scratch, out)
