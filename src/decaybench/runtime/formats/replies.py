"""The replies that participants get: a line of JSON for each model and question.

replies.jsonl has the held-out originals, with no verdict. train_replies.jsonl has the training originals and
their variants.
"""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.json_files import check_version, jsonl_text, read_jsonl, versioned
from decaybench.runtime.types.replies import Point, StoredReply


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
            row.update(replies=replies, digests=tuple(row["digests"]))
            rows.append(Replies(**row))
        except (KeyError, TypeError) as error:
            raise InputError(
                f"{path} is damaged ({error!r}). Restore it, or run `decaybench build`."
            ) from error
    return rows
