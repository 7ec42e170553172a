"""The method interface. docs/methods.md describes it for participants."""

from collections.abc import Iterable
from typing import Any, Protocol

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from decaybench.runtime.cases import arguments
from decaybench.runtime.cases.access import ModelAccess
from decaybench.runtime.cases.model_calls import ModelCalls
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.task import Access, MeasurementSettings
from decaybench.runtime.types.replies import StoredReply
from decaybench.runtime.types.results import ANSWER_POOLS, POOLS, Answer, AnswerPool, Pool, States


class Method(Protocol):
    """What a submission's method.py defines. It need not inherit from this, and `fit` is optional.

    Examples
    --------
    >>> class Mean(Method):
    ...     def fit(self, cases, decay):
    ...         self.mean = decay.mean()
    ...
    ...     def predict(self, cases):
    ...         return np.full(len(cases), self.mean)
    >>> method = Mean()
    >>> method.fit(cases.subset([0, 1]), np.array([0.25, 0.75]))
    >>> method.predict(cases.subset([2]))
    array([0.5])
    """

    def fit(self, cases: "Cases", decay: np.ndarray[Any, Any]) -> None:
        """Learns from the training cases.

        Parameters
        ----------
        cases : Cases
        decay : float array of shape (rows,)
            The label of each row of `cases.table`.
        """

    def predict(self, cases: "Cases") -> ArrayLike:
        """Predicts the decay of cases that `fit` has not seen.

        Parameters
        ----------
        cases : Cases

        Returns
        -------
        array-like of shape (rows,)
            One finite number for each row of `cases.table`, in its order.
        """
        raise NotImplementedError("a Method needs predict(self, cases)")


