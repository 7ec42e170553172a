"""Source text of small submissions, and the baselines' modules."""

import runpy
import sys
import textwrap
from types import SimpleNamespace
from unittest.mock import patch

from decaybench.competition.shipped import baselines

RISING = "[row / 100 for row in range(len(cases))]"


def method(body=f"return {RISING}", top=""):
    """A method.py whose `predict` has this body."""
    indented = textwrap.indent(textwrap.dedent(body).strip(), " " * 8)
    return f"{top}\nclass Method:\n    def predict(self, cases):\n{indented}\n"


def baseline_module(baseline, module="method"):
    """As in ingestion, it can import the modules beside it."""
    folder = baselines()[baseline]
    with patch.object(sys, "path", [str(folder), *sys.path]):
        return SimpleNamespace(**runpy.run_path(str(folder / f"{module}.py")))
