"""`import problems`, `import table` and `import logs`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from decaybench.cli.audit import print_audit_summary
from decaybench.cli.console import notify, print_split_sizes, print_table, progress_bars, results, warn
from decaybench.cli.options import CompetitionFolderOption, chosen_competition
from decaybench.runtime.formats.run_record import printable

if TYPE_CHECKING:
    from decaybench.dataset.problem_import.importing import Imported

app = typer.Typer(
    no_args_is_help=True,
    help="Bring in a problem set, or the public challenge's label tables or prediction logs.",
)


_COLUMNS = "Columns (the usual names are known, and '' means none)"


def _column(meaning: str, *flag: str) -> Any:
    return typer.Option(*flag, metavar="COL", help=meaning, rich_help_panel=_COLUMNS)


@app.command()
def problems(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A CSV, JSON, JSONL or Parquet file.")],
    competition: CompetitionFolderOption = None,
    question: Annotated[list[str] | None, _column("The problem. Repeat it to join several.")] = None,
    answer: Annotated[str | None, _column("The answer, or a solution that marks it.")] = None,
    id_: Annotated[str | None, _column("Without one, ids are made from the text.", "--id")] = None,
    group: Annotated[str | None, _column("Rows that share it stay in one split.")] = None,
    topic: Annotated[str | None, _column("Each topic is spread over the splits.")] = None,
    split: Annotated[str | None, _column("train, dev or final.")] = None,
    original: Annotated[str | None, _column("The text or id of a variant's original.")] = None,
    original_answer: Annotated[str | None, _column("That original's answer.")] = None,
    family: Annotated[str | None, _column("A variant's kind.")] = None,
    family_name: Annotated[
        str | None, typer.Option(help="The family of variants that name none. Default: the file's name.")
    ] = None,
    source: Annotated[
        str | None, typer.Option(help="Where the set is from. Default: its `source` column or name.")
    ] = None,
    licence: Annotated[
        str | None, typer.Option("--licence", "--license", help="Such as MIT or CC-BY-4.0.")
    ] = None,
    name: Annotated[str | None, typer.Option(help="Of the files to write. Default: the file's own.")] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show how the file is read, and write nothing.")
    ] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Replace an earlier import even if that loses rows or edits.")
    ] = False,
) -> None:
    """Add a problem set, as it was published, to a competition."""
    from decaybench.dataset.problem_import.importing import ImportOptions, import_problems

    single = {"answer": answer, "id": id_, "group": group, "topic": topic, "split": split, "family": family}
    single |= {"original": original, "original_answer": original_answer}
    columns = {role: [column] for role, column in single.items() if column is not None}
    columns |= {"question": question} if question else {}
    options = ImportOptions(columns, name, family_name, source, licence, force, dry_run)
    with chosen_competition(competition, folder_only=True) as chosen:
        imported = import_problems(file, chosen.root, options)
    _print_reading(imported)
    for text in (*(f"Left out: {row}" for row in imported.remarks.bad_rows), *imported.remarks.notes):
        notify(printable(text))
    for text in imported.remarks.warnings:
        warn(printable(text))
    if not imported.changed_files:
        notify("Nothing changed: the competition has all of this already.")
    elif dry_run:
        notify(f"Would write {' and '.join(map(str, imported.changed_files))}.")
    else:
        notify(f"Wrote {' and '.join(map(str, imported.changed_files))}. Next: decaybench build --dry-run")


def _print_reading(imported: "Imported") -> None:
    for role, names in [*imported.layout.columns.items(), ("not used", imported.layout.unused)]:
        if names:
            joint = {"question": " + ", "answer": ", or else "}.get(role, ", ")
            results.print(f"{role.replace('_', ' '):<17}{printable(joint.join(names))}")
    for problem, variants in imported.preview:
        results.print(f"\n{printable(problem['id'])}: {printable(problem['question'])}")
        results.print(f"  Answer: {printable(problem['answer'])}")
        for variant in variants[:1]:
            results.print(
                f"  Variant 1 of {len(variants)} ({variant['family']}): {printable(variant['question'])}"
            )
            results.print(f"  Answer: {printable(variant['answer'] or 'the same')}")
    n_groups = len({problem["group"] for problem in imported.problems})
    results.print(
        f"\n{len(imported.problems)} problems in {n_groups} groups, {len(imported.variants)} variants"
    )
    for family, count in Counter(variant["family"] for variant in imported.variants).items():
        results.print(f"  {count} {family}")
    if n_unanswerable := sum(row.get("answer") == "NaN" for row in (*imported.problems, *imported.variants)):
        results.print(f"{n_unanswerable} have the answer NaN: a right reply says that there is no solution")


@app.command()
def table(
    source: Annotated[
        Path,
        typer.Argument(
            metavar="TABLE",
            help="A label table or the challenge's training table: CSV, JSONL, JSON or Parquet.",
        ),
    ],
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
