"""`decaybench plot`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer
from typer.core import TyperCommand

from decaybench.cli.console import notify, results, warn

if TYPE_CHECKING:
    from decaybench.probes.plots.figures import Plotter

app = typer.Typer(no_args_is_help=True, help="Draw scores by layer from the results of `probe`.")

_SEVERAL = "--results-dirs"
_CONTROLS = "NONE,RANDOMIZATION"
_TARGET = "absolute_accuracy_decay"

Controls = Annotated[str, typer.Option(help="The lines to draw.")]
Target = Annotated[str, typer.Option(help="The --target-col that was probed.")]
OutputDir = Annotated[Path, typer.Option(help="Where the pictures and their tables go.")]


class _SeveralFolders(TyperCommand):
    """Reads `--results-dirs a b c`, as the official scripts do and a shell's `*` needs."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spelled_out: list[str] = []
        is_listing = False
        for argument in args:
            if argument.startswith("-"):
                is_listing = argument.partition("=")[0] == _SEVERAL
            elif is_listing and spelled_out[-1] != _SEVERAL:
                spelled_out.append(_SEVERAL)
            spelled_out.append(argument)
        return super().parse_args(ctx, spelled_out)


@app.command(cls=_SeveralFolders)
def layers(
    results_dirs: Annotated[
        list[Path] | None, typer.Option(help="One or more results folders.", show_default="the newest")
    ] = None,
    results_root: Annotated[Path, typer.Option(help="Where to look for the newest.")] = Path("results"),
    metric_set: Annotated[
        Literal["auto", "regression", "classification"], typer.Option(help="The metrics to draw.")
    ] = "auto",
    column_mode: Annotated[
        Literal["reduction", "origin"], typer.Option(help="What the panel columns stand for.")
    ] = "reduction",
    metric_scope: Annotated[
        Literal["full", "ood"], typer.Option(help="ood reads ood_metrics.json.")
    ] = "full",
    controls: Controls = _CONTROLS,
    target_prefix: Target = _TARGET,
    output_dir: OutputDir = Path("results/plots"),
) -> None:
    """Scores by layer, with a column for each PCA size."""
    from decaybench.probes.plots.figures import newest_trees

    plotter = _plotter(output_dir, target_prefix, controls)
    if not results_dirs:
        results_dirs = newest_trees(results_root, target_prefix)
        notify(f"Using {', '.join(map(str, results_dirs))}")
    _list(plotter.layers(results_dirs, metric_set, column_mode, metric_scope))


@app.command()
def probe_vs_kernel(
    probe_results_dir: Annotated[Path, typer.Option(help="The results of --method probe.")],
    kernel_results_dir: Annotated[Path, typer.Option(help="The results of --method kernel.")],
    controls: Controls = _CONTROLS,
    target_prefix: Target = _TARGET,
    output_dir: OutputDir = Path("plots/probe_vs_kernel"),
) -> None:
    """The linear probe beside the kernel method."""
    plotter = _plotter(output_dir, target_prefix, controls)
    _list(plotter.probe_vs_kernel(probe_results_dir, kernel_results_dir))


@app.command(cls=_SeveralFolders)
def methods(
    results_dirs: Annotated[list[Path], typer.Option(help="One or more results folders.")],
    origin: Annotated[str, typer.Option(help="Keep the folders with this view in their name.")] = "",
    controls: Controls = _CONTROLS,
    target_prefix: Target = _TARGET,
    output_dir: OutputDir = Path("plots/method_comparison"),
) -> None:
    """Scores by layer, with a column for each method."""
    from decaybench.probes.plots.figures import trees_of_origin

    _list(_plotter(output_dir, target_prefix, controls).methods(trees_of_origin(results_dirs, origin)))


def _plotter(output_dir: Path, target: str, controls: str) -> "Plotter":
    from decaybench.probes.plots.figures import Plotter
    from decaybench.probes.settings import parse_controls

    return Plotter(output_dir, target, parse_controls(controls, "--controls"), warn)


def _list(files: list[Path]) -> None:
    for path in files:
        results.print(str(path))
