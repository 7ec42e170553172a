"""One method's access to one model: its stored states, its weights and its share of the time."""

import json
import math
import os
import subprocess
import time
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from decaybench.runtime.formats.errors import InputError, SetupError
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.formats.task import Access
from decaybench.runtime.formats.traces import Pool, States
from decaybench.runtime.processes import module_command

if TYPE_CHECKING:
    from decaybench.runtime.lm.runner import ModelRunner


class ModelAccess:
    def __init__(
        self, store: StateStore, kind: Access, problems: Sequence[str], share_ends: float = math.inf
    ) -> None:
        """`problems` are all that the method will meet. `share_ends` is a time on the monotonic clock."""
        self.kind = kind
        self.used_states = False
        self.used_model = False
        self._store = store
        self._problems = problems
        self._share_ends = share_ends
        # Taken before the method runs, so that nothing it sets reaches the process that computes states.
        self._environment = dict(os.environ)

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._share_ends - time.monotonic())

    def stored_states(self, texts: Sequence[str], pool: Pool, layers: Sequence[int] | None) -> States:
        self.used_states = True
        if strangers := set(texts).difference(self._problems):
            raise InputError(
                f"{len(strangers)} texts in cases.table are not this competition's problems. "
                "Leave the table as it is, and use cases.encode(texts) for texts of your own."
            )
        if missing := self._store.missing(self._problems):
            self._compute(missing)
        check_layers(layers, self._store.shape()[0])
        return self._store.read(texts, pool, layers)

    def _compute(self, texts: list[str]) -> None:
        """In a process of its own, because the method may have tuned or hooked the model in this one."""
        store = self._store
        if self.kind == "states":
            raise SetupError(
                f"the stored states of {len(texts)} problems are missing for {store.spec.id}. "
                "The organizers must bundle them, or put them in the worker's /app/data/states."
            )
        job = {
            "model": store.spec.to_dict(),
            "root": str(store.root),
            "read_only": [str(root) for root in store.read_only],
            "texts": texts,
        }
        finished = subprocess.run(
            module_command("decaybench.runtime.lm.encoding"),
            input=json.dumps(job).encode(),
            stderr=subprocess.PIPE,
            env=self._environment,
            check=False,
        )
        if finished.returncode != 0:
            last_line = finished.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            cause = (
                last_line if finished.returncode > 0 else "its process was killed, most likely for memory."
            )
            # If the method holds a copy of the model, it is the one that left no room for a second.
            if self.used_model and "memory" in cause:
                raise InputError(f"cannot compute states: {cause} Call states() before using the model.")
            raise SetupError(f"cannot compute the states of {store.spec.id}: {cause}")

    def runner(self, wanted_by: str, *, runs_model: bool = True) -> "ModelRunner":
        if self.kind == "states":
            raise InputError(
                f"cases.{wanted_by} needs the model, and this competition gives stored states only "
                '(cases.access is "states"). Use cases.states().'
            )
        self.used_model |= runs_model
        return self._runner

    @cached_property
    def _runner(self) -> "ModelRunner":
        try:
            from decaybench.runtime.lm.runner import ModelRunner
        except ModuleNotFoundError as error:
            raise SetupError(f"the model needs {error.name}, which is not installed. Install it.") from error
        return ModelRunner(self._store.spec)


def check_layers(layers: Sequence[int] | None, n_layers: int) -> None:
    for layer in layers or ():
        if not -n_layers <= layer < n_layers:
            raise InputError(f"there is no layer {layer}. Choose from 0 (the embedding) to {n_layers - 1}.")
