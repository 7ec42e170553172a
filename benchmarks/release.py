"""Every use of the model, against the released commit: the same work in a process of each, turn by turn."""

import json
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pandas as pd

from benchmarks.harness import ROOT, report, report_ratio, require_close, timed

RELEASED = "7369416"
# Both commits run it.
_CALLS = """
import json, sys, time
from decaybench.competition.shipped import SHIPPED
try:
    from decaybench.runtime.cases.phase import open_phase
except ImportError:
    from decaybench.runtime.cases.reading import open_phase

cases = open_phase(SHIPPED / "input_data" / "dev")[0].problems().subset(slice(int(sys.argv[1])))
texts, answers = list(cases.table["original_problem"]), list(cases.training["answer"])
calls = {
    "encode": lambda: cases.encode(texts, layers=-1)[:, 0, :8].tolist(),
    "answers": lambda: [answer.probability for answer in cases.answers(texts)],
    "answers, given": lambda: [answer.probability for answer in cases.answers(texts, answers)],
    "trace": lambda: [cases.trace(text).logits[-1, :8].tolist() for text in texts[::16]],
    "generate": lambda: list(map(len, cases.generate(texts[::6], max_new_tokens=len(texts) // 3 + 1))),
}
cases.answers(texts[:2])
found = {}
for name, call in calls.items():
    start = time.perf_counter()
    result = call()
    found[name] = (time.perf_counter() - start, result)
print(json.dumps(found))
"""


def run(quick: bool) -> None:
    if subprocess.run(
        ["git", "cat-file", "-e", RELEASED], cwd=ROOT, capture_output=True, check=False
    ).returncode:
        report("Not run", f"it needs a git clone that has commit {RELEASED}")
        return
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        archive = scratch / "released.zip"
        subprocess.run(["git", "archive", "--output", archive, RELEASED], cwd=ROOT, check=True)
        with zipfile.ZipFile(archive) as zipped:
            zipped.extractall(scratch / "released")
        checkouts = {"then": scratch / "released", "now": ROOT}

        def python(side: str, *arguments: object) -> str:
            environment = {
                "DECAYBENCH_MEMORY_GB": "0",
                "PYTHONPATH": str(checkouts[side] / "src"),
                "DECAYBENCH_CACHE": str(scratch / side),
            }
            command = [sys.executable, *map(str, arguments)]
            done = subprocess.run(
                command,
                cwd=scratch,
                env=os.environ | environment,
                capture_output=True,
                text=True,
                check=False,
            )
            if done.returncode:
                sys.exit(done.stderr)
            return done.stdout

        turns: dict[str, list[dict[str, list[float]]]] = {side: [] for side in checkouts}
        for side in ["then", "now"] if quick else ["then", "now", "now", "then"]:
            turns[side].append(json.loads(python(side, "-c", _CALLS, 2 if quick else 48).splitlines()[-1]))
        for name, (_, result) in turns["now"][0].items():
            require_close(f"Results of {name}", result, turns["then"][0][name][1], 2e-3)
            _compare(name, *(min(turn[name][0] for turn in turns[side]) for side in checkouts))
        if quick:
            return

        def command(side: str, words: str) -> float:
            return timed(lambda: python(side, "-m", "decaybench", *words.format(side).split())).seconds

        evaluate = "evaluate internals --limit 30 --out internals-{}"
        _compare("evaluate internals, 60 problems", *(command(side, evaluate) for side in checkouts))
        then, now = (
            pd.read_csv(scratch / f"internals-{s}/submissions/internals/predictions.csv") for s in checkouts
        )
        require_close("Its predictions", now.iloc[:, 1], then.iloc[:, 1], 1e-3)
        explain = "explain --pairs 8 --layers 19,27 --out study-{}"
        _compare("explain, 8 pairs and 2 layers", *(command(side, explain) for side in checkouts))
        then, now = (
            json.loads((scratch / f"study-{s}/findings.json").read_text())["patching"] for s in checkouts
        )
        now, then = ([site["recovered"]["value"] for site in found["sites"]] for found in (now, then))
        require_close("Its maps", now, then, 1e-3)


def _compare(name: str, then: float, now: float) -> None:
    report(f"{name}: released, and now", f"{then:.1f} s, {now:.1f} s")
    report_ratio("Times faster", then / now, reach=1)
