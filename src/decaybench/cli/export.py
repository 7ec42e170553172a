"""`export`."""

from pathlib import Path
from typing import Annotated

import typer

from decaybench.cli.console import notify, warn
from decaybench.cli.options import CompetitionFolderOption, chosen_competition


def export(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder.")],
    competition: CompetitionFolderOption = None,
    phases: Annotated[
        list[str] | None,
        typer.Option(metavar="NAMES", help="Held-out phases to publish too, such as dev,final."),
    ] = None,
    licence: Annotated[
        str,
        typer.Option(
            "--licence", "--license", help="Of the labels and of your own problems, such as CC-BY-4.0."
        ),
    ] = "",
) -> None:
    """Publish the benchmark as Parquet files, with a data card and Croissant metadata."""
    from decaybench.dataset.export import write_export

    named = [name.strip() for names in phases or () for name in names.split(",")]
    with chosen_competition(competition, or_shipped=True, folder_only=True) as opened:
        published = write_export(opened, out, named, licence.strip())
    for warning in published.warnings:
        warn(warning)
    sizes = ", ".join(f"{name} ({len(split.cases)} cases)" for name, split in published.splits.items())
    notify(f"Wrote {out}, with {sizes}. Read its README.md before you publish it.")
