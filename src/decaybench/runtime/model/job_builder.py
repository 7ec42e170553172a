"""From the edits and named positions that a method gives, to checked jobs."""

import math
import operator
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor

from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.model.architecture import Architecture, Part
from decaybench.runtime.model.jobs import Bias, Change, Job, Quantity
from decaybench.runtime.types.edits import Ablate, BiasAttention, Edit, Patch, ShiftPositions, Steer
from decaybench.runtime.types.tokens import At, Positions, Tokens

MAX_BIAS = 1e4
"""As good as infinite, yet far from the mask's own value: a token blocked from all it may see sees no more."""


def make_job(
    architecture: Architecture, tokens: Tokens, wants: Mapping[Quantity, At], edits: Sequence[Edit]
) -> Job:
    positions = {quantity: tokens.positions(at) for quantity, at in wants.items()}
    if "gradients" in wants:
        positions["objective"] = tokens.positions("reply")
        if not len(positions["objective"]):
            raise InputError(
                "gradients are of a reply's log-probability. Give cases.tokenize a reply or an answer."
            )
    changes, biases, shifts = [], [], np.zeros(len(tokens), np.int64)
    for edit in edits:
        if isinstance(edit, BiasAttention | ShiftPositions) and not architecture.follows_masks:
            raise architecture.refusal(
                f"has no plain attention in every block, which {type(edit).__name__} needs"
            )
        if isinstance(edit, BiasAttention):
            if math.isnan(edit.bias):
                raise InputError("BiasAttention has a bias of NaN. Give a number, or -math.inf to block.")
            bias = min(max(edit.bias, -MAX_BIAS), MAX_BIAS)
            biases.append(Bias(tokens.positions(edit.queries), tokens.positions(edit.keys), bias))
        elif isinstance(edit, ShiftPositions):
            shifts[tokens.positions(edit.start).min(initial=len(tokens)) :] += operator.index(edit.by)
        else:
            changes.append(_change(architecture, edit, tokens.positions(edit.at)))
    job = Job(tokens.ids.tolist(), positions, changes, biases, shifts if shifts.any() else None)
    limit = getattr(architecture.config, "max_position_embeddings", math.inf)
    if job.positions.min() < 0 or job.positions.max() >= limit:
        raise InputError(f"ShiftPositions moves a token outside positions 0 to {limit - 1}. Shift by less.")
    return job


def _change(architecture: Architecture, edit: Patch | Steer | Ablate, at: Positions) -> Change:
    part: Part = "states" if not isinstance(edit, Ablate) else "mlp" if edit.part == "mlp" else "heads"
    (layer,) = architecture.layers(part, [operator.index(edit.layer)])
    shape = (len(at), architecture.width(part, layer))
    if isinstance(edit, Patch):
        weight = float(_values(edit.weight, (), "Patch's weight"))
        return Change(part, layer, at, 1 - weight, weight * _values(edit.states, shape, "Patch's states"))
    if isinstance(edit, Steer):
        return Change(part, layer, at, 1, _values(edit.vector, shape, "Steer's vector"))
    columns = slice(None)
    if edit.part != "mlp":
        n_heads = architecture.config.num_attention_heads
        if edit.part not in range(n_heads):
            raise InputError(
                f'there is no head {excerpt(edit.part)}. Choose from 0 to {n_heads - 1}, or "mlp".'
            )
        columns = slice(int(edit.part) * shape[1], (int(edit.part) + 1) * shape[1])
    return Change(part, layer, at, 0, _values(edit.replacement, shape, "Ablate's replacement"), columns)


def _values(given: Any, shape: tuple[int, ...], name: str) -> Tensor:
    """A copy, as jobs run later, when the caller may have reused the array."""
    values = given.detach() if isinstance(given, Tensor) else torch.from_numpy(np.array(given, np.float32))
    if values.shape not in ((), shape[1:], (1, *shape[1:]), shape):
        wanted = f"{shape} for its positions, or {shape[1:]} for all alike" if shape else "one number"
        raise InputError(f"{name} has the shape {tuple(values.shape)}. Give {wanted}.")
    if not values.isfinite().all():
        raise InputError(f"{name} holds a NaN or an infinity. Give finite numbers.")
    return values.to("cpu", torch.float32, copy=True).expand(shape)
