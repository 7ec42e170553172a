"""Reading originals plainly and under every stress, all in one row: a mask says what each token sees.

The model must have attention in every block. A sliding window is ignored.
"""

import copy
import inspect
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

import torch
from prompts import Prompt
from stresses import Stress, stresses
from transformers import DynamicCache
from views import Reading, Views, views_of

from decaybench import Cases

PROMPTS_PER_ROW = 2  # attention spans the whole row, so a longer one costs more than it saves


@dataclass(frozen=True)
class Branch:
    """One reading of a prompt's last tokens."""

    prompt: Prompt
    stress: Stress
    places: torch.Tensor
    """Where each of the prompt's tokens stands, counting the shared start and then the row."""


def read(
    cases: Cases, problems: Sequence[tuple[str, str]], reserve: float = 0
) -> dict[tuple[str, str], Views]:
    """The views of each (text, answer), or of those that it reaches before only `reserve` seconds are left."""
    prompts = [Prompt.of(cases, *problem) for problem in problems]
    digits = [cases.tokenizer.encode(str(digit), add_special_tokens=False)[-1] for digit in range(10)]
    reader = Reader(cases.model, prompts)

    def read_row(first: int) -> list[tuple[tuple[str, str], Views]]:
        if cases.seconds_left < reserve:
            return []
        readings = enumerate(reader.read(prompts[first : first + PROMPTS_PER_ROW]), first)
        return [(problems[index], views_of(prompts[index], reading, digits)) for index, reading in readings]

    # The rows are short, so on a CPU two at a time, with half the cores each, are much faster.
    n_cores = torch.get_num_threads()
    n_workers = min(2, n_cores) if cases.model.device.type == "cpu" else 1
    with ThreadPoolExecutor(
        n_workers, initializer=lambda: torch.set_num_threads(n_cores // n_workers)
    ) as pool:
        views = dict(
            pair for row in pool.map(read_row, range(0, len(prompts), PROMPTS_PER_ROW)) for pair in row
        )
    torch.set_num_threads(n_cores)
    return views


class Reader:
    def __init__(self, model: Any, prompts: Sequence[Prompt]) -> None:
        self.model, self.embed = model.requires_grad_(False), model.get_input_embeddings()
        model.set_attn_implementation("eager")  # the fused kernels never form attention maps
        self.mean_embedding = self.embed(torch.arange(len(self.embed.weight), device=model.device)).mean(
            dim=0
        )
        # The worked examples are most of every prompt, so they are read once.
        columns = zip(*(prompt.ids[: prompt.start].tolist() for prompt in prompts), strict=False)
        self.n_shared = len(list(takewhile(lambda column: len(set(column)) == 1, columns)))
        self.prefix = DynamicCache()
        if self.n_shared:
            self._run(self.prefix, input_ids=prompts[0].ids[None, : self.n_shared], logits_to_keep=1)

    def read(self, prompts: Sequence[Prompt]) -> list[Reading]:
        trees = self._lay_out(prompts)
        branches = [branch for tree in trees for branch in tree]
        wanted = [branch.places[branch.prompt.last :] - self.n_shared for branch in branches]
        output = self._run(
            copy.deepcopy(self.prefix),
            **self._inputs(branches),
            logits_to_keep=torch.cat(wanted),
            output_hidden_states=True,
            output_attentions=True,
        )
        logits = iter(output.logits[0].float().cpu().split([len(steps) for steps in wanted]))
        readings = []
        for plain, *stressed in trees:
            rows = plain.places - self.n_shared
            queries = rows[[plain.prompt.last, -1]]
            states = torch.stack(
                [layer[0, rows[plain.prompt.start :]].cpu() for layer in output.hidden_states]
            )
            maps = torch.stack([layer[0][:, queries][..., plain.places].cpu() for layer in output.attentions])
            own, under_stress = next(logits), [next(logits) for _ in stressed]
            readings.append(Reading(own, under_stress, states.float(), maps.float().movedim(2, 0)))
        return readings

    def _lay_out(self, prompts: Sequence[Prompt]) -> list[list[Branch]]:
        """For each prompt, the plain reading and then each stress. Those need not read the answer's last token."""
        trees, free = [], self.n_shared
        for prompt in prompts:
            end = free + len(prompt.ids) - self.n_shared
            plain, free = torch.cat([torch.arange(self.n_shared), torch.arange(free, end)]), end
            trees.append([Branch(prompt, Stress(self.n_shared), plain)])
            for stress in stresses(prompt).values():
                own = torch.arange(free, free + len(prompt.ids) - 1 - stress.start)
                trees[-1].append(Branch(prompt, stress, torch.cat([plain[: stress.start], own])))
                free += len(own)
        return trees

    def _inputs(self, branches: Sequence[Branch]) -> dict[str, torch.Tensor]:
        n_tokens = sum(len(branch.places) - branch.stress.start for branch in branches)
        unseen = torch.finfo(self.model.dtype).min
        mask = torch.full((n_tokens, self.n_shared + n_tokens), unseen)
        ids, fading, positions = [], [], []
        for branch in branches:
            stress, zeros = branch.stress, torch.zeros(len(branch.prompt.ids))
            seen, own = torch.arange(len(branch.places)), torch.arange(stress.start, len(branch.places))
            biases = torch.where(own[:, None] >= seen, (zeros + stress.attention)[seen], unseen)
            mask[branch.places[own, None] - self.n_shared, branch.places] = biases
            ids.append(branch.prompt.ids[own])
            fading.append((zeros + stress.fading)[own])
            positions.append(own + stress.gap)
        embeddings = self.embed(torch.cat(ids).to(self.model.device))
        return {
            "inputs_embeds": embeddings.lerp(self.mean_embedding, torch.cat(fading)[:, None].to(embeddings))[
                None
            ],
            "position_ids": torch.cat(positions)[None],
            "attention_mask": mask[None, None].to(embeddings),
        }

    def _run(self, cache: DynamicCache, **options: Any) -> Any:
        # transformers renamed this argument within version 5.
        name = "cache" if "cache" in inspect.signature(self.model.forward).parameters else "past_key_values"
        placed = {key: x.to(self.model.device) if torch.is_tensor(x) else x for key, x in options.items()}
        return self.model(use_cache=True, **{name: cache}, **placed)
