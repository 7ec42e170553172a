"""Interventions for `Cases.read`. They are data, so all that comes before the first edited token is shared."""

from dataclasses import dataclass
from typing import Literal

from numpy.typing import ArrayLike

from decaybench.runtime.types.tokens import At


@dataclass(frozen=True, eq=False)
class Patch:
    """Puts other states into the residual stream: ``x += weight * (states - x)``.

    Parameters
    ----------
    layer : int
        Layer l is the input of block l. The last layer is the normed state that the logits come from.
    at : positions, as for `Tokens.positions`
    states : array of shape (positions, width), or (width,) for all alike
    weight : float
        1 replaces the states, and 0 leaves them.

    Examples
    --------
    >>> source, target = cases.tokenize(["What is 2 + 2?", "What is 3 + 4?"])
    >>> (donor,) = cases.read(source, states_at="last", layers=29)
    >>> (out,) = cases.read(target, edits=Patch(29, "last", donor.states[:, 0]), logits_at="last")
    >>> cases.tokenizer.decode(out.logits[0].argmax())
    '4'
    """

    layer: int
    at: At
    states: ArrayLike
    weight: float = 1.0


@dataclass(frozen=True, eq=False)
class Steer:
    """Adds a vector to the residual stream.

    Parameters
    ----------
    layer : int
        As for `Patch`.
    at : positions, as for `Tokens.positions`
    vector : array of shape (width,), or (positions, width) for one each

    Examples
    --------
    >>> tokens = cases.tokenize(["What is 2 + 2?"] * 2)
    >>> edits = [[], [Steer(12, "last", np.ones(576))]]
    >>> plain, steered = cases.read(tokens, edits=edits, states_at="last", layers=12)
    >>> round(float((steered.states - plain.states).mean()), 3)
    1.0
    """

    layer: int
    at: At
    vector: ArrayLike


@dataclass(frozen=True, eq=False)
class Ablate:
    """Replaces the output of one attention head, or of the MLP, in one block.

    Parameters
    ----------
    layer : int
        The block.
    at : positions, as for `Tokens.positions`
    part : int or "mlp"
        A head's number, or the block's MLP.
    replacement : float, or array of shape (width,) or (positions, width)
        0 is zero ablation. For mean ablation or patching, give what `Readout.heads` or `Readout.mlp` held.
        A head's width is its own, before the output projection.

    Examples
    --------
    >>> tokens = cases.tokenize("What is 2 + 2?")
    >>> (out,) = cases.read(tokens, edits=Ablate(5, "all", 3), heads_at="last", layers=5)
    >>> out.heads[0, 0, 2:5].any(axis=1)
    array([ True, False,  True])
    """

    layer: int
    at: At
    part: int | Literal["mlp"]
    replacement: ArrayLike = 0.0


@dataclass(frozen=True, eq=False)
class BiasAttention:
    """Adds to the attention logits between tokens, in every head of every block.

    It never shows a token what lies after it, or outside a sliding window.

    Parameters
    ----------
    queries : positions, as for `Tokens.positions`
        The tokens that look.
    keys : positions
        The tokens that they look at.
    bias : float
        ``-math.inf`` blocks the attention.

    Examples
    --------
    >>> (tokens,) = cases.tokenize("What is 2 + 2?")
    >>> (out,) = cases.read(tokens, edits=BiasAttention("last", "numbers", -np.inf), attention_from="last")
    >>> float(out.attention[..., tokens.numbers].max())
    0.0
    """

    queries: At
    keys: At
    bias: float


@dataclass(frozen=True, eq=False)
class ShiftPositions:
    """Moves tokens away from those before them, as if unseen text stood in between.

    A sliding window still counts tokens, and not positions.

    Parameters
    ----------
    start : positions, as for `Tokens.positions`
        The first of them is the first token that moves.
    by : int
        How many positions it and all later tokens move.

    Examples
    --------
    >>> tokens = cases.tokenize(["What is 2 + 2?"] * 2, ["4"] * 2)
    >>> near, far = cases.read(tokens, edits=[[], [ShiftPositions("last", 500)]], logprobs_at="reply")
    >>> bool(far.token_logprobs.sum() < near.token_logprobs.sum())
    True
    """

    start: At
    by: int


Edit = Patch | Steer | Ablate | BiasAttention | ShiftPositions
