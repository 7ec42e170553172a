import random

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from sklearn.model_selection import KFold, StratifiedKFold, train_test_split

from decaybench.probes.splits import draw_splits

seeds = st.integers(0, 2**32 - 1)
fractions = st.sampled_from([0.01, 0.2, 0.28, 0.5, 0.9])


def parts(split):
    return [split.order[part].tolist() for part in (split.train, split.dev, split.test)]


def official(n, classes, seed, n_folds, fraction):
    folds = (KFold if classes is None else StratifiedKFold)(n_folds, shuffle=True, random_state=seed)
    for rest, test in folds.split(np.arange(n), classes):
        share = min(max(round(len(rest) * fraction), 1), len(rest) - 1) / len(rest)
        strata = None if classes is None else classes[rest]
        train, dev = train_test_split(rest, test_size=share, random_state=seed, stratify=strata)
        yield [train.tolist(), dev.tolist(), test.tolist()]


@given(st.integers(6, 200), seeds, st.integers(2, 6), fractions)
def test_splits_are_those_of_scikit_learn(n, seed, n_folds, fraction):
    ours = draw_splits(np.arange(n), None, seed, n_folds, fraction)
    assert list(map(parts, ours)) == list(official(n, None, seed, n_folds, fraction))


@given(st.integers(30, 90), seeds, st.integers(2, 3))
def test_stratified_splits_are_those_of_scikit_learn(n, seed, n_classes):
    classes = np.random.default_rng(seed).permutation(n) % n_classes
    ours = draw_splits(np.arange(n), classes, seed, 4, 0.2)
    assert list(map(parts, ours)) == list(official(n, classes, seed, 4, 0.2))


@given(st.lists(st.integers(1, 6), min_size=4, max_size=20), seeds, fractions, st.booleans())
def test_a_group_stays_on_one_side_and_each_row_is_tested_once(sizes, seed, fraction, stratified):
    rng = np.random.default_rng(seed)
    groups = rng.permutation(np.repeat(np.arange(len(sizes)), sizes))
    splits = draw_splits(groups, rng.integers(0, 2, len(groups)) if stratified else None, seed, 4, fraction)
    for split in splits:
        train, dev, test = (set(groups[part]) for part in parts(split))
        assert train and dev and test and not (train & dev or train & test or dev & test)
        assert sorted(split.order) == list(range(len(groups)))
    assert sorted(row for split in splits for row in parts(split)[2]) == list(range(len(groups)))


def test_the_control_shuffles_inside_each_part_with_a_fresh_generator():
    split = draw_splits(np.arange(30), None, 7, 3, 0.2)[0]
    expected = parts(split)
    for part in expected:
        random.Random(7).shuffle(part)
    assert split.targets(np.arange(30.0), "RANDOMIZATION").tolist() == np.concatenate(expected).tolist()
