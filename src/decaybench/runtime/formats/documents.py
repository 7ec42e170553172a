"""YAML and JSON documents, and the version that each of our stored formats carries."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml

from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.files import MEGABYTE, read_text, write_text

VERSION_KEY = "format_version"
FORMAT_VERSIONS = {
    "benchmark": 1,
    "templates": 1,
    "splits": 1,
    "measurements": 1,
    "replies": 1,
    "sampling": 1,
    "task": 2,
    "states": 1,
    "encoding": 1,
    "results": 1,
    "audit": 1,
    "probe_settings": 1,
    "probe_artifact": 1,
    "card": 1,
    "claims": 1,
    "explanation": 1,
    "gates": 1,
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


class _StrictLoader(yaml.SafeLoader):
    """Refuses a repeated key, where PyYAML would keep the last one silently."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    problem = f"{key.value!r} is given twice"
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


class _TextLoader(_StrictLoader):
    """Leaves every value as typed. YAML 1.1 would read `010` as 8, `no` as False and `12:30` as 750."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }


def read_yaml(path: Path, *, as_text: bool = False) -> Any:
    """A YAML file. With `as_text`, values stay strings for a schema to convert."""
    try:
        return yaml.load(read_text(path), _TextLoader if as_text else _StrictLoader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(
            f"{path}{line}: {error.problem}. Correct the YAML: indent with spaces, and put text that "
            'has ": " or " #" in quotes.'
        ) from error
    except (yaml.YAMLError, ValueError, RecursionError) as error:  # an impossible date is a ValueError
        raise InputError(f"{path} is not valid YAML: {error}. Correct that value.") from error


class _PlainDumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def yaml_text(document: object) -> str:
    return yaml.dump(document, Dumper=_PlainDumper, sort_keys=False, allow_unicode=True, width=110)


def read_json(path: Path) -> Any:
    return _parse_json(read_text(path), path)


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
