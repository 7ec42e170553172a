"""Child processes that cannot outlive their deadline, flood a log or leave children behind."""

import atexit
import codecs
import gc
import math
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from decaybench.runtime.clock import Clock
from decaybench.runtime.formats.run_record import MAX_REASON_LENGTH, printable

OUT_OF_MEMORY_STATUS = 3
FULL_DISK_STATUS = 74
LOG_HEAD = 1_000_000
LOG_TAIL = 50_000
PACKAGE_PARENT = Path(__file__).resolve().parents[2]
Feed = Callable[[bytes], None]
"""Takes a program's output, a piece at a time."""


class CappedLog:
    """Passes on the start and the end of a stream of any bytes, as valid text.

    Codabench stores logs without limit, and stops reading at the first byte that is not UTF-8.
    """

    def __init__(self, write: Callable[[str], None], head: int = LOG_HEAD) -> None:
        self._write = write
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._room = head
        self._tail = ""
        self._n_held_back = 0

    def feed(self, chunk: bytes) -> None:
        text = self._decoder.decode(chunk).replace("\0", "\ufffd")
        shown, held_back = text[: self._room], text[self._room :]
        self._room -= len(shown)
        self._n_held_back += len(held_back)
        self._tail = (self._tail + held_back)[-LOG_TAIL:]
        if shown:
            self._write(shown)

    def __enter__(self) -> "CappedLog":
        return self

    def __exit__(self, *exception: object) -> None:
        if left_out := self._n_held_back - len(self._tail):
            self._write(f"\n[{left_out} characters of output left out]\n")
        if self._tail:
            self._write(self._tail + "\n")


def last_line(log: str) -> str:
    return printable(log.strip().rpartition("\n")[2][:MAX_REASON_LENGTH]) or "it printed nothing"


class Relay(threading.Thread):
    """Feeds a program's output on as it comes. An error in that, such as a full disk, is kept for `check`."""

    def __init__(self, chunks: Iterable[bytes], feed: Feed) -> None:
        super().__init__(daemon=True)
        self._chunks, self._feed = chunks, feed
        self._error: Exception | None = None
        self.start()

    def run(self) -> None:
        try:
            for chunk in self._chunks:
                self._feed(chunk)
        except Exception as error:
            self._error = error

    def check(self) -> None:
        if self._error:
            raise self._error


def collect_garbage_rarely() -> None:
    """PyTorch's and transformers' many objects live to the end, and walking them takes a fifth of a short run."""
    gc.set_threshold(700, 10, 500)
    atexit.register(gc.freeze)


def module_command(module: str) -> list[str]:
    """Runs one of our modules from this copy of the runtime, whatever the working folder holds."""
    start = (
        "import runpy, sys; sys.path.insert(0, sys.argv.pop(1)); import decaybench; "
        # Last, it hides nothing, and worker processes that a method starts can still import it.
        "sys.path.append(sys.path.pop(0)); "
        f"import {__name__} as processes; processes.collect_garbage_rarely(); "
        f"runpy.run_module({module!r}, run_name='__main__')"
    )
    return [sys.executable, "-P", "-u", "-c", start, str(PACKAGE_PARENT)]


def run_process(
    command: Sequence[str],
    folder: Path,
    feed: Feed,
    seconds: float | None,
    environment: Mapping[str, str] | None = None,
    grace_seconds: float = 0,
    clock: Clock = Clock(),  # noqa: B008
) -> int | None:
    """The exit status, or None if time ran out. `feed` gets the output, both streams together.

    With `grace_seconds`, a process that must stop is first asked to, so it can end children of its own.
    """
    process = subprocess.Popen(
        command,
        cwd=folder,
        env={**os.environ, "PYTHONIOENCODING": "utf-8:backslashreplace", **(environment or {})},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        bufsize=0,
        start_new_session=True,
    )
    finished = threading.Event()

    def chunks() -> Iterator[bytes]:
        assert process.stdout is not None
        with process.stdout as output:
            while (chunk := output.read(65536)) and not finished.is_set():
                yield chunk

    relay = Relay(chunks(), feed)
    deadline = clock.now() + (math.inf if seconds is None else seconds)
    try:
        while (status := process.poll()) is None and (left := deadline - clock.now()) > 0:
            relay.check()
            with suppress(subprocess.TimeoutExpired):
                process.wait(min(left, 1))
    finally:
        if grace_seconds:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(grace_seconds)
        _kill_with_children(process)
        # A child that left the process group can hold the pipe open for ever.
        relay.join(timeout=2)
        finished.set()
    relay.check()
    return status


def _kill_with_children(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def exit_on_termination() -> None:
    """Make SIGTERM and a closed terminal unwind the stack, so that `finally` blocks end what was started."""
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
