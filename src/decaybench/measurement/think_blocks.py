"""Where a prompt leaves a thinking model, and its reply as it was before a server took the reasoning out."""

import re
from typing import TYPE_CHECKING

from decaybench.measurement.questions import SampledReply

if TYPE_CHECKING:
    from decaybench.runtime.model.prompts import Prompter

OPEN_THOUGHT = re.compile(r"<think>(?!.*</think>)", re.DOTALL)
NO_CHANNEL = re.compile(r"<\|start\|>assistant(?!.*<\|message\|>)", re.DOTALL)
_QUESTION = "(the problem)"


def as_written(reply: SampledReply, prompter: "Prompter | None") -> str:
    """The marks are those that the prompt calls for. The space around them is lost, and the usual is put in."""
    if not reply.reasoning:
        return reply.text
    before, _, ending = prompter.render(_QUESTION).rpartition(_QUESTION) if prompter else ("", "", "")
    if NO_CHANNEL.search(ending):
        start, end = "<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"
    elif "[THINK]" in before:
        start, end = "[THINK]", "[/THINK]"
    else:
        start, end = "" if OPEN_THOUGHT.search(ending) else "<think>\n", "\n</think>\n\n"
    return start + reply.reasoning.strip() + (end + reply.text.lstrip() if reply.text.strip() else "")
