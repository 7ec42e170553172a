"""Fits a line from the problem's length to each family's decay, and saves it beside method.py."""

from pathlib import Path

import numpy as np
import pandas as pd


def make_weights(train_csv: Path, target: Path) -> None:
    train = pd.read_csv(train_csv, dtype=str, keep_default_na=False)
    families, lines = [], []
    for family, rows in train.groupby("permutation_type"):
        length = np.log(rows["original_problem"].str.len().to_numpy(float))
        decay = rows["absolute_accuracy_decay"].to_numpy(float)
        centred = length - length.mean()
        slope = (centred * decay).sum() / ((centred**2).sum() + 1)  # the 1 is a ridge penalty
        families.append(family)
        lines.append([slope, decay.mean() - slope * length.mean()])
    np.savez(target, families=np.array(families), lines=np.round(lines, 6))


if __name__ == "__main__":
    here = Path(__file__).resolve().parent
    make_weights(here.parents[1] / "training" / "train.csv", here / "weights.npz")
