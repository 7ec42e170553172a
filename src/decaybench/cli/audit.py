"""`audit`, and the summary of it that `build` and `import` end with."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from decaybench.cli.console import notify, print_table, results, warn
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.run_record import printable

if TYPE_CHECKING:
    from decaybench.dataset.audit import Audit


def audit(
    source: Annotated[
        Path,
        typer.Argument(
            metavar="TABLE_OR_DIR", help="A label table, a competition's folder or zip, or a folder of logs."
        ),
    ],
    problems: Annotated[
        list[str] | None, typer.Argument(metavar="[PROBLEM]...", help="The ids of the problems for --show.")
    ] = None,
    show: Annotated[
        bool,
        typer.Option(
            "--show",
            help="Print problems with their variants and replies: those named, or else those with suspect keys.",
        ),
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print every figure, as JSON.")] = False,
) -> None:
    """Say whether a table or competition can rank methods at all."""
    from decaybench.dataset import audit as auditing
    from decaybench.dataset.audit.review import review
    from decaybench.runtime.formats.json_files import json_text

    if show and as_json:
        raise InputError("--show prints text for a person, and --json the figures. Give one of the two.")
    if problems and not show:
        raise InputError(
            f"{excerpt(problems[0])} is a second argument. Audit one thing at a time, or give --show."
        )
    if show:
        for line in review(source, problems or ()):
            results.print(line)
        return
    report = auditing.audit(source)
    if as_json:
        print(json_text(report.document()), end="")
    else:
        _print_report(report)
    raise typer.Exit(1 if report.faults else 0)


def print_audit_summary(path: Path) -> None:
    """The work is done by now, so an audit that cannot be made is only a warning."""
    from decaybench.dataset import audit as auditing

    try:
        report = auditing.audit(path)
    except Exception as error:  # `audit` itself shows the traceback of a bug
        warn(f"the audit could not be made: {error}")
        return
    power = report.figures["power"]
    gaps = ", ".join(
        f"{_figure(p['detectable_difference'])} on {name}" for name, p in power["phases"].items()
    )
    results.print(
        f"Audit: the ceiling is {_figure(power['ceiling'])}. Detectable difference in skill: {gaps}."
    )
    for fault in report.faults:
        results.print(str(fault), style="red")
    for remark in report.remarks:
        if remark.kind == "suspect_key":
            results.print(str(remark))
    results.print(report.verdict)
    notify(f"For remarks and figures, run: decaybench audit {shlex.quote(str(path))}")


def _print_report(report: "Audit") -> None:
    size, shortcuts, power = (report.figures[name] for name in ("size", "shortcuts", "power"))
    results.print(
        f"Labelled cases: {size['labelled_cases']}. Problems: {size['problems']}. Groups: {size['groups']}. "
        f"Models: {size['models']}.\n"
    )
    _print_families(report.figures)
    results.print(
        f"\nWith no model: the family explains {shortcuts['family_r2']:.0%} of the variance, which skill does not "
        f"reward. The text's length has a skill of {_figure(shortcuts['length_skill'])}, and which rows exist "
        f"{_figure(shortcuts['presence_skill'])}.\n"
        f"The ceiling, the best skill that the labels' noise allows, is {_figure(power['ceiling'])}.\n"
    )
    rows = [
        [name, str(p["groups"]), str(p["cases"]), _figure(p["ceiling"]), _figure(p["detectable_difference"])]
        for name, p in power["phases"].items()
    ]
    phase = "phase" if size["kind"] == "competition" else "phase, if imported"
    print_table((phase, "groups", "cases", "ceiling", "detectable difference in skill"), rows)
    results.print()
    for note in (*report.faults, *report.remarks):
        results.print(str(note), style="red" if note.severity == "fault" else None)
    results.print(report.verdict)


def _print_families(figures: dict[str, Any]) -> None:
    variants = figures["variants"]
    columns = {
        "variants": "variants" if variants["all_are_listed"] else "listed variants",
        "lack_a_number": "lack a number",
        "no_digit_left": "no digit left",
        "empty": "empty",
        "repeated": "repeat",
    }
    rows = [
        [printable(family), str(n_cases), f"{figures['shortcuts']['family_means'][family]:z.3f}"]
        + [str(variants["by_family"].get(family, {}).get(key, 0)) for key in columns]
        for family, n_cases in figures["size"]["cases_by_family"].items()
    ]
    print_table(("family", "cases", "mean decay", *columns.values()), rows)


def _figure(value: float | None) -> str:
    return "unknown" if value is None else f"{value:z.2f}"
