"""Each solver against scikit-learn, fitted in the plain way at every grid point."""

import numpy as np
import pytest
from sklearn.decomposition import PCA
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import f1_score, log_loss
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import SVC

from decaybench.probes.settings import FitSettings
from decaybench.probes.solvers import PENALTIES_PER_FEATURE, ridge_weights, solve_kernel, solve_linear
from decaybench.probes.splits import draw_splits

N_ROWS = 60
SPLIT = draw_splits(np.arange(N_ROWS), None, 1, 4, 0.25)[0]
SHAPES = pytest.mark.parametrize(("width", "reduced_dim"), [(6, 0), (90, 0), (90, 5), (6, 4), (6, 50)])


def planted(width, n_classes=0):
    rng = np.random.default_rng(width)
    factors = rng.normal(size=(N_ROWS, 3))
    states = (factors @ rng.normal(size=(3, width)) + rng.normal(size=(N_ROWS, width))) * rng.uniform(
        1, 9, width
    )
    signal = factors[:, 0] + 0.3 * rng.normal(size=N_ROWS)
    return states + 100, (signal.argsort().argsort() * n_classes // N_ROWS if n_classes else signal) * 1.0


def solve(solver, states, target, n_classes=0, **settings):
    return next(solver(states, [SPLIT], [target[SPLIT.order][None]], n_classes, FitSettings(**settings)))[0]


def features(states, reduced_dim):
    values = states[SPLIT.order]
    if reduced_dim:
        values = (
            PCA(min(reduced_dim, values.shape[1]), svd_solver="full")
            .fit(values[SPLIT.train])
            .transform(values)
        )
    sd = values[SPLIT.train].std(axis=0)
    return (values - values[SPLIT.train].mean(axis=0)) / np.where(sd == 0, 1, sd)


def best_of(models, values, target, loss):
    target = target[SPLIT.order]
    fitted = [model.fit(values[SPLIT.train], target[SPLIT.train]) for model in models]
    return min(fitted, key=lambda model: loss(model, values[SPLIT.dev], target[SPLIT.dev]))


def squared_error(model, values, target):
    return np.mean((model.predict(values) - target) ** 2)


def best_kernel_ridge(values, target, kernel="rbf"):
    scale = 1 / (values.shape[1] * values[SPLIT.train].var())
    gammas = (scale, *FitSettings.kernel_gammas[1:])
    grid = [
        KernelRidge(alpha, kernel=kernel, gamma=gamma)
        for alpha in FitSettings.kernel_alphas
        for gamma in gammas
    ]
    return best_of(grid, values, target, squared_error)


@SHAPES
@pytest.mark.parametrize("kernel", ["rbf", "linear"])
def test_kernel_ridge(kernel, width, reduced_dim):
    states, target = planted(width)
    values = features(states, reduced_dim)
    expected = best_kernel_ridge(values, target, kernel)
    solution = solve(solve_kernel, states, target, kernel=kernel, reduced_dim=reduced_dim)
    assert solution.chosen["kernel_alpha"] == expected.alpha
    np.testing.assert_allclose(solution.predictions, expected.predict(values), atol=1e-8)


@pytest.mark.parametrize("outlier", [0.5, 1e9])
def test_columns_that_are_constant_on_the_train_rows_and_wild_test_rows(outlier):
    states, target = planted(6)
    states[:, 0], states[:, 1] = 3.0, 0.25
    states[SPLIT.order[-1], 1:3] += outlier
    values = features(states, 0)
    expected = best_kernel_ridge(values, target).predict(values)
    np.testing.assert_allclose(solve(solve_kernel, states, target).predictions, expected, atol=1e-8)


@pytest.mark.parametrize("gamma", [1e-4, 0.03, 0.1, 0.15, 0.3, 5])
def test_ridge_weights_solve_the_system_however_diagonal_it_is(gamma):
    rng = np.random.default_rng(0)
    points, target = rng.normal(size=(30, 60)), rng.normal(size=(2, 30))
    kernel = np.exp(-gamma * np.square(points[:, None] - points).sum(axis=-1))
    for alpha, weights in zip((0.01, 10), ridge_weights(kernel, target, (0.01, 10)), strict=True):
        np.testing.assert_allclose(weights @ (kernel + alpha * np.eye(30)), target, rtol=0, atol=1e-11)


def test_a_singular_system_gets_its_least_squares_solution():
    weights = ridge_weights(np.ones((4, 4)), np.array([[1.0, 2, 3, 6]]), [1e-300])
    np.testing.assert_allclose(weights, 0.75)


@pytest.mark.parametrize(("kernel", "n_classes"), [("rbf", 2), ("rbf", 3), ("linear", 2)])
def test_svc(kernel, n_classes):
    states, target = planted(20, n_classes)
    values = features(states, 0)
    grid = [
        SVC(C=c, kernel=kernel, gamma=g)
        for c in FitSettings.kernel_c_values
        for g in FitSettings.kernel_gammas
    ]
    expected = best_of(grid, values, target, lambda m, x, y: -f1_score(y, m.predict(x), average="macro"))
    solution = solve(solve_kernel, states, target, n_classes, kernel=kernel)
    assert (solution.chosen["kernel_c"], solution.chosen["kernel_gamma"]) == (expected.C, expected.gamma)
    np.testing.assert_array_equal(solution.predictions, expected.predict(values))


def test_an_svc_keeps_the_numbers_of_classes_when_the_train_rows_lack_one():
    states, target = planted(20, 2)
    expected = 2 * solve(solve_kernel, states, target, 2).predictions
    np.testing.assert_array_equal(solve(solve_kernel, states, 2 * target, 3).predictions, expected)


@SHAPES
def test_linear_regression_and_its_weights_on_raw_states(width, reduced_dim):
    states, target = planted(width)
    values = features(states, reduced_dim)
    expected = best_of(map(Ridge, PENALTIES_PER_FEATURE * values.shape[1]), values, target, squared_error)
    solution = solve(solve_linear, states, target, reduced_dim=reduced_dim)
    assert solution.chosen["probe_alpha"] == expected.alpha
    np.testing.assert_allclose(solution.predictions, expected.predict(values), atol=1e-8)
    np.testing.assert_allclose(states[SPLIT.order] @ solution.weights + solution.bias, solution.predictions)


def logistic(alpha):
    return LogisticRegression(C=1 / alpha, solver="newton-cholesky", tol=1e-10)


@pytest.mark.parametrize("width", [6, 90])
def test_logistic_regression_is_solved_to_convergence(width):
    states, target = planted(width, 2)
    values = features(states, 0)
    grid = map(logistic, PENALTIES_PER_FEATURE * width)
    expected = best_of(grid, values, target, lambda m, x, y: log_loss(y, m.predict_proba(x)))
    solution = solve(solve_linear, states, target, 2)
    logits = states[SPLIT.order] @ solution.weights + solution.bias
    np.testing.assert_allclose(logits, expected.decision_function(values), atol=1e-6)
    np.testing.assert_array_equal(solution.predictions, expected.predict(values))


def test_three_classes_are_each_fitted_against_the_rest():
    states, target = planted(20, 3)
    solution = solve(solve_linear, states, target, 3)
    values, model = features(states, 0), OneVsRestClassifier(logistic(solution.chosen["probe_alpha"]))
    expected = model.fit(values[SPLIT.train], target[SPLIT.order][SPLIT.train]).predict(values)
    np.testing.assert_array_equal(solution.predictions, expected)


@pytest.mark.parametrize("solver", [solve_kernel, solve_linear])
class TestEverySolver:
    def test_test_rows_reach_neither_the_pca_nor_the_model(self, solver):
        states, target = planted(30)
        before = solve(solver, states, target, reduced_dim=5)
        states[SPLIT.order[SPLIT.test]] *= -7
        target[SPLIT.order[SPLIT.test]] = 9
        after = solve(solver, states, target, reduced_dim=5)
        seen = slice(SPLIT.test.start)
        assert after.chosen == before.chosen
        np.testing.assert_allclose(after.predictions[seen], before.predictions[seen], atol=1e-10)

    @pytest.mark.parametrize("reduced_dim", [0, 3])
    @pytest.mark.parametrize("n_classes", [0, 2])
    def test_a_constant_layer_gives_a_constant(self, solver, n_classes, reduced_dim):
        states, target = np.full((N_ROWS, 8), 0.1), planted(8, n_classes)[1]
        assert np.ptp(solve(solver, states, target, n_classes, reduced_dim=reduced_dim).predictions) < 1e-9

    def test_train_rows_of_one_class_predict_that_class(self, solver):
        states, target = planted(8, 2)
        target[SPLIT.order[SPLIT.train]] = 1
        assert (solve(solver, states, target, 2).predictions == 1).all()
