"""Random choices that depend only on what they are for."""

from collections.abc import Sequence
from typing import TypeVar

from decaybench.runtime.formats.files import fingerprint

Item = TypeVar("Item")


class Dice:
    """Each roll is a hash of the key and a counter.

    Python's `random` does not promise the same choices in every version, and a changed draw would orphan
    every stored measurement.
    """

    def __init__(self, *key: object) -> None:
        self._key = fingerprint(*key, length=64)
        self._rolls = 0

    def below(self, bound: int) -> int:
        self._rolls += 1
        return int(fingerprint(self._key, self._rolls, length=64), 16) % bound

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self.below(2**64))
