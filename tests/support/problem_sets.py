"""Small problem sets, and importing them."""

import json
import random
import string

import pandas as pd

from decaybench.dataset.problem_import.importing import ImportOptions, import_problems
from decaybench.problems.plain_problems import read_problems, read_ready_variants
from support.competitions import write_competition
from support.models import SMOL
from support.running import with_settings
from support.sampling import write_rows

PENS = "Ann has 3 pens and buys 2. How many has she?"
MORE_PENS = "Ann has 30 pens and buys 20. How many has she?"
SMALL, LARGER = {"question": PENS, "answer": 5}, {"question": MORE_PENS, "answer": 50}
ROOTS = "Find all roots of $x^2 + x - 2$."


def empty_competition(folder):
    write_competition(folder, [SMOL])
    (folder / "benchmark" / "templates" / "small.yaml").unlink()
    return with_settings(folder, families=None)


def stories(count, seed=0):
    """Problems that have no word in common."""
    dice = random.Random(seed)
    texts = (
        " ".join("".join(dice.choices(string.ascii_lowercase, k=6)) for _ in range(9)) for _ in range(count)
    )
    return [{"question": f"Add {n} and 7: {text}?", "answer": n + 7} for n, text in enumerate(texts)]


def saved(root, rows, name="set.jsonl"):
    path = root.parent / name
    if path.suffix == ".csv":
        pd.DataFrame(rows).to_csv(path, index=False)
    elif path.suffix == ".parquet":
        pd.DataFrame(rows).to_parquet(path)
    elif path.suffix == ".json":
        path.write_text(json.dumps(rows, indent=2))
    else:
        write_rows(path, rows)
    return path


def bring(root, rows, file="set.jsonl", columns=None, **options):
    return import_problems(
        saved(root, rows, file), root, ImportOptions(columns or {}, **{"licence": "MIT"} | options)
    )


def problems_in(root):
    return {problem.text: problem for problem in read_problems(root / "benchmark" / "problems")}


def variants_in(root):
    texts = {problem.id: text for text, problem in problems_in(root).items()}
    variants = read_ready_variants(root / "benchmark" / "variants")
    return [(texts[v.problem_id], v.family, v.text, v.answer) for v in variants]
