"""The `decaybench` program: its commands, and how it ends."""

import io
import sys
from contextlib import suppress
from typing import Annotated

import typer

import decaybench
from decaybench.cli import (
    audit,
    build,
    bundle,
    check,
    codabench,
    encode,
    evaluate,
    evidence,
    export,
    image,
    imports,
    plot,
    probe,
    solve,
)
from decaybench.cli.console import notices
from decaybench.runtime.errors import DecaybenchError
from decaybench.runtime.formats.files import machine_faults
from decaybench.runtime.processes import collect_garbage_rarely, exit_on_termination

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

PARTICIPANTS = "For participants: try and submit a method"
ORGANIZERS = "For organizers: make and run a competition"
RESEARCHERS = "For researchers: look inside a model, and test claims about it"


def _print_version(asked: bool) -> None:
    if asked:
        print(decaybench.__version__)
        raise typer.Exit


@app.callback()
def _program(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Tell robust from brittle mathematical reasoning in language models.

    Exit status: 0 done, 1 a submission failed or a check found faults, 2 bad input or set-up.
    """


# Commands, in the order of --help: app.command(rich_help_panel=PANEL)(module.function)
app.command(rich_help_panel=PARTICIPANTS)(evaluate.evaluate)
app.command(rich_help_panel=PARTICIPANTS)(evaluate.score)
app.command(rich_help_panel=PARTICIPANTS)(bundle.pack)
app.command(rich_help_panel=ORGANIZERS)(bundle.init)
app.command(rich_help_panel=ORGANIZERS)(build.build)
app.command(rich_help_panel=ORGANIZERS)(build.tune)
app.add_typer(imports.app, name="import", rich_help_panel=ORGANIZERS)
app.command(rich_help_panel=ORGANIZERS)(audit.audit)
app.command(rich_help_panel=ORGANIZERS)(image.image)
app.command(rich_help_panel=ORGANIZERS)(image.weights)
app.command(rich_help_panel=ORGANIZERS)(bundle.bundle)
app.command(rich_help_panel=ORGANIZERS)(check.check)
app.add_typer(codabench.app, name="codabench", rich_help_panel=ORGANIZERS)
app.command(rich_help_panel=ORGANIZERS)(evaluate.rescore)
app.command(rich_help_panel=ORGANIZERS)(export.export)
app.command(rich_help_panel=RESEARCHERS)(encode.encode)
app.command(rich_help_panel=RESEARCHERS)(probe.probe)
app.add_typer(plot.app, name="plot", rich_help_panel=RESEARCHERS)
app.command(rich_help_panel=RESEARCHERS)(evidence.verify)
app.command(rich_help_panel=RESEARCHERS)(evidence.explain)
app.command(rich_help_panel=RESEARCHERS)(evidence.gates)
app.command(rich_help_panel=RESEARCHERS)(evidence.steps)
app.command(rich_help_panel=RESEARCHERS)(solve.solve)


def main() -> None:
    exit_on_termination()
    collect_garbage_rarely()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A full disk must show while we can still report it, and a terminal may lack a problem's symbols.
        sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")
    try:
        with machine_faults():
            app(prog_name="decaybench")
    except DecaybenchError as error:
        notices.print(f"error: {error}", style="red")
        if isinstance(error.__cause__, OSError):
            # Or Python would try to flush it once more, and end with a status of its own.
            with suppress(OSError):
                sys.stdout.close()
        sys.exit(error.exit_status)
