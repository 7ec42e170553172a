"""Fitting one twin's LoRA adapter, on every block or on the last ones alone."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import peft
import torch
from safetensors.torch import save_file
from torch import Tensor

from decaybench.runtime.formats.models import ADAPTER_FILES
from decaybench.runtime.model.adapters import sibling_of
from decaybench.runtime.model.architecture import Architecture
from decaybench.runtime.model.runner import ModelRunner
from decaybench.runtime.model.short_answers import step_chances
from decaybench.tuning.batches import Batch

WARM_UP_SHARE = 0.1
MAX_GRADIENT_NORM = 1.0
BETAS = (0.8, 0.99)
"""Adam's usual ones would remember the first of a few dozen steps for too long."""


class Tuner:
    """Only LoRA's second matrix learns. Every twin has it in every block, so their files have one shape."""

    def __init__(
        self,
        base: ModelRunner,
        directions: Mapping[str, Tensor],
        temperature: float,
        last_blocks: int | None = None,
    ) -> None:
        self._base, self._temperature = base, temperature
        rank, modules = len(next(iter(directions.values()))), {name.rpartition(".")[2] for name in directions}
        config = peft.LoraConfig(r=rank, lora_alpha=2 * rank, target_modules=sorted(modules))
        self._adapted = peft.get_peft_model(sibling_of(base.model), config)
        self.model: Any = self._adapted.get_base_model().eval()
        for name, rows in directions.items():
            self.model.get_parameter(f"{name}.lora_A.default.weight").requires_grad_(False).copy_(
                rows.bfloat16()
            )
        blocks = Architecture(self.model).blocks
        self._front = blocks[: -(last_blocks or len(blocks))].requires_grad_(False)

    def logits(self, batch: Batch) -> list[Tensor]:
        with self._cached_front(batch):
            return batch.logits(self.model, with_gradients=True)

    def loss(self, batch: Batch) -> Tensor:
        """The cross-entropy between each answer's probability and the chance that it should have.

        An answer whose probability is under 1e-12 gets hardly any gradient, and so cannot swamp its batch.
        """
        steps = step_chances(self.logits(batch), batch.answers, self._base.digit_tokens, self._temperature)
        probabilities = torch.stack([own.prod() for own in steps])
        chances, weights = torch.tensor([(e.chance, e.weight) for e in batch.examples], dtype=torch.float64).T
        return torch.nn.functional.binary_cross_entropy(probabilities, chances, weights / weights.mean())

    def fit(
        self, batches: Sequence[Batch], rate: float, after_step: Callable[[], None] = lambda: None
    ) -> None:
        """The learning rate rises to about `rate`, and falls to 0."""
        weights = [each for each in self.model.parameters() if each.requires_grad]
        optimizer = torch.optim.AdamW(weights, rate, BETAS, foreach=True)
        n_rising = math.ceil(WARM_UP_SHARE * len(batches))
        for step, batch in enumerate(batches):
            optimizer.param_groups[0]["lr"] = rate * min((step + 1) / n_rising, 1 - step / len(batches))
            torch.autograd.backward(self.loss(batch))
            torch.nn.utils.clip_grad_norm_(weights, MAX_GRADIENT_NORM, foreach=True)
            optimizer.step()
            optimizer.zero_grad()
            after_step()

    def save(self, folder: Path) -> None:
        """In PEFT's own format, in bfloat16: some directions are too long for float16."""
        config: Any = self._adapted.peft_config["default"]
        config.base_model_name_or_path = self._base.spec.identity()["checkpoint"]
        config.target_modules, config.inference_mode = sorted(config.target_modules), True
        config.save_pretrained(folder)
        weights = peft.get_peft_model_state_dict(self._adapted, save_embedding_layers=False)
        save_file({name: each.bfloat16().cpu() for name, each in weights.items()}, folder / ADAPTER_FILES[1])

    @contextmanager
    def _cached_front(self, batch: Batch) -> Iterator[None]:
        """The untuned blocks run once for a batch. After that, each only hands on what the last of them gave."""
        with ExitStack() as undo:
            if batch.front is not None:
                for block in self._front:
                    undo.callback(setattr, block, "forward", block.forward)
                    block.forward = lambda *_, **__: batch.front
            elif self._front:
                undo.enter_context(
                    self._front[-1].register_forward_hook(lambda _, __, out: setattr(batch, "front", out))
                )
            yield
