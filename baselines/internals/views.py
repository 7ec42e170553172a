"""What the regression is shown of one problem."""

from collections.abc import Sequence

import numpy as np
from parts import Parts
from scipy.special import expit, log_softmax, logsumexp

from decaybench import Readout, Tokens

Views = dict[str, np.ndarray]


def views_of(
    tokens: Tokens,
    parts: Parts,
    plain: Readout,
    stressed: Sequence[Readout],
    digits: list[int],
    temperature: float,
) -> Views:
    """`plain` has states from the problem on, attention from before and after the answer, and logits between."""
    answer, first = tokens.ids[tokens.reply], tokens.problem.start
    odds = _log_odds(plain.logits / temperature, answer, digits)
    margin = -logsumexp(-odds)  # a soft minimum: an answer is as firm as its weakest step
    shares = np.log(1e-4 + plain.attention @ np.stack(list(parts.masks.values()), axis=1))
    states, n_blocks = plain.states, plain.states.shape[1] - 1
    is_number = parts.masks["numbers"]
    number_ends = (is_number & ~np.roll(is_number, -1))[first:]
    views = {
        "base": expit(margin),
        "confidence": _confidence(margin, odds, plain.logits[0]),
        "attention_before": shares[0],
        "attention_after": shares[1],
        "operand_attention": _operand_attention(plain.attention[0], parts.operands),
        "states_after": states[-1, n_blocks // 2 : -1 : 2],
        "number_states": states[number_ends, n_blocks // 4 : -1 : 4].sum(axis=0) / max(number_ends.sum(), 1),
        "state_sizes": np.log(np.linalg.norm(states[[tokens.last - first, -1]], axis=2)).T,
        **_strain([plain.logits[:-1], *(each.logits for each in stressed)], answer, temperature),
    }
    return {name: np.array(view, np.float32).ravel() for name, view in views.items()}


def _log_odds(logits: np.ndarray, answer: np.ndarray, digits: list[int]) -> np.ndarray:
    """Of each of the answer's tokens, and last of no further digit."""
    is_right = np.zeros_like(logits, dtype=bool)
    is_right[range(len(answer)), answer] = True
    is_right[-1], is_right[-1, digits] = True, False
    right, wrong = (logsumexp(np.where(mask, logits, -np.inf), axis=1) for mask in (is_right, ~is_right))
    return np.asarray(right - wrong)


def _confidence(margin: float, odds: np.ndarray, logits: np.ndarray) -> np.ndarray:
    top = -np.sort(-logits)[:10]
    log_odds = np.arcsinh([margin, odds[0], odds[-1]])
    return np.array([expit(margin), *log_odds, *(top[0] - top[[1, 2, 4, 9]]), len(odds)])


def _operand_attention(attention: np.ndarray, operands: np.ndarray) -> np.ndarray:
    """Of each head's attention to numbers, the share of the first, the last, the least and the most attended."""
    each = 1e-4 + attention @ operands.T
    chosen = np.stack([each[..., 0], each[..., -1], each.min(axis=2), each.max(axis=2)])
    return np.asarray(np.log(chosen / each.sum(axis=2)))


def _strain(logits: Sequence[np.ndarray], answer: np.ndarray, temperature: float) -> Views:
    """`logits` has the plain reading's first, and then each stress's."""
    steps = log_softmax(np.array(logits, float) / temperature, axis=2)
    log_chances = steps[:, range(len(answer)), answer].sum(axis=1)
    # The second scale still tells apart chances that are both near 1, or both near 0.
    chances, doubts = np.exp(log_chances), np.log(1e-6 - log_chances)
    drops = chances[0] - chances[1:]
    return {"drops": drops, "strain": np.concatenate([drops, doubts[1:] - doubts[0]])}
