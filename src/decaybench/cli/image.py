"""`image` and `weights`."""

from pathlib import Path
from typing import Annotated

import typer

from decaybench.cli.console import notify, progress_bars, results, warn
from decaybench.cli.options import CompetitionOption, chosen_competition
from decaybench.competition.shipped import MODEL_IMAGE


def image(
    competition: CompetitionOption = None,
    tag: Annotated[str, typer.Option(help="To push it, start with your account or registry.")] = MODEL_IMAGE,
    base: Annotated[
        str | None, typer.Option(help="Another image with Python and PyTorch. Default: PyTorch's, with CUDA.")
    ] = None,
    push: Annotated[bool, typer.Option("--push", help="Push it, so that workers can pull it.")] = False,
) -> None:
    """Build the image that submissions run in, with pinned libraries and the competition's small models."""
    from decaybench.codabench.image import make_image

    with chosen_competition(competition) as opened, progress_bars() as progress:
        image_id = make_image(opened, tag, base, push=push, notify=notify, warn=warn, progress=progress)
    results.print(f"{'Built and pushed' if push else 'Built'} {tag} ({image_id})")


def weights(
    out: Annotated[Path, typer.Option(help="The worker's data folder, which containers see as /app/data.")],
    competition: CompetitionOption = None,
) -> None:
    """Fill an offline cache with the competition's models, for those too large for an image."""
    from decaybench.codabench.weights import fill_cache, find_checkpoints
    from decaybench.runtime.formats.files import MEGABYTE

    with chosen_competition(competition) as opened, progress_bars() as progress:
        checkpoints = find_checkpoints(opened, warn)
        fill_cache(checkpoints, out, progress)
    for checkpoint in checkpoints:
        results.print(
            f"{checkpoint.model.checkpoint} at {checkpoint.commit} ({checkpoint.n_bytes // MEGABYTE} MB) is in {out}"
        )
