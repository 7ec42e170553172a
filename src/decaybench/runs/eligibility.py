"""Which of the entries that were downloaded from Codabench may be ranked: by phase, date and the leaderboard's rule."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, time
from pathlib import Path

from decaybench.competition.folder import Competition, Phase
from decaybench.runs.bulk_downloads import BulkEntry, bulk_entries, is_bulk_zip, is_entry_name
from decaybench.runs.downloads import Entry, Manifest, is_download, read_manifest
from decaybench.runs.roster import SUPERSEDED, Roster
from decaybench.runs.standings import LeftOut, Origin
from decaybench.runs.submissions import Submission, entry_name, find_submissions, name_submissions
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.archives import BUNDLE_LIMITS, unpack
from decaybench.runtime.formats.run_record import printable
from decaybench.runtime.formats.scratch import scratch_folder

FORCE_LAST, FORCE_BEST = "Force_Last", "Force_Best"
_EARLY, _LATE = "it came before the phase opened", "it came after the phase closed"
_DOWNLOAD = "`decaybench codabench download`"


@contextmanager
def open_roster(
    paths: Sequence[Path], competition: Competition, phase: Phase, out: Path, warn: Callable[[str], None]
) -> Iterator[Roster]:
    """Entries from the site are sorted out, and other submissions join them. A bulk zip is unpacked meanwhile."""
    with scratch_folder() as scratch:
        found = []
        for number, path in enumerate(
            dict.fromkeys(find_submissions(paths, (out, competition.source), warn))
        ):
            if is_bulk_zip(path):
                unpack(path, scratch / str(number), BUNDLE_LIMITS)
                found += find_submissions([scratch / str(number)], (), warn)
            else:
                found.append(path)
        downloads = [path for path in found if is_download(path)]
        bulk = [path for path in found if is_entry_name(path.name)]
        if len(downloads) + bool(bulk) > 1:
            raise InputError(
                f"{downloads[0]} comes with another download, and only one can be ranked. Name just that one."
            )
        if downloads:
            roster = _from_download(downloads[0], competition, phase)
        else:
            roster = _from_bulk(bulk_entries(bulk), competition, phase) if bulk else Roster([])
        if (downloads or bulk) and not roster.submissions:
            counts = Counter(entry.reason for entry in roster.left_out)
            why = "; ".join(f"{count} left out, as {reason}" for reason, count in counts.items())
            raise InputError(
                f"no entry counts for the phase {phase.name} ({why or 'there are none'}). "
                f"Check the phase's dates on the site, and run {_DOWNLOAD}."
            )
        taken = [submission.name for submission in roster.submissions]
        others = name_submissions([path for path in found if path not in {*downloads, *bulk}], taken)
        yield replace(roster, submissions=[*roster.submissions, *others])


def _from_download(folder: Path, competition: Competition, phase: Phase) -> Roster:
    manifest = read_manifest(folder)
    _require_phase(manifest, folder, competition, phase)
    rule, left_out, assumed = manifest.submission_rule, [], []
    by_owner: dict[str, list[Entry]] = {}
    for entry in sorted(manifest.entries, key=lambda entry: (entry.created_when, entry.id)):
        if reason := _bar(entry, manifest):
            left_out.append(_left_out(entry, reason))
        else:
            by_owner.setdefault(entry.owner, []).append(entry)
    submissions = []
    for owner, own in by_owner.items():
        kept = _contenders(own, rule)
        left_out += [_left_out(entry, SUPERSEDED) for entry in own if entry not in kept]
        submissions += [_submission(entry, folder / str(entry.file)) for entry in kept]
        if not any(entry.on_leaderboard for entry in kept):
            assumed.append(
                f"{entry_name(owner, kept[-1].id)} counts by the rule, though the site's leaderboard does not show it."
            )
    if rule not in (FORCE_LAST, FORCE_BEST) and len(by_owner) < sum(map(len, by_owner.values())):
        assumed.append(f"The rule {excerpt(rule)} let someone show several entries. The last one counts.")
    if rule == FORCE_BEST and len(by_owner) < len(submissions):
        assumed.append("The site's scores do not tell everyone's best entry. The best here counts.")
    if missing := [submission.path for submission in submissions if not submission.path.is_file()]:
        raise InputError(f"{missing[0]} is missing. Run {_DOWNLOAD} again, which fetches what is missing.")
    origin = Origin(site=manifest.site, competition_id=manifest.competition_id, phase_id=manifest.phase.id)
    return Roster(submissions, rule == FORCE_BEST, left_out, assumed, origin)


def _require_phase(manifest: Manifest, folder: Path, competition: Competition, phase: Phase) -> None:
    titles = [config.name for config in competition.config.phases]
    # A phase can be renamed on the site, which leaves its place.
    place = titles.index(manifest.phase.name) if manifest.phase.name in titles else manifest.phase.index
    if place != competition.phases.index(phase):
        other = f", or add --phase {competition.phases[place].name}" if 0 <= place < len(titles) else ""
        raise InputError(
            f"{folder} holds the entries of the phase {excerpt(manifest.phase.name)}, not those of {phase.name}. "
            f"Download {phase.name}{other}."
        )


def _bar(entry: Entry, manifest: Manifest) -> str:
    """Why the entry cannot count, whatever else its owner sent."""
    if entry.created_when < manifest.phase.start:
        return _EARLY
    if manifest.phase.end and entry.created_when > manifest.phase.end:
        return _LATE
    if entry.file is None:
        return "it was deleted from the site"
    if entry.status in ("Failed", "Cancelled"):
        return f"its status on the site is {entry.status}"
    if entry.status != "Finished":
        return "it had not finished on the site (download again once it has)"
    if not manifest.submission_rule.startswith("Force_") and not entry.on_leaderboard:
        return "its owner did not put it on the leaderboard"
    return ""


def _contenders(own: list[Entry], rule: str) -> list[Entry]:
    """Of one owner's entries, oldest first. The site's own choice will not do: a late entry displaces it."""
    if rule != FORCE_BEST:
        return own[-1:]
    # Where the site has no labels, every skill is 0.
    unscored = [entry for entry in own if not entry.scores.get("skill")]
    best = max((e for e in own if e not in unscored), key=lambda entry: entry.scores["skill"], default=None)
    return [entry for entry in own if entry == best or entry in unscored]


def _from_bulk(entries: list[BulkEntry], competition: Competition, phase: Phase) -> Roster:
    place = competition.phases.index(phase)
    phase_id, which_phase = _phase_id(entries, competition, phase)
    own = [entry for entry in entries if entry.phase_id == phase_id]
    bars, about_dates = _date_bars(own, competition, place)
    left_out, kept = [], []
    for entry in entries:
        if entry.phase_id != phase_id:
            left_out.append(_left_out(entry, "it was sent to another phase"))
        elif entry.id in bars:
            left_out.append(_left_out(entry, bars[entry.id]))
        elif entry.path is None:
            left_out.append(_left_out(entry, "the browser could not fetch it (download it again)"))
        else:
            kept.append(_submission(entry, entry.path))
    boards = competition.config.leaderboards
    keeps_best = bool(boards) and getattr(boards[0], "submission_rule", None) == FORCE_BEST
    counts = "best entry here" if keeps_best else "last entry that does not fail here"
    assumed = [
        which_phase,
        *about_dates,
        f"Each participant's {counts} counts. A bulk download does not say which entries failed on the site, or "
        f"are on its leaderboard, as {_DOWNLOAD} does.",
    ]
    return Roster(
        kept if keeps_best else kept[::-1], keeps_best, left_out, assumed, Origin(phase_id=phase_id)
    )


def _phase_id(entries: list[BulkEntry], competition: Competition, phase: Phase) -> tuple[int, str]:
    """The site's number for the phase, and how it was guessed."""
    ids = sorted({entry.phase_id for entry in entries})
    if len(ids) == 1:
        return ids[0], f"PhaseId{ids[0]}, the only phase in the download, is {phase.name}."
    listed = ", ".join(f"PhaseId{number}" for number in ids)
    if len(ids) != len(competition.phases):
        raise InputError(
            f"the download has entries of {listed}, and the competition has {len(competition.phases)} phases, "
            f"so {phase.name} could be any of them. Choose the phase on the site, and download again."
        )
    chosen = ids[competition.phases.index(phase)]
    return chosen, f"PhaseId{chosen} is {phase.name}, taking {listed} for the competition's phases in order."


