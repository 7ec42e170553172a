"""Jobs as one row, a tree of tokens: nothing is padded, and a start that two share is read once."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

import numpy as np
import torch
from transformers import DynamicCache

from decaybench.runtime.model.forward import Pass, Placement, Setting
from decaybench.runtime.model.jobs import Job, Outputs, Past, Prefix, common_prefix_length

NO_PREFIX = Prefix(0, [])
_ROOT = -1
_KEPT_TOKENS_PER_NEW = 4
"""A resumed token is only attended to, so it costs less than a new one."""


class SpoiltError(Exception):
    """A NaN crosses any mask, so one job's overflow may have reached the others of its tree."""


class Tree:
    """Each token is a node, known by its column in the cache: the prefix, then resumed tokens, then new ones."""

    def __init__(
        self, setting: Setting, jobs: Sequence[Job], prefix: Prefix, *, is_whole: bool = False
    ) -> None:
        """Unless `is_whole`, a job is read only as far as its last wanted token."""
        self._setting, self._jobs, self._prefix, self._is_whole = setting, list(jobs), prefix, is_whole
        self._paths: list[list[int]] = []
        self._depths = list(range(prefix.length))
        """For each node, how many tokens come before it in its jobs."""
        kept: list[tuple[Past, int]] = [(prefix.past, prefix.length)] if prefix.length else []
        for job in jobs:
            self._paths.append(list(range(prefix.length)))
            if job.resume:
                resumed = range(prefix.length, _first_new(job))
                self._paths[-1] += range(len(self._depths), len(self._depths) + len(resumed))
                self._depths += resumed
                kept.append((job.resume.past, len(resumed)))
        self._first_block = min(job.resume.block if job.resume else 0 for job in jobs)
        self._cache = self._empty_cache()
        for block in range(self._first_block, setting.architecture.n_blocks) if kept else ():
            keys, values = (
                torch.cat([past[block][side][:, :, :n] for past, n in kept], 2) for side in (0, 1)
            )
            self._cache.update(keys, values, block)

    def _empty_cache(self) -> Any:
        return DynamicCache()

    def past(self, row: int) -> Past:
        """A job's keys and values after the prefix."""
        nodes = self._paths[row][self._prefix.length :]
        return [(layer.keys[:, :, nodes], layer.values[:, :, nodes]) for layer in self._cache.layers]

    def read(self) -> list[Outputs]:
        n_old = len(self._depths)
        children: dict[tuple[int, int], int] = {}
        ids, positions, places, branches = [], [], [], []
        for job, path in zip(self._jobs, self._paths, strict=True):
            own = []
            for depth in range(len(path), len(job.ids) if self._is_whole else job.needed.stop):
                edge, is_shared = (path[-1] if path else _ROOT, job.ids[depth]), depth < job.private_from
                node = children.setdefault(edge, len(self._depths)) if is_shared else len(self._depths)
                if node == len(self._depths):
                    self._depths.append(depth)
                    ids.append(job.ids[depth])
                    positions.append(int(job.positions[depth]))
                    own.append(depth)
                path.append(node)
            keys = np.array(path)
            slots = np.pad(keys - n_old, (0, len(job.ids) - len(keys)), constant_values=-1)
            places.append(Placement(job, slots, keys))
            branches.append(np.array(own, np.int64))
        return self._run(ids, positions, places, self._attention_bias(places, branches, n_old))

    def _run(
        self, ids: list[int], positions: list[int], places: Sequence[Placement], bias: np.ndarray
    ) -> list[Outputs]:
        """Reads the newest nodes. `bias` is (those nodes, all nodes)."""
        forward = Pass(self._setting, [ids], places)
        forward.first_block = self._first_block
        outputs = forward.run(
            position_ids=torch.tensor([positions], device=self._setting.architecture.model.device),
            attention_mask=self._masks(bias),
            cache=self._cache,
            use_cache=True,
        )
        if forward.has_nan and len(self._jobs) > 1:
            raise SpoiltError
        return outputs

    def _attention_bias(
        self, places: Sequence[Placement], branches: Sequence[np.ndarray], n_old: int
    ) -> np.ndarray:
        """What is added to the attention logits. `branches` has the depths of the nodes that each job added."""
        added = np.full((len(self._depths) - n_old, len(self._depths)), -np.inf, np.float32)
        for place, own in zip(places, branches, strict=True):
            seen = np.arange(len(place.keys))
            block = np.where(seen <= own[:, None], np.float32(0), np.float32(-np.inf))
            for bias in place.job.biases:
                block[np.ix_(np.isin(own, bias.queries), np.isin(seen, bias.keys))] += bias.value
            added[np.ix_(place.slots[own], place.keys)] = block
        return added

    def _masks(self, added: np.ndarray) -> Any:
        """For each type of layer, with its window."""
        architecture, depths = self._setting.architecture, np.array(self._depths)
        masks, model, n_old = {}, architecture.model, len(depths) - len(added)
        for layer_type, window in architecture.windows.items():
            within = (
                added if window is None else np.where(depths[n_old:, None] - depths < window, added, -np.inf)
            )
            mask = torch.as_tensor(within, device=model.device).to(model.dtype)
            masks[layer_type] = mask.clamp(min=torch.finfo(model.dtype).min)[None, None]
        return masks if len(masks) > 1 else masks.popitem()[1]


def read_prefix(setting: Setting, ids: list[int]) -> Prefix:
    if not ids:
        return NO_PREFIX
    tree = Tree(setting, [Job(ids, {})], NO_PREFIX)
    tree.read()
    return Prefix(len(ids), tree.past(0))


def plan_trees(jobs: Sequence[Job], n_shared: int, budget: int, room: int = 0) -> list[list[int]]:
    """Indices of the jobs in each tree. In sorted order, each job shares most with the one before it.

    Each job counts for `room` more tokens.
    """

    def cost(job: Job, before: Job | None) -> int:
        if job.resume:
            return job.needed.stop - _first_new(job) + (_first_new(job) - n_shared) // _KEPT_TOKENS_PER_NEW
        if before is None:
            return job.needed.stop - n_shared + room
        shared = common_prefix_length([each.ids[: _first_private(each)] for each in (job, before)])
        return job.needed.stop - shared + room

    trees: list[list[int]] = []
    size = 0
    order = sorted(range(len(jobs)), key=lambda index: (jobs[index].ids, -_first_private(jobs[index])))
    for _, members in groupby(order, key=lambda index: jobs[index].ids):
        alike = list(members)
        befores = [jobs[trees[-1][-1]] if trees else None, *(jobs[index] for index in alike)]
        costs = [cost(jobs[index], before) for index, before in zip(alike, befores, strict=False)]
        # Edits of one prompt start a new tree together, or its plain tokens would be read twice.
        for index, extra, ahead in zip(alike, costs, [sum(costs), *costs[1:]], strict=True):
            if not trees or size + ahead > budget:
                trees.append([])
                size, extra = 0, cost(jobs[index], None)
            trees[-1].append(index)
            size += extra
    return trees


def _first_private(job: Job) -> int:
    return min(job.private_from, job.needed.stop)


def _first_new(job: Job) -> int:
    return min(job.private_from, job.needed.start)
