"""A stored reply, as a method gets it."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

PointKind = Literal["step", "thinking_end", "before_answer"]
STEP = re.compile(r"\S(?:.*\S)?")
"""A line that is not blank."""


class Point(NamedTuple):
    kind: PointKind
    end: int
    """How many characters of the reply the model has read there."""


@dataclass(frozen=True)
class StoredReply:
    """One of the model's step-by-step replies, from `Cases.replies`.

    Attributes
    ----------
    text : str
        All that follows the prompt, with any think block.
    answer : str or None
        The final answer that the grader found.
    cut_off : bool
        The token limit ended the reply.
    correct : bool or None
        None in `predict`, and for a reply that was cut off.
    points : tuple of (kind, end)
        Where the rows of its `Cases.step_states` were taken: after `text[:end]`. The kind is "step",
        "thinking_end" or "before_answer".

    Examples
    --------
    >>> reply = StoredReply("3 * 4 = 12\\n\\nThe answer is 12.", "12", cut_off=False, correct=True, points=())
    >>> reply.steps
    ['3 * 4 = 12', 'The answer is 12.']
    """

    text: str
    answer: str | None
    cut_off: bool
    correct: bool | None
    points: tuple[Point, ...]

    @property
    def steps(self) -> list[str]:
        """Its lines, without the blank ones."""
        return STEP.findall(self.text)
