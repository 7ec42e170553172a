"""Ways to strain the model while it reads the unchanged original. An answer that they overturn is brittle."""

from dataclasses import dataclass

import torch
from prompts import Prompt

BLOCKED = -30.0
N_ANSWERING_TOKENS = 4
"""The prompt's last few tokens fetch the operands, so most stresses read only those again."""


@dataclass(frozen=True)
class Stress:
    start: int
    """The first token that is read again. Those before it keep their states."""
    attention: torch.Tensor | float = 0.0
    """For each token, what is added to the logit of attending to it."""
    fading: torch.Tensor | float = 0.0
    """For each token, how far its embedding moves towards the mean embedding."""
    gap: int = 0
    """How many positions further on the tokens are read."""


def stresses(prompt: Prompt) -> dict[str, Stress]:
    parts = prompt.parts
    answering = max(prompt.start, prompt.last + 1 - N_ANSWERING_TOKENS)

    def first(part: str) -> int:
        return min([*map(int, parts[part].nonzero()), prompt.last])

    return {
        "faint_numbers": Stress(answering, attention=-1.5 * parts["numbers"]),
        "loud_first_number": Stress(answering, attention=2.0 * prompt.operands[0]),
        "loud_example_numbers": Stress(answering, attention=3.0 * parts["example_numbers"]),
        "distant_problem": Stress(answering, gap=12),
        "blind_to_words": Stress(first("reply"), attention=BLOCKED * parts["words"]),
        "faded_words": Stress(first("words"), fading=0.45 * parts["words"]),
        "faded_numbers": Stress(first("numbers"), fading=0.5 * parts["numbers"]),
    }
