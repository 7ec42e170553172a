"""What a method returned, as one finite number a case. Nothing is filled in."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from decaybench.runtime.errors import SubmissionError, excerpt

_REMEDY = "Return one finite number for each row of cases.table."


def as_predictions(returned: Any, case_ids: list[str]) -> NDArray[np.float64]:
    """From a list, an array, a Series, a single column or a torch tensor."""
    if returned is None:
        raise SubmissionError(f"predict returned None. {_REMEDY}")
    if isinstance(returned, pd.Series | pd.DataFrame):
        _refuse_reordered(returned.index, case_ids)
    try:
        if isinstance(returned, list | tuple):
            returned = [_off_device(item) for item in returned]
        if isinstance(returned, np.ma.MaskedArray):
            returned = np.ma.filled(returned.astype(float), np.nan)
        values = np.asarray(_off_device(returned))
        for item in values.flat:
            if values.dtype.kind not in "biufO" or isinstance(item, str):
                raise TypeError(f"it holds {excerpt(item)}")
        values = values.astype(float)
    except (TypeError, ValueError, OverflowError) as error:
        kind = type(returned).__name__
        raise SubmissionError(f"predict returned a {kind} that is not numbers: {error}. {_REMEDY}") from error
    if values.shape not in ((len(case_ids),), (len(case_ids), 1)):
        given = f"{len(values)} values" if values.ndim == 1 else f"shape {values.shape}"
        raise SubmissionError(f"predict returned {given} for {len(case_ids)} cases. {_REMEDY}")
    values = values.reshape(-1)
    not_finite = np.flatnonzero(~np.isfinite(values))
    if len(not_finite):
        first = not_finite[0]
        raise SubmissionError(
            f"{len(not_finite)} of {len(values)} predictions are not finite (first: {values[first]} in row "
            f"{first}, case {case_ids[first]}). {_REMEDY}"
        )
    return values


def _off_device(value: Any) -> Any:
    """A torch tensor as an array, recognised without importing torch."""
    return value.detach().cpu().double().numpy() if hasattr(value, "detach") else value


def _refuse_reordered(index: pd.Index, case_ids: list[str]) -> None:
    for in_order in (case_ids, list(range(len(case_ids)))):
        if list(index) != in_order and set(index) == set(in_order):
            raise SubmissionError(
                "predict returned a pandas object whose index is the table's rows in another order. Put it in "
                "the order of cases.table, or call .to_numpy() if it already is."
            )
