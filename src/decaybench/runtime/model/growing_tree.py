"""A tree that is written on. Replies share their prompt, and share their tokens for as long as they agree."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor
from transformers.cache_utils import Cache, DynamicLayer

from decaybench.runtime.model.forward import Placement
from decaybench.runtime.model.jobs import Branches, Job, Outputs
from decaybench.runtime.model.tree_layout import Tree

_LEAST_LIVE_SHARE = 0.75
"""Of the nodes. Dropping those of finished replies copies the cache, so it is done for many at once."""


class GrowingTree(Tree):
    """Its jobs have no edits."""

    def read(self) -> list[Outputs]:
        outputs = super().read()
        self._branches = Branches([job.ids for job in self._jobs])
        self._visible = np.zeros((len(self._branches.first_rows), len(self._depths)), bool)
        """The nodes of each branch."""
        for branch, row in enumerate(self._branches.first_rows):
            self._visible[branch, self._paths[row]] = True
        return outputs

    def extend(self, rows: Sequence[int], tokens: Sequence[int]) -> Tensor:
        """The logits (rows, vocabulary) after each of these rows goes on with its token. The others are dropped."""
        parents, new_tokens = self._branches.grow(rows, tokens)
        visible = self._visible[parents]
        if (is_live := visible.any(axis=0)).mean() < _LEAST_LIVE_SHARE:
            visible, self._depths = visible[:, is_live], np.array(self._depths)[is_live].tolist()
            for layer in self._cache.layers:
                layer.keep(torch.as_tensor(np.flatnonzero(is_live)))
        positions = visible.sum(axis=1).tolist()
        self._depths += positions
        self._visible = np.hstack([visible, np.eye(len(parents), dtype=bool)])
        # To the pass, the branches' last tokens are one job.
        slots = np.arange(len(parents))
        place = Placement(Job(new_tokens, {"logits": slots}), slots, slots)
        bias = np.where(self._visible, np.float32(0), np.float32(-np.inf))
        return self._run(new_tokens, positions, [place], bias)[0]["logits"][self._branches.of(rows)]

    def _empty_cache(self) -> Any:
        return Cache(layer_class_to_replicate=_RoomyLayer)


class _RoomyLayer(DynamicLayer):  # type: ignore[misc]
    """It keeps spare room. A plain layer copies all its keys and values for every new token."""

    keys: Tensor
    values: Tensor
    _buffers: tuple[Tensor, ...] = ()

    def update(self, keys: Tensor, values: Tensor, *_: Any, **__: Any) -> tuple[Tensor, Tensor]:
        if not self.is_initialized:
            self.lazy_initialization(keys, values)
            self.keys, self.values = keys[:, :, :0], values[:, :, :0]
        start = self.keys.shape[2]
        end = start + keys.shape[2]
        if not self._buffers or end > self._buffers[0].shape[2]:
            self._buffers = tuple(_with_room(old, 2 * end) for old in (self.keys, self.values))
        for buffer, new in zip(self._buffers, (keys, values), strict=True):
            buffer[:, :, start:end] = new
        self.keys, self.values = (buffer[:, :, :end] for buffer in self._buffers)
        return self.keys, self.values

    def keep(self, nodes: Tensor) -> None:
        nodes = nodes.to(self.keys.device)
        kept = self.keys.index_select(2, nodes), self.values.index_select(2, nodes)
        self.keys, self.values = self.keys[:, :, :0], self.values[:, :, :0]
        self.update(*kept)


def _with_room(cached: Tensor, n_tokens: int) -> Tensor:
    buffer = cached.new_empty(*cached.shape[:2], n_tokens, cached.shape[3])
    buffer[:, :, : cached.shape[2]] = cached
    return buffer
