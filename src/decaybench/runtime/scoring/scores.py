"""The scores of one submission, overall and by family."""

from dataclasses import dataclass

import numpy as np

from decaybench.runtime import metrics
from decaybench.runtime.formats.names import FAMILY
from decaybench.runtime.metrics import Estimate, Floats
from decaybench.runtime.scoring.labels import Labels

SCORE_KEYS = ("skill", "skill_low", "skill_high", "spearman", "rmse", "mae", "r2", "pearson")
PAIR_KEY = "pair_accuracy"
"""Added where models share problems."""


@dataclass(frozen=True)
class FamilyScores:
    family: str
    n_cases: int
    n_groups: int
    skill: Estimate
    spearman: float
    rmse: float
    ceiling: float | None


def compute_scores(labels: Labels, predictions: Floats) -> dict[str, float]:
    errors = labels.decay - predictions
    skill = metrics.skill(labels.decay, predictions, labels.cells, labels.groups)
    scores = {
        "skill": skill.value,
        "skill_low": skill.low,
        "skill_high": skill.high,
        "spearman": metrics.spearman(labels.decay, predictions, labels.cells),
        "rmse": float(np.sqrt(np.mean(errors**2))),
        "mae": float(np.mean(np.abs(errors))),
        # Codabench cannot store a number of 1e10 or more.
        "r2": max(metrics.r2(labels.decay, predictions), -1e9),
        "pearson": metrics.pearson(labels.decay, predictions),
    }
    if models_share_problems(labels):
        scores[PAIR_KEY] = metrics.pair_accuracy(
            labels.decay, predictions, labels.codes("problem_id", FAMILY)
        )
    return scores


def models_share_problems(labels: Labels) -> bool:
    if not labels.has("problem_id") or not labels.codes("model_id").any():
        return False
    return bool(labels.codes("problem_id", "model_id").max() > labels.codes("problem_id").max())


def ceiling(labels: Labels) -> float | None:
    if "decay_se" not in labels.table:
        return None
    return metrics.ceiling(labels.decay, labels.table["decay_se"].to_numpy(float), labels.cells)


def scores_by_family(labels: Labels, predictions: Floats) -> list[FamilyScores]:
    if not labels.has(FAMILY):
        return []
    results = []
    for family, rows in sorted(labels.table.groupby(FAMILY, observed=True).indices.items()):
        part, predicted = Labels(labels.table.iloc[rows]), predictions[rows]
        results.append(
            FamilyScores(
                family=family,
                n_cases=len(rows),
                n_groups=int(part.groups.max()) + 1,
                skill=metrics.skill(part.decay, predicted, part.cells, part.groups),
                spearman=metrics.spearman(part.decay, predicted, part.cells),
                rmse=float(np.sqrt(np.mean((part.decay - predicted) ** 2))),
                ceiling=ceiling(part),
            )
        )
    return results
