"""Sampled replies, with every option stated so that no checkpoint's or library's default applies."""

from dataclasses import dataclass
from typing import Any

import torch
import transformers

from decaybench.runtime.formats.traces import Reply


@dataclass(frozen=True)
class Sampling:
    max_new_tokens: int = 256
    temperature: float = 0.0
    """0 takes the likeliest token."""
    top_p: float = 1.0
    top_k: int = 0
    """0 is no limit."""
    min_p: float = 0.0


def generate_batch(
    model: Any, tokenizer: Any, prompts: list[list[int]], sampling: Sampling, seed: int
) -> list[Reply]:
    stops = _stop_tokens(model, tokenizer)
    padding = stops[0] if stops else 0
    width = max(map(len, prompts))
    ids = torch.tensor([[padding] * (width - len(row)) + row for row in prompts], device=model.device)
    mask = torch.tensor([[0] * (width - len(row)) + [1] * len(row) for row in prompts], device=model.device)
    options: dict[str, Any] = {"do_sample": sampling.temperature > 0}
    if sampling.temperature > 0:
        options |= {name: getattr(sampling, name) for name in ("temperature", "top_p", "top_k", "min_p")}
    checkpoint_defaults = model.generation_config
    model.generation_config = transformers.GenerationConfig(
        max_new_tokens=sampling.max_new_tokens, eos_token_id=stops or None, pad_token_id=padding, **options
    )
    try:
        with torch.random.fork_rng(devices=range(torch.cuda.device_count())), torch.no_grad():
            torch.manual_seed(seed)
            rows = model.generate(input_ids=ids, attention_mask=mask)[:, width:].tolist()
    finally:
        model.generation_config = checkpoint_defaults
    replies = []
    for row in rows:
        end = next((index for index, token in enumerate(row) if token in stops), len(row))
        # Special tokens stay: some models mark their reasoning with them.
        replies.append(Reply(tokenizer.decode(row[:end]), end, cut_off=end == len(row)))
    return replies


def _stop_tokens(model: Any, tokenizer: Any) -> list[int]:
    configured = model.generation_config.eos_token_id
    tokens = [*(configured if isinstance(configured, list) else [configured]), tokenizer.eos_token_id]
    return list(dict.fromkeys(token for token in tokens if token is not None))
