"""Running your own submissions through the real programs, with no container."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from decaybench.competition.folder import Competition, Phase
from decaybench.runs.entries import Entry, Submission
from decaybench.runs.runner import PROGRESS_LABEL, open_run
from decaybench.runtime.errors import InputError
from decaybench.runtime.launch.jobs import LocalStarter
from decaybench.runtime.launch.small_phase import reduced
from decaybench.runtime.progress import Progress, silent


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
