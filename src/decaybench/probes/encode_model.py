"""Which model and prompt `encode` uses."""

from collections.abc import Sequence
from pathlib import Path

from decaybench.runtime.errors import InputError, choices, excerpt
from decaybench.runtime.formats.files import read_text
from decaybench.runtime.formats.models import ModelSpec

LOCAL_PROMPT = Path("prompts/solve.txt")
"""Where the official baselines keep theirs."""
OWN_PROMPT = (
    "Work through the mathematics problem one step at a time. End with a line that reads ANSWER: and then "
    "the result as an integer, or NaN if the problem cannot be solved."
)


def system_prompt(named: Path | None) -> tuple[str, str]:
    """The system message, and words that say where it came from. An empty one is not sent."""
    path = named or (LOCAL_PROMPT if LOCAL_PROMPT.is_file() else None)
    if path is None:
        return OWN_PROMPT, f"decaybench's own, as there is no {LOCAL_PROMPT} here and no --system-prompt"
    text = read_text(path).strip()
    return text, str(path) if text else f"none, as {path} is empty"


def competition_model(models: Sequence[ModelSpec], name: str | None) -> ModelSpec:
    """The model with that id or else that checkpoint. With no name, the only one."""
    ids = [model.id for model in models]
    matches = [model for model in models if name in (None, model.id)]
    matches = matches or [model for model in models if model.checkpoint == name]
    if not matches:
        raise InputError(f"the competition has no model {excerpt(name)}: {choices(name, ids)}")
    if len(matches) > 1:
        listed = ", ".join(model.id for model in matches)
        raise InputError(f"the competition has several models. Give --model-id with one of {listed}.")
    return matches[0]
