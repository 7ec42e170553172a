"""`verify`, `explain`, `gates` and `steps`."""

from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from decaybench.cli.console import notify, print_table, progress_bars, results, warn
from decaybench.cli.options import (
    CompetitionOption,
    DtypeOption,
    FirstPhaseOption,
    LabelsOption,
    ModelOption,
    chosen_competition,
    chosen_model,
)
from decaybench.runtime.errors import InputError, SubmissionError

if TYPE_CHECKING:
    from decaybench.evidence.report import EvidenceReport

JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON instead of tables.")]


def verify(
    submission: Annotated[str, typer.Argument(help="A folder, a zip or the name of a baseline.")],
    competition: CompetitionOption = None,
    phase: FirstPhaseOption = None,
    out: Annotated[Path | None, typer.Option(help="Default: results/verify/PHASE/NAME.")] = None,
    as_json: JsonOption = False,
    image: Annotated[
        str | None, typer.Option(help="Run in containers of this image, as other people's code needs.")
    ] = None,
    gpus: Annotated[str, typer.Option(help="With --image: the GPUs, such as 0,1.")] = "",
    data: Annotated[Path | None, typer.Option(help="With --image: weights and states for /app/data.")] = None,
    labels: LabelsOption = None,
) -> None:
    """Check whether a submission's skill is real, and comes from the model's internals."""
    from decaybench.evidence.verify import card as cards
    from decaybench.evidence.verify.trials import AS_GIVEN
    from decaybench.runs.rescoring import RescoreOptions
    from decaybench.runs.resources import parse_gpus
    from decaybench.runs.submissions import Submission, locate, name_submissions
    from decaybench.runtime.formats.json_files import json_text
    from decaybench.runtime.launch.worker import failure_log

    (named,) = name_submissions([locate(submission)])
    options = RescoreOptions(image, parse_gpus(gpus), n_jobs=1, data=data, labels=labels)
    with chosen_competition(competition, or_shipped=True) as opened, progress_bars() as progress:
        chosen = opened.phase(phase)
        out = out or Path("results", "verify", chosen.name, named.name)
        try:
            card = cards.verify(named, opened, chosen, out, options, progress)
        except SubmissionError as error:
            notify(failure_log(Submission(AS_GIVEN, named.path).results(out)))
            raise SubmissionError(f"{named.name} failed, so it gets no card: {error}") from error
    if as_json:
        print(json_text(card.to_dict()), end="")
    else:
        _print_report(card.report())
    notify(f"The card is {out / cards.PAGE_FILE}")
    raise typer.Exit(int(card.has_failure))


def explain(
    competition: CompetitionOption = None,
    family: Annotated[
        str | None, typer.Option(help="Default: the most damaging one that keeps the answer.")
    ] = None,
    model: Annotated[str | None, typer.Option(help="A model's id. Default: the first.")] = None,
    out: Annotated[Path | None, typer.Option(help="Default: results/explain/MODEL/FAMILY.")] = None,
    layers: Annotated[
        str, typer.Option(help="Blocks whose input is patched, such as 4,8,12. Default: 8, evenly spaced.")
    ] = "",
    positions: Annotated[
        str, typer.Option(help="Among first_number, last_number, question_end and last.")
    ] = "question_end,last",
    pairs: Annotated[int, typer.Option(min=8, max=512, help="Pairs of original and variant.")] = 64,
    template: Annotated[
        str | None,
        typer.Option(help="Whose intermediate value to locate. Default: the one with most solvable pairs."),
    ] = None,
    exhaustive: Annotated[
        bool, typer.Option("--exhaustive", help="Also train DAS at every site: hours.")
    ] = False,
) -> None:
    """Find where in the model one family's damage happens, and write claims. Run it again to resume."""
    from decaybench.evidence.explain.study import StudyOptions, plan_study

    options = StudyOptions(family, model, _words(layers), _words(positions), pairs, template, exhaustive)
    with chosen_competition(competition, or_shipped=True) as opened, progress_bars() as progress:
        study = plan_study(opened, options)
        out = out or study.default_folder
        from decaybench.evidence.explain import pipeline  # only now, as PyTorch takes seconds to load

        try:
            report = pipeline.explain(study, out, progress)
        except KeyboardInterrupt:
            notify("Stopped. The same command keeps the finished steps and runs the rest.")
            raise
    _print_report(report)
    notify(f"The pictures are in {out / pipeline.PAGE_FILE}. To judge the claims: decaybench gates {out}")