def _date_bars(
    entries: list[BulkEntry], competition: Competition, place: int
) -> tuple[dict[int, str], list[str]]:
    """Why entries are out, by their ids, and what was assumed."""
    phase = competition.phases[place]
    start, end = competition.time_of(phase, "start"), competition.time_of(phase, "end")
    if getattr(competition.config.phases[place], "auto_migrate_to_this_phase", False):
        start = None  # an entry that the site carries over keeps the day of its upload
    bars, doubtful = {}, []
    for entry in entries:
        first, last = (datetime.combine(entry.day, hour, UTC) for hour in (time(), time(23, 59, 59)))
        if start and last < start:
            bars[entry.id] = _EARLY
        elif end and first >= end:
            bars[entry.id] = _LATE
        elif (start and first < start) or (end and last > end):
            doubtful.append(entry_name(entry.owner, entry.id))
    dates = " ".join(
        f"{word} {moment:%Y-%m-%d %H:%M}" for word, moment in (("from", start), ("to", end)) if moment
    )
    if len(bars) == len(entries):
        return {}, [
            f"The dates were changed on the site, since no entry lies within competition.yaml's ({dates}). "
            "None is left out for its date. If you downloaded another phase, this ranking is wrong: give its --phase."
        ]
    assumed = [f"The site has competition.yaml's dates, {dates}."] if dates else []
    if doubtful:
        assumed.append(f"These were in time, though their names give only the day: {', '.join(doubtful)}.")
    return bars, assumed


def _submission(entry: Entry | BulkEntry, path: Path) -> Submission:
    return Submission(entry_name(entry.owner, entry.id), path, entry.id, printable(entry.owner))


def _left_out(entry: Entry | BulkEntry, reason: str) -> LeftOut:
    name = entry_name(entry.owner, entry.id)
    return LeftOut(name=name, submission_id=entry.id, owner=printable(entry.owner), reason=reason)
