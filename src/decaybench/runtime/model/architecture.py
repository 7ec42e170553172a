"""A loaded model's parts, and what its config says that it supports. Nothing is found by trial runs."""

import inspect
import math
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import Any, Literal

import torch
from torch import nn
from transformers.cache_utils import get_layer_types_and_kwargs

from decaybench.runtime.errors import InputError

Part = Literal["states", "heads", "mlp", "attention"]

_MASKED_LAYERS = {"full_attention", "sliding_attention"}
_RECURRENT_LAYERS = {"linear_attention", "conv"}
# Other recurrent models may restart when given several tokens after a cache, or let padding into their state.
_TESTED_HYBRIDS = {"lfm2", "qwen3_5_text", "qwen3_next"}
_PROJECTIONS = ("o_proj", "c_proj", "out_proj", "dense")
_MLPS = ("mlp", "feed_forward", "block_sparse_moe")
_PART_NAMES = {"heads": "attention heads", "mlp": "MLP", "attention": "attention"}


class Architecture:
    """A view of the model as it is now. A method may change its modules, so make a new one for each use."""

    def __init__(self, model: Any) -> None:
        self.model = model
        self.config = model.config.get_text_config()
        self.head = model.get_output_embeddings()
        self.n_blocks: int = self.config.num_hidden_layers
        self.layer_types, self._layer_options = get_layer_types_and_kwargs(self.config)
        self._arguments = inspect.signature(type(model).forward).parameters
        self.takes_positions = "position_ids" in self._arguments

    @cached_property
    def decoder(self) -> nn.Module:
        """All but the head."""
        candidates = (self.model.get_decoder(), *self.model.children())
        return next(m for m in candidates if m is not self.model and hasattr(m, "config"))  # type: ignore[no-any-return]

    @cached_property
    def blocks(self) -> nn.ModuleList:
        for module in self.decoder.modules():
            if isinstance(module, nn.ModuleList) and len(module) == self.n_blocks:
                return module
        raise self.refusal("has no plain stack of blocks, so its states cannot be read")

    @cached_property
    def windows(self) -> dict[str, int | None]:
        """For each type of layer, how many tokens it sees, the current one included. None is all."""
        pairs = zip(self.layer_types, self._layer_options, strict=True)
        return {kind: options.get("sliding_window") for kind, options in pairs}

    @cached_property
    def _has_attention_only(self) -> bool:
        # A recurrent model that names no layer types passes for full attention, but lacks heads or a cache.
        is_usual = hasattr(self.config, "num_attention_heads") and "cache" in self._arguments
        return is_usual and len(self.layer_types) == self.n_blocks and set(self.layer_types) <= _MASKED_LAYERS

    @cached_property
    def follows_masks(self) -> bool:
        """Whether a mask and positions alone decide what a token sees, so that tokens can be laid out freely."""
        return bool(
            self._has_attention_only
            and self.takes_positions
            and self.model.is_backend_compatible()
            and self.config._attn_implementation in ("sdpa", "eager")
            and not getattr(self.config, "num_kv_shared_layers", 0)
        )

    @cached_property
    def has_plain_cache(self) -> bool:
        """Whether a cache can be copied, continued by several tokens at once, and started with padding."""
        return self._has_attention_only or self.config.model_type in _TESTED_HYBRIDS

    @cached_property
    def short_context(self) -> float:
        """LongRoPE gives a whole pass other frequencies once any token in it lies beyond so many positions."""
        rope = getattr(self.config, "rope_parameters", None) or {}
        if rope.get("rope_type") == "longrope":
            return float(rope["original_max_position_embeddings"])
        return math.inf

    @cached_property
    def cache_bytes_per_token(self) -> int:
        n_heads = getattr(self.config, "num_attention_heads", 1)
        head_width = getattr(self.config, "head_dim", None) or self.config.hidden_size // n_heads
        n_cached_heads = getattr(self.config, "num_key_value_heads", None) or n_heads
        return int(2 * self.n_blocks * n_cached_heads * head_width * self.model.dtype.itemsize)

    def module(self, part: Part, block: int) -> nn.Module | None:
        """What puts out the MLP's result or the attention maps, or what takes in the heads' outputs."""
        if part == "mlp":
            return _first_child(self.blocks[block], _MLPS)
        if self.layer_types[block : block + 1] and self.layer_types[block] in _RECURRENT_LAYERS:
            return None
        attention = next(
            (m for m in self.blocks[block].modules() if type(m).__name__.endswith("Attention")), None
        )
        return _first_child(attention, _PROJECTIONS) if part == "heads" else attention

    def width(self, part: Part, block: int) -> int:
        """Of a state, of the MLP's output, or of one head's."""
        if part != "heads":
            return int(self.config.hidden_size)
        projection: Any = self.module(part, block)
        n_inputs = getattr(projection, "in_features", None) or projection.nx  # GPT-2's name
        return int(n_inputs // self.config.num_attention_heads)

    def layers(self, part: Part, chosen: Sequence[int] | None) -> list[int]:
        """The chosen layers counted from 0, or else all that have the part."""
        count = self.n_blocks + (part == "states")
        present = [
            layer for layer in range(count) if part == "states" or self.module(part, layer) is not None
        ]
        if not present:
            raise self.refusal(f"has no {_PART_NAMES[part]} that can be read or edited")
        for layer in chosen or ():
            if not -count <= layer < count:
                kind = "layer" if part == "states" else "block"
                raise InputError(f"there is no {kind} {layer}. Choose from 0 to {count - 1}.")
            if layer % count not in present:
                raise InputError(f"block {layer} has no {_PART_NAMES[part]}. Choose from {present}.")
        return present if chosen is None else [layer % count for layer in chosen]

    def refusal(self, reason: str) -> InputError:
        return InputError(f"this model ({self.config.model_type}) {reason}. Do without, or use cases.model.")


def _first_child(module: nn.Module | None, names: Sequence[str]) -> nn.Module | None:
    return next((child for name in names if (child := getattr(module, name, None)) is not None), None)


def packages_in(model: nn.Module) -> set[str]:
    """The packages whose code runs when the model does: that of its modules, and of any hooks."""
    return {_package_of(each) for each in functions_in(model) if not hasattr(each, "changes_nothing")}


def functions_in(model: nn.Module) -> Iterator[Any]:
    everywhere = torch.nn.modules.module
    yield from (*everywhere._global_forward_hooks.values(), *everywhere._global_forward_pre_hooks.values())
    for module in model.modules():
        yield module.forward
        for hooks in (module._forward_pre_hooks, module._forward_hooks, module._backward_hooks):
            yield from hooks.values()


def _package_of(function: Any) -> str:
    while isinstance(function, partial):
        function = function.func
    # Not __module__, which functools.wraps copies from the function that was wrapped.
    name: str = getattr(function, "__globals__", {}).get("__name__") or type(function).__module__
    return name.partition(".")[0]
