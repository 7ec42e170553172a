"""The competition, programs, kit and baselines that come with this version."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the repository's top folders inside the package; a checkout has them in place.
SHIPPED = PACKAGE / "_shipped" if (PACKAGE / "_shipped").is_dir() else PACKAGE.parents[1]


def baselines() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted(SHIPPED.glob("baselines/*/method.py"))}


def public_template_folders() -> list[Path]:
    return [SHIPPED / "benchmark" / "templates", *sorted(SHIPPED.glob("presets/*/templates"))]
