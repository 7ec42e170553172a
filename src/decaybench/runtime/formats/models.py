"""A model as a competition names it: the weights, and the prompt that its labels were measured with."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Literal

from decaybench.runtime.errors import SetupError
from decaybench.runtime.formats.files import MEGABYTE, content_hash, fingerprint
from decaybench.runtime.formats.json_files import read_json

Dtype = Literal["auto", "float32", "bfloat16", "float16"]
ADAPTER_FILES = ("adapter_config.json", "adapter_model.safetensors")
_SAMPLE_BYTES = MEGABYTE // 16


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
    """For a folder, the hash of its files that was recorded in place of a commit."""
    dtype: Dtype = "auto"
    """`auto` is float32 on a CPU and bfloat16 on CUDA."""
    prompt: Prompt = Prompt()
    chat_options: dict[str, Any] = field(default_factory=dict)
    """Given to the chat template, such as `reasoning_effort` or `enable_thinking`."""
    weights_hash: str | None = None
    """A folder's whole hash, where `revision` is a sampled one that older measurements are filed under."""
    adapter: str | None = None
    """A PEFT adapter on top of the checkpoint: a Hugging Face name, or a folder's absolute path."""
    adapter_revision: str | None = None
    """Its commit, or for a folder the hash of its files."""
    has_siblings: bool = field(default=False, compare=False)
    """The competition has adapters on this checkpoint. It is found out on reading, and never stored."""

    @property
    def shares_base(self) -> bool:
        return self.has_siblings or bool(self.adapter)

    @property
    def lineage(self) -> str:
        """A name that all models on one base share."""
        name = Path(self.checkpoint).name if Path(self.checkpoint).is_absolute() else self.checkpoint
        return f"{name}@{self.revision[:7]}" if self.revision else name

    @property
    def adapter_folder(self) -> Path | None:
        return Path(self.adapter) if self.adapter and Path(self.adapter).is_absolute() else None

    @property
    def is_pinned(self) -> bool:
        """A folder or a commit hash names fixed weights. A branch could move."""
        return Path(self.checkpoint).is_dir() or self.has_hash

    @property
    def has_hash(self) -> bool:
        return is_hash(self.revision)

    def step_by_step(self) -> "ModelSpec":
        """Without a started reply and its examples, which make the model answer at once."""
        return replace(self, prompt=Prompt(self.prompt.system)) if self.prompt.reply_start else self

    def to_dict(self) -> dict[str, Any]:
        entry = asdict(self)
        entry["prompt"]["examples"] = list(entry["prompt"]["examples"])
        unset = [key for key in ("weights_hash", "adapter", "adapter_revision") if entry[key] is None]
        return {key: value for key, value in entry.items() if key not in (*unset, "has_siblings")}

    @classmethod
    def from_dict(cls, entry: Mapping[str, Any]) -> "ModelSpec":
        prompt = dict(entry.get("prompt", {}))
        examples = tuple(Example(**example) for example in prompt.pop("examples", ()))
        return cls(**{**entry, "prompt": Prompt(examples=examples, **prompt)})

    def identity(self) -> dict[str, Any]:
        """All that decides what the model computes for a question. The id is only a name.

        The revision fixes the chat template, so this fixes the rendered prompt with no tokenizer at hand.
        """
        # Its hash names stored measurements and states, so a new key may join only where it is set.
        folder, prompt = Path(self.checkpoint), self.prompt
        examples = [{"question": example.question, "reply": example.reply} for example in prompt.examples]
        return {
            "checkpoint": folder.name
            if folder.is_absolute()
            else self.checkpoint,  # its place decides nothing
            "revision": whole_hash(folder) if folder.is_dir() and not self.has_hash else self.revision,
            "dtype": self.dtype,
            "prompt": {"system": prompt.system, "examples": examples, "reply_start": prompt.reply_start},
            "chat_options": dict(self.chat_options),
            **({"adapter": self.adapter_revision} if self.adapter else {}),
        }

    def with_present_weights(self, earlier: Mapping[str | None, str | None]) -> "ModelSpec":
        """A folder's spec, with the revision of the files that it holds now.

        `earlier` has the revisions that stored work is filed under, each with its `weights_hash`.
        """
        folder = Path(self.checkpoint)
        if not folder.is_dir():
            return self
        whole, sampled = whole_hash(folder), sampled_hash(folder)
        if sampled != whole and sampled in earlier and earlier[sampled] in (None, whole):
            return replace(self, revision=sampled, weights_hash=whole)
        return replace(self, revision=whole, weights_hash=None)

    def weights_have_changed(self) -> bool:
        """Whether a folder's files differ from those that were recorded."""
        if not self.has_hash:
            return False
        return self.with_present_weights({self.revision: self.weights_hash}).revision != self.revision

    def adapter_has_changed(self) -> bool:
        if (folder := self.adapter_folder) is None:
            return False
        is_staged = folder.name == self.adapter_revision  # a copy, which may be of one on Hugging Face
        return not folder.is_dir() if is_staged else adapter_hash(folder) != self.adapter_revision

    def adapter_files(self) -> list[Path]:
        """Its settings and its weights, downloaded if need be."""
        if self.adapter_has_changed():
            raise SetupError(
                f"the adapter in {self.adapter} is missing, or is not the one that the labels were measured on. "
                "Restore it, or run `decaybench build`."
            )
        if self.adapter_folder:
            return [self.adapter_folder / name for name in ADAPTER_FILES]
        from huggingface_hub import hf_hub_download

        try:
            return [
                Path(hf_hub_download(str(self.adapter), name, revision=self.adapter_revision))
                for name in ADAPTER_FILES
            ]
        except Exception as error:  # the hub's client lets its HTTP library's errors through
            raise SetupError(
                f"cannot fetch {' and '.join(ADAPTER_FILES)} of {self.adapter} at {self.adapter_revision} "
                f"({type(error).__name__}). Check the name and the network, and set HF_TOKEN for a private one."
            ) from error


