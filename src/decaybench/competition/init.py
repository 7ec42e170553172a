"""A new competition folder, with dates in the future and a seed of its own."""

import re
import secrets
from datetime import UTC, datetime, timedelta
from pathlib import Path

from decaybench.common.output_folder import new_folder
from decaybench.competition.config import COMPETITION_FILE
from decaybench.competition.shipped import SHIPPED
from decaybench.competition.staging import copy_sources
from decaybench.runtime.formats.files import read_text, write_text

# Days from today to the start of `dev`, to the start of `final`, and to its end.
_OPENS, _FINAL_OPENS, _CLOSES = 14, 74, 88


def fresh_seed() -> str:
    return f"secret-{secrets.token_hex(16)}"


def start_folder(root: Path) -> None:
    """Writes competition.yaml and the pages, for the organizer to edit."""
    today = datetime.now(UTC).replace(hour=0, minute=0, second=0, microsecond=0)
    opens, final_opens, closes = (today + timedelta(days) for days in (_OPENS, _FINAL_OPENS, _CLOSES))
    second = timedelta(seconds=1)
    dates = iter([opens, final_opens - second, final_opens, closes - second])
    # Edited as text, to keep the comments.
    text = re.sub(
        r'(?m)^(\s+(?:start|end): )".*"$',
        lambda match: f'{match[1]}"{next(dates):%Y-%m-%d %H:%M:%S}"',
        read_text(SHIPPED / COMPETITION_FILE),
    )
    write_text(root / COMPETITION_FILE, text)
    copy_sources(SHIPPED / "pages", root / "pages")


def init_competition(root: Path, preset: str | None = None) -> None:
    """Starts from the shipped settings and templates, or a preset's, without measurements, splits and data."""
    source = SHIPPED / "presets" / preset if preset else SHIPPED / "benchmark"
    settings = re.sub(
        r"(?m)^seed: .*$",
        f"seed: {fresh_seed()}  # keep it private: with the templates, it gives the held-out problems",
        read_text(source / "benchmark.yaml"),
    )
    if not preset:
        # The shipped labels keep their generators. New ones get the newest, with all their families.
        settings = re.sub(r"(?m)^families: .*$", "generator_version: 2", settings)
    with new_folder(root) as folder:
        start_folder(folder)
        write_text(folder / "benchmark" / "benchmark.yaml", settings)
        copy_sources(source / "templates", folder / "benchmark" / "templates")
