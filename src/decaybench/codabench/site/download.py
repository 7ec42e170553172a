"""A phase's entries into a folder that `rescore` reads."""

from collections.abc import Callable
from datetime import timedelta
from pathlib import Path

from decaybench.codabench.site.api import RefusedError, Site
from decaybench.codabench.site.records import Competition, Phase, Submission, SubmissionFiles, time_text
from decaybench.codabench.site.storage import StorageRefusedError, fetch, plain_name
from decaybench.common.output_folder import OutputFolder
from decaybench.runs.downloads import MANIFEST_FILE, Entry, Manifest, SitePhase, read_manifest, write_manifest
from decaybench.runtime.errors import InputError, SetupError
from decaybench.runtime.progress import Progress

CLOCK_SLACK = timedelta(minutes=2)
"""How far the clocks of a site and its storage host may differ."""


def download_entries(
    site: Site,
    competition: Competition,
    phase: Phase,
    out: Path,
    progress: Progress,
    warn: Callable[[str], None],
) -> tuple[Manifest, int]:
    """Returns the manifest, and how many zips were not in `out` yet."""
    folder = OutputFolder(out, "downloaded entries")
    with folder.locked():
        folder.claim(marker=MANIFEST_FILE)
        _refuse_other_download(out, site, phase)
        if phase.status != "Previous":
            warn(f"{phase.name} has not closed, so more entries may come. Run this again when it has.")
        manifest = Manifest(
            site=site.address,
            competition_id=competition.id,
            phase=SitePhase(**phase.model_dump(include=set(SitePhase.model_fields))),
            submission_rule=competition.leaderboards[0].submission_rule,
            entries=[_entry(submission, out) for submission in site.submissions(phase.id)],
        )
        # It comes first, so that `rescore` can tell a download that was broken off from a whole one.
        write_manifest(out, manifest)
        missing = {out / entry.file: entry for entry in manifest.entries if entry.file}
        missing = {path: entry for path, entry in missing.items() if not path.exists()}
        refusals = []
        for done, (path, entry) in enumerate(missing.items(), start=1):
            try:
                _fetch_entry(site, entry, path, progress, warn)
            except (RefusedError, StorageRefusedError) as error:
                refusals.append((entry.id, error))  # one lost zip must not keep the others back
            progress("Entries", done, len(missing))
    if refusals:
        ids = ", ".join(str(entry_id) for entry_id, _ in refusals)
        raise SetupError(f"{out} has every zip but those of submissions {ids}: {refusals[0][1]}")
    return manifest, len(missing)


def _refuse_other_download(out: Path, site: Site, phase: Phase) -> None:
    if not (out / MANIFEST_FILE).exists():
        return
    earlier = read_manifest(out)
    if (earlier.site, earlier.phase.id) != (site.address, phase.id):
        raise InputError(
            f"{out} holds the entries of another phase, competition or site. Choose another --out."
        )


def _entry(submission: Submission, out: Path) -> Entry:
    name = f"{submission.id}_{plain_name(submission.owner)}.zip"
    is_gone = submission.is_soft_deleted and not (out / name).exists()
    return Entry(
        **submission.model_dump(include={"id", "owner", "created_when", "status", "on_leaderboard"}),
        scores=submission.score_values,
        file=None if is_gone else name,
    )


def _fetch_entry(
    site: Site, entry: Entry, path: Path, progress: Progress, warn: Callable[[str], None]
) -> None:
    files = site.get(f"submissions/{entry.id}/get_details/", SubmissionFiles)
    stored = fetch(files.data_file, path, progress)
    # The address that a participant uploads to stays valid for days, and the API lets them name `created_when`.
    if stored and stored > entry.created_when + CLOCK_SLACK:
        warn(
            f"{path.name} was stored on {time_text(stored)}, after it was submitted on "
            f"{time_text(entry.created_when)}. It may have been replaced or backdated: check before you rank it."
        )
