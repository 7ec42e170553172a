"""A method into one submission, however often the command is broken off and run again, and what became of it."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from decaybench.codabench.site.api import Site
from decaybench.codabench.site.polling import polls
from decaybench.codabench.site.records import (
    Competition,
    Identified,
    Permission,
    Phase,
    Submission,
    SubmissionFiles,
    time_text,
)
from decaybench.codabench.site.storage import content_tag, fetch, store_zip
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.archives import SUBMISSION_LIMITS, unpack, write_zip
from decaybench.runtime.formats.files import MEGABYTE
from decaybench.runtime.formats.scratch import scratch_folder
from decaybench.runtime.formats.submissions import METHOD_FILE, VERDICT_FILE, submission_files
from decaybench.runtime.launch.submission_zip import packed_files
from decaybench.runtime.launch.worker import log_tail
from decaybench.runtime.progress import Progress

SCORES_SECONDS = 30
"""How long scores may trail the status Finished."""
_ENDINGS = ("Finished", "Failed", "Cancelled")
_STAGES = {
    "Submitting": "being queued",
    "Submitted": "waiting for a worker",
    "Preparing": "running",
    "Scoring": "being scored",
}
_FAILURE_LOGS = ("prediction_ingestion_stderr", "scoring_stderr", "prediction_stderr")
"""The most telling first: the traceback, the scorer's one line, and the worker's own complaint."""


def zip_submission(source: Path, scratch: Path) -> tuple[Path, list[str]]:
    """The zip to send, and warnings. The same files give the same bytes, and a zip goes as it is."""
    archive = scratch / f"{source.stem or 'submission'}.zip"
    if source.is_dir():
        files, warnings = packed_files(source, archive)
        write_zip(archive, files)
        return archive, warnings
    if source.suffix == ".py":
        write_zip(archive, {VERDICT_FILE if source.name == VERDICT_FILE else METHOD_FILE: source})
    else:
        unpack(source, scratch / "unpacked", SUBMISSION_LIMITS)
        submission_files(scratch / "unpacked")
        shutil.copyfile(source, archive)
    return archive, []


@dataclass(frozen=True)
class Entering:
    """One account's dealings with one phase."""

    site: Site
    competition: Competition
    phase: Phase
    notify: Callable[[str], None]

    def submit(self, archive: Path, progress: Progress, again: int = 0) -> int:
        """The id of this zip's submission, made now or before. Those up to the id `again` do not count."""
        tag = content_tag(archive)
        if earlier := self._earlier(tag, again):
            return earlier
        self._require_entry()
        if self.phase.status == "Next":
            self.notify(
                f"{self.phase.name} has not opened, and only organizers may test it. "
                "Delete your tests on the Submissions page afterwards, or they stay on the leaderboard."
            )
        key = store_zip(self.site, archive, tag, "submission", progress)
        self.site.send("PUT", f"datasets/completed/{key}/", object)
        # Both may have changed during a long upload.
        if earlier := self._earlier(tag, again):
            return earlier
        self._require_entry()
        made = self.site.send("POST", "submissions/", Identified, {"data": str(key), "phase": self.phase.id})
        self.notify(f"Submitted to {self.competition.title}, {self.phase.name}, as submission {made.id}.")
        return made.id

    def _earlier(self, tag: str, again: int) -> int | None:
        own = [entry for entry in self.site.submissions(self.phase.id) if entry.owner == self.site.username]
        same = [entry for entry in own if entry.filename.endswith(tag)]
        if again and again not in (entry.id for entry in own):
            raise InputError(f"you have no submission {again} in {self.phase.name}. Leave out --again.")
        if not same or same[-1].id <= again:
            return None
        last = same[-1]
        self.notify(
            f"You submitted these very files on {time_text(last.created_when)}, as submission {last.id}, "
            f"so nothing was submitted now. To enter them once more, add --again {last.id}."
        )
        return last.id

    def _require_entry(self) -> None:
        """The API itself takes an entry outside the phase's dates, and gives no reason for one over the limit."""
        competition = self.site.competition(self.competition.id)
        phase = next((phase for phase in competition.phases if phase.id == self.phase.id), self.phase)
        page = self.site.page(competition.id)
        if phase.status == "Previous" or (phase.status == "Next" and not competition.is_organizer):
            raise InputError(_why_shut(competition, phase))
        if competition.participant_status is None:
            raise InputError(
                f"you have not registered. Do so under My Submissions at {page}, and submit again."
            )
        if competition.fact_sheet:
            raise InputError(f"this competition asks questions with each entry. Submit on its page, {page}")
        permission = self.site.get(f"can_make_submission/{phase.id}/", Permission)
        if permission.can:
            return
        # Where both limits are reached, the site names the day's, as if tomorrow would do.
        if 0 < (limit := phase.max_submissions_per_person or 0) <= phase.used_submissions_per_person:
            raise InputError(
                f"nothing was submitted: {phase.name} allows you {limit}, and you have none left."
            )
        raise InputError(f"nothing was submitted to {phase.name}. Codabench says: {permission.reason}.")

    def outcome(self, submission_id: int) -> Submission:
        """Waits for the end and the scores, unless the entry waits for an organizer to start it."""
        path, untold = f"submissions/{submission_id}/", dict(_STAGES)
        for _ in polls():
            entry = self.site.get(path, Submission)
            if entry.status in _ENDINGS or self.is_held(entry):
                break
            if stage := untold.pop(entry.status, None):
                self.notify(f"It is {stage}.")
        if entry.status == "Finished":
            for _ in polls(SCORES_SECONDS):
                entry = self.site.get(path, Submission)
                # The scores arrive one by one. A hidden leaderboard has no columns to count, and is entered last.
                if not self.missing_scores(entry) and (self.competition.leaderboards or entry.on_leaderboard):
                    break
        return entry

    def missing_scores(self, entry: Submission) -> list[str]:
        columns = {column.key for board in self.competition.leaderboards for column in board.columns}
        return sorted(columns - entry.score_values.keys())

    def is_held(self, entry: Submission) -> bool:
        return entry.status == "Submitting" and not self.competition.auto_run_submissions

    def failure(self, entry: Submission) -> str:
        """Why the entry has no scores, as far as the site tells this account."""
        if self.phase.hide_output and not self.competition.is_organizer:
            return f"{self.phase.name} hides its logs. Look for the fault with `decaybench evaluate`."
        files = self.site.get(f"submissions/{entry.id}/get_details/", SubmissionFiles)
        urls = {log.name: log.data_file for log in files.logs}
        logs = (_log_text(urls[name]) for name in _FAILURE_LOGS if name in urls)
        return next(filter(None, logs), entry.status_details or "The site gives no reason.")


def is_scored_offline(entry: Submission) -> bool:
    """A sealed or withheld phase gives a 0 in every column, which no real run does."""
    return bool(entry.scores) and not any(entry.score_values.values())


def _why_shut(competition: Competition, phase: Phase) -> str:
    if phase.end and phase.status == "Previous":
        shut = f"{phase.name} closed on {time_text(phase.end)}"
    else:
        shut = f"{phase.name} opens on {time_text(phase.start)}"
    current = [other.name for other in competition.phases if other.status == "Current"]
    remedy = f"The open phase is {current[0]}: name it with --phase." if current else "No phase is open."
    return f"{shut}, so nothing was submitted. {remedy}"


def _log_text(url: str) -> str:
    with scratch_folder() as scratch:
        fetch(url, path := scratch / "log")
        with path.open("rb") as file:
            file.seek(max(0, path.stat().st_size - MEGABYTE))
            return log_tail(file.read().decode(errors="replace").strip())
