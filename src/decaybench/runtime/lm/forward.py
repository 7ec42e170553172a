"""Padded batches after a shared prefix: the forward path of states and measurement alike."""

import copy
import inspect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

import torch

from decaybench.runtime.lm.batching import Batcher

Result = TypeVar("Result")
UNSUPPORTED = (AttributeError, IndexError, KeyError, RuntimeError, TypeError, ValueError)
"""What an architecture may raise when it is tried in a way that it was not written for."""


@dataclass(frozen=True)
class Request:
    ids: list[int]
    first_needed: int
    """No output is wanted before this position, so what lies before it may be a shared prefix."""
    wants_logits: bool = False
    """Logits from `first_needed` to the end."""

    @property
    def prompt(self) -> list[int]:
        return self.ids[: self.first_needed + 1]

    @property
    def written(self) -> list[int]:
        return self.ids[self.first_needed + 1 :]


@dataclass(frozen=True)
class Output:
    """A batch's results. Position 0 of `states` is position `offset` of each request."""

    states: tuple[torch.Tensor, ...]
    """For each layer, (rows, positions, width). Empty unless asked for."""
    logits: tuple[torch.Tensor, ...]
    """For each row, (wanted positions, vocabulary)."""
    offset: int


@dataclass(frozen=True)
class Continuation:
    """Tokens that follow a prompt."""

    ids: list[int]
    logits: torch.Tensor
    """(tokens + 1, vocabulary): before each token, and after the last."""
    states: torch.Tensor
    """(layers, width), at the prompt's last token."""


def common_prefix_length(sequences: Sequence[Sequence[int]]) -> int:
    # Whatever the first and last in sorted order share, all share.
    low, high = min(map(tuple, sequences)), max(map(tuple, sequences))
    return next((index for index, (a, b) in enumerate(zip(low, high, strict=False)) if a != b), len(low))


def is_close(actual: torch.Tensor, expected: torch.Tensor, dtype: torch.dtype) -> bool:
    """Whether two routes differ by no more than the rounding of a model in `dtype`."""
    tolerance = 1e-4 if dtype == torch.float32 else 5e-2
    return bool((actual.float() - expected.float()).norm() <= tolerance * expected.float().norm())


class Forward:
    def __init__(self, model: Any, batcher: Batcher) -> None:
        self.model = model
        self._batcher = batcher
        # transformers renamed this argument within version 5.
        renamed = "cache" in inspect.signature(model.forward).parameters
        self.cache_name = "cache" if renamed else "past_key_values"

    def map(
        self, requests: Sequence[Request], read: Callable[[list[int], Output], Result], *, states: bool
    ) -> Iterator[tuple[list[int], Result]]:
        """Batches of indices into `requests`, each with what `read` kept of the batch's output."""
        if not requests:
            return
        shared, cache = self.shared_prefix(requests)

        def compute(batch: list[int]) -> Result:
            return read(batch, self._run([requests[index] for index in batch], shared, cache, states))

        yield from self._batcher.map([len(request.ids) - shared for request in requests], compute)

    def continuations(self, requests: Sequence[Request]) -> list[Continuation]:
        def read(batch: list[int], output: Output) -> list[Continuation]:
            places = (range(len(batch)), [requests[index].first_needed - output.offset for index in batch])
            states = torch.stack([layer[places].cpu() for layer in output.states], dim=1)
            return list(
                map(Continuation, (requests[index].written for index in batch), output.logits, states)
            )

        found: dict[int, Continuation] = {}
        for batch, continuations in self.map(requests, read, states=True):
            found.update(zip(batch, continuations, strict=True))
        return [found[index] for index in range(len(requests))]

    def shared_prefix(self, requests: Sequence[Request]) -> tuple[int, Any]:
        """Its length and cache. Computed on every call, because the weights may have been tuned since the last."""
        starts = [request.ids[: request.first_needed] for request in requests]
        shared = common_prefix_length(starts) if len(starts) > 1 and self.shares_prefixes else 0
        return shared, self._prefix_cache(starts[0][:shared]) if shared else None

    @cached_property
    def shares_prefixes(self) -> bool:
        """Whether this architecture continues a copied cache correctly, found by trying it.

        Some recurrent models keep no such cache, or silently restart when given several new tokens.
        """
        requests = [Request([5, 6, 7, 8, 9, 10], 4), Request([5, 6, 7, 8, 11, 12], 4)]
        plain = self._run(requests, 0, None, states=True).states[-1][:, 4:]
        try:
            cache = self._prefix_cache(requests[0].ids[:4])
            continued = self._run(requests, 4, cache, states=True).states[-1]
        except UNSUPPORTED:
            return False
        return is_close(continued, plain, self.model.dtype)

    def _prefix_cache(self, ids: list[int]) -> Any:
        return self._call([ids], [], use_cache=True)[self.cache_name]

    def _run(self, requests: Sequence[Request], shared: int, cache: Any, states: bool) -> Output:
        width = max(len(request.ids) for request in requests)
        # Padding goes on the right, where a causal model cannot see it, so no mask is needed.
        ids = [request.ids[shared:] + [0] * (width - len(request.ids)) for request in requests]
        wanted = [range(r.first_needed, len(r.ids)) if r.wants_logits else range(0) for r in requests]
        positions = [(row, position - shared) for row, span in enumerate(wanted) for position in span]
        options: dict[str, Any] = {"use_cache": cache is not None, "output_hidden_states": states}
        if cache is not None:
            options[self.cache_name] = _repeated(cache, len(requests))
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

        with self.model.get_output_embeddings().register_forward_pre_hook(keep_wanted):
            return self.model(input_ids=torch.tensor(ids, device=self.model.device), **options)


def _repeated(cache: Any, n_rows: int) -> Any:
    """A copy for a batch, as a forward pass extends its cache in place."""
    repeated = copy.deepcopy(cache)
    # Unlike batch_repeat_interleave, this also covers recurrent layers.
    repeated.reorder_cache(torch.zeros(n_rows, dtype=torch.long))
    return repeated
