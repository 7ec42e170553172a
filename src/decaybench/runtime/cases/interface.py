"""The method interface. docs/methods.md describes it for participants."""

import operator
from collections.abc import Iterable
from typing import Any, Protocol

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from decaybench.runtime.cases.access import ModelAccess, check_layers
from decaybench.runtime.formats.errors import InputError, choices
from decaybench.runtime.formats.progress import LogProgress
from decaybench.runtime.formats.task import Access
from decaybench.runtime.formats.traces import POOLS, Answer, Pool, States, Trace


class Method(Protocol):
    """What a submission's method.py defines. It need not inherit from this, and `fit` is optional."""

    def fit(self, cases: "Cases", decay: np.ndarray[Any, Any]) -> None:
        """Learn from the training cases. `decay` has one label for each row of `cases.table`."""

    def predict(self, cases: "Cases") -> ArrayLike:
        """One finite number for each row of `cases.table`, in its order."""
        raise NotImplementedError("a Method needs predict(self, cases)")


class Cases:
    """Problems of one model, each paired with a family of variants.

    Attributes:
        table: `case_id, problem_id, model_id, original_problem, permutation_type`, one row a case.
        training: in `fit`, the same rows' `group, answer, base_accuracy, permuted_accuracy,
            absolute_accuracy_decay, decay_se`; else None.
        training_variants: in `fit`, `case_id, problem_id, permutation_type, question, answer, accuracy`,
            one row a variant; else None.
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
        """`"model"`, or `"states"` where there are stored states and no weights."""
        return self._access.kind

    @property
    def seconds_left(self) -> float:
        """What remains of this model's share of the time, for `fit` and `predict` together."""
        return self._access.seconds_left

    def subset(self, rows: ArrayLike | slice) -> "Cases":
        """The rows at these positions, or where this mask is true."""
        chosen = rows if isinstance(rows, slice) else np.atleast_1d(rows)
        if isinstance(chosen, np.ndarray) and chosen.size == 0:
            chosen = chosen.astype(int)
        return self._rows(np.arange(len(self))[chosen], variants_by="case_id")

    def problems(self) -> "Cases":
        """The first row of each distinct problem, with the training variants of all its families."""
        return self._rows(np.flatnonzero(~self.table["problem_id"].duplicated()), variants_by="problem_id")

    def _rows(self, positions: ArrayLike, variants_by: str) -> "Cases":
        table, variants = self.table.iloc[positions], self.training_variants
        return Cases(
            table,
            self._access,
            None if self.training is None else self.training.iloc[positions],
            None if variants is None else variants[variants[variants_by].isin(table[variants_by])],
        )

    def states(self, pool: Pool = "last", layers: Iterable[int] | int | None = None) -> States:
        """Hidden states on each row's original problem: float32 (rows, layers, width), embedding first.

        `pool` is "last" for the prompt's last token, or "mean" for the mean over the problem's tokens.
        They always come from the untouched model, and the array is yours to change.
        """
        return self._access.stored_states(list(self.table["original_problem"]), _pool(pool), _layers(layers))

    def encode(
        self, texts: Iterable[str] | str, pool: Pool = "last", layers: Iterable[int] | int | None = None
    ) -> States:
        """As `states`, for texts of your own, from `model` as it is now."""
        runner, pool, chosen = self._access.runner("encode"), _pool(pool), _layers(layers)
        check_layers(chosen, runner.config.num_hidden_layers + 1)
        codes, distinct = pd.factorize(np.array(_texts(texts), dtype=object))
        states = runner.states(list(distinct), LogProgress())[pool]
        return (states if chosen is None else states[:, chosen])[codes]  # type: ignore[no-any-return]

    def answers(
        self,
        texts: Iterable[str] | str,
        given: Iterable[str] | str | None = None,
        *,
        temperature: float = 0.6,
    ) -> list[Answer]:
        """The model's likeliest whole number after each text's prompt, or the `given` one, and its chances."""
        runner, questions = self._access.runner("answers"), _texts(texts)
        written = None if given is None else list(map(str, _texts(given)))
        if written is not None and len(written) != len(questions):
            raise InputError(
                f"{len(written)} answers are given for {len(questions)} texts. Give one for each."
            )
        if not temperature > 0:
            raise InputError(f"the temperature is {temperature!r}. Give one above 0.")
        return runner.answers(questions, written, temperature, LogProgress())

    def trace(self, text: str, *, attentions: bool = True, logits: bool = True) -> Trace:
        """States, attention maps and logits at every token of the text's prompt, with character offsets."""
        return self._access.runner("trace").trace(text, attentions=attentions, logits=logits)

    def generate(
        self,
        texts: Iterable[str] | str,
        *,
        max_new_tokens: int = 256,
        temperature: float = 0.0,
        top_p: float = 1.0,
        seed: int = 0,
    ) -> list[str]:
        """A step-by-step reply to each text. Temperature 0 takes the likeliest token each time."""
        runner = self._access.runner("generate")
        from decaybench.runtime.lm.generation import Sampling

        sampling = Sampling(max_new_tokens, temperature, top_p)
        return [reply.text for reply in runner.generate(_texts(texts), sampling, seed, LogProgress())]

    @property
    def model(self) -> Any:
        """The Hugging Face model, on the GPU if there is one. Loaded on first use."""
        return self._access.runner("model").model

    @property
    def tokenizer(self) -> Any:
        return self._access.runner("tokenizer", runs_model=False).tokenizer

    def prompt(self, text: str) -> str:
        """What the model reads for this problem: the prompt that the labels were measured with."""
        return self._access.runner("prompt", runs_model=False).prompter.render(text)


def _pool(pool: Pool) -> Pool:
    if pool not in POOLS:
        raise InputError(f"there is no pool {pool!r}: {choices(pool, POOLS)}")
    return pool


def _layers(layers: Iterable[int] | int | None) -> list[int] | None:
    if layers is None:
        return None
    return [operator.index(layer) for layer in (layers if isinstance(layers, Iterable) else [layers])]


def _texts(texts: Iterable[str] | str) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts)
