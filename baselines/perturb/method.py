"""The brute-force reference: try a few variants of our own, and watch the answer and the states move."""

from random import Random

import edits
import numpy as np
import pandas as pd
from effort import lots
from numpy.typing import ArrayLike

from decaybench import Cases

# The most telling first, as a lack of time cuts the end off.
PLAN = [
    (edits.spell_out, 0),
    (edits.add_aside, 0),
    (edits.reword, 0),
    (edits.misspell, 0),
    (edits.change_numbers, 0),
    (edits.add_aside, 1),
    (edits.misspell, 1),
    (edits.spell_out, 1),
    (edits.spell_out, 2),
    (edits.misspell, 2),
]
EDITS = sorted({edit.__name__ for edit, _ in PLAN})
NEAREST_EDIT = {
    "distract": "add_aside",
    "domain": "change_numbers",
    "rephrase": "reword",
    "typos": "misspell",
    "values": "change_numbers",
    "words": "spell_out",
}
N_CALIBRATION_PROBLEMS = 48
LOADING_SECONDS = 20
LONGEST_SECONDS = 1e6  # outside ingestion there is no limit


class Method:
    def fit(self, cases: Cases, decay: np.ndarray) -> None:
        """The model waits for `predict`, where the time can be shared between training and held-out problems."""
        assert cases.training is not None  # it is None only in predict
        train = cases.table.assign(decay=decay, group=cases.training["group"]).sort_values("case_id")
        self.means, self.mean = train.groupby("permutation_type")["decay"].mean().to_dict(), decay.mean()
        problems = train.drop_duplicates("original_problem")
        # One problem of every group, before a second of any.
        turns = problems.groupby("group").cumcount().sort_values(kind="stable")
        chosen = problems["original_problem"][turns.index[:N_CALIBRATION_PROBLEMS]]
        self.calibration = train[train["original_problem"].isin(chosen)]

    def predict(self, cases: Cases) -> ArrayLike:
        table = cases.table
        predictions = np.array([self.means.get(family, self.mean) for family in table["permutation_type"]])
        # Short ones first: they save up time for the long, and a lot of one length needs no padding.
        texts = sorted(sorted({*table["original_problem"], *self.calibration["original_problem"]}), key=len)
        trials = try_variants(cases, texts)
        known = self.calibration[self.calibration["original_problem"].isin(trials["text"])]
        if known.empty:
            return predictions
        features = summarise(trials, set(known["original_problem"])).reindex(texts, fill_value=0.0)
        for family, rows in table.groupby("permutation_type").indices.items():
            labelled = known[known["permutation_type"] == family]
            excess = labelled["decay"].to_numpy() - self.means.get(family, self.mean)
            weights = calibrate(features.loc[labelled["original_problem"]], excess, NEAREST_EDIT.get(family))
            predictions[rows] += features.loc[table["original_problem"].iloc[rows]].to_numpy() @ weights
        return predictions


def try_variants(cases: Cases, texts: list[str]) -> pd.DataFrame:
    """A row for each variant: how far the answer's probability drops, and how far an upper state moves."""
    rows = []
    if cases.seconds_left > LOADING_SECONDS:
        cases.model.eval()  # loads it before any lot is timed
        for lot, count in lots(len(texts), len(PLAN), lambda: min(cases.seconds_left, LONGEST_SECONDS)):
            originals = dict(zip(texts[lot], cases.answers(texts[lot]), strict=True))
            variants = {
                (text, edit.__name__, turn): variant
                for text, original in originals.items()
                for edit, turn in PLAN[:count]
                if (variant := edit(text, original.text, Random(f"{text} {turn}"), turn))
            }
            distinct = sorted(set(variants.values()))
            answers = cases.answers([text for text, _ in distinct], [answer for _, answer in distinct])
            for key, variant in variants.items():
                before, after = originals[key[0]], answers[distinct.index(variant)]
                old, new = (answer.states[3 * len(answer.states) // 4] for answer in (before, after))
                move = np.log(1e-3 + np.linalg.norm(new - old) / np.linalg.norm(old))
                rows.append((*key, before.probability, before.probability - after.probability, move))
    print(f"Tried {len(rows)} variants of {len({row[0] for row in rows})} of {len(texts)} problems")
    return pd.DataFrame(rows, columns=["text", "edit", "turn", "base", "drop", "move"])


def summarise(trials: pd.DataFrame, calibration: set[str]) -> pd.DataFrame:
    """A row for each problem. All is measured from the calibration problems' mean, so 0 stands for "not tried"."""
    known, measures = trials[trials["text"].isin(calibration)], ["drop", "move"]
    trials = trials.set_index(["text", "edit", "turn"])
    usual = known.groupby(["edit", "turn"])[measures].mean().reindex(trials.index.droplevel("text"))
    by_edit = (trials[measures] - usual.to_numpy()).groupby(["text", "edit"]).mean().unstack()
    by_edit = by_edit.reindex(columns=pd.MultiIndex.from_product([measures, EDITS])).fillna(0)
    features = by_edit.set_axis([" ".join(column) for column in by_edit], axis=1)
    return features.assign(base=trials["base"].groupby("text").first() - known["base"].mean(), constant=1.0)


def calibrate(features: pd.DataFrame, excess: np.ndarray, nearest: str | None) -> np.ndarray:
    """Ridge weights. A few dozen problems cannot teach much, so the nearest edit's drop starts at a half."""
    is_nearest = features.columns == f"drop {nearest}"
    by_kind = {"base": 1.0, "drop": 5.0, "move": 20.0, "constant": 10.0}
    penalties = np.where(is_nearest, 0.3, [by_kind[column.split()[0]] for column in features])
    design, start = features.to_numpy(), 0.5 * is_nearest
    change = np.linalg.solve(design.T @ design + np.diag(penalties), design.T @ (excess - design @ start))
    return np.asarray(start + change)
