"""A causal language model behind its prompt."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from decaybench.runtime.formats.models import ModelSpec, Prompt
from decaybench.runtime.formats.progress import Progress, silent
from decaybench.runtime.formats.traces import POOLS, Answer, Pool, Reply, States, Trace
from decaybench.runtime.lm import loading
from decaybench.runtime.lm.answering import Answerer
from decaybench.runtime.lm.batching import CPU_MAX_PADDING, CPU_TOKEN_BUDGET, GPU_TOKEN_BUDGET, Batcher
from decaybench.runtime.lm.forward import Continuation, Forward, Output, Request, common_prefix_length
from decaybench.runtime.lm.generation import Sampling, generate_batch
from decaybench.runtime.lm.prompts import Prompter

N_TOP_LOGITS = 10
MAX_ANSWER_TOKENS = 12
_NUMBER_SO_FAR = re.compile(r" ?-?\d*")


class ModelRunner:
    """The tokenizer and the weights are each loaded on first use."""

    def __init__(self, spec: ModelSpec, device: str = "auto", token_budget: int | None = None) -> None:
        self.spec = spec
        self.device = loading.resolve_device(device)
        self.dtype = loading.resolve_dtype(spec.dtype, self.device)
        if self.device == "cpu":
            self.batcher = Batcher(token_budget or CPU_TOKEN_BUDGET, CPU_MAX_PADDING)
        else:
            self.batcher = Batcher(token_budget or GPU_TOKEN_BUDGET)
        # Each step of generating reads one token a row, so far more rows are needed to fill the machine.
        self._reply_batcher = Batcher(16 * self.batcher.token_budget)

    @cached_property
    def tokenizer(self) -> Any:
        return loading.load_tokenizer(self.spec)

    @cached_property
    def model(self) -> Any:
        return loading.load_model(self.spec, self.device, self.dtype)

    @cached_property
    def config(self) -> Any:
        return loading.load_config(self.spec).get_text_config()

    @cached_property
    def prompter(self) -> Prompter:
        return self._prompter_for(self.spec)

    @cached_property
    def forward(self) -> Forward:
        return Forward(self.model, self.batcher)

    @cached_property
    def answerer(self) -> Answerer:
        return Answerer(self.forward)

    def _prompter_for(self, spec: ModelSpec) -> Prompter:
        return Prompter(spec, self.tokenizer, getattr(self.config, "max_position_embeddings", None))

    def states(self, texts: Sequence[str], progress: Progress = silent) -> dict[Pool, States]:
        """For each pool, (texts, layers, width): at the prompt's last token, and over the text's tokens."""
        prompts = self.prompter.tokenize(texts)

        def pool(batch: list[int], output: Output) -> States:
            shape = output.states[0].shape[:2]
            weights = torch.zeros(shape[0], len(POOLS), shape[1])
            for row, index in enumerate(batch):
                ids, problem = prompts[index].ids, prompts[index].problem
                weights[row, 0, len(ids) - 1 - output.offset] = 1
                span = slice(problem.start - output.offset, problem.stop - output.offset)
                weights[row, 1, span] = 1 / (problem.stop - problem.start)
            pooled = [(weights.to(layer.device) @ layer.float()).cpu() for layer in output.states]
            return torch.stack(pooled, dim=2).numpy()

        shape = (len(POOLS), len(texts), self.config.num_hidden_layers + 1, self.config.hidden_size)
        states = np.empty(shape, np.float32)
        requests = [Request(prompt.ids, prompt.problem.start) for prompt in prompts]
        done = 0
        for batch, pooled in self.forward.map(requests, pool, states=True) if texts else ():
            states[:, batch] = pooled.swapaxes(0, 1)
            done += len(batch)
            progress("Computing states", done, len(texts))
        return dict(zip(POOLS, states, strict=True))

    def answer_probabilities(
        self,
        questions: Sequence[str],
        answers: Sequence[str],
        temperature: float,
        progress: Progress = silent,
    ) -> NDArray[np.float64]:
        """The chance that the reply goes on with exactly each answer, and then with no further digit."""
        requests = self.answer_requests(questions, answers)

        def probability(request: Request, logits: torch.Tensor) -> float:
            return float(self.step_chances(logits, request.written, temperature).prod())

        def read(batch: list[int], output: Output) -> list[float]:
            return [probability(requests[i], logits) for i, logits in zip(batch, output.logits, strict=True)]

        probabilities = np.empty(len(questions))
        done = 0
        for batch, values in self.forward.map(requests, read, states=False):
            probabilities[batch] = values
            done += len(batch)
            progress("Measuring", done, len(questions))
        return probabilities

    def answer_requests(self, questions: Sequence[str], answers: Sequence[str]) -> list[Request]:
        """Each prompt with its answer written. `first_needed` is the token that predicts the answer's first."""
        bare, answered = self.prompter.tokenize(questions), self.prompter.tokenize(questions, answers)
        # The answer starts where the tokens part: its first may have merged with the space before it.
        return [
            Request(whole.ids, common_prefix_length([prompt.ids, whole.ids]) - 1, wants_logits=True)
            for prompt, whole in zip(bare, answered, strict=True)
        ]

    def answers(
        self,
        questions: Sequence[str],
        given: Sequence[str] | None,
        temperature: float,
        progress: Progress = silent,
    ) -> list[Answer]:
        """The `given` answers, or else the likeliest whole numbers, each with how sure the model is of it."""
        requests = self.answer_requests(questions, ["1"] * len(questions) if given is None else given)
        if given is None:
            requests = [replace(request, ids=request.prompt) for request in requests]

        def belongs(ids: list[int]) -> bool:
            may_grow = given is None and len(ids) <= MAX_ANSWER_TOKENS
            return may_grow and bool(_NUMBER_SO_FAR.fullmatch(self.tokenizer.decode(ids)))

        def keep(reply: Continuation) -> Answer:
            return Answer(
                text=self.tokenizer.decode(reply.ids).strip(),
                chances=self.step_chances(reply.logits, reply.ids, temperature).numpy(),
                top_logits=_to_numpy(reply.logits.topk(N_TOP_LOGITS).values),
                states=_to_numpy(reply.states),
            )

        _ = self.digit_tokens  # made once, before any thread needs them
        answers: dict[int, Answer] = {}
        for index, answer in self.answerer.map(requests, belongs, keep):
            answers[index] = answer
            progress("Answering", len(answers), len(questions))
        return [answers[index] for index in range(len(questions))]

    def step_chances(self, logits: torch.Tensor, answer: Sequence[int], temperature: float) -> torch.Tensor:
        """The chance of each of the answer's tokens, and last that of no further digit."""
        chances = torch.softmax(logits.cpu().double() / temperature, dim=-1)
        another_digit = chances[-1:, self.digit_tokens].sum(dim=1).clamp(max=1)
        return torch.cat([chances[range(len(answer)), answer], 1 - another_digit])

    @cached_property
    def digit_tokens(self) -> list[int]:
        """Tokens that continue a number. Judged after a digit, as a token decoded alone can lose its space."""
        digit = self.tokenizer.encode("1", add_special_tokens=False)[-1]
        start = len(self.tokenizer.decode([digit]))
        tokens = range(min(len(self.tokenizer), self.config.vocab_size))
        texts = self.tokenizer.batch_decode([[digit, token] for token in tokens])
        return [token for token, text in enumerate(texts) if text[start : start + 1].isdecimal()]

    def trace(self, text: str, *, attentions: bool = True, logits: bool = True) -> Trace:
        (prompt,) = self.prompter.tokenize([text])
        usual_attention = self.model.config._attn_implementation
        if attentions:
            self.model.set_attn_implementation("eager")  # the fused kernels never form the maps
        try:
            with torch.no_grad():
                output = self.model(
                    input_ids=torch.tensor([prompt.ids], device=self.model.device),
                    use_cache=False,
                    output_hidden_states=True,
                    output_attentions=attentions,
                    logits_to_keep=0 if logits else 1,
                )
        finally:
            self.model.set_attn_implementation(usual_attention)
        maps = [_to_numpy(layer[0]) for layer in output.get("attentions") or () if layer is not None]
        return Trace(
            prompt=prompt.text,
            token_ids=np.array(prompt.ids),
            offsets=np.array(prompt.offsets),
            problem_tokens=prompt.problem,
            states=np.stack([_to_numpy(layer[0]) for layer in output.hidden_states], axis=1),
            attentions=np.stack(maps) if maps else None,
            logits=_to_numpy(output.logits[0]) if logits else None,
        )

    def generate(
        self, texts: Sequence[str], sampling: Sampling, seed: int = 0, progress: Progress = silent
    ) -> list[Reply]:
        """One step-by-step reply to each text. The same texts and seed give the same replies."""
        replies: dict[int, Reply] = {}
        for batch, batch_replies in self._reply_batches(texts, sampling, seed):
            replies.update(zip(batch, batch_replies, strict=True))
            progress("Generating", len(replies), len(texts))
        return [replies[index] for index in range(len(texts))]

    def _reply_batches(
        self, texts: Sequence[str], sampling: Sampling, seed: int
    ) -> Iterator[tuple[list[int], list[Reply]]]:
        spec = self.spec
        if spec.prompt.reply_start:
            # Such a prompt, and its examples, make the model answer at once instead of reasoning.
            spec = replace(spec, prompt=Prompt(system=spec.prompt.system))
        prompts = [p.ids for p in self._prompter_for(spec).tokenize(texts, room=sampling.max_new_tokens)]

        def compute(batch: list[int]) -> list[Reply]:
            batch_seed = int(np.random.SeedSequence([seed, batch[0]]).generate_state(1)[0])
            return generate_batch(
                self.model, self.tokenizer, [prompts[i] for i in batch], sampling, batch_seed
            )

        return self._reply_batcher.map([len(ids) + sampling.max_new_tokens for ids in prompts], compute)


def _to_numpy(tensor: torch.Tensor) -> NDArray[np.float32]:
    return tensor.float().cpu().numpy()
