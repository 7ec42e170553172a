import pickle
import tracemalloc

import numpy as np
import pytest
from sklearn.base import clone, is_regressor
from sklearn.decomposition import PCA
from sklearn.exceptions import NotFittedError
from sklearn.kernel_approximation import Nystroem
from sklearn.linear_model import Ridge
from sklearn.metrics import r2_score
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.model_selection import GridSearchCV, GroupKFold, LeaveOneGroupOut, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from decaybench import RidgeProbe
from decaybench.runtime.errors import InputError
from decaybench.runtime.ridge.solvers import FeatureSolver, KernelSolver


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.mark.parametrize("width", [3, 12, 60])  # groups are large beside the first, and small beside the last
@pytest.mark.parametrize("solver", [KernelSolver, FeatureSolver])
def test_held_out_residuals_equal_refitting_without_each_group(rng, solver, width):
    features, targets = rng.normal(2, 1, (40, width)), rng.normal(3, 1, (40, 2))
    groups, penalties = rng.integers(0, 9, 40), [0.01, 1, 100]
    matrix = features @ features.T if solver is KernelSolver else features.copy()
    residuals = solver(matrix, groups).held_out_residuals(targets, penalties)
    for penalty, ours in zip(penalties, residuals, strict=True):
        refitted = cross_val_predict(Ridge(penalty), features, targets, groups=groups, cv=LeaveOneGroupOut())
        np.testing.assert_allclose(ours, targets - refitted, atol=1e-8)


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


def test_out_of_fold_predictions_of_rare_families_are_means_of_the_other_groups(rng):
    probe = RidgeProbe().fit(rng.normal(size=(4, 3)), [1, 3, 5, 9], [0, 1, 0, 0], ["a", "a", "b", "b"])
    assert list(probe.oof_predictions_) == [3, 1, 3, 3]


@pytest.mark.parametrize("width", [4, 20, 70])  # fewer features than rows in all layers, in one, and in none
def test_weights_and_out_of_fold_predictions_of_all_layers_equal_scikit_learns(rng, width):
    problems = rng.normal(5, 3, (50, 3, width)) + rng.normal(0, 9, (50, 3, 1))
    # The families have different problems, in any order, and some of them twice.
    problem, families = rng.integers(0, 50, 110), rng.choice(["b", "a"], 110)
    states, groups = problems[problem], problem // 4
    decay = np.where(families == "a", 1, -2) * states.mean(axis=2).sum(axis=1) + rng.normal(size=110)
    probe = RidgeProbe("linear", [0.5]).fit(states, decay, groups, families)
    assert probe.layers_ == [0, 1, 2] and list(probe.families_) == ["a", "b"]
    assert probe.coef_.shape == (2, 3, width)
    scaler = StandardScaler().fit(problems[np.unique(problem)].reshape(-1, 3 * width))
    features, ridge = scaler.transform(states.reshape(110, -1)), Ridge(0.5 * 3 * width)
    for family, coef, intercept in zip(probe.families_, probe.coef_, probe.intercept_, strict=True):
        own = families == family
        ridge.fit(features[own], decay[own])
        np.testing.assert_allclose(coef.ravel(), ridge.coef_ / scaler.scale_, atol=1e-10)
        np.testing.assert_allclose(np.tensordot(states[own], coef) + intercept, ridge.predict(features[own]))
        np.testing.assert_allclose(probe.predict(states, families)[own], ridge.predict(features[own]))
        refitted = cross_val_predict(
            ridge, features[own], decay[own], groups=groups[own], cv=LeaveOneGroupOut()
        )
        np.testing.assert_allclose(probe.oof_predictions_[own], refitted)


def test_weights_have_the_shape_of_a_state_and_only_a_linear_probe_has_them(rng):
    states = rng.normal(size=(40, 3, 4))
    flat = RidgeProbe().fit(states[:, 1], states[:, 1, 2])
    np.testing.assert_allclose(states[:, 1] @ flat.coef_ + flat.intercept_, flat.predict(states[:, 1]))
    assert RidgeProbe().fit(states, states[:, 1, 2]).coef_.any(axis=1).tolist() == [False, True, False]
    assert not hasattr(RidgeProbe("rbf").fit(states, states[:, 1, 2]), "coef_")


