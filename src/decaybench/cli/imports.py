"""`import table` and `import logs`."""

from pathlib import Path
from typing import Annotated

import typer

from decaybench.cli.audit import print_audit_summary
from decaybench.cli.console import notify, print_split_sizes, print_table, progress_bars, warn
from decaybench.runtime.formats.run_record import printable

app = typer.Typer(
    no_args_is_help=True, help="Start from the public challenge's label tables or prediction logs."
)


@app.command()
def table(
    source: Annotated[Path, typer.Argument(metavar="CSV", help="A label table with the official columns.")],
    out: Annotated[Path, typer.Option(help="The competition's folder, new or empty.")],
    model_id: Annotated[
        list[str] | None,
        typer.Option(
            help="A Hugging Face name or a folder to use for the table's models. NAME=CHECKPOINT sets one "
            "model's, and may be repeated."
        ),
    ] = None,
    revision: Annotated[str | None, typer.Option(help="The checkpoint's commit hash.")] = None,
    system_prompt: Annotated[
        Path | None, typer.Option(help="A file with the system message that the labels were made with.")
    ] = None,
    seed: Annotated[
        str | None, typer.Option(help="Decides splits and ids. Default: a fresh secret one.")
    ] = None,
) -> None:
    """Turn a label table into a complete competition folder."""
    from decaybench.dataset.aimo.table_import import import_table

    imported = import_table(source, out, model_id or (), revision, system_prompt, seed)
    for model in imported.models.specs:
        role = "Stand-in" if model.id in imported.models.stand_ins else "Checkpoint"
        notify(printable(f"{role} for {model.id}: {model.checkpoint}"))
    _tell(imported.left_out, imported.warnings)
    print_split_sizes(imported.cases)
    notify(
        f"Wrote the competition to {out}. Its train_variants.jsonl has only the variants that the table lists."
    )
    print_audit_summary(out)


@app.command()
def logs(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Prediction logs, in it or below it.")],
    out: Annotated[Path, typer.Option(help="The label table to write, a CSV file.")],
    force: Annotated[bool, typer.Option("--force", help="Replace that file if it exists.")] = False,
) -> None:
    """Turn prediction logs into a label table, reading each answer again from its reply."""
    from decaybench.dataset.aimo.log_import import import_logs, log_figures

    with progress_bars() as progress:
        imported = import_logs(folder, out, progress, force=force)
    figures = log_figures(imported.replies).itertuples(index=False)
    rows = [
        [printable(model), printable(family), *map(str, counts), f"{accuracy:.2f}".replace("nan", "")]
        for model, family, *counts, accuracy, _, _ in figures
    ]
    print_table(("model", "family", "replies", "cut off", "failed", "accuracy of the rest"), rows, (0, 1))
    _tell(imported.left_out, imported.warnings)
    notify(f"Wrote {len(imported.rows)} rows to {out}.")
    print_audit_summary(folder)


def _tell(left_out: list[str], warnings: list[str]) -> None:
    for text in left_out:
        notify(printable(f"Left out: {text}."))
    for text in warnings:
        warn(printable(text))
