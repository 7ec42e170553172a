"""What rescoring does in a container that holds no submission, so that its answer can be trusted.

    python3 -m decaybench.runtime.launch.preparation check|check-gpu|states

It runs from a bundle's own copy of the runtime, so these words stay the same in every release.
"""

import importlib.util
import sys
from pathlib import Path

from decaybench.runtime.cases.access import ModelAccess, as_siblings, require_gpu
from decaybench.runtime.cases.phase import read_cases
from decaybench.runtime.errors import DecaybenchError, SetupError, SetupMemoryError
from decaybench.runtime.formats.files import cache_folder
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.names import TASK_FILE
from decaybench.runtime.formats.scratch import scratch_folder
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.formats.task import Task, read_task
from decaybench.runtime.launch.program_run import INPUT_DATA
from decaybench.runtime.model.checkpoints import has_its_adapter, hub_environment, whole_checkpoint
from decaybench.runtime.processes import OUT_OF_MEMORY_STATUS

_TRIAL = "What is 2 + 3?"


def check(input_data: Path, *, with_gpu: bool) -> None:
    """Raises unless the container has all that the task promises a method."""
    task = read_task(input_data / TASK_FILE)
    libraries = ["scipy", "sklearn", "matplotlib"]
    if task.access == "model":
        libraries += ["torch", "transformers", "huggingface_hub"]
        libraries += ["peft"] if any(model.adapter for model in task.models) else []
    if absent := [name for name in libraries if importlib.util.find_spec(name) is None]:
        raise SetupError(f"{', '.join(absent)} cannot be imported. Use an image from `decaybench image`.")
    if with_gpu and task.access == "model":
        require_gpu()
    if task.access == "states":
        compute_states(input_data)
        return
    for model in task.models:
        hub = hub_environment(model).get("HF_HUB_CACHE")
        if whole_checkpoint(model, hub) is None or not has_its_adapter(model, hub):
            adapter = f", or its adapter {model.adapter}," if model.adapter else ""
            raise SetupError(
                f"the model {model.checkpoint} at revision {model.revision or 'main'}{adapter} is missing or "
                "incomplete. Run `decaybench image` for this competition, or `decaybench weights --out DIR` and "
                "add --data DIR."
            )
    for models in task.lineages:
        _try_models(models, task)


def compute_states(input_data: Path) -> None:
    task = read_task(input_data / TASK_FILE)
    for model, *_ in task.lineages:
        _read_states(input_data, task, model)


def _try_models(models: list[ModelSpec], task: Task) -> None:
    """Loads each and runs a prompt, by the route that computes a method's states."""
    with scratch_folder() as folder:
        access = as_siblings([ModelAccess(StateStore(model, folder), task, [_TRIAL]) for model in models])
        access.stored_states([_TRIAL], "last", [0])


def _read_states(input_data: Path, task: Task, model: ModelSpec) -> None:
    """Asks for states as a method does, which computes those that are missing into the cache."""
    for cases in read_cases(input_data, task, model, cache_folder())[:2]:
        if len(cases):
            cases.states(layers=[0])
            if task.answer_layers:
                cases.states("answer", layers=[])
            if task.step_layers:
                cases.step_states(layers=[])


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
