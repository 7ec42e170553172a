"""What a method does with a model that it was handed: whether it changes it, and what it runs it on."""

from collections.abc import Callable
from itertools import chain
from typing import Any
from weakref import WeakKeyDictionary

import torch
from torch import Tensor, nn

from decaybench.runtime.model.architecture import Architecture, functions_in
from decaybench.runtime.model.forward import is_in_a_pass

Listener = Callable[[list[list[int]] | None], None]
"""Gets the rows of ids that a pass starts from, or None if it starts from embeddings."""

_PLAIN = (bool, int, float, str, tuple, type(None))
# Not a closure as the hook, with which the model could no longer be pickled.
_listeners: WeakKeyDictionary[nn.Module, Listener] = WeakKeyDictionary()


def watch_own_passes(model: Any, listener: Listener) -> None:
    """Reports the passes that the engine did not start."""
    decoder = Architecture(model).decoder
    _listeners[decoder] = listener
    decoder.register_forward_pre_hook(_report, with_kwargs=True)


def _report(decoder: nn.Module, args: tuple[Any, ...], options: dict[str, Any]) -> None:
    cache = options.get("cache", options.get("past_key_values"))
    goes_on = hasattr(cache, "get_seq_length") and cache.get_seq_length() > 0  # type: ignore[union-attr]
    if decoder in _listeners and not is_in_a_pass() and not goes_on:
        ids = args[0] if args else options.get("input_ids")
        _listeners[decoder](ids.tolist() if isinstance(ids, Tensor) else None)


_report.changes_nothing = True  # type: ignore[attr-defined]


def model_state(model: Any) -> list[object]:
    """It stays equal for as long as the model's code, hooks, settings and weights do."""
    settings = [
        {k: v for k, v in vars(module).items() if isinstance(v, _PLAIN)} for module in model.modules()
    ]
    checksums = [_checksum(values) for values in chain(model.parameters(), model.buffers())]
    configs = (model.config.to_dict(), model.generation_config.to_dict())
    return [list(functions_in(model)), settings, checksums, configs]


def _checksum(values: Tensor) -> tuple[object, ...]:
    """Sums of each row's bits show the least edit. Sums of the columns show a scaling, or two heads swapped."""
    rows = values.detach().reshape(len(values) if values.ndim else 1, -1).contiguous()
    octets = rows.view(torch.uint8)
    words = octets.view(torch.int32) if octets.shape[1] % 4 == 0 else octets
    sums = (words.sum(dim=1, dtype=torch.int32), (rows if rows.itemsize > 1 else octets).sum(dim=0))
    return values.dtype, values.shape, *(hash(tuple(each.tolist())) for each in sums)


def tokenizer_state(tokenizer: Any) -> list[object]:
    return [tokenizer.chat_template, len(tokenizer), tokenizer.special_tokens_map, tokenizer.encode("A 1.")]
