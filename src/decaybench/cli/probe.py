"""`decaybench probe`."""

import math
from pathlib import Path
from typing import Annotated, Literal

import typer

from decaybench.cli.console import notify, print_table, progress_bars, results, warn

_DATA = "Data"
_SPLITS = "Splits"
_KERNEL = "Kernel method"
_THRESHOLD = "Threshold metrics"
_EXPORT = "Export of linear probes"


def _option(text: str, panel: str | None = None) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(help=text, rich_help_panel=panel)
    return option


def probe(
    internals_dir: Annotated[Path, _option("The folder that `encode` wrote.", _DATA)] = Path(
        "data/eval_adoption_internals"
    ),
    results_dir: Annotated[Path, _option("Where the results tree and summary.csv go.")] = Path(
        "results/eval_adoption_absolute_accuracy_decay"
    ),
    model_name: Annotated[str, _option("Names a folder in the results tree.")] = "eval-adoption-probe",
    method: Annotated[Literal["probe", "kernel"], _option("A linear probe, or a kernel model.")] = "probe",
    target_col: Annotated[str, _option("A column of numbers or classes.", _DATA)] = "absolute_accuracy_decay",
    layers: Annotated[str, _option("Layers and ranges, such as 0,8,20-24.", _DATA)] = "all",
    permutation_types: Annotated[str, _option("A comma list, in any letter case.", _DATA)] = "all",
    control_tasks: Annotated[str, _option("RANDOMIZATION shuffles the targets.")] = "NONE,RANDOMIZATION",
    reduced_dim: Annotated[int, _option("PCA to this many dimensions; 0 for none.", _DATA)] = 0,
    seeds: Annotated[str, _option("Each seed draws its own folds.", _SPLITS)] = "42,43,44,45,46",
    num_folds: Annotated[int, _option("Folds for each seed.", _SPLITS)] = 4,
    dev_fraction: Annotated[
        float, _option("The share of training rows that tunes the model.", _SPLITS)
    ] = 0.2,
    group_col: Annotated[str, _option("Keep rows that share this column's value on one side.", _SPLITS)] = "",
    kernel: Annotated[Literal["rbf", "linear"], _option("The kernel.", _KERNEL)] = "rbf",
    kernel_alphas: Annotated[str, _option("Ridge penalties to try.", _KERNEL)] = "0.01,0.1,1.0,10.0",
    kernel_c_values: Annotated[str, _option("C values to try, for classes.", _KERNEL)] = "0.1,1.0,10.0,100.0",
    kernel_gammas: Annotated[str, _option("RBF gammas to try.", _KERNEL)] = "scale,0.001,0.01,0.1,1.0",
    binary_eval_col: Annotated[
        str, _option('True where robust; "" for none.', _THRESHOLD)
    ] = "model_is_robust",
    threshold: Annotated[str, _option("Robust is a prediction below this number.", _THRESHOLD)] = "auto",
    num_workers: Annotated[
        int | None, typer.Option(min=1, help="Processes.", show_default="all cores")
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="First delete the tree's fits of this target and model name.")
    ] = False,
    dump_probe_artifacts: Annotated[
        bool,
        typer.Option("--dump-probe-artifacts", help="Write the weights as a .npz.", rich_help_panel=_EXPORT),
    ] = False,
    artifact_model_id: Annotated[str, _option("Stored with them; by default the model name.", _EXPORT)] = "",
    artifact_system_prompt_path: Annotated[Path, _option("Its text is stored with them.", _EXPORT)] = Path(
        "prompts/solve.txt"
    ),
) -> None:
    """Fit a probe to each layer's states, and compare it with one fitted to shuffled targets."""
    from decaybench.probes import settings as flags

    settings = flags.FitSettings(
        target_col=target_col.strip(),
        method=method,
        kernel=kernel,
        kernel_alphas=flags.parse_penalties(kernel_alphas, "--kernel-alphas"),
        kernel_c_values=flags.parse_penalties(kernel_c_values, "--kernel-c-values"),
        kernel_gammas=flags.parse_gammas(kernel_gammas),
        num_folds=num_folds,
        dev_fraction=dev_fraction,
        reduced_dim=reduced_dim,
        binary_eval_col=binary_eval_col.strip(),
        threshold=flags.parse_threshold(threshold),
        group_col=group_col.strip(),
    )
    selection = flags.FitSelection(
        seeds=flags.parse_seeds(seeds),
        controls=flags.parse_controls(control_tasks, "--control-tasks"),
        layers=flags.parse_layers(layers),
        families=permutation_types,
    )

    from decaybench.probes.artifacts import ArtifactOrigin
    from decaybench.probes.summary import best_layers
    from decaybench.probes.sweep import run_sweep

    export = ArtifactOrigin(artifact_model_id or model_name, artifact_system_prompt_path)
    with progress_bars() as progress:
        report = run_sweep(
            internals_dir,
            results_dir,
            model_name,
            settings,
            selection,
            warn=warn,
            n_workers=num_workers,
            overwrite=overwrite,
            export=export if dump_probe_artifacts else None,
            progress=progress,
        )
    notify(f"Made {report.n_written} fits, and skipped {report.n_skipped} that were finished.")
    if len(best := best_layers(report.summary)):
        results.print("Best layers, chosen on the dev rows and scored on the test rows:")
        rows = (
            [family if family.isprintable() else repr(family), str(layer), *map(_cell, scores)]
            for (family, layer), *scores in best.itertuples()
        )
        print_table(["permutation type", "layer", *best.columns], rows)
    for path in report.files:
        notify(f"Wrote {path}")


def _cell(value: float) -> str:
    return "-" if math.isnan(value) else f"{value:.4f}"
