"""YAML as Codabench reads it, with the line that each value came from."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import yaml

from decaybench.codabench.check.findings import Place
from decaybench.runtime.errors import excerpt
from decaybench.runtime.formats.yaml_files import Location, YamlDocument, YamlError, parse_yaml


@dataclass(frozen=True)
class YamlValue(Place):
    """One value of a YAML file."""

    value: Any
    node: yaml.Node
    file: str
    written: YamlDocument
    """The file that its author edits, whose lines are the ones to name."""
    location: Location = ()
    usable: dict[str, "YamlValue"] = field(default_factory=dict)
    """The fields that have passed the rules in `keys`, so that one fault is not reported again by later checks."""

    def get(self, key: str) -> "YamlValue | None":
        return self.usable.get(key)

    def each(self, key: str) -> list["YamlValue"]:
        """The items of the usable list under that key."""
        return self.usable[key].items if key in self.usable else []

    @property
    def path(self) -> str:
        return _path(self.location)

    @property
    def key(self) -> str:
        return str(self.location[-1])

    @property
    def typed(self) -> str:
        """A single value as it was written, before YAML made a number, date or boolean of it."""
        return str(self.node.value) if isinstance(self.node, yaml.ScalarNode) else ""

    @property
    def shown(self) -> str:
        kinds: dict[type, str] = {list: "a list", dict: "a mapping"}
        return kinds.get(type(self.value)) or excerpt(self.typed)

    @cached_property
    def fields(self) -> dict[str, "YamlValue"]:
        """A mapping's values by key. Anything else has none."""
        if not isinstance(self.value, dict):
            return {}
        # Loading has already merged `<<` keys into the node.
        nodes = {
            yaml.SafeLoader("").construct_object(key): (key.value, node) for key, node in self.node.value
        }
        return {
            str(key): self._child(value, *nodes[key]) for key, value in self.value.items() if key in nodes
        }

    @cached_property
    def items(self) -> list["YamlValue"]:
        """A list's values. Anything else has none."""
        if not isinstance(self.value, list):
            return []
        pairs = enumerate(zip(self.value, self.node.value, strict=True))
        return [self._child(value, position, node) for position, (value, node) in pairs]

    def _child(self, value: Any, step: str | int, node: yaml.Node) -> "YamlValue":
        location = (*self.location, step)
        line = self.written.line(location)
        name = f"{self.file}{f', line {line}' if line else ''}, {_path(location)}"
        return YamlValue(name, self.findings, value, node, self.file, self.written, location)


def _path(location: Location) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in location).lstrip(".")


def top_mapping(text: str, place: Place, written: YamlDocument | None = None) -> YamlValue:
    """`written` is the file that this text was made from."""
    try:
        document = parse_yaml(text)
    except YamlError as error:
        line = f", line {error.line}" if error.line else ""
        place.at(place.name + line).reject(f"It is not safe YAML 1.1: {error.problem}.", error.remedy)
    for key, number, first in document.repeated_keys:
        place.at(f"{place.name}, line {number}, {key}").error(
            f"The key is also on line {first}, and only the last one counts.", "Delete one of them."
        )
    if not isinstance(document.value, dict):
        place.reject("The file is empty, or is not a mapping.", "Write one `key: value` on each line.")
    return YamlValue(
        place.name, place.findings, document.value, document.root, place.name, written or document
    )
