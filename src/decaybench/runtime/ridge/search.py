"""Every family's regression on one choice of layers, judged on groups that it left out."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from decaybench.runtime.ridge.kernels import Basis, Kernel, ScaledStates
from decaybench.runtime.ridge.solvers import Floats

MIN_GROUPS = 3
"""A family with fewer gets no regression, only its mean."""


@dataclass(frozen=True)
class LayerFit:
    layers: list[int]
    skill: float
    residuals: Floats
    """Of each row, with its group left out. NaN in a family that has no regression."""
    penalties: dict[int, float]
    landmarks: ScaledStates | None
    weights: Floats
    """(landmarks, families), or (features, families) if there are no landmarks."""
    intercepts: Floats

    def on_raw_states(self, training: ScaledStates) -> tuple[Floats, Floats]:
        """A linear kernel's weights (layers, width, families) and intercepts, with the scaling undone."""
        weights = np.zeros((*training.centre.shape, len(self.intercepts)))
        if self.landmarks is None:
            weights[self.layers] = np.split(self.weights, len(self.layers))
        else:
            for layer in self.layers:
                weights[layer] = self.landmarks.layer(layer).T @ self.weights / len(self.layers)
        weights *= training.scale[..., None]
        return weights, self.intercepts - np.tensordot(training.centre, weights)


class LayerSearch:
    """`rows` has the decay of each label, and its problem, group and family as numbers from 0."""

    def __init__(
        self,
        training: ScaledStates,
        rows: pd.DataFrame,
        kernel: Kernel,
        penalties: Sequence[float],
        max_exact: int,
    ) -> None:
        self._training, self._rows = training, rows
        self._kernel, self._penalties, self._max_exact = kernel, penalties, max_exact
        alike = defaultdict(list)
        for _, labelled in rows.sort_values(["problem", "group"]).groupby("family"):
            if labelled["group"].nunique() >= MIN_GROUPS:
                alike[labelled[["problem", "group"]].to_numpy().tobytes()].append(labelled.index)
        self._blocks = [np.column_stack(members) for members in alike.values()]
        """Row numbers as (problems, families). Families with the same problems share one decomposition."""

    def fit(self, layers: list[int]) -> LayerFit:
        """Each family takes the penalty with its least held-out error."""
        decay, problem, group, family = (
            self._rows[c].to_numpy() for c in ("decay", "problem", "group", "family")
        )
        n_rows = max(map(len, self._blocks), default=0)
        basis = Basis(self._training, layers, self._kernel, n_rows, self._max_exact)
        intercepts = np.bincount(family, decay) / np.bincount(family)
        weights = np.zeros((basis.n_weights, len(intercepts)))
        residuals, spread = np.full(len(decay), np.nan), 0.0
        penalties: dict[int, float] = {}
        for block in self._blocks:
            targets, problems, families = decay[block], problem[block[:, 0]], family[block[0]]
            solver = basis.solver(problems, group[block[:, 0]])
            by_penalty = solver.held_out_residuals(targets, self._penalties)
            best = (by_penalty**2).sum(axis=1).argmin(axis=0)
            residuals[block] = np.take_along_axis(by_penalty, best[None, None], axis=0)[0]
            penalties |= {int(f): self._penalties[i] for f, i in zip(families, best, strict=True)}
            solved, intercepts[families] = solver.solve(targets, np.take(self._penalties, best))
            weights[:, families] = basis.weights(solved, problems)
            spread += ((targets - targets.mean(axis=0)) ** 2).sum()
        skill = float(1 - np.nansum(residuals**2) / spread) if spread > 0 else 0.0
        return LayerFit(layers, skill, residuals, penalties, basis.landmarks, weights, intercepts)

    def held_out_predictions(self, fit: LayerFit) -> Floats:
        """As in `predict`, a family with no regression gets its mean, and one that is unseen the overall mean."""
        rows = self._rows.assign(everything=0)
        predictions = rows["decay"] - fit.residuals
        for key in ("family", "everything"):
            whole, own = (rows.groupby(keys)["decay"] for keys in ([key], [key, "group"]))
            count = whole.transform("size") - own.transform("size")
            means = (whole.transform("sum") - own.transform("sum")) / count.where(count > 0)
            predictions = predictions.fillna(means)
        return np.array(predictions)
