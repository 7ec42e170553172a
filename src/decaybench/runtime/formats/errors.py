"""Mistakes that a person can fix. Anything else is a bug of ours and keeps its traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class DecaybenchError(Exception):
    """Shown as its message alone, which names the cause and the remedy."""

    exit_status = 2


class InputError(DecaybenchError):
    """A file, flag or argument is wrong."""


class SetupError(DecaybenchError):
    """The machine lacks something, such as a model, a GPU or a daemon. Never a participant's fault."""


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
