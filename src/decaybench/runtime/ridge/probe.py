"""Ridge and kernel ridge probes, with layers and penalties chosen by cross-validation over groups."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from decaybench.runtime.errors import InputError, choices

Floats = NDArray[np.float64]
Integers = NDArray[np.intp]
Kernel = Literal["linear", "rbf"]

PENALTIES = (0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0, 1e6)
"""Kernels have a diagonal of about 1. The last penalty leaves only the mean, for a family with no signal."""
MIN_GROUPS = 3


class GroupedRidge:
    """Kernel ridge with an unpenalised intercept, for any penalty, from one eigendecomposition.

    With P the centred inverse of (kernel + penalty), the dual coefficients are P y, and the residuals of a
    group that was left out of the fit are exactly inv(P[group, group]) (P y)[group].
    """

    def __init__(self, kernel: Floats, groups: Integers) -> None:
        self._kernel_means = kernel.mean(axis=0)
        centred = kernel - self._kernel_means - self._kernel_means[:, None] + self._kernel_means.mean()
        values, vectors = np.linalg.eigh(centred)
        self._values = np.maximum(values, 0)
        self._vectors = vectors - vectors.mean(axis=0)
        by_size: dict[int, list[Integers]] = {}
        for group in np.unique(groups):
            rows = np.flatnonzero(groups == group)
            by_size.setdefault(len(rows), []).append(rows)
        self._blocks = [np.array(members) for members in by_size.values()]  # each (groups, size)

    def solve(self, targets: Floats, penalty: float) -> tuple[Floats, Floats]:
        """Dual coefficients (rows, outputs) and intercepts (outputs,) for targets (rows, outputs)."""
        dual = self._vectors @ ((self._vectors.T @ targets) / (self._values + penalty)[:, None])
        return dual, targets.mean(axis=0) - self._kernel_means @ dual

    def held_out_residuals(self, targets: Floats, penalty: float) -> Floats:
        """Each row's error under a fit that left its whole group out: (rows, outputs)."""
        dual, _ = self.solve(targets, penalty)
        roots = self._vectors / np.sqrt(self._values + penalty)
        residuals = np.empty_like(targets)
        for rows in self._blocks:
            block = roots[rows]
            residuals[rows] = np.linalg.solve(block @ block.swapaxes(1, 2), dual[rows])
        return residuals


@dataclass(frozen=True)
class _Design:
    """Families that were labelled on the same problems, and so share one decomposition."""

    families: list[Any]
    problems: Integers
    groups: Integers
    targets: Floats


