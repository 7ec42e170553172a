"""What a probing run is asked to do, and how the flags that say so are read."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from decaybench.runtime.errors import InputError, choices, excerpt

NO_CONTROL = "NONE"
SHUFFLED = "RANDOMIZATION"
CONTROLS = (NO_CONTROL, SHUFFLED)
MAX_SEED = 2**32 - 1

Gamma = float | Literal["scale"]


@dataclass(frozen=True)
class FitSettings:
    """All that decides the result of one fit, besides its data. Each field is the flag of that name."""

    target_col: str = "absolute_accuracy_decay"
    method: Literal["probe", "kernel"] = "probe"
    kernel: Literal["rbf", "linear"] = "rbf"
    kernel_alphas: tuple[float, ...] = (0.01, 0.1, 1.0, 10.0)
    kernel_c_values: tuple[float, ...] = (0.1, 1.0, 10.0, 100.0)
    kernel_gammas: tuple[Gamma, ...] = ("scale", 0.001, 0.01, 0.1, 1.0)
    num_folds: int = 4
    dev_fraction: float = 0.2
    reduced_dim: int = 0
    binary_eval_col: str = "model_is_robust"
    threshold: float | None = None
    group_col: str = ""

    def __post_init__(self) -> None:
        if not self.target_col:
            raise InputError("--target-col is empty. Name a column of metadata.csv.")
        if self.num_folds < 2:
            raise InputError(f"--num-folds is {self.num_folds}. Give 2 or more.")
        if not 0 < self.dev_fraction < 1:
            raise InputError(f"--dev-fraction is {self.dev_fraction}. Give a share between 0 and 1.")
        if self.reduced_dim < 0:
            raise InputError(f"--reduced-dim is {self.reduced_dim}. Give a dimension, or 0 for no PCA.")


@dataclass(frozen=True)
class FitSelection:
    """Which fits to make. A later run may ask for others and add them to the same tree. Empty means all."""

    seeds: tuple[int, ...] = (42, 43, 44, 45, 46)
    controls: tuple[str, ...] = CONTROLS
    layers: tuple[int, ...] = ()
    families: str = ""
    """As typed, since the name of a family may itself hold commas."""


def items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def means_all(text: str) -> bool:
    return text.strip().lower() in ("", "all")


def parse_seeds(text: str) -> tuple[int, ...]:
    seeds = items(text)
    if not seeds or not all(re.fullmatch(r"\d{1,10}", seed) and int(seed) <= MAX_SEED for seed in seeds):
        raise InputError(f"--seeds is {excerpt(text)}. List whole numbers from 0 to {MAX_SEED}: 42,43,44.")
    return tuple(dict.fromkeys(map(int, seeds)))


def parse_layers(text: str) -> tuple[int, ...]:
    if means_all(text):
        return ()
    layers: set[int] = set()
    for item in items(text) or [text]:
        span = re.fullmatch(r"(\d{1,4})(?:\s*-\s*(\d{1,4}))?", item)
        if not span or int(span[2] or span[1]) < int(span[1]):
            raise InputError(f"--layers has {excerpt(item)}. List layers or rising ranges: 0,8,20-24.")
        layers.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return tuple(sorted(layers))


def parse_controls(text: str, flag: str) -> tuple[str, ...]:
    return CONTROLS if means_all(text) else tuple(pick(items(text) or [text], CONTROLS, flag))


def pick(asked: Sequence[str], valid: Sequence[str], flag: str) -> list[str]:
    """The valid names that were asked for, in their own order. Letter case counts only to tell two apart."""
    picked = set()
    for name in asked:
        matches = [name] if name in valid else [other for other in valid if other.lower() == name.lower()]
        if not matches:
            raise InputError(f"{flag} has {excerpt(name)}, which is unknown: {choices(name, valid)}")
        picked.update(matches)
    return [name for name in valid if name in picked]


def parse_penalties(text: str, flag: str) -> tuple[float, ...]:
    return tuple(dict.fromkeys(_positive(item, flag) for item in items(text) or [text]))


def parse_gammas(text: str) -> tuple[Gamma, ...]:
    gammas: list[Gamma] = [
        "scale" if item.lower() == "scale" else _positive(item, "--kernel-gammas")
        for item in items(text) or [text]
    ]
    return tuple(dict.fromkeys(gammas))


def parse_threshold(text: str) -> float | None:
    if text.strip().lower() in ("", "auto"):
        return None
    if not math.isfinite(threshold := _number(text)):
        raise InputError(f"--threshold is {excerpt(text)}. Give a number such as 0.25, or auto.")
    return threshold


def _positive(text: str, flag: str) -> float:
    if not 0 < (number := _number(text)) < math.inf:
        raise InputError(f"{flag} has {excerpt(text)}. List numbers above 0: 0.01,0.1,1.")
    return number


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan
