"""With answers to grade by: how the ways of choosing among the same attempts compare."""

from statistics import fmean

import numpy as np
import pandas as pd

from decaybench.measurement.grading import answer_in_solution, is_correct
from decaybench.runtime.metrics import Estimate, Floats, jackknife
from decaybench.solving.log import Log, ballots_in
from decaybench.solving.vote import winner

ONE, MAJORITY, WEIGHTED, ANY = "one sample", "majority vote", "weighted vote", "pass@k"
HEADERS = ("choice", "tokens for a problem", "accuracy (95% interval)", "lead over the majority")


def credits(log: Log) -> pd.DataFrame:
    """For each problem with an answer, each way's chance of being right, and the tokens that were written."""
    rows = {}
    for problem in filter(lambda each: each.answer, log.problems):
        key, attempts = answer_in_solution(problem.answer) or problem.answer, log.attempts(problem)
        ballots = ballots_in(attempts)
        roots = [attempt for attempt in attempts if attempt["wave"] == 1]
        rows[problem.id] = {
            ONE: fmean([is_correct(root["answer"], key) for root in roots] or [0]),
            MAJORITY: is_correct(winner(ballots, weighted=False), key),
            WEIGHTED: is_correct(winner(ballots), key),
            ANY: any(is_correct(ballot.answer, key) for ballot in ballots),
            "tokens of one": fmean([root["tokens"] for root in roots] or [0]),
            "tokens": sum(attempt["tokens"] for attempt in attempts),
        }
    return pd.DataFrame.from_dict(rows, orient="index", dtype=float)


def mean_of(values: Floats, lowest: float = 0) -> Estimate:
    left_out = (values.sum() - values) / (len(values) - 1) if len(values) > 1 else np.empty(0)
    return jackknife(float(values.mean()), left_out, lowest, 1)


def comparison_row(name: str, tokens: float, credit: Floats, majority: Floats) -> tuple[str, ...]:
    lead = "" if name == MAJORITY else str(mean_of(credit - majority, -1))
    return name, f"{tokens:.0f}", str(mean_of(credit)), lead


def comparison(table: pd.DataFrame) -> list[tuple[str, ...]]:
    """Rows under HEADERS, from `credits`."""
    tokens = {
        way: table["tokens of one" if way == ONE else "tokens"].mean()
        for way in (ONE, MAJORITY, WEIGHTED, ANY)
    }
    return [
        comparison_row(way, n, table[way].to_numpy(), table[MAJORITY].to_numpy()) for way, n in tokens.items()
    ]
