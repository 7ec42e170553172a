"""math-verify, in a process of its own that ends when a comparison takes too long.

Its own time limit is a signal, which needs the main thread. On Windows that limit fails, and every answer is unequal.
"""

import atexit
import faulthandler
import json
import re
import sys
import threading
from subprocess import DEVNULL, PIPE, Popen

from decaybench.runtime.errors import SetupError
from decaybench.runtime.processes import module_command

MAX_SECONDS = 10


class Checker:
    """Any thread may call it. The process starts when it is first needed."""

    def __init__(self, max_seconds: float = MAX_SECONDS) -> None:
        self._command = [*module_command(__name__), str(max_seconds)]
        self._process: Popen[bytes] | None = None
        self._lock = threading.Lock()
        atexit.register(self.close)

    def are_equal(self, given: str, expected: str) -> bool:
        """Not if it takes too long to tell."""
        with self._lock:
            try:
                if not self._process or self._process.poll() is not None:
                    self._start()
                return self._ask(given, expected)
            except BaseException:
                self.close()  # or the next question would get this one's verdict
                raise

    def close(self) -> None:
        if self._process:
            with self._process as process:
                self._process = None
                process.kill()

    def _start(self) -> None:
        self.close()
        self._process = Popen(self._command, bufsize=0, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        assert self._process.stdout
        if self._process.stdout.read(1) != b"1":
            raise SetupError("math-verify does not work, so nothing can be graded. Install it again.")

    def _ask(self, given: str, expected: str) -> bool:
        assert self._process and self._process.stdin and self._process.stdout
        self._process.stdin.write(json.dumps([given, expected]).encode() + b"\n")
        if not (verdict := self._process.stdout.read(1)):
            self.close()
        return verdict == b"1"


def _verify(given: str, expected: str) -> bool:
    from math_verify import LatexExtractionConfig, parse, verify
    from math_verify.parser import NormalizationConfig

    # All of the box or nothing: by default it takes any number from what it cannot read.
    normalization = NormalizationConfig(units=False, malformed_operators=True, nits=True)
    whole_box = [LatexExtractionConfig(try_extract_without_anchor=False, normalization_config=normalization)]
    key, answer = (parse(f"\\boxed{{{each}}}", whole_box, parsing_timeout=0) for each in (expected, given))
    # It rounds to six decimals, which leaves nothing of a tiny number.
    tiny = re.findall(r"\b0\.(0*)[1-9]|10\^\{-(\d\d?)\}", f"{given} {expected}")
    n_zeros = max((int(exponent or len(zeros)) for zeros, exponent in tiny), default=0)
    return bool(verify(key, answer, max(6, n_zeros + 4), numeric_precision=15 + n_zeros, timeout_seconds=0))


def _serve(max_seconds: float) -> None:
    print(int(_verify("3/4", "0.75")), end="")
    for line in sys.stdin:
        # This watchdog needs neither a signal nor the interpreter's lock.
        faulthandler.dump_traceback_later(max_seconds, exit=True)
        is_equal = _verify(*json.loads(line))
        faulthandler.cancel_dump_traceback_later()
        print(int(is_equal), end="")


if __name__ == "__main__":
    _serve(float(sys.argv[1]))
