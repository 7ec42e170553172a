"""Shipped weights: train at home (make_weights.py), and only predict on the platform. There is no `fit`.

`run.py evaluate` flatters such a method, whose weights have seen the cases that it is scored on.
"""

from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from decaybench import Cases


class Method:
    def predict(self, cases: Cases) -> ArrayLike:
        # Unlike a pickle, an .npz loads whatever versions of the libraries the image has.
        weights = np.load(Path(__file__).with_name("weights.npz"))
        lines = dict(zip(weights["families"], weights["lines"], strict=True))
        rows = zip(cases.table["original_problem"], cases.table["permutation_type"], strict=True)
        return [np.polyval(lines.get(family, [0.0]), np.log(len(text))) for text, family in rows]