class RidgeProbe:
    """Predicts decay from hidden states, with one ridge regression for each family.

    Features are standardised. Each single layer is tried, and so is the mean of all layers' kernels. The
    layers (shared by the families) and each family's penalty are those with the least squared error when
    one group is left out at a time.

    Parameters
    ----------
    kernel : "linear" or "rbf"
    penalties : sequence of float
        The ridge penalties to choose from, each above 0.

    Attributes
    ----------
    layers_ : list of int
        The chosen layers, as positions along the second axis of the states.
    penalties_ : dict
        The chosen penalty of each family.
    cv_skill_ : float
        The cross-validated skill of that choice, and so a little hopeful.
    layer_skill_ : array of shape (layers,)
        The same for each single layer.

    Examples
    --------
    >>> states = np.random.default_rng(0).normal(size=(60, 3, 4))
    >>> probe = RidgeProbe().fit(states, 0.1 * states[:, 2, 0], groups=np.arange(60) // 3)
    >>> probe.layers_, probe.cv_skill_ > 0.99, probe.predict(states[:5]).shape
    ([2], True, (5,))
    """

    def __init__(self, kernel: Kernel = "linear", penalties: Sequence[float] = PENALTIES) -> None:
        if kernel not in ("linear", "rbf"):
            raise InputError(f"there is no kernel {kernel!r}: {choices(kernel, ('linear', 'rbf'))}")
        if len(penalties) == 0 or min(penalties) <= 0:
            raise InputError(f"the penalties are {penalties!r}. Give one or more, each above 0.")
        self.kernel = kernel
        self.penalties = penalties

    def fit(
        self, states: ArrayLike, decay: ArrayLike, groups: ArrayLike, families: ArrayLike | None = None
    ) -> Self:
        """Chooses the layers and penalties, fits each family, and returns the probe.

        Parameters
        ----------
        states : array of shape (rows, layers, width) or (rows, features)
        decay : array of shape (rows,)
        groups : array of shape (rows,)
            Rows of one group are left out together.
        families : array of shape (rows,), optional
            By default all rows are of one family.

        Examples
        --------
        >>> labels, families = cases.training, cases.table["permutation_type"]
        >>> probe = RidgeProbe("rbf").fit(cases.states(), labels["absolute_accuracy_decay"], labels["group"], families)
        >>> sorted(probe.penalties_)
        ['distract', 'domain', 'typos', 'words']
        """
        features = _as_states(states)
        rows = pd.DataFrame({"decay": _per_row(decay, features, "decay").astype(float)})
        if rows.empty or not np.isfinite(rows["decay"]).all():
            raise InputError("decay is empty or has a value that is not finite. Fit on labelled rows.")
        rows["group"] = pd.factorize(_per_row(groups, features, "groups"), sort=True)[0]
        rows["family"] = _per_row(families, features, "families")
        self._training, rows["problem"] = _distinct(features)
        self._centre, self._scale = _standardisation(self._training)
        self._mean = float(rows["decay"].mean())
        self._family_means = rows.groupby("family")["decay"].mean().to_dict()
        designs = _designs(rows)

        n_layers = features.shape[1]
        errors, total = [], np.zeros((len(self._training),) * 2)
        for kernel in self._kernels(self._training, range(n_layers)):
            errors.append(self._held_out_errors(kernel, designs))
            total += kernel
        candidates = [[layer] for layer in range(n_layers)]
        if n_layers > 1:
            errors.append(self._held_out_errors(total / n_layers, designs))
            candidates.append(list(range(n_layers)))
        least = np.array(errors).min(axis=1).sum(axis=1)  # (candidates, penalties, families) to (candidates,)
        spread = sum(((design.targets - design.targets.mean(axis=0)) ** 2).sum() for design in designs)
        skills = 1 - least / spread if spread > 0 else np.zeros(len(least))
        best = int(least.argmin())
        self.layers_, self.cv_skill_, self.layer_skill_ = (
            candidates[best],
            float(skills[best]),
            skills[:n_layers],
        )
        fitted = [family for design in designs for family in design.families]
        self.penalties_ = {
            f: self.penalties[i] for f, i in zip(fitted, errors[best].argmin(axis=0), strict=True)
        }
        self._solve(designs)
        return self

    def predict(self, states: ArrayLike, families: ArrayLike | None = None) -> Floats:
        """The predicted decay of each row.

        A family with too few training groups gets its mean, and an unseen one the overall mean.

        Parameters
        ----------
        states : array of shape (rows, layers, width) or (rows, features), as in `fit`
        families : array of shape (rows,)
            Give it if `fit` had it.

        Returns
        -------
        array of shape (rows,)

        Examples
        --------
        >>> features = np.arange(12.0)[:, None]
        >>> RidgeProbe().fit(features, features[:, 0] / 20, groups=range(12)).predict([[4.0]]).round(2)
        array([0.2])
        """
        features = _as_states(states)
        if features.shape[1:] != self._training.shape[1:]:
            raise InputError(
                f"the states have (layers, width) {features.shape[1:]}, and the probe was fitted on "
                f"{self._training.shape[1:]}. Use the same layers in fit and predict."
            )
        names = _per_row(families, features, "families")
        distinct, problem_of_row = _distinct(features)
        kernel = self._chosen_kernel(distinct)
        predictions = np.array([self._family_means.get(name, self._mean) for name in names], dtype=float)
        for family, (problems, dual, intercept) in self._solutions.items():
            rows = np.flatnonzero(names == family)
            predictions[rows] = (kernel[:, problems] @ dual + intercept)[problem_of_row[rows]]
        return predictions

    def _held_out_errors(self, kernel: Floats, designs: list[_Design]) -> Floats:
        """Squared errors as (penalties, families)."""
        errors = [np.empty((len(self.penalties), 0))]
        for design in designs:
            ridge = GroupedRidge(kernel[np.ix_(design.problems, design.problems)], design.groups)
            residuals = np.array([ridge.held_out_residuals(design.targets, p) for p in self.penalties])
            errors.append((residuals**2).sum(axis=1))
        return np.hstack(errors)

    def _solve(self, designs: list[_Design]) -> None:
        kernel = self._chosen_kernel(self._training)
        self._solutions = {}
        for design in designs:
            ridge = GroupedRidge(kernel[np.ix_(design.problems, design.problems)], design.groups)
            for column, family in enumerate(design.families):
                dual, intercept = ridge.solve(design.targets[:, [column]], self.penalties_[family])
                self._solutions[family] = (design.problems, dual[:, 0], intercept[0])

    def _chosen_kernel(self, features: NDArray[Any]) -> Floats:
        return np.asarray(sum(self._kernels(features, self.layers_)) / len(self.layers_))

    def _kernels(self, features: NDArray[Any], layers: Sequence[int]) -> Iterator[Floats]:
        """For each layer, the kernel between these rows and the training problems."""
        for layer in layers:
            known = (self._training[:, layer] - self._centre[layer]) * self._scale[layer]
            is_training = features is self._training
            rows = known if is_training else (features[:, layer] - self._centre[layer]) * self._scale[layer]
            products = rows @ known.T
            if self.kernel == "linear":
                yield products
            else:
                # Training rows lie a squared distance of 2 apart on average.
                yield np.exp(products - (rows**2).sum(axis=1)[:, None] / 2 - (known**2).sum(axis=1) / 2)


