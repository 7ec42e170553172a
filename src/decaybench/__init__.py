"""Predict how much accuracy a language model loses on variants of a maths problem.

The names in ``__all__`` are the whole public Python surface. This file is copied with the runtime into
both Codabench programs and the starting kit, so it refers to nothing outside the runtime.

In the examples of those names, ``cases`` holds the training cases of a small competition on
SmolLM2-135M-Instruct, which has 30 blocks of 9 heads and a width of 576, and ``np`` is NumPy.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from decaybench.runtime.cases import Cases, Method
    from decaybench.runtime.errors import DecaybenchError, InputError, SetupError
    from decaybench.runtime.formats.task import MeasurementSettings
    from decaybench.runtime.metrics import Estimate
    from decaybench.runtime.practice.research import cross_validate, skill, training_cases
    from decaybench.runtime.ridge.probe import RidgeProbe
    from decaybench.runtime.types.edits import Ablate, BiasAttention, Patch, ShiftPositions, Steer
    from decaybench.runtime.types.replies import StoredReply
    from decaybench.runtime.types.results import Answer, Readout, Trace
    from decaybench.runtime.types.tokens import Tokens

__version__ = "0.4.0"
__all__ = [
    "Ablate",
    "Answer",
    "BiasAttention",
    "Cases",
    "DecaybenchError",
    "Estimate",
    "InputError",
    "MeasurementSettings",
    "Method",
    "Patch",
    "Readout",
    "RidgeProbe",
    "SetupError",
    "ShiftPositions",
    "Steer",
    "StoredReply",
    "Tokens",
    "Trace",
    "cross_validate",
    "skill",
    "training_cases",
]

_HOMES = {
    "cases": ("Cases", "Method"),
    "types.edits": ("Ablate", "BiasAttention", "Patch", "ShiftPositions", "Steer"),
    "errors": ("DecaybenchError", "InputError", "SetupError"),
    "types.replies": ("StoredReply",),
    "formats.task": ("MeasurementSettings",),
    "types.tokens": ("Tokens",),
    "types.results": ("Answer", "Readout", "Trace"),
    "metrics": ("Estimate",),
    "practice.research": ("cross_validate", "skill", "training_cases"),
    "ridge.probe": ("RidgeProbe",),
}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `decaybench --help` does not wait for pandas.
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"decaybench.runtime.{home}"), name)
    raise AttributeError(f"module 'decaybench' has no attribute {name!r}")
