"""A model as a competition names it: the weights, and the prompt that its labels were measured with."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Literal

from decaybench.runtime.formats.files import MEGABYTE, fingerprint

Dtype = Literal["auto", "float32", "bfloat16", "float16"]


class _NoUnknownKeys:
    """Outside the runtime, pydantic validates these dataclasses and reads this setting."""

    __pydantic_config__: ClassVar[dict[str, str]] = {"extra": "forbid"}


@dataclass(frozen=True)
class Example(_NoUnknownKeys):
    question: str
    reply: str


@dataclass(frozen=True)
class Prompt(_NoUnknownKeys):
    system: str = ""
    examples: tuple[Example, ...] = ()
    reply_start: str = ""
    """Words put in the model's mouth, so that the answer comes next."""

    def messages(self, question: str) -> list[dict[str, str]]:
        turns = [("system", self.system)] if self.system else []
        for example in self.examples:
            turns += [("user", example.question), ("assistant", example.reply)]
        return [{"role": role, "content": content} for role, content in [*turns, ("user", question)]]


@dataclass(frozen=True)
class ModelSpec(_NoUnknownKeys):
    id: str
    checkpoint: str
    """A Hugging Face name or a folder."""
    revision: str | None = None
    dtype: Dtype = "auto"
    """`auto` is float32 on a CPU and bfloat16 on CUDA."""
    prompt: Prompt = Prompt()
    chat_options: dict[str, Any] = field(default_factory=dict)
    """Given to the chat template, such as `reasoning_effort` or `enable_thinking`."""

    @property
    def is_pinned(self) -> bool:
        """A folder or a commit hash names fixed weights. A branch could move."""
        return Path(self.checkpoint).is_dir() or bool(re.fullmatch(r"[0-9a-f]{40}", self.revision or ""))

    def to_dict(self) -> dict[str, Any]:
        entry = asdict(self)
        entry["prompt"]["examples"] = list(entry["prompt"]["examples"])
        return entry

    @classmethod
    def from_dict(cls, entry: Mapping[str, Any]) -> "ModelSpec":
        prompt = dict(entry.get("prompt", {}))
        examples = tuple(Example(**example) for example in prompt.pop("examples", ()))
        return cls(**{**entry, "prompt": Prompt(examples=examples, **prompt)})

    def identity(self) -> dict[str, Any]:
        """All that decides what the model computes for a question. The id is only a name.

        The revision fixes the chat template, so this fixes the rendered prompt with no tokenizer at hand.
        """
        identity = self.to_dict()
        del identity["id"]
        folder = Path(self.checkpoint)
        if folder.is_dir():
            identity["revision"] = _folder_revision(folder)
        if folder.is_absolute():  # where it lies decides nothing
            identity["checkpoint"] = folder.name
        return identity


def _folder_revision(folder: Path) -> str:
    """Stands in for a commit hash. Large files are sampled: training changes weights all through them."""
    samples = []
    for path in sorted(path for path in folder.iterdir() if path.is_file()):
        size = path.stat().st_size
        digest = hashlib.sha256()
        with path.open("rb") as file:
            for start in range(0, size, max(MEGABYTE // 16, size // 256)):
                file.seek(start)
                digest.update(file.read(MEGABYTE // 16))
        samples.append((path.name, size, digest.hexdigest()))
    return fingerprint(samples, length=40)
