"""What the regression is shown of one problem."""

from dataclasses import dataclass

import numpy as np
import torch
from prompts import Prompt

TEMPERATURE = 0.6
Views = dict[str, np.ndarray]


@dataclass(frozen=True)
class Reading:
    logits: torch.Tensor
    """(answer's tokens + 1, vocabulary)."""
    stressed_logits: list[torch.Tensor]
    """For each stress, (answer's tokens, vocabulary)."""
    states: torch.Tensor
    """(layers, tokens from the problem's first, width)."""
    attention: torch.Tensor
    """(2, layers, heads, tokens): from just before the answer, and from its last token."""


def views_of(prompt: Prompt, reading: Reading, digits: list[int]) -> Views:
    odds = _log_odds(reading.logits / TEMPERATURE, prompt.answer, digits)
    margin = -(-odds).logsumexp(dim=0)  # a soft minimum: an answer is as firm as its weakest step
    shares = (1e-4 + reading.attention @ torch.stack(list(prompt.parts.values()), dim=1).float()).log()
    states, n_blocks = reading.states, len(reading.states) - 1
    is_number = prompt.parts["numbers"]
    number_ends = (is_number & ~is_number.roll(-1))[prompt.start :].float()
    at_numbers = number_ends @ states[n_blocks // 4 : -1 : 4] / number_ends.sum().clamp(min=1)
    views = {
        "base": margin.sigmoid(),
        "confidence": _confidence(margin, odds, reading.logits[0]),
        "attention_before": shares[0],
        "attention_after": shares[1],
        "operand_attention": _operand_attention(reading.attention[0], prompt.operands),
        "states_after": states[n_blocks // 2 : -1 : 2, -1],
        "number_states": at_numbers,
        "state_sizes": states[:, [prompt.last - prompt.start, -1]].norm(dim=2).log(),
        **_strain(reading, prompt.answer),
    }
    return {name: view.flatten().numpy().copy() for name, view in views.items()}


def _log_odds(logits: torch.Tensor, answer: torch.Tensor, digits: list[int]) -> torch.Tensor:
    """Of each of the answer's tokens, and last of no further digit."""
    is_right = torch.zeros_like(logits, dtype=torch.bool)
    is_right[range(len(answer)), answer] = True
    is_right[-1], is_right[-1, digits] = True, False
    right, wrong = (logits.masked_fill(mask, -torch.inf).logsumexp(dim=1) for mask in (~is_right, is_right))
    return right - wrong


def _confidence(margin: torch.Tensor, odds: torch.Tensor, logits: torch.Tensor) -> torch.Tensor:
    top = logits.topk(10).values
    log_odds = torch.stack([margin, odds[0], odds[-1]]).asinh()
    return torch.cat(
        [margin.sigmoid()[None], log_odds, top[0] - top[[1, 2, 4, 9]], torch.tensor([len(odds)])]
    )


def _operand_attention(attention: torch.Tensor, operands: torch.Tensor) -> torch.Tensor:
    """Of each head's attention to numbers, the share of the first, the last, the least and the most attended."""
    each = 1e-4 + attention @ operands.T.float()
    return (
        torch.stack([each[..., 0], each[..., -1], each.amin(dim=2), each.amax(dim=2)]) / each.sum(dim=2)
    ).log()


def _strain(reading: Reading, answer: torch.Tensor) -> dict[str, torch.Tensor]:
    logits = torch.stack([reading.logits[:-1], *reading.stressed_logits]).double() / TEMPERATURE
    log_chances = logits.log_softmax(dim=2)[:, range(len(answer)), answer].sum(dim=1)
    # The second scale still tells apart chances that are both near 1, or both near 0.
    chances, doubts = log_chances.exp(), (1e-6 - log_chances).log()
    drops = chances[0] - chances[1:]
    return {"drops": drops, "strain": torch.cat([drops, doubts[1:] - doubts[0]])}
