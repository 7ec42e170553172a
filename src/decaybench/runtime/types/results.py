"""What the model runner returns, in types that need no torch."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

Pool = Literal["last", "mean"]
POOLS: tuple[Pool, ...] = ("last", "mean")
AnswerPool = Literal["answer", "numbers"]
ANSWER_POOLS: tuple[AnswerPool, ...] = ("answer", "numbers")
States = NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class Readout:
    """What `Cases.read` gathered from one input, after any edits. What was not asked for is None.

    Every array is float32, and its first axis follows the positions that were asked for.

    Attributes
    ----------
    states : array of shape (positions, layers, width)
        The residual stream. Layer l is the input of block l, and the last is the normed final state.
    heads : array of shape (positions, blocks, heads, head_width)
        Each attention head's output, before the block's output projection.
    mlp : array of shape (positions, blocks, width)
        Each MLP's output, before any norm that follows it.
    attention : array of shape (positions, blocks, heads, tokens)
        How much each of the positions attends to every token.
    logits : array of shape (positions, vocabulary)
        They predict the token after each position. No temperature is applied.
    token_logprobs : array of shape (positions,)
        The log-probability of the token at each position, given those before it. The first token has NaN.
    gradients : array of shape (positions, layers, width)
        Of the whole reply's log-probability, with respect to `states`.

    Examples
    --------
    >>> tokens = cases.tokenize("What is 17 + 5?", "22")
    >>> (out,) = cases.read(tokens, heads_at="last", gradients_at="numbers", layers=[4, 8])
    >>> out.heads.shape, out.gradients.shape, out.states
    ((1, 2, 9, 64), (3, 2, 576), None)
    """

    # Typed as Any, so that using what was asked for needs no check against None.
    states: States | Any = None
    heads: States | Any = None
    mlp: States | Any = None
    attention: States | Any = None
    logits: States | Any = None
    token_logprobs: States | Any = None
    gradients: States | Any = None


@dataclass(frozen=True)
class Trace:
    """One prompt, token by token, from `Cases.trace`.

    Attributes
    ----------
    prompt : str
    token_ids : int array of shape (tokens,)
    offsets : int array of shape (tokens, 2)
        Where each token starts and ends in `prompt`.
    problem_tokens : slice
        Which tokens are the problem's own.
    states : float32 array of shape (tokens, layers, width)
        The embedding comes first.
    attentions : float32 array of shape (blocks, heads, tokens, tokens), or None
        Recurrent blocks have no map and are left out.
    logits : float32 array of shape (tokens, vocabulary), or None
        Row i predicts token i + 1.

    Examples
    --------
    >>> trace = cases.trace("Halve 8.")
    >>> trace.tokens[trace.problem_tokens]
    ['Hal', 've', ' ', '8', '.']
    """

    prompt: str
    token_ids: NDArray[np.int64]
    offsets: NDArray[np.int64]
    problem_tokens: slice
    states: States
    attentions: NDArray[np.float32] | None
    logits: NDArray[np.float32] | None

    @property
    def tokens(self) -> list[str]:
        """The text of each token."""
        return [self.prompt[start:end] for start, end in self.offsets]


@dataclass(frozen=True)
class Answer:
    """What follows a started reply, from `Cases.answers` or `Cases.stored_answers`.

    It has a step for each token, and one for ending there.

    Attributes
    ----------
    text : str
    chances : float64 array of shape (steps,)
        Of each token, and then of no further digit.
    top_logits : float32 array of shape (steps, 10)
        The largest comes first.
    states : float32 array of shape (layers, width)
        At the token just before the answer.

    Examples
    --------
    >>> (answer,) = cases.answers("What is 2 + 2?")
    >>> answer.text, answer.chances.shape, answer.probability > 0.5
    ('4', (2,), True)
    """

    text: str
    chances: NDArray[np.float64]
    top_logits: NDArray[np.float32]
    states: States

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
