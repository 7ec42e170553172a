"""A PEFT adapter on a base model, whose weights its siblings share."""

from copy import deepcopy
from pathlib import Path
from typing import Any

from torch import nn

from decaybench.runtime.errors import SetupError
from decaybench.runtime.formats.models import ModelSpec


def sibling_of(base: Any) -> Any:
    """Modules of its own around the base's very numbers, so that siblings can run in any order, or at once."""
    shared: dict[int, object] = {id(values): values for values in (*base.parameters(), *base.buffers())}
    # Some adapters give a layer new weights when they load, which must not reach the base.
    for weights in base.parameters():
        if type(weights) is nn.Parameter:
            shared[id(weights)] = nn.Parameter(weights.data, weights.requires_grad)
    return deepcopy(base, shared)


def with_adapter(base: Any, folder: Path, spec: ModelSpec) -> Any:
    """A plain transformers model, with the adapter's layers in it."""
    import peft  # which takes seconds

    config = peft.PeftConfig.from_pretrained(str(folder))
    if config.is_prompt_learning or getattr(config, "alora_invocation_tokens", None):
        raise SetupError(
            f"the adapter of {spec.id} adds or watches tokens, and so does not treat all alike. "
            "Use one that changes layers, such as plain LoRA."
        )
    if getattr(config, "bias", "none") != "none":
        raise SetupError(
            f"the adapter of {spec.id} replaces biases that its siblings share. "
            "Merge it into its base, and name the result as `checkpoint`."
        )
    try:
        adapted = peft.PeftModel.from_pretrained(sibling_of(base), folder, config=config)
    except RuntimeError as error:
        if "size mismatch" not in str(error):
            raise
        raise SetupError(
            f"the adapter of {spec.id} does not fit {spec.checkpoint}. Name the model that it was tuned on."
        ) from error
    # PEFT freezes the weights, and a method may want their gradients as with any other model.
    return adapted.get_base_model().requires_grad_().eval()
