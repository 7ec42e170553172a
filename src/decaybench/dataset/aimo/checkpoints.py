"""From a table's name for a model to the checkpoint that a method looks inside."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from decaybench.runtime.errors import InputError, choices, excerpt
from decaybench.runtime.formats.models import ModelSpec, Prompt
from decaybench.runtime.model.checkpoints import whole_checkpoint

_DEEPSEEK = "deepseek-ai/DeepSeek-R1-0528-Qwen3-8B"
_CHECKPOINTS = (
    _DEEPSEEK,
    "Qwen/Qwen3.5-4B",
    "Skywork/Skywork-OR1-Math-7B",
    "allenai/Olmo-3-7B-Think",
    "openai/gpt-oss-120b",
)
ALIASES = {"qwen3-8b": _DEEPSEEK} | {name.partition("/")[2].lower(): name for name in _CHECKPOINTS}
"""The public challenge's models. Its `qwen3-8b` is DeepSeek's distillation, and not Qwen's own model."""
_EFFORT = re.compile(r"(.+):(default|none|minimal|low|medium|high|xhigh)", re.IGNORECASE)
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*")
MIN_GPU_BILLIONS = 3


@dataclass
class ResolvedModels:
    specs: list[ModelSpec] = field(default_factory=list)
    stand_ins: dict[str, str] = field(default_factory=dict)
    """By model id, a checkpoint that is not known to be the one that was measured."""
    unknown: list[str] = field(default_factory=list)

    @property
    def require_gpu(self) -> bool:
        """Judged by a size in the checkpoint's name, such as 8B."""
        names = " ".join(Path(spec.checkpoint).name for spec in self.specs)
        sizes = re.findall(r"(?<![^\s_-])(\d+(?:\.\d+)?)b\b", names, re.IGNORECASE)
        return any(float(size) >= MIN_GPU_BILLIONS for size in sizes)


def resolve_models(
    ids: Sequence[str], given: Sequence[str], revision: str | None, system: str
) -> ResolvedModels:
    """`given` holds the values of --model-id: CHECKPOINT for every model, or NAME=CHECKPOINT for one."""
    named = _named_checkpoints(ids, given)
    models = ResolvedModels()
    for model_id in ids:
        name, effort = _name_and_effort(model_id)
        own = ALIASES.get(name.lower()) or (name if _HUB_NAME.fullmatch(name) else None)
        checkpoint = named.get(model_id) or named.get(name) or named.get("") or own
        if checkpoint is None:
            models.unknown.append(model_id)
            continue
        # Naming a model of one's own says what it is. A checkpoint for all, or for a known one, does not.
        is_identified = own is None and (model_id in named or name in named)
        if not is_identified and checkpoint not in (own, model_id):
            models.stand_ins[model_id] = checkpoint
        options = {"reasoning_effort": effort} if effort != "default" else {}
        models.specs.append(
            _pinned(ModelSpec(model_id, checkpoint, revision, "auto", Prompt(system), options))
        )
    if revision and len({spec.checkpoint for spec in models.specs}) > 1:
        raise InputError(
            "--revision fits one checkpoint, and there are several. Set each in task.yaml afterwards."
        )
    return models


def _name_and_effort(model_id: str) -> tuple[str, str]:
    match = _EFFORT.fullmatch(model_id)
    return (match[1], match[2].lower()) if match else (model_id, "default")


def _named_checkpoints(ids: Sequence[str], given: Sequence[str]) -> dict[str, str]:
    names = dict.fromkeys([*ids, *(_name_and_effort(model_id)[0] for model_id in ids)])
    named: dict[str, str] = {}
    for value in given:
        name, _, checkpoint = ("", "", value) if Path(value).is_dir() else value.strip().rpartition("=")
        if name and name not in names:
            raise InputError(f"--model-id: the table has no model {excerpt(name)}: {choices(name, names)}")
        if name in named:
            raise InputError("--model-id is given twice for one model. Write NAME=CHECKPOINT once for each.")
        if checkpoint and Path(checkpoint).is_dir():
            named[name] = str(Path(checkpoint).resolve())
        elif checkpoint.lower() in ALIASES or _HUB_NAME.fullmatch(checkpoint):
            named[name] = ALIASES.get(checkpoint.lower(), checkpoint)
        else:
            raise InputError(
                f"--model-id: {excerpt(checkpoint)} is no folder. Give one, or a Hugging Face name such as owner/model."
            )
    return named


def _pinned(spec: ModelSpec) -> ModelSpec:
    """At the commit that this machine has downloaded, if any: a branch could move."""
    folder = None if Path(spec.checkpoint).is_dir() else whole_checkpoint(spec)
    downloaded = replace(spec, revision=folder.name) if folder else spec
    return downloaded if downloaded.is_pinned else spec
