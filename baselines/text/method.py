"""The best that we found with no model: problems with like words, numbers and shape have a like decay."""

import re

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.linalg import solve
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_similarity, rbf_kernel
from sklearn.preprocessing import StandardScaler

from decaybench import Cases

# Against a kernel of 1, chosen by cross-validation. What is peculiar to a group does not carry over.
NOISE, GROUP_NOISE, MEAN_FREEDOM = 2.5, 0.25, 10.0
MAX_PROBLEMS = 4000


def numbers_of(text: str) -> list[float]:
    """Their count, sizes and roundness."""
    numbers = np.array([int(digits[:15]) for digits in re.findall(r"\d+", text)] or [0])
    sizes, least, most = np.log1p(numbers), numbers.min(), numbers.max()
    kinds = [numbers % 10 == 0, numbers % 5 == 0, numbers < 10, (numbers > 20) & (numbers % 10 > 0)]
    relations = [len(set(numbers)) < len(numbers), most % max(least, 1) == 0, numbers[0] == most]
    return [
        len(numbers),
        sizes.min(),
        sizes.max(),
        sizes.mean(),
        *sizes[[0, -1]],
        *np.mean(kinds, 1),
        *relations,
    ]


def shape_of(text: str) -> list[float]:
    """Its length, signs and words, and where its numbers stand."""
    sentences, words = re.split(r"(?<=[.?!])\s", text), re.findall(r"[^\W\d]+", text) or [" "]
    lengths = np.array([len(word) for word in words])
    places = [number.start() / len(text) for number in re.finditer(r"\d+", text)] or [0.5]
    return [
        *np.log1p([len(text), len(sentences[-1])]),
        *(len(sentences), len(re.findall(r"[-+*/=^%]", text)), text.count(",")),
        *(lengths.mean(), lengths.max(), (lengths > 3).mean(), sum(word[0].isupper() for word in words)),
        *(places[0], places[-1], any(map(str.isdigit, sentences[-1]))),
    ]


def similarity(texts: list[str], known: list[str]) -> np.ndarray:
    """(texts, known): the mean of a kernel on the letters, and one on each kind of measure."""
    letters = TfidfVectorizer(
        analyzer="char_wb",
        ngram_range=(2, 4),
        sublinear_tf=True,
        preprocessor=lambda text: re.sub(r"\d+", "0", text.lower()),
    ).fit(known)
    kernels = [cosine_similarity(letters.transform(texts), letters.transform(known))]
    for measure in (numbers_of, shape_of):
        ours, theirs = (np.array([measure(text) for text in side], float) for side in (texts, known))
        scale = StandardScaler().fit(theirs).transform
        kernels.append(rbf_kernel(scale(ours), scale(theirs), gamma=0.5 / theirs.shape[1]))
    return np.asarray(np.mean(kernels, axis=0))


class Method:
    def fit(self, cases: Cases, decay: np.ndarray) -> None:
        """A Gaussian process for each family."""
        assert cases.training is not None  # it is None only in predict
        train = cases.table.assign(decay=decay, group=cases.training["group"]).sort_values("problem_id")
        self.known = pd.Index(train["original_problem"].unique()[:MAX_PROBLEMS])
        kernel = similarity(list(self.known), list(self.known)) + MEAN_FREEDOM
        self.mean, self.fits = decay.mean(), {}
        for family, own in train[train["original_problem"].isin(self.known)].groupby("permutation_type"):
            rows, groups = self.known.get_indexer(own["original_problem"]), own["group"].factorize()[0]
            noise = NOISE * np.eye(len(own)) + GROUP_NOISE * np.equal.outer(groups, groups)
            mean = own["decay"].mean()
            self.fits[family] = mean, rows, solve(kernel[np.ix_(rows, rows)] + noise, own["decay"] - mean)

    def predict(self, cases: Cases) -> ArrayLike:
        problems, texts = cases.table["original_problem"].factorize()
        kernel = similarity(list(texts), list(self.known)) + MEAN_FREEDOM
        predictions = np.full(len(cases), self.mean)
        for family, (mean, rows, weights) in self.fits.items():
            asked = (cases.table["permutation_type"] == family).to_numpy()
            predictions[asked] = mean + kernel[np.ix_(problems[asked], rows)] @ weights
        return predictions
