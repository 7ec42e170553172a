"""A bundle into one competition, however often the command is broken off and run again."""

from collections.abc import Callable
from pathlib import Path

from decaybench.codabench.site.api import Site
from decaybench.codabench.site.polling import polls
from decaybench.codabench.site.records import (
    Competition,
    Publication,
    StoredBundle,
    Titled,
    Unpacking,
    UnpackingJob,
)
from decaybench.codabench.site.storage import content_tag, store_zip
from decaybench.runtime.errors import InputError, SetupError
from decaybench.runtime.progress import Progress

UNPACKING_SECONDS = 1800


def upload_bundle(
    site: Site, archive: Path, progress: Progress, notify: Callable[[str], None]
) -> Competition:
    """The competition that the site has made of this zip, now or before."""
    tag = content_tag(archive)
    if not _handed_in(site, tag):
        key = store_zip(site, archive, tag, "competition_bundle", progress)
        # What a broken-off run left is deleted first, so that a request of its that is still under way finds nothing.
        for leftover in _copies(site, tag):
            if leftover.key != key and not leftover.file_size:
                site.send("DELETE", f"datasets/{leftover.id}/", object)
        if not _handed_in(site, tag):
            job = site.send("PUT", f"datasets/completed/{key}/", UnpackingJob)
            notify("The site is unpacking it.")
            return _wait_for(site, lambda: _made_by(site, job))
    notify("The site has this very zip already, so it makes no second competition.")
    return _wait_for(site, lambda: _made_from(site, tag))


def namesakes(site: Site, competition: Competition) -> list[int]:
    """This account's other competitions of that title. A changed bundle makes a new one, and updates none."""
    own = site.get_all("competitions/", Titled, {"mine": "true", "type": "any"})
    return sorted(
        other.id for other in own if other.title == competition.title and other.id != competition.id
    )


def publish(site: Site, competition: Competition) -> None:
    # The call flips the state, so its answer is False if somebody else has published meanwhile.
    path = f"competitions/{competition.id}/toggle_publish/"
    if not competition.published and not site.send("POST", path, Publication).published:
        site.send("POST", path, Publication)


def _copies(site: Site, tag: str) -> list[StoredBundle]:
    """This account's uploads of a zip. Each has a size of 0 until the site is told to unpack it."""
    listed = site.get_all("datasets/", StoredBundle, {"_type": "bundle", "search": tag})
    return [copy for copy in listed if copy.file_name.endswith(tag)]


def _handed_in(site: Site, tag: str) -> StoredBundle | None:
    """The copy that has a competition, or is being unpacked.

    Unpacking ends by adding the title to the copy's name. One with a title and no competition has had it deleted.
    """
    for copy in _copies(site, tag):
        if copy.competition or (copy.file_size and copy.name.endswith(" - competition_bundle")):
            return copy
    return None


def _made_by(site: Site, job: UnpackingJob) -> int | None:
    unpacking = site.get(f"competitions/{job.status_id}/creation_status/", Unpacking)
    if unpacking.status == "Failed":
        raise InputError(f"Codabench made no competition of the bundle: {unpacking.details}")
    return unpacking.resulting_competition


def _made_from(site: Site, tag: str) -> int | None:
    """The number of the job came with an earlier answer, and so its reason for a failure is out of reach."""
    if not (copy := _handed_in(site, tag)):
        raise InputError("Codabench made no competition of the bundle. Run the command again to see why.")
    return copy.competition.id if copy.competition else None


def _wait_for(site: Site, competition_id: Callable[[], int | None]) -> Competition:
    for _ in polls(UNPACKING_SECONDS):
        if (made := competition_id()) is not None:
            return site.competition(made)
    raise SetupError(
        f"Codabench has not unpacked the bundle in {UNPACKING_SECONDS // 60} minutes, perhaps for want of memory. "
        "Run the command again to wait on, or first delete the bundle on the site's Resources page to start anew."
    )
