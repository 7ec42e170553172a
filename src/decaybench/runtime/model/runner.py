"""A causal language model behind its prompt: texts in, arrays out."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.step_states import Reading
from decaybench.runtime.model import generation, linear_layers, loading, short_answers
from decaybench.runtime.model.architecture import Architecture
from decaybench.runtime.model.engine import Budget, Engine
from decaybench.runtime.model.generation import Sampling
from decaybench.runtime.model.job_builder import make_job
from decaybench.runtime.model.jobs import SOURCES, Job, Outputs, Quantity, Scope
from decaybench.runtime.model.prompts import Prompter
from decaybench.runtime.progress import Progress, silent
from decaybench.runtime.types.edits import Edit
from decaybench.runtime.types.results import Answer, AnswerPool, Pool, Readout, Reply, States, Trace
from decaybench.runtime.types.tokens import At, Tokens

N_TOP_LOGITS = 10
MAX_ANSWER_TOKENS = 12
PACKED_SHARE = 1 / 3
"""Of the machine's memory, the most that a second copy of the weights may take."""
_NUMBER_SO_FAR = re.compile(r" ?-?\d*")


class ModelRunner:
    """The tokenizer and the weights are each loaded on first use."""

    def __init__(
        self,
        spec: ModelSpec,
        device: str = "auto",
        budget: Budget | None = None,
        *,
        only_writes: bool = False,
    ) -> None:
        """With `only_writes`, nobody will change the model or take gradients, so a CPU can write faster."""
        self._only_writes = only_writes
        self.spec = spec
        self.device = loading.resolve_device(device)
        self.dtype = loading.resolve_dtype(spec.dtype, self.device)
        self._budget = budget

    @cached_property
    def tokenizer(self) -> Any:
        return loading.load_tokenizer(self.spec)

    @cached_property
    def engine(self) -> Engine:
        model = loading.load_model(self.spec, self.device, self.dtype)
        if self._only_writes and not self.spec.shares_base:  # each sibling would keep a copy
            linear_layers.pack_weights(model, PACKED_SHARE * loading.memory_bytes("cpu"))
        return Engine(model, self._budget, is_frozen=self._only_writes)

    @property
    def model(self) -> Any:
        return self.engine.model

    @property
    def is_loaded(self) -> bool:
        return "engine" in vars(self)

    def release_memory(self) -> None:
        """Hands back what the GPU holds in reserve, for another process to use."""
        torch.cuda.empty_cache()

    @cached_property
    def config(self) -> Any:
        return loading.load_config(self.spec).get_text_config()

    @cached_property
    def prompter(self) -> Prompter:
        return Prompter(self.spec, self.tokenizer, getattr(self.config, "max_position_embeddings", None))

    @cached_property
    def reasoning_prompter(self) -> Prompter:
        if not self.spec.prompt.reply_start:
            return self.prompter
        return Prompter(self.spec.step_by_step(), self.tokenizer, self.prompter.max_tokens)

    @cached_property
    def digit_tokens(self) -> list[int]:
        """Tokens that continue a number. Judged after a digit, as a token decoded alone can lose its space."""
        digit = self.tokenizer.encode("1", add_special_tokens=False)[-1]
        start = len(self.tokenizer.decode([digit]))
        tokens = range(min(len(self.tokenizer), self.config.vocab_size))
        texts = self.tokenizer.batch_decode([[digit, token] for token in tokens])
        return [token for token, text in enumerate(texts) if text[start : start + 1].isdecimal()]

    def read(
        self,
        tokens: Sequence[Tokens],
        wants: Sequence[Mapping[Quantity, At]],
        edits: Sequence[Sequence[Edit]],
        layers: Sequence[int] | None = None,
        temperature: float = 1.0,
    ) -> Iterator[Readout]:
        """Every argument is checked at once. The model runs as the results are taken."""
        architecture = Architecture(self.model)
        for part in {SOURCES[quantity] for own in wants for quantity in own if quantity in SOURCES}:
            architecture.layers(part, layers)
        jobs = [make_job(architecture, *each) for each in zip(tokens, wants, edits, strict=True)]

        def readout(job: Job, outputs: Outputs) -> Readout:
            if "token_logprobs" in outputs:
                outputs["token_logprobs"].numpy()[job.wants["token_logprobs"] == 0] = np.nan
            return Readout(**{str(quantity): values.numpy() for quantity, values in outputs.items()})

        return map(readout, jobs, self.engine.read(jobs, Scope(layers, temperature)))

    def states(
        self, texts: Sequence[str], progress: Progress = silent, layers: Sequence[int] | None = None
    ) -> dict[Pool, States]:
        """For each pool, (texts, layers, width): at the prompt's last token, and over the text's tokens."""
        prompts = self.prompter.tokenize(texts)
        shape = (len(texts), self.config.num_hidden_layers + 1 if layers is None else len(layers))
        last, mean = np.empty((2, *shape, self.config.hidden_size), np.float32)
        jobs = [
            Job(p.ids.tolist(), {"states": p.positions("last"), "mean_states": p.positions("problem")})
            for p in prompts
        ]
        if all(shape):
            advance = _counting(progress, "Computing states", len(texts))
            for row, outputs in enumerate(
                self.engine.map(jobs, Scope(layers), lambda b, _: b.read(), advance)
            ):
                last[row], mean[row] = outputs["states"][0], outputs["mean_states"][0]
        return {"last": last, "mean": mean}

    def answer_states(
        self, texts: Sequence[str], answers: Sequence[str], layers: Sequence[int]
    ) -> dict[AnswerPool, States]:
        """For each pool, (texts, layers, width): at the answer's last token, and over the numbers' last tokens."""
        jobs = []
        for tokens in self.prompter.tokenize(texts, answers):
            ends = np.setdiff1d(tokens.numbers, tokens.numbers - 1)
            numbers = ends if len(ends) else tokens.positions("problem")
            jobs.append(Job(tokens.ids.tolist(), {"states": tokens.positions(-1), "mean_states": numbers}))
        outputs = list(self.engine.read(jobs, Scope(layers)))
        return {
            "answer": torch.cat([own["states"] for own in outputs]).numpy(),
            "numbers": torch.cat([own["mean_states"] for own in outputs]).numpy(),
        }

    def step_states(self, readings: Sequence[Reading], layers: Sequence[int]) -> list[States]:
        """For each, (points, layers, width)."""
        jobs = []
        for reading in readings:
            (tokens,) = self.prompter.tokenize([reading.question], [reading.reply])
            starts, ends = (tokens.offsets - len(tokens.text) + len(reading.reply)).T
            # A token may reach past the point. Before the answer, it must not hold the answer's start.
            counts = [
                np.searchsorted(ends, end, "right")
                if kind == "before_answer"
                else np.searchsorted(starts, end)
                for kind, end in reading.points
            ]
            jobs.append(Job(tokens.ids.tolist(), {"states": np.array(counts, np.int64) - 1}))
        return [outputs["states"].numpy() for outputs in self.engine.read(jobs, Scope(layers))]

    def answer_probabilities(
        self,
        questions: Sequence[str],
        answers: Sequence[str],
        temperature: float,
        progress: Progress = silent,
    ) -> NDArray[np.float64]:
        """The chance that the reply goes on with exactly each answer, and then with no further digit."""
        found = self.answers(questions, answers, temperature, progress, layers=[-1])
        return np.array([answer.probability for answer in found])

    def answers(
        self,
        questions: Sequence[str],
        given: Sequence[str] | None,
        temperature: float,
        progress: Progress = silent,
        layers: Sequence[int] | None = None,
    ) -> list[Answer]:
        """The `given` answers, or else the likeliest whole numbers, each with how sure the model is of it."""
        # A made-up answer shows where one starts: its first token may swallow the space before it.
        prompts = self.prompter.tokenize(questions, ["1"] * len(questions) if given is None else given)
        digit_tokens, decode = self.digit_tokens, self.tokenizer.decode
        jobs = []
        for prompt in prompts:
            end = prompt.last + 1 if given is None else len(prompt)
            wants: dict[Quantity, Any] = {
                "states": prompt.positions("last"),
                "logits": np.arange(prompt.last, end),
            }
            jobs.append(Job(prompt.ids[:end].tolist(), wants))

        def belongs(ids: list[int]) -> bool:
            return len(ids) <= MAX_ANSWER_TOKENS and bool(_NUMBER_SO_FAR.fullmatch(decode(ids)))

        def answer(batch: Any, indices: list[int]) -> list[Answer]:
            if given is None:
                written, outputs = short_answers.write_likeliest(batch, belongs)
            else:
                written, outputs = [jobs[i].ids[prompts[i].reply] for i in indices], batch.read()
            logits = [own["logits"] for own in outputs]
            chances = short_answers.step_chances(logits, written, digit_tokens, temperature)
            tops = torch.cat(logits).topk(N_TOP_LOGITS).values.cpu().split([len(own) for own in logits])
            return [
                Answer(decode(ids).strip(), chance.numpy(), top.numpy(), own["states"][0].numpy())
                for ids, chance, top, own in zip(written, chances, tops, outputs, strict=True)
            ]

        scope = Scope(layers, room=MAX_ANSWER_TOKENS if given is None else 0)
        return list(self.engine.map(jobs, scope, answer, _counting(progress, "Answering", len(jobs))))

    def trace(self, text: str, *, attentions: bool = True, logits: bool = True) -> Trace:
        (prompt,) = self.prompter.tokenize([text])
        architecture = Architecture(self.model)
        attentions &= any(architecture.module("attention", block) for block in range(architecture.n_blocks))
        wanted: dict[Quantity, bool] = {"states": True, "attention": attentions, "logits": logits}
        (out,) = self.read([prompt], [{quantity: "all" for quantity in wanted if wanted[quantity]}], [()])
        maps = np.ascontiguousarray(out.attention.transpose(1, 2, 0, 3)) if attentions else None
        return Trace(prompt.text, prompt.ids, prompt.offsets, prompt.problem, out.states, maps, out.logits)

    def generate(
        self,
        texts: Sequence[str],
        sampling: Sampling,
        seeds: Sequence[int],
        progress: Progress = silent,
        starts: Sequence[str] | None = None,
        goes_on: generation.GoesOn = lambda row, n_tokens: True,
    ) -> list[Reply]:
        """One step-by-step reply to each text, drawn from its own seed. With `starts`, what follows each."""
        prompts = self.reasoning_prompter.tokenize(texts, starts, room=sampling.max_new_tokens)
        jobs = [Job(prompt.ids.tolist(), {"logits": prompt.positions(-1)}) for prompt in prompts]
        stops, decode = generation.stop_tokens(self.model, self.tokenizer), self.tokenizer.decode

        def write(batch: Any, rows: list[int]) -> list[list[int]]:
            own_seeds = [seeds[row] for row in rows]
            return generation.write_replies(
                batch, sampling, own_seeds, stops, lambda i, n: goes_on(rows[i], n)
            )

        scope, replies = Scope(room=sampling.max_new_tokens, precise_logits=False), []
        written = self.engine.map(jobs, scope, write, _counting(progress, "Generating", len(jobs)))
        for prompt, ids in zip(prompts, written, strict=True):
            cut_off = ids[-1] not in stops
            ids = ids if cut_off else ids[:-1]
            # Some tokenizers drop a text's first space. Special tokens stay: some models mark reasoning with them.
            before = prompt.ids[prompt.reply][-1:].tolist()
            replies.append(Reply(decode(before + ids)[len(decode(before)) :], len(ids), cut_off))
        return replies


def _counting(progress: Progress, label: str, total: int) -> Callable[[int], None]:
    return lambda done: progress(label, done, total)
