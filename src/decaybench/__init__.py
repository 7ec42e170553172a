"""Predict how much accuracy a language model loses on variants of a maths problem.

The names in ``__all__`` are the whole public Python surface. This file is copied with the runtime into
both Codabench programs and the starting kit, so it refers to nothing outside the runtime.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from decaybench.runtime.cases import Cases, Method
    from decaybench.runtime.solvers import RidgeProbe

__version__ = "0.1.0"
__all__ = ["Cases", "Method", "RidgeProbe"]

_HOMES = {"Cases": "cases", "Method": "cases", "RidgeProbe": "solvers"}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `decaybench --help` does not wait for pandas.
    if name in _HOMES:
        return getattr(import_module(f"decaybench.runtime.{_HOMES[name]}"), name)
    raise AttributeError(f"module 'decaybench' has no attribute {name!r}")
