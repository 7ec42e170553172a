"""What else could explain a probe's success: position, words and metadata, its source, and a label that stays on."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer

from decaybench.evidence.statistics import permutation
from decaybench.evidence.steps.localization import Resamples, interval
from decaybench.evidence.steps.probes import Features, Mask, Probing, standardised
from decaybench.evidence.steps.traces import NO_ERROR
from decaybench.runtime.metrics import Codes, Floats
from decaybench.runtime.types.results import States

MARGIN = 0.02
"""The least gain in AUROC that matters in practice."""
MAX_WORDS = 20_000
MAX_CATEGORIES = 100
"""Of sources or generators, the commonest count."""
NUISANCE, JOINED = "words and metadata", "words, metadata and states"

Control = tuple[Probing, Features]


def controls(probing: Probing, texts: Sequence[str], states: States) -> dict[str, Control]:
    table = probing.table
    position = table[["step_index", "step_fraction"]].to_numpy(float)
    kinds = [
        table[column] == name for column in ("source", "generator") for name in _commonest(table[column])
    ]
    lengths = np.log1p(table[["n_steps", "token_count", "step_tokens"]].to_numpy(float))
    metadata, words = standardised(np.column_stack([position, lengths, *kinds])), _words(texts)
    by_trace = replace(probing, weights=1 / table["n_steps"].to_numpy())
    shuffled, train = probing.labels.copy(), probing.rows("train")
    for rows in (train, probing.fitting & ~train):
        shuffled[rows] = shuffled[rows][permutation(rows.sum(), "shuffled labels")]
    return {
        "position": (probing, standardised(position)),
        "metadata": (probing, metadata),
        "words": (probing, words),
        NUISANCE: (by_trace, _joined(words, metadata)),
        JOINED: (by_trace, _joined(words, metadata, standardised(states))),
        "states, with shuffled labels": (replace(probing, labels=shuffled), standardised(states)),
    }


def _commonest(names: pd.Series) -> list[str]:
    return sorted(names.value_counts().index[:MAX_CATEGORIES])


def _words(texts: Sequence[str]) -> Features:
    def matrix(rows: Mask) -> Any:
        vectorizer = TfidfVectorizer(
            ngram_range=(1, 2), min_df=2, max_features=MAX_WORDS, token_pattern=r"\w+|[-+*/=]"
        )
        return vectorizer.fit(np.array(texts, object)[rows]).transform(texts)

    return matrix


def _joined(*parts: Features) -> Features:
    return lambda rows: sparse.hstack([sparse.csr_matrix(part(rows)) for part in parts], format="csr")


def added_auroc(test: pd.DataFrame, joined: Floats, nuisance: Floats) -> dict[str, float] | None:
    """The deciding comparison. Each trace counts alike, however many steps it has."""
    resamples, weights = Resamples(test["problem_group"]), 1 / test["n_steps"].to_numpy()
    ahead, behind = (
        resamples.auroc(test["invalid_so_far"].to_numpy(), s, weights) for s in (joined, nuisance)
    )
    return interval(ahead - behind)


def across_sources(probing: Probing, states: States, c: float) -> list[dict[str, Any]]:
    """For each source with both classes, the AUROC of a probe fitted on it alone, on the others' test traces."""
    table, found = probing.table, []
    test = table[probing.rows("test")]
    for source in _commonest(table["source"]):
        own, others = (
            probing.fitting & (table["source"] == source).to_numpy(),
            (test["source"] != source).to_numpy(),
        )
        labels = test["invalid_so_far"].to_numpy()[others]
        if len(set(probing.labels[own])) == len(set(labels)) == 2:
            scores = probing.test_scores(standardised(states), c, own)[others]
            separation = Resamples(test["problem_group"][others]).auroc(labels, scores)
            found.append({"source": source, "auroc": interval(separation)})
    return found


def placebo_rows(table: pd.DataFrame, onsets: Codes) -> Codes:
    """For each row, the most alike step of a trace with no error, from the same partition. -1 if there is none."""
    sound, found = table[(table["first_error"] == NO_ERROR) & (table["step_index"] > 0)], []
    for row in table.iloc[onsets].itertuples():
        own = sound[sound["partition"] == row.partition]
        distance = (
            abs(own["step_fraction"] - row.step_fraction)
            + abs(own["n_steps"] - row.n_steps) / row.n_steps
            + abs(own["token_count"] - row.token_count) / row.token_count
        )
        order = np.lexsort((distance, own["generator"] != row.generator, own["source"] != row.source))
        found.append(own.index[order[0]] if len(own) else -1)
    return np.array(found, np.intp)


def transitions(table: pd.DataFrame, states: States) -> dict[str, Any] | None:
    """A probe of the change in the state at the first wrong step. None if a partition has no such change."""
    onsets = np.flatnonzero(table["error_onset"] & (table["step_index"] > 0))
    placebos = placebo_rows(table, onsets)
    onsets, placebos = onsets[placebos >= 0], placebos[placebos >= 0]
    if table["partition"].iloc[onsets].nunique() < 3:
        return None
    rows = np.concatenate([onsets, placebos])
    probing = Probing(table.iloc[rows], np.arange(len(rows)) < len(onsets))
    features = standardised(states[rows] - states[rows - 1])
    scores, is_test = probing.test_scores(features, probing.best_penalty(features)[0]), probing.rows("test")
    labels = probing.labels[is_test]
    _, which, uses = np.unique(rows[is_test], return_inverse=True, return_counts=True)
    # A pair is resampled whole, with the problem of its wrong step.
    groups = table["problem_group"].iloc[rows[is_test][labels]]
    both = Resamples(pd.concat([groups, groups]))
    wins = (np.sign(scores[labels] - scores[~labels]) + 1) / 2
    return {
        "n_pairs": len(wins),
        "auroc": interval(both.auroc(labels, scores)),
        "paired_accuracy": interval(Resamples(groups).mean(wins, np.ones(len(wins)))),
        "most_uses": int(uses.max()),
        "auroc_counting_once": interval(both.auroc(labels, scores, 1 / uses[which])),
    }
