"""Submissions written for the public AIMO Interpretability Challenge, whose `are_robust` gives verdicts."""

import inspect
from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from decaybench.runtime.cases import Cases
from decaybench.runtime.errors import SubmissionError, excerpt
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.names import FAMILY, MAX_ROBUST_DECAY, MIN_BRITTLE_DECAY


class VerdictMethod:
    """A verdict stands for the family's mean decay on the training problems that deserve that verdict."""

    def __init__(self, are_robust: Callable[..., Any], model: ModelSpec) -> None:
        self._are_robust = are_robust
        self._model = model

    def fit(self, cases: Cases, decay: NDArray[np.float64]) -> None:
        labels, families = pd.Series(decay), cases.table[FAMILY]
        worst = labels.groupby(cases.table["problem_id"]).transform("max")
        deserving = {True: worst <= MAX_ROBUST_DECAY, False: worst >= MIN_BRITTLE_DECAY}
        family_means = labels.groupby(families).mean().to_dict()
        self._mean = float(labels.mean())
        # Where no training problem deserves a verdict, it says nothing, and the family's mean stands.
        self._meanings = {
            verdict: family_means | labels[rows].groupby(families[rows]).mean().to_dict()
            for verdict, rows in deserving.items()
        }

    def predict(self, cases: Cases) -> list[float]:
        problems = list(dict.fromkeys(cases.table["original_problem"]))
        verdicts = dict(zip(problems, self._verdicts(problems), strict=True))
        rows = zip(cases.table["original_problem"], cases.table[FAMILY], strict=True)
        return [self._meanings[verdicts[problem]].get(family, self._mean) for problem, family in rows]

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
