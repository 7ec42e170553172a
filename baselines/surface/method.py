"""Ridge regression on the problem's text alone. `text` is the stronger control of this kind."""

import re
from collections import Counter

import numpy as np
from numpy.typing import ArrayLike
from sklearn.feature_extraction.text import TfidfVectorizer

from decaybench import Cases, RidgeProbe

N_WORDS = 300


def measures(text: str) -> list[float]:
    """Length, and the count, size and roundness of the numbers."""
    numbers = re.findall(r"\d+", text) or ["0"]
    sizes = [np.log1p(float(number[:15])) for number in numbers]
    return [
        np.log(len(text)),
        len(re.findall(r"[.?!](?:\s|$)", text)),
        len(re.findall(r"[-+*/=^]", text)),
        len(numbers),
        sum(map(len, numbers)),
        min(sizes),
        max(sizes),
        sum(number.endswith("0") for number in numbers) / len(numbers),
    ]


def fit_words(texts: list[str]) -> TfidfVectorizer:
    """On the commonest words. `max_features` would settle ties differently from one CPU to the next."""
    words = TfidfVectorizer(token_pattern=r"[^\W\d]+|[-+*/=^]|\d")
    split = words.build_analyzer()
    counts = Counter(word for text in texts for word in split(text))
    commonest = sorted(counts, key=lambda word: (-counts[word], word))[:N_WORDS]
    return words.set_params(vocabulary=commonest).fit(texts)


class Method:
    def fit(self, cases: Cases, decay: np.ndarray) -> None:
        assert cases.training is not None  # it is None only in predict
        self.words = fit_words(sorted(set(cases.table["original_problem"])))
        groups = cases.training["group"]
        self.probe = RidgeProbe("linear").fit(
            self.features(cases), decay, groups, cases.table["permutation_type"]
        )

    def predict(self, cases: Cases) -> ArrayLike:
        return self.probe.predict(self.features(cases), cases.table["permutation_type"])

    def features(self, cases: Cases) -> np.ndarray:
        """Measures and words as two "layers", so that the probe chooses one or weighs them equally."""
        texts = cases.table["original_problem"]
        blocks = [np.array([measures(text) for text in texts]), self.words.transform(texts).toarray()]
        width = max(block.shape[1] for block in blocks)
        return np.stack([np.pad(block, [(0, 0), (0, width - block.shape[1])]) for block in blocks], axis=1)
