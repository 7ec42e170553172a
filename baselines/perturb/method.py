"""The brute-force reference: try a few variants of our own, and watch the answer and the states move."""

from random import Random
from typing import Any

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
    (edits.swap_halves, 0),
    (edits.change_numbers, 0),
    (edits.misspell, 0),
    (edits.add_aside, 1),
    (edits.spell_out, 1),
    (edits.spell_out, 2),
    (edits.misspell, 1),
    (edits.reword, 0),
    (edits.change_numbers, 1),
    (edits.misspell, 2),
    (edits.change_numbers, 2),
]
EDITS = sorted({edit.__name__ for edit, _ in PLAN})
EXPECTED_SHARES = {
    "distract": {"add_aside": 0.7},
    "domain": {"swap_halves": 0.3},
    "rephrase": {"swap_halves": 0.25, "reword": 0.2},
    "typos": {"misspell": 0.5},
    "values": {"change_numbers": 0.5},
    "words": {"spell_out": 0.9},
}
"""How much of an edit's drop shows in a family's decay. A few dozen problems can only adjust these."""
N_CALIBRATION_PROBLEMS = 32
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
        texts = sorted({*table["original_problem"], *self.calibration["original_problem"]})
        Random(0).shuffle(texts)  # so that the pace of one lot foretells that of the rest
        trials = try_variants(cases, texts)
        known = self.calibration[self.calibration["original_problem"].isin(trials["text"])]
        if known.empty:
            return predictions
        features = summarise(trials, set(known["original_problem"])).reindex(texts, fill_value=0.0)
        for family, rows in table.groupby("permutation_type").indices.items():
            labelled = known[known["permutation_type"] == family]
            excess = labelled["decay"].to_numpy() - self.means.get(family, self.mean)
            weights = calibrate(
                features.loc[labelled["original_problem"]], excess, EXPECTED_SHARES.get(family, {})
            )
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
                # With other numbers the answer is unknown, but the model's faith in its own tells as much.
                (text, edit.__name__, turn): (
                    variant,
                    None if edit is edits.change_numbers else original.text,
                )
                for text, original in originals.items()
                for edit, turn in PLAN[:count]
                if (variant := edit(text, original.text, Random(f"{text} {turn}"), turn))
            }
            answers = ask(cases, set(variants.values()))
            for key, question in variants.items():
                before, after = originals[key[0]], answers[question]
                old, new = (answer.states[3 * len(answer.states) // 4] for answer in (before, after))
                move = np.log(1e-3 + np.linalg.norm(new - old) / np.linalg.norm(old))
                rows.append((*key, before.probability, before.probability - after.probability, move))
    print(f"Tried {len(rows)} variants of {len({row[0] for row in rows})} of {len(texts)} problems")
    return pd.DataFrame(rows, columns=["text", "edit", "turn", "base", "drop", "move"])


def ask(cases: Cases, variants: set[tuple[str, str | None]]) -> dict[tuple[str, str | None], Any]:
    """How each (text, answer) fares. Where there is no answer, the model gives its own."""
    known = sorted((text, answer) for text, answer in variants if answer is not None)
    unknown = sorted((text, None) for text, answer in variants if answer is None)
    answers = cases.answers([text for text, _ in known], [answer for _, answer in known])
    answers += cases.answers([text for text, _ in unknown])
    return dict(zip([*known, *unknown], answers, strict=True))


def summarise(trials: pd.DataFrame, calibration: set[str]) -> pd.DataFrame:
    """A row for each problem. All is measured from the calibration problems' mean, so 0 stands for "not tried"."""
    known, measures = trials[trials["text"].isin(calibration)], ["drop", "move"]
    trials = trials.set_index(["text", "edit", "turn"])
    usual = known.groupby(["edit", "turn"])[measures].mean().reindex(trials.index.droplevel("text"))
    by_edit = (trials[measures] - usual.to_numpy()).groupby(["text", "edit"]).mean().unstack()
    by_edit = by_edit.reindex(columns=pd.MultiIndex.from_product([measures, EDITS])).fillna(0)
    features = by_edit.set_axis([" ".join(column) for column in by_edit], axis=1)
    return features.assign(base=trials["base"].groupby("text").first() - known["base"].mean(), constant=1.0)


def calibrate(features: pd.DataFrame, excess: np.ndarray, expected: dict[str, float]) -> np.ndarray:
    """Ridge weights, drawn towards the expected shares and not towards 0."""
    design = features.to_numpy()
    start = np.array([expected.get(column.removeprefix("drop "), 0.0) for column in features])
    by_kind = {"base": 1.0, "drop": 10.0, "move": 100.0, "constant": 30.0}
    penalties = np.where(start > 0, 3.0, [by_kind[column.split()[0]] for column in features])
    change = np.linalg.solve(design.T @ design + np.diag(penalties), design.T @ (excess - design @ start))
    return np.asarray(start + change)
