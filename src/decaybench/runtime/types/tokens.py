"""A prompt as the model reads it, and the ways to name positions in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from decaybench.runtime.errors import InputError, choices, excerpt
from decaybench.runtime.types.replies import STEP

Positions = NDArray[np.int64]
Name = Literal["all", "problem", "numbers", "last", "reply", "steps"]
At = Name | int | slice | Sequence[int] | NDArray[np.integer] | NDArray[np.bool_]
"""Token positions, in any form that `Tokens.positions` takes."""


@dataclass(frozen=True, eq=False)
class Tokens:
    """A problem's prompt, and any reply to it, as tokens. `Cases.tokenize` makes them.

    Attributes
    ----------
    text : str
        All that the model reads.
    ids : int array of shape (tokens,)
    offsets : int array of shape (tokens, 2)
        Where each token starts and ends in `text`.
    problem : slice
        The tokens of the problem itself.
    last : int
        The prompt's last token, which predicts the reply's first.

    Examples
    --------
    >>> (tokens,) = cases.tokenize("What is 17 + 5?", "22")
    >>> "".join(tokens.pieces("problem")), tokens.pieces("numbers"), tokens.pieces("reply")
    ('What is 17 + 5?', ['1', '7', '5'], ['2', '2'])
    """

    text: str
    ids: NDArray[np.int64]
    offsets: NDArray[np.int64]
    problem: slice
    last: int

    def __len__(self) -> int:
        return len(self.ids)

    def __repr__(self) -> str:
        return f"<Tokens: {len(self)} for {excerpt(''.join(self.pieces('problem')))}>"

    @property
    def reply(self) -> slice:
        """The tokens after the prompt."""
        return slice(self.last + 1, len(self))

    @property
    def numbers(self) -> Positions:
        """The problem's tokens that hold a digit."""
        has_digit = [any(map(str.isdecimal, piece)) for piece in self.pieces("problem")]
        return self.problem.start + np.flatnonzero(has_digit)  # type: ignore[no-any-return]

    @property
    def steps(self) -> Positions:
        """The token that ends each line of the reply. Blank lines are no steps."""
        starts = self.offsets[self.reply, 0]
        ends = [line.end() for line in STEP.finditer(self.text, starts[0])] if len(starts) else []
        return self.last + np.searchsorted(starts, ends)

    def pieces(self, at: At = "all") -> list[str]:
        """The text of each token at these positions. Tokens that share a character each show it."""
        return [self.text[start:end] for start, end in self.offsets[self.positions(at)]]

    def positions(self, at: At) -> Positions:
        """The token positions that `at` stands for.

        Parameters
        ----------
        at : str, int, slice, sequence of int, or bool array of shape (tokens,)
            The names are "all", "problem", "numbers", "last", "reply" and "steps". Anything else indexes
            `ids` as in NumPy, so -1 is the reply's last token if there is a reply.

        Returns
        -------
        int array of shape (positions,)

        Examples
        --------
        >>> (tokens,) = cases.tokenize("Halve 8.", "8 / 2 = 4\\nSo 4.", step_by_step=True)
        >>> tokens.positions("steps") - tokens.last
        array([ 7, 12])
        """
        everywhere = np.arange(len(self))
        if isinstance(at, str):
            if at not in get_args(Name):
                raise InputError(f"there is no position {excerpt(at)}: {choices(at, get_args(Name))}")
            at = everywhere if at == "all" else getattr(self, at)
        try:
            index = at if isinstance(at, slice) else np.atleast_1d(at) if np.size(at) else slice(0)
            if everywhere[index].ndim == 1:
                return everywhere[index]
        except (IndexError, TypeError, ValueError):
            pass
        raise InputError(
            f"{excerpt(at)} names no positions among {len(self)} tokens. "
            f"Give a name, whole numbers from {-len(self)} to {len(self) - 1}, a slice or a mask."
        )
