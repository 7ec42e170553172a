"""Sampled replies, with every option stated so that no checkpoint's or library's default applies."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any

import torch
import transformers
from torch import Tensor

GoesOn = Callable[[int, int], bool]
"""Whether a row's reply may grow past so many tokens."""


@dataclass(frozen=True)
class Sampling:
    max_new_tokens: int = 256
    temperature: float = 0.0
    """0 takes the likeliest token."""
    top_p: float = 1.0
    top_k: int = 0
    """0 is no limit."""
    min_p: float = 0.0


def write_replies(
    batch: Any,
    sampling: Sampling,
    seeds: Sequence[int],
    stops: Collection[int],
    goes_on: GoesOn = lambda row, n_tokens: True,
) -> list[list[int]]:
    """Each job's reply, up to its stop token. Each draws from its own seed, so its company does not matter."""
    logits = torch.cat([outputs["logits"] for outputs in batch.read()])
    generators = [torch.Generator(logits.device).manual_seed(seed) for seed in seeds]
    replies: list[list[int]] = [[] for _ in seeds]
    rows = list(range(len(seeds)))
    while True:
        for row, token in zip(rows, draw(logits, sampling, [generators[row] for row in rows]), strict=True):
            replies[row].append(token)
        rows = [
            row
            for row in rows
            if replies[row][-1] not in stops
            and len(replies[row]) < sampling.max_new_tokens
            and goes_on(row, len(replies[row]))
        ]
        if not rows:
            return replies
        logits = batch.extend(rows, [replies[row][-1] for row in rows])


def draw(logits: Tensor, sampling: Sampling, generators: Sequence[torch.Generator]) -> list[int]:
    """A token for each row of logits."""
    if sampling.temperature == 0:
        return logits.argmax(dim=1).tolist()
    logits = logits / sampling.temperature
    if sampling.top_k:
        logits = transformers.TopKLogitsWarper(sampling.top_k)(None, logits)
    if sampling.top_p < 1:
        logits = transformers.TopPLogitsWarper(sampling.top_p)(None, logits)
    if sampling.min_p:
        logits = transformers.MinPLogitsWarper(sampling.min_p)(None, logits)
    # Exponential races, whose winners rounding changes far less often than a draw from cumulative chances.
    # One among blocks of tokens and one within the winning block need few random numbers.
    side = math.isqrt(logits.shape[1]) + 1
    chances = torch.nn.functional.pad(logits.softmax(dim=1), (0, side**2 - logits.shape[1])).view(
        -1, side, side
    )
    times = torch.stack([chances.new_empty(2, side).exponential_(generator=each) for each in generators], 1)
    times = times.clamp(min=torch.finfo(times.dtype).tiny)
    blocks = (chances.sum(dim=2) / times[0]).argmax(dim=1)
    within = (chances[torch.arange(len(blocks)), blocks] / times[1]).argmax(dim=1)
    return (blocks * side + within).tolist()


def stop_tokens(model: Any, tokenizer: Any) -> set[int]:
    configured = model.generation_config.eos_token_id
    tokens = [*(configured if isinstance(configured, list) else [configured]), tokenizer.eos_token_id]
    return {token for token in tokens if token is not None}
