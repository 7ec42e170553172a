"""leaderboard.json: who stands on a leaderboard, for `codabench post` and for making it again."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from pydantic import Field, FiniteFloat, StringConstraints

from decaybench.common.schemas import Schema, validated
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.json_files import check_version, read_json, versioned, write_json
from decaybench.runtime.formats.run_record import Status

STANDINGS_FILE = "leaderboard.json"


class Origin(Schema):
    """Where the entries were submitted. A bulk download tells only the phase's id, and plain zips nothing."""

    site: str | None = None
    competition_id: int | None = None
    phase_id: int | None = None


class _Named(Schema):
    name: Annotated[str, StringConstraints(pattern=r"^[^./\\][^/\\]*$")]
    """That of its folder of results, if it ran."""
    submission_id: int | None = None
    owner: str | None = None


class LeftOut(_Named):
    reason: str


class Standing(_Named):
    status: Status
    reason: str = ""
    scores: dict[str, FiniteFloat] = Field(default_factory=dict)
    """Empty unless the status is "ok"."""


class Standings(Schema):
    phase: str
    phase_index: int | None = None
    """Its place in competition.yaml, from 0."""
    data_version: str = ""
    origin: Origin = Origin()
    rows: list[Standing]
    """Best first, and failures last."""
    left_out: Sequence[LeftOut] = ()
    assumed: Sequence[str] = ()
    run_with: Sequence[str] = ()


def write_standings(results: Path, standings: Standings) -> None:
    write_json(results / STANDINGS_FILE, versioned("leaderboard", standings.model_dump(mode="json")))


def read_standings(results: Path) -> Standings:
    path = results / STANDINGS_FILE
    if not path.is_file():
        raise InputError(
            f"{results} has no {STANDINGS_FILE}. Give the folder that `decaybench rescore` wrote."
        )
    return validated(Standings, check_version(read_json(path), "leaderboard", path), path)
