"""Hidden states for each row of a table, in the official baselines' files."""

from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd

from decaybench.common.cluster import Cluster
from decaybench.probes.encode_folder import InternalsFolder, run_identity
from decaybench.probes.encode_spread import Encoder, fill_store_on, with_absolute_path
from decaybench.probes.encode_table import PROBLEM
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.model import loading
from decaybench.runtime.model.store_states import fill_store
from decaybench.runtime.progress import Progress, silent


@dataclass(frozen=True)
class Encoded:
    n_rows: int
    n_layers: int
    width: int
    n_problems: int
    n_computed: int
    """The other problems were there from an earlier run."""


def settle(spec: ModelSpec, device: str, cluster: Cluster | None = None) -> tuple[ModelSpec, str]:
    """The commit, dtype and device that `main` and `auto` mean now, where the model will run."""
    if cluster:
        return cluster.call(Encoder(with_absolute_path(spec), device), _settle_on_replica, None)
    device = loading.resolve_device(device)
    return replace(loading.pinned(spec), dtype=loading.resolve_dtype(spec.dtype, device)), device


def _settle_on_replica(encoder: Encoder, _: None) -> tuple[ModelSpec, str]:
    return settle(encoder.spec, encoder.device)


def encode(
    metadata: pd.DataFrame,
    spec: ModelSpec,
    output_dir: Path,
    *,
    device: str = "auto",
    overwrite: bool = False,
    progress: Progress = silent,
    cluster: Cluster | None = None,
) -> Encoded:
    """Start, resume or confirm a run. `metadata` comes from `read_metadata`, and `spec` from `settle`."""
    folder = InternalsFolder(output_dir)
    if spec.revision is None:  # a folder that no competition has recorded
        spec = spec.with_present_weights({} if overwrite else folder.revisions())
    identity = run_identity(spec, metadata)
    texts = metadata[PROBLEM].tolist()
    n_problems = len(set(texts))
    with folder.locked():
        try:
            folder.claim(identity)
        except InputError:
            if not overwrite:
                raise
        if not overwrite:
            if shape := folder.finished_shape():
                return Encoded(*shape, n_problems, n_computed=0)
            folder.check_metadata_unedited(identity)
        store = StateStore(spec, folder.store_root)
        missing = store.missing(texts)
        if cluster:
            fill_store_on(cluster, store, missing, progress, device)
        else:
            fill_store(store, missing, progress, device)
        folder.publish(identity, metadata, texts, store, progress)
        return Encoded(len(texts), *store.shape(), n_problems, len(missing))
