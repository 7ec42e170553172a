"""JSON documents, and the version that each of our stored formats carries."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.files import MEGABYTE, read_text, write_text

VERSION_KEY = "format_version"
FORMAT_VERSIONS = {
    "benchmark": 1,
    "templates": 2,
    "splits": 1,
    "errata": 1,
    "mended": 1,
    "measurements": 2,
    "prompt": 1,
    "replies": 1,
    "shown_replies": 1,
    "sampling": 1,
    "task": 5,
    "states": 2,
    "encoding": 1,
    "results": 1,
    "platform": 1,
    "practice": 1,
    "download": 1,
    "leaderboard": 1,
    "audit": 1,
    "export": 1,
    "probe_settings": 1,
    "probe_artifact": 1,
    "card": 1,
    "claims": 1,
    "explanation": 1,
    "gates": 1,
    "steps": 1,
    "attempts": 1,
    "recipes": 1,
    "tuned_groups": 1,
}
MAX_JSONL_BYTES = 1024 * MEGABYTE


def versioned(kind: str, content: Mapping[str, Any]) -> dict[str, Any]:
    """`content` under the current version of its format."""
    return {VERSION_KEY: FORMAT_VERSIONS[kind], **content}


def check_version(document: object, kind: str, source: object) -> dict[str, Any]:
    """The document's other keys, once its version is known to be one that this release reads."""
    newest = FORMAT_VERSIONS[kind]
    if not isinstance(document, dict) or VERSION_KEY not in document:
        raise InputError(
            f"{source} has no {VERSION_KEY}. A {kind} file starts with `{VERSION_KEY}: {newest}`."
        )
    version = document[VERSION_KEY]
    if not str(version).isdecimal() or int(version) < 1:
        raise InputError(f"{source}: {VERSION_KEY} is {excerpt(version)}. Write a whole number: {newest}.")
    if int(version) > newest:
        raise InputError(
            f"{source} has {kind} format {version}, and this decaybench reads up to {newest}. "
            "Upgrade decaybench to open it."
        )
    return {key: value for key, value in document.items() if key != VERSION_KEY}


def read_json(path: Path, max_bytes: int = 16 * MEGABYTE) -> Any:
    return _parse_json(read_text(path, max_bytes), path)


def json_text(document: object) -> str:
    return json.dumps(document, indent=1, allow_nan=False) + "\n"


def write_json(path: Path, document: object) -> None:
    write_text(path, json_text(document))


def read_jsonl(path: Path) -> list[Any]:
    # Not splitlines(), which also cuts at separators that JSON allows inside a string.
    lines = enumerate(read_text(path, MAX_JSONL_BYTES).split("\n"), start=1)
    return [_parse_json(line, f"{path}, line {number},") for number, line in lines if line.strip()]


def jsonl_text(rows: Iterable[Mapping[str, Any]]) -> str:
    return "".join(json.dumps(row, allow_nan=False) + "\n" for row in rows)


def _parse_json(text: str, source: object) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{source} is not valid JSON: {error}. Correct or restore it.") from error
