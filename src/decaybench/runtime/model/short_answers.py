"""Answers that follow a started reply, and how likely they are."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any

import torch
from torch import Tensor

from decaybench.runtime.model.jobs import Outputs

_SOFTMAX_ROWS = 128


def write_likeliest(
    batch: Any, belongs: Callable[[list[int]], bool]
) -> tuple[list[list[int]], list[Outputs]]:
    """Each job's likeliest tokens while `belongs` takes them, and its outputs with the logits of every step."""
    outputs = batch.read()
    written: list[list[int]] = [[] for _ in outputs]
    rows, logits = list(range(len(outputs))), torch.cat([own["logits"] for own in outputs])
    while True:
        likeliest = zip(rows, logits.argmax(dim=1).tolist(), strict=True)
        going_on = {row: token for row, token in likeliest if belongs([*written[row], token])}
        if not going_on:
            return written, outputs
        rows = list(going_on)
        logits = batch.extend(rows, list(going_on.values()))
        for row, step in zip(rows, logits.split(1), strict=True):
            written[row].append(going_on[row])
            outputs[row]["logits"] = torch.cat([outputs[row]["logits"], step])


def step_chances(
    logits: Sequence[Tensor],
    answers: Sequence[Sequence[int]],
    digit_tokens: Sequence[int],
    temperature: float,
) -> list[Tensor]:
    """For each answer, the chance of each of its tokens, and last that of no further digit.

    Each of `logits` is (answer's tokens + 1, vocabulary). The softmax runs where they are, in float64.
    """
    together, sizes = torch.cat(list(logits)), [len(own) for own in logits]
    tokens = torch.tensor([token for answer in answers for token in (*answer, 0)], device=together.device)
    digits, parts = torch.tensor(digit_tokens, dtype=torch.long, device=together.device), []
    for rows, own in zip(together.split(_SOFTMAX_ROWS), tokens.split(_SOFTMAX_ROWS), strict=True):
        chances = torch.softmax(rows.double() / temperature, dim=1)
        parts.append(torch.stack([chances.gather(1, own[:, None])[:, 0], chances[:, digits].sum(dim=1)]))
    both = torch.cat(parts, dim=1).cpu()
    of_token, of_digit = both[0].clone(), both[1]  # a copy, so that gradients pass the change below
    ends = [end - 1 for end in accumulate(sizes)]
    of_token[ends] = 1 - of_digit[ends].clamp(max=1)
    return list(of_token.split(sizes))
