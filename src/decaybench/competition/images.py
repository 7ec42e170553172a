"""The container images that a competition runs in, unless it names its own."""

import decaybench

STOCK_IMAGE = "codalab/codalab-legacy:py312"
"""Codabench's own CPU image, which is enough for stored states."""
MODEL_IMAGE = f"decaybench:{decaybench.__version__}"
"""The default tag of `decaybench image`."""
