"""A file of problems from start to end: the run's model, its time limit, and resuming."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from decaybench.common.output_folder import OutputFolder
from decaybench.common.row_files import refuse_bad_rows
from decaybench.measurement.options import SamplingOptions, Server
from decaybench.measurement.served_prompt import load_prompter
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.files import fingerprint
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.progress import Progress
from decaybench.solving.attempts import Tools
from decaybench.solving.local_writer import LocalWriter
from decaybench.solving.log import PROBLEMS_FOLDER, RUN_FILE, Log, Problem, log_folder
from decaybench.solving.python_cells import PythonCells, python_cells
from decaybench.solving.served_writer import ServedWriter
from decaybench.solving.waves import allowance, attempt_problem

if TYPE_CHECKING:
    from decaybench.runtime.model.prompts import Prompter

RESERVE = 0.05
"""Of the time limit, for what must still be done after the last attempt."""
REMINDER_ROOM = 80
"""Tokens for the reminders, and the answer after the last."""
_CHANGES = {"problems": "the problems differ", "model": "the model or its prompt differs"}


@dataclass(frozen=True)
class Solver:
    model: ModelSpec
    sampling: SamplingOptions
    seconds: float
    server: Server | None = None
    image: str | None = None
    """For the model's code. With none, no code is run."""


def solve(
    problems: Sequence[Problem],
    solver: Solver,
    out: Path,
    began: float,
    progress: Progress,
    warn: Callable[[str], None],
) -> Log:
    """`began` is when the command did, on the monotonic clock."""
    from decaybench.runtime.model.loading import pinned  # only now, as PyTorch takes seconds to load

    solver = replace(solver, model=pinned(solver.model))
    folder = OutputFolder(log_folder(out), "the log of a run")
    with folder.locked():
        folder.claim(marker=RUN_FILE)
        if not any(
            folder.path.glob(f"{PROBLEMS_FOLDER}/*.json")
        ):  # a false start binds nobody to its settings
            (folder.path / RUN_FILE).unlink(missing_ok=True)
        folder.resume(RUN_FILE, "attempts", _settings(problems, solver), _CHANGES)
        log = Log(problems, out)
        log.refuse_other_answers()
        if len(log.records) < len(problems):
            prompter = _checked_prompter(problems, solver)
            with python_cells(solver.image) if solver.image else nullcontext() as python:
                asyncio.run(_run(log, solver, prompter, python, began, progress, warn))
        log.write_answers()
        log.write_attempts()
    return log


def _settings(problems: Sequence[Problem], solver: Solver) -> dict[str, Any]:
    return {
        "problems": fingerprint([(problem.id, problem.problem) for problem in problems]),
        "model": fingerprint(solver.model.identity()),
        "server": solver.server and [solver.server.kind, solver.server.model],
        "time_limit": solver.seconds,
        "image": solver.image,
        **solver.sampling.sampling(),
    }


def _checked_prompter(problems: Sequence[Problem], solver: Solver) -> "Prompter":
    """Only a server knows how much it reads."""
    from decaybench.runtime.model.runner import ModelRunner

    if solver.server:
        return load_prompter(solver.model)
    prompter, faults = ModelRunner(solver.model).prompter, []
    for problem in problems:
        try:
            prompter.tokenize([problem.problem], room=solver.sampling.max_tokens + REMINDER_ROOM)
        except InputError as error:
            faults.append(f"{problem.place}: {error} A lower --max-tokens leaves more room.")
    refuse_bad_rows(faults)
    return prompter


async def _run(
    log: Log,
    solver: Solver,
    prompter: "Prompter",
    python: PythonCells | None,
    began: float,
    progress: Progress,
    warn: Callable[[str], None],
) -> None:
    writer = (
        ServedWriter(solver.model, solver.sampling, solver.server, prompter, warn)
        if solver.server
        else LocalWriter(solver.model, solver.sampling)
    )
    opening = prompter.render("\ue000").rpartition("\ue000")[2]
    tools = Tools(writer.write, solver.sampling.max_tokens, python.run if python else None, opening)
    spent, limit = log.seconds_spent + time.monotonic() - began, (1 - RESERVE) * solver.seconds
    origin = asyncio.get_running_loop().time() - spent
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout_at(origin + limit):
                await writer.start()
            await attempt_all(log, tools, origin, limit, progress, warn)
    finally:
        await writer.close()


async def attempt_all(
    log: Log, tools: Tools, origin: float, limit: float, progress: Progress, warn: Callable[[str], None]
) -> None:
    """On the event loop's clock, the run began at `origin` and lasts `limit` seconds."""
    clock, n_problems = asyncio.get_running_loop().time, len(log.problems)
    waiting = [problem for problem in log.problems if problem.id not in log.records]
    for n_left, problem in zip(range(len(waiting), 0, -1), waiting, strict=True):
        progress("Solving", n_problems - n_left, n_problems)
        if (left := origin + limit - clock()) <= 0:
            return
        attempts = await attempt_problem(
            problem.problem,
            allowance(left, n_left, limit / n_problems),
            tools,
            finish_roots=bool(problem.answer),
        )
        for failure in dict.fromkeys(attempt.failure for attempt in attempts if attempt.failure):
            warn(f"an attempt at {problem.place} failed: {failure}")
        if any(attempt.tokens for attempt in attempts):  # or else the next run tries it again
            log.add(problem, attempts, clock() - origin)
    progress("Solving", n_problems, n_problems)