def with_siblings_marked(models: Sequence[ModelSpec]) -> tuple[ModelSpec, ...]:
    adapted = {model.lineage for model in models if model.adapter}
    return tuple(replace(m, has_siblings=True) if m.lineage in adapted else m for m in models)


def is_hash(revision: str | None) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{40}", revision or ""))


def adapter_hash(folder: Path) -> str | None:
    """None unless the folder holds an adapter. Its other files, and the layout of its settings, decide nothing."""
    settings, weights = (folder / name for name in ADAPTER_FILES)
    if not (settings.is_file() and weights.is_file()):
        return None
    status = weights.stat()
    return fingerprint(
        read_json(settings), _file_hash(weights, status.st_size, status.st_ctime_ns), length=40
    )


def whole_hash(folder: Path) -> str:
    """What stands in for a commit hash where a checkpoint is a folder."""
    entries = []
    for path in _files_in(folder):
        status = path.stat()
        entries.append(
            (path.name, status.st_size, _file_hash(path.resolve(), status.st_size, status.st_ctime_ns))
        )
    return fingerprint(entries, length=40)


def sampled_hash(folder: Path) -> str:
    """What format 1 recorded. It equals the whole hash unless a file is over 16 MB, of which it reads only samples."""
    entries = []
    for path in _files_in(folder):
        size, digest = path.stat().st_size, hashlib.sha256()
        with path.open("rb") as file:
            for start in range(0, size, max(_SAMPLE_BYTES, size // 256)):
                file.seek(start)
                digest.update(file.read(_SAMPLE_BYTES))
        entries.append((path.name, size, digest.hexdigest()))
    return fingerprint(entries, length=40)


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.is_file())


@cache
def _file_hash(path: Path, size: int, changed_at: int) -> str:
    """A process reads each version of a file once."""
    return content_hash(path)
