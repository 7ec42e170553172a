"""Rescored results onto the site's leaderboard."""

from dataclasses import dataclass
from pathlib import Path

from decaybench.codabench.site.api import Site
from decaybench.codabench.site.records import Competition, Phase, Score, Submission
from decaybench.runs.standings import Standing, Standings, read_standings
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.progress import Progress


@dataclass(frozen=True)
class Change:
    entry: Submission
    new_scores: dict[str, float]

    @property
    def outdated(self) -> list[Score]:
        """The entry's scores that the site has otherwise."""
        known = (score for score in self.entry.scores if score.column_key in self.new_scores)
        return [old for old in known if _as_stored(old.score) != _as_stored(self.new_scores[old.column_key])]


@dataclass(frozen=True)
class Plan:
    phase: Phase
    changes: list[Change]
    discrepancies: list[str]
    """How the site's leaderboard will still differ from the rescored one, since the API cannot mend it."""


def read_rescored(results: Path) -> Standings:
    standings = read_standings(results)
    # Only `rescore` gives ids, and it always runs the whole phase.
    if all(row.submission_id is None for row in standings.rows):
        raise InputError(
            f"{results} names no submission of a site, as after `evaluate` or a rescore of plain zips. "
            "Give the results of `rescore` on what `decaybench codabench download` wrote."
        )
    return standings


def plan_post(site: Site, competition: Competition, standings: Standings) -> Plan:
    """Compares with what the site has now, so a post that was broken off goes on, and a whole one changes nothing."""
    phase = _phase_of(standings, site, competition)
    entries = {entry.id: entry for entry in site.submissions(phase.id)}
    rows = {row.submission_id: row for row in standings.rows if row.submission_id is not None}
    changes, discrepancies = [], []
    for submission_id, row in rows.items():
        entry = entries.get(submission_id)
        if entry and row.owner != entry.owner:
            raise InputError(
                f"submission {entry.id} is {entry.owner}'s here, and {excerpt(row.owner)}'s in the results, "
                "so they come from another site. Check --server."
            )
        if entry and row.status == "ok" and (change := Change(entry, row.scores)).outdated:
            changes.append(change)
        if discrepancy := _discrepancy(row, entry):
            discrepancies.append(f"submission {submission_id} of {excerpt(row.owner)} {discrepancy}")
    discrepancies += [
        f"submission {entry.id} of {excerpt(entry.owner)} is not in the results, {_STAYS}"
        for entry in entries.values()
        if entry.on_leaderboard and entry.id not in rows
    ]
    return Plan(phase, changes, discrepancies)


def post_changes(site: Site, changes: list[Change], progress: Progress) -> None:
    for done, change in enumerate(changes, start=1):
        for old in change.outdated:
            new = {"score": _as_stored(change.new_scores[old.column_key])}
            site.send("PATCH", f"submission_scores/{old.id}/", Score, new)
        progress("Entries", done, len(changes))


def _phase_of(standings: Standings, site: Site, competition: Competition) -> Phase:
    origin = standings.origin
    if origin.site not in (None, site.address):
        raise InputError(f"the results are of entries at {excerpt(origin.site)}. Give that as --server.")
    phases = [phase for phase in competition.phases if phase.id == origin.phase_id]
    if not phases:
        source = f"competition {origin.competition_id}" if origin.competition_id else "another competition"
        raise InputError(f"the results are of entries to {source}, not to {competition.id}. Check --to.")
    (phase,) = phases
    # A bulk download does not name its phase. On the site a phase can have been renamed or moved, but hardly both.
    if phase.index != standings.phase_index and phase not in competition.phases_named(standings.phase):
        raise InputError(
            f"the entries are those of {phase.name}, but were scored on the data of {excerpt(standings.phase)}. "
            "Rescore them with their own --phase."
        )
    return phase


_STAYS = "and stays on the leaderboard with its old scores until you delete it on the Submissions page."


def _discrepancy(row: Standing, entry: Submission | None) -> str | None:
    if row.status != "ok":
        outcome = (
            "failed in the rescore" if row.status == "failed" else "was not rescored, for a set-up fault"
        )
        return f"{outcome}, {_STAYS}" if entry and entry.on_leaderboard else None
    if entry is None or entry.is_soft_deleted:
        return "is ranked in the results, but has been deleted from the site."
    if not entry.scores:
        return "got no scores on the site, so there are none to replace."
    if not entry.on_leaderboard:
        return "is ranked in the results, but is not on the site's leaderboard. Ask the site's administrator."
    if unknown := sorted(entry.score_values.keys() - row.scores.keys()):
        return f"keeps its old {', '.join(unknown)}, which the results lack."
    return None


def _as_stored(score: float) -> str:
    """The site refuses more than ten decimals."""
    return f"{score:z.10f}"
