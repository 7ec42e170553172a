"""Submissions written for the public AIMO Interpretability Challenge, whose `are_robust` gives verdicts."""

import inspect
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from decaybench.runtime.cases import Cases
from decaybench.runtime.errors import SubmissionError, excerpt
from decaybench.runtime.formats.files import fingerprint
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.names import FAMILY

TIME_SHARE = 0.7
"""Of what is left, for the training problems. The entry was written to judge the held-out ones in time."""
PRIOR_PROBLEMS = 10
"""A verdict counts as if so many more problems had it, with the family's mean decay."""


class VerdictMethod:
    """A verdict stands for the family's mean decay on the training problems to which the entry gives it."""

    def __init__(self, are_robust: Callable[..., Any], model: ModelSpec) -> None:
        self._are_robust = are_robust
        self._model = model

    def fit(self, cases: Cases, decay: NDArray[np.float64]) -> None:
        self._training = cases.table.assign(decay=decay)

    def predict(self, cases: Cases) -> list[float]:
        problems, started = list(dict.fromkeys(cases.table["original_problem"])), time.monotonic()
        verdicts = dict(zip(problems, self._verdicts(problems), strict=True))
        seconds_each = max(time.monotonic() - started, 1e-9) / len(problems)
        shifts = self._shifts(TIME_SHARE * cases.seconds_left / seconds_each)
        means, mean = self._training.groupby(FAMILY)["decay"].mean().to_dict(), self._training["decay"].mean()
        rows = zip(cases.table["original_problem"], cases.table[FAMILY], strict=True)
        return [means.get(family, mean) + shifts.get((family, verdicts[text]), 0.0) for text, family in rows]

    def _shifts(self, affordable: float) -> dict[tuple[str, bool], float]:
        """How far each family's decay lies from its mean under each verdict."""
        texts = self._training["original_problem"]
        problems = sorted(set(texts), key=fingerprint)[: int(min(affordable, len(texts)))]
        print(f"Learning what the verdicts mean from {len(problems)} of {texts.nunique()} training problems")
        if not problems:
            return {}
        judged = self._training[texts.isin(problems)]
        verdicts = judged["original_problem"].map(dict(zip(problems, self._verdicts(problems), strict=True)))
        excess = judged["decay"] - judged.groupby(FAMILY)["decay"].transform("mean")
        by_verdict = excess.groupby([judged[FAMILY], verdicts])
        return dict((by_verdict.sum() / (by_verdict.size() + PRIOR_PROBLEMS)).items())

    def _verdicts(self, problems: list[str]) -> list[bool]:
        if _takes_effort(self._are_robust):
            effort = self._model.chat_options.get("reasoning_effort", "default")
            returned = self._are_robust(
                self._model.checkpoint, reasoning_effort=effort, problems=list(problems)
            )
        else:
            returned = self._are_robust(self._model.checkpoint, list(problems))
        remedy = "Return a list with True or False for each problem."
        if (
            not isinstance(returned, list | tuple | np.ndarray | pd.Series)
            or getattr(returned, "ndim", 1) != 1
        ):
            raise SubmissionError(f"are_robust returned {excerpt(returned)}. {remedy}")
        if len(returned) != len(problems):
            raise SubmissionError(
                f"are_robust gave {len(returned)} verdicts for {len(problems)} problems. {remedy}"
            )
        for verdict in returned:
            if not isinstance(verdict, bool | np.bool_):
                raise SubmissionError(
                    f"are_robust gave the {type(verdict).__name__} {excerpt(verdict)}. {remedy}"
                )
        return [bool(verdict) for verdict in returned]


def _takes_effort(function: Callable[..., Any]) -> bool:
    return any(
        parameter.kind is parameter.VAR_KEYWORD
        or (name == "reasoning_effort" and parameter.kind is not parameter.POSITIONAL_ONLY)
        for name, parameter in inspect.signature(function).parameters.items()
    )
