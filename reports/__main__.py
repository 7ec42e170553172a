"""python -m reports [PHASE ...]"""

import os
import sys
from collections.abc import Sequence

import pandas as pd

from decaybench.cli.console import progress_bars
from decaybench.competition.folder import Competition
from decaybench.competition.shipped import SHIPPED
from decaybench.dataset.splits import PHASES, SHARES
from decaybench.runtime.errors import DecaybenchError
from decaybench.runtime.formats.names import MEMORY_VARIABLE
from decaybench.runtime.practice.folds import N_FOLDS
from decaybench.runtime.progress import Progress
from reports import tables, twins
from reports.plot import save_skill_against_cost
from reports.runs import Runs

BASELINES = (
    "family_mean",
    "surface",
    "text",
    "linear",
    "kernel",
    "confidence",
    "stored",
    "internals",
    "perturb",
)
EXAMPLES = ("attention", "gradient", "head_ablation", "logit_lens", "patching", "variants")
ON_TWINS = ("family_mean", "confidence", "kernel", "twin_probe")
ON_REASONING = ("family_mean", "text", "kernel", "agreement", "trace")
DOCS, TWINS = SHIPPED / "docs", SHIPPED / "competitions" / "twins"
REASONING = SHIPPED / "competitions" / "reasoning"
PAGE = DOCS / "results.md"


def describe(runs: Runs) -> None:
    splits: dict[str, pd.DataFrame] = {split: runs.labelled(split) for split in SHARES}
    tables.put(PAGE, f"{runs.name} sizes", tables.sizes(splits))
    tables.put(PAGE, f"{runs.name} decays", tables.decays(pd.concat(splits.values())))


def remake_reasoning(phases: Sequence[str], progress: Progress) -> None:
    runs = Runs(Competition(REASONING, REASONING), "reasoning", progress)
    describe(runs)
    scored = [runs.scored(baseline, phase) for baseline in reversed(ON_REASONING) for phase in phases]
    base_accuracy = pd.concat(map(runs.labelled, phases)).set_index("case_id")["base_accuracy"]
    tables.put(PAGE, "reasoning scores", tables.reasoning(scored, "agreement", base_accuracy))


def remake_twins(phases: Sequence[str], progress: Progress) -> None:
    runs = Runs(Competition(TWINS, TWINS), "twins", progress)
    splits: dict[str, pd.DataFrame] = {split: runs.labelled(split) for split in ("train", *phases)}
    recipes = twins.recipes_of(TWINS)
    tables.put(PAGE, "twins sizes", twins.sizes(splits))
    tables.put(PAGE, "twins doses", twins.doses(pd.concat(splits.values()), recipes))
    scored = [runs.scored(baseline, phase) for baseline in reversed(ON_TWINS) for phase in phases]
    for control in (twins.by_share_of_accuracy, twins.by_accuracy_and_confidence):
        scored += [control(runs, phase) for phase in phases]
    tables.put(PAGE, "twins scores", twins.scores(scored, recipes))


def remake(phases: Sequence[str], progress: Progress) -> None:
    shipped = Runs(Competition(SHIPPED, SHIPPED), "shipped", progress)
    describe(shipped)

    scored = [shipped.scored(baseline, phase) for phase in phases for baseline in BASELINES]
    tables.put(PAGE, "scores", tables.scores(sorted(scored, key=lambda run: -BASELINES.index(run.baseline))))
    save_skill_against_cost(DOCS / "images" / "skill-against-cost.png", scored)
    compared = {
        name: shipped.cross_validated(name, ("train", "dev"), 10) for name in ("internals", "stored", "text")
    }
    tables.put(PAGE, "cross-validation", tables.comparison(compared))
    # Not `perturb`, which would fit its work to no time limit in a fold.
    practised = [
        (
            shipped.scored(name, "dev"),
            shipped.cross_validated(name, ("train",), N_FOLDS),
            shipped.on_practice(name),
        )
        for name in (*BASELINES[:-1], *EXAMPLES)
    ]
    tables.put(PAGE, "practice", tables.practice(practised))


if __name__ == "__main__":
    os.environ.setdefault(MEMORY_VARIABLE, "12")  # room for all that the methods read
    try:
        with progress_bars() as bars:
            remake(sys.argv[1:] or PHASES, bars)
            remake_reasoning(sys.argv[1:] or PHASES, bars)
            remake_twins(sys.argv[1:] or PHASES, bars)
    except DecaybenchError as error:
        sys.exit(f"error: {error}")
