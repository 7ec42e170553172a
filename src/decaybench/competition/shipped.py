"""The competition, programs, kit, baselines and images that come with this version."""

from pathlib import Path

import decaybench

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the repository's top folders inside the package; a checkout has them in place.
SHIPPED = PACKAGE / "_shipped" if (PACKAGE / "_shipped").is_dir() else PACKAGE.parents[1]

STOCK_IMAGE = "codalab/codalab-legacy:py312"
"""Codabench's own CPU image, which is enough for stored states."""
MODEL_IMAGE = f"decaybench:{decaybench.__version__}"
"""The default tag of `decaybench image`."""


def baselines() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted(SHIPPED.glob("baselines/*/method.py"))}


def public_template_folders() -> list[Path]:
    """A wheel has no `competitions`."""
    others = [*SHIPPED.glob("presets/*/templates"), *SHIPPED.glob("competitions/*/benchmark/templates")]
    return [SHIPPED / "benchmark" / "templates", *sorted(others)]
