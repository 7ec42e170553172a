"""Generated reasoning: does the way that the model starts to work a problem tell how brittle it is?"""

import re

import numpy as np
from numpy.typing import ArrayLike

from decaybench import Cases, RidgeProbe

MAX_NEW_TOKENS = 24  # generating is slow on a CPU; with a GPU, read whole replies


def reply_features(problem: str, reply: str) -> list[float]:
    given, written = set(re.findall(r"\d+", problem)), set(re.findall(r"\d+", reply))
    return [len(reply), len(written - given), len(written & given) / max(len(given), 1), reply.count("=")]


class Method:
    def fit(self, cases: Cases, decay: np.ndarray) -> None:
        assert cases.training is not None  # it is None only in predict
        groups = cases.training["group"]
        self.probe = RidgeProbe("linear").fit(
            self.features(cases), decay, groups, cases.table["permutation_type"]
        )

    def predict(self, cases: Cases) -> ArrayLike:
        return self.probe.predict(self.features(cases), cases.table["permutation_type"])

    def features(self, cases: Cases) -> np.ndarray:
        problems = list(cases.problems().table["original_problem"])
        replies = dict(zip(problems, cases.generate(problems, max_new_tokens=MAX_NEW_TOKENS), strict=True))
        return np.array([reply_features(text, replies[text]) for text in cases.table["original_problem"]])
