"""Whether the model uses what the probe reads: the gate, and after it steering and patching."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import numpy as np
import pandas as pd

from decaybench.common.journal import Journal, Step
from decaybench.evidence import doses
from decaybench.evidence.doses import DOSES, N_CONTROLS
from decaybench.evidence.steps.probes import Direction
from decaybench.evidence.steps.readouts import Prefix, Readout
from decaybench.evidence.steps.traces import NO_ERROR, Pair, WorkedTrace, problem_group
from decaybench.problems.seeded_choices import Dice
from decaybench.runtime.metrics import Codes, Floats

ROWS_PER_CLASS = 128
ROWS_PER_CALL = 32
MIN_GROUPS = 10
"""With fewer, noise often separates the two sides perfectly, and the interval cannot show it."""
STOPPED = "stopped_after_baseline"
UNCHANGED = Step("Baseline", "Checking the gate")
STEERED, PATCHED = Step("Steering", "Steering"), Step("Patching", "Patching")


def one_boundary_each(traces: Sequence[WorkedTrace]) -> list[Prefix]:
    """Of a faulty trace its first wrong step, and of another any step."""
    rows: list[Prefix] = []
    for is_wrong in (False, True):
        alike = [trace for trace in traces if (trace.label != NO_ERROR) == is_wrong]
        for trace in Dice("gate").shuffled(alike)[:ROWS_PER_CLASS]:
            step = trace.label if is_wrong else Dice("gate", trace.id).below(len(trace.steps))
            rows.append(Prefix(trace.problem, tuple(trace.steps[: step + 1]), is_wrong, problem_group(trace)))
    return rows


def both_sides(pairs: Sequence[Pair]) -> list[Prefix]:
    """Each pair's corrected side, and then its wrong one."""
    return [
        Prefix(
            p.problem, (*p.prefix_steps, step), is_wrong, problem_group(p), (p.wrong_answer, p.right_answer)
        )
        for p in Dice("gate").shuffled(pairs)[:ROWS_PER_CLASS]
        for step, is_wrong in ((p.corrected_step, False), (p.error_step, True))
    ]


def steer(readout: Readout, rows: Sequence[Prefix], direction: Direction, journal: Journal) -> dict[str, Any]:
    _, findings = _gated(readout, rows, journal)
    if findings["status"] == STOPPED:
        return findings
    few = doses.control_rows(np.array([row.is_wrong for row in rows]))
    others = [doses.orthogonal_unit(direction.unit, index) for index in range(N_CONTROLS)]
    along, at_random = (
        np.outer(DOSES, direction.unit),
        [dose * u for u in others for dose in (DOSES[0], DOSES[-1])],
    )

    def dosed(row: int) -> list[float]:
        shifts = direction.sigma * np.array([*along, *(at_random if row in few else ())])
        return list(readout.steered(rows[row], direction.layer, shifts).tolist())

    values = journal.results(STEERED.about(readout.name), range(len(rows)), dosed)
    verdicts = np.array([own[: len(DOSES)] for own in values.values()]).T
    means = np.mean([values[row][len(DOSES) :] for row in few], axis=0)
    # Against the dose of 0 from the same batch, which rounds alike.
    changes, controls = verdicts - verdicts[DOSES.index(0)], (means[1::2] - means[::2]).tolist()
    return findings | {"layer": direction.layer} | doses.dose_response(changes, _groups(rows), few, controls)


def patch(readout: Readout, sides: Sequence[Prefix], layer: int, journal: Journal) -> dict[str, Any]:
    """`sides` comes from `both_sides`."""
    baseline, findings = _gated(readout, sides, journal)
    if findings["status"] == STOPPED:
        return findings
    pairs = list(zip(sides[::2], sides[1::2], strict=True))
    swaps = journal.results(
        PATCHED.about(readout.name), pairs, lambda pair: readout.swapped(*pair, layer).tolist()
    )
    (into_corrected, into_wrong), groups = np.array([swaps[pair] for pair in pairs]).T, _groups(sides)[::2]
    return findings | {
        "layer": layer,
        "gap": doses.mean_change(baseline[1::2] - baseline[::2], groups),
        "into_corrected": doses.mean_change(into_corrected, groups),
        "into_wrong": doses.mean_change(into_wrong, groups),
    }


def _gated(readout: Readout, rows: Sequence[Prefix], journal: Journal) -> tuple[Floats, dict[str, Any]]:
    calls = [tuple(rows[start : start + ROWS_PER_CALL]) for start in range(0, len(rows), ROWS_PER_CALL)]
    read = journal.results(UNCHANGED.about(readout.name), calls, lambda own: readout.values(own).tolist())
    baseline, is_wrong = (
        np.concatenate([read[own] for own in calls]),
        np.array([row.is_wrong for row in rows]),
    )
    separation, fault = doses.gate(baseline, is_wrong, _groups(rows))
    is_few = len({row.group for row in rows}) < MIN_GROUPS
    return baseline, {
        "status": STOPPED if fault or is_few else "done",
        "fault": "few problems" if is_few else fault,
        "n_rows": len(rows),
        "auroc": asdict(separation),
        "sensitivity": float(np.mean(baseline[is_wrong] > 0)),
        "specificity": float(np.mean(baseline[~is_wrong] <= 0)),
    }


def _groups(rows: Sequence[Prefix]) -> Codes:
    return np.asarray(pd.Series([row.group for row in rows]).factorize()[0])
