"""`check`."""

from pathlib import Path
from typing import Annotated

import typer

from decaybench.cli.console import results


def check(
    bundle: Annotated[
        Path, typer.Argument(metavar="ZIP_OR_FOLDER", help="Any Codabench bundle, or a competition's folder.")
    ],
) -> None:
    """Find what Codabench would refuse in a bundle, or silently get wrong."""
    from decaybench.codabench.check import check_bundle

    findings = check_bundle(bundle)
    for finding in findings:
        results.print(str(finding), style="red" if finding.severity == "error" else "yellow")
    n_errors = sum(finding.severity == "error" for finding in findings)
    results.print(
        f"{bundle}: {_counted(n_errors, 'error')}, {_counted(len(findings) - n_errors, 'warning')}."
    )
    raise typer.Exit(1 if n_errors else 0)


def _counted(n: int, noun: str) -> str:
    return f"{n or 'no'} {noun}{'' if n == 1 else 's'}"
