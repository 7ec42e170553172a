import zipfile
from dataclasses import dataclass, replace
from pathlib import Path
from textwrap import dedent

import pandas as pd
import pytest

from decaybench.competition.folder import Competition
from decaybench.competition.staging import stage_input_data, stage_phase
from decaybench.runtime.launch.program_run import start_locally
from decaybench.runtime.launch.worker import INGESTION_LOG, SubmissionResult, run_submission


@dataclass
class Result:
    outcome: SubmissionResult
    folder: Path

    @property
    def log(self):
        return (self.folder / INGESTION_LOG).read_text(encoding="utf-8")

    @property
    def predictions(self):
        assert self.outcome.record.status == "ok", self.log
        return pd.read_csv(self.folder / "predictions.csv")["absolute_accuracy_decay"].to_numpy()

    @property
    def failure(self):
        """The reason, once it is certain that the submission got the blame and no score."""
        assert self.outcome.record.status == "failed", self.outcome
        assert not self.outcome.scores and not (self.folder / "scores.json").exists()
        return self.outcome.record.reason


@pytest.fixture(scope="session")
def phase(small_competition, tmp_path_factory):
    competition = Competition(small_competition, small_competition)
    return stage_phase(competition, competition.phase(), tmp_path_factory.mktemp("staged"))


@pytest.fixture(params=["old", "new"])
def layout(request):
    return request.param


@pytest.fixture
def submit(phase, tmp_path):
    """Runs a path, or a zip of members by name, through both real programs."""

    def submit(submission, layout="new", time_limit=None, input_data=None, enforced_limit=None):
        if isinstance(submission, dict):
            with zipfile.ZipFile(tmp_path / "submission.zip", "w") as zipped:
                for name, text in submission.items():
                    zipped.writestr(name, dedent(text))
            submission = tmp_path / "submission.zip"
        folders = replace(phase, input_data=input_data or phase.input_data)
        if time_limit:
            # By default only the bundle's own deadline is short, as on a worker whose limit does not work.
            stage_input_data(phase.input_data, tmp_path / "input_data", time_limit)
            folders = replace(
                phase, input_data=tmp_path / "input_data", time_limit=enforced_limit or phase.time_limit
            )
        outcome = run_submission(submission, folders, tmp_path / "results", start_locally, layout)
        return Result(outcome, tmp_path / "results")

    return submit
