"""Exact and sampled measurement, behind one interface."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, Protocol

from decaybench.measurement.accuracy import Accuracy
from decaybench.measurement.grading import GradedReply
from decaybench.measurement.options import SampledMeasurement
from decaybench.measurement.questions import Backend, Question, SampledReply
from decaybench.measurement.store import ReplyStore, ResultFiles, StoredReplies
from decaybench.runtime.formats.files import fingerprint

Step = Literal["filter", "originals", "variants", "shown", "writing"]
"""Of a build."""


class Measurer(Protocol):
    """One model's accuracies. Opening it writes nothing."""

    identity: dict[str, Any]

    def requests(self, question: Question, step: Step) -> list[Question]:
        """What the model is sent, for the question's accuracy."""

    def missing(self, requests: Iterable[Question]) -> list[Question]:
        """The distinct requests that the model must still be sent."""

    def measure(self, missing: Sequence[Question]) -> Iterator[int]:
        """Sends them, and yields how many more are safely stored."""

    def accuracies(self, questions: Sequence[Question], step: Step) -> dict[Question, Accuracy]:
        """From what is stored. A question that has a missing request is left out."""


class ExactMeasurer:
    def __init__(self, root: Path, backend: Backend[Question, float]) -> None:
        self._backend = backend
        self.identity = backend.identity()
        self._files = ResultFiles(root, self.identity)
        self._stored = dict(self._files.read())

    def requests(self, question: Question, step: Step) -> list[Question]:
        return [question]

    def missing(self, requests: Iterable[Question]) -> list[Question]:
        return [question for question in dict.fromkeys(requests) if _key(question) not in self._stored]

    def measure(self, missing: Sequence[Question]) -> Iterator[int]:
        for probabilities in self._backend.run(missing):
            results = {_key(question): {"accuracy": value} for question, value in probabilities.items()}
            self._files.write(results)
            self._stored |= results
            yield len(results)

    def accuracies(self, questions: Sequence[Question], step: Step) -> dict[Question, Accuracy]:
        return {q: Accuracy(result["accuracy"]) for q in questions if (result := self._stored.get(_key(q)))}


def _key(question: Question) -> str:
    return fingerprint(question.text, question.answer)


class SampledMeasurer(ReplyStore[Question]):
    def __init__(
        self,
        root: Path,
        replies_root: Path,
        sampler: Backend[Question, SampledReply],
        sizes: SampledMeasurement,
    ) -> None:
        super().__init__(root, replies_root, sampler)
        # A problem passes the filter partly by luck, which would raise its base accuracy if a label used it.
        self._draws = {
            "filter": [f"filter {index}" for index in range(sizes.filter_samples)],
            "originals": [f"label {index}" for index in range(sizes.base_samples)],
            "variants": [f"label {index}" for index in range(sizes.variant_samples)],
            # Were they a label's, they would show the luck in a held-out base accuracy.
            "shown": [f"shown {index}" for index in range(sizes.shown_samples)],
        }
        self._votes = sizes.votes
        self.used: dict[Question, GradedReply] = {}
        """Every reply that `accuracies` has counted."""

    def requests(self, question: Question, step: Step) -> list[Question]:
        return [replace(question, draw=draw) for draw in self._draws[step]]

    def accuracies(self, questions: Sequence[Question], step: Step) -> dict[Question, Accuracy]:
        # Other problems would pass a filter that voted, and would have to be measured.
        found, votes = {}, 1 if step == "filter" else self._votes
        for question in questions:
            replies = self.stored(self.requests(question, step))
            self.used |= replies
            if len(replies) == len(self._draws[step]):
                found[question] = Accuracy.of(replies.values(), votes)
        return found


def label_replies(
    store: StoredReplies[Question], question: Question, draw: Literal["label", "filter"] = "label"
) -> dict[Question, GradedReply]:
    """All that were drawn for the question's label, or for the filter."""
    replies: dict[Question, GradedReply] = {}
    while reply := store.find(request := replace(question, draw=f"{draw} {len(replies)}")):
        replies[request] = reply
    return replies
