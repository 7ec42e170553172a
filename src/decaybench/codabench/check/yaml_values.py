"""YAML as Codabench reads it, with the line that each value came from."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import yaml

from decaybench.codabench.check.findings import Place
from decaybench.runtime.errors import excerpt

MAX_YAML_BYTES = 2**20


@dataclass(frozen=True)
class YamlValue(Place):
    """One value of a YAML file."""

    value: Any
    node: yaml.Node
    file: str
    path: str = ""

    @property
    def typed(self) -> str:
        """A single value as it was written, before YAML made a number, date or boolean of it."""
        return str(self.node.value) if isinstance(self.node, yaml.ScalarNode) else ""

    @property
    def shown(self) -> str:
        kinds: dict[type, str] = {list: "a list", dict: "a mapping"}
        return kinds.get(type(self.value)) or excerpt(self.typed)

    @property
    def has_anchor(self) -> bool:
        start = self.node.start_mark
        return start.buffer is not None and start.buffer.startswith("&", start.pointer)

    @cached_property
    def fields(self) -> dict[str, "YamlValue"]:
        """A mapping's values by key. Anything else has none."""
        if not isinstance(self.value, dict):
            return {}
        # Loading has already merged `<<` keys into the node.
        nodes = {yaml.SafeLoader("").construct_object(key): (key, node) for key, node in self.node.value}
        return {
            str(key): self._child(f"{self.path}.{key}".lstrip("."), value, *nodes[key])
            for key, value in self.value.items()
            if key in nodes
        }

    @cached_property
    def items(self) -> list["YamlValue"]:
        """A list's values. Anything else has none."""
        if not isinstance(self.value, list):
            return []
        pairs = enumerate(zip(self.value, self.node.value, strict=True))
        return [self._child(f"{self.path}[{index}]", value, node, node) for index, (value, node) in pairs]

    def _child(self, path: str, value: Any, start: yaml.Node, node: yaml.Node) -> "YamlValue":
        name = f"{self.file}, line {start.start_mark.line + 1}, {path}"
        return YamlValue(name, self.findings, value, node, self.file, path)


def utf8(content: bytes, place: Place) -> str | None:
    try:
        if b"\0" not in content:
            return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        pass
    place.error("The file is not UTF-8 text, so Codabench cannot read it.", "Save it as plain text in UTF-8.")
    return None


def parse_yaml(text: str, place: Place) -> YamlValue | None:
    """The file's top mapping, or else None and an error."""
    remedy = 'Correct the YAML: indent with spaces, and put text that has ": " or " #" in quotes.'
    try:
        loader = yaml.SafeLoader(text)
        node = loader.get_single_node()
        if node is not None:
            _check_repeated_keys(node, place, set())
        value = None if node is None else loader.construct_document(node)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        place.at(place.name + line).error(f"It is not safe YAML 1.1: {error.problem}.", remedy)
        return None
    except (yaml.YAMLError, ValueError, RecursionError) as error:  # an impossible date is a ValueError
        place.error(f"It is not safe YAML 1.1: {error}.", "Correct that value.")
        return None
    if node is None or not isinstance(value, dict):
        place.error("The file is empty, or is not a mapping.", "Write one `key: value` on each line.")
        return None
    return YamlValue(place.name, place.findings, value, node, place.name)


def _check_repeated_keys(node: yaml.Node, place: Place, visited: set[int]) -> None:
    if id(node) in visited or isinstance(node, yaml.ScalarNode):
        return
    visited.add(id(node))
    is_mapping = isinstance(node, yaml.MappingNode)
    first_lines: dict[str, int] = {}
    for key, child in node.value if is_mapping else [(None, item) for item in node.value]:
        if isinstance(key, yaml.ScalarNode) and key.value != "<<":
            line = key.start_mark.line + 1
            if key.value in first_lines:
                place.at(f"{place.name}, line {line}, {key.value}").error(
                    f"The key is also on line {first_lines[key.value]}, and only the last one counts.",
                    "Delete one of them.",
                )
            first_lines.setdefault(key.value, line)
        _check_repeated_keys(child, place, visited)
