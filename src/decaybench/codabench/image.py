"""Building docker/Dockerfile with a competition's small models, and pushing it."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from decaybench.codabench.weights import Checkpoint, fill_cache, find_checkpoints
from decaybench.competition.folder import Competition
from decaybench.competition.shipped import SHIPPED
from decaybench.runs.containers import ContainerEngine, engine_faults, open_engine
from decaybench.runtime.errors import InputError, SetupError, excerpt
from decaybench.runtime.formats.files import MEGABYTE, copy_files
from decaybench.runtime.formats.run_record import printable
from decaybench.runtime.formats.scratch import scratch_folder
from decaybench.runtime.model.checkpoints import HUB_FOLDER
from decaybench.runtime.progress import Progress, silent

MAX_MODEL_BYTES = 4096 * MEGABYTE
"""For all of an image's models together. Each worker pulls them, and registries limit a layer's size."""
_NAME = r"[a-z0-9]+(?:(?:\.|__?|-+)[a-z0-9]+)*"
_TAG = re.compile(rf"(?:[\w.-]+(?::\d+)?/)?{_NAME}(?:/{_NAME})*(?::\w[\w.-]{{0,127}})?", re.ASCII)


def make_image(
    competition: Competition,
    tag: str,
    base: str | None = None,
    *,
    push: bool = False,
    notify: Callable[[str], None],
    warn: Callable[[str], None],
    progress: Progress = silent,
) -> str:
    """Returns the image's id. `notify` gets the engine's own account of the work."""
    if not _TAG.fullmatch(tag):
        raise InputError(f"--tag {excerpt(tag)} is no image name. Write it in lower case, like you/name:1.")
    if push and "/" not in tag:
        raise InputError(f"{tag} names no account or registry to push to. Give --tag you/name:1.")
    with open_engine() as engine, scratch_folder() as context:
        # The context is made from scratch, so nothing else of the competition can reach the image.
        copy_files(SHIPPED / "docker", context)
        (context / HUB_FOLDER).mkdir(parents=True)
        fill_cache(small_enough(find_checkpoints(competition, warn), warn), context, progress)
        _build(engine, context, tag, base, notify)
        if push:
            _push(engine, tag, notify)
        return engine.image_id(tag)


def small_enough(checkpoints: Sequence[Checkpoint], warn: Callable[[str], None]) -> list[Checkpoint]:
    """The smallest ones, for as long as they fit."""
    chosen, room = [], MAX_MODEL_BYTES
    for checkpoint in sorted(checkpoints, key=lambda checkpoint: checkpoint.n_bytes):
        room -= checkpoint.n_bytes
        if room >= 0:
            chosen.append(checkpoint)
        else:
            warn(
                f"{checkpoint.model.checkpoint} ({checkpoint.n_bytes // MEGABYTE} MB) does not fit in the image. "
                "Put it in the worker's data folder with `decaybench weights`."
            )
    return chosen


def _build(
    engine: ContainerEngine, context: Path, tag: str, base: str | None, notify: Callable[[str], None]
) -> None:
    # COPY keeps modes, and rescoring runs as whoever calls it.
    for path in context.rglob("*"):
        path.chmod(0o755 if path.is_dir() else 0o644)
    failure = f"cannot build {tag}"
    with engine_faults(failure):
        events = engine.client.api.build(
            path=str(context),
            tag=tag,
            buildargs={"BASE": base} if base else {},
            rm=True,
            forcerm=True,
            decode=True,
        )
        _follow(events, notify, failure, "The lines above say more.")


def _push(engine: ContainerEngine, tag: str, notify: Callable[[str], None]) -> None:
    # Given a name alone, the engine would push all of its tags.
    whole_tag = tag if ":" in tag.rpartition("/")[2] else f"{tag}:latest"
    failure = f"cannot push {tag}"
    with engine_faults(failure):
        events = engine.client.api.push(whole_tag, stream=True, decode=True)
        _follow(events, notify, failure, "Check the name, and run `docker login`.")


def _follow(
    events: Iterable[dict[str, Any]], notify: Callable[[str], None], failure: str, remedy: str
) -> None:
    """The engine answers 200 before it starts, so a failure is one of the events."""
    for event in events:
        if error := event.get("error") or event.get("errorDetail", {}).get("message"):
            raise SetupError(f"{failure}: {printable(error).rstrip('.')}. {remedy}")
        if not event.get("progress"):
            text = event.get("stream") or f"{event.get('id', '')} {event.get('status', '')}"
            for line in filter(str.strip, re.sub(r"\x1b\[[\d;]*m", "", text).splitlines()):
                notify(printable(line))
