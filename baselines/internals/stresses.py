"""Ways to strain the model while it reads the unchanged original. An answer that they overturn is brittle."""

import numpy as np
from parts import Parts

from decaybench import BiasAttention, Patch, ShiftPositions, Tokens

BLOCKED = -30.0
N_ANSWERING_TOKENS = 4
"""The prompt's last few tokens fetch the operands, so most stresses edit only those."""


def stresses(
    tokens: Tokens, parts: Parts, mean_embedding: np.ndarray
) -> dict[str, BiasAttention | Patch | ShiftPositions]:
    masks = parts.masks
    answering = slice(max(tokens.problem.start, tokens.last + 1 - N_ANSWERING_TOKENS), None)
    after_problem = slice(min(tokens.problem.stop, tokens.last), None)
    return {
        "faint_numbers": BiasAttention(answering, masks["numbers"], -1.5),
        "loud_first_number": BiasAttention(answering, parts.operands[0], 2.0),
        "loud_example_numbers": BiasAttention(answering, masks["example_numbers"], 3.0),
        "distant_problem": ShiftPositions(answering, 12),
        "blind_to_words": BiasAttention(after_problem, masks["words"], BLOCKED),
        "faded_words": Patch(0, masks["words"], mean_embedding, weight=0.45),
        "faded_numbers": Patch(0, masks["numbers"], mean_embedding, weight=0.5),
    }
