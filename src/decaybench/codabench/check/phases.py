"""Phases and their dates. Nothing here looks at today's date."""

import re
import warnings
from datetime import date, datetime, time, timedelta

from dateutil import parser

from decaybench.codabench.check.resources import Bundle
from decaybench.codabench.check.tasks import check_download
from decaybench.codabench.check.yaml_values import YamlValue

COMMON_QUEUE_SECONDS = 1200
"""The public site's cap in May 2025."""
LONGEST_QUIET_GAP = timedelta(hours=1)
"""An end at 23:00 or 23:59 before a start at midnight is a way of writing, and no mistake."""
_WRITE_A_DATE = 'Write the time in UTC and in quotes, like "2026-05-01 18:00:00".'


def check_phases(top: YamlValue, bundle: Bundle) -> None:
    phases = top.each("phases")
    for phase in phases:
        if tasks := phase.get("tasks"):
            _check_tasks(tasks)
        if limit := phase.get("execution_time_limit"):
            _check_time_limit(limit, has_queue="queue" in top.usable or bundle.is_unstaged)
        for download in filter(None, map(phase.get, ("starting_kit", "public_data"))):
            check_download(download, top, bundle)
    ordered = sorted(phases, key=lambda phase: index.value if (index := phase.get("index")) else 0)
    if any(listed is not run for listed, run in zip(phases, ordered, strict=True)):
        top.usable["phases"].warning(
            f"`index` (0 where it is absent) puts {', '.join(phase.path for phase in ordered)} in that order.",
            "Number the phases in the order of the list.",
        )
    _check_sequence(ordered)


def _check_tasks(tasks: YamlValue) -> None:
    if not tasks.items:
        tasks.error("The list is empty. The upload passes, and then nothing can run.", "Name a task's index.")
    elif len(tasks.items) > 1:
        tasks.warning(
            "With several tasks, a submission reads Finished even when its run on some of them failed.",
            "Use one task, or tell participants to look at each child submission.",
        )


def _check_time_limit(limit: YamlValue, has_queue: bool) -> None:
    if limit.value == 0:
        limit.error("0 does not lift the limit: it means 600 seconds.", "Write the number of seconds.")
    elif limit.value > COMMON_QUEUE_SECONDS and not has_queue:
        limit.warning(
            f"With no `queue`, the site caps the limit (the public one at about {COMMON_QUEUE_SECONDS} seconds).",
            "Name a queue of your own, or lower the limit.",
        )


def _stored_time(entry: YamlValue) -> datetime | None:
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
    if entry.key == "end" and written.time() == time() and ":" not in entry.typed:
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
            # `tzinfos` keeps dateutil from looking a zone's name up on this machine.
            first, second = (
                parser.parse(text, default=default, tzinfos=lambda name, offset: offset)
                for default in (datetime(2000, 1, 1), datetime(2004, 3, 3))
            )
        first.utcoffset()  # raises for an offset of a day or more
    except (ValueError, OverflowError):
        return None
    return first if first == second else None


def _write_as(moment: datetime) -> str:
    in_utc = moment.replace(tzinfo=None) - (moment.utcoffset() or timedelta())
    return f'Write "{in_utc:%Y-%m-%d %H:%M:%S}", in quotes. Times are UTC.'


def _check_sequence(phases: list[YamlValue]) -> None:
    if phases and (migrate := phases[0].get("auto_migrate_to_this_phase")) and migrate.value:
        migrate.error("The first phase has no phase before it to take submissions from.", "Delete the key.")
    for phase in phases[:-1]:
        if phase.usable and "end" not in phase.fields:
            phase.error("Every phase but the last needs an `end`.", "Add `end`.")
    earlier_path, earlier_end = "", None
    for phase in phases:
        start, end = (_stored_time(entry) if entry else None for entry in map(phase.get, ("start", "end")))
        if start and end and end <= start:
            phase.usable["end"].error(
                f"The phase ends at {end} and starts at {start}. The upload passes, and it never opens.",
                "Put the end after the start.",
            )
        if start and earlier_end and start <= earlier_end:
            phase.usable["start"].error(
                f"The phase starts at {start}, and {earlier_path} ends at {earlier_end}.",
                "Start it at least a second after that end: equal times are refused too.",
            )
        elif start and earlier_end and start - earlier_end > LONGEST_QUIET_GAP:
            phase.usable["start"].warning(
                f"{earlier_path} ends at {earlier_end}, and then no phase is open until {start}.",
                "If no pause is meant, start this phase a second after that end.",
            )
        earlier_path, earlier_end = phase.path, end
