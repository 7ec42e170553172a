"""The chat completions API: what each kind of server must be told, and how its replies are read."""

import json
import time
from collections.abc import Mapping
from email.utils import mktime_tz, parsedate_tz
from typing import Any

from decaybench.measurement.options import SamplingOptions, Server
from decaybench.measurement.questions import SampledReply

FAILED_FINISH_REASONS = ("abort", "content_filter", "error")


class TransientError(Exception):
    """Another attempt could fare better."""


def option_fields(
    server: Server, options: SamplingOptions, chat_options: Mapping[str, Any]
) -> dict[str, Any]:
    """The fields of a request that leave no default of the server or the checkpoint in force."""
    standard = {"temperature": options.temperature, "top_p": options.top_p}
    no_penalties = {"frequency_penalty": 0, "presence_penalty": 0}
    if server.kind == "openai":
        return {**standard, "max_completion_tokens": options.max_tokens, **chat_options}
    fields: dict[str, Any] = {**standard, "max_tokens": options.max_tokens}
    if chat_options:
        fields["chat_template_kwargs"] = dict(chat_options)
    truncation = {"top_k": options.top_k, "min_p": options.min_p}
    if server.kind == "transformers":
        # It refuses fields that it does not know, and without do_sample a temperature changes nothing.
        config = {"do_sample": True, "repetition_penalty": 1.0, **truncation}
        return fields | {"generation_config": json.dumps(config)}
    if server.kind == "llama.cpp":
        # Its own order applies the temperature last, so top_p and min_p would mean something else.
        order = ["temperature", "top_k", "top_p", "min_p"]
        return fields | truncation | no_penalties | {"repeat_penalty": 1.0, "samplers": order}
    # Older releases of vLLM spell no limit as -1 only, and gpt-oss reads its effort from the request itself.
    effort = {name: value for name, value in chat_options.items() if name == "reasoning_effort"}
    vllm = {"repetition_penalty": 1.0, "top_k": options.top_k or -1}
    return fields | truncation | no_penalties | effort | vllm


def read_completion(body: str) -> SampledReply:
    try:
        completion = json.loads(body)
        (choice,) = completion["choices"]
        message, ending = choice["message"], choice.get("finish_reason")
        text = _as_text(message.get("content"))
        reasoning = _as_text(message.get("reasoning") or message.get("reasoning_content"))
        n_tokens = int((completion.get("usage") or {}).get("completion_tokens") or 0)
    except (ValueError, TypeError, LookupError, AttributeError):
        raise TransientError(f"the response is not one chat completion: {body}") from None
    if ending in FAILED_FINISH_REASONS:
        raise TransientError(f"the reply ended with {ending}")
    return SampledReply(text, n_tokens, cut_off=ending == "length", reasoning=reasoning)


def _as_text(content: Any) -> str:
    if isinstance(content, list):
        content = "".join(part["text"] for part in content if part["type"] == "text")
    # JSON can carry half of a character, which no file or tokenizer takes.
    return str((content or "").encode(errors="replace").decode())


def retry_after_seconds(header: str | None) -> float:
    """A Retry-After header holds seconds or a date. Anything else asks for no pause."""
    try:
        return max(0.0, float(header or 0))
    except ValueError:
        date = parsedate_tz(header or "")
        return max(0.0, mktime_tz(date) - time.time()) if date else 0.0
