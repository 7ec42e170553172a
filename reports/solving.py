"""python -m reports.solving: `solve` on the reasoning competition, beside independent replies of as many tokens."""

import subprocess
import sys
from statistics import fmean

import numpy as np

from decaybench.common.records import read_records
from decaybench.dataset.audit.problems import BuiltReplies
from decaybench.dataset.config import BENCHMARK_FOLDER
from decaybench.dataset.sampling_report import read_sampling_report
from decaybench.evidence.report import markdown_table
from decaybench.measurement.accuracy import majority_at, pass_at
from decaybench.measurement.questions import Question
from decaybench.runtime.formats import names
from decaybench.runtime.formats.tables import read_table, write_table
from decaybench.solving import comparison
from decaybench.solving.log import Log, Problem
from reports import tables
from reports.__main__ import PAGE, REASONING
from reports.runs import RESULTS

N_PROBLEMS, SECONDS = 100, 3600


def main() -> None:
    labels = read_table(REASONING / "reference_data" / "dev" / names.LABELS_FILE, ("problem_id",))
    chosen = labels.drop_duplicates("group").sort_values("problem_id").head(N_PROBLEMS)
    problems = chosen.rename(columns={"problem_id": "id", "original_problem": "problem"})[
        ["id", "problem", "answer"]
    ]
    source, out = RESULTS / "solve" / "problems.csv", RESULTS / "solve" / "answers.csv"
    write_table(source, problems)
    flags = ["--competition", str(REASONING), "--time-limit", str(SECONDS), "--out", str(out)]
    subprocess.run([sys.executable, "-m", "decaybench", "solve", str(source), *flags], check=True)
    credits = comparison.credits(Log(read_records(source, Problem), out)).loc[problems["id"]]

    ((model, about),) = (read_sampling_report(REASONING) or {})["models"].items()
    stored = BuiltReplies(REASONING / BENCHMARK_FOLDER, {model: about["identity"]})
    replies = [stored.graded(model, Question(row.problem, row.answer)) for row in problems.itertuples()]
    tokens = fmean(reply.n_tokens for own in replies for reply in own)
    k, majority = round(credits["tokens"].mean() / tokens), credits[comparison.MAJORITY].to_numpy()
    independent = [
        comparison.comparison_row(name, k * tokens, np.array([chance(k, own) for own in replies]), majority)
        for name, chance in (
            (f"majority of {k} independent replies", majority_at),
            (f"pass@{k} of those", pass_at),
        )
    ]
    headers = [header.capitalize() for header in comparison.HEADERS]
    tables.put(PAGE, "solve", markdown_table(headers, [*comparison.comparison(credits), *independent]))


if __name__ == "__main__":
    main()
