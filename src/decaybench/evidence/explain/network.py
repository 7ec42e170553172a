"""Running a model again with one state replaced, paying only for what that can change.

A prompt is read once, and its keys, values and states are kept. A patch at (layer, token) then runs the blocks
from that layer up, on the tokens from that one on. Many prompts are packed into one row, where a mask keeps
them apart, so nothing is padded and their shared start is held once.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import torch
import transformers
from torch import Tensor

from decaybench.measuring.measurements import Question
from decaybench.runtime.formats.errors import InputError
from decaybench.runtime.formats.progress import Progress, silent
from decaybench.runtime.lm import packing
from decaybench.runtime.lm.forward import UNSUPPORTED, is_close
from decaybench.runtime.lm.runner import ModelRunner

# Attention spans the whole pack, so a larger one costs more than it saves.
MAX_PACK_PROMPTS = 24
Past = list[tuple[Tensor, Tensor]]
"""Each block's keys and values, as (1, heads, tokens, width of a head)."""


@dataclass(frozen=True)
class Tokens:
    """A prompt and its answer, without the start that all prompts share."""

    ids: list[int]
    ends: list[int]
    """Where each token ends, in characters from the start of the question."""
    last: int
    """The token that predicts the answer's first."""

    @property
    def answer(self) -> list[int]:
        return self.ids[self.last + 1 :]

    def ending(self, character: int | None) -> int:
        """The token that completes so many characters of the question. None is the prompt's last."""
        return self.last if character is None else bisect_left(self.ends, character)


@dataclass(frozen=True)
class Reading:
    tokens: Tokens
    states: dict[int, Tensor]
    """The inputs of the network's `layers`, as (tokens, width)."""
    past: Past
    logits: Tensor
    """From `tokens.last` on."""


