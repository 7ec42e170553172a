"""Linear layers that are faster, or more precise, than PyTorch's own."""

import math

import torch
from torch import Tensor, nn

# PyTorch gives float32 products to MKL. On AMD cores oneDNN is faster wherever there is AVX-512, which MKL
# leaves unused. With AVX2 it is faster only for the few tokens of a step of writing.
_CAPABILITY = torch.backends.cpu.get_cpu_capability() if torch.backends.mkldnn.is_available() else ""
MAX_ONEDNN_TOKENS = {"AVX512": math.inf, "AVX2": 32}.get(_CAPABILITY, 0)
_ROWS_AT_ONCE = 16384


def suits_onednn(module: nn.Module) -> bool:
    if not MAX_ONEDNN_TOKENS or type(module) is not nn.Linear or "forward" in vars(module):
        return False
    return module.weight.dtype == torch.float32 and module.weight.is_cpu


def onednn_linear(layer: nn.Linear, inputs: Tensor) -> Tensor:
    # The kernel has no backward pass.
    if torch.is_grad_enabled() or not 0 < inputs.shape[:-1].numel() <= MAX_ONEDNN_TOKENS:
        return nn.functional.linear(inputs, layer.weight, layer.bias)
    outputs: Tensor = torch.ops.mkldnn._linear_pointwise(inputs, layer.weight, layer.bias, "none", [], "")
    return outputs


def float32_linear(layer: nn.Linear, inputs: Tensor) -> Tensor:
    """A half-precision layer's result before it is rounded. Only a slice of the weights is ever widened."""
    inputs = inputs.to(layer.weight.device, torch.float32)
    outputs = torch.cat([inputs @ rows.float().T for rows in layer.weight.split(_ROWS_AT_ONCE)], dim=-1)
    return outputs if layer.bias is None else outputs + layer.bias
