"""Copies of a phase's input data with one link broken: that of states, or of labels, to their problems."""

import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from decaybench.evidence.statistics import permutation
from decaybench.runtime.cases.phase import read_case_table, read_training_table
from decaybench.runtime.formats import names
from decaybench.runtime.formats.documents import jsonl_text, read_jsonl
from decaybench.runtime.formats.files import write_text
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.formats.tables import write_table


def with_shuffled_states(source: Path, target: Path, stores: Iterable[StateStore]) -> Path:
    """Each problem gets the states of another in its own table. States in the input data outrank any cache."""
    shutil.copytree(source, target, ignore=shutil.ignore_patterns(names.STATES_FOLDER))
    tables = (read_training_table(source), read_case_table(source))
    for store in stores:
        for table in tables:
            texts = sorted(set(table["original_problem"][table["model_id"] == store.spec.id]))
            # A method may ask for the states of some models only.
            if texts and not store.missing(texts):
                store.copy_to(target / names.STATES_FOLDER, texts, _donors(texts))
    return target


def _donors(texts: Sequence[str]) -> dict[str, str]:
    """One random cycle, so that no problem keeps its own states."""
    order = [texts[index] for index in permutation(len(texts), "states")]
    return dict(zip(order, [*order[1:], order[0]], strict=True))


def with_shuffled_labels(source: Path, target: Path) -> Path:
    """Each training case gets the labels of a random case of its model and family."""
    shutil.copytree(source, target)
    train = read_training_table(source)
    donors = np.arange(len(train))
    for cell, rows in train.groupby(["model_id", names.FAMILY]).indices.items():
        donors[rows] = rows[permutation(len(rows), "labels", cell)]
    shuffled = train.assign(**{column: train[column].to_numpy()[donors] for column in names.LABEL_NUMBERS})
    write_table(target / names.TRAIN_FILE, shuffled)
    variants = _with_donors_accuracies(read_jsonl(source / names.TRAIN_VARIANTS_FILE), train, donors)
    write_text(target / names.TRAIN_VARIANTS_FILE, jsonl_text(variants))
    return target


def _with_donors_accuracies(
    variants: list[dict[str, object]], train: pd.DataFrame, donors: np.ndarray
) -> list[dict[str, object]]:
    """The variants' accuracies would give the true labels away, so they move too. The questions stay."""
    by_case: dict[object, list[dict[str, object]]] = {}
    for variant in variants:
        by_case.setdefault(variant["case_id"], []).append(variant)
    moved = []
    for case_id, donor in zip(train["case_id"], train.iloc[donors].itertuples(), strict=True):
        accuracies = [v["accuracy"] for v in by_case.get(donor.case_id, [])] or [donor.permuted_accuracy]
        for index, variant in enumerate(by_case.get(case_id, [])):
            moved.append(variant | {"accuracy": accuracies[index % len(accuracies)]})
    return moved
