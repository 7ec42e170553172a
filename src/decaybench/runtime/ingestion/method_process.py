"""The process in which a submission's code runs, for one model or lineage. It reports through a file."""

import faulthandler
import importlib
import json
import math
import os
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

from decaybench.runtime.cases import Cases, Method
from decaybench.runtime.cases.phase import read_cases
from decaybench.runtime.clock import Clock
from decaybench.runtime.errors import DecaybenchError, SetupError, SubmissionError
from decaybench.runtime.formats.files import FULL_DISK
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.names import DECAY, TASK_FILE
from decaybench.runtime.formats.submissions import VERDICT_FILE
from decaybench.runtime.formats.task import read_task
from decaybench.runtime.ingestion.aimo import VerdictMethod
from decaybench.runtime.ingestion.predictions import as_predictions
from decaybench.runtime.processes import FULL_DISK_STATUS

_RUNTIME = str(Path(__file__).parents[1])


def load_method(entry: Path, model: ModelSpec) -> Any:
    # Only now, with our own modules loaded, so that a helper named like one of ours breaks nothing.
    sys.path.insert(0, str(entry.parent))
    sys.argv = [str(entry)]
    module = importlib.import_module(entry.stem)
    if entry.name == VERDICT_FILE:
        if not callable(getattr(module, "are_robust", None)):
            raise SubmissionError(
                f"{entry.name} has no function are_robust. A class Method goes in method.py."
            )
        return VerdictMethod(module.are_robust, model)
    method_class = getattr(module, "Method", None)
    if method_class is Method or not callable(getattr(method_class, "predict", None)):
        raise SubmissionError(f"{entry.name} defines no class Method with predict(self, cases). Add one.")
    return module.Method()


def has_own_fit(method: Any) -> bool:
    """Not the empty one that a subclass of `Method` inherits, nor ours around a verdict function."""
    return getattr(type(method), "fit", None) not in (Method.fit, VerdictMethod.fit) and hasattr(
        method, "fit"
    )


def fit_and_predict(method: Any, training: Cases, held_out: Cases) -> list[float]:
    assert training.training is not None
    case_ids = list(held_out.table["case_id"])
    if hasattr(method, "fit"):
        method.fit(training, training.training[DECAY].to_numpy(float, copy=True))
    returned = method.predict(held_out)
    if list(held_out.table.get("case_id", case_ids)) != case_ids:
        raise SubmissionError("predict changed the rows of cases.table. Sort or filter a copy instead.")
    return [float(value) for value in as_predictions(returned, case_ids)]


def describe_failure(error: BaseException, folder: Path) -> dict[str, str]:
    """The reason in one line, and the traceback from the participant's first frame on."""
    details = traceback.TracebackException.from_exception(error)
    theirs = [frame for frame in details.stack if frame.filename.startswith(str(folder))]
    kept = [
        f for f in details.stack if not f.filename.startswith((_RUNTIME, "<frozen", importlib.__path__[0]))
    ]
    details.stack = traceback.StackSummary.from_list(kept)
    if isinstance(error, DecaybenchError):
        reason = str(error)
        details.__cause__, details.__suppress_context__ = None, True
    elif isinstance(error, SystemExit):
        reason = f"the method called exit({error.code!r}) instead of returning predictions"
    elif isinstance(error, MemoryError):
        reason = f"the method ran out of memory. {error}".strip()
    else:
        reason = f"{type(error).__name__}: {details}"
    if theirs and not isinstance(error, SyntaxError):
        reason += f" ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})"
    trace = "".join(details.format()) if theirs or not isinstance(error, DecaybenchError) else ""
    is_full_disk = isinstance(error, OSError) and error.errno in FULL_DISK
    return {
        "status": "setup_fault" if isinstance(error, SetupError) or is_full_disk else "failed",
        "reason": reason.replace(f"{folder}{os.sep}", ""),
        "traceback": trace.replace(f"{folder}{os.sep}", ""),
    }


def _run(job: dict[str, Any]) -> dict[str, Any]:
    input_data, entry = Path(job["input_data"]), Path(job["entry"])
    try:
        task = read_task(input_data / TASK_FILE)
        model = task.model(job["model"])
        training, held_out, access = read_cases(
            input_data, task, model, Path(job["cache"]), job["share_ends"]
        )
    except DecaybenchError as error:
        return {"status": "setup_fault", "reason": str(error)}
    if Clock.of_this_run().path:  # a local run
        access.remember_calls()
    if math.isfinite(job["deadline"]):
        _show_stack_at(job["deadline"])
        for sibling in access.siblings.values():
            sibling.after_waiting = lambda: _show_stack_at(job["deadline"])
    report: dict[str, Any]
    try:
        method = load_method(entry, model)
        report = {
            "status": "ok",
            "predictions": fit_and_predict(method, training, held_out),
            "has_fit": has_own_fit(method),
        }
    except BaseException as error:
        report = describe_failure(error, entry.parent)
    return report | access.usage.record() | access.computed_on


def _show_stack_at(deadline: float) -> None:
    """Just before the method is killed, the log shows where it had got to."""
    faulthandler.dump_traceback_later(max(deadline - Clock.of_this_run().now() - 0.3, 0.01))


def _main() -> None:
    job = json.loads(sys.argv[1])
    faulthandler.enable()  # a crash in compiled code still shows the participant's line
    # When memory runs out, the kernel should kill this process and not the one that reports it.
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")
    own_process = os.getpid()
    report = _run(job)
    status = 0
    try:
        if os.getpid() == own_process:  # and not a fork that the method let run on
            Path(job["report"]).write_text(json.dumps(report))
    except OSError as error:
        status = FULL_DISK_STATUS if error.errno in FULL_DISK else 1
    for stream in (sys.stdout, sys.stderr):
        with suppress(Exception):
            stream.flush()
    # Threads that the method left running must not hold up the result.
    os._exit(status)


if __name__ == "__main__":
    _main()
