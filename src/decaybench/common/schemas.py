"""Files that people write by hand, checked against a schema with errors that they can act on."""

from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.yaml_files import Location, YamlDocument

MAX_FAULTS_SHOWN = 8


class Schema(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


def one_or_more(written: Any) -> Any:
    """For a list, of which people write a single item without brackets."""
    return [written] if isinstance(written, str) else written or ()


Model = TypeVar("Model", bound=BaseModel)


def validated(schema: type[Model], document: object, source: object, at: Location = ()) -> Model:
    """Given a `YamlDocument`, errors name its lines. `at` leads to its value, if that is a part of the file."""
    written = document if isinstance(document, YamlDocument) else None
    try:
        return schema.model_validate(written.value if written else document)
    except ValidationError as error:
        faults = []
        for fault in error.errors()[:MAX_FAULTS_SHOWN]:
            line = written and written.line((*at, *fault["loc"]))
            faults.append(f"line {line}: {_describe(fault)}" if line else _describe(fault))
        joint = "," if faults[0].startswith("line ") else ":"
        raise InputError(f"{source}{joint} {'; '.join(faults)}.") from error


def _describe(fault: Any) -> str:
    place = ".".join(str(part + 1 if isinstance(part, int) else part) for part in fault["loc"])
    if fault["type"] == "missing" or (place and fault["input"] is None):
        return f"`{place}` is missing: add it"
    if fault["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        return f"`{place}` is not a known key: check its spelling and indentation"
    if fault["type"] == "value_error":
        return f"`{place}`: {fault['ctx']['error']}" if place else str(fault["ctx"]["error"])
    if fault["type"] == "string_type" and isinstance(fault["input"], dict):
        return f'`{place}` is not text: put text that has ": " in quotes'
    expected = fault["msg"].removeprefix("Input ")
    return f"`{place or 'the file'}` is {excerpt(fault['input'])}, but {expected[0].lower()}{expected[1:]}"
