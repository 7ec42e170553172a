"""Linear layers that are faster, or more precise, than PyTorch's own."""

import math
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn

# PyTorch gives float32 products to MKL. On AMD cores oneDNN is faster wherever there is AVX-512, which MKL
# leaves unused. With AVX2 it is faster only for the few tokens of a step of writing.
_CAPABILITY = torch.backends.cpu.get_cpu_capability() if torch.backends.mkldnn.is_available() else ""
MAX_ONEDNN_TOKENS = {"AVX512": math.inf, "AVX2": 32}.get(_CAPABILITY, 0)
# Without such instructions, products of bfloat16 are slower than those of float32.
WIDENS_BFLOAT16 = bool(_CAPABILITY in ("AVX512", "AVX2") and not torch.cpu._is_avx512_bf16_supported())
MIN_WIDENED_TOKENS = 128
"""Fewer do not repay the widening, unless it is done once and for all."""
_TYPICAL_TOKENS = 32
_ROWS_AT_ONCE = 16384


def suits_onednn(module: nn.Module) -> bool:
    if not _is_plain_on_cpu(module):
        return False
    return module.weight.dtype == torch.float32 or (module.weight.dtype == torch.bfloat16 and WIDENS_BFLOAT16)


def _is_plain_on_cpu(module: Any) -> bool:
    is_plain = type(module) is nn.Linear and "forward" not in vars(module)
    return bool(MAX_ONEDNN_TOKENS and is_plain and module.weight.is_cpu)


def onednn_linear(layer: nn.Linear, inputs: Tensor) -> Tensor:
    n_tokens = inputs.shape[:-1].numel()
    # The kernel has no backward pass.
    if torch.is_grad_enabled() or n_tokens < (1 if inputs.dtype == torch.float32 else MIN_WIDENED_TOKENS):
        return nn.functional.linear(inputs, layer.weight, layer.bias)
    product = _onednn_product if n_tokens <= MAX_ONEDNN_TOKENS else nn.functional.linear
    bias = None if layer.bias is None else layer.bias.float()
    return product(inputs.float(), layer.weight.float(), bias).to(inputs.dtype)


def _onednn_product(inputs: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    outputs: Tensor = torch.ops.mkldnn._linear_pointwise(inputs, weight, bias, "none", [], "")
    return outputs


def pack_weights(model: nn.Module, max_bytes: float) -> None:
    """Keeps a second copy of the weights in oneDNN's own order, if it fits. Later changes to them have no effect.

    A step of writing has few tokens, and would spend most of its time on putting the weights in that order.
    """
    layers: list[Any] = [module for module in model.modules() if _is_plain_on_cpu(module)]
    dtypes = {
        torch.float32: torch.float32,
        torch.bfloat16: torch.float32 if WIDENS_BFLOAT16 else torch.bfloat16,
    }
    packed_as = {layer: dtypes[layer.weight.dtype] for layer in layers if layer.weight.dtype in dtypes}
    if sum(layer.weight.numel() * dtype.itemsize for layer, dtype in packed_as.items()) > max_bytes:
        return
    for layer, dtype in packed_as.items():
        weight = torch.ops.mkldnn._reorder_linear_weight(layer.weight.detach().to(dtype), _TYPICAL_TOKENS)
        layer.forward = partial(_packed_linear, weight, None if layer.bias is None else layer.bias.to(dtype))


def _packed_linear(weight: Tensor, bias: Tensor | None, inputs: Tensor) -> Tensor:
    if not inputs.numel():  # as for the head, in a pass that wants no logits
        return inputs.new_empty(*inputs.shape[:-1], weight.shape[0])
    return _onednn_product(inputs.to(weight.dtype), weight, bias).to(inputs.dtype)


def float32_linear(layer: nn.Linear, inputs: Tensor) -> Tensor:
    """A half-precision layer's result before it is rounded. Only a slice of the weights is ever widened."""
    inputs = inputs.to(layer.weight.device, torch.float32)
    outputs = torch.cat([inputs @ rows.float().T for rows in layer.weight.split(_ROWS_AT_ONCE)], dim=-1)
    return outputs if layer.bias is None else outputs + layer.bias
