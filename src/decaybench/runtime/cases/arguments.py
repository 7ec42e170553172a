"""The arguments of `Cases`, from the forms that people pass to one checked form."""

import math
import operator
from collections.abc import Iterable, Sequence
from numbers import Integral
from typing import Any, TypeVar

from decaybench.runtime.errors import InputError, choices, excerpt
from decaybench.runtime.types.edits import Edit
from decaybench.runtime.types.results import POOLS
from decaybench.runtime.types.tokens import At, Tokens

Item = TypeVar("Item")
Name = TypeVar("Name", bound=str)


def pool(name: Name, pools: Sequence[str] = POOLS) -> Name:
    if name not in pools:
        raise InputError(f"there is no pool {name!r}: {choices(name, pools)}")
    return name


def layers(given: Iterable[int] | int | None) -> list[int] | None:
    if given is None:
        return None
    return [operator.index(layer) for layer in (given if isinstance(given, Iterable) else [given])]


def texts(given: Iterable[Item] | str) -> list[Item | str]:
    return [given] if isinstance(given, str) else list(given)


def one_each(items: list[Item], n_texts: int, name: str) -> list[Item]:
    if len(items) != n_texts:
        raise InputError(f"{len(items)} {name} are given for {n_texts} texts. Give one for each.")
    return items


def replies(given: Iterable[Any] | str, n_texts: int) -> list[str | Sequence[int]]:
    """A number is an answer to write out, and a sequence of numbers is token ids."""
    found = [reply if isinstance(reply, Iterable) else str(reply) for reply in texts(given)]
    return one_each(found, n_texts, "replies")  # type: ignore[arg-type]


def temperature(given: float) -> float:
    if not 0 < given < math.inf:
        raise InputError(f"the temperature is {given!r}. Give one above 0.")
    return given


def tokens(given: Iterable[Tokens] | Tokens) -> list[Tokens]:
    found = list(given) if isinstance(given, Iterable) else [given]
    if not all(isinstance(each, Tokens) for each in found):
        raise InputError("cases.read takes what cases.tokenize returns. Tokenize your texts first.")
    return found


def positions(at: Any, n_inputs: int, name: str) -> list[At | None]:
    """For each input. A list of plain numbers is positions, and any other list has an entry for each input."""
    if isinstance(at, list | tuple) and not all(isinstance(each, Integral | bool) for each in at):
        return one_each(list(at), n_inputs, f"entries of {name}")
    return [at] * n_inputs


def edits(given: Any, n_inputs: int) -> list[list[Edit]]:
    """For each input. An edit alone serves them all."""
    if given is None or not isinstance(given, Iterable):
        given = [given] * n_inputs
    found = [list(own) if isinstance(own, Iterable) else [] if own is None else [own] for own in given]
    for edit in (edit for own in found for edit in own):
        if not isinstance(edit, Edit):
            raise InputError(
                f"{excerpt(edit)} is no edit. Give Patch, Steer, Ablate, BiasAttention or ShiftPositions."
            )
    return one_each(found, n_inputs, "lists of edits")