class Cases(ModelCalls):
    """Problems of one model, each paired with a family of variants. A method is given them.

    Attributes
    ----------
    table : DataFrame
        One row a case: `case_id, problem_id, model_id, original_problem, permutation_type`.
    training : DataFrame, or None in `predict`
        The same rows' `group, answer, base_accuracy, permuted_accuracy, absolute_accuracy_decay, decay_se`.
    training_variants : DataFrame, or None in `predict`
        One row a variant: `case_id, problem_id, permutation_type, question, answer, accuracy`.

    Examples
    --------
    >>> len(cases) == len(cases.table) == len(cases.training)
    True
    """

    def __init__(
        self,
        table: pd.DataFrame,
        access: ModelAccess,
        training: pd.DataFrame | None = None,
        training_variants: pd.DataFrame | None = None,
    ) -> None:
        self.table = table.reset_index(drop=True)
        self.training = None if training is None else training.reset_index(drop=True)
        self.training_variants = (
            None if training_variants is None else training_variants.reset_index(drop=True)
        )
        self._access = access

    def __len__(self) -> int:
        return len(self.table)

    def __repr__(self) -> str:
        return f"<Cases: {len(self)} rows, {self.table['problem_id'].nunique()} problems>"

    @property
    def access(self) -> Access:
        """`"model"`, or `"states"` where there are stored states and no weights.

        Examples
        --------
        >>> cases.access
        'model'
        """
        return self._access.kind

    @property
    def measurement(self) -> MeasurementSettings:
        """How the labels were measured.

        Examples
        --------
        >>> cases.measurement.mode
        'exact'
        """
        return self._access.measurement

    @property
    def seconds_left(self) -> float:
        """What remains of this model's share of the time, for `fit` and `predict` together.

        Examples
        --------
        >>> cases.seconds_left  # outside a run there is no limit
        inf
        """
        return self._access.seconds_left

    def subset(self, rows: ArrayLike | slice) -> "Cases":
        """Some of the cases, with their labels and variants.

        Parameters
        ----------
        rows : positions, a slice, or a bool array of shape (rows,)

        Examples
        --------
        >>> set(cases.subset(cases.table["permutation_type"] == "typos").training_variants["permutation_type"])
        {'typos'}
        """
        chosen = rows if isinstance(rows, slice) else np.atleast_1d(rows)
        if isinstance(chosen, np.ndarray) and chosen.size == 0:
            chosen = chosen.astype(int)
        return self._rows(np.arange(len(self))[chosen], variants_by="case_id")

    def problems(self) -> "Cases":
        """The first row of each distinct problem, with the training variants of all its families.

        Examples
        --------
        >>> cases.problems()
        <Cases: 12 rows, 12 problems>
        """
        return self._rows(np.flatnonzero(~self.table["problem_id"].duplicated()), variants_by="problem_id")

    def by_row(self, values: ArrayLike) -> np.ndarray[Any, Any]:
        """Repeats what was computed once for each problem, so that every row has its problem's.

        Parameters
        ----------
        values : array of shape (problems, ...)
            In the order of `problems()`.

        Returns
        -------
        array of shape (rows, ...)

        Examples
        --------
        >>> lengths = [len(text) for text in cases.problems().table["original_problem"]]
        >>> list(cases.by_row(lengths)) == list(cases.table["original_problem"].str.len())
        True
        """
        problems, distinct = self.table["problem_id"].factorize()
        given = np.atleast_1d(values)
        if len(given) != len(distinct):
            raise InputError(
                f"{len(given)} values are given for {len(distinct)} problems. Give one for each of cases.problems()."
            )
        return np.asarray(given[problems])

    def _rows(self, positions: ArrayLike, variants_by: str) -> "Cases":
        table, variants = self.table.iloc[positions], self.training_variants
        return Cases(
            table,
            self._access,
            None if self.training is None else self.training.iloc[positions],
            None if variants is None else variants[variants[variants_by].isin(table[variants_by])],
        )

    def states(self, pool: Pool | AnswerPool = "last", layers: Iterable[int] | int | None = None) -> States:
        """Hidden states on each row's original problem. They always come from the untouched model.

        Parameters
        ----------
        pool : "last", "mean", "answer" or "numbers"
            The prompt's last token, the mean over the problem's tokens, the last token of the model's own answer,
            or the mean over the last tokens of the problem's numbers (over all its tokens if it has none). The
            last two have only the layers of `measurement.answer_layers`.
        layers : int or iterable of int, optional
            Layer 0 is the embedding, and the last is the state after the final norm. By default all.

        Returns
        -------
        float32 array of shape (rows, layers, width)
            It is yours to change.

        Examples
        --------
        >>> cases.subset([0, 1]).states("mean", layers=[0, -1]).shape
        (2, 2, 576)
        """
        texts = list(self.table["original_problem"])
        pools = (*POOLS, *ANSWER_POOLS)
        return self._access.stored_states(texts, arguments.pool(pool, pools), arguments.layers(layers))

    def stored_answers(self) -> list[Answer]:
        """The untouched model's likeliest whole number for each row's original problem, and how sure it is of it.

        Returns
        -------
        list with an Answer for each row

        Examples
        --------
        >>> if cases.measurement.answer_layers:  # the competition stores them
        ...     confidence = [answer.probability for answer in cases.stored_answers()]
        """
        return self._access.stored_answers(list(self.table["original_problem"]))

    def replies(self) -> list[tuple[StoredReply, ...]]:
        """The model's stored replies to each row's original problem. No label rests on them.

        Returns
        -------
        list with a tuple of StoredReply for each row
            Rows of one problem share their tuple, which is shorter where the organizer's requests failed. Only in
            `fit` does a reply say whether it is `correct`.

        Examples
        --------
        >>> if cases.measurement.shown_samples:  # the competition has replies
        ...     n_different = [len({reply.answer for reply in replies}) for replies in cases.replies()]
        """
        texts = list(self.table["original_problem"])
        rows = self._access.replies(texts)
        if self.training is None:
            rows = {text: row.without_verdicts() for text, row in rows.items()}
        return [rows[text].replies if text in rows else () for text in texts]

    def variant_replies(self) -> list[tuple[StoredReply, ...]]:
        """In `fit`, some of the replies behind the accuracy of each row of `training_variants`.

        Returns
        -------
        list with a tuple of StoredReply for each variant

        Examples
        --------
        >>> if cases.measurement.shown_samples:
        ...     wrong = [one.text for replies in cases.variant_replies() for one in replies if not one.correct]
        """
        if self.training_variants is None:
            raise InputError("held-out cases show no variants. Call cases.variant_replies() in fit only.")
        texts = list(self.training_variants["question"])
        rows = self._access.replies(texts, variants=True)
        return [rows[text].replies if text in rows else () for text in texts]

    def step_states(self, layers: Iterable[int] | int | None = None) -> list[tuple[States, ...]]:
        """Hidden states along each of `replies`, at its `points`. They always come from the untouched model.

        Parameters
        ----------
        layers : int or iterable of int, optional
            Some of `measurement.step_layers`. By default all of them.

        Returns
        -------
        list with a tuple for each row, which has a float32 array of shape (points, layers, width) for each reply
            Rows of one problem share their arrays, which are read-only.

        Examples
        --------
        >>> if cases.measurement.step_layers:
        ...     n_points = [sum(map(len, states)) for states in cases.step_states()]
        """
        texts = list(self.table["original_problem"])
        states = self._access.step_states(texts, arguments.layers(layers))
        return [states.get(text, ()) for text in texts]
