"""From a question to the tokens that the model reads."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from decaybench.runtime.formats.errors import InputError, excerpt
from decaybench.runtime.formats.models import ModelSpec

# Some chat templates print today's date, which would make labels and states differ from day to day.
_TEMPLATE_DATE = datetime(2026, 1, 1)
_CLOCK = re.compile(r"""strftime_now\(\s*(["'])(.*?)\1\s*\)""")
_PLACEHOLDER = "\ue000question\ue000"


@dataclass(frozen=True)
class TokenizedPrompt:
    text: str
    ids: list[int]
    offsets: list[tuple[int, int]]
    """Each token's characters in `text`."""
    problem: slice
    """The tokens of the question itself."""


class Prompter:
    def __init__(self, spec: ModelSpec, tokenizer: Any, max_tokens: int | None) -> None:
        self._spec = spec
        self._tokenizer = tokenizer
        self._max_tokens = max_tokens
        before, _, after = self.render(_PLACEHOLDER).partition(_PLACEHOLDER)
        self.question_start, self._n_after = len(before), len(after)

    @cached_property
    def _dateless_template(self) -> str:
        # transformers gives a template plain data only, so its clock cannot be replaced by an argument.
        return _CLOCK.sub(
            lambda call: repr(_TEMPLATE_DATE.strftime(call[2])), self._tokenizer.get_chat_template()
        )

    def render(self, question: str) -> str:
        prompt = self._spec.prompt
        messages = prompt.messages(question)
        if not self._tokenizer.chat_template:
            paragraphs = [message["content"] for message in messages]
            return "\n\n".join([*paragraphs, prompt.reply_start] if prompt.reply_start else paragraphs)
        options = {"chat_template": self._dateless_template, **self._spec.chat_options}
        chat = self._tokenizer.apply_chat_template(
            messages, tokenize=False, add_generation_prompt=True, **options
        )
        return str(chat) + prompt.reply_start

    def tokenize(
        self, questions: Sequence[str], replies: Sequence[str] | None = None, room: int = 0
    ) -> list[TokenizedPrompt]:
        """Each question's prompt, followed by its reply if given. `room` more tokens must fit after it."""
        if not questions:
            return []
        prompts = [self.render(question) for question in questions]
        texts = prompts if replies is None else [a + b for a, b in zip(prompts, replies, strict=True)]
        # A chat template writes its own start token; adding another would double it.
        encoded = self._tokenizer(
            texts,
            add_special_tokens=not self._tokenizer.chat_template,
            return_offsets_mapping=True,
            verbose=False,
        )
        tokenized = []
        for row, question in enumerate(questions):
            ids, offsets = encoded["input_ids"][row], encoded["offset_mapping"][row]
            self._check_length(question, len(ids), room)
            first, last = self.question_start, len(prompts[row]) - self._n_after
            inside = [index for index, (start, end) in enumerate(offsets) if end > first and start < last]
            if not question.strip() or not inside:
                raise InputError(f"text {row + 1} of {len(questions)} is empty. Give the model a problem.")
            tokenized.append(TokenizedPrompt(texts[row], ids, offsets, slice(inside[0], inside[-1] + 1)))
        return tokenized

    def _check_length(self, question: str, n_tokens: int, room: int) -> None:
        if self._max_tokens is not None and n_tokens + room > self._max_tokens:
            reply = f", and {room} more for the reply" if room else ""
            raise InputError(
                f"the prompt for {excerpt(question)} needs {n_tokens} tokens{reply}, but "
                f"{self._spec.checkpoint} reads at most {self._max_tokens}. Shorten it or leave it out."
            )
