"""The folder that `decaybench codabench download` writes: a phase's zips, and a manifest of whose each is."""

from pathlib import Path
from typing import Annotated

from pydantic import AwareDatetime, Field, FiniteFloat, StringConstraints

from decaybench.common.schemas import Schema, validated
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.json_files import check_version, read_json, versioned, write_json
from decaybench.runtime.formats.submissions import METHOD_FILE, VERDICT_FILE

MANIFEST_FILE = "manifest.json"


class Entry(Schema):
    """One submission to the site, under the site's own names for its fields."""

    id: int
    owner: str
    created_when: AwareDatetime
    status: str
    on_leaderboard: bool
    scores: dict[str, FiniteFloat] = Field(default_factory=dict)
    file: Annotated[str, StringConstraints(pattern=r"^[^/\\]+\.zip$")] | None = None
    """The zip's name beside the manifest. None if the site has none to give, as when its owner deleted it."""


class SitePhase(Schema):
    id: int
    """The site's number for it, among the phases of all competitions."""
    index: int
    """Its place in the competition, from 0."""
    name: str
    start: AwareDatetime
    end: AwareDatetime | None = None


class Manifest(Schema):
    site: str
    competition_id: int
    phase: SitePhase
    submission_rule: str
    """The leaderboard's, such as Force_Last."""
    entries: list[Entry]


def is_download(folder: Path) -> bool:
    """Another program's manifest.json does not count. One that cannot be read does, so that it is reported."""
    if not (folder / MANIFEST_FILE).is_file() or any(
        (folder / name).exists() for name in (METHOD_FILE, VERDICT_FILE)
    ):
        return False
    try:
        document = read_json(folder / MANIFEST_FILE)
    except InputError:
        return True
    return isinstance(document, dict) and "submission_rule" in document


def write_manifest(folder: Path, manifest: Manifest) -> None:
    write_json(folder / MANIFEST_FILE, versioned("download", manifest.model_dump(mode="json")))


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST_FILE
    return validated(Manifest, check_version(read_json(path), "download", path), path)
