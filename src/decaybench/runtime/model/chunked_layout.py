"""One long job, read a chunk at a time. Only the cache grows with its length."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from transformers import DynamicCache

from decaybench.runtime.model.forward import Pass, Placement, Setting
from decaybench.runtime.model.jobs import Job, Outputs

# The others look at many tokens at once.
_BY_TOKEN = {"states", "heads", "mlp", "logits", "token_logprobs"}


def suits_chunks(setting: Setting, job: Job) -> bool:
    # A cache is written in place, which breaks gradients.
    is_plain = not (setting.is_hooked or setting.needs_grad or setting.scope.room or setting.scope.prefix)
    can_go_on = setting.architecture.has_plain_cache
    return is_plain and can_go_on and not job.edits_attention and setting.quantities <= _BY_TOKEN


class Chunks:
    def __init__(self, setting: Setting, jobs: Sequence[Job], size: int) -> None:
        self._setting, (self._job,), self._size = setting, jobs, size

    def read(self) -> list[Outputs]:
        job, architecture = self._job, self._setting.architecture
        cache, tokens = DynamicCache(config=architecture.model.config), np.arange(len(job.ids))
        chunk_of = {quantity: job.needed_for(quantity) // self._size for quantity in job.wants}
        found = []
        for chunk, start in enumerate(range(0, job.needed.stop, self._size)):
            end = min(start + self._size, job.needed.stop)
            wants = {quantity: at[chunk_of[quantity] == chunk] for quantity, at in job.wants.items()}
            slots = np.where((start <= tokens) & (tokens < end), tokens - start, -1)
            options: dict[str, Any] = {"cache": cache, "use_cache": True}
            if architecture.takes_positions:  # a pass may end before the layer whose cache would tell them
                options["position_ids"] = torch.arange(start, end, device=architecture.model.device)[None]
            place = Placement(replace(job, wants=wants), slots, tokens[:end])
            found += Pass(self._setting, [job.ids[start:end]], [place]).run(**options)
        # Back into the order that the positions were asked for in.
        order = {quantity: chunks.argsort(kind="stable").argsort() for quantity, chunks in chunk_of.items()}
        return [
            {quantity: torch.cat([part[quantity] for part in found])[order[quantity]] for quantity in order}
        ]
