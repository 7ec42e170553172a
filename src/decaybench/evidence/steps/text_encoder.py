"""The control that reads the same text with a frozen encoder, which never solved the problem."""

from collections.abc import Sequence

import numpy as np
import torch
import transformers

from decaybench.evidence.steps.traces import WorkedTrace
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.metrics import Floats
from decaybench.runtime.model import loading

BATCH_SIZE = 32


class TextEncoder:
    def __init__(self, spec: ModelSpec) -> None:
        self.name, self._spec = spec.id, spec
        self._tokenizer = loading.from_pretrained(transformers.AutoTokenizer, spec)
        if self._tokenizer.pad_token is None or loading.load_config(spec).is_encoder_decoder:
            raise InputError(
                f"{spec.id} is not a text encoder such as BERT. Give --encoder another, or an empty name."
            )

    def steps(self, traces: Sequence[WorkedTrace]) -> Floats:
        """For each boundary, the mean state over its step's tokens, and the mean of those over all the text so far.

        The problem and each step are read apart, as such an encoder takes only a few hundred tokens.
        """
        model = (
            loading.from_pretrained(transformers.AutoModel, self._spec).eval().to(loading.resolve_device())
        )
        texts = sorted(
            {text for trace in traces for text in (trace.problem, *trace.steps)}, key=lambda t: (len(t), t)
        )
        means: dict[str, Floats] = {}
        for start in range(0, len(texts), BATCH_SIZE):
            batch = texts[start : start + BATCH_SIZE]
            inputs = self._tokenizer(batch, padding=True, truncation=True, return_tensors="pt").to(
                model.device
            )
            with torch.inference_mode():
                states, mask = model(**inputs).last_hidden_state.float(), inputs["attention_mask"][:, :, None]
                means.update(zip(batch, ((states * mask).sum(1) / mask.sum(1)).cpu().numpy(), strict=True))
        rows = []
        for trace in traces:
            own = np.array([means[text] for text in (trace.problem, *trace.steps)])
            so_far = own.cumsum(axis=0) / np.arange(1, len(own) + 1)[:, None]
            rows.append(np.hstack([own, so_far])[1:])
        return np.concatenate(rows)
