"""The scores of one submission, overall and by family."""

import numpy as np
import pandas as pd

from decaybench.runtime import metrics
from decaybench.runtime.formats.names import FAMILY
from decaybench.runtime.formats.reads import READS_KEY
from decaybench.runtime.metrics import Floats
from decaybench.runtime.scoring.labels import Labels

SCORE_KEYS = ("skill", "skill_low", "skill_high", "spearman", "rmse", "mae", "r2", "pearson")
PAIR_KEY = "pair_accuracy"
"""Added where models share problems."""
ALL_KEYS = (*SCORE_KEYS, PAIR_KEY, READS_KEY)
_CELL = "model and family"
SCORE_MEANINGS = {
    "skill": f"Share of the variance within {_CELL} that is explained. It ranks the leaderboard.",
    "skill_low": "Lower end of skill's 95% interval, from leaving out one group of problems at a time.",
    "skill_high": "Upper end of that interval.",
    "spearman": f"Rank correlation within each {_CELL}, averaged.",
    PAIR_KEY: (
        "How often the more robust of two models is picked, where their decays on one problem and family "
        "differ by 0.25 or more. Chance is 0.5."
    ),
    READS_KEY: (
        "What the method used: 0 the text alone, 1 stored states or replies, 2 the model on the original problems, "
        "3 the model on other texts. It does not affect the ranking."
    ),
    "rmse": "Root mean squared error.",
    "mae": "Mean absolute error.",
    "r2": "Share of all variance that is explained. Knowing the family alone earns some.",
    "pearson": "Correlation over all cases.",
}


def score_meanings(*, holds_models_out: bool) -> dict[str, str]:
    if not holds_models_out:
        return SCORE_MEANINGS
    meanings = {key: text.replace(_CELL, "lineage and family") for key, text in SCORE_MEANINGS.items()}
    return meanings | {"skill_low": f"{meanings['skill_low'].rstrip('.')}, and one model."}


def compute_scores(labels: Labels, predictions: Floats) -> dict[str, float]:
    errors = labels.decay - predictions
    skill = labels.skill(predictions)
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


def scores_by_family(labels: Labels, predictions: Floats) -> pd.DataFrame:
    """A row for each family, under its name. The ceiling is NaN where it is unknown."""
    families = labels.table.groupby(FAMILY, observed=True).indices if labels.has(FAMILY) else {}
    rows = {}
    for family, positions in sorted(families.items()):
        part = Labels(labels.table.iloc[positions])
        about = {"cases": len(positions), "groups": part.n_groups, "ceiling": ceiling(part)}
        rows[family] = about | compute_scores(part, predictions[positions])
    columns = ["cases", "groups", "ceiling", *SCORE_KEYS]
    return pd.DataFrame(list(rows.values()), list(rows), columns).astype({"ceiling": float})
