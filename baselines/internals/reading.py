"""Forward and backward passes on each original with the model's answer, seen in several views."""

import copy
import inspect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

import numpy as np
import torch
from torch.nn.functional import normalize
from transformers import DynamicCache

from decaybench import Cases

TEMPERATURE = 0.6
TOKENS_PER_BATCH = 400
Views = dict[str, np.ndarray]


@dataclass(frozen=True)
class Prompt:
    """A problem's prompt and answer. Each mask has an entry for every token."""

    key: tuple[str, str]
    ids: list[int]
    start: int
    """The problem's first token."""
    last: int
    """The token that predicts the answer's first."""
    parts: dict[str, torch.Tensor]

    @classmethod
    def of(cls, cases: Cases, text: str, answer: str) -> "Prompt":
        prompt, tokenizer = cases.prompt(text), cases.tokenizer
        first, whole = prompt.rindex(text.strip()), prompt + answer
        tokens = tokenizer(whole, add_special_tokens=not tokenizer.chat_template, return_offsets_mapping=True)
        starts, ends = torch.tensor(tokens["offset_mapping"]).T
        digit = torch.tensor([whole[a:b].strip().isdecimal() for a, b in tokens["offset_mapping"]])
        before, after, sink = ends <= first, starts >= first + len(text.strip()), torch.arange(len(ends)) == 0
        parts = {
            "numbers": ~before & ~after & digit,
            "words": ~before & ~after & ~digit,
            "reply": after,
            "example_numbers": before & digit,
            "example_words": before & ~digit & ~sink,
            "sink": sink,
        }
        return cls(
            (text, answer),
            tokens["input_ids"],
            int(before.sum()),
            int((ends <= len(prompt)).sum()) - 1,
            parts,
        )


