"""Results on disk, so that a build resumes and no request is paid for twice.

What git keeps is in small immutable files under benchmark/measurements/. Whole replies are under
benchmark/replies/, outside git: a journal takes each as it arrives, and compressed files hold many.
"""

import gzip
import json
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, Generic

from decaybench.measurement.grading import GradedReply, asked_in, digest_of, grade_reply, judged
from decaybench.measurement.questions import Backend, Instruction, Question, Request, SampledReply
from decaybench.runtime.errors import DecaybenchError, InputError
from decaybench.runtime.formats.files import fingerprint, write_bytes, write_text
from decaybench.runtime.formats.json_files import check_version, jsonl_text, read_json, versioned, write_json

IDENTITY_FILE = "identity.json"
REPLIES_PER_FILE = 512

Replies = dict[Question | Instruction, SampledReply]


class ResultFiles:
    """A folder named by the hash of a backend's identity. Each file is named by the hash of its results."""

    def __init__(self, root: Path, identity: Mapping[str, Any]) -> None:
        self._identity = identity
        self.folder = root / fingerprint(identity)

    def read(self) -> Iterator[tuple[str, Any]]:
        """Each key with its result, in a fixed order. A key repeats where two checkouts both measured it."""
        for path in sorted(self.folder.glob("[0-9a-f]*.json")):
            results = check_version(read_json(path), "measurements", path).get("results")
            if fingerprint(results) != path.stem:
                raise InputError(f"{path} was changed after it was written. Restore it, or delete it.")
            yield from (results or {}).items()

    def write(self, results: Mapping[str, Any]) -> None:
        if not (self.folder / IDENTITY_FILE).exists():
            write_json(self.folder / IDENTITY_FILE, versioned("measurements", self._identity))
        results = dict(sorted(results.items()))
        text = json.dumps(versioned("measurements", {"results": results}), separators=(",", ":"))
        write_text(self.folder / f"{fingerprint(results)}.json", text + "\n")


class StoredReplies(Generic[Request]):
    """One model's replies and their grades, for reading. It needs no model, and writes nothing."""

    def __init__(self, root: Path, replies_root: Path, identity: dict[str, Any]) -> None:
        self.identity = identity
        self._files = ResultFiles(root, identity)
        self._replies_folder = replies_root / self._files.folder.name
        self._graded: dict[str, GradedReply] = {}
        self._by_asked: dict[str, GradedReply] = {}
        self._learn((key, GradedReply(*entry)) for key, entry in self._files.read())
        self._has_format_1 = any(not reply.asked for reply in self._graded.values())
        self._unfiled_grades: dict[str, GradedReply] = {}

    def find(self, request: Request) -> GradedReply | None:
        """The model never sees the key, so a reply that was graded against another key is judged against this one."""
        own = self._graded.get(key := _key(request))
        if not own and self._has_format_1:
            self._index_format_1()
        reply = self._by_asked.get(asked_in(request))
        if not reply or (own and not _supersedes(reply, own)):
            return own
        if isinstance(request, Question) and reply.is_finished:
            reply = judged(reply, request.answer)
        self._graded[key] = self._unfiled_grades[key] = reply
        return reply

    def whole(self, requests: Iterable[Request]) -> dict[Request, SampledReply]:
        """The replies behind these requests' grades, where this machine has them. It reads all that are kept."""
        wanted = defaultdict(list)
        for request in requests:
            if graded := self.find(request):
                wanted[asked_in(request), graded.digest].append(request)
        return {
            request: reply
            for replies in (self._archives() if wanted else ())
            for first_request, reply in replies.items()
            for request in wanted.get((asked_in(first_request), digest_of(reply)), ())
        }

    def _archives(self) -> Iterator[Replies]:
        return map(_read_archive, sorted(self._replies_folder.glob("*.jsonl.gz")))

    def _index_format_1(self) -> None:
        """Its grades do not say what was asked. Their kept replies do."""
        self._has_format_1 = False
        for replies in self._archives():
            grades = ((_key(request), asked_in(request)) for request in replies)
            self._learn(
                (key, self._graded[key]._replace(asked=asked)) for key, asked in grades if key in self._graded
            )

    def _learn(self, grades: Iterable[tuple[str, GradedReply]]) -> None:
        for key, reply in grades:
            self._graded[key] = max(self._graded.get(key, reply), reply, key=_precedence)
            if asked := reply.asked:
                self._by_asked[asked] = max(self._by_asked.get(asked, reply), reply, key=_precedence)


