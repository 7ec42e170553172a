"""LoRA's first matrix, found once for all twins: directions that respond to variants, and hardly to originals.

From a random start, a short tuning changes a model's answers to originals more than it changes their decay.
"""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from typing import Any

import torch
from torch import Tensor

from decaybench.runtime.errors import InputError
from decaybench.tuning.batches import Batch

RIDGE = 0.05
"""Of each feature's mean square."""


def find_directions(
    model: Any,
    modules: Sequence[str],
    originals: Sequence[Batch],
    families: Sequence[Sequence[Batch]],
    after_batch: Callable[[], None] = lambda: None,
) -> dict[str, Tensor]:
    """By module, (families, inputs). A family's batches are those of `originals`, with variants in their place."""
    chosen = {name: each for name, each in model.named_modules() if name.rpartition(".")[2] in modules}
    if absent := set(modules) - {name.rpartition(".")[2] for name in chosen}:
        raise InputError(
            f"the model has no module {min(absent)!r}. Set `modules` to its attention's projections."
        )
    sums: list[dict[str, Any]] = [dict.fromkeys(chosen, 0) for _ in (originals, *families)]
    squares: dict[str, Any] = dict.fromkeys(chosen, 0)
    n_tokens = dict.fromkeys(chosen, 0)

    def gather(kind: int, name: str, _: object, inputs: tuple[Tensor, ...]) -> None:
        tokens = inputs[0].flatten(0, -2).float()
        sums[kind][name] += tokens.sum(dim=0)
        if kind == 0:
            squares[name] += tokens.T @ tokens
            n_tokens[name] += len(tokens)

    for kind, batches in enumerate((originals, *families)):
        with ExitStack() as undo:
            for name, module in chosen.items():
                undo.enter_context(module.register_forward_pre_hook(partial(gather, kind, name)))
            for batch in batches:
                batch.logits(model)
                after_batch()
    return {
        name: discriminants(
            squares[name] / n_tokens[name], torch.stack([s[name] - sums[0][name] for s in sums[1:]])
        )
        for name in chosen
    }


def discriminants(mean_squares: Tensor, shifts: Tensor) -> Tensor:
    """For each row of `shifts`, the direction that sees most of it, among those whose mean square is 1."""
    sizes = mean_squares.diag()
    regularized = mean_squares + torch.diag(RIDGE * torch.where(sizes > 0, sizes, 1))
    directions = torch.linalg.solve(regularized, shifts.T).T
    lengths = (directions * shifts).sum(dim=1, keepdim=True).sqrt()
    return torch.where(lengths > 0, directions / lengths, 0)
