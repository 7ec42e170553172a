"""Running your own submissions through the real programs, with no container."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

import decaybench
from decaybench.competition.opening import Competition, Phase
from decaybench.competition.staging import stage_phase
from decaybench.runs.entries import RESULT_FILE, Entry, Submission, refuse_foreign_results, write_result
from decaybench.runs.leaderboard import make_leaderboard, refuse_foreign_leaderboard, write_leaderboard
from decaybench.runtime.formats.errors import InputError
from decaybench.runtime.formats.files import remove
from decaybench.runtime.formats.names import LABELS_FILE
from decaybench.runtime.formats.progress import Progress, silent
from decaybench.runtime.launch.jobs import LocalStarter
from decaybench.runtime.launch.trials import reduced
from decaybench.runtime.launch.worker import run_submission


def evaluate(
    submissions: Sequence[Submission],
    competition: Competition,
    phase: Phase,
    out: Path,
    models: Sequence[str] = (),
    n_problems: int | None = None,
    progress: Progress = silent,
) -> pd.DataFrame:
    """Writes each submission's results and the leaderboard under `out`, and returns the leaderboard."""
    refuse_foreign_leaderboard(out)
    refuse_foreign_results(submissions, out)
    with tempfile.TemporaryDirectory(prefix="decaybench-") as scratch:
        folders = stage_phase(competition, phase, Path(scratch))
        if not (folders.reference_data / LABELS_FILE).exists():
            raise InputError(
                f"{competition.source} has no labels for {phase.name}. Use the organizers' folder."
            )
        folders = reduced(folders, Path(scratch) / "reduced", models, n_problems)
        entries = []
        for submission in submissions:
            progress("Submissions", len(entries), len(submissions))
            remove(submission.results(out) / RESULT_FILE)
            outcome = run_submission(
                submission.path, folders, submission.results(out), LocalStarter(), progress=progress
            )
            entries.append(Entry(submission, outcome))
            write_result(entries[-1], out, {"phase": phase.name, "decaybench": decaybench.__version__})
        progress("Submissions", len(entries), len(submissions))
        leaderboard = make_leaderboard(entries, out, folders.reference_data / LABELS_FILE)
    write_leaderboard(leaderboard, out, f"{competition.document.get('title', 'Leaderboard')}: {phase.name}")
    return leaderboard
