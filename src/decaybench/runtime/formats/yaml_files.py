"""YAML as people write it: read within limits, with its lines kept for messages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.files import MEGABYTE, read_text

MAX_YAML_BYTES = MEGABYTE
"""For a file of settings, and again for all that the aliases of any YAML file repeat."""
MAX_YAML_DATA_BYTES = 16 * MEGABYTE
"""For the YAML files that grow with the number of problems: templates and splits."""
MAX_YAML_DEPTH = 50
_BYTES_OF_LAYOUT = 10
"""About what a value's indent and punctuation take when it is written out."""
_NO_BREAK_SPACE = re.compile(r"[ -]*(?:[\w-]+:?)?\xa0")
_RETYPE_THE_SPACE = "Type a plain space in its place: text copied from a web page often has these."

Location = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""


class YamlError(Exception):
    def __init__(self, line: int | None, problem: str, remedy: str) -> None:
        self.line, self.problem, self.remedy = line, problem, remedy


@dataclass(frozen=True)
class YamlDocument:
    """A file's content, and where each part of it was written."""

    value: Any
    root: yaml.Node
    repeated_keys: list[tuple[str, int, int]]
    """Each with its line and its first line. PyYAML keeps the last value without a word."""

    @cached_property
    def _nodes(self) -> dict[Location, tuple[yaml.Node, yaml.Node]]:
        return {location: (start, node) for location, start, node in _walk(self.root, self.root) if location}

    def line(self, location: Location) -> int | None:
        """The line of that key or item, or else of the nearest one that should hold it."""
        while location and location not in self._nodes:
            location = location[:-1]
        return _line(self._nodes[location][0]) if location else None

    def has_anchor(self, location: Location) -> bool:
        start = self._nodes[location][1].start_mark if location in self._nodes else None
        return bool(start and start.buffer and start.buffer.startswith("&", start.pointer))


class _TextLoader(yaml.SafeLoader):
    """Leaves every value as typed. YAML 1.1 would read `010` as 8, `no` as False and `12:30` as 750."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }


def read_yaml(path: Path, *, as_text: bool = False, max_bytes: int = MAX_YAML_BYTES) -> Any:
    """A YAML file. With `as_text`, values stay strings for a schema to convert."""
    return read_yaml_document(path, as_text=as_text, max_bytes=max_bytes).value


def read_yaml_document(
    path: Path, source: object = None, *, as_text: bool = False, max_bytes: int = MAX_YAML_BYTES
) -> YamlDocument:
    """Errors call the file `source`, if that is given."""
    source = source or path
    try:
        document = parse_yaml(read_text(path, max_bytes), as_text=as_text)
    except YamlError as error:
        place = f"{source}, line {error.line}" if error.line else f"{source} is not valid YAML"
        raise InputError(f"{place}: {error.problem}. {error.remedy}") from error
    if document.repeated_keys:
        key, line, first = document.repeated_keys[0]
        raise InputError(f"{source}, line {line}: {key!r} is given twice, first on line {first}. Delete one.")
    return document


def parse_yaml(text: str, *, as_text: bool = False) -> YamlDocument:
    try:
        loader = (_TextLoader if as_text else yaml.SafeLoader)(text)
        root = loader.get_single_node() or yaml.ScalarNode("tag:yaml.org,2002:null", "")
        _check_growth(root)
        repeated_keys = list(_check_keys(root))  # before loading merges other mappings' keys in
        return YamlDocument(loader.construct_document(root), root, repeated_keys)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text) from error
    # An impossible date is a ValueError, and a tag such as !!bool on the wrong text one of the others.
    except (yaml.YAMLError, ValueError, KeyError, AttributeError, RecursionError) as error:
        raise YamlError(None, str(error), "Correct that value.") from error


def _syntax_error(error: yaml.MarkedYAMLError, text: str) -> YamlError:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    # The parser notices one only on the next line that is neither blank nor a comment.
    lines = [pair for pair in enumerate(text.split("\n")[:line], start=1) if pair[1].strip()[:1] not in "#"]
    for number, written in lines[-2:]:
        if _NO_BREAK_SPACE.match(written):
            return YamlError(
                number, "there is a no-break space, which YAML takes for a letter", _RETYPE_THE_SPACE
            )
    remedy = 'Correct the YAML: indent with spaces, and put text that has ": " or " #" in quotes.'
    return YamlError(line, str(error.problem), remedy)


def _line(node: yaml.Node) -> int:
    return node.start_mark.line + 1


def _walk(
    start: yaml.Node, node: yaml.Node, location: Location = ()
) -> Iterator[tuple[Location, yaml.Node, yaml.Node]]:
    """Every value, after its location and the key or item that it starts with. Aliases are followed."""
    yield location, start, node
    if isinstance(node, yaml.SequenceNode):
        for position, item in enumerate(node.value):
            yield from _walk(item, item, (*location, position))
    elif isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise YamlError(_line(key), "a key is a list or a mapping", "Put text with braces in quotes.")
            yield from _walk(key, value, (*location, key.value))


def _check_growth(root: yaml.Node) -> None:
    """Ten lines of nested aliases can stand for gigabytes, which any copy or message would write out."""
    seen, repeated_bytes = set[yaml.Node](), 0
    for location, start, node in _walk(root, root):
        for part in {start, node} & seen:
            repeated_bytes += _BYTES_OF_LAYOUT + (len(part.value) if isinstance(part, yaml.ScalarNode) else 0)
        seen.update((start, node))
        if repeated_bytes > MAX_YAML_BYTES:
            problem = f"its aliases repeat over the limit of {MAX_YAML_BYTES // MEGABYTE} MB"
            raise YamlError(_line(node), problem, "Write the values out, or nest fewer aliases.")
        if len(location) > MAX_YAML_DEPTH:
            problem = f"values are nested over the limit of {MAX_YAML_DEPTH} levels"
            raise YamlError(_line(node), problem, "Nest fewer, and put no alias inside its own anchor.")


def _check_keys(root: yaml.Node) -> Iterator[tuple[str, int, int]]:
    """Refuses a key that swallowed a no-break space, and gives the repeated ones."""
    for mapping in dict.fromkeys(
        node for *_, node in _walk(root, root) if isinstance(node, yaml.MappingNode)
    ):
        first_lines: dict[str, int] = {}
        for key, _ in mapping.value:
            name = key.value
            if name != name.strip("\xa0") or ":\xa0" in name:
                raise YamlError(
                    _line(key), f"the key {excerpt(name)} has a no-break space", _RETYPE_THE_SPACE
                )
            if name in first_lines and name != "<<":
                yield name, _line(key), first_lines[name]
            first_lines.setdefault(name, _line(key))


class _PlainDumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def yaml_text(document: object) -> str:
    return yaml.dump(document, Dumper=_PlainDumper, sort_keys=False, allow_unicode=True, width=110)
