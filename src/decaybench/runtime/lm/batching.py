"""Batches by token budget, made smaller when memory runs out."""

import gc
import math
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import TypeVar

import torch

from decaybench.runtime.formats.errors import InputError

Result = TypeVar("Result")

# A CPU is fastest when a batch's activations fit its cache; a GPU wants as much as it can hold.
CPU_TOKEN_BUDGET = 768
GPU_TOKEN_BUDGET = 16384
# On a CPU, padding costs as much as text, and one more batch about as much as this many tokens.
CPU_MAX_PADDING = 24


class Batcher:
    """Remembers a budget that had to shrink, so that memory runs out once and not on every call."""

    def __init__(self, token_budget: int, max_padding: float = math.inf) -> None:
        self.token_budget = token_budget
        self._max_padding = max_padding

    def map(
        self, lengths: Sequence[int], compute: Callable[[list[int]], Result]
    ) -> Iterator[tuple[list[int], Result]]:
        """Batches of indices of about one length, each with what `compute` made of it.

        The longest come first, so that a lack of memory shows at once.
        """
        order = sorted(range(len(lengths)), key=lambda index: -lengths[index])
        start = 0
        while start < len(order):
            longest = lengths[order[start]]
            batch = order[start : start + max(1, self.token_budget // longest)]
            padding = accumulate(longest - lengths[index] for index in batch)
            batch = batch[: sum(total <= self._max_padding for total in padding)]
            try:
                result = compute(batch)
            except (RuntimeError, MemoryError) as error:
                if not _is_out_of_memory(error):
                    raise
                if len(batch) == 1:
                    raise InputError(
                        f"out of memory on a single prompt of {longest} tokens. "
                        "Use a machine with more memory, a smaller dtype or shorter texts."
                    ) from error
                self.token_budget = len(batch) // 2 * longest
            else:
                yield batch, result
                start += len(batch)
                continue
            # Only out here has the exception let go of the failed batch's tensors.
            gc.collect()
            torch.cuda.empty_cache()


def _is_out_of_memory(error: BaseException) -> bool:
    # The CPU allocator raises a plain RuntimeError.
    return isinstance(error, torch.OutOfMemoryError | MemoryError) or "can't allocate memory" in str(error)
