"""The one call of the model, and the hooks that edit and gather during it. Layouts decide where tokens stand."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from threading import Event
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from decaybench.runtime.errors import InputError
from decaybench.runtime.model import linear_layers
from decaybench.runtime.model.architecture import Architecture, Part
from decaybench.runtime.model.jobs import SOURCES, Change, Job, Outputs, Quantity, Scope
from decaybench.runtime.types.tokens import Positions

_SOFTMAX_ROWS = 128
# Passes run side by side on one model, so a hook must ask which of them has called it.
_current: ContextVar["Pass"] = ContextVar("current pass")


def is_in_a_pass() -> bool:
    return _current.get(None) is not None


@dataclass(frozen=True, eq=False)
class Placement:
    """Where a job stands in a pass."""

    job: Job
    slots: Positions
    """For each of its tokens, the index among the pass's, with rows laid end to end. Negative if it is not there."""
    keys: Positions
    """For each token that has been read, the column of the attention maps."""


class _GatheredError(Exception):
    """Ends a pass early: the higher blocks would add nothing that is wanted."""


class Setting:
    """What the passes over some jobs have in common. They may run only while it is `installed`."""

    def __init__(
        self, architecture: Architecture, jobs: Sequence[Job], scope: Scope, is_hooked: bool
    ) -> None:
        self.architecture, self.scope, self.is_hooked = architecture, scope, is_hooked
        self.abandoned = Event()
        """Once it is set, no further pass starts."""
        self.quantities = {quantity for job in jobs for quantity in job.wants}
        parts = {SOURCES[quantity] for quantity in self.quantities if quantity in SOURCES}
        self.layers = {part: architecture.layers(part, scope.layers) for part in parts}
        self.needs_grad = scope.keeps_graph or "gradients" in self.quantities
        self._sites = {(change.part, change.layer) for job in jobs for change in job.changes}
        self._sites |= {(part, layer) for part, layers in self.layers.items() for layer in layers}
        self._n_skipped = max((job.resume.block for job in jobs if job.resume), default=0)
        # A hook on the head expects every position, as in a plain pass.
        head = architecture.head
        self.narrows_head = not (is_hooked and (head._forward_hooks or head._forward_pre_hooks))

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Afterwards the model is as it was found."""
        model, head = self.architecture.model, self.architecture.head
        with ExitStack() as undo:

            def replace_forward(module: nn.Module, forward: Callable[..., Any]) -> None:
                if "forward" in vars(module):
                    undo.callback(setattr, module, "forward", module.forward)
                else:
                    undo.callback(delattr, module, "forward")
                module.forward = forward

            for part, layer in self._sites:
                undo.enter_context(self._hook(part, layer))
            if self.narrows_head:
                # Narrowing its input, and not calling it ourselves, keeps any scaling or capping of the logits.
                undo.enter_context(head.register_forward_pre_hook(lambda _, x: _current.get().narrow(x[0])))
                if self.scope.precise_logits and type(head) is nn.Linear and head.weight.itemsize == 2:
                    undo.enter_context(
                        head.register_forward_hook(lambda m, x, _: linear_layers.float32_linear(m, *x))
                    )
            for layer in filter(linear_layers.suits_onednn, model.modules()):
                replace_forward(layer, partial(linear_layers.onednn_linear, layer))
            for index in range(self._n_skipped):
                block = self.architecture.blocks[index]
                replace_forward(block, partial(_unless_skipped, index, block.forward))
            if "attention" in self.layers:  # the fused kernels never form the maps
                undo.callback(model.set_attn_implementation, model.config._attn_implementation)
                model.set_attn_implementation("eager")
            yield

    def _hook(self, part: Part, layer: int) -> Any:
        architecture = self.architecture

        def visit_input(_: Any, inputs: tuple[Any, ...]) -> tuple[Any, ...]:
            return (_current.get().visit(part, layer, inputs[0]), *inputs[1:])

        def visit_output(_: Any, __: Any, output: Any) -> Any:
            if isinstance(output, Tensor):
                return _current.get().visit(part, layer, output)
            if part == "attention":
                return _current.get().gather_attention(layer, output[1])
            if isinstance(output, tuple):
                return visit_input(None, output)
            output.last_hidden_state = _current.get().visit(part, layer, output.last_hidden_state)
            return output

        if part == "states" and layer == architecture.n_blocks:
            return architecture.decoder.register_forward_hook(visit_output)
        module: Any = architecture.blocks[layer] if part == "states" else architecture.module(part, layer)
        if part in ("states", "heads"):
            return module.register_forward_pre_hook(visit_input)
        return module.register_forward_hook(visit_output)


def _unless_skipped(
    index: int, forward: Callable[..., Any], states: Tensor, *args: Any, **options: Any
) -> Any:
    return states if index < _current.get().first_block else forward(states, *args, **options)


class Pass:
    def __init__(
        self, setting: Setting, ids: Sequence[Sequence[int]], places: Sequence[Placement] = ()
    ) -> None:
        self._setting, self._places = setting, places
        self._device = setting.architecture.model.device
        self._ids = torch.tensor(ids, device=self._device)
        self.first_block = 0
        self.cache: Any = None
        """What the model returned for going on from here."""
        self.has_nan = False
        self._slots = {
            quantity: self._tensor(np.concatenate([p.slots[p.job.needed_for(quantity)] for p in places]))
            for quantity in sorted({quantity for place in places for quantity in place.job.wants})
        }
        self._changes: dict[tuple[Part, int], list[tuple[Tensor, Change, Tensor]]] = defaultdict(list)
        for place in places:
            for change in place.job.changes:
                is_here = place.slots[change.at] >= 0
                slots, added = (
                    self._tensor(place.slots[change.at][is_here]),
                    change.added[torch.tensor(is_here)],
                )
                self._changes[change.part, change.layer].append((slots, change, added.to(self._device)))
        self._found: dict[Quantity, dict[int, Tensor]] = {q: {} for q in self._slots if q in SOURCES}
        from_logits = [slots for quantity, slots in self._slots.items() if quantity not in SOURCES]
        self._logit_slots = torch.cat([self._tensor(np.empty(0, np.int64)), *from_logits]).unique()
        self._ends_early = not (from_logits or setting.is_hooked or setting.scope.prefix)
        if "mean_states" in self._slots:
            counts = self._tensor(self._counts("mean_states"))
            self._mean_weights = (torch.eye(len(counts), device=self._device) / counts).repeat_interleave(
                counts, 1
            )

    def run(self, **options: Any) -> list[Outputs]:
        """Each place's outputs. Logits stay on the device, and all else is on the CPU."""
        if self._setting.abandoned.is_set():
            raise CancelledError
        setting, token = self._setting, _current.set(self)
        if "attention" in self._slots and not setting.architecture.model.is_backend_compatible():
            options["output_attentions"] = True  # older architectures return no maps unasked
        with torch.set_grad_enabled(setting.needs_grad and bool(self._places)):
            try:
                output = setting.architecture.model(input_ids=self._ids, **options)
            except _GatheredError:
                return self._by_place(self._stacked())
            finally:
                _current.reset(token)
            self.cache = output.get("cache")
            logits = output.logits if setting.narrows_head else self.narrow(output.logits)
            return self._by_place(self._from_logits(logits[0].float()) | self._stacked())

    def narrow(self, everywhere: Tensor) -> Tensor:
        return everywhere.flatten(0, 1)[self._logit_slots.to(everywhere.device)][None]

    def visit(self, part: Part, layer: int, values: Tensor) -> Tensor:
        """Applies the changes to a part's values at every token, and then gathers from them."""
        flat = values.flatten(0, -2)
        if len(flat) != self._ids.numel():
            raise self._setting.architecture.refusal(f"does not keep its {part} as one vector for each token")
        if changes := self._changes.get((part, layer)):
            flat = flat.clone()
            for slots, change, added in changes:
                where = (slots.to(flat.device), change.columns)
                flat[where] = (change.kept * flat[where].float() + added.to(flat.device)).to(flat.dtype)
        for quantity in self._found:
            if SOURCES[quantity] != part or layer not in self._setting.layers[part]:
                continue
            slots = self._slots[quantity].to(flat.device)
            if quantity == "gradients":
                # Adding zeros changes nothing, and their gradient is that of the states.
                found = flat.new_zeros(len(slots), flat.shape[1]).requires_grad_()
                flat = flat.index_add(0, slots, found)
            elif quantity == "mean_states":
                found = self._mean_weights.to(flat.device) @ flat[slots].float()
            else:
                found = flat[slots]
            self._keep(quantity, layer, found)
        return flat.view_as(values)

    def gather_attention(self, layer: int, maps: Tensor | None) -> None:
        if "attention" not in self._found:
            return
        if not isinstance(maps, Tensor) or maps.ndim != 4:
            raise self._setting.architecture.refusal("returns no attention maps")
        slots, n_columns = self._slots["attention"].to(maps.device), self._ids.shape[1]
        self._keep("attention", layer, maps[slots // n_columns, :, slots % n_columns])

    def _keep(self, quantity: Quantity, layer: int, found: Tensor) -> None:
        self._found[quantity][layer] = found
        layers = self._setting.layers
        if self._ends_early and all(len(self._found[q]) == len(set(layers[SOURCES[q]])) for q in self._found):
            raise _GatheredError

    def _from_logits(self, logits: Tensor) -> Outputs:
        outputs: Outputs = {}
        for quantity, slots in self._slots.items():
            if quantity not in SOURCES:
                outputs[quantity] = logits[torch.searchsorted(self._logit_slots, slots).to(logits.device)]
        for quantity in outputs.keys() - {"logits"}:
            ids = [p.job.ids[position] for p in self._places for position in p.job.wants.get(quantity, ())]
            outputs[quantity] = _logprobs(outputs[quantity], ids, self._setting.scope.temperature)
        if "objective" in outputs:
            zeros = self._found["gradients"]
            gradients = torch.autograd.grad(outputs.pop("objective").sum(), list(zeros.values()))
            self._found["gradients"] = dict(zip(zeros, gradients, strict=True))
        return outputs

    def _stacked(self) -> Outputs:
        for quantity, found in self._found.items():
            if len(sizes := sorted({values.shape[1:].numel() for values in found.values()})) > 1:
                raise InputError(
                    f"this model ({self._setting.architecture.config.model_type}) has {SOURCES[quantity]} of "
                    f"{' and '.join(map(str, sizes))} numbers, which cannot share an array. "
                    "Use another model, or read one layer at a time with cases.read."
                )
        return {
            quantity: torch.stack(
                [found[n].to(self._device) for n in self._setting.layers[SOURCES[quantity]]], 1
            )
            for quantity, found in self._found.items()
        }

    def _by_place(self, together: Outputs) -> list[Outputs]:
        outputs: list[Outputs] = [{} for _ in self._places]
        self.has_nan = any(bool(values.isnan().any()) for values in together.values())
        for quantity, values in together.items():
            values = values if self._setting.scope.keeps_graph else values.detach()
            values = values if quantity == "logits" else values.cpu().float()
            if quantity == "heads":
                values = values.unflatten(2, (self._setting.architecture.config.num_attention_heads, -1))
            pieces = values.split(1 if quantity == "mean_states" else self._counts(quantity).tolist())
            for place, own, piece in zip(self._places, outputs, pieces, strict=True):
                if quantity == "attention":
                    piece = nn.functional.pad(piece[..., place.keys], (0, len(place.slots) - len(place.keys)))
                if quantity in place.job.wants:
                    own[quantity] = piece
        return outputs

    def _counts(self, quantity: Quantity) -> Positions:
        return np.array([len(place.job.needed_for(quantity)) for place in self._places])

    def _tensor(self, indices: Positions) -> Tensor:
        return torch.as_tensor(indices, device=self._device)


def _logprobs(logits: Tensor, ids: list[int], temperature: float) -> Tensor:
    """In float64, where a probability near 1 keeps its distance from 1."""
    chosen = torch.tensor(ids, dtype=torch.long, device=logits.device)[:, None]
    pieces = zip(logits.split(_SOFTMAX_ROWS), chosen.split(_SOFTMAX_ROWS), strict=True)
    return torch.cat(
        [(rows.double() / temperature).log_softmax(1).gather(1, own)[:, 0] for rows, own in pieces]
    )
