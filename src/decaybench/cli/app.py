"""The `decaybench` program: its commands, and how it ends."""

import sys
from typing import Annotated

import typer

import decaybench
from decaybench.cli import (
    audit,
    build,
    bundle,
    check,
    encode,
    evaluate,
    evidence,
    image,
    imports,
    plot,
    probe,
)
from decaybench.cli.console import notices
from decaybench.runtime.errors import DecaybenchError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

METHODS = "Try and score methods"
ORGANIZE = "Make a competition"
RESEARCH = "Look inside a model"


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
app.command(rich_help_panel=METHODS)(evaluate.evaluate)
app.command(rich_help_panel=METHODS)(evaluate.rescore)
app.command(rich_help_panel=METHODS)(evaluate.score)
app.command(rich_help_panel=METHODS)(bundle.pack)
app.command(rich_help_panel=ORGANIZE)(bundle.init)
app.command(rich_help_panel=ORGANIZE)(build.build)
app.add_typer(imports.app, name="import", rich_help_panel=ORGANIZE)
app.command(rich_help_panel=ORGANIZE)(audit.audit)
app.command(rich_help_panel=ORGANIZE)(image.image)
app.command(rich_help_panel=ORGANIZE)(image.weights)
app.command(rich_help_panel=ORGANIZE)(bundle.bundle)
app.command(rich_help_panel=ORGANIZE)(check.check)
app.command(rich_help_panel=RESEARCH)(encode.encode)
app.command(rich_help_panel=RESEARCH)(probe.probe)
app.add_typer(plot.app, name="plot", rich_help_panel=RESEARCH)
app.command(rich_help_panel=RESEARCH)(evidence.verify)
app.command(rich_help_panel=RESEARCH)(evidence.explain)
app.command(rich_help_panel=RESEARCH)(evidence.gates)


def main() -> None:
    try:
        app(prog_name="decaybench")
    except DecaybenchError as error:
        notices.print(f"error: {error}", style="red")
        sys.exit(error.exit_status)
