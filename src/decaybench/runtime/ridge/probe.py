"""`RidgeProbe`: ridge regression on hidden states, with layers and penalties chosen by leaving out groups."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.metrics import r2_score
from sklearn.utils.validation import check_is_fitted

from decaybench.runtime.errors import InputError, choices
from decaybench.runtime.ridge.kernels import Kernel, ScaledStates, mean_kernel
from decaybench.runtime.ridge.search import LayerSearch
from decaybench.runtime.ridge.solvers import Floats, Integers

PENALTIES = (0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0, 1e6)
"""Kernels have a diagonal of about 1. The last penalty leaves only the mean, for a family with no signal."""


class ProbeInputError(InputError, ValueError):
    """Code that is written for scikit-learn expects a ValueError."""


class RidgeProbe(RegressorMixin, BaseEstimator):  # type: ignore[misc]
    """Predicts decay from hidden states, with one ridge regression for each family.

    Features are standardised. Each single layer is tried, and so is the mean of all layers' kernels. The
    layers (shared by the families) and each family's penalty are those with the least squared error when
    one group is left out at a time. It is a scikit-learn estimator, so it can be cloned, put in a pipeline
    and tuned by a grid search.

    Parameters
    ----------
    kernel : "linear" or "rbf"
    penalties : sequence of float
        The ridge penalties to choose from, each above 0.
    max_exact : int
        If a family has more rows than this, a kernel is approximated by Nystroem's method, from
        `max_exact // 2` training problems that are drawn with a fixed seed. Time and memory then grow in
        step with the rows. A linear probe of one layer is always exact, and so is that of all layers if they
        have at most `max_exact` features together.

    Attributes
    ----------
    layers_ : list of int
        The chosen layers, as positions along the second axis of the states.
    families_ : array of shape (families,)
        The families in sorted order, or None if `fit` had none.
    penalties_ : dict
        The chosen penalty of each family that had three groups or more.
    coef_ : array of shape (families, layers, width) or (families, features)
        For the linear kernel only: the weights on the states as they were given, with the standardisation
        undone. Layers that were not chosen have zeros. If `fit` had no families, there is no first axis.
    intercept_ : array of shape (families,), or a float if `fit` had no families
    n_features_in_ : int
        The length of the states' second axis.
    oof_predictions_ : array of shape (rows,)
        Out-of-fold predictions: each training row's, from a fit that left its group out. The scaling, layers
        and penalties are those of all rows. NaN if there is only one group.
    cv_skill_ : float
        The skill of those predictions. They also chose the layers and penalties, so it is hopeful, and
        much so with few groups and many layers.
    layer_skill_ : array of shape (layers,)
        The same for each single layer.

    Examples
    --------
    >>> states = np.random.default_rng(0).normal(size=(60, 3, 4))
    >>> decay = 0.3 + 0.1 * states[:, 2, 0]
    >>> probe = RidgeProbe().fit(states, decay, groups=np.arange(60) // 3)
    >>> probe.layers_, probe.cv_skill_ > 0.99, probe.predict(states[:5]).shape
    ([2], True, (5,))
    >>> print(probe.coef_.shape, probe.coef_[2, 0].round(2), round(probe.intercept_, 2))
    (3, 4) 0.1 0.3
    >>> np.allclose(probe.oof_predictions_, decay, atol=0.01)
    True
    """

    def __init__(
        self, kernel: Kernel = "linear", penalties: Sequence[float] = PENALTIES, max_exact: int = 4000
    ) -> None:
        self.kernel = kernel
        self.penalties = penalties
        self.max_exact = max_exact

    def fit(
        self,
        states: ArrayLike,
        decay: ArrayLike,
        groups: ArrayLike | None = None,
        families: ArrayLike | None = None,
        *,
        problems: ArrayLike | None = None,
    ) -> Self:
        """Chooses the layers and penalties, fits each family, and returns the probe.

        Parameters
        ----------
        states : array of shape (rows, layers, width) or (rows, features)
        decay : array of shape (rows,)
        groups : array of shape (rows,), optional
            Rows of one group are left out together. By default only rows with equal states are, which
            flatters the probe if problems are near duplicates: give a competition's `group` column.
        families : array of shape (rows,), optional
            By default all rows are of one family.
        problems : integer array of shape (rows,), optional
            Each row's position in `states`. A problem has a row for each family, so holding its states only
            once saves most of the memory.

        Examples
        --------
        >>> labels, families = cases.training, cases.table["permutation_type"]
        >>> probe = RidgeProbe("rbf").fit(cases.states(), labels["absolute_accuracy_decay"], labels["group"], families)
        >>> sorted(probe.penalties_)
        ['distract', 'typos', 'words']

        The same, with each problem's states held once:

        >>> states, problems = cases.problems().states(), cases.table["problem_id"].factorize()[0]
        >>> lean = RidgeProbe("rbf").fit(
        ...     states, labels["absolute_accuracy_decay"], labels["group"], families, problems=problems
        ... )
        >>> np.allclose(lean.predict(states, families, problems=problems), probe.predict(cases.states(), families))
        True
        """
        self._check_parameters()
        given = np.asarray(states)
        layered, distinct, problem_of_row = _read_states(given, problems)
        n_rows, n_layers = len(problem_of_row), layered.shape[1]
        labels = _per_row(decay, n_rows, "decay").astype(float)
        if not n_rows or not np.isfinite(labels).all():
            raise ProbeInputError("decay is empty or has a value that is not finite. Fit on labelled rows.")
        rows = pd.DataFrame({"decay": labels, "problem": problem_of_row})
        rows["group"] = _numbered(problem_of_row if groups is None else groups, n_rows, "groups")[0]
        rows["family"], names = _numbered(
            ["all"] * n_rows if families is None else families, n_rows, "families"
        )

        training = ScaledStates.for_training(layered, distinct)
        search = LayerSearch(training, rows, self.kernel, self.penalties, self.max_exact)
        fits = [search.fit([layer]) for layer in range(n_layers)]
        if n_layers > 1:
            fits.append(search.fit(list(range(n_layers))))
        best = max(fits, key=lambda fit: fit.skill)

        self.layers_, self.cv_skill_ = best.layers, best.skill
        self.layer_skill_ = np.array([fit.skill for fit in fits[:n_layers]])
        self.families_ = None if families is None else names
        self.penalties_ = {names.tolist()[family]: penalty for family, penalty in best.penalties.items()}
        self.oof_predictions_ = search.held_out_predictions(best)
        self.n_features_in_ = given.shape[1]
        self._overall_mean, self._state_shape = float(labels.mean()), given.shape[1:]
        if self.kernel == "rbf" and best.landmarks:
            self._landmarks: ScaledStates | None = best.landmarks.copy()
            self._weights, self._intercepts = best.weights, best.intercepts
        else:
            self._landmarks = None
            self._weights, self._intercepts = best.on_raw_states(training)
        return self

    def predict(
        self, states: ArrayLike, families: ArrayLike | None = None, *, problems: ArrayLike | None = None
    ) -> Floats:
        """The predicted decay of each row.

        A family with fewer than three training groups gets its mean, and an unseen one the overall mean.

        Parameters
        ----------
        states : array of shape (rows, layers, width) or (rows, features), as in `fit`
        families : array of shape (rows,)
            Give it if, and only if, `fit` had it.
        problems : integer array of shape (rows,), optional
            Each row's position in `states`.

        Returns
        -------
        array of shape (rows,)

        Examples
        --------
        >>> features = np.arange(12.0)[:, None]
        >>> RidgeProbe().fit(features, features[:, 0] / 20, groups=range(12)).predict([[4.0]]).round(2)
        array([0.2])
        """
        check_is_fitted(self)
        layered, distinct, problem_of_row = _read_states(np.asarray(states), problems)
        if layered.shape[1:] != (1, *self._state_shape)[-2:]:
            raise ProbeInputError(
                f"each state has shape {np.shape(states)[1:]}, and the probe was fitted on "
                f"{self._state_shape}. Use the same layers in fit and predict."
            )
        family_of_row = self._family_numbers(families, len(problem_of_row))
        if self._landmarks is None:
            outputs = sum(layered[distinct, layer] @ self._weights[layer] for layer in self.layers_)
        else:
            scaled = replace(self._landmarks, states=layered, rows=distinct)
            outputs = mean_kernel("rbf", scaled, self._landmarks, self.layers_) @ self._weights
        predictions = (outputs + self._intercepts)[problem_of_row, family_of_row]
        return np.where(family_of_row < 0, self._overall_mean, predictions)

    def score(
        self,
        states: ArrayLike,
        decay: ArrayLike,
        sample_weight: ArrayLike | None = None,
        *,
        families: ArrayLike | None = None,
    ) -> float:
        """R² over all rows, as scikit-learn's searches expect. Unlike skill, it rewards knowing the families' means.

        Parameters
        ----------
        states, families : as in `predict`
        decay, sample_weight : arrays of shape (rows,)

        Examples
        --------
        >>> features = np.arange(12.0)[:, None]
        >>> RidgeProbe().fit(features, features[:, 0]).score(features, features[:, 0]) > 0.99
        True
        """
        return float(r2_score(decay, self.predict(states, families), sample_weight=sample_weight))

    @property
    def coef_(self) -> Floats:
        check_is_fitted(self)
        if self._landmarks is not None:
            raise AttributeError(
                'only RidgeProbe("linear") has coef_, as an RBF probe has no weights on states.'
            )
        by_family = np.moveaxis(self._weights, -1, 0).reshape(-1, *self._state_shape)
        return by_family[0] if self.families_ is None else by_family

    @property
    def intercept_(self) -> Floats | float:
        check_is_fitted(self)
        return float(self._intercepts[0]) if self.families_ is None else self._intercepts

    def _check_parameters(self) -> None:
        if self.kernel not in ("linear", "rbf"):
            raise ProbeInputError(
                f"there is no kernel {self.kernel!r}: {choices(self.kernel, ('linear', 'rbf'))}"
            )
        if len(self.penalties) == 0 or min(self.penalties) <= 0:
            raise ProbeInputError(f"the penalties are {self.penalties!r}. Give one or more, each above 0.")
        if not isinstance(self.max_exact, int | np.integer) or self.max_exact < 2:
            raise ProbeInputError(f"max_exact is {self.max_exact!r}. Give a whole number of rows, 2 or more.")

    def _family_numbers(self, families: ArrayLike | None, n_rows: int) -> Integers:
        """Positions in `families_`, and -1 for an unseen family."""
        if self.families_ is None and families is None:
            return np.zeros(n_rows, np.intp)
        if self.families_ is None:
            raise ProbeInputError(
                "the probe was fitted without families. Give them to fit too, or to neither."
            )
        if families is None:
            raise ProbeInputError(
                'the probe was fitted with families. Give them here too: families=cases.table["permutation_type"].'
            )
        numbers: Integers = pd.Index(self.families_).get_indexer(_per_row(families, n_rows, "families"))
        return numbers


def _read_states(states: NDArray[Any], problems: ArrayLike | None) -> tuple[NDArray[Any], Integers, Integers]:
    """The states with an axis of layers, where the distinct ones are, and each row's place among those."""
    if states.ndim not in (2, 3) or 0 in states.shape[1:]:
        raise ProbeInputError(
            f"the states have shape {states.shape}. Give an array, not sparse, of (rows, layers, width) or "
            "(rows, features)."
        )
    states = states if states.dtype.kind == "f" else states.astype(float)
    layered = states[:, None] if states.ndim == 2 else states
    positions = np.arange(len(states)) if problems is None else np.asarray(problems)
    if (
        positions.ndim != 1
        or positions.dtype.kind not in "iu"
        or not np.isin(positions, range(len(states))).all()
    ):
        raise ProbeInputError(
            f"problems must hold each row's position among the {len(states)} states. For "
            'cases.problems().states(), give cases.table["problem_id"].factorize()[0].'
        )
    digests = np.array([hashlib.sha256(state.tobytes()).hexdigest() for state in layered])
    places = pd.factorize(digests[positions])[0]
    distinct = positions[np.unique(places, return_index=True)[1]]
    if not all(np.isfinite(layered[distinct, layer]).all() for layer in range(layered.shape[1])):
        raise ProbeInputError(
            "the states hold a value that is not finite (NaN or inf). Replace or drop those features."
        )
    return layered, distinct, places


def _per_row(values: ArrayLike, n_rows: int, name: str) -> NDArray[Any]:
    entries = np.asarray(values)
    if entries.shape != (n_rows,):
        raise ProbeInputError(f"{name} has shape {entries.shape} for {n_rows} rows. Give one entry a row.")
    return entries


def _numbered(values: ArrayLike, n_rows: int, name: str) -> tuple[Integers, NDArray[Any]]:
    numbers, names = pd.factorize(_per_row(values, n_rows, name), sort=True, use_na_sentinel=False)
    return numbers, names
