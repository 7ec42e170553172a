"""The replies that participants get: a line of JSON for each model and question.

replies.jsonl has the held-out originals, with no verdict. train_replies.jsonl has the training originals and
their variants.
"""

import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple

from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.json_files import check_version, jsonl_text, read_jsonl, versioned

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


@dataclass(frozen=True)
class Replies:
    """One model's, to one question."""

    model_id: str
    problem_id: str
    question: str
    is_variant: bool
    replies: tuple[StoredReply, ...]
    digests: tuple[str, ...]
    """Of each reply, by which a later build finds its text here."""

    def without_verdicts(self) -> "Replies":
        return replace(self, replies=tuple(replace(reply, correct=None) for reply in self.replies))


def replies_text(rows: Iterable[Replies]) -> str:
    """In an order that says nothing."""
    ordered = sorted(rows, key=lambda row: (row.problem_id, row.model_id, row.is_variant, row.question))
    return jsonl_text(versioned("shown_replies", asdict(row)) for row in ordered)


def read_replies(path: Path) -> list[Replies]:
    rows = []
    for line in read_jsonl(path):
        row = check_version(line, "shown_replies", path)
        try:
            replies = tuple(
                StoredReply(**reply | {"points": tuple(Point(*point) for point in reply["points"])})
                for reply in row["replies"]
            )
            rows.append(Replies(**row | {"replies": replies, "digests": tuple(row["digests"])}))
        except (KeyError, TypeError) as error:
            raise InputError(
                f"{path} is damaged ({error!r}). Restore it, or run `decaybench build`."
            ) from error
    return rows
