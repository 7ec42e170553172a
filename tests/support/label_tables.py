"""Label tables and prediction logs of our own, in the public challenge's formats."""

import json

import numpy as np
import pandas as pd

from decaybench.dataset.aimo.label_table import OFFICIAL_COLUMNS

FAMILIES = ("distract", "rephrase", "typos")


def problem_text(number):
    # The letters keep problems from differing in their numbers alone.
    name = "".join(chr(ord("a") + int(digit)) for digit in f"{number:04}")
    return f"Box {name} holds {number + 1000} beads, and 7 are taken. How many remain?"


def label_row(number, family, accuracies=(1.0, 1.0, 1.0, 1.0), **cells):
    """Ten replies to the original, all right, and ten to each variant."""
    text, permuted = problem_text(number), float(np.mean(accuracies))
    harmful = [
        {"question": f"{text} {'!' * (index + 1)}", "variant_accuracy": accuracy, "n_predictions": 10}
        for index, accuracy in enumerate(accuracies)
        if accuracy < 1
    ]
    values = ("qwen3-8b:low", "own", f"{number:06x}", text, family, "writer", 1.0, permuted, 1 - permuted)
    rest = (1 - permuted, 10, 10 * len(accuracies), len(harmful), json.dumps(harmful), "")
    return dict(zip(OFFICIAL_COLUMNS, values + rest, strict=True)) | cells


def sound_rows(n_problems=40, seed=0):
    """Each problem has a brittleness of its own, which nothing in the table gives away."""
    random = np.random.default_rng(seed)
    return [
        label_row(number, family, (random.binomial(10, accuracy, 4) / 10).tolist())
        for number, accuracy in enumerate(random.uniform(size=n_problems))
        for family in FAMILIES
    ]


def write_rows(path, rows):
    pd.DataFrame(rows).to_csv(path, index=False)
    return path


def reply(text, problem="00a001", question="What is 6 times 7?", answer=42, **cells):
    return {"id": problem, "question": question, "answer": answer, "prediction": text} | cells


def write_log(folder, replies, family="", model="qwen3-8b:low"):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"own{f'___{family}' if family else ''}___eval={model}.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for row in replies))
    return path
