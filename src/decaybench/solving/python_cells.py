"""The model's Python code. Each cell gets a new container with no network, in which the earlier ones are replayed."""

import asyncio
import json
import threading
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from decaybench.runs.containers import ContainerJob, Containers, KilledError, open_engine
from decaybench.runs.resources import JobResources
from decaybench.runtime.errors import SetupError
from decaybench.runtime.formats.files import MEGABYTE, write_text
from decaybench.runtime.formats.scratch import scratch_folder
from decaybench.runtime.launch.program_run import PROGRAM, Mount

CELL_SECONDS = 6
START_SECONDS = 3
"""For Python to start. The container is killed after this and each cell's time, even if the code stops the alarm."""
SHARE = JobResources(memory=1024 * MEGABYTE, n_cores=1)
MAX_OUTPUT = 1000
"""The characters that the model is shown."""
_RUNNER = """
import ast, contextlib, json, os, random, signal, sys
*earlier, last = json.load(open("cells.json"))
seconds, names = int(sys.argv[1]), {"__name__": "__main__"}

def give_up(*_):
    raise TimeoutError(f"the code ran for over {seconds} seconds")

def run(code):
    signal.alarm(seconds)
    statements = ast.parse(code).body
    for statement in statements[:-1]:
        exec(compile(ast.Module([statement], []), "cell", "exec"), names)
    # As in a notebook, a last expression is printed.
    shows = bool(statements) and isinstance(statements[-1], ast.Expr)
    tree = ast.Interactive(statements[-1:]) if shows else ast.Module(statements[-1:], [])
    exec(compile(tree, "cell", "single" if shows else "exec"), names)

signal.signal(signal.SIGALRM, give_up)
random.seed(0)
for code in earlier:
    with contextlib.suppress(BaseException), contextlib.redirect_stdout(open(os.devnull, "w")):
        run(code)
try:
    run(last)
except Exception as error:
    sys.exit(f"{type(error).__name__}: {error}")
"""


class PythonCells:
    def __init__(self, containers: Containers) -> None:
        self._containers = containers

    async def run(self, earlier: Sequence[str], code: str) -> tuple[bool, str]:
        """Whether the code succeeded, and what it printed."""
        own = replace(self._containers, stopping=threading.Event())
        try:
            return await asyncio.to_thread(_run, own, [*earlier, code])
        except KilledError:
            return False, "The code was killed, perhaps for want of memory."
        finally:
            own.stopping.set()


@contextmanager
def python_cells(image: str) -> Iterator[PythonCells]:
    with open_engine() as engine:
        containers = Containers(engine, engine.image_id(image), f"solve-{uuid.uuid4().hex}")
        containers.machine(())  # which refuses an engine that cannot set the limits
        succeeded, output = _run(containers, ["1 + 1"])
        if not succeeded:
            raise SetupError(f"the image {image} cannot run Python: {output}. Name another with --image.")
        yield PythonCells(containers)


def _run(containers: Containers, cells: Sequence[str]) -> tuple[bool, str]:
    output = bytearray()

    def keep(piece: bytes) -> None:
        output.extend(piece[: 4 * MAX_OUTPUT - len(output)])

    with scratch_folder() as folder:
        write_text(folder / "cells.json", json.dumps(cells))
        command = ("python3", "-c", _RUNNER, str(CELL_SECONDS))
        seconds = START_SECONDS + CELL_SECONDS * len(cells)
        ending = containers.run(ContainerJob(command, {PROGRAM: Mount(folder, True)}, SHARE, seconds), keep)
    printed = output.decode(errors="replace")[:MAX_OUTPUT].strip()
    if ending.status is None or ending.out_of_memory:
        printed += f"\nThe code ran out of {'memory' if ending.out_of_memory else 'time'}."
    return ending.status == 0, printed.strip()
