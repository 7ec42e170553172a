"""Public files of the AIMO Interpretability Challenge. They carry no licence, so the project holds no copy."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
OFFICIAL_DATA = Path(os.environ.get("DECAYBENCH_OFFICIAL_DATA", ROOT.parent / "shared" / "data"))

# A folder that was named and is absent fails the tests: a mistyped path must not pass for a run of them.
needs_official_data = pytest.mark.skipif(
    not OFFICIAL_DATA.is_dir() and "DECAYBENCH_OFFICIAL_DATA" not in os.environ,
    reason="the public challenge's files are absent; DECAYBENCH_OFFICIAL_DATA names their folder",
)
