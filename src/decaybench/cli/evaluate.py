"""`evaluate` and `score`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from decaybench.cli.console import notices, notify, print_table, progress_bars, results
from decaybench.cli.options import CompetitionOption, chosen_competition

if TYPE_CHECKING:
    import pandas as pd


def evaluate(
    submissions: Annotated[
        list[str], typer.Argument(metavar="SUBMISSION...", help="Folders, zips or the names of baselines.")
    ],
    competition: CompetitionOption = None,
    phase: Annotated[str | None, typer.Option(help="Default: the first phase, dev.")] = None,
    out: Annotated[Path | None, typer.Option(help="Where results go. Default: results/PHASE.")] = None,
    models: Annotated[str, typer.Option(help="Only these model ids, separated by commas.")] = "",
    limit: Annotated[
        int | None, typer.Option(min=1, help="Only this many training problems, and as many held-out ones.")
    ] = None,
) -> None:
    """Run your own submissions through the real ingestion and scoring programs, with no container."""
    from decaybench.runs import evaluate as running
    from decaybench.runs.entries import locate, name_submissions
    from decaybench.runtime.launch.worker import failure_log
    from decaybench.runtime.processes import exit_on_termination

    exit_on_termination()
    named = name_submissions([locate(given) for given in submissions])
    model_ids = [model.strip() for model in models.split(",") if model.strip()]
    with chosen_competition(competition, or_shipped=True) as opened, progress_bars() as progress:
        chosen = opened.phase(phase)
        out = out or Path("results") / chosen.name
        leaderboard = running.evaluate(named, opened, chosen, out, model_ids, limit, progress)
    for submission in named:
        if log := failure_log(submission.results(out)):
            notices.rule(submission.name)
            notify(log)
    finish_with(leaderboard, out)


def finish_with(leaderboard: "pd.DataFrame", out: Path) -> None:
    """Prints the leaderboard, and exits with the status that its worst row calls for."""
    from decaybench.runs.leaderboard import exit_status, failures, ranking

    headers, rows = ranking(leaderboard)
    if rows:
        print_table(headers, rows, text_columns=(1,))
    for name, outcome, reason in failures(leaderboard):
        results.print(f"{name} {outcome}: {reason}")
    notify(f"Results are in {out}")
    raise typer.Exit(exit_status(leaderboard))


def score(
    predictions: Annotated[Path, typer.Argument(help="A table with case_id and absolute_accuracy_decay.")],
    labels: Annotated[
        Path, typer.Argument(help="The same, and if it has them model_id, permutation_type and group.")
    ],
) -> None:
    """Score a file of predictions against a file of labels, and print the scores as JSON."""
    from decaybench.runtime.formats.documents import json_text
    from decaybench.runtime.scoring.labels import read_scored_cases
    from decaybench.runtime.scoring.scores import compute_scores

    print(json_text(compute_scores(*read_scored_cases(predictions, labels))), end="")
