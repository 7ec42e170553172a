"""`encode`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from decaybench.cli.console import notify, progress_bars, results, warn
from decaybench.cli.options import (
    DtypeOption,
    GpusPerReplicaOption,
    RayOption,
    chosen_cluster,
    chosen_competition,
)
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.names import TRAIN_FILE


def encode(
    dataset_csv: Annotated[
        Path | None,
        typer.Option(
            help="A table with problem_id, original_problem, permutation_type and absolute_accuracy_decay. "
            "Default with --competition: its training table."
        ),
    ] = None,
    model_id: Annotated[
        str | None,
        typer.Option(help="A Hugging Face name or a folder; with --competition, one of its models."),
    ] = None,
    output_dir: Annotated[Path, typer.Option(help="Where the files go.")] = Path(
        "data/eval_adoption_internals"
    ),
    device: Annotated[
        Literal["auto", "cpu", "cuda"], typer.Option(help="auto takes a GPU if there is one.")
    ] = "auto",
    system_prompt: Annotated[
        Path | None,
        typer.Option(
            help="A file with the system message. Default: prompts/solve.txt if it exists, else ours."
        ),
    ] = None,
    competition: Annotated[
        Path | None, typer.Option(help="Use the model and prompt of this competition's folder or bundle zip.")
    ] = None,
    revision: Annotated[str | None, typer.Option(help="A branch, tag or commit. Default: main.")] = None,
    dtype: DtypeOption = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace the files of a run that differs.")
    ] = False,
    ray: RayOption = None,
    gpus_per_replica: GpusPerReplicaOption = None,
) -> None:
    """Write metadata.csv and each layer's hidden state at the last prompt token. Run it again to resume."""
    from decaybench.probes import encoder_inputs as inputs
    from decaybench.runtime.formats.models import ModelSpec, Prompt

    if competition is None:
        if dataset_csv is None or not model_id:
            raise InputError(
                "encode needs a table and a model. Give --dataset-csv and --model-id, or --competition."
            )
        message, origin = inputs.system_prompt(system_prompt)
        notify(f"System prompt: {origin}")
        spec = ModelSpec(model_id, model_id, revision, prompt=Prompt(message))
        metadata = inputs.read_metadata(dataset_csv, model_id)
    elif system_prompt or revision:
        raise InputError(
            "--competition fixes the prompt and revision. Leave out --system-prompt and --revision."
        )
    else:
        with chosen_competition(competition) as opened:
            spec = inputs.competition_model(models := opened.task().models, model_id)
            notify(f"Prompt: the one that {spec.id} was measured with")
            if others := [model.id for model in models if model is not spec]:
                notify(f"Rows of the other models are left out: {excerpt(', '.join(others), 200)}")
            table = dataset_csv or opened.input_data(opened.phase()) / TRAIN_FILE
            metadata = inputs.read_metadata(table, spec.id, others)
    if len(labelled := metadata["model_id"].unique()) > 1:
        warn(
            f"the labels are of {len(labelled)} models ({excerpt(', '.join(labelled))}), and the states of one."
        )

    from decaybench.probes import encoder  # last, so that a bad table does not wait for torch

    with chosen_cluster(ray, gpus_per_replica) as cluster:
        spec = replace(spec, dtype=dtype) if dtype else spec
        spec, on_device = encoder.settle(spec, device, cluster)
        version = f" at {spec.revision}" if spec.revision else ""
        version += f" with the adapter {spec.adapter}" if spec.adapter else ""
        notify(f"Model: {spec.checkpoint}{version}, {spec.dtype} on {on_device}")
        with progress_bars() as progress:
            done = encoder.encode(
                metadata,
                spec,
                output_dir,
                device=on_device,
                overwrite=overwrite,
                progress=progress,
                cluster=cluster,
            )
    results.print(
        f"{output_dir}: {done.n_rows} rows, {done.n_layers} layers of width {done.width}. "
        f"Computed {done.n_computed} of {done.n_problems} distinct problems"
        + ("." if done.n_computed == done.n_problems else "; the others were already there.")
    )
