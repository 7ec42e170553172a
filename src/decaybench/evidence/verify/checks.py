"""The checks of a card. Each runs the trial that it needs, and compares a 95% interval with 0."""

import re
from collections.abc import Iterable

import numpy as np

from decaybench.evidence.report import Check, judged, not_evaluated
from decaybench.evidence.verify.trials import Trials
from decaybench.runtime import metrics
from decaybench.runtime.cases.phase import read_case_table
from decaybench.runtime.errors import SubmissionError, excerpt
from decaybench.runtime.formats.html import reads_above
from decaybench.runtime.formats.run_record import RunRecord
from decaybench.runtime.metrics import NOISE, Estimate, Floats
from decaybench.runtime.scoring.labels import Labels

_RIDGE = 1e-6
"""Only to keep the equations solvable where features repeat each other."""


def skill_by(
    labels: Labels, predictions: Floats, column: str, *, without: bool = False
) -> dict[str, Estimate]:
    """Skill on the cases with each value of the column, or on all the others."""
    values = labels.table[column].to_numpy()
    masks = {str(value): (values == value) != without for value in sorted(set(values))}
    return {
        value: Labels(labels.table[rows]).skill(predictions[rows])
        for value, rows in masks.items()
        if rows.any()
    }


def _above_zero(estimate: Estimate, meaning: str, remedy: str) -> Check:
    """A gain too small to show does not count: rounding alone can give one, and consistently."""
    return judged(reads_above(estimate.low), estimate, f"{meaning}; its interval must lie above 0", remedy)


def beats_family_mean(labels: Labels, predictions: Floats) -> Check:
    remedy = (
        "Its skill could be luck. Tune it on whole groups left out of training, and shrink weak families "
        "to their mean."
    )
    return _above_zero(labels.skill(predictions), "skill", remedy)


def beats_words(baseline: str, labels: Labels, predictions: Floats, trials: Trials) -> Check:
    """`baseline` reads the problems' texts alone."""
    try:
        theirs = trials.baseline(baseline)
    except SubmissionError as error:
        return not_evaluated(f"the baseline `{baseline}` does not run on this phase: {error}")
    texts = read_case_table(trials.input_data).set_index("case_id")["original_problem"].to_dict()
    gain = added_skill(labels, predictions, theirs, text_measures(labels.table["case_id"].map(texts)))
    remedy = f"It shows nothing that the text alone does not. Fit it to what `{baseline}` gets wrong."
    return _above_zero(gain, f"skill added to the text's measures and `{baseline}`", remedy)


def beats_confidence(labels: Labels, predictions: Floats, trials: Trials) -> Check:
    task = trials.task
    if task.access != "model" and not task.answer_layers:
        return not_evaluated("the competition gives stored states only, so there are no logits")
    if any(task.measurement_of(model).mode != "exact" for model in task.models):
        return not_evaluated(
            "a model reasons before it answers, so its next token says nothing of its answer"
        )
    try:
        confidence = trials.baseline("confidence")
    except SubmissionError as error:
        return not_evaluated(f"the baseline `confidence` does not run on this phase: {error}")
    remedy = "It shows nothing that the model's logits do not. Fit it to what `confidence` gets wrong."
    return _above_zero(added_skill(labels, predictions, confidence), "skill added to `confidence`", remedy)


def _crashed(shuffled: str, error: SubmissionError) -> Check:
    """A crash on altered data is a failure, or a method could dodge the check by crashing."""
    remedy = f"Make it run on any {shuffled}. The reason was: {error}"
    return judged(False, None, f"it did not run on shuffled {shuffled}", remedy)


def uses_states(labels: Labels, predictions: Floats, trials: Trials, record: RunRecord) -> Check:
    if record.used_model:
        return not_evaluated("it runs the model itself, so shuffling stored states would show nothing")
    if not record.used_states:
        remedy = "It looks at nothing inside the model. Use cases.states() or cases.model."
        return judged(False, None, "it asked for neither states nor the model", remedy)
    try:
        on_shuffled = trials.on_shuffled_states()
    except SubmissionError as error:
        return _crashed("states", error)
    fall = labels.lead(predictions, on_shuffled)
    remedy = (
        "It asks for states, and predicts the same with other problems' states. Let them decide its predictions."
        if np.allclose(predictions, on_shuffled, rtol=0, atol=NOISE)
        else "Other problems' states serve it about as well. Try other layers or pools."
    )
    return _above_zero(fall, "skill lost on shuffled states", remedy)


