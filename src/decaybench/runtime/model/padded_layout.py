"""Jobs as rows of a batch, under the model's own masks. It suits every architecture and length."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import numpy as np
import torch
from torch import Tensor
from transformers import Cache

from decaybench.runtime.model.forward import Pass, Placement, Setting
from decaybench.runtime.model.jobs import Branches, Job, Outputs


@dataclass(frozen=True)
class Start:
    """Tokens that all the rows share, and the model's cache of them."""

    length: int = 0
    cache: Any = None


class Rows:
    """For reading only. Padding goes on the right, where a causal model cannot see it, so no mask is needed."""

    def __init__(self, setting: Setting, jobs: Sequence[Job], start: Start) -> None:
        self._setting, self._jobs, self._start = setting, jobs, start

    def read(self) -> list[Outputs]:
        n_shared = self._start.length
        width = max(len(job.ids) for job in self._jobs) - n_shared
        ids, places = [], []
        for row, job in enumerate(self._jobs):
            ids.append((job.ids[n_shared:] + [0] * width)[:width])
            keys = np.arange(len(job.ids))
            places.append(Placement(job, np.where(keys < n_shared, -1, row * width + keys - n_shared), keys))
        if not n_shared:
            return Pass(self._setting, ids, places).run(use_cache=False)
        cache = copy.deepcopy(self._start.cache)  # a pass extends its cache in place
        cache.reorder_cache(torch.zeros(len(ids), dtype=torch.long))  # repeats recurrent layers too
        return Pass(self._setting, ids, places).run(cache=cache, use_cache=True)


class GrowingRows:
    """For writing. Padding goes on the left, so that every row's next token stands in the same column."""

    def __init__(self, setting: Setting, jobs: Sequence[Job]) -> None:
        self._setting, self._jobs = setting, jobs
        # Parting two rows copies their cache.
        self._branches = Branches([job.ids for job in jobs], shared=setting.architecture.has_plain_cache)
        self._ids = [jobs[row].ids for row in self._branches.first_rows]
        """Of each branch."""
        self._width = max(len(job.ids) for job in jobs)
        self._cache: Any = None

    def read(self) -> list[Outputs]:
        places = []
        for branch, job in zip(self._branches.of(range(len(self._jobs))), self._jobs, strict=True):
            keys = np.arange(self._width - len(job.ids), self._width)
            places.append(Placement(job, branch * self._width + keys, keys))
        return self._run(places, self._width)

    def extend(self, rows: Sequence[int], tokens: Sequence[int]) -> Tensor:
        """The logits (rows, vocabulary) after each of these rows goes on with its token. The others are dropped."""
        parents, new_tokens = self._branches.grow(rows, tokens)
        architecture, moves_rows = self._setting.architecture, parents != list(range(len(self._ids)))
        # Past the short context, LongRoPE's cached keys have the wrong frequencies.
        if self._width == architecture.short_context or (moves_rows and not architecture.has_plain_cache):
            self._cache = None
        if self._cache is not None and moves_rows:
            self._cache.reorder_cache(torch.tensor(parents))
        self._ids = [[*self._ids[parent], token] for parent, token in zip(parents, new_tokens, strict=True)]
        self._width += 1
        n_new = self._width if self._cache is None else 1
        # To the pass, the branches' last tokens are one job.
        lasts = np.arange(1, len(parents) + 1) * n_new - 1
        place = Placement(Job(new_tokens, {"logits": np.arange(len(parents))}), lasts, lasts)
        return self._run([place], n_new)[0]["logits"][self._branches.of(rows)]

    def _run(self, places: Sequence[Placement], n_new: int) -> list[Outputs]:
        architecture, rows = self._setting.architecture, self._ids
        options: dict[str, Any] = {} if self._cache is None else {"cache": self._cache}
        if any(paddings := [self._width - len(ids) for ids in rows]):
            device = architecture.model.device
            positions = (
                torch.arange(self._width, device=device) - torch.tensor(paddings, device=device)[:, None]
            )
            options["attention_mask"] = (positions >= 0).long()
            if architecture.takes_positions:
                options["position_ids"] = positions[:, -n_new:].clamp(min=0)
        forward = Pass(self._setting, [[0] * (n_new - len(ids)) + ids[-n_new:] for ids in rows], places)
        outputs = forward.run(use_cache=True, **options)
        self._cache = forward.cache if isinstance(forward.cache, Cache) else None
        return outputs


def read_start(setting: Setting, ids: list[int]) -> Start:
    if not ids:
        return Start()
    forward = Pass(setting, [ids])
    forward.run(use_cache=True)
    return Start(len(ids), forward.cache)


def plan_rows(lengths: Sequence[int], budget: int, max_padding: float) -> list[list[int]]:
    """Batches of indices of about one length. The longest come first, so that a lack of memory shows at once."""
    order = sorted(range(len(lengths)), key=lambda index: -lengths[index])
    batches = []
    while order:
        longest = lengths[order[0]]
        padding = accumulate(longest - lengths[index] for index in order[: max(1, budget // longest)])
        count = sum(total <= max_padding for total in padding)
        batches.append(order[:count])
        order = order[count:]
    return batches
