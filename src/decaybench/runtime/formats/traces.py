"""What the model runner returns, in types that need no torch."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Pool = Literal["last", "mean"]
POOLS: tuple[Pool, ...] = ("last", "mean")
States = NDArray[np.float32]


@dataclass(frozen=True)
class Trace:
    """One prompt, token by token."""

    prompt: str
    token_ids: NDArray[np.int64]
    offsets: NDArray[np.int64]
    """(tokens, 2): where each token starts and ends in `prompt`."""
    problem_tokens: slice
    """Which tokens are the problem's own."""
    states: States
    """(tokens, layers, width), embedding first."""
    attentions: NDArray[np.float32] | None
    """(attention layers, heads, tokens, tokens). Recurrent layers have no map and are left out."""
    logits: NDArray[np.float32] | None
    """(tokens, vocabulary): row i predicts token i + 1."""

    @property
    def tokens(self) -> list[str]:
        return [self.prompt[start:end] for start, end in self.offsets]


@dataclass(frozen=True)
class Answer:
    """What follows a started reply. It has a step for each of its tokens, and a last one for ending there."""

    text: str
    chances: NDArray[np.float64]
    """(steps,): of each token, and then of no further digit."""
    top_logits: NDArray[np.float32]
    """(steps, 10), the largest first."""
    states: States
    """(layers, width), just before the answer."""

    @property
    def probability(self) -> float:
        """For the right answer, this is its exactly measured accuracy."""
        return float(self.chances.prod())


@dataclass(frozen=True)
class Reply:
    text: str
    n_tokens: int
    cut_off: bool
    """The token limit ended it, not the model."""
