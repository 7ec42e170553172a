"""Short prompts as one row, a tree of tokens: nothing is padded, and a start that two share is read once."""

import copy
from collections.abc import Sequence
from typing import Any

import torch
from transformers.cache_utils import DynamicLayer

from decaybench.runtime.lm.forward import (
    UNSUPPORTED,
    Continuation,
    Forward,
    Request,
    common_prefix_length,
    is_close,
)

# Attention spans the whole pack, so a larger one costs more than it saves.
MAX_TOKENS = 320
_ROOT = -1


class Pack:
    """It keeps what it has read, so a request that goes on from an earlier one costs only its new tokens."""

    def __init__(self, forward: Forward, n_shared: int, cache: Any) -> None:
        """`cache` holds the first `n_shared` tokens of every request."""
        self._model, self._cache_name = forward.model, forward.cache_name
        self._n_shared, self._cache = n_shared, copy.deepcopy(cache)
        self._children: dict[tuple[int, int], int] = {}
        self._tokens: list[int] = []
        self._paths: list[list[int]] = []

    @torch.no_grad()
    def read(self, requests: Sequence[Request]) -> list[Continuation]:
        n_old = len(self._tokens)
        wanted = [[node - n_old for node in self._add(request)] for request in requests]
        paths, dtype = self._paths[n_old:], self._model.dtype
        mask = torch.zeros(len(paths), self._n_shared + len(self._tokens), dtype=dtype)
        tree = mask[:, self._n_shared :].fill_(torch.finfo(dtype).min)
        for row, path in enumerate(paths):
            tree[row, path] = 0
        output = self._model(
            input_ids=torch.tensor([self._tokens[n_old:]]),
            position_ids=torch.tensor([[self._n_shared + len(path) - 1 for path in paths]]),
            attention_mask=mask[None, None],
            logits_to_keep=torch.tensor([node for nodes in wanted for node in nodes]),
            output_hidden_states=True,
            use_cache=True,
            **{self._cache_name: self._cache},
        )
        self._cache = output[self._cache_name]
        firsts = [nodes[0] for nodes in wanted]
        states = torch.stack([layer[0, firsts] for layer in output.hidden_states], dim=1)
        logits = output.logits[0].split([len(nodes) for nodes in wanted])
        return list(map(Continuation, (request.written for request in requests), logits, states))

    def _add(self, request: Request) -> list[int]:
        """The nodes whose output is wanted. Those are always new, as old outputs are not kept."""
        path: list[int] = []
        for position, token in enumerate(request.ids[self._n_shared :], self._n_shared):
            edge = (path[-1] if path else _ROOT, token)
            if edge not in self._children or position >= request.first_needed:
                self._children[edge] = len(self._tokens)
                self._paths.append([*path, len(self._tokens)])
                self._tokens.append(token)
            path.append(self._children[edge])
        return path[request.first_needed - self._n_shared :]


def plan_packs(requests: Sequence[Request], n_shared: int) -> list[list[int]]:
    """Indices of the requests that fit a pack. In sorted order, each shares most with the one before it."""
    fitting = [index for index, request in enumerate(requests) if len(request.ids) - n_shared <= MAX_TOKENS]
    packs: list[list[int]] = []
    size = 0
    for index in sorted(fitting, key=lambda index: requests[index].ids):
        ids = requests[index].ids
        if packs:
            size += len(ids) - common_prefix_length([requests[packs[-1][-1]].ids, ids])
        if not packs or size > MAX_TOKENS:
            packs.append([])
            size = len(ids) - n_shared
        packs[-1].append(index)
    return packs


def can_pack(forward: Forward) -> bool:
    """On a CPU, and if the mask alone decides what a token sees. A GPU does better with large padded batches."""
    model = forward.model
    if model.device.type != "cpu" or not model.is_backend_compatible() or not forward.shares_prefixes:
        return False
    requests = [Request([5, 6, 7, 8, 9], 4, wants_logits=True), Request([5, 6, 10, 11], 3, wants_logits=True)]
    n_shared, cache = forward.shared_prefix(requests)
    try:
        # A short trial would not show a sliding window, but the cache's kind does.
        if any(type(layer) is not DynamicLayer for layer in cache.layers):
            return False
        packed = Pack(forward, n_shared, cache).read(requests)[-1].logits
    except UNSUPPORTED:
        return False
    return is_close(packed, forward.continuations(requests)[-1].logits, model.dtype)
