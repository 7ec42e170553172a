"""A place in a model's run."""

from typing import NamedTuple


class Site(NamedTuple):
    layer: int
    """The block whose input it is. 0 is the embedding."""
    position: str

    def __str__(self) -> str:
        return f"layer {self.layer}, {self.position}"