@pytest.mark.parametrize(("kernel", "n_layers"), [("rbf", 1), ("linear", 4)])
def test_above_max_exact_a_kernel_is_nystroems(rng, kernel, n_layers):
    states = rng.normal(size=(90, n_layers, 12)) + rng.normal(0, 3, (90, n_layers, 1))
    features = StandardScaler().fit_transform(states.reshape(90, -1)) / np.sqrt(12 * n_layers)
    decay, groups = features.sum(axis=1), np.arange(90) // 3
    probe = RidgeProbe(kernel, [0.1], max_exact=40).fit(states, decay, groups)
    landmarks = features[np.random.default_rng(0).permutation(90)[:20]]
    mapped = Nystroem(kernel, gamma=0.5, n_components=20).fit(landmarks).transform(features)
    np.testing.assert_allclose(
        probe.predict(states), Ridge(0.1).fit(mapped, decay).predict(mapped), atol=1e-4
    )
    refitted = cross_val_predict(Ridge(0.1), mapped, decay, groups=groups, cv=LeaveOneGroupOut())
    np.testing.assert_allclose(probe.oof_predictions_, refitted, atol=1e-4)
    exact = RidgeProbe(kernel, [0.1], max_exact=90).fit(states, decay, groups)
    assert abs(exact.predict(states) - probe.predict(states)).max() > 0.01


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_states_that_are_held_once_give_the_same_probe(rng, kernel):
    states, problems = rng.normal(size=(40, 2, 5)), rng.integers(3, 40, 90)
    labels = states[problems, 1, 0], problems // 2, rng.integers(0, 2, 90)
    repeated = RidgeProbe(kernel).fit(states[problems], *labels)
    once = RidgeProbe(kernel).fit(states, *labels, problems=problems)
    expected = repeated.predict(states[problems], labels[2])
    np.testing.assert_array_equal(once.predict(states, labels[2], problems=problems), expected)


@pytest.mark.parametrize("problems", [["p1", "p2", "p3"], [0, 1, 3], [-1, 0, 1], [[0, 1, 2]]])
def test_problems_must_be_positions(problems):
    with pytest.raises(InputError, match="position among the 3 states"):
        RidgeProbe().fit(np.eye(3), [1, 2, 3], problems=problems)


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_many_problems_need_less_memory_than_their_states(rng, kernel):
    states = rng.standard_normal((3000, 40, 20), np.float32)  # their kernel would take 7.5 times as much
    tracemalloc.start()
    RidgeProbe(kernel, [1.0], max_exact=60).fit(states, states[:, 2, 0], np.arange(3000) // 5)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < states.nbytes


def test_without_groups_a_repeated_problem_is_still_left_out_whole(rng):
    states, decay = np.repeat(rng.normal(size=(40, 50)), 3, axis=0), np.repeat(rng.normal(size=40), 3)
    assert RidgeProbe("rbf").fit(states, decay).cv_skill_ < 0.15


def test_it_is_cloned_and_tuned_inside_a_pipeline(rng):
    features, groups = rng.normal(size=(120, 2)), np.arange(120) // 4
    search = GridSearchCV(
        make_pipeline(PCA(), RidgeProbe()), {"ridgeprobe__kernel": ["linear", "rbf"]}, cv=GroupKFold(3)
    )
    search.fit(features, features[:, 0] ** 2, groups=groups, ridgeprobe__groups=groups)
    probe = search.best_estimator_[-1]
    assert is_regressor(probe) and probe.kernel == "rbf" and search.best_score_ > 0.8
    assert clone(probe).get_params() == probe.get_params() and not hasattr(clone(probe), "layers_")


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_predictions_survive_saving_and_changes_to_the_training_array(rng, kernel):
    states, new = rng.normal(size=(2, 30, 2, 4))
    probe = RidgeProbe(kernel).fit(states, states[:, 0, 0])
    expected = probe.predict(new)
    states[:] = 0
    np.testing.assert_array_equal(pickle.loads(pickle.dumps(probe)).predict(new), expected)


def test_an_unfitted_probe_and_forgotten_families_are_errors(rng):
    states, decay, families = rng.normal(size=(12, 2)), rng.normal(size=12), ["a", "b"] * 6
    with pytest.raises(NotFittedError, match="Call 'fit'"):
        RidgeProbe().predict(states)
    with pytest.raises(InputError, match="fitted with families"):
        RidgeProbe().fit(states, decay, families=families).predict(states)
    with pytest.raises(InputError, match="fitted without families"):
        RidgeProbe().fit(states, decay).predict(states, families)
    with pytest.raises(InputError, match="same layers"):
        RidgeProbe().fit(states, decay).predict(states[:, :1])


@pytest.mark.parametrize(
    ("parameters", "message"),
    [({"kernel": "RBF"}, "no kernel"), ({"penalties": [0]}, "above 0"), ({"max_exact": 1}, "2 or more")],
)
def test_bad_parameters_are_named_by_fit(parameters, message):
    with pytest.raises(InputError, match=message):
        RidgeProbe(**parameters).fit(np.eye(3), [1, 2, 3])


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
