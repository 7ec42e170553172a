"""A Python with only the libraries of Codabench's stock image, at its versions, and without decaybench."""

import os

import pytest

from support.official import ROOT


def stock_python():
    if not (ROOT / ".venv-stock" / "tried").exists():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("there is no .venv-stock: `make test` makes it, with Python 3.11 or 3.12")
    return ROOT / ".venv-stock" / "bin" / "python"
