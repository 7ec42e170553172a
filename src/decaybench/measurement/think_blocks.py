"""Where a prompt leaves a thinking model, and its reply as it was before a server took the reasoning out."""

import re
from typing import TYPE_CHECKING

from decaybench.measurement.questions import SampledReply

if TYPE_CHECKING:
    from decaybench.runtime.model.prompts import Prompter

OPEN_THOUGHT = re.compile(r"<think>(?!.*</think>)", re.DOTALL)
NO_CHANNEL = re.compile(r"<\|start\|>assistant(?!.*<\|message\|>)", re.DOTALL)
_QUESTION = "(the problem)"
_ANALYSIS = "<|channel|>analysis<|message|>"
_CLOSING_MARKS = {
    "<think>": "\n</think>\n\n",
    "[THINK]": "[/THINK]",
    _ANALYSIS: "<|end|><|start|>assistant<|channel|>final<|message|>",
}


def closing_mark(text: str) -> str:
    """What would end the think block that is open at the text's end, if one is."""
    unclosed = (end for start, end in _CLOSING_MARKS.items() if text.rfind(start) > text.rfind(end.strip()))
    return next(unclosed, "")


def as_written(reply: SampledReply, prompter: "Prompter | None") -> str:
    """The marks are those that the prompt calls for. The space around them is lost, and the usual is put in."""
    if not reply.reasoning:
        return reply.text
    before, _, ending = prompter.render(_QUESTION).rpartition(_QUESTION) if prompter else ("", "", "")
    if NO_CHANNEL.search(ending):
        mark = start = _ANALYSIS
    elif "[THINK]" in before:
        mark = start = "[THINK]"
    else:
        mark, start = "<think>", "" if OPEN_THOUGHT.search(ending) else "<think>\n"
    end = _CLOSING_MARKS[mark]
    return start + reply.reasoning.strip() + (end + reply.text.lstrip() if reply.text.strip() else "")
