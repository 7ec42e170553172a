"""`build`."""

from typing import Annotated

import typer

from decaybench.cli.console import notify, print_table, progress_bars, warn
from decaybench.cli.options import CompetitionOption, chosen_competition


def build(
    competition: CompetitionOption = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace data files that were edited by hand.")
    ] = False,
) -> None:
    """Draw problems and variants, measure what is new, and write input_data/ and reference_data/."""
    from decaybench.benchmark import build as building
    from decaybench.runtime.formats.names import DECAY

    with chosen_competition(competition, folder_only=True) as opened, progress_bars() as progress:
        built = building.build(opened.root, progress, force=force)
    for template, reason in built.left_out.items():
        warn(f"{template} is left out: {reason}.")
    counts = built.cases.groupby("split").agg({"group": "nunique", "problem_id": "nunique", DECAY: "count"})
    rows = [[split, *map(str, counts.loc[split])] for split in ("train", "dev", "final")]
    print_table(("split", "groups", "problems", "labelled cases"), rows)
    notify(f"Measured {built.n_measured} new prompts and changed {len(built.changed_files)} files.")
