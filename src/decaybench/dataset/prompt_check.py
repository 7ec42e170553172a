"""The prompt as a model will read it, for an organizer to look over before any time is spent."""

import re

from decaybench.runtime.formats.models import ModelSpec

_OPEN_THOUGHT = re.compile(r"<think>(?!.*</think>)", re.DOTALL)
_NO_CHANNEL = re.compile(r"<\|start\|>assistant(?!.*<\|message\|>)", re.DOTALL)


def rendered_prompt(model: ModelSpec) -> str:
    from decaybench.runtime.model.runner import ModelRunner

    return ModelRunner(model, "cpu").prompter.render("(the problem)")


def prompt_warnings(model: ModelSpec, prompt: str) -> list[str]:
    """For exact measurement, where the started reply must stand where the model gives its final answer."""
    reply = prompt.rpartition("(the problem)")[2]
    if _OPEN_THOUGHT.search(reply):
        remedy = 'Set `chat_options: {enable_thinking: false}`, or begin `reply_start` with "</think>\\n\\n"'
        return [f"the answer of {model.id} would be measured inside an open <think> block. {remedy}."]
    if _NO_CHANNEL.search(reply):
        remedy = 'Begin `reply_start` with "<|channel|>final<|message|>"'
        return [f"the answer of {model.id} would be measured before any channel is opened. {remedy}."]
    return []
