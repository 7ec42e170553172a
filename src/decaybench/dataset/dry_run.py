"""`build --dry-run`: what a build would still send to the models, and the prompts that they would read."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from decaybench.common.cluster import Cluster
from decaybench.dataset.build_hashes import with_present_weights
from decaybench.dataset.changes import describe_changes
from decaybench.dataset.config import BENCHMARK_FOLDER, read_settings
from decaybench.dataset.labels import label_cases
from decaybench.dataset.model_steps import Models, Store, measure_problems
from decaybench.dataset.sources import read_sources
from decaybench.dataset.splits import Split
from decaybench.dataset.stored_layers import step_sizes
from decaybench.measurement.measurers import Step
from decaybench.measurement.questions import Instruction, Question
from decaybench.measurement.served_prompt import ServedPrompt, load_prompter
from decaybench.measurement.store import ReplyStore
from decaybench.measurement.think_blocks import NO_CHANNEL, OPEN_THOUGHT
from decaybench.problems.templates import Template
from decaybench.runtime.errors import SetupError
from decaybench.runtime.formats.models import ModelSpec, Prompt

CHARACTERS_PER_TOKEN = 3
TOKENS_PER_MESSAGE = 5
COMPRESSED_BYTES_PER_TOKEN = 1.5
BYTES_PER_GRADE = 100
BYTES_PER_PROBABILITY = 40


class Work(NamedTuple):
    model: str
    step: str
    requests: int
    prompt_tokens: int
    max_reply_tokens: int
    likely_reply_tokens: int | None
    """Going by the replies that are stored, if there are any."""
    max_bytes: int


@dataclass(frozen=True)
class Plan:
    work: list[Work]
    """If every problem that is still to be measured passes the filter."""
    max_redraws: int
    """Further problems that templates may draw for the filter if some do not."""
    prompts: dict[str, str]
    """By id, all that each model reads for the first problem."""
    warnings: list[str]
    left_out: dict[str, str]
    changes: dict[Split, list[str]]
    frozen: tuple[Split, ...]
    step_values: dict[str, int]
    """By model, the most numbers that the states along the replies to all problems can hold."""

    @property
    def total(self) -> Work:
        likely = [work.likely_reply_tokens for work in self.work if work.max_reply_tokens]
        return Work(
            "total",
            "",
            sum(work.requests for work in self.work),
            sum(work.prompt_tokens for work in self.work),
            sum(work.max_reply_tokens for work in self.work),
            None if None in likely or not likely else sum(filter(None, likely)),
            sum(work.max_bytes for work in self.work),
        )


def plan(root: Path, cluster: Cluster | None = None) -> Plan:
    """Sends no request and writes no file."""
    settings = with_present_weights(read_settings(root), root)
    sources = read_sources(root, settings)
    stores: dict[tuple[str, Step], Store] = {}
    first_steps: dict[str, dict[Question | Instruction, Step]] = defaultdict(dict)

    def note(model_id: str, step: Step, store: Store, missing: list[Any]) -> None:
        """A request that two steps need is sent in the first."""
        for request in missing:
            stores[model_id, first_steps[model_id].setdefault(request, step)] = store

    warnings = [*settings.warnings(), *sources.warnings]
    models = Models(root / BENCHMARK_FOLDER, settings, cluster, warnings.append)
    measured = measure_problems(sources, settings, models, note)
    changes = describe_changes(sources.built, label_cases(measured, sources, settings, models)[0])
    work = []
    for (model_id, step), store in stores.items():
        prompt = next((model.prompt for model in settings.models if model.id == model_id), Prompt())
        texts = [request.text for request, first in first_steps[model_id].items() if first == step]
        work.append(_work(model_id, step, store, prompt, texts))
    n_templates = sum(isinstance(source, Template) for source in sources.items)
    spare_draws = settings.max_draws_per_template - settings.problems_per_template
    may_redraw = settings.min_base_accuracy > 0 and any(step == "filter" for _, step in stores)
    question = next((item.problem.text for item in measured.problems), "(the problem)")
    sizes = step_sizes(settings, warnings.append)
    step_values = {model_id: len(measured.problems) * size for model_id, size in sizes.items()}
    prompts = {}
    for model in settings.models:
        has_work, served = model.id in first_steps, models.served.get(model.id)
        if served and has_work:
            served.require_stored_alike()
        try:
            prompts[model.id] = _whole_prompt(model, served, question)
        except SetupError:
            if has_work:  # finished measurements need no tokenizer at hand
                raise
    if settings.measurement.mode == "exact":
        warnings += _prompt_warnings(prompts, question)
    warnings += measured.warnings
    max_redraws = n_templates * spare_draws if may_redraw else 0
    return Plan(
        work, max_redraws, prompts, warnings, measured.left_out, changes, settings.frozen_splits, step_values
    )


def _work(model_id: str, step: Step, store: Store, prompt: Prompt, texts: list[str]) -> Work:
    count, frame = len(texts), prompt.messages("")
    characters = sum(map(len, texts)) + count * sum(len(message["content"]) for message in frame)
    prompt_tokens = characters // CHARACTERS_PER_TOKEN + count * len(frame) * TOKENS_PER_MESSAGE
    if not isinstance(store, ReplyStore):
        return Work(model_id, step, count, prompt_tokens, 0, None, count * BYTES_PER_PROBABILITY)
    most, mean = count * store.identity["max_tokens"], store.mean_tokens()
    max_bytes = round((prompt_tokens + most) * COMPRESSED_BYTES_PER_TOKEN) + count * BYTES_PER_GRADE
    return Work(model_id, step, count, prompt_tokens, most, round(count * mean) if mean else None, max_bytes)


def _whole_prompt(model: ModelSpec, served: ServedPrompt | None, question: str) -> str:
    if prompter := served.prompter if served else load_prompter(model):
        return prompter.render(question)
    turns = (f"{message['role']}: {message['content']}" for message in model.prompt.messages(question))
    return "\n".join(["(whatever its server makes of these messages)", *turns])


def _prompt_warnings(prompts: dict[str, str], question: str) -> Iterator[str]:
    """In exact measurement, the started reply must stand where the model gives its final answer."""
    for model_id, prompt in prompts.items():
        reply = prompt.rpartition(question)[2]
        if OPEN_THOUGHT.search(reply):
            remedy = (
                'Set `chat_options: {enable_thinking: false}`, or begin `reply_start` with "</think>\\n\\n"'
            )
            yield f"the answer of {model_id} would be measured inside an open <think> block. {remedy}."
        elif NO_CHANNEL.search(reply):
            remedy = 'Begin `reply_start` with "<|channel|>final<|message|>"'
            yield f"the answer of {model_id} would be measured before any channel is opened. {remedy}."
