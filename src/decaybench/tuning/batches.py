"""Examples as one tree of tokens, in which their prompt is read once."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from torch import Tensor

from decaybench.runtime.errors import InputError
from decaybench.runtime.model.architecture import Architecture
from decaybench.runtime.model.forward import Setting
from decaybench.runtime.model.jobs import Job, Scope
from decaybench.runtime.model.prompts import Prompter
from decaybench.runtime.model.tree_layout import NO_PREFIX, SpoiltError, Tree
from decaybench.tuning.examples import Example


class Batch:
    def __init__(self, examples: Sequence[Example], prompter: Prompter) -> None:
        prompts = prompter.tokenize([e.question for e in examples], [e.answer for e in examples])
        self.examples = examples
        self.answers: list[list[int]] = [prompt.ids[prompt.reply].tolist() for prompt in prompts]
        self._jobs = [Job(p.ids.tolist(), {"logits": np.arange(p.last, len(p))}) for p in prompts]
        self.front: Tensor | None = None
        """What a twin's untuned blocks put out, once they have run."""

    def logits(self, model: Any, *, with_gradients: bool = False) -> list[Tensor]:
        """For each example, before each of its answer's tokens and after the last."""
        architecture = Architecture(model)
        if not architecture.follows_masks:
            raise InputError(
                f"tune needs plain attention in every block, which {architecture.config.model_type} lacks. "
                "Tune it with other tools, and name the results as `adapter`."
            )
        scope = Scope(keeps_graph=with_gradients, precise_logits=False)
        setting = Setting(architecture, self._jobs, scope, is_hooked=False)
        with setting.installed():
            try:
                return [outputs["logits"] for outputs in Tree(setting, self._jobs, NO_PREFIX).read()]
            except SpoiltError:
                raise InputError(
                    "tuning overflowed. Lower `learning_rate`, or use a dtype with a wider range."
                ) from None
