"""`evaluate`, `rescore` and `score`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, NoReturn

import typer

from decaybench.cli.console import notices, notify, print_table, progress_bars, results, warn
from decaybench.cli.options import CompetitionOption, FirstPhaseOption, LabelsOption, chosen_competition
from decaybench.runtime.errors import InputError

if TYPE_CHECKING:
    import pandas as pd


def evaluate(
    submissions: Annotated[
        list[str], typer.Argument(metavar="SUBMISSION...", help="Folders, zips or the names of baselines.")
    ],
    competition: CompetitionOption = None,
    phase: FirstPhaseOption = None,
    out: Annotated[Path | None, typer.Option(help="Where results go. Default: results/PHASE.")] = None,
    models: Annotated[str, typer.Option(help="Only these model ids, separated by commas.")] = "",
    limit: Annotated[
        int | None, typer.Option(min=1, help="Only this many training problems, and as many held-out ones.")
    ] = None,
) -> None:
    """Run your own submissions through the real ingestion and scoring programs, with no container."""
    from decaybench.runs import evaluation
    from decaybench.runs.submissions import locate, name_submissions
    from decaybench.runtime.launch.worker import failure_log

    named = name_submissions([locate(given) for given in submissions])
    model_ids = [model.strip() for model in models.split(",") if model.strip()]
    with chosen_competition(competition, or_shipped=True) as opened, progress_bars() as progress:
        chosen = opened.phase(phase)
        out = out or Path("results") / chosen.name
        out = evaluation.folder_for_limited(out) if limit or model_ids else out
        leaderboard = evaluation.evaluate(named, opened, chosen, out, model_ids, limit, progress, notify)
    for submission in named:
        if log := failure_log(submission.results(out)):
            notices.rule(submission.name)
            notify(log)
    if limit:
        notify(f"LIMITED to {limit} problems: the scores show that a method runs, and not how good it is.")
    _finish_with(leaderboard, out)


def rescore(
    submissions: Annotated[
        list[str],
        typer.Argument(
            metavar="SUBMISSION...",
            help="A download from Codabench, or zips, folders, folders of many and names of baselines.",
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
    labels: LabelsOption = None,
    memory: Annotated[
        str | None, typer.Option(help="For each job, such as 16g. Default: a share of 80% of the machine's.")
    ] = None,
    time_limit: Annotated[
        int | None, typer.Option(min=1, help="Seconds for each submission. Default: the phase's.")
    ] = None,
    layout: Annotated[
        Literal["old", "new"], typer.Option(help="The worker's folders: before Codabench 1.27, or since.")
    ] = "new",
    from_predictions: Annotated[
        bool,
        typer.Option(
            "--from-predictions", help="Run nothing: score a folder of results again, against today's labels."
        ),
    ] = False,
) -> None:
    """Run other people's submissions in containers with no network, and rank them. Run it again to resume."""
    if from_predictions:
        _rank_again(submissions, competition, phase, out, labels)

    from decaybench.runs import rescoring
    from decaybench.runs.eligibility import open_roster
    from decaybench.runs.resources import parse_gpus, parse_memory
    from decaybench.runs.submissions import locate

    memory_bytes = None if memory is None else parse_memory(memory)
    options = rescoring.RescoreOptions(
        image, parse_gpus(gpus), jobs, data, labels, memory_bytes, time_limit, layout
    )
    located = [locate(given) for given in submissions]
    with chosen_competition(competition) as opened, progress_bars() as progress:
        chosen = opened.phases[-1] if phase is None else opened.phase(phase)
        out = out or Path("results") / chosen.name
        try:
            with open_roster(located, opened, chosen, out, warn) as roster:
                if roster.left_out:
                    notify(f"Entries left out so far: {len(roster.left_out)}. The ranking will list them.")
                for assumption in roster.assumed:
                    notify(f"Assumed: {assumption}")
                leaderboard = rescoring.rescore(roster, opened, chosen, out, options, progress, notify)
        except KeyboardInterrupt:
            notify("Stopped. The same command keeps the finished results and runs the rest.")
            raise
        if not opened.is_bundle and opened.task(chosen).access == "model":
            warn(
                "a folder is rescored with the model's weights. If you uploaded a bundle with --access states, "
                "rescore with that zip as --competition."
            )
    _finish_with(leaderboard, out)


def _rank_again(
    given: list[str], competition: Path | None, phase: str | None, out: Path | None, labels: Path | None
) -> NoReturn:
    from decaybench.runs.reranking import rank_again
    from decaybench.runs.standings import read_standings

    if len(given) > 1:
        raise InputError("--from-predictions takes one folder of results, such as results/final.")
    saved = Path(given[0])
    out = out or saved
    with chosen_competition(competition) as opened, progress_bars() as progress:
        leaderboard = rank_again(saved, opened, phase, out, labels, progress, warn)
    for assumption in read_standings(out).assumed:
        notify(f"Assumed: {assumption}")
    _finish_with(leaderboard, out)


def _finish_with(leaderboard: "pd.DataFrame", out: Path) -> NoReturn:
    """Prints the leaderboard, and exits with the status that its worst row calls for."""
    from decaybench.runs.leaderboard import exit_status, failures, omissions, ranking, remarks
    from decaybench.runs.standings import read_standings

    headers, rows = ranking(leaderboard)
    if rows:
        print_table(headers, rows, text_columns=(1, headers.index("reads")))
    for remark in remarks(leaderboard):
        results.print(remark)
    for name, outcome, reason in failures(leaderboard):
        results.print(f"{name} {outcome}: {reason}")
    standings = read_standings(out)
    for line in omissions(standings.left_out):
        results.print(line)
    notify(f"Data version {standings.data_version}")
    notify(f"Results are in {out}")
    raise typer.Exit(exit_status(leaderboard))


def score(
    predictions: Annotated[Path, typer.Argument(help="A table with case_id and absolute_accuracy_decay.")],
    labels: Annotated[
        Path, typer.Argument(help="The same, and if it has them model_id, permutation_type and group.")
    ],
) -> None:
    """Score a file of predictions against a file of labels, and print the scores as JSON."""
    from decaybench.runtime.formats.json_files import json_text
    from decaybench.runtime.scoring.labels import read_scored_cases
    from decaybench.runtime.scoring.scores import compute_scores

    print(json_text(compute_scores(*read_scored_cases(predictions, labels))), end="")
