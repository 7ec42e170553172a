"""The part that each token of a prompt and its answer plays."""

from dataclasses import dataclass

import numpy as np

from decaybench import Tokens


@dataclass(frozen=True)
class Parts:
    masks: dict[str, np.ndarray]
    """Over the tokens. Every token is in one."""
    operands: np.ndarray
    """A mask for each of the problem's numbers, as (numbers, tokens). With no number there is an empty one."""

    @classmethod
    def of(cls, tokens: Tokens) -> "Parts":
        positions = tokens.positions("all")
        digit = np.array([piece.strip().isdecimal() for piece in tokens.pieces()])
        before, after, sink = (
            positions < tokens.problem.start,
            positions >= tokens.problem.stop,
            positions == 0,
        )
        numbers = ~before & ~after & digit
        which_number = np.cumsum(numbers & ~np.roll(numbers, 1))
        masks = {
            "numbers": numbers,
            "words": ~before & ~after & ~digit,
            "reply": after,
            "example_numbers": before & digit & ~sink,
            "example_words": before & ~digit & ~sink,
            "sink": before & sink,
        }
        return cls(masks, numbers & (which_number == np.arange(1, max(1, which_number[-1]) + 1)[:, None]))
