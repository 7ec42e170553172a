"""Scoring two files, with intervals, against only reading them with pandas."""

import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import stats
from sklearn import metrics

from benchmarks.harness import report, report_footprint, report_ratio, require_close, timed
from decaybench.runtime.formats.names import DECAY, FAMILY
from decaybench.runtime.scoring.labels import read_scored_cases
from decaybench.runtime.scoring.scores import compute_scores

N_GROUPS = 200
FAMILIES = np.array(["distract", "rename", "rephrase", "typos", "values"], dtype=object)
SCORED_COLUMNS = ["case_id", "model_id", FAMILY, "group", DECAY]
PROBLEM = (
    'A train leaves at {} past noon, and covers 14 miles an hour. How far has the "express" gone by six?'
)


def run(quick: bool) -> None:
    n_cases = 5000 if quick else 100_000
    labels, predictions = _cases(n_cases)
    expected = _by_other_libraries(labels, predictions)
    with tempfile.TemporaryDirectory() as scratch:
        files = (Path(scratch) / "predictions.csv", Path(scratch) / "labels.csv")
        predictions.to_csv(files[0], index=False)
        for kind, columns in (("a competition's 11 columns", list(labels)), ("5 columns", SCORED_COLUMNS)):
            labels[columns].to_csv(files[1], index=False)
            megabytes = sum(path.stat().st_size for path in files) / 2**20
            report(f"{n_cases:,} cases, labels with {kind}", f"{megabytes:.0f} MB")
            theirs = timed(lambda: [len(pd.read_csv(path)) for path in files], repeats=2)
            ours = timed(lambda: _score(*files), repeats=2)
            report("Reading with pandas; scoring", f"{theirs.seconds:.2f} s; {ours.seconds:.2f} s")
            report_ratio("Times as long", ours.seconds / theirs.seconds)
            require_close("Scores", [ours.result[key] for key in expected], list(expected.values()), 1e-9)
        if not quick:
            report_footprint(f"{n_cases:,} cases, 5 columns", _score, *files)
        for path in files:
            _repeat_under_new_ids(path, 10)
        report_footprint(f"{10 * n_cases:,} cases, 5 columns", _score, *files)


def _score(predictions: Path, labels: Path) -> dict[str, float]:
    return compute_scores(*read_scored_cases(predictions, labels))


def _cases(n_cases: int) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A tenth of the cases have no label, and the predictions come in another order."""
    random = np.random.default_rng(0)
    problem, family = np.divmod(random.permutation(n_cases), len(FAMILIES))
    permuted = random.uniform(0, 1, n_cases).round(6)
    decay = (0.9 - permuted).round(6)
    labels = pd.DataFrame(
        {
            "case_id": [
                f"c{number:011x}" for number in random.choice(2**44, n_cases, replace=False).tolist()
            ],
            "problem_id": [f"p{number:011x}" for number in problem.tolist()],
            "model_id": "smollm2-360m",
            "original_problem": [PROBLEM.format(number) for number in problem.tolist()],
            FAMILY: FAMILIES[family],
            "group": [f"template-{number % N_GROUPS}" for number in problem.tolist()],
            "answer": problem % 1000,
            "base_accuracy": 0.9,
            "permuted_accuracy": permuted,
            DECAY: np.where(random.random(n_cases) < 0.1, np.nan, decay),
            "decay_se": random.uniform(0, 0.2, n_cases).round(6),
        }
    )
    guesses = 0.2 + 0.5 * decay + random.normal(0, 0.15, n_cases)
    return labels, pd.DataFrame({"case_id": labels["case_id"], DECAY: guesses}).sample(frac=1, random_state=0)


def _by_other_libraries(labels: pd.DataFrame, predictions: pd.DataFrame) -> dict[str, float]:
    cases = labels[SCORED_COLUMNS].dropna().assign(guess=predictions[DECAY].clip(-1, 1))
    truth, guess = cases[DECAY].to_numpy(), cases["guess"].to_numpy()
    cells, groups = pd.factorize(cases[FAMILY])[0], pd.factorize(cases["group"])[0]

    def skill(rows: np.ndarray, *, with_right_means: bool = False) -> float:
        kept, cell = truth[rows], cells[rows]

        def centred(values: np.ndarray) -> np.ndarray:
            return np.asarray(values - (np.bincount(cell, values) / np.bincount(cell))[cell])

        errors = centred(kept - guess[rows]) if with_right_means else kept - guess[rows]
        return float(1 - (errors**2).sum() / (centred(kept) ** 2).sum())

    def interval(*, with_right_means: bool) -> np.ndarray:
        # No group is -1, so the first leaves nothing out.
        whole, *others = (skill(groups != g, with_right_means=with_right_means) for g in range(-1, N_GROUPS))
        pseudo_values = N_GROUPS * whole - (N_GROUPS - 1) * np.array(others)
        return np.array(stats.ttest_1samp(pseudo_values, 0).confidence_interval())

    plain, best = interval(with_right_means=False), interval(with_right_means=True)
    low, high = plain - max(plain.mean() - best.mean(), 0)
    within = [stats.spearmanr(truth[cells == cell], guess[cells == cell]).statistic for cell in set(cells)]
    return {
        "skill": skill(groups >= 0),
        "skill_low": low,
        "skill_high": min(high, best[1]),
        "spearman": float(np.mean(within)),
        "rmse": metrics.root_mean_squared_error(truth, guess),
        "mae": metrics.mean_absolute_error(truth, guess),
        "r2": metrics.r2_score(truth, guess),
        "pearson": stats.pearsonr(truth, guess).statistic,
    }


def _repeat_under_new_ids(path: Path, times: int) -> None:
    header, _, body = path.read_bytes().rstrip().partition(b"\n")
    with path.open("wb") as file:
        file.write(header)
        for copy in range(times):
            file.write((b"\n" + body).replace(b"\nc", b"\n%d" % copy))
