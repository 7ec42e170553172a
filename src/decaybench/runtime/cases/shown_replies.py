"""One model's stored replies in a phase. A file is read when a method first asks for it."""

from collections.abc import Collection, Sequence
from functools import cached_property
from pathlib import Path

from decaybench.runtime.formats import names
from decaybench.runtime.formats.replies import Replies, read_replies


class ShownReplies:
    def __init__(self, input_data: Path, model_id: str, files: Sequence[str] = names.REPLY_FILES) -> None:
        self._paths, self._model_id = [input_data / name for name in files], model_id

    @cached_property
    def _rows(self) -> dict[tuple[str, bool], Replies]:
        rows = (row for path in self._paths for row in read_replies(path))
        return {(row.question, row.is_variant): row for row in rows if row.model_id == self._model_id}

    def to(self, questions: Collection[str], *, variants: bool = False) -> dict[str, Replies]:
        """By question. One with no stored reply is left out."""
        return {text: self._rows[text, variants] for text in questions if (text, variants) in self._rows}
