"""Trying a method on a few problems: whether it works, and how long it would take on each whole phase."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from decaybench.runtime.errors import SetupError, SubmissionError
from decaybench.runtime.formats.platform import PhaseSize
from decaybench.runtime.formats.run_record import RunRecord
from decaybench.runtime.formats.scratch import scratch_folder
from decaybench.runtime.launch.phase_folders import PhaseFolders, count_problems, smaller_phase
from decaybench.runtime.launch.program_run import start_locally
from decaybench.runtime.launch.worker import failure_log, run_submission
from decaybench.runtime.progress import Progress

TRIAL_PROBLEMS = 24
_SIZES = ((8, 8), (TRIAL_PROBLEMS, 8), (TRIAL_PROBLEMS, TRIAL_PROBLEMS))


@dataclass(frozen=True)
class Trial:
    record: RunRecord
    sizes: tuple[int, int]
    """Its training and held-out problems."""
    log: str


def run_trials(archive: Path, phase: PhaseFolders, progress: Progress) -> list[Trial]:
    """Those that worked, of three sizes. The last and largest must work, and only it is scored."""

    def trial(n_training: int, n_held_out: int) -> Trial:
        with scratch_folder() as scratch:
            small, results = smaller_phase(phase, scratch, (), n_training, n_held_out), scratch / "results"
            start, scored = partial(start_locally, remembers=False), n_held_out == TRIAL_PROBLEMS
            record = run_submission(archive, small, results, start, progress=progress, scored=scored).record
            return Trial(record, count_problems(small.input_data), failure_log(results))

    trials: list[Trial] = []
    for sizes in _SIZES:
        progress("Trying the method", len(trials), len(_SIZES))
        last = trial(*sizes)
        if not trials and last.record.status == "ok" and last.record.used_model:
            last = trial(*sizes)  # the first had to fetch the weights, from the disk or the network
        trials.append(last)
    progress("Trying the method", len(trials), len(_SIZES))
    if last.record.status == "setup_fault":
        raise SetupError(
            f"the method cannot be tried here: {last.record.reason} --skip-trial packs it untried."
        )
    if last.record.status != "ok":
        raise SubmissionError(
            f"nothing was packed, as the method failed on {TRIAL_PROBLEMS} problems: {last.record.reason}\n\n"
            f"{last.log}\n\nIf it only needs more training data than that, give --skip-trial."
        )
    return [each for each in trials if each.record.status == "ok"]


def forecast_seconds(trials: list[Trial], phase: PhaseSize) -> float:
    """From a fixed cost, one for each training problem and one for each held-out problem.

    Where the trials cannot tell the fixed cost from another, the time is put down to the problems.
    """
    sizes, seconds = np.array([each.sizes for each in trials]), [each.record.seconds for each in trials]
    if len(trials) == 1:
        return float(seconds[0] * max((phase.n_training, phase.n_held_out) / sizes[0]))
    from scipy.optimize import nnls

    fixed = [np.ones(len(trials))] if np.ptp(sizes, axis=0).all() else []
    costs = nnls(np.column_stack([sizes, *fixed]).astype(float), np.array(seconds))[0]
    return float(costs @ [phase.n_training, phase.n_held_out, 1][: len(costs)])
