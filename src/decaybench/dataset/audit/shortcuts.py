"""How much of the decay can be told with no model: from the family, the text's length and which rows exist."""

import numpy as np
import pandas as pd

from decaybench.dataset.audit.inputs import AuditInput
from decaybench.dataset.audit.sections import AuditSection
from decaybench.runtime import metrics
from decaybench.runtime.formats.names import DECAY, FAMILY
from decaybench.runtime.metrics import Codes, Floats
from decaybench.runtime.scoring.labels import Labels

RIDGE = 1.0
NOTABLE_SKILL = 0.1
"""About what a probe gets, so a shortcut of this size can decide a ranking."""
MAX_FAMILIES = 30
"""How many of the commonest families serve as features."""


def audit_shortcuts(audited: AuditInput) -> AuditSection:
    labelled = audited.labelled
    labels = Labels(labelled)
    means = labelled.groupby(FAMILY)[DECAY].mean()
    length = np.log(labelled["original_problem"].str.len().clip(lower=1).to_numpy(float))
    by_family = metrics.r2(labels.decay, labelled[FAMILY].map(means).to_numpy(float))
    by_length = _skill_of(length[:, None], labels)
    by_presence = _presence_skill(audited)
    section = AuditSection(
        {
            "family_means": means.to_dict(),
            "family_r2": by_family,
            "length_skill": by_length,
            "presence_skill": by_presence,
        }
    )
    if audited.is_summary:
        section.note(
            "summary_table",
            "every row summarizes a problem by its worst decay, so its family can give its label away. Use the "
            "table that has a row for each problem and family.",
            is_fault=True,
        )
    if by_length >= NOTABLE_SKILL:
        section.note(
            "length",
            f"the text's length alone has a skill of {by_length:.2f}. A method must beat that to show anything.",
        )
    if by_presence >= NOTABLE_SKILL:
        example = "" if audited.kind == "competition" else ", as `decaybench import table` does"
        section.note(
            "presence",
            f"which families a problem has rows for predicts its decay, with a skill of {by_presence:.2f}. "
            f"List every problem with every family{example}.",
            is_fault=True,
        )
    return section


def _presence_skill(audited: AuditInput) -> float:
    """In a competition only held-out rows count: a method is given the training labels anyway."""
    shown = audited.cases[audited.cases["split"] != "train"]
    problems = shown.groupby(["model_id", "original_problem"]).ngroup().to_numpy()
    families = pd.Index(shown[FAMILY].value_counts().index[:MAX_FAMILIES]).get_indexer(shown[FAMILY])
    has_row = np.zeros((len(shown), families.max(initial=0) + 1))
    has_row[problems[families >= 0], families[families >= 0]] = 1
    is_labelled = shown[DECAY].notna().to_numpy()
    # A family that a whole phase has, or lacks, tells only the phase, and each is scored alone.
    varies = (
        pd.DataFrame(has_row[problems]).groupby(shown["split"].to_numpy()).nunique().gt(1).any().to_numpy()
    )
    return _skill_of(has_row[problems[is_labelled]][:, varies], Labels(shown[is_labelled]))


def _skill_of(features: Floats, labels: Labels) -> float:
    if len(features) == 0 or not np.ptp(features, axis=0).any():
        return 0.0
    predictions = np.empty(len(features))
    for rows in pd.Series(labels.cells).groupby(labels.cells).indices.values():
        groups = pd.factorize(labels.groups[rows])[0]
        predictions[rows] = left_out_predictions(features[rows], labels.decay[rows], groups)
    return labels.skill(predictions).value


def left_out_predictions(features: Floats, decay: Floats, groups: Codes) -> Floats:
    """Each case's prediction by a ridge regression, with a free intercept, on all the other groups."""
    n_groups = int(groups.max()) + 1
    if n_groups == 1:
        return np.full(len(decay), decay.mean())
    design = np.column_stack([np.ones(len(decay)), features - features.mean(axis=0)])
    width = design.shape[1]
    # Leaving a group out subtracts its share of the normal equations.
    grams, moments = np.zeros((n_groups, width, width)), np.zeros((n_groups, width))
    np.add.at(grams, groups, design[:, :, None] * design[:, None, :])
    np.add.at(moments, groups, design * decay[:, None])
    penalty = np.diag([0.0, *[RIDGE] * (width - 1)])
    weights = np.linalg.solve(grams.sum(axis=0) + penalty - grams, (moments.sum(axis=0) - moments)[..., None])
    return np.asarray((design * weights[groups, :, 0]).sum(axis=1))
