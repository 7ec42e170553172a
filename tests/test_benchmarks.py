"""The benchmarks run, and their two routes agree. Nothing here looks at a time."""

import sys

import pytest

from support.official import ROOT


@pytest.fixture(autouse=True)
def importable(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["encoding", "gpu", "kernel_sweep", "penalty", "probe_growth", "sampling", "scoring"]
)
def test_a_benchmark_runs_at_its_quick_size(name, monkeypatch, capsys):
    from benchmarks.__main__ import main

    monkeypatch.setattr(sys, "argv", ["benchmarks", name, "--quick"])
    main()
    printed = capsys.readouterr().out
    assert "agree within" in printed and ("(reach " in printed or name == "scoring")


@pytest.mark.parametrize("theirs", [[1.0, 2.1], [1.0, float("nan")], [1.0]])
def test_results_that_differ_stop_a_benchmark(theirs):
    from benchmarks.harness import require_close

    with pytest.raises(SystemExit, match="Scores differ"):
        require_close("Scores", [1.0, 2.0], theirs, 1e-3)
