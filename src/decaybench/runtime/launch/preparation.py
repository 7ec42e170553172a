"""What rescoring does in a container that holds no submission, so that its answer can be trusted.

    python3 -m decaybench.runtime.launch.preparation check|check-gpu|states

It runs from a bundle's own copy of the runtime, so these words stay the same in every release.
"""

import importlib.util
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from decaybench.runtime.cases.access import ModelAccess
from decaybench.runtime.cases.phase import data_folder, read_cases
from decaybench.runtime.errors import DecaybenchError, SetupError, SetupMemoryError
from decaybench.runtime.formats.files import cache_folder
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.names import TASK_FILE
from decaybench.runtime.formats.scratch import scratch_folder
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.formats.task import Task, read_task
from decaybench.runtime.ingestion.program import hub_environment
from decaybench.runtime.launch.jobs import INPUT_DATA
from decaybench.runtime.model.checkpoints import HUB_FOLDER, whole_checkpoint
from decaybench.runtime.processes import OUT_OF_MEMORY_STATUS

_TRIAL = "What is 2 + 3?"
_REBUILD = "Use an image from `decaybench image`."


def check(input_data: Path, *, with_gpu: bool) -> None:
    """Raises unless the container has all that the task promises a method."""
    task = read_task(input_data / TASK_FILE)
    libraries = ["scipy", "sklearn", "matplotlib"]
    if task.access == "model":
        libraries += ["torch", "transformers", "huggingface_hub"]
    if absent := [name for name in libraries if importlib.util.find_spec(name) is None]:
        raise SetupError(f"{', '.join(absent)} cannot be imported. {_REBUILD}")
    if with_gpu and task.access == "model":
        _check_gpu()
    for model in task.models:
        if task.access == "states":
            read_states(input_data, model)
        elif whole_checkpoint(model, data_folder() / HUB_FOLDER if hub_environment(model) else None) is None:
            raise SetupError(
                f"the model {model.checkpoint} at revision {model.revision or 'main'} is missing or incomplete. "
                "Run `decaybench image` for this competition, or `decaybench weights --out DIR` and add --data DIR."
            )
        else:
            _try_model(model, task)


def _check_gpu() -> None:
    from decaybench.runtime.model.loading import DRIVER_HINT, gpu_visible

    # Some engines accept a request for a GPU and attach none.
    if not gpu_visible():
        raise SetupError(
            "PyTorch sees no GPU. Check --gpus and the NVIDIA Container Toolkit. Podman passes GPUs on from "
            f"version 5.4. {DRIVER_HINT}"
        )


def _try_model(model: ModelSpec, task: Task) -> None:
    """Loads it and runs a prompt, by the route that computes a method's states."""
    with scratch_folder() as folder, _using_its_hub(model):
        ModelAccess(StateStore(model, folder), task, [_TRIAL]).stored_states([_TRIAL], "last", [0])


def read_states(input_data: Path, model: ModelSpec) -> None:
    """Asks for states as a method does, which computes those that are missing into the cache."""
    for cases in read_cases(input_data, read_task(input_data / TASK_FILE), model, cache_folder())[:2]:
        if len(cases):
            cases.states(layers=[0])


def compute_states(input_data: Path) -> None:
    for model in read_task(input_data / TASK_FILE).models:
        with _using_its_hub(model):
            read_states(input_data, model)


@contextmanager
def _using_its_hub(model: ModelSpec) -> Iterator[None]:
    """For the processes that are started meanwhile."""
    before = dict(os.environ)
    os.environ |= hub_environment(model)
    try:
        yield
    finally:
        os.environ.clear()
        os.environ |= before


def _main(action: str) -> None:
    try:
        if action == "states":
            compute_states(Path(INPUT_DATA))
        else:
            check(Path(INPUT_DATA), with_gpu=action == "check-gpu")
    except DecaybenchError as error:
        print(error, file=sys.stderr)
        sys.exit(OUT_OF_MEMORY_STATUS if isinstance(error, SetupMemoryError) else SetupError.exit_status)


if __name__ == "__main__":
    _main(sys.argv[1])
