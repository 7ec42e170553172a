"""Options that several commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from decaybench.cli.console import notify
from decaybench.runtime.errors import InputError

if TYPE_CHECKING:
    from decaybench.competition.folder import Competition

CompetitionOption = Annotated[
    Path | None,
    typer.Option(
        "--competition",
        help="A competition's folder or bundle zip. Default: the current folder or one above.",
    ),
]


@contextmanager
def chosen_competition(
    named: Path | None, *, or_shipped: bool = False, folder_only: bool = False
) -> Iterator["Competition"]:
    """Opens the competition that `--competition` means, and says which it is."""
    from decaybench.competition.folder import find_competition, open_competition

    source = find_competition(named, or_shipped=or_shipped)
    if folder_only and not source.is_dir():
        raise InputError(f"{source} is not a folder, and this command needs the competition's own folder.")
    notify(f"Competition: {source}")
    with open_competition(source) as competition:
        yield competition
