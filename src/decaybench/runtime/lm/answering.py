"""What follows each of many prompts: the tokens that are given, or the model's likeliest."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import TypeVar

import torch

from decaybench.runtime.lm import packing
from decaybench.runtime.lm.forward import Continuation, Forward, Request
from decaybench.runtime.lm.threads import side_by_side

Result = TypeVar("Result")
Belongs = Callable[[list[int]], bool]
Read = Callable[[list[Request]], list[Continuation]]
MAX_PADDED_LOT = 128  # its logits are held until it ends


class Answerer:
    def __init__(self, forward: Forward) -> None:
        self._forward = forward

    @cached_property
    def can_pack(self) -> bool:
        return packing.can_pack(self._forward)

    def map(
        self, requests: Sequence[Request], belongs: Belongs, keep: Callable[[Continuation], Result]
    ) -> Iterator[tuple[int, Result]]:
        """Each request's index, with what `keep` made of it once `belongs` refuses its likeliest next token."""

        def finish(lot: Sequence[int], read: Read) -> list[tuple[int, Result]]:
            return list(zip(lot, map(keep, _write([requests[i] for i in lot], read, belongs)), strict=True))

        packs: list[list[int]] = []
        if requests and self.can_pack:
            n_shared, cache = self._forward.shared_prefix(requests)
            packs = packing.plan_packs(requests, n_shared)
            for results in side_by_side(
                lambda pack: finish(pack, packing.Pack(self._forward, n_shared, cache).read), packs
            ):
                yield from results
        # This way reads a prompt again for each token that it writes, but suits every architecture and length.
        unpacked = sorted(set(range(len(requests))).difference(*packs))
        for start in range(0, len(unpacked), MAX_PADDED_LOT):
            yield from finish(unpacked[start : start + MAX_PADDED_LOT], self._forward.continuations)


def _write(requests: list[Request], read: Read, belongs: Belongs) -> list[Continuation]:
    found = read(requests)
    unfinished = list(range(len(requests)))
    while True:
        longer = {row: [*found[row].ids, int(found[row].logits[-1].argmax())] for row in unfinished}
        unfinished = [row for row in unfinished if belongs(longer[row])]
        if not unfinished:
            return found
        wholes = [requests[row].prompt + longer[row] for row in unfinished]
        steps = read([Request(ids, len(ids) - 1, wants_logits=True) for ids in wholes])
        for row, step in zip(unfinished, steps, strict=True):
            logits = torch.cat([found[row].logits, step.logits])
            found[row] = Continuation(longer[row], logits, found[row].states)
