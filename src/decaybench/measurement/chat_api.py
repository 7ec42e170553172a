"""The OpenAI API: what each kind of server must be told, and how its replies are read."""

import json
import time
from collections.abc import Collection, Mapping
from email.utils import mktime_tz, parsedate_tz
from typing import Any, NamedTuple

from decaybench.measurement.options import SamplingOptions, Server
from decaybench.measurement.questions import SampledReply
from decaybench.runtime.formats.models import ModelSpec

FAILED_FINISH_REASONS = ("abort", "content_filter", "error")


class TransientError(Exception):
    """Another attempt could fare better."""


class Completion(NamedTuple):
    """A reply, with whatever the server tells of the prompt that its model read."""

    reply: SampledReply
    n_prompt_tokens: int = 0
    prompt_ids: tuple[int, ...] = ()


def sampling_fields(server: Server, options: SamplingOptions) -> dict[str, Any]:
    """The fields of a request that leave no default of the server or the checkpoint in force."""
    fields = {"temperature": options.temperature, "top_p": options.top_p, "max_tokens": options.max_tokens}
    if server.kind == "openai":
        return fields
    truncation = {"top_k": options.top_k, "min_p": options.min_p}
    no_penalties = {"frequency_penalty": 0, "presence_penalty": 0}
    if server.kind == "transformers":
        # It refuses fields that it does not know, and without do_sample a temperature changes nothing.
        config = {"do_sample": True, "repetition_penalty": 1.0, **truncation}
        return fields | {"generation_config": json.dumps(config)}
    if server.kind == "llama.cpp":
        # Its own order applies the temperature last, so top_p and min_p would mean something else.
        order = ["temperature", "top_k", "top_p", "min_p"]
        return fields | truncation | no_penalties | {"repeat_penalty": 1.0, "samplers": order}
    # Older releases of vLLM spell no limit as -1 only.
    vllm = {"repetition_penalty": 1.0, "top_k": options.top_k or -1, "return_token_ids": True}
    return fields | truncation | no_penalties | vllm


def chat_fields(server: Server, options: SamplingOptions, spec: ModelSpec, question: str) -> dict[str, Any]:
    """The fields that leave the chat template to the server."""
    fields: dict[str, Any] = {"messages": spec.prompt.messages(question)}
    if server.kind == "openai":  # some read only this name of the limit, and others only `max_tokens`
        return fields | {"max_completion_tokens": options.max_tokens} | spec.chat_options
    if spec.chat_options:
        fields["chat_template_kwargs"] = spec.chat_options
    if server.kind == "vllm" and "reasoning_effort" in spec.chat_options:  # where it looks for gpt-oss
        fields["reasoning_effort"] = spec.chat_options["reasoning_effort"]
    return fields


def field_to_drop(body: Mapping[str, Any], dropped: Collection[str], refusal: str) -> str | None:
    """The next field that a refused request can do without. No option that the organizer has set is among them."""
    caps = ["max_tokens", "max_completion_tokens"] if "max_completion_tokens" in body else []
    neutral = [name for name in ("top_p", "temperature") if body[name] == 1]
    named = [name for name in (*neutral, "seed", *caps) if name in refusal]
    return next((name for name in (*named, *caps[:1], *neutral) if name not in dropped), None)


def without_fields(body: Mapping[str, Any], dropped: Collection[str]) -> dict[str, Any]:
    """One limit on the reply always stays."""
    kept = {name: value for name, value in body.items() if name not in dropped}
    return kept if "max_completion_tokens" in kept else kept | {"max_tokens": body["max_tokens"]}


def read_completion(body: str, max_tokens: int) -> Completion:
    try:
        completion = json.loads(body)
        (choice,) = completion["choices"]
        message = choice.get("message") or {"content": choice["text"]}
        text, ending = _as_text(message.get("content")), choice.get("finish_reason")
        reasoning = _as_text(message.get("reasoning") or message.get("reasoning_content"))
        usage = completion.get("usage") or {}
        n_tokens, n_prompt_tokens = (
            int(usage.get(f"{part}_tokens") or 0) for part in ("completion", "prompt")
        )
        ids = tuple(map(int, completion.get("prompt_token_ids") or choice.get("prompt_token_ids") or ()))
    except (ValueError, TypeError, LookupError, AttributeError):
        raise TransientError(f"the response is not one completion: {body}") from None
    if ending in FAILED_FINISH_REASONS:
        raise TransientError(f"the reply ended with {ending}")
    cut_off = ending == "length" or n_tokens >= max_tokens  # some servers report `stop` at the limit
    if ending == "stop" and n_tokens and not cut_off and not text.strip():
        # The server waited for the end of a think block that the model never wrote.
        text, reasoning = reasoning, ""
    return Completion(SampledReply(text, n_tokens, cut_off, reasoning=reasoning), n_prompt_tokens, ids)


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
