"""What a build would still have to ask for, found by going through its steps without asking."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from decaybench.common.cluster import Cluster
from decaybench.dataset.asking import Asker, Step
from decaybench.dataset.config import BENCHMARK_FOLDER, BenchmarkSettings, read_settings
from decaybench.dataset.local_weights import with_present_weights
from decaybench.dataset.pipeline import gather
from decaybench.dataset.prompt_check import prompt_warnings, rendered_prompt
from decaybench.dataset.sources import read_sources
from decaybench.measurement.accuracy import Outcome, Tally
from decaybench.measurement.questions import Question
from decaybench.measurement.store import SampleCache
from decaybench.problems.templates import Template

CHARACTERS_PER_TOKEN = 3
TOKENS_PER_MESSAGE = 5
COMPRESSED_BYTES_PER_TOKEN = 1.5
BYTES_PER_OUTCOME = 100
BYTES_PER_MEASUREMENT = 40


@dataclass
class Work:
    model: str
    step: str
    requests: int = 0
    prompt_tokens: int = 0
    max_reply_tokens: int = 0
    likely_reply_tokens: int | None = None
    """Going by the replies that are stored, if there are any."""
    max_bytes: int = 0


@dataclass(frozen=True)
class Plan:
    work: list[Work]
    """If every problem that is still to be measured passes the filter."""
    max_redraws: int
    """Further problems that templates may draw for the filter if some do not."""
    prompts: dict[str, str]
    """By id, for each model that has exact measurements still to make."""
    warnings: list[str]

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
    settings, benchmark = with_present_weights(read_settings(root), root), root / BENCHMARK_FOLDER
    sources, counter = read_sources(benchmark, settings), _Counter(benchmark, settings, cluster)
    gather(sources, counter)
    n_templates = sum(isinstance(source, Template) for source in sources.items)
    spare_draws = settings.max_draws_per_template - settings.problems_per_template
    is_open = settings.min_base_accuracy > 0 and any(step == "filter" for _, step in counter.work)
    max_redraws = n_templates * spare_draws if is_open else 0
    unmeasured = [
        m for m in settings.models if m.id in counter.exact and any(n == m.id for n, _ in counter.work)
    ]
    prompts = {model.id: rendered_prompt(model) for model in unmeasured}
    warnings = [warning for model in unmeasured for warning in prompt_warnings(model, prompts[model.id])]
    return Plan(
        list(counter.work.values()), max_redraws, prompts, settings.warnings() + sources.warnings + warnings
    )


class _Counter(Asker):
    """Gives what is stored, and takes the rest to be answered rightly."""

    def __init__(self, benchmark: Path, settings: BenchmarkSettings, cluster: Cluster | None) -> None:
        super().__init__(benchmark, settings, cluster=cluster)
        self.work: dict[tuple[str, Step], Work] = {}
        self._counted: set[tuple[str, Question]] = set()

    def _measure(self, model_id: str, questions: Sequence[Question], step: Step) -> dict[Question, Tally]:
        missing = dict.fromkeys(self.exact[model_id].missing(questions), Tally(1.0))
        self._count(model_id, step, list(missing), None)
        return missing | super()._measure(model_id, [q for q in questions if q not in missing], step)

    def _sample(
        self, name: str, cache: SampleCache, draws: Sequence[Question], step: Step
    ) -> dict[Question, Outcome]:
        missing = set(cache.missing(draws))
        self._count(name, step, list(missing), cache)
        return super()._sample(name, cache, [draw for draw in draws if draw not in missing], step)

    def _tally_of(self, draws: Sequence[Question], outcomes: Mapping[Question, Outcome]) -> Tally:
        return super()._tally_of(draws, outcomes) if all(draw in outcomes for draw in draws) else Tally(1.0)

    def _count(self, name: str, step: Step, missing: list[Question], cache: SampleCache | None) -> None:
        if not (new := [question for question in missing if (name, question) not in self._counted]):
            return
        self._counted.update((name, question) for question in new)
        work = self.work.setdefault((name, step), Work(name, step))
        frame = next((m.prompt.messages("") for m in self.settings.models if m.id == name), [{"content": ""}])
        characters = sum(len(q.text) for q in new) + len(new) * sum(len(m["content"]) for m in frame)
        work.requests += len(new)
        work.prompt_tokens += characters // CHARACTERS_PER_TOKEN + len(new) * len(frame) * TOKENS_PER_MESSAGE
        if cache is None:
            work.max_bytes = work.requests * BYTES_PER_MEASUREMENT
            return
        work.max_reply_tokens = work.requests * cache.identity["max_tokens"]
        if (mean := cache.mean_tokens()) is not None:
            work.likely_reply_tokens = round(work.requests * mean)
        kept_tokens = work.prompt_tokens + work.max_reply_tokens
        work.max_bytes = round(kept_tokens * COMPRESSED_BYTES_PER_TOKEN) + work.requests * BYTES_PER_OUTCOME
