"""The right answer's lead over one fixed wrong one, in logits. Unlike a probability, it does not saturate."""

from dataclasses import dataclass

import torch
from torch import Tensor

from decaybench.evidence.explain.network import Network, Reading


@dataclass(frozen=True)
class Contest:
    """The step at which a prompt's answer is weakest, with the right token there and its strongest rival."""

    step: int
    right: int
    rival: int

    @classmethod
    def of(cls, reading: Reading, network: Network) -> "Contest":
        answer = reading.tokens.answer
        step = int(network.chances(reading.logits, answer, 1.0).argmin())
        is_right = torch.zeros(reading.logits.shape[1], dtype=torch.bool)
        if step < len(answer):
            is_right[answer[step]] = True
        else:  # the answer is whole, and any token but a digit leaves it right
            is_right[network.runner.digit_tokens] = True
            is_right = ~is_right
        right, rival = (reading.logits[step].masked_fill(mask, -torch.inf) for mask in (~is_right, is_right))
        return cls(step, int(right.argmax()), int(rival.argmax()))

    def margin(self, logits: Tensor) -> float:
        return float(logits[self.step, self.right] - logits[self.step, self.rival])
