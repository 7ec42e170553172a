"""Reading originals plainly and under every stress. Two of the stresses need attention in every block."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

import numpy as np
import torch
from parts import Parts
from stresses import stresses
from views import Views, views_of

from decaybench import Cases


def read(
    cases: Cases, problems: Sequence[tuple[str, str]], reserve: float = 0
) -> dict[tuple[str, str], Views]:
    """The views of each (text, answer), or of those that it reaches before only `reserve` seconds are left."""
    prompts = cases.tokenize(*zip(*problems, strict=True))
    parts, mean_embedding = [Parts.of(tokens) for tokens in prompts], _mean_embedding(cases.model)
    strains = [stresses(tokens, own, mean_embedding) for tokens, own in zip(prompts, parts, strict=True)]
    runs: list[tuple[Any, ...]] = []
    for tokens, own in zip(prompts, strains, strict=True):
        runs.append(
            (tokens, [], slice(tokens.problem.start, None), [tokens.last, -1], slice(tokens.last, None))
        )
        # A stress is judged by the answer's tokens alone, so nothing after the last is wanted.
        runs += [(tokens, [edit], None, None, slice(tokens.last, -1)) for edit in own.values()]
    inputs, edits, states_at, attention_from, logits_at = zip(*runs, strict=True)
    readouts = cases.read(
        inputs, edits=edits, states_at=states_at, attention_from=attention_from, logits_at=logits_at
    )
    views, digits, temperature = {}, cases.digit_tokens, cases.measurement.temperature
    for row, problem in enumerate(problems):
        if cases.seconds_left < reserve:
            break
        plain, *stressed = islice(readouts, 1 + len(strains[row]))
        views[problem] = views_of(prompts[row], parts[row], plain, stressed, digits, temperature)
    return views


@torch.no_grad()
def _mean_embedding(model: Any) -> np.ndarray:
    embed = model.get_input_embeddings()  # called, as some models scale what it looks up
    return np.array(embed(torch.arange(len(embed.weight), device=model.device)).float().mean(dim=0).tolist())
