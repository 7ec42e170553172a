"""`encode` on a cluster's replicas."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from decaybench.common.cluster import Cluster
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.model.runner import ModelRunner
from decaybench.runtime.model.store_states import compute_shard, plan_shards
from decaybench.runtime.progress import Progress
from decaybench.runtime.types.results import Pool, States

_LABEL = "Computing states"


@dataclass
class Encoder:
    """What a replica holds."""

    spec: ModelSpec
    device: str

    @cached_property
    def _runner(self) -> ModelRunner:
        return ModelRunner(self.spec, self.device)

    def identity(self) -> dict[str, Any]:
        return self.spec.identity()

    def plan(self, texts: Sequence[str]) -> list[list[str]]:
        return plan_shards(self._runner, texts)

    def compute(self, texts: list[str]) -> dict[Pool, States]:
        return compute_shard(self._runner, texts)


def with_absolute_path(spec: ModelSpec) -> ModelSpec:
    """Replicas work in another folder."""
    folder = Path(spec.checkpoint)
    return replace(spec, checkpoint=str(folder.resolve())) if folder.is_dir() else spec


def fill_store_on(
    cluster: Cluster, store: StateStore, missing: Sequence[str], progress: Progress, device: str
) -> None:
    """The shards that one process would compute, each stored here as it arrives."""
    if not missing:
        return
    encoder, stored = Encoder(store.spec, device), 0
    progress(_LABEL, stored, len(missing))
    shards = cluster.call(encoder, Encoder.plan, missing)[::-1]  # the longest first
    for shard, states in cluster.map(encoder, Encoder.compute, shards, encoder.identity()):
        store.add(shard, states, store.spec.dtype)
        stored += len(shard)
        progress(_LABEL, stored, len(missing))
