"""For a notebook or a script: the training cases, cross-validation and the score."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from numpy.typing import ArrayLike

from decaybench.runtime.cases import Cases
from decaybench.runtime.cases.access import ModelAccess, as_siblings
from decaybench.runtime.cases.phase import open_store, read_training_table, rows_of, with_labels
from decaybench.runtime.cases.shown_replies import ShownReplies
from decaybench.runtime.errors import InputError, SubmissionError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.files import cache_folder
from decaybench.runtime.formats.task import read_task
from decaybench.runtime.ingestion.method_process import fit_and_predict
from decaybench.runtime.ingestion.predictions import as_predictions
from decaybench.runtime.metrics import Estimate, Floats
from decaybench.runtime.practice.folds import N_FOLDS, deal_folds, in_order_of
from decaybench.runtime.scoring.labels import Labels


def training_cases(folder: str | os.PathLike[str] = ".", model_id: str | None = None) -> Cases:
    """One model's training cases, or its lineage's, with their labels, as `fit` gets them on the platform.

    Parameters
    ----------
    folder : path
        A starting kit, a competition's folder, or its unzipped public data.
    model_id : str, optional
        By default the first model.

    Examples
    --------
    >>> training_cases().training["absolute_accuracy_decay"].notna().all().item()
    True
    """
    root = Path(folder)
    phases = sorted(root.glob("input_data/*/"))
    sources = [
        one for one in (root / names.TRAINING_FOLDER, root, *phases) if (one / names.TRAIN_FILE).is_file()
    ]
    if not sources:
        raise InputError(f"{root.absolute()} holds no training data. Give the folder of the starting kit.")
    source = sources[0]
    task = read_task(source / names.TASK_FILE)
    models = task.lineage_of(task.model(model_id))
    train = rows_of(read_training_table(source), models)
    problems = train.groupby("model_id")["original_problem"].unique()
    access = as_siblings(
        [
            ModelAccess(
                # A kit keeps its one copy of the states with the practice phase.
                open_store(model, phases[0] if phases else source, cache_folder()),
                task,
                list(problems.get(model.id, ())),
                replies=ShownReplies(source, model.id, [names.TRAIN_REPLIES_FILE])
                if task.has_replies
                else None,
            )
            for model in models
        ]
    )
    access.remember_calls()
    return with_labels(train, source, access)


def cross_validate(method: Callable[[], Any], cases: Cases, folds: int = N_FOLDS) -> Floats:
    """Each case's decay, as predicted by a method that was fitted without its group.

    Where models are held out, it was also fitted without the case's model, and each fold takes two fits.

    The folds are those of the kit's `run.py evaluate`. They run in this process, with no time limit, and share
    `cases.model`: a method that changes it must change it back.

    Parameters
    ----------
    method : a class, or any function that makes a new Method
    cases : Cases with labels
    folds : int

    Returns
    -------
    array of shape (rows,)

    Examples
    --------
    >>> class Mean:
    ...     def fit(self, cases, decay):
    ...         self.mean = decay.mean()
    ...
    ...     def predict(self, cases):
    ...         return np.full(len(cases), self.mean)
    >>> predictions = cross_validate(Mean, cases, folds=3)
    >>> len(predictions) == len(cases), len(set(predictions))
    (True, 3)
    """
    if not callable(method):
        raise InputError("each fold needs a new method. Give the class, as in cross_validate(Method, cases).")
    table, predicted = _labels_of(cases).table, []
    for fold in deal_folds(table, folds):
        is_training, asked = fold.cut(table)
        held_out = Cases(asked[list(names.CASE_COLUMNS)], cases._first, alone=cases._alone)
        predicted.append(
            asked.assign(prediction=fit_and_predict(method(), cases.subset(is_training), held_out))
        )
    return in_order_of(table, predicted)


def skill(cases: Cases, predictions: ArrayLike, against: ArrayLike | None = None) -> Estimate:
    """The competition's score, with its 95% interval over the groups.

    Parameters
    ----------
    cases : Cases with labels
    predictions : array of shape (rows,)
    against : array of shape (rows,), optional
        Another method's predictions. The result is then the lead over it, with a paired interval, which is
        much narrower than the two methods' own.

    Examples
    --------
    >>> decay = cases.training["absolute_accuracy_decay"]
    >>> print(skill(cases, decay))
    1.000 (1.000 to 1.000)
    >>> skill(cases, decay, against=np.zeros(len(cases))).value > 1
    True
    """
    labels = _labels_of(cases)

    def checked(given: ArrayLike) -> Floats:
        try:
            return as_predictions(given, list(cases.table["case_id"])).clip(-1, 1)
        except SubmissionError as error:
            raise InputError(str(error)) from error

    if against is None:
        return labels.skill(checked(predictions))
    return labels.lead(checked(predictions), checked(against))


def _labels_of(cases: Cases) -> Labels:
    if cases.training is None or not len(cases):
        raise InputError("these cases have no labels. Use those of training_cases(), or those that fit gets.")
    return Labels(cases.table.join(cases.training))
