"""Mistakes that a person can fix. Anything else is a bug of ours and keeps its traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class DecaybenchError(Exception):
    """The base of our errors. Its message names the cause and the remedy, and is shown with no traceback.

    Examples
    --------
    >>> issubclass(InputError, DecaybenchError) and issubclass(SetupError, DecaybenchError)
    True
    """

    exit_status = 2


class InputError(DecaybenchError):
    """A file, flag or argument is wrong, or the model cannot do what was asked.

    Examples
    --------
    >>> try:
    ...     cases.states("first")
    ... except InputError as error:
    ...     print(error)
    there is no pool 'first': choose from last, mean, answer, numbers.
    """


class MemoryLimitError(InputError):
    """What was asked of one prompt needs more memory than there is."""


class SetupError(DecaybenchError):
    """The machine lacks something, such as a model or a GPU. Left uncaught, it is not counted against a method.

    Examples
    --------
    >>> try:
    ...     model = cases.model
    ... except SetupError:
    ...     raise  # so that the organizers hear of it
    """


class SetupMemoryError(SetupError):
    """The machine has too little memory for work that no method can influence."""


class SubmissionError(DecaybenchError):
    """A submission cannot be run or scored."""

    exit_status = 1


def excerpt(text: object, length: int = 60) -> str:
    """Somebody's text in quotes, short enough for a message and free of control characters."""
    whole = str(text)
    return repr(whole if len(whole) <= length else whole[: length - 3] + "...")


def choices(given: object, valid: Iterable[str]) -> str:
    """The remedy for an unknown name: the nearest valid one, or else all of them."""
    names = list(valid)
    nearest = get_close_matches(str(given), names, n=1)
    return f"did you mean {nearest[0]!r}?" if nearest else f"choose from {', '.join(names)}."