def gates(
    claims_dir: Annotated[Path, typer.Argument(help="From `explain`, or in the AutoMechInterp format.")],
    out: Annotated[Path | None, typer.Option(help="Where the results go. Default: CLAIMS_DIR.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Judge a folder of causal claims by fixed gates, with no model."""
    from decaybench.evidence.gates import verdicts
    from decaybench.evidence.gates.folder import read_claims
    from decaybench.runtime.formats.json_files import json_text

    judgement, folder = verdicts.judge(read_claims(claims_dir)), out or claims_dir
    foreign = verdicts.foreign_result(folder)
    if foreign and out:
        raise InputError(f"{foreign} is not a result of `gates`. Choose another --out.")
    if as_json:
        print(json_text(judgement.to_dict()), end="")
    else:
        _print_report(judgement.report())
    if foreign:
        warn(f"{foreign} is not a result of `gates`, so nothing was written. Give --out to keep the results.")
    else:
        judgement.write(folder)
        notify(f"Results are in {folder / verdicts.RESULT_FILE} and {verdicts.REPORT_FILE}")
    raise typer.Exit(int(not all(verdict.passed for verdict in judgement.verdicts)))


def steps(
    source: Annotated[
        Path, typer.Argument(help="A JSON, JSONL or Parquet file of traces, or a competition's folder.")
    ],
    out: Annotated[Path, typer.Option(help="The folder for the states and the report.")],
    model: ModelOption = None,
    pairs: Annotated[
        Path | None, typer.Option(help="With a file of traces: corrected pairs to patch.")
    ] = None,
    max_tokens: Annotated[int, typer.Option(min=1, help="A longer trace is counted and skipped.")] = 2048,
    dtype: DtypeOption = None,
    encoder: Annotated[
        str, typer.Option(help="A text encoder as a control. An empty name leaves it out.")
    ] = "sentence-transformers/all-MiniLM-L6-v2",
) -> None:
    """Ask whether a model's states show where a worked solution goes wrong. Run it again to resume."""
    from decaybench.evidence.steps import study
    from decaybench.runtime.formats.models import ModelSpec

    if pairs and source.is_dir():
        raise InputError("a competition makes its own pairs. Leave out --pairs.")
    with (
        chosen_competition(source) if source.is_dir() else nullcontext() as opened,
        progress_bars() as progress,
    ):
        material = study.from_competition(opened) if opened else study.from_files(source, pairs)
        spec = chosen_model(model, opened, dtype)
        from decaybench.evidence.steps import pipeline  # only now, as PyTorch takes seconds to load

        options = pipeline.Options(spec, ModelSpec(encoder, encoder) if encoder else None, max_tokens)
        report = pipeline.trace_errors(material, options, out, progress)
    _print_report(report)
    notify(f"The pictures are in {out / pipeline.PAGE_FILE}")


def _words(listed: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(listed.replace(",", " ").split()))


def _print_report(report: "EvidenceReport") -> None:
    from decaybench.runtime.formats.run_record import printable

    results.print(printable(report.title), style="bold")
    for section in report.sections:
        results.print(f"\n{printable(section.title)}", style="bold")
        for paragraph in section.paragraphs:
            results.print(printable(paragraph))
        if section.rows:
            rows = ([printable(cell) for cell in row] for row in section.rows)
            print_table([printable(header) for header in section.headers], rows, section.text_columns)
        for note in section.notes:
            results.print(printable(note))
