"""math-verify's verdicts, where its own time limit does not work."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from decaybench.measurement.checker import Checker
from decaybench.measurement.grading import is_correct
from decaybench.runtime.errors import SetupError

AS_ON_WINDOWS = """
import multiprocessing, signal, types
import math_verify.utils
math_verify.utils.os = types.SimpleNamespace(name="nt")
multiprocessing.set_start_method("spawn")
del signal.alarm, signal.SIGALRM
"""


def test_threads_get_their_own_verdicts():
    with ThreadPoolExecutor(4) as threads:
        verdicts = threads.map(lambda n: is_correct(f"\\frac{{{n}}}{{4}}", f"{n + n % 2}/4"), range(1, 25))
    assert list(verdicts) == [False, True] * 12


@pytest.mark.slow
def test_on_windows_it_judges_alike_and_outlives_an_endless_comparison(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(
        f"{AS_ON_WINDOWS}open({str(tmp_path / 'ran')!r}, 'a').write('x')"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with closing(Checker(max_seconds=2)) as checker:
        assert not checker.are_equal("9^{9^{9^{9}}}", "1")
        assert checker.are_equal("3/4", "0.75") and checker.are_equal("x = 5", "5")
        assert not checker.are_equal("3/4", "0.7")
    assert (tmp_path / "ran").read_text() == "xx"


def test_a_checker_that_cannot_start_grades_nothing_wrong(tmp_path, monkeypatch):
    (tmp_path / "math_verify.py").write_text("raise ImportError('no antlr4')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(SetupError, match="math-verify does not work"):
        Checker().are_equal("3/4", "0.75")