class ReplyStore(StoredReplies[Request]):
    """Samples replies, keeps them whole, and grades them. Only one process may measure into it at a time."""

    def __init__(self, root: Path, replies_root: Path, sampler: Backend[Request, SampledReply]) -> None:
        super().__init__(root, replies_root, sampler.identity())
        self._sampler = sampler
        self._journal = self._replies_folder / "journal.jsonl"
        self._unfiled: Replies = {}
        for line in self._journal.read_bytes().splitlines() if self._journal.exists() else ():
            with suppress(ValueError):  # a kill left the line unfinished, so its reply is sampled again
                self._grade(_read_lines([line], self._journal))
        self._sent: set[Request] = set()
        self.unreachable = ""
        """Why failed requests could not be tried again, if they could not."""

    def missing(self, requests: Iterable[Request]) -> list[Request]:
        """Those never sent, then those that failed in an earlier build."""
        stored = {request: self.find(request) for request in requests if request not in self._sent}
        failed = [request for request, reply in stored.items() if reply and reply.grade == "failed"]
        return [request for request, reply in stored.items() if reply is None] + failed

    def stored(self, requests: Sequence[Request]) -> dict[Request, GradedReply]:
        """The graded replies to those that are not missing."""
        missing = set(self.missing(requests))
        return {r: reply for r in requests if r not in missing and (reply := self.find(r))}

    def measure(self, missing: Sequence[Request]) -> Iterator[int]:
        new_keys = {_key(request) for request in missing} - self._graded.keys()
        self._sent.update(missing)
        if not (gitignore := self._journal.parents[1] / ".gitignore").exists():
            write_text(gitignore, "*\n")
        try:
            self.file_replies()
            for replies in self._sampler.run(missing):
                if replies:
                    self._add(dict(replies.items()))
                yield len(replies)
        except DecaybenchError as error:
            # A few failures must not make a finished benchmark depend on a server that is gone.
            if not new_keys <= self._answered_keys():
                raise
            self.unreachable = str(error)

    def file_replies(self) -> None:
        """Moves the journal into lasting files. They are named by their content, so a kill leaves no second copy."""
        if self._unfiled:
            lines = _lines(self._unfiled)
            archive = self._journal.with_name(f"{fingerprint(lines)}.jsonl.gz")
            write_bytes(archive, gzip.compress(lines.encode(), 6, mtime=0))
        if self._unfiled_grades:
            self._files.write(self._unfiled_grades)
        self._journal.unlink(missing_ok=True)
        self._unfiled, self._unfiled_grades = {}, {}

    def regrade(self) -> tuple[int, int]:
        """Grades the kept replies again. Returns how many grades changed, and how many have no kept reply."""
        self.file_replies()
        unseen = {self._graded[key].asked or key for key in self._answered_keys()}
        n_changed = 0
        for replies in self._archives():
            for request, reply in replies.items():
                old = self._graded.get(key := _key(request))
                if old and not reply.failure and digest_of(reply) == old.digest:
                    unseen -= {key, asked_in(request)}
                    new = grade_reply(request, reply)._replace(revision=old.revision)
                    if new != old:
                        self._unfiled_grades[key] = new._replace(revision=old.revision + 1)
                        n_changed += new.grade != old.grade
            self._learn(self._unfiled_grades.items())
            self.file_replies()
        return n_changed, len(unseen)

    def mean_tokens(self) -> float | None:
        """Of the stored replies, if there are any."""
        counts = [reply.n_tokens for reply in self._graded.values() if reply.n_tokens]
        return sum(counts) / len(counts) if counts else None

    def _answered_keys(self) -> set[str]:
        return {key for key, reply in self._graded.items() if reply.grade != "failed"}

    def _add(self, replies: Replies) -> None:
        try:
            self._journal.parent.mkdir(exist_ok=True)
            with self._journal.open("ab") as file:
                file.write(_lines(replies).encode())
        except OSError as error:
            raise InputError(
                f"cannot write {self._journal}: {error.strerror}. Make room, then build again."
            ) from error
        self._grade(replies)
        if len(self._unfiled) >= REPLIES_PER_FILE:
            self.file_replies()

    def _grade(self, replies: Replies) -> None:
        grades = {_key(request): grade_reply(request, reply) for request, reply in replies.items()}
        self._unfiled |= replies
        self._unfiled_grades |= grades
        self._learn(grades.items())


def _precedence(reply: GradedReply) -> tuple[bool, int, str, int]:
    """A reply replaces a failure. The digest settles it, blind to the grade, where two checkouts both sampled."""
    return reply.grade != "failed", reply.revision, reply.digest, reply.grader


def _supersedes(other: GradedReply, own: GradedReply) -> bool:
    """Under another key, a failed request was made good, or the same reply was graded again."""
    if own.grade == "failed":
        return other.grade != "failed"
    return other.digest == own.digest and other.revision > own.revision


def _as_stored(request: Question | Instruction) -> Question:
    """The files have one form for both, in which an instruction has an empty answer."""
    return request if isinstance(request, Question) else Question(request.text, "", request.draw)


def _key(request: Question | Instruction) -> str:
    stored = _as_stored(request)
    return fingerprint(stored.text, stored.answer, stored.draw)


def _lines(replies: Replies) -> str:
    return jsonl_text(
        versioned("replies", {"question": asdict(_as_stored(request)), "reply": asdict(reply)})
        for request, reply in replies.items()
    )


def _read_lines(lines: Iterable[bytes], source: Path) -> Replies:
    replies: Replies = {}
    for line in lines:
        row = check_version(json.loads(line), "replies", source)
        stored = Question(**row["question"])
        request = stored if stored.answer else Instruction(stored.text, stored.draw)
        replies[request] = SampledReply(**row["reply"])
    return replies


def _read_archive(path: Path) -> Replies:
    try:
        return _read_lines(gzip.decompress(path.read_bytes()).splitlines(), path)
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise InputError(f"{path} is damaged ({error}). Restore it, or delete it.") from error
