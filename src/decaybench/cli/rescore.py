"""`rescore`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from decaybench.cli.console import notify, progress_bars, warn
from decaybench.cli.evaluate import finish_with
from decaybench.cli.options import CompetitionOption, chosen_competition


def rescore(
    submissions: Annotated[
        list[str],
        typer.Argument(
            metavar="SUBMISSION...", help="Zips, folders, folders of many, or names of baselines."
        ),
    ],
    competition: CompetitionOption = None,
    phase: Annotated[str | None, typer.Option(help="Default: the last phase, final.")] = None,
    out: Annotated[Path | None, typer.Option(help="Where results go. Default: results/PHASE.")] = None,
    image: Annotated[
        str | None, typer.Option(help="Default: the competition's, or else that of `decaybench image`.")
    ] = None,
    gpus: Annotated[str, typer.Option(help="GPUs to share among the jobs, such as 0,1.")] = "",
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Submissions at once. Default: one for each GPU, or 1.")
    ] = None,
    data: Annotated[Path | None, typer.Option(help="Weights and states, read-only at /app/data.")] = None,
    labels: Annotated[
        Path | None, typer.Option(help="The phase's labels, if the bundle withholds them.")
    ] = None,
    memory: Annotated[
        str | None, typer.Option(help="For each job, such as 16g. Default: a share of 80% of the machine's.")
    ] = None,
    time_limit: Annotated[
        int | None, typer.Option(min=1, help="Seconds for each submission. Default: the phase's.")
    ] = None,
    layout: Annotated[
        Literal["old", "new"], typer.Option(help="The worker's folders: before Codabench 1.27, or since.")
    ] = "new",
) -> None:
    """Run other people's submissions in containers with no network, and rank them. Run it again to resume."""
    from decaybench.runs import rescore as running
    from decaybench.runs.entries import gather, locate, name_submissions
    from decaybench.runs.resources import parse_gpus, parse_memory
    from decaybench.runtime.processes import exit_on_termination

    exit_on_termination()
    memory_bytes = None if memory is None else parse_memory(memory)
    options = running.Options(image, parse_gpus(gpus), jobs, data, labels, memory_bytes, time_limit, layout)
    located = [locate(given) for given in submissions]
    with chosen_competition(competition) as opened, progress_bars() as progress:
        chosen = opened.phases[-1] if phase is None else opened.phase(phase)
        out = out or Path("results") / chosen.name
        named = name_submissions(gather(located, leave_out=(out, opened.source), warn=warn))
        try:
            leaderboard = running.rescore(named, opened, chosen, out, options, progress, notify)
        except KeyboardInterrupt:
            notify("Stopped. The same command keeps the finished results and runs the rest.")
            raise
        if not opened.is_bundle and opened.task(chosen).access == "model":
            warn(
                "a folder is rescored with the model's weights. If you uploaded a bundle with --access states, "
                "rescore with that zip as --competition."
            )
    finish_with(leaderboard, out)
