"""Hidden states for each row of a table, in the official baselines' files."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from decaybench.common.cluster import Cluster
from decaybench.probes.encoder_inputs import PROBLEM
from decaybench.probes.internals_folder import InternalsFolder, run_identity
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.model import loading
from decaybench.runtime.model.fill_store import compute_shard, fill_store, plan_shards
from decaybench.runtime.model.runner import ModelRunner
from decaybench.runtime.progress import Progress, silent
from decaybench.runtime.types.results import Pool, States

_LABEL = "Computing states"


@dataclass
class EncoderReplica:
    """What a replica holds."""

    spec: ModelSpec
    device: str

    @cached_property
    def _runner(self) -> ModelRunner:
        return ModelRunner(self.spec, self.device)

    def identity(self) -> dict[str, Any]:
        return self.spec.identity()

    def settle(self, _: None) -> tuple[ModelSpec, str]:
        return settle(self.spec, self.device)

    def plan(self, texts: Sequence[str]) -> list[list[str]]:
        return plan_shards(self._runner, texts)

    def compute(self, texts: list[str]) -> dict[Pool, States]:
        return compute_shard(self._runner, texts)


@dataclass(frozen=True)
class EncodingResult:
    n_rows: int
    n_layers: int
    width: int
    n_problems: int
    n_computed: int
    """The other problems were there from an earlier run."""


def settle(spec: ModelSpec, device: str, cluster: Cluster | None = None) -> tuple[ModelSpec, str]:
    """The commit, dtype and device that `main` and `auto` mean now, where the model will run."""
    if cluster:
        if (folder := Path(spec.checkpoint)).is_dir():  # replicas work in another folder
            spec = replace(spec, checkpoint=str(folder.resolve()))
        return cluster.call(EncoderReplica(spec, device), EncoderReplica.settle, None)
    device = loading.resolve_device(device)
    return replace(loading.pinned(spec), dtype=loading.resolve_dtype(spec.dtype, device)), device


def encode(
    metadata: pd.DataFrame,
    spec: ModelSpec,
    output_dir: Path,
    *,
    device: str = "auto",
    overwrite: bool = False,
    progress: Progress = silent,
    cluster: Cluster | None = None,
) -> EncodingResult:
    """Start, resume or confirm a run. `metadata` comes from `read_metadata`, and `spec` from `settle`."""
    folder = InternalsFolder(output_dir)
    if spec.revision is None:  # a folder that no competition has recorded
        spec = spec.with_present_weights({} if overwrite else folder.revisions())
    identity = run_identity(spec, metadata)
    texts = metadata[PROBLEM].tolist()
    n_problems = len(set(texts))
    with folder.output.locked():
        try:
            folder.claim(identity)
        except InputError:
            if not overwrite:
                raise
        if not overwrite:
            if shape := folder.finished_shape():
                return EncodingResult(*shape, n_problems, n_computed=0)
            folder.check_metadata_unedited(identity)
        store = StateStore(spec, folder.store_root)
        missing = store.missing(texts)
        if cluster:
            fill_store_on(cluster, store, missing, progress, device)
        else:
            fill_store(store, missing, progress, lambda spec: ModelRunner(spec, device))
        folder.publish(identity, metadata, texts, store, progress)
        return EncodingResult(len(texts), *store.shape(), n_problems, len(missing))


def fill_store_on(
    cluster: Cluster, store: StateStore, missing: Sequence[str], progress: Progress, device: str
) -> None:
    """The shards that one process would compute, each stored here as it arrives."""
    if not missing:
        return
    encoder, stored = EncoderReplica(store.spec, device), 0
    progress(_LABEL, stored, len(missing))
    shards = cluster.call(encoder, EncoderReplica.plan, missing)[::-1]  # the longest first
    for shard, states in cluster.map(encoder, EncoderReplica.compute, shards, encoder.identity()):
        store.add(shard, states, store.spec.dtype)
        stored += len(shard)
        progress(_LABEL, stored, len(missing))
