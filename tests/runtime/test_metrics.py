"""The scores against scikit-learn, scipy and their definitions written out plainly."""

from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn import metrics as sk

from decaybench.runtime import metrics
from decaybench.runtime.formats.names import DECAY, FAMILY
from decaybench.runtime.scoring.labels import Labels
from decaybench.runtime.scoring.scores import SCORE_KEYS, ceiling, compute_scores, scores_by_family

seeds = st.integers(0, 10**6)


def random_cases(seed, n=90):
    rng = np.random.default_rng(seed)
    table = pd.DataFrame(
        {
            "model_id": rng.choice(["a", "b"], n),
            FAMILY: rng.choice(["typos", "words", "values"], n),
            "group": rng.integers(0, 9, n).astype(str),
            DECAY: rng.uniform(-0.3, 1, n).round(1),
        }
    )
    return table, (table[DECAY] * 0.5 + rng.normal(0, 0.3, n)).round(1).to_numpy()


def plain_skill(table, predictions):
    cell_means = table.groupby(["model_id", FAMILY])[DECAY].transform("mean")
    return 1 - sk.mean_squared_error(table[DECAY], predictions) / sk.mean_squared_error(
        table[DECAY], cell_means
    )


def plain_interval(table, figure):
    groups = table["group"].unique()
    whole = figure(np.full(len(table), True))
    pseudo = [
        len(groups) * whole - (len(groups) - 1) * figure((table["group"] != g).to_numpy()) for g in groups
    ]
    return stats.t.interval(0.95, len(groups) - 1, np.mean(pseudo), stats.sem(pseudo))


def plain_skill_interval(table, predictions):
    def skill(rows):
        return plain_skill(table[rows], predictions[rows])

    def with_right_means(rows):
        errors = (table[DECAY] - predictions)[rows]
        misses = errors.groupby([table["model_id"], table[FAMILY]]).transform("mean")
        return plain_skill(table[rows], predictions[rows] + misses)

    plain, best = np.array(plain_interval(table, skill)), np.array(plain_interval(table, with_right_means))
    low, high = plain - max(plain.mean() - best.mean(), 0)
    return low, min(high, best[1])


@pytest.mark.parametrize("seed", range(8))
def test_scores_equal_the_libraries(seed):
    table, predictions = random_cases(seed)
    labels = table[DECAY]
    cells = table.groupby(["model_id", FAMILY]).indices.values()
    low, high = plain_skill_interval(table, predictions)
    assert compute_scores(Labels(table), predictions) == pytest.approx(
        {
            "skill": plain_skill(table, predictions),
            "skill_low": low,
            "skill_high": high,
            "spearman": np.mean(
                [stats.spearmanr(labels[rows], predictions[rows]).statistic for rows in cells]
            ),
            "rmse": sk.root_mean_squared_error(labels, predictions),
            "mae": sk.mean_absolute_error(labels, predictions),
            "r2": sk.r2_score(labels, predictions),
            "pearson": stats.pearsonr(labels, predictions).statistic,
        }
    )


def test_the_interval_holds_when_a_cell_lies_within_one_group():
    table, predictions = random_cases(0)
    table.loc[table["group"] == "3", FAMILY] = "only here"
    scores = compute_scores(Labels(table), predictions)
    expected = plain_skill_interval(table, predictions)
    assert (scores["skill_low"], scores["skill_high"]) == pytest.approx(expected)


def test_a_paired_difference_equals_its_definition():
    table, first = random_cases(1)
    second, labels = first * 0.5, Labels(table)
    lead = metrics.skill_difference(labels.decay, first, second, labels.cells, labels.groups)
    expected = plain_interval(
        table, lambda r: plain_skill(table[r], first[r]) - plain_skill(table[r], second[r])
    )
    assert (lead.low, lead.high) == pytest.approx(expected)


@given(seeds)
def test_the_true_labels_score_one(seed):
    labels = Labels(random_cases(seed)[0])
    scores = compute_scores(labels, labels.decay)
    assert [scores[key] for key in ("skill", "skill_low", "skill_high", "r2", "rmse")] == [1, 1, 1, 1, 0]


@given(seeds, st.floats(0, 0.3))
def test_no_constant_for_each_cell_scores_above_zero(seed, noise):
    labels = Labels(random_cases(seed)[0])
    best = pd.Series(labels.decay).groupby(labels.cells).mean().to_numpy()
    constants = best + np.random.default_rng(seed).normal(0, noise, len(best))
    scores = compute_scores(labels, constants[labels.cells])
    assert scores["skill_low"] <= scores["skill"] <= scores["skill_high"] <= 1e-12
    assert scores["spearman"] == 0


@given(seeds, st.integers(1, 16))
def test_the_fewest_cases_still_give_finite_scores(seed, n):
    table, predictions = random_cases(seed, n)
    scores = compute_scores(Labels(table), predictions)
    assert tuple(scores) == SCORE_KEYS
    assert np.isfinite(list(scores.values())).all()
    assert -100 <= scores["skill_low"] <= scores["skill"] <= scores["skill_high"] <= 1


