"""Small internals folders with a planted signal, and probing runs on them."""

from dataclasses import fields

import numpy as np
import pandas as pd

from decaybench.probes.settings import FitSelection, FitSettings
from decaybench.probes.sweep import run_sweep

DECAY = "absolute_accuracy_decay"
FAMILIES = ("expert_no_solution", "typos")
SIGNAL_LAYER = 2


def make_internals(folder, n_problems=40, n_layers=4, width=12, families=FAMILIES):
    """Layer 0 is constant, as an embedding of the last token is. Only `SIGNAL_LAYER` knows the decay."""
    rng = np.random.default_rng(0)
    problem = np.repeat(np.arange(n_problems), len(families))
    states = rng.normal(size=(n_layers, n_problems, width)).astype(np.float32)[:, problem]
    states[0] = states[0, 0]
    decay = (0.3 + 0.2 * states[SIGNAL_LAYER, :, 0] + 0.01 * rng.normal(size=len(problem))).round(3)
    table = pd.DataFrame(
        {
            "row_id": range(len(problem)),
            "problem_id": [f"{number:03d}" for number in problem],
            "permutation_type": list(families) * n_problems,
            DECAY: decay,
            "model_is_robust": decay < 0.3,
        }
    )
    folder.mkdir(parents=True)
    table.to_csv(folder / "metadata.csv", index=False)
    for layer, values in enumerate(states):
        np.save(folder / f"layer_{layer:03d}.npy", values)
    return folder


def edit_metadata(folder, change):
    table = pd.read_csv(folder / "metadata.csv", dtype=str, keep_default_na=False)
    change(table).to_csv(folder / "metadata.csv", index=False)


def probe(internals, results, model="m", warnings=None, **options):
    """Run in this process with one seed. Options are fields of FitSettings or FitSelection, or of the run itself."""

    def take(kind):
        return {field.name: options.pop(field.name) for field in fields(kind) if field.name in options}

    settings, selection = (
        FitSettings(**take(FitSettings)),
        FitSelection(**{"seeds": (42,), **take(FitSelection)}),
    )
    warn = ([] if warnings is None else warnings).append
    return run_sweep(internals, results, model, settings, selection, warn=warn, **{"n_workers": 1, **options})


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
