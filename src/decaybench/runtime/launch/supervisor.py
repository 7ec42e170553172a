"""Runs a program, and ends all that it started when it ends, or when whoever asked for it is gone.

    python -I -S supervisor.py COMMAND...

It does on this machine what a container does elsewhere. Being a process of its own, it outlives a caller that is
killed. Only on Linux can it find children that have left their process group.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

GRACE_SECONDS = 4
"""For the program to end its own children and delete its temporary files."""
_PR_SET_CHILD_SUBREAPER = 36


def supervise(command: list[str]) -> int:
    caller, terminated = os.getppid(), threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: terminated.set())
    if sys.platform == "linux":
        # Orphans below this process become its children, where they would otherwise pass to init.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    program = subprocess.Popen(command)
    while program.poll() is None and os.getppid() == caller and not terminated.is_set():
        with suppress(subprocess.TimeoutExpired):
            program.wait(0.2)
    program.terminate()
    with suppress(subprocess.TimeoutExpired):
        program.wait(GRACE_SECONDS)
    program.kill()
    status = program.wait()
    with suppress(OSError):  # one that runs as another user cannot be killed
        _kill_orphans()
    return status if status >= 0 else 128 - status  # as shells and container engines report a signal


def _kill_orphans() -> None:
    """In rounds, as each one that dies hands its own children on to this process."""
    while orphans := [int(path.name) for path in Path("/proc").glob("[0-9]*") if _is_our_child(path)]:
        for orphan in orphans:
            os.kill(orphan, signal.SIGKILL)
            os.waitpid(orphan, 0)


def _is_our_child(process: Path) -> bool:
    try:
        return f"\nPPid:\t{os.getpid()}\n".encode() in (process / "status").read_bytes()
    except OSError:
        return False


if __name__ == "__main__":
    sys.exit(supervise(sys.argv[1:]))