def read(
    cases: Cases, problems: Sequence[tuple[str, str]], reserve: float = 0
) -> dict[tuple[str, str], Views]:
    """The views of each (text, answer), or of those that it reaches before only `reserve` seconds are left."""
    model = cases.model.requires_grad_(False)
    model.set_attn_implementation("eager")  # the fused kernels never form attention maps
    prompts = [Prompt.of(cases, *problem) for problem in problems]
    digits = [cases.tokenizer.encode(str(digit), add_special_tokens=False)[-1] for digit in range(10)]
    # The worked examples are most of every prompt, so they are read once.
    columns = zip(*(prompt.ids[: prompt.start] for prompt in prompts), strict=False)
    shared = [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]
    prefix = DynamicCache(config=model.config)
    if shared:
        _run(model, prefix, input_ids=torch.tensor([shared], device=model.device))

    def read_batch(batch: Sequence[Prompt]) -> list[tuple[tuple[str, str], Views]]:
        if cases.seconds_left < reserve:
            return []
        ids = torch.tensor([prompt.ids[len(shared) :] for prompt in batch], device=model.device)
        cache, embeddings = copy.deepcopy(prefix), model.get_input_embeddings()(ids).requires_grad_()
        cache.batch_repeat_interleave(len(batch))
        inside = {"output_hidden_states": True, "output_attentions": True}
        n_steps = len(batch[0].ids) - batch[0].last
        output = _run(model, cache, inputs_embeds=embeddings, logits_to_keep=n_steps, **inside)
        views, blinded = list(_views(batch, ids, output, digits)), _blinded(model, batch, ids, cache)
        return [
            (prompt.key, own | {"blinded": np.array([np.exp(log_chance), np.log(1e-6 - log_chance)])})
            for prompt, own, log_chance in zip(batch, views, blinded, strict=True)
        ]

    # These batches are small, so on a CPU two at a time, with half the cores each, are much faster.
    n_cores = torch.get_num_threads()
    n_workers = min(2, n_cores) if model.device.type == "cpu" else 1
    with ThreadPoolExecutor(
        n_workers, initializer=lambda: torch.set_num_threads(n_cores // n_workers)
    ) as pool:
        results = [pair for pairs in pool.map(read_batch, _batches(prompts, len(shared))) for pair in pairs]
    torch.set_num_threads(n_cores)
    return dict(results)


def _batches(prompts: Sequence[Prompt], n_shared: int) -> Iterator[Sequence[Prompt]]:
    """Prompts of one length, with answers of one length, need no padding. Large batches are cheapest, and first."""
    alike = defaultdict(list)
    for prompt in prompts:
        alike[len(prompt.ids), prompt.last].append(prompt)
    for (length, _), members in sorted(alike.items(), key=lambda item: (-len(item[1]), item[0])):
        size = max(1, TOKENS_PER_BATCH // (length - n_shared))
        yield from (members[first : first + size] for first in range(0, len(members), size))


def _run(model: Any, cache: Any, **options: Any) -> Any:
    name = "cache" if "cache" in inspect.signature(model.forward).parameters else "past_key_values"
    return model(use_cache=True, **{name: cache}, **options)


@torch.no_grad()
def _blinded(model: Any, batch: Sequence[Prompt], ids: torch.Tensor, cache: Any) -> list[float]:
    """The answer's log probability when the reply is read again, and may attend to the numbers but not the words."""
    length, n_answer = len(batch[0].ids), len(batch[0].ids) - batch[0].last - 1
    n_reply = min(int(prompt.parts["reply"].sum()) for prompt in batch)
    is_seen = torch.stack([~prompt.parts["words"] & ~prompt.parts["reply"] for prompt in batch])
    logits = _run(
        model,
        cache,
        input_ids=ids[:, -n_reply:],
        attention_mask=torch.cat([is_seen, torch.ones(len(batch), n_reply)], dim=1).to(ids),
        position_ids=torch.arange(length - n_reply, length)[None].to(ids),
        logits_to_keep=n_answer + 1,
    ).logits[:, :-1]
    answers = ids[:, ids.shape[1] - n_answer :, None]
    return list(logits.float().log_softmax(dim=2).gather(2, answers).sum(dim=(1, 2)).tolist())


def _log_odds(logits: torch.Tensor, answers: torch.Tensor, digits: list[int]) -> torch.Tensor:
    """Of each of the answer's tokens, and last of no further digit: (rows, steps)."""
    is_right = torch.zeros_like(logits, dtype=torch.bool)
    is_right[:, :-1].scatter_(2, answers[..., None], True)
    is_right[:, -1], is_right[:, -1, digits] = True, False
    right, wrong = (logits.masked_fill(mask, -torch.inf).logsumexp(dim=2) for mask in (~is_right, is_right))
    return right - wrong


def _views(batch: Sequence[Prompt], ids: torch.Tensor, output: Any, digits: list[int]) -> Iterator[Views]:
    skipped = len(batch[0].ids) - ids.shape[1]
    last = batch[0].last - skipped
    odds = _log_odds(output.logits.float() / TEMPERATURE, ids[:, last + 1 :], digits)
    margins = -(-odds).logsumexp(dim=1)  # a soft minimum: an answer is as firm as its weakest step
    layers = output.hidden_states[:-1:2]
    gradients = torch.stack(torch.autograd.grad(margins.sum(), layers), dim=1)
    states = torch.stack(layers, dim=1)  # (rows, every second layer, tokens, width)
    attentions = torch.stack([maps[:, :, [last, -1]] for maps in output.attentions], dim=1)
    by_row = (
        x.detach().float().cpu() for x in (margins, odds, output.logits[:, 0], gradients, states, attentions)
    )
    for prompt, margin, own_odds, logits, gradient, state, attention in zip(batch, *by_row, strict=True):
        parts = [prompt.parts[name][skipped:] for name in ("numbers", "words", "reply")]
        shares = (1e-4 + attention @ torch.stack(list(prompt.parts.values()), dim=1).float()).log()
        middle = gradient[len(layers) // 4 : 3 * len(layers) // 4 : 2]
        views = {
            "base": margin.sigmoid(),
            "confidence": _confidence(margin, own_odds, logits),
            "attention_before": shares[:, :, 0],
            "attention_after": shares[:, :, 1],
            "states_after": state[len(layers) // 2 :, -1],
            "last_gradient": normalize(middle[:, last], dim=1),
            "number_gradient": normalize(middle[:, parts[0]].sum(dim=1), dim=1),
            **_sensitivity(margin, gradient, state, parts),
        }
        yield {name: view.flatten().numpy().copy() for name, view in views.items()}


def _confidence(margin: torch.Tensor, odds: torch.Tensor, logits: torch.Tensor) -> torch.Tensor:
    top = logits.topk(10).values
    log_odds = torch.stack([margin, odds[0], odds[-1]]).asinh()
    return torch.cat(
        [margin.sigmoid()[None], log_odds, top[0] - top[[1, 2, 4, 9]], torch.tensor([len(odds)])]
    )


def _sensitivity(
    margin: torch.Tensor, gradient: torch.Tensor, state: torch.Tensor, parts: Sequence[torch.Tensor]
) -> dict[str, torch.Tensor]:
    # How far the margin can move when a token's state changes by its own length, and does when it is scaled up.
    reaches, pushes = gradient.norm(dim=2) * state.norm(dim=2), (gradient * state).sum(dim=2)
    in_parts = torch.cat([reaches * part for part in parts])
    reach = 1e-3 + torch.cat([in_parts.norm(dim=1), in_parts.amax(dim=1)])
    push = torch.cat([(pushes * part).sum(dim=1) for part in parts])
    return {"distance": margin / reach, "reach": torch.cat([reach.log(), push])}
