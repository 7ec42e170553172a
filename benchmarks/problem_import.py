"""How `import problems` and the search for near copies grow, up to ten times the size of GSM8K.

Times are CPU seconds, so other programs hardly change them.
"""

import time
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.harness import report, report_footprint, report_ratio
from decaybench.competition.init import init_competition
from decaybench.dataset.problem_import.importing import ImportOptions, import_problems
from decaybench.problems.near_copies import near_copy_groups
from decaybench.runtime.formats.files import remove, write_text
from decaybench.runtime.formats.json_files import jsonl_text
from decaybench.runtime.formats.scratch import scratch_folder

GSM8K_SIZE = 8792
"""Its training and test problems together."""
TELLINGS = 4
STORY_WORDS = 18
"""About as many as a GSM8K problem has, without stop words."""
VOCABULARY = np.array(["".join(parts) for parts in product(*["bdgklmnprt", "aeio"] * 3)][:20_000])


def run(quick: bool) -> None:
    size = 40 if quick else GSM8K_SIZE
    with scratch_folder() as scratch:
        seconds = {}
        for n_problems in (size, 10 * size):
            texts, stories = _planted(n_problems)
            groups = near_copy_groups(texts)
            n_split = len(set(zip(stories, groups, strict=True))) - len(set(stories))
            n_merged = len(set(zip(stories, groups, strict=True))) - len(set(groups))
            report(f"{len(set(stories)):,} planted stories", f"{n_split} split, {n_merged} merged")
            path = scratch / "set.jsonl"
            write_text(path, jsonl_text({"question": text, "answer": "3 + 4 = 7\n#### 7"} for text in texts))
            seconds[n_problems] = {
                "near copies": _cpu_seconds(partial(near_copy_groups, texts)),
                "import": _cpu_seconds(partial(_import, path)),
            }
        for name, few in seconds[size].items():
            many = seconds[10 * size][name]
            report(f"{name}: {size:,} and {10 * size:,} problems", f"{few:.2f} s and {many:.2f} s CPU")
            report_ratio(f"{name}: times the time", many / few, reach=15, lower=True)
        report_footprint(f"import of {10 * size:,} problems", _import, path)


def _planted(n_problems: int) -> tuple[list[str], list[int]]:
    """Texts in a random order, and the story of each. Words follow Zipf's law, and each telling changes two."""
    random = np.random.default_rng(0)
    weights = 1 / (np.arange(len(VOCABULARY)) + 10)
    words = random.choice(VOCABULARY, (n_problems // TELLINGS, STORY_WORDS), p=weights / weights.sum())
    stories = random.permutation(n_problems) // TELLINGS
    told = words[stories]
    told[:, -2:] = random.choice(VOCABULARY, (n_problems, 2))
    texts = [f"If {n} of the {' and the '.join(row)}, how many are there?" for n, row in enumerate(told)]
    return texts, stories.tolist()


def _import(path: Path) -> None:
    root = path.with_name("competition")
    remove(root)
    init_competition(root)
    remove(root / "benchmark" / "templates")
    import_problems(path, root, ImportOptions({}))


def _cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start