def needs_labels(labels: Labels, trials: Trials, record: RunRecord) -> Check:
    if record.has_fit is False:
        return not_evaluated("it has no `fit`")
    try:
        skill = labels.skill(trials.after_shuffled_labels())
    except SubmissionError as error:
        return _crashed("labels", error)
    return judged(
        not reads_above(skill.low),
        skill,
        "skill after training on shuffled labels; its interval must not lie above 0",
        "Its skill does not come from the labels that `fit` gets. Look for stored weights, leaked labels or a "
        "rule that needs no training.",
    )


def holds_across_models(labels: Labels, predictions: Floats) -> Check:
    """Where models are held out, skill lies in telling them apart, which one model alone cannot show."""
    are_held_out = labels.held_out_models is not None
    by_model = skill_by(labels, predictions, "model_id", without=are_held_out)
    if len(by_model) < 2:
        return not_evaluated("the phase has one model")
    weakest = min(by_model, key=lambda model: by_model[model].low)
    if are_held_out:
        remedy = "Its skill may rest on that one model. Tune it on whole models left out of training."
        return _above_zero(
            by_model[weakest], f"the least skill without one model, {excerpt(weakest)}", remedy
        )
    remedy = (
        "It has no clear skill on that model. Choose layers by relative depth, and tune them for each model."
    )
    return _above_zero(by_model[weakest], f"skill on its weakest model, {excerpt(weakest)}", remedy)


def text_measures(texts: Iterable[str]) -> Floats:
    """Length, the count of numbers and the digits of the longest, as (texts, 3)."""
    numbers = [(text, re.findall(r"\d+", text)) for text in texts]
    return np.log1p([(len(text), len(found), max(map(len, found), default=0)) for text, found in numbers])


def added_skill(labels: Labels, predictions: Floats, baseline: Floats, *measures: Floats) -> Estimate:
    """The skill of a regression on nuisance features and `predictions`, less that of one without them.

    The nuisance features are a baseline's predictions, and in each cell an intercept and any `measures`.
    Each group is predicted by fits on the other groups alone.
    """
    nuisance = np.column_stack([baseline, in_each_cell(labels, *measures)])
    alone, joined = cross_fitted(labels.decay, predictions, nuisance, labels.groups)
    return labels.lead(joined, alone)


def in_each_cell(labels: Labels, *measures: Floats) -> Floats:
    """Features that give each cell its own intercept, and its own slope on each of `measures`."""
    per_cell = np.column_stack([np.ones(len(labels.cells)), *measures])
    in_cell = np.eye(labels.cells.max() + 1)[labels.cells]
    return np.asarray((in_cell[:, :, None] * per_cell[:, None]).reshape(len(in_cell), -1))


def cross_fitted(
    decay: Floats, predictions: Floats, nuisance: Floats, groups: metrics.Codes
) -> tuple[Floats, Floats]:
    """Each case's decay as predicted without its group: from `nuisance` alone, and with `predictions` too."""
    columns = np.column_stack([decay, predictions, nuisance])
    products, ridge = columns.T @ columns, _RIDGE * np.eye(nuisance.shape[1])
    alone, joined = np.empty(len(decay)), np.empty(len(decay))
    for group in np.unique(groups):
        rows = groups == group
        others = products - columns[rows].T @ columns[rows]
        # Decay and predictions are both regressed on the nuisance; the slope joins what is left of each.
        weights = np.linalg.solve(others[2:, 2:] + ridge, others[2:, :2])
        left = others[:2, :2] - others[:2, 2:] @ weights - _RIDGE * weights.T @ weights
        # Predictions that help only when turned upside down get no credit.
        slope = max(left[0, 1], 0) / left[1, 1] if left[1, 1] > NOISE * len(decay) else 0.0
        fitted = nuisance[rows] @ weights
        alone[rows], joined[rows] = fitted[:, 0], fitted[:, 0] + slope * (predictions[rows] - fitted[:, 1])
    return np.clip(alone, -1, 1), np.clip(joined, -1, 1)
