"""`init`, `bundle` and `pack`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from decaybench.cli.console import notify, progress_bars, warn
from decaybench.cli.options import CompetitionOption, chosen_competition


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    preset: Annotated[
        Literal["olympiad"] | None,
        typer.Option(help="Start from olympiad problems and a reasoning model behind a server."),
    ] = None,
) -> None:
    """Start a competition of your own, with a fresh secret seed and dates in the future."""
    from decaybench.competition.init import init_competition

    init_competition(folder, preset)
    setting = "Set the server's url and the model's revision" if preset else "Choose models"
    notify(
        f"Started {folder}. Keep it private. Next, in that folder:\n"
        "  1. Set the title and dates in competition.yaml, and read pages/rules.md and pages/terms.md.\n"
        f"  2. {setting} in benchmark/benchmark.yaml. The templates are public: replace them with your own.\n"
        "  3. decaybench build --dry-run, then decaybench build\n"
        "  4. decaybench bundle --access states --seal final --out bundle.zip"
    )


def bundle(
    out: Annotated[Path, typer.Option(metavar="ZIP", help="The bundle to write.")],
    competition: Annotated[
        Path | None,
        typer.Option(
            help="A competition's folder. Default: the current folder or one above, or else the shipped one."
        ),
    ] = None,
    access: Annotated[
        Literal["model", "states"],
        typer.Option(
            help="What a method gets: the weights, or stored states only, which run on any CPU queue."
        ),
    ] = "model",
    image: Annotated[
        str | None, typer.Option(metavar="TAG", help="The Docker image that workers pull.")
    ] = None,
    queue: Annotated[str | None, typer.Option(metavar="UUID", help="Your own queue's vhost.")] = None,
    hardware: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The workers' cores, memory and GPU, for the pages.")
    ] = None,
    seal: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PHASE", help="Keep this phase's problems and labels off the site, in a private zip."
        ),
    ] = None,
    withhold: Annotated[
        list[str] | None, typer.Option(metavar="PHASE", help="Keep only this phase's labels off the site.")
    ] = None,
    kit: Annotated[Path | None, typer.Option(metavar="ZIP", help="Also write the starting kit here.")] = None,
    store_states: Annotated[
        bool, typer.Option("--store-states", help="With model access too, so that no job computes them.")
    ] = False,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Put stored states here, for /app/data, and not in the zip."),
    ] = None,
    allow_faults: Annotated[
        bool, typer.Option("--allow-faults", help="Go on although `audit` finds faults.")
    ] = False,
) -> None:
    """Write the zip to upload to Codabench, checked against what Codabench accepts."""
    from decaybench.codabench.bundle import write_bundle
    from decaybench.codabench.options import BundleOptions
    from decaybench.competition.folder import private_zip

    options = BundleOptions(
        access,
        image,
        queue,
        tuple(withhold or ()),
        data,
        tuple(seal or ()),
        store_states,
        allow_faults,
        hardware,
    )
    with (
        chosen_competition(competition, or_shipped=True, folder_only=True) as opened,
        progress_bars() as progress,
    ):
        warnings = write_bundle(opened, out, options, kit, progress)
    for warning in warnings:
        warn(warning)
    for path in filter(None, (out, kit)):
        notify(f"Wrote {path} ({path.stat().st_size / 2**20:.1f} MB)")
    if seal:
        notify(
            f"Wrote {private_zip(out)}. Never upload it: it is the --competition for `decaybench rescore`."
        )


def pack(
    folder: Annotated[Path, typer.Argument(help="The folder that holds method.py.")],
    out: Annotated[
        Path | None, typer.Option(metavar="ZIP", help="Default: the folder's name with .zip.")
    ] = None,
    competition: CompetitionOption = None,
    skip_trial: Annotated[bool, typer.Option("--skip-trial", help="Do not try the method first.")] = False,
) -> None:
    """Try a method on a few cases, forecast its time, and zip it for submission."""
    from decaybench.codabench.platform import known_platform
    from decaybench.competition.staging import stage_phase
    from decaybench.runtime.formats.scratch import scratch_folder
    from decaybench.runtime.launch import submission_zip

    out = out or Path(f"{folder.resolve().name}.zip")
    with (
        chosen_competition(competition) as opened,
        scratch_folder() as scratch,
        progress_bars() as progress,
    ):
        phase = stage_phase(opened, opened.phase(), scratch)
        forecast, warnings = submission_zip.pack(
            folder, out, phase, known_platform(opened), not skip_trial, progress
        )
    for line in forecast:
        notify(line)
    for warning in warnings:
        warn(warning)
    notify(f"Wrote {out}")
