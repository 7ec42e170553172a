"""The one forward path, for states and measurement alike."""

import copy
import inspect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

import torch

from decaybench.runtime.lm.batching import Batcher

Result = TypeVar("Result")


@dataclass(frozen=True)
class Request:
    ids: list[int]
    first_needed: int
    """No output is wanted before this position, so what lies before it may be a shared prefix."""
    wants_logits: bool = False
    """Logits from `first_needed` to the end."""


@dataclass(frozen=True)
class Output:
    """A batch's results. Position 0 of `states` is position `offset` of each request."""

    states: tuple[torch.Tensor, ...]
    """For each layer, (rows, positions, width). Empty unless asked for."""
    logits: tuple[torch.Tensor, ...]
    """For each row, (wanted positions, vocabulary)."""
    offset: int


def common_prefix_length(sequences: Sequence[Sequence[int]]) -> int:
    # Whatever the first and last in sorted order share, all share.
    low, high = min(map(tuple, sequences)), max(map(tuple, sequences))
    return next((index for index, (a, b) in enumerate(zip(low, high, strict=False)) if a != b), len(low))


class Forward:
    def __init__(self, model: Any, batcher: Batcher) -> None:
        self._model = model
        self._batcher = batcher
        # transformers renamed this argument within version 5.
        renamed = "cache" in inspect.signature(model.forward).parameters
        self._cache_name = "cache" if renamed else "past_key_values"

    def map(
        self, requests: Sequence[Request], read: Callable[[list[int], Output], Result], *, states: bool
    ) -> Iterator[tuple[list[int], Result]]:
        """Batches of indices into `requests`, each with what `read` kept of the batch's output."""
        if not requests:
            return
        shared = 0
        if len(requests) > 1 and self.shares_prefixes:
            shared = common_prefix_length([request.ids[: request.first_needed] for request in requests])
        # Computed on every call, because the weights may have been tuned since the last one.
        cache = self._prefix_cache(requests[0].ids[:shared]) if shared else None

        def compute(batch: list[int]) -> Result:
            return read(batch, self._run([requests[index] for index in batch], shared, cache, states))

        yield from self._batcher.map([len(request.ids) - shared for request in requests], compute)

    @cached_property
    def shares_prefixes(self) -> bool:
        """Whether this architecture continues a copied cache correctly, found by trying it.

        Some recurrent models keep no such cache, or silently restart when given several new tokens.
        """
        requests = [Request([5, 6, 7, 8, 9, 10], 4), Request([5, 6, 7, 8, 11, 12], 4)]
        plain = self._run(requests, 0, None, states=True).states[-1][:, 4:].float()
        try:
            cache = self._prefix_cache(requests[0].ids[:4])
            continued = self._run(requests, 4, cache, states=True).states[-1].float()
        except (AttributeError, IndexError, KeyError, RuntimeError, TypeError, ValueError):
            return False
        tolerance = 1e-4 if self._model.dtype == torch.float32 else 5e-2
        return bool((continued - plain).norm() <= tolerance * plain.norm())

    def _prefix_cache(self, ids: list[int]) -> Any:
        return self._call([ids], [], use_cache=True)[self._cache_name]

    def _run(self, requests: Sequence[Request], shared: int, cache: Any, states: bool) -> Output:
        width = max(len(request.ids) for request in requests)
        # Padding goes on the right, where a causal model cannot see it, so no mask is needed.
        ids = [request.ids[shared:] + [0] * (width - len(request.ids)) for request in requests]
        wanted = [range(r.first_needed, len(r.ids)) if r.wants_logits else range(0) for r in requests]
        positions = [(row, position - shared) for row, span in enumerate(wanted) for position in span]
        options: dict[str, Any] = {"use_cache": cache is not None, "output_hidden_states": states}
        if cache is not None:
            options[self._cache_name] = _repeated(cache, len(requests))
        output = self._call(ids, positions, **options)
        logits = output.logits[0].split([len(span) for span in wanted])
        return Output(output.hidden_states if states else (), logits, shared)

    @torch.no_grad()
    def _call(self, ids: list[list[int]], logit_positions: list[tuple[int, int]], **options: Any) -> Any:
        rows, columns = [row for row, _ in logit_positions], [column for _, column in logit_positions]

        # Narrowing the head's input, instead of calling the head ourselves, keeps whatever scaling
        # or capping the architecture applies to its logits.
        def keep_wanted(head: Any, inputs: tuple[torch.Tensor, ...]) -> tuple[torch.Tensor]:
            return (inputs[0][rows, columns][None],)

        with self._model.get_output_embeddings().register_forward_pre_hook(keep_wanted):
            return self._model(input_ids=torch.tensor(ids, device=self._model.device), **options)


def _repeated(cache: Any, n_rows: int) -> Any:
    """A copy for a batch, as a forward pass extends its cache in place."""
    repeated = copy.deepcopy(cache)
    # Unlike batch_repeat_interleave, this also covers recurrent layers.
    repeated.reorder_cache(torch.zeros(n_rows, dtype=torch.long))
    return repeated
