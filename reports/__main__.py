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
from decaybench.runtime.formats.names import CACHE_VARIABLE
from decaybench.runtime.progress import Progress
from reports import tables
from reports.plot import save_skill_against_cost
from reports.runs import RESULTS, Runs

BASELINES = ("family_mean", "surface", "linear", "kernel", "confidence", "internals", "perturb")
ON_TWO_MODELS = ("family_mean", "surface", "kernel")
DOCS, TWO_MODELS = SHIPPED / "docs", SHIPPED / "competitions" / "two-models"
PAGE = DOCS / "results.md"


def remake(phases: Sequence[str], progress: Progress) -> None:
    shipped = Runs(Competition(SHIPPED, SHIPPED), "shipped", progress)
    two_models = Runs(Competition(TWO_MODELS, TWO_MODELS), "two-models", progress)
    for runs in (shipped, two_models):
        splits: dict[str, pd.DataFrame] = {split: runs.labelled(split) for split in SHARES}
        tables.put(PAGE, f"{runs.name} sizes", tables.sizes(splits))
        tables.put(PAGE, f"{runs.name} decays", tables.decays(pd.concat(splits.values())))

    scored = [shipped.scored(baseline, phase) for phase in phases for baseline in BASELINES]
    tables.put(PAGE, "scores", tables.scores(sorted(scored, key=lambda run: -BASELINES.index(run.baseline))))
    save_skill_against_cost(DOCS / "images" / "skill-against-cost.png", scored)
    (labels, internals), (_, surface) = map(shipped.cross_validated, ("internals", "surface"))
    tables.put(
        PAGE, "cross-validation", tables.comparison(labels, {"internals": internals, "surface": surface})
    )
    scored = [two_models.scored(baseline, phase) for baseline in reversed(ON_TWO_MODELS) for phase in phases]
    tables.put(PAGE, "two models", tables.two_models(scored))


if __name__ == "__main__":
    os.environ[CACHE_VARIABLE] = str(RESULTS / "cache")  # an empty one, so that computing states is timed
    try:
        with progress_bars() as bars:
            remake(sys.argv[1:] or PHASES, bars)
    except DecaybenchError as error:
        sys.exit(f"error: {error}")
