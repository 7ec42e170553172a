"""The method interface. docs/methods.md describes it for participants."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Protocol

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from decaybench.runtime.cases import arguments
from decaybench.runtime.cases.access import ModelAccess
from decaybench.runtime.cases.model_calls import Item, ModelCalls
from decaybench.runtime.errors import InputError, choices, excerpt
from decaybench.runtime.formats.task import Access, MeasurementSettings
from decaybench.runtime.types.replies import StoredReply
from decaybench.runtime.types.results import ANSWER_POOLS, POOLS, Answer, AnswerPool, Pool, States

_PROBLEM = ["model_id", "problem_id"]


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
    """Problems, each paired with a family of variants. A method is given them.

    They are of one model. Where the competition holds models out, they are of all the models on one base.

    Attributes
    ----------
    table : DataFrame
        One row a case: `case_id, problem_id, model_id, original_problem, permutation_type`.
    training : DataFrame, or None in `predict`
        The same rows' `group, answer, base_accuracy, permuted_accuracy, absolute_accuracy_decay, decay_se`.
    training_variants : DataFrame, or None in `predict`
        One row a variant: `case_id, problem_id, permutation_type, question, answer, accuracy`. Where models
        are held out, it also has `model_id`, and `training` has `lineage`.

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
        *,
        alone: bool = False,
    ) -> None:
        self.table = table.reset_index(drop=True)
        self.training = None if training is None else training.reset_index(drop=True)
        self.training_variants = (
            None if training_variants is None else training_variants.reset_index(drop=True)
        )
        self._first, self._alone = access, alone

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
        return self._first.kind

    @property
    def measurement(self) -> MeasurementSettings:
        """How the labels were measured.

        Examples
        --------
        >>> cases.measurement.mode
        'exact'
        """
        return self._first.measurement

    @property
    def seconds_left(self) -> float:
        """What remains of this model's share of the time, for `fit` and `predict` together.

        Examples
        --------
        >>> cases.seconds_left  # outside a run there is no limit
        inf
        """
        return self._first.seconds_left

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

    def for_model(self, model_id: str) -> "Cases":
        """One model's rows, and the calls that run it. The model may be any of the lineage, with rows here or none.

        Parameters
        ----------
        model_id : str

        Examples
        --------
        >>> sum(len(cases.for_model(name)) for name in cases.table["model_id"].unique()) == len(cases)
        True
        """
        if not isinstance(model_id, str) or model_id not in (siblings := self._first.siblings):
            raise InputError(
                f"there is no model {excerpt(model_id)}: {choices(str(model_id), self._first.siblings)}"
            )
        own = self.subset(self.table["model_id"] == model_id)
        return Cases(own.table, siblings[model_id], own.training, own.training_variants, alone=True)

    def problems(self) -> "Cases":
        """Each model's first row of each distinct problem, with the training variants of all its families.

        Examples
        --------
        >>> cases.problems()
        <Cases: 12 rows, 12 problems>
        """
        return self._rows(np.flatnonzero(~self.table.duplicated(_PROBLEM)), variants_by="problem_id")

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
        problems, distinct = pd.MultiIndex.from_frame(self.table[_PROBLEM]).factorize()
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
            self._first,
            None if self.training is None else self.training.iloc[positions],
            None if variants is None else variants[variants[variants_by].isin(table[variants_by])],
            alone=self._alone,
        )

    def _each_row(
        self,
        read: Callable[[ModelAccess, list[str]], Sequence[Item]],
        table: pd.DataFrame,
        column: str = "original_problem",
    ) -> list[Item]:
        """What `read` gives for each row's text, from that row's own model."""
        if len(self._accesses) == 1 or table.empty:
            return list(read(self._first, list(table[column])))
        found: dict[int, Item] = {}
        for model_id, rows in table.groupby("model_id").indices.items():
            found.update(
                zip(rows, read(self._accesses[str(model_id)], list(table[column].iloc[rows])), strict=True)
            )
        return [found[row] for row in range(len(table))]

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
        read = partial(
            ModelAccess.stored_states,
            pool=arguments.pool(pool, (*POOLS, *ANSWER_POOLS)),
            layers=arguments.layers(layers),
        )
        if len(self._accesses) == 1 or not len(self):  # which needs no second copy
            return read(self._first, list(self.table["original_problem"]))
        return np.stack(self._each_row(lambda access, texts: list(read(access, texts)), self.table))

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
        return self._each_row(ModelAccess.stored_answers, self.table)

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

        def read(access: ModelAccess, texts: list[str]) -> list[tuple[StoredReply, ...]]:
            rows = access.replies(texts)
            if self.training is None:
                rows = {text: row.without_verdicts() for text, row in rows.items()}
            return [rows[text].replies if text in rows else () for text in texts]

        return self._each_row(read, self.table)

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

        def read(access: ModelAccess, texts: list[str]) -> list[tuple[StoredReply, ...]]:
            rows = access.replies(texts, variants=True)
            return [rows[text].replies if text in rows else () for text in texts]

        return self._each_row(read, self.training_variants, "question")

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
        chosen = arguments.layers(layers)

        def read(access: ModelAccess, texts: list[str]) -> list[tuple[States, ...]]:
            states = access.step_states(texts, chosen)
            return [states.get(text, ()) for text in texts]

        return self._each_row(read, self.table)