def _as_states(states: ArrayLike) -> NDArray[Any]:
    features = np.asarray(states)
    if features.ndim not in (2, 3) or 0 in features.shape[1:]:
        raise InputError(
            f"the states have shape {features.shape}. Give (rows, layers, width) or (rows, features)."
        )
    features = features if features.dtype.kind == "f" else features.astype(float)
    return features[:, None] if features.ndim == 2 else features


def _per_row(values: ArrayLike | None, features: NDArray[Any], name: str) -> NDArray[Any]:
    entries = np.full(len(features), "all") if values is None else np.asarray(values)
    if entries.shape != (len(features),):
        raise InputError(f"{name} has shape {entries.shape} for {len(features)} rows. Give one entry a row.")
    return entries


def _distinct(features: NDArray[Any]) -> tuple[NDArray[Any], Integers]:
    """The distinct rows, and each row's place among them: a problem comes once for each family."""
    places: dict[bytes, int] = {}
    place_of_row = np.array(
        [places.setdefault(row.tobytes(), len(places)) for row in features], dtype=np.intp
    )
    distinct = features[np.unique(place_of_row, return_index=True)[1]]
    if not np.isfinite(distinct).all():
        raise InputError("the states hold a value that is not finite. Replace or drop those features.")
    return distinct, place_of_row


def _standardisation(features: NDArray[Any]) -> tuple[Floats, Floats]:
    """Centres and factors (layers, width) that give each layer's rows a mean squared length of 1."""
    centre, spread = features.mean(axis=0, dtype=float), features.std(axis=0, dtype=float)
    # Scaling up a feature that varies only by rounding would turn noise into signal.
    varies = spread > 1e-6 * np.abs(centre)
    n_varying = np.maximum(varies.sum(axis=1, keepdims=True), 1)
    return centre, np.divide(1, spread * np.sqrt(n_varying), out=np.zeros_like(spread), where=varies)


def _designs(rows: pd.DataFrame) -> list[_Design]:
    members: dict[bytes, list[tuple[Any, pd.DataFrame]]] = {}
    for family, labelled in rows.sort_values(["problem", "group"]).groupby("family"):
        if labelled["group"].nunique() >= MIN_GROUPS:
            members.setdefault(labelled[["problem", "group"]].to_numpy().tobytes(), []).append(
                (family, labelled)
            )
    return [
        _Design(
            families=[family for family, _ in alike],
            problems=alike[0][1]["problem"].to_numpy(),
            groups=alike[0][1]["group"].to_numpy(),
            targets=np.column_stack([labelled["decay"] for _, labelled in alike]),
        )
        for alike in members.values()
    ]
