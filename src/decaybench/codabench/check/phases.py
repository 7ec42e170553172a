"""Phases and their dates. Nothing here looks at today's date."""

import re
import warnings
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import pairwise

from dateutil import parser

from decaybench.codabench.check import keys
from decaybench.codabench.check.keys import Fields
from decaybench.codabench.check.resources import Bundle
from decaybench.codabench.check.tasks import check_download
from decaybench.codabench.check.yaml_values import YamlValue

COMMON_QUEUE_SECONDS = 1200
"""The public site's cap in May 2025."""
_WRITE_A_DATE = 'Write the time in UTC and in quotes, like "2026-05-01 18:00:00".'


@dataclass(frozen=True)
class _DatedPhase:
    entry: YamlValue
    fields: Fields
    start: datetime | None
    end: datetime | None

    @property
    def index(self) -> int:
        return int(self.fields["index"].value) if "index" in self.fields else 0


def check_phases(top: Fields, bundle: Bundle, tasks: list[Fields], task_indexes: set[object]) -> None:
    phases = []
    for entry, fields in keys.read_items(top, "phases", keys.PHASE):
        _check_tasks(fields, task_indexes)
        _check_time_limit(fields, has_queue="queue" in top or bundle.is_unstaged)
        for key in ("starting_kit", "public_data"):
            if key in fields:
                check_download(fields[key], bundle, tasks)
        start, end = (_stored_time(fields[key], key) if key in fields else None for key in ("start", "end"))
        phases.append(_DatedPhase(entry, fields, start, end))
    ordered = sorted(phases, key=lambda phase: phase.index)
    if any(listed is not run for listed, run in zip(phases, ordered, strict=True)):
        top["phases"].warning(
            f"`index` (0 where it is absent) puts {', '.join(p.entry.path for p in ordered)} in that order.",
            "Number the phases in the order of the list.",
        )
    _check_sequence(ordered)


def _check_tasks(phase: Fields, task_indexes: set[object]) -> None:
    if "tasks" not in phase:
        return
    tasks = phase["tasks"]
    for index in tasks.items:
        keys.check_references(index, task_indexes, "task")
    if not tasks.items:
        tasks.error("The list is empty. The upload passes, and then nothing can run.", "Name a task's index.")
    elif len(tasks.items) > 1:
        tasks.warning(
            "With several tasks, a submission reads Finished even when its run on some of them failed.",
            "Use one task, or tell participants to look at each child submission.",
        )


def _check_time_limit(phase: Fields, has_queue: bool) -> None:
    limit = phase.get("execution_time_limit")
    if limit and limit.value == 0:
        limit.error("0 does not lift the limit: it means 600 seconds.", "Write the number of seconds.")
    elif limit and limit.value > COMMON_QUEUE_SECONDS and not has_queue:
        limit.warning(
            f"With no `queue`, the site caps the limit (the public one at about {COMMON_QUEUE_SECONDS} seconds).",
            "Name a queue of your own, or lower the limit.",
        )


def _stored_time(entry: YamlValue, key: str) -> datetime | None:
    """The time that the server keeps, which is not always the one that was written."""
    written = entry.value
    if isinstance(written, datetime):
        if written.time() != time():
            entry.error("Codabench resets a time that is not in quotes to midnight.", _write_as(written))
    elif isinstance(written, date):
        written = datetime.combine(written, time())
    elif not isinstance(written, str) or (written := _parse(written)) is None:
        entry.error(f"{entry.shown} is not a whole date.", _WRITE_A_DATE)
        return None
    elif not re.match(r"\s*\d{4}\D", entry.value):
        entry.warning(f"{entry.shown} is read as {written.day} {written:%B %Y}.", _write_as(written))
    if written.utcoffset():
        entry.error("Codabench throws the offset away, and takes the time as UTC.", _write_as(written))
    elif zone := re.search(r"\d\s*\b(?!UTC|GMT)([A-Z]{2,4}T)\s*$", entry.typed):
        entry.error(f"Codabench throws {zone[1]} away, and takes the time as UTC.", _WRITE_A_DATE)
    if key == "end" and written.time() == time() and ":" not in entry.typed:
        entry.warning(
            "A bare date ends the phase at the beginning of that day.",
            f'To include the day, write "{written.date()} 23:59:59".',
        )
    kept = written.time() if isinstance(entry.value, str) else time()
    return datetime.combine(written.date(), kept)


def _parse(text: str) -> datetime | None:
    """None also where a part is left out, which the server would fill in from the day of the upload."""
    # dateutil would guess a short year's century from today's date.
    if not re.search(r"\d{4}", text):
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            first, second = (
                parser.parse(text, default=default, tzinfos=_zone)
                for default in (datetime(2000, 1, 1), datetime(2004, 3, 3))
            )
        first.utcoffset()  # raises for an offset of a day or more
    except (ValueError, OverflowError):
        return None
    return first if first == second else None


def _zone(name: str | None, offset: int | None) -> int | None:
    """Keeps dateutil from looking a zone's name up on this machine."""
    return offset


def _write_as(moment: datetime) -> str:
    in_utc = moment.replace(tzinfo=None) - (moment.utcoffset() or timedelta())
    return f'Write "{in_utc:%Y-%m-%d %H:%M:%S}", in quotes. Times are UTC.'


def _check_sequence(phases: list[_DatedPhase]) -> None:
    if phases and (migrate := phases[0].fields.get("auto_migrate_to_this_phase")) and migrate.value:
        migrate.error(
            "The first phase has no phase before it to take submissions from.", "Leave the key out."
        )
    for phase in phases:
        if phase.start and phase.end and phase.end <= phase.start:
            phase.fields["end"].error(
                f"The phase ends at {phase.end} and starts at {phase.start}. The upload passes, and it never opens.",
                "Put the end after the start.",
            )
    for earlier, later in pairwise(phases):
        if earlier.fields and "end" not in earlier.entry.fields:
            earlier.entry.error("Every phase but the last needs an `end`.", "Add `end`.")
        elif earlier.end and later.start and later.start <= earlier.end:
            later.fields["start"].error(
                f"The phase starts at {later.start}, and {earlier.entry.path} ends at {earlier.end}.",
                "Start it at least a second after that end: equal times are refused too.",
            )
