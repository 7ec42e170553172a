"""Models that we load ourselves, in this process or on a cluster. `server` has those that a server runs."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic

from decaybench.common.cluster import Cluster
from decaybench.measurement.options import SamplingOptions
from decaybench.measurement.questions import Question, Result, SampledReply, seed_of
from decaybench.runtime.formats.models import ModelSpec

if TYPE_CHECKING:
    from decaybench.runtime.model.runner import ModelRunner

PROMPTS_PER_SHARD = 256
REPLIES_PER_SHARD = 64
SHORT_REPLIES_PER_SHARD = 512
SHORT_REPLY_TOKENS = 256
"""Long replies come in small shards, as an interruption loses one. Short ones gain from being planned together."""
DECIMALS = 6
"""Beyond this, float32 results depend on the batch and the processor."""


class LocalBackend(ABC, Generic[Result]):
    """It loads its model on first use. Until then it can be pickled, for another process to do its work."""

    _only_writes = False

    def __init__(self, spec: ModelSpec, settings: dict[str, Any]) -> None:
        self._spec = spec
        self._settings = settings

    @cached_property
    def runner(self) -> "ModelRunner":
        from decaybench.runtime.model.runner import ModelRunner

        return ModelRunner(self._spec, only_writes=self._only_writes)

    def identity(self) -> dict[str, Any]:
        dtype = self.runner.dtype if self._spec.dtype == "auto" else self._spec.dtype
        return {**self._spec.identity(), "dtype": dtype, **self._settings}

    def run(self, requests: Sequence[Question]) -> Iterator[dict[Question, Result]]:
        return map(self.run_shard, self.shards(requests))

    @abstractmethod
    def shards(self, questions: Sequence[Question]) -> list[list[Question]]:
        """Shares of the work. A prompt that is too long is refused before time is spent."""

    @abstractmethod
    def run_shard(self, shard: list[Question]) -> dict[Question, Result]: ...


class ExactBackend(LocalBackend[float]):
    """The probability of the right answer, from one forward pass and with no sampling noise."""

    def __init__(self, spec: ModelSpec, temperature: float) -> None:
        super().__init__(spec, {"mode": "exact", "temperature": temperature})
        self._temperature = temperature

    def shards(self, questions: Sequence[Question]) -> list[list[Question]]:
        prompts = self.runner.prompter.tokenize([q.text for q in questions], [q.answer for q in questions])
        lengths = dict(zip(questions, map(len, prompts), strict=True))
        return in_shards(sorted(questions, key=lengths.__getitem__), PROMPTS_PER_SHARD)

    def run_shard(self, shard: list[Question]) -> dict[Question, float]:
        texts, answers = [q.text for q in shard], [q.answer for q in shard]
        probabilities = self.runner.answer_probabilities(texts, answers, self._temperature)
        return {q: round(float(p), DECIMALS) for q, p in zip(shard, probabilities, strict=True)}


class LocalSampler(LocalBackend[SampledReply]):
    _only_writes = True

    def __init__(self, spec: ModelSpec, options: SamplingOptions) -> None:
        super().__init__(spec, {"mode": "sampled", **options.sampling()})
        self._options = options

    def shards(self, questions: Sequence[Question]) -> list[list[Question]]:
        texts = list(dict.fromkeys(q.text for q in questions))
        self.runner.prompter.tokenize(texts, room=self._options.max_tokens)
        is_short = self._options.max_tokens <= SHORT_REPLY_TOKENS
        # In the order of their texts, the variants of a problem meet, and share their beginnings.
        ordered = sorted(questions, key=lambda q: (q.text, q.draw))
        return in_shards(ordered, SHORT_REPLIES_PER_SHARD if is_short else REPLIES_PER_SHARD)

    def run_shard(self, shard: list[Question]) -> dict[Question, SampledReply]:
        # The runtime has no pydantic, so it keeps the options in a plain type of its own.
        from decaybench.runtime.model.generation import Sampling

        options = self._options.sampling()
        sampling = Sampling(max_new_tokens=options.pop("max_tokens"), **options)
        replies = self.runner.generate([q.text for q in shard], sampling, list(map(seed_of, shard)))
        return {q: SampledReply(**asdict(reply)) for q, reply in zip(shard, replies, strict=True)}


class ClusterBackend(Generic[Result]):
    """Nothing of `backend` runs on the driver, which may lack the GPU that decides what `dtype: auto` means."""

    def __init__(self, backend: LocalBackend[Result], cluster: Cluster) -> None:
        self._backend = backend
        self._cluster = cluster
        self._identity = cluster.call(backend, lambda there, _: there.identity(), None)

    def identity(self) -> dict[str, Any]:
        return self._identity

    def run(self, requests: Sequence[Question]) -> Iterator[dict[Question, Result]]:
        backend, kind = self._backend, type(self._backend)
        # Exact shards grow longer, and the run should not end with one replica at work on the longest.
        shards = self._cluster.call(backend, kind.shards, requests)[::-1]
        return (results for _, results in self._cluster.map(backend, kind.run_shard, shards, self._identity))


def in_shards(questions: Sequence[Question], size: int) -> list[list[Question]]:
    return [list(questions[start : start + size]) for start in range(0, len(questions), size)]
