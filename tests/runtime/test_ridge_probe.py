import numpy as np
import pytest
from sklearn.linear_model import Ridge
from sklearn.metrics import r2_score
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict
from sklearn.preprocessing import StandardScaler

from decaybench import RidgeProbe
from decaybench.runtime.errors import InputError
from decaybench.runtime.ridge.probe import GroupedRidge


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.mark.parametrize("penalty", [0.01, 1, 100])
def test_held_out_residuals_equal_refitting_without_each_group(rng, penalty):
    features, targets = rng.normal(2, 1, (40, 60)), rng.normal(3, 1, (40, 2))
    groups = rng.integers(0, 9, 40)
    refitted = cross_val_predict(Ridge(penalty), features, targets, groups=groups, cv=LeaveOneGroupOut())
    residuals = GroupedRidge(features @ features.T, groups).held_out_residuals(targets, penalty)
    np.testing.assert_allclose(residuals, targets - refitted, atol=1e-8)


def test_the_linear_probe_equals_scikit_learn_on_standardised_features(rng):
    features, new, decay = rng.normal(5, 3, (30, 8)), rng.normal(5, 3, (7, 8)), rng.normal(size=30)
    scaler = StandardScaler().fit(features)
    expected = Ridge(0.5 * 8).fit(scaler.transform(features), decay).predict(scaler.transform(new))
    probe = RidgeProbe("linear", [0.5]).fit(features, decay, np.arange(30) // 3)
    np.testing.assert_allclose(probe.predict(new), expected)


def test_the_rbf_probe_solves_the_system_with_an_intercept(rng):
    features, new, decay = rng.normal(5, 3, (30, 8)), rng.normal(5, 3, (7, 8)), rng.normal(4, 1, 30)
    known, unknown = map(StandardScaler().fit(features).transform, (features, new))
    system = np.block(
        [[rbf_kernel(known, gamma=1 / 16) + 0.5 * np.eye(30), np.ones((30, 1))], [np.ones(30), 0]]
    )
    *dual, intercept = np.linalg.solve(system, [*decay, 0])
    probe = RidgeProbe("rbf", [0.5]).fit(features, decay, np.arange(30) // 3)
    np.testing.assert_allclose(
        probe.predict(new), rbf_kernel(unknown, known, gamma=1 / 16) @ dual + intercept
    )


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_a_planted_layer_is_found_and_each_family_gets_its_own_fit(rng, kernel):
    problems = rng.normal(size=(150, 5, 6)).astype(np.float32)
    states, families = np.tile(problems, (2, 1, 1)), np.repeat(["up", "down"], 150)
    decay = np.where(families == "up", 1, -1) * states[:, 3, 0] + rng.normal(0, 0.1, 300)
    groups, untouched = np.tile(np.arange(150) // 5, 2), states.copy()
    train = groups < 22
    probe = RidgeProbe(kernel).fit(states[train], decay[train], groups[train], families[train])
    assert probe.layers_ == [3]
    assert r2_score(decay[~train], probe.predict(states[~train], families[~train])) > 0.85
    np.testing.assert_array_equal(states, untouched)


def test_a_signal_spread_over_layers_takes_their_mean(rng):
    states = rng.normal(size=(120, 4, 3))
    assert RidgeProbe().fit(states, states[:, :, 0].sum(axis=1), np.arange(120) // 4).layers_ == [0, 1, 2, 3]


def test_near_duplicates_earn_no_skill_when_their_group_is_left_out(rng):
    groups = np.arange(200) // 5
    states, decay = (
        rng.normal(size=(40, 50))[groups] + rng.normal(0, 0.01, (200, 50)),
        rng.normal(size=40)[groups],
    )
    assert RidgeProbe("rbf").fit(states, decay, np.arange(200)).cv_skill_ > 0.9
    assert RidgeProbe("rbf").fit(states, decay, groups).cv_skill_ < 0.15


def test_a_layer_that_varies_by_rounding_alone_is_constant(rng):
    decay = rng.normal(size=60)
    probe = RidgeProbe().fit(1 + 1e-9 * np.tile(decay, (4, 1)).T, decay, np.arange(60))
    np.testing.assert_allclose(probe.predict(np.full((1, 4), 1.001)), decay.mean())


def test_rare_and_unseen_families_get_means(rng):
    probe = RidgeProbe().fit(rng.normal(size=(4, 3)), [1, 3, 5, 7], [0, 1, 0, 1], ["a", "a", "b", "b"])
    assert list(probe.predict(rng.normal(size=(3, 3)), ["a", "b", "c"])) == [2, 6, 4]


@pytest.mark.parametrize(
    ("states", "decay", "message"),
    [
        (np.ones(3), np.ones(3), "shape"),
        (np.ones((3, 2)), np.ones(2), "one entry a row"),
        (np.ones((3, 2)), [1, np.nan, 1], "not finite"),
        (np.full((3, 2), np.inf), np.ones(3), "not finite"),
    ],
)
def test_bad_arguments_are_named(states, decay, message):
    with pytest.raises(InputError, match=message):
        RidgeProbe().fit(states, decay, np.arange(3))
