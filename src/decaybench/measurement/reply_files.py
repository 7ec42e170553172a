"""Whole replies, outside git: a journal that takes each as it arrives, and compressed files of many."""

import gzip
import json
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from pathlib import Path

from decaybench.measurement.questions import Question, Sample
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.documents import check_version, jsonl_text, versioned
from decaybench.runtime.formats.files import fingerprint, write_bytes, write_text

Replies = dict[Question, Sample]


def keep_out_of_git(root: Path) -> None:
    if not (root / ".gitignore").exists():
        write_text(root / ".gitignore", "*\n")


class ReplyFiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._journal = folder / "journal.jsonl"

    def append(self, replies: Mapping[Question, Sample]) -> None:
        keep_out_of_git(self._folder.parent)
        try:
            self._folder.mkdir(exist_ok=True)
            with self._journal.open("ab") as file:
                file.write(_lines(replies))
        except OSError as error:
            raise InputError(
                f"cannot write {self._journal}: {error.strerror}. Make room, then build again."
            ) from error

    def journal(self) -> Replies:
        """A line that a kill or a power cut left unfinished is dropped, and its reply is asked for again."""
        replies: Replies = {}
        for line in self._journal.read_bytes().splitlines() if self._journal.exists() else ():
            try:
                replies |= _read_line(line, self._journal)
            except ValueError:
                continue
        return replies

    def archive(self, replies: Replies) -> None:
        """The name follows from the content, so doing this again after a kill leaves no second copy."""
        lines = _lines(replies)
        write_bytes(
            self._folder / f"{fingerprint(lines.decode())}.jsonl.gz", gzip.compress(lines, 6, mtime=0)
        )

    def clear_journal(self) -> None:
        self._journal.unlink(missing_ok=True)

    def archived(self) -> Iterator[Replies]:
        for path in sorted(self._folder.glob("*.jsonl.gz")):
            try:
                lines = gzip.decompress(path.read_bytes()).splitlines()
                yield {q: sample for line in lines for q, sample in _read_line(line, path).items()}
            except (OSError, EOFError, ValueError, zlib.error) as error:
                raise InputError(f"{path} is damaged ({error}). Restore it, or delete it.") from error


def _lines(replies: Mapping[Question, Sample]) -> bytes:
    rows = (versioned("replies", {"question": asdict(q), "reply": asdict(r)}) for q, r in replies.items())
    return jsonl_text(rows).encode()


def _read_line(line: bytes, source: Path) -> Replies:
    row = check_version(json.loads(line), "replies", source)
    return {Question(**row["question"]): Sample(**row["reply"])}
