"""From a question to the tokens that the model reads."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import Any

import numpy as np
from jinja2 import Environment, TemplateError, meta
from tokenizers.decoders import DecodeStream

from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.model.jobs import common_prefix_length
from decaybench.runtime.types.tokens import Tokens

# Some chat templates print today's date, which would make labels and states differ from day to day.
_TEMPLATE_DATE = datetime(2026, 1, 1)
_ANOTHER_DATE = datetime(2027, 12, 31, 23, 59, 59)
_CLOCK = re.compile(r"""strftime_now\(\s*(["'])(.*?)\1\s*\)""")
_GENERATION_TAG = re.compile(r"\{%[-+]?\s*(?:end)?generation\s*[-+]?%\}")  # which only transformers knows
_PLACEHOLDER = "\ue000question\ue000"


class Prompter:
    def __init__(self, spec: ModelSpec, tokenizer: Any, max_tokens: int | None) -> None:
        self._spec = spec
        self.tokenizer = tokenizer
        self.max_tokens = max_tokens
        before, _, after = self.render(_PLACEHOLDER).partition(_PLACEHOLDER)
        self.question_start, self._n_after = len(before), len(after)

    @property
    def _template(self) -> str:
        return str(self._spec.chat_options.get("chat_template") or self.tokenizer.get_chat_template())

    @property
    def shows_date(self) -> bool:
        return self.render(_PLACEHOLDER) != self.render(_PLACEHOLDER, _ANOTHER_DATE)

    @property
    def variables(self) -> set[str]:
        """The names that the chat template reads from its caller."""
        if not self.tokenizer.chat_template:
            return set()
        jinja = Environment(extensions=["jinja2.ext.loopcontrols"])
        return meta.find_undeclared_variables(jinja.parse(_GENERATION_TAG.sub("", self._template)))

    def render(self, question: str, date: datetime = _TEMPLATE_DATE) -> str:
        prompt = self._spec.prompt
        messages = prompt.messages(question)
        if not self.tokenizer.chat_template:
            paragraphs = [message["content"] for message in messages]
            return "\n\n".join([*paragraphs, prompt.reply_start] if prompt.reply_start else paragraphs)
        # transformers gives a template plain data only, so its clock cannot be replaced by an argument.
        template = _CLOCK.sub(lambda call: repr(date.strftime(call[2])), self._template)
        options = self._spec.chat_options | {"chat_template": template}
        try:
            chat = self.tokenizer.apply_chat_template(
                messages, tokenize=False, add_generation_prompt=True, **options
            )
        except (TemplateError, TypeError, ValueError) as error:
            remedy = (
                "If it takes no system message, leave out the prompt's `system`, or give --system-prompt an empty file."
                if isinstance(error, TemplateError) and prompt.system
                else "Check the model's `prompt` and `chat_options`."
            )
            raise InputError(
                f"the chat template of {self._spec.checkpoint} refuses the prompt: {excerpt(error, 200)}. {remedy}"
            ) from error
        return str(chat) + prompt.reply_start

    def tokenize(
        self, questions: Sequence[str], replies: Sequence[str | Sequence[int]] | None = None, room: int = 0
    ) -> list[Tokens]:
        """Each question's prompt, followed by its reply's text or ids if given. `room` more tokens must fit."""
        tokenized = []
        for row, question in enumerate(questions):
            prompt = self.render(question)
            ids, offsets = self._encode(prompt)
            text, n_prompt_tokens, reply = prompt, len(ids), "" if replies is None else replies[row]
            if not isinstance(reply, str):
                text = self._append(text, ids, offsets, reply)
            elif reply:
                text, bare = prompt + reply, ids
                ids, offsets = self._encode(text)
                # The reply starts where the tokens part: its first may have merged with the space before it.
                n_prompt_tokens = common_prefix_length([bare, ids])
            self._check_length(question, len(ids), room)
            first, last = self.question_start, len(prompt) - self._n_after
            inside = [index for index, (start, end) in enumerate(offsets) if end > first and start < last]
            if not question.strip() or not inside:
                raise InputError(f"text {row + 1} of {len(questions)} is empty. Give the model a problem.")
            problem = slice(inside[0], inside[-1] + 1)
            tokenized.append(Tokens(text, np.array(ids), np.array(offsets), problem, n_prompt_tokens - 1))
        return tokenized

    def _encode(self, text: str) -> tuple[list[int], list[tuple[int, int]]]:
        # A chat template writes its own start token; adding another would double it.
        encoded = self.tokenizer(
            text,
            add_special_tokens=not self.tokenizer.chat_template,
            return_offsets_mapping=True,
            verbose=False,
        )
        return encoded["input_ids"], encoded["offset_mapping"]

    def _append(self, text: str, ids: list[int], offsets: list[tuple[int, int]], reply: Sequence[int]) -> str:
        """Extends `ids` and `offsets` by these very tokens, and returns the text with theirs."""
        stream = DecodeStream(ids[-1:], skip_special_tokens=False)
        for token in map(int, reply):
            if not 0 <= token < len(self.tokenizer):
                raise InputError(f"a reply has the id {token}. Ids run from 0 to {len(self.tokenizer) - 1}.")
            piece = stream.step(self.tokenizer.backend_tokenizer, token) or ""  # None inside a character
            ids.append(token)
            offsets.append((len(text), len(text) + len(piece)))
            text += piece
        return text

    def _check_length(self, question: str, n_tokens: int, room: int) -> None:
        if self.max_tokens is not None and n_tokens + room > self.max_tokens:
            reply = f", and {room} more for the reply" if room else ""
            raise InputError(
                f"the prompt for {excerpt(question)} needs {n_tokens} tokens{reply}, but "
                f"{self._spec.checkpoint} reads at most {self.max_tokens}. Shorten it or leave it out."
            )
