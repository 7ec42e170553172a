"""Any measurer, run on a cluster's replicas."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, Generic

from decaybench.common.cluster import Cluster
from decaybench.measurement.questions import Measurer, Question, Result


class SpreadMeasurer(Generic[Result]):
    """Nothing of `measurer` runs on the driver, which may lack the GPU that decides what `dtype: auto` means."""

    def __init__(self, measurer: Measurer[Result], cluster: Cluster) -> None:
        self._measurer = measurer
        self._cluster = cluster

    @cached_property
    def _identity(self) -> dict[str, Any]:
        return self._cluster.call(self._measurer, _identity, None)

    def identity(self) -> dict[str, Any]:
        return self._identity

    def lots(self, questions: Sequence[Question]) -> list[list[Question]]:
        return self._cluster.call(self._measurer, _lots, questions)

    def measure(self, questions: Sequence[Question]) -> Iterator[dict[Question, Result]]:
        # The longest first, so that the run does not end with one replica at work on it.
        lots = self.lots(questions)[::-1]
        for _, results in self._cluster.map(self._measurer, _measure, lots, self._identity):
            yield results


def spread(measurer: Measurer[Result], cluster: Cluster | None) -> Measurer[Result]:
    return SpreadMeasurer(measurer, cluster) if cluster else measurer


def _identity(measurer: Measurer[Any], _: None) -> dict[str, Any]:
    return measurer.identity()


def _lots(measurer: Measurer[Any], questions: Sequence[Question]) -> list[list[Question]]:
    return measurer.lots(questions)


def _measure(measurer: Measurer[Any], lot: list[Question]) -> dict[Question, Any]:
    return {question: result for part in measurer.measure(lot) for question, result in part.items()}
