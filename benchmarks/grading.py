"""The grader against math-verify alone, on ProcessBench's replies to GSM8K and their published flags."""

import json
from collections.abc import Callable
from functools import partial

from math_verify import parse, verify

from benchmarks.harness import OFFICIAL_DATA, report, report_ratio, timed
from decaybench.measurement.grading import answer_in_solution, final_answer, is_correct

Reply = tuple[str, str, bool]
"""Its text, its key, and whether it is published as right."""


def run(quick: bool) -> None:
    if not OFFICIAL_DATA.is_dir():
        report("Skipped, as the replies are absent", str(OFFICIAL_DATA))
        return
    replies = _replies()[: 20 if quick else None]
    seconds = []
    for name, grade in (("math-verify alone", _alone), ("ours", _ours)):
        grade("\\boxed{3/4}", "0.75")  # so that loading is not timed
        found = timed(partial(_n_agreeing, grade, replies))
        seconds.append(found.seconds)
        report(f"{name}: grades that agree with the flag", f"{found.result} of {len(replies)}")
        report(f"{name}: replies a second", f"{len(replies) / found.seconds:,.0f}")
    report_ratio("Times faster", seconds[0] / seconds[1])


def _replies() -> list[Reply]:
    lines = (OFFICIAL_DATA / "problems" / "gsm8k_test.jsonl").read_bytes().splitlines()
    keys = {
        row["question"].strip(): answer_in_solution(row["answer"]) or "" for row in map(json.loads, lines)
    }
    return [
        ("\n\n".join(row["steps"]), keys[row["problem"].strip()], row["final_answer_correct"])
        for row in json.loads((OFFICIAL_DATA / "steps" / "processbench_gsm8k.json").read_bytes())
    ]


def _n_agreeing(grade: Callable[[str, str], bool], replies: list[Reply]) -> int:
    return sum(grade(text, key) == flag for text, key, flag in replies)


def _alone(text: str, key: str) -> bool:
    return bool(verify(parse(f"\\boxed{{{key}}}"), parse(text)))


def _ours(text: str, key: str) -> bool:
    return is_correct(final_answer(text), key)
