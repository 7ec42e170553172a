"""Competitions of simulated stored states, where we decide what the labels depend on."""

import shutil
from dataclasses import replace

import numpy as np
import pandas as pd

from decaybench.competition.shipped import SHIPPED
from decaybench.dataset.phase_files import dataset_files
from decaybench.runtime.formats.files import write_text
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.names import DECAY, FAMILY
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.formats.task import Task

FAMILY_MEANS = {"distract": 0.45, "typos": 0.2, "words": 0.3}


def write_planted_phase(root, signals, n_groups=90):
    """Decay rises with the text's length and, by each model's entry in `signals`, with one entry of its states."""
    rng = np.random.default_rng(0)
    groups = np.repeat(np.arange(n_groups), 3)
    lengths = rng.integers(1, 20, n_groups)[groups] + rng.integers(0, 3, len(groups))
    texts = [f"Problem {row} is{' very' * length} long." for row, length in enumerate(lengths)]
    models = [ModelSpec(name, f"planted/{name}", "0" * 40, "float32") for name in signals]
    rows = []
    for model in models:
        states = rng.normal(size=(len(texts), 3, 6))
        for phase in ("dev", "final"):
            store = StateStore(model, root / "input_data" / phase / "states")
            store.add(texts, {"last": states, "mean": states}, "float32")
        for family, mean in FAMILY_MEANS.items():
            decays = mean + signals[model.id] * states[:, 1, 0] + 0.1 * np.log(lengths / 8)
            rows += [
                {
                    "case_id": f"c{model.id}-{family}-{row}",
                    "problem_id": f"p{row}",
                    "model_id": model.id,
                    "original_problem": texts[row],
                    FAMILY: family,
                    "group": f"g{groups[row]}",
                    "answer": "1",
                    "base_accuracy": 1.0,
                    "permuted_accuracy": 1 - decay,
                    DECAY: decay,
                    "decay_se": 0.05,
                }
                for row, decay in enumerate(np.clip(decays + rng.normal(0, 0.05, len(texts)), -1, 1).round(6))
            ]
    cases = pd.DataFrame(rows)
    variants = cases.assign(question="A variant.", accuracy=cases["permuted_accuracy"])
    splits = {f"g{group}": ("train", "dev", "train", "dev", "final")[group % 5] for group in range(n_groups)}
    for name, text in dataset_files(cases, variants, splits, Task(tuple(models), access="states")).items():
        write_text(root / name, text)
    shutil.copyfile(SHIPPED / "competition.yaml", root / "competition.yaml")
    return root


def write_planted_lineage(root, signal=0.15, n_twins=40, n_groups=30):
    """Each twin has a dose for each family, which raises its decay and shifts its states on every problem."""
    rng = np.random.default_rng(0)
    texts = [f"Problem {group} is{' very' * (group % 7)} long." for group in range(n_groups)]
    splits = {f"g{group}": ("train", "dev", "train", "dev", "final")[group % 5] for group in range(n_groups)}
    of_problem, shifts = rng.normal(size=(n_groups, 3, 6)), rng.normal(size=(len(FAMILY_MEANS), 3, 6))
    models = [ModelSpec(f"t{n:02}", "planted/base", "0" * 40, "float32") for n in range(n_twins)]
    models = [
        replace(m, adapter=f"planted/{m.id}", adapter_revision=f"{n:040}") for n, m in enumerate(models)
    ]
    rows = []
    for number, model in enumerate(models):
        split, doses = ("train", "dev", "train", "dev", "final")[number % 5], rng.normal(size=len(shifts))
        own = [group for group in range(n_groups) if splits[f"g{group}"] == split]
        states = of_problem[own] + 0.1 * np.tensordot(doses, shifts, 1) + rng.normal(0, 0.1, (len(own), 3, 6))
        for phase in ("dev", "final") if split == "train" else [split]:
            store = StateStore(model, root / "input_data" / phase / "states")
            store.add([texts[group] for group in own], {"last": states, "mean": states}, "float32")
        for (family, mean), dose in zip(FAMILY_MEANS.items(), doses, strict=True):
            for group in own:
                decay = round(mean + signal * dose + rng.normal(0, 0.05), 6)
                ids = {
                    "case_id": f"c{model.id}-{family}-{group}",
                    "problem_id": f"p{group}",
                    "model_id": model.id,
                }
                about = {
                    "original_problem": texts[group],
                    FAMILY: family,
                    "group": f"g{group}",
                    "answer": "1",
                }
                label = {"base_accuracy": 1.0, "permuted_accuracy": 1 - decay, DECAY: decay, "decay_se": 0.05}
                rows.append(ids | about | label)
    cases, task = pd.DataFrame(rows), Task(tuple(models), access="states", holds_models_out=True)
    variants = cases.assign(
        question=cases["original_problem"] + " Vary it.", accuracy=cases["permuted_accuracy"]
    )
    for name, text in dataset_files(cases, variants, splits, task).items():
        write_text(root / name, text)
    shutil.copyfile(SHIPPED / "competition.yaml", root / "competition.yaml")
    return root
