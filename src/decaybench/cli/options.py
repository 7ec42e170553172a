"""Options that several commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from decaybench.cli.console import notify
from decaybench.runtime.errors import InputError

if TYPE_CHECKING:
    from decaybench.common.cluster import Cluster
    from decaybench.competition.folder import Competition
    from decaybench.runtime.formats.models import Dtype, ModelSpec

CompetitionOption = Annotated[
    Path | None,
    typer.Option(
        "--competition",
        help="A competition's folder or bundle zip. Default: the current folder or one above.",
    ),
]
CompetitionFolderOption = Annotated[
    Path | None,
    typer.Option("--competition", help="A competition's folder. Default: the current folder or one above."),
]
FirstPhaseOption = Annotated[str | None, typer.Option(help="Default: the first phase, dev.")]
LabelsOption = Annotated[Path | None, typer.Option(help="The phase's labels, if the bundle withholds them.")]
ModelOption = Annotated[
    str | None,
    typer.Option(
        help="A Hugging Face name or a folder. With a competition, one of its models: by default the first."
    ),
]
DtypeOption = Annotated[
    Literal["auto", "float32", "bfloat16", "float16"] | None,
    typer.Option(help="Default: the competition's, else float32 on a CPU and bfloat16 on CUDA."),
]
RayOption = Annotated[
    str | None,
    typer.Option("--ray", metavar="ADDRESS", help="Run the model on this Ray cluster: HOST:PORT or auto."),
]
GpusPerReplicaOption = Annotated[
    int | None,
    typer.Option(
        min=0, metavar="N", help="With --ray, the GPUs for each copy of the model; 0 uses CPUs. Default: 1."
    ),
]


@contextmanager
def chosen_competition(
    named: Path | None, *, or_shipped: bool = False, folder_only: bool = False
) -> Iterator["Competition"]:
    """Opens the competition that `--competition` means, and says which it is."""
    from decaybench.competition.folder import find_competition, open_competition

    source = find_competition(named, or_shipped=or_shipped)
    if folder_only and not source.is_dir():
        raise InputError(f"{source} is not a folder, and this command needs the competition's own folder.")
    notify(f"Competition: {source}")
    with open_competition(source) as competition:
        yield competition


def chosen_model(name: str | None, competition: "Competition | None", dtype: "Dtype | None") -> "ModelSpec":
    """What `--model` means, with a prompt that lets it reason."""
    from decaybench.runtime.formats.models import ModelSpec

    if competition:
        task = competition.task()
        ids = [model.id for model in task.models]
        spec = task.model(
            name
            if name in ids
            else next((m.id for m in task.models if m.checkpoint == name and not m.adapter), name)
        )
    elif name:
        spec = ModelSpec(name, name)
    else:
        raise InputError("--model is missing. Give a Hugging Face name or a folder.")
    return replace(spec.step_by_step(), dtype=dtype or spec.dtype)


@contextmanager
def chosen_cluster(address: str | None, gpus_per_replica: int | None) -> Iterator["Cluster | None"]:
    """Joins the cluster that `--ray` names, if it names one, and says what it offers."""
    if address is None:
        if gpus_per_replica is not None:
            raise InputError("--gpus-per-replica is for a Ray cluster. Add --ray ADDRESS, or leave it out.")
        yield None
        return
    from decaybench.common.cluster import connected

    gpus = 1 if gpus_per_replica is None else gpus_per_replica
    with connected(address, gpus) as cluster:
        notify(f"Ray: {cluster.size} replica(s), each on " + (f"{gpus} GPU(s)" if gpus else "a node's CPUs"))
        yield cluster
