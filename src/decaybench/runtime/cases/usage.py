"""The record of what a method has used. It is kept in the method's own process, so it trusts the method."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from decaybench.runtime.formats.reads import READS_KEY, Reads
from decaybench.runtime.types.tokens import Tokens

if TYPE_CHECKING:
    from decaybench.runtime.model.runner import ModelRunner


class Usage:
    def __init__(self, problems: Sequence[str], runner: Callable[[], "ModelRunner"]) -> None:
        self.states = False
        self.reads = Reads.TEXT
        self._originals, self._runner = set(problems), runner
        self._tokenized_originals: set[bytes] = set()

    def record(self) -> dict[str, object]:
        return {
            "used_states": self.states,
            "used_model": self.reads >= Reads.ORIGINALS,
            READS_KEY: self.reads,
        }

    def note(self, reads: Reads) -> None:
        self.reads = max(self.reads, reads)

    def note_texts(self, texts: Iterable[str]) -> None:
        self._note_run(self._originals.issuperset(texts))

    def note_tokenized(self, texts: Iterable[str], inputs: Iterable[Tokens]) -> None:
        pairs = zip(texts, inputs, strict=True)
        self._tokenized_originals.update(_up_to_reply(own) for text, own in pairs if text in self._originals)

    def note_tokens(self, inputs: Iterable[Tokens]) -> None:
        self._note_run(self._tokenized_originals.issuperset(map(_up_to_reply, inputs)))

    def note_own_pass(self, rows: list[list[int]] | None) -> None:
        """Embeddings could stand for any text."""
        if self.reads < Reads.OTHER_TEXTS:
            decode = self._runner().tokenizer.decode
            self._note_run(rows is not None and all(self._is_original(decode(row)) for row in rows))

    def _note_run(self, on_originals: bool) -> None:
        self.note(Reads.ORIGINALS if on_originals else Reads.OTHER_TEXTS)

    def _is_original(self, text: str) -> bool:
        return text in self._originals or any(prompt in text for prompt in self._prompts)

    @cached_property
    def _prompts(self) -> set[str]:
        """Without the closing space, which a reply's first token may swallow."""
        prompters = (self._runner().prompter, self._runner().reasoning_prompter)
        return {prompter.render(text).rstrip() for prompter in prompters for text in self._originals}


def _up_to_reply(tokens: Tokens) -> bytes:
    return tokens.ids[: tokens.last + 1].tobytes()