class Network:
    def __init__(self, runner: ModelRunner, layers: Sequence[int], progress: Progress = silent) -> None:
        self.runner = runner
        self.layers = layers
        self._progress = progress
        self._readings: dict[Question, Reading] = {}
        self._is_tried = False

    def read(self, questions: Sequence[Question]) -> list[Reading]:
        """Each question with its answer written for it. They are kept until `forget`."""
        new = [question for question in dict.fromkeys(questions) if question not in self._readings]
        if new:
            self._try_once()
            tokens = self.tokenize(new)
            for pack in _packs([len(each.ids) for each in tokens]):
                self._readings.update(zip(new[pack], self._read_pack(tokens[pack]), strict=True))
                self._progress("Reading prompts", pack.stop, len(new))
        return [self._readings[question] for question in questions]

    def forget(self) -> None:
        self._readings.clear()

    def patched(
        self, readings: Sequence[Reading], layer: int, places: Sequence[int], states: Tensor
    ) -> list[Tensor]:
        """Each reading's logits with its row of `states` put at its place. Gradients flow to `states`."""
        logits: list[Tensor] = []
        for pack in _packs([len(r.tokens.ids) - place for r, place in zip(readings, places, strict=True)]):
            logits += self._patch_pack(readings[pack], layer, places[pack], states[pack])
        return logits

    def tokenize(self, questions: Sequence[Question]) -> list[Tokens]:
        texts, answers = [q.text for q in questions], [q.answer for q in questions]
        prompter, shared = self.runner.prompter, len(self._shared_ids)
        return [
            Tokens(
                ids=prompt.ids[shared:],
                ends=[end - prompter.question_start for _, end in prompt.offsets[shared:]],
                last=request.first_needed - shared,
            )
            for prompt, request in zip(
                prompter.tokenize(texts, answers), self.runner.answer_requests(texts, answers), strict=True
            )
        ]

    @cached_property
    def _shared_ids(self) -> list[int]:
        (prompt,) = self.runner.prompter.tokenize(["A"])
        # The token before a question can merge with the question's first.
        return prompt.ids[: max(prompt.problem.start - 1, 0)]

    @cached_property
    def _shared_past(self) -> Past:
        cache = transformers.DynamicCache()
        ids = torch.tensor([[*self._shared_ids, 0]], device=self._model.device)
        self._model(
            input_ids=ids, use_cache=True, logits_to_keep=1, **{self.runner.forward.cache_name: cache}
        )
        return [(layer.keys[:, :, :-1], layer.values[:, :, :-1]) for layer in cache.layers]

    @cached_property
    def _model(self) -> Any:
        return self.runner.model.requires_grad_(False)

    @cached_property
    def _blocks(self) -> Any:
        count = self.runner.config.num_hidden_layers
        return next(
            m for m in self._model.modules() if isinstance(m, torch.nn.ModuleList) and len(m) == count
        )

    def _read_pack(self, tokens: Sequence[Tokens]) -> list[Reading]:
        cache = transformers.DynamicCache()
        for block, (keys, values) in enumerate(self._shared_past):
            cache.update(keys, values, block)
        output, logits = self._run(tokens, [0] * len(tokens), cache, output_hidden_states=True)
        readings, start, shared = [], 0, len(self._shared_ids)
        for each, own_logits in zip(tokens, logits, strict=True):
            rows = slice(start, start := start + len(each.ids))
            own = slice(shared + rows.start, shared + rows.stop)
            states = {layer: output.hidden_states[layer][0, rows].float().cpu() for layer in self.layers}
            past = [
                (layer.keys[:, :, own].clone(), layer.values[:, :, own].clone()) for layer in cache.layers
            ]
            readings.append(Reading(each, states, past, own_logits))
        return readings

    def _patch_pack(
        self, readings: Sequence[Reading], layer: int, places: Sequence[int], states: Tensor
    ) -> list[Tensor]:
        cache, pieces = transformers.DynamicCache(), list(zip(readings, places, states, strict=True))
        for block in range(layer, len(self._blocks)):
            keys, values = (
                torch.cat([shared, *(r.past[block][side][:, :, :place] for r, place, _ in pieces)], dim=2)
                for side, shared in enumerate(self._shared_past[block])
            )
            cache.update(keys, values, block)
        given = torch.cat(
            [torch.cat([state[None], r.states[layer][place + 1 :]]) for r, place, state in pieces]
        )
        with ExitStack() as undo:
            for block in self._blocks[:layer]:
                undo.callback(setattr, block, "forward", block.forward)
                block.forward = lambda hidden_states, *_, **__: hidden_states
            undo.enter_context(
                self._blocks[layer].register_forward_pre_hook(
                    lambda _, old: (given[None].to(old[0]), *old[1:])
                )
            )
            return self._run([reading.tokens for reading in readings], places, cache)[1]

    def _run(
        self, tokens: Sequence[Tokens], starts: Sequence[int], cache: Any, **options: Any
    ) -> tuple[Any, list[Tensor]]:
        """The tokens from each start on. `cache` holds the shared start, then each prompt's earlier tokens."""
        shared, device = len(self._shared_ids), self._model.device
        new = [(row, index) for row, t in enumerate(tokens) for index in range(starts[row], len(t.ids))]
        old = [(row, index) for row in range(len(tokens)) for index in range(starts[row])]
        rows, indices = torch.tensor([*old, *new]).T
        is_seen = (rows[len(old) :, None] == rows) & (indices[len(old) :, None] >= indices)
        mask = torch.zeros(len(new), shared + len(rows), dtype=self._model.dtype)
        mask[:, shared:].masked_fill_(~is_seen, torch.finfo(mask.dtype).min)
        wanted = [place for place, (row, index) in enumerate(new) if index >= tokens[row].last]
        output = self._model(
            input_ids=torch.tensor([[tokens[row].ids[index] for row, index in new]], device=device),
            position_ids=(shared + indices[len(old) :])[None].to(device),
            attention_mask=mask[None, None].to(device),
            logits_to_keep=torch.tensor(wanted, device=device),
            use_cache=True,
            **{self.runner.forward.cache_name: cache, **options},
        )
        return output, list(output.logits[0].float().cpu().split([len(t.ids) - t.last for t in tokens]))

    def _try_once(self) -> None:
        """Packing assumes plain attention in every block, so it must first give what an ordinary run gives."""
        if self._is_tried:
            return
        questions, layer = [Question("What is 12 + 3?", "15"), Question("Halve 8.", "4")], self.layers[-1]
        tokens, cause = self.tokenize(questions), None
        plain = torch.tensor([self._shared_ids + tokens[1].ids], device=self._model.device)
        expected = self._model(input_ids=plain).logits[0, -len(tokens[1].answer) - 1 :].float().cpu()
        try:
            readings = self._read_pack(tokens)
            own = torch.stack([reading.states[layer][2] for reading in readings])
            patched = self._patch_pack(readings, layer, [2, 2], own)[1]
            self._is_tried = is_close(patched, expected, self._model.dtype)
        except (*UNSUPPORTED, StopIteration) as fault:
            cause = fault
        if not self._is_tried:
            raise InputError(
                f"{self.runner.spec.checkpoint} cannot be patched: explain needs full attention in every block, with "
                "no recurrent layer and no window shorter than the prompt. Choose another --model."
            ) from cause


def states_at(readings: Sequence[Reading], layer: int, places: Sequence[int]) -> Tensor:
    return torch.stack([r.states[layer][place] for r, place in zip(readings, places, strict=True)])


def _packs(sizes: Sequence[int]) -> Iterator[slice]:
    start = 0
    for stop in range(1, len(sizes) + 1):
        if (
            stop in (len(sizes), start + MAX_PACK_PROMPTS)
            or sum(sizes[start : stop + 1]) > packing.MAX_TOKENS
        ):
            yield slice(start, stop)
            start = stop