def test_rounding_noise_counts_as_constant():
    noisy, rising = np.array([0.3, 0.1 + 0.2, 0.3, 0.3]), np.array([0.1, 0.2, 0.3, 0.4])
    assert compute_scores(Labels(pd.DataFrame({DECAY: rising})), noisy)["spearman"] == 0
    flat = compute_scores(Labels(pd.DataFrame({DECAY: noisy})), rising)
    assert [flat[key] for key in ("skill", "spearman", "r2", "pearson")] == [0, 0, 0, 0]


def test_skill_has_a_floor_and_one_group_gives_no_interval():
    scores = compute_scores(Labels(pd.DataFrame({DECAY: [0, 0.001], "group": "g"})), np.ones(2))
    assert (scores["skill"], scores["skill_low"], scores["skill_high"]) == (-100, -100, 1)


@pytest.mark.parametrize(
    ("signal", "noise", "miss"),
    [(0, 0, 0), (0, 0, 0.01), (0, 0, 0.05), (0, 1e-4, 0), (0.05, 0.02, 0.01), (0.3, 0, 0)],
)
def test_the_interval_covers_the_true_skill(signal, noise, miss):
    """40 groups whose cases share part of both the signal and the error, as a template's do.

    The labels have a variance of 1. The predictions add noise to the signal, and miss each family's mean.
    """
    rng, n_groups = np.random.default_rng(0), 40
    groups, cells = np.repeat(np.arange(n_groups), 30), np.tile(np.arange(6), n_groups * 5)

    def clustered(variance):
        levels = ((0.2, groups), (0.35, 6 * groups + cells), (0.45, np.arange(len(groups))))
        return sum(rng.normal(0, np.sqrt(variance * share), at.max() + 1)[at] for share, at in levels)

    estimates, truths = [], []
    for _ in range(1000):
        known, misses = cells + clustered(signal), rng.normal(0, np.sqrt(miss), 6)
        predictions = known + clustered(noise) + misses[cells]
        estimates.append(metrics.skill(known + clustered(1 - signal), predictions, cells, groups))
        truths.append(signal - noise - np.mean(misses**2))
    low, high = np.array([(each.low, each.high) for each in estimates]).T
    coverage = np.mean((low - 1e-12 <= truths) & (truths <= high + 1e-12))
    print(f"covered {coverage:.3f}, lower end above 0 in {np.mean(low > 1e-12):.3f}")
    assert 0.93 <= coverage <= (0.975 if signal else 1)
    assert signal or np.mean(low > 1e-12) <= 0.025


def test_the_ceiling_is_the_skill_of_the_noise_free_labels():
    rng = np.random.default_rng(0)
    truth, errors = rng.uniform(0, 0.6, 50_000), rng.uniform(0, 0.2, 50_000)
    known = np.where(rng.random(50_000) < 0.8, errors, np.nan)
    labels = Labels(pd.DataFrame({DECAY: truth + rng.normal(0, errors), "decay_se": known}))
    assert ceiling(labels) == pytest.approx(compute_scores(labels, truth)["skill"], abs=0.01)
    assert ceiling(Labels(labels.table.assign(decay_se=np.nan))) is None


def test_each_family_is_scored_alone():
    table, predictions = random_cases(2)
    results = scores_by_family(Labels(table), predictions)
    assert list(results.index) == ["typos", "values", "words"]
    for family, skill in results["skill"].items():
        rows = (table[FAMILY] == family).to_numpy()
        assert skill == pytest.approx(plain_skill(table[rows], predictions[rows]))


@given(seeds)
def test_pair_accuracy_equals_a_count_of_all_pairs(seed):
    rng = np.random.default_rng(seed)
    rows = [(m, p, f) for m in "abc" for p in "pqrs" for f in ("typos", "words") if rng.random() < 0.9]
    table = pd.DataFrame(rows, columns=["model_id", "problem_id", FAMILY])
    table[DECAY], predictions = rng.integers(0, 8, len(rows)) / 8, rng.integers(0, 3, len(rows)) / 2
    credits = [
        (1 + np.sign((table[DECAY][i] - table[DECAY][j]) * (predictions[i] - predictions[j]))) / 2
        for i, j in combinations(range(len(rows)), 2)
        if rows[i][1:] == rows[j][1:] and abs(table[DECAY][i] - table[DECAY][j]) >= 0.25
    ]
    assert compute_scores(Labels(table), predictions)["pair_accuracy"] == pytest.approx(np.mean(credits))


def test_models_with_problems_of_their_own_get_no_pair_accuracy():
    table = pd.DataFrame({"model_id": ["a", "b"], "problem_id": ["p", "q"], DECAY: [0.0, 1.0]})
    assert "pair_accuracy" not in compute_scores(Labels(table), np.zeros(2))


def test_two_problems_give_no_interval():
    """Without either, no cell's labels vary, and so there is no skill to compare."""
    table = pd.DataFrame({DECAY: [0.1, 0.3, 0.2, 0.4], FAMILY: list("abab"), "group": list("gghh")})
    labels, predictions = Labels(table), np.full(4, 0.5)
    scores = compute_scores(labels, predictions)
    assert (scores["skill"], scores["skill_low"], scores["skill_high"]) == pytest.approx((-29, -100, 1))
    lead = metrics.skill_difference(labels.decay, labels.decay, predictions, labels.cells, labels.groups)
    assert (lead.low, lead.high) == (-101, 101)
