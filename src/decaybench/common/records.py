"""A file's rows as records of a schema. Every bad row is named by its line, with the cause."""

from pathlib import Path
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict

from decaybench.common.row_files import cell_text, read_rows, refuse_bad_rows, require_columns
from decaybench.common.schemas import validated
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.csv_files import column_key


def _text(cell: Any) -> Any:
    return cell if isinstance(cell, list | dict) else cell_text(cell).strip()


Text = Annotated[str, BeforeValidator(_text)]


class Record(BaseModel):
    """Columns that it does not know are left out, and an empty cell counts as missing."""

    model_config = ConfigDict(frozen=True)
    other_names: ClassVar[dict[str, tuple[str, ...]]] = {}
    """By field, columns that stand in for it."""

    id: Text
    place: str = ""
    """The file and line that it came from."""


Kind = TypeVar("Kind", bound=Record)


def read_records(path: Path, schema: type[Kind]) -> list[Kind]:
    spellings = {name: (name, *schema.other_names.get(name, ())) for name in schema.model_fields}
    file = read_rows(path, [each for own in spellings.values() for each in own])
    found = {column_key(column): column for column in file.columns}
    columns = {
        name: next((found[key] for key in map(column_key, own) if key in found), name)
        for name, own in spellings.items()
    }
    if not file.rows:
        refuse_bad_rows(file.bad_rows)
    require_columns(
        file, [columns[name] for name, field in schema.model_fields.items() if field.is_required()]
    )
    records: dict[str, Kind] = {}
    for row in file.rows:
        place = f"{path}, {row.place}"
        cells = {
            name: row.cells[column] for name, column in columns.items() if _text(row.cells.get(column)) != ""
        }
        try:
            record = validated(schema, cells | {"place": place}, place)
        except InputError as error:
            file.bad_rows.append(str(error))
            continue
        if (first := records.setdefault(record.id, record)) is not record:
            line = first.place.removeprefix(f"{path}, ")
            file.bad_rows.append(
                f"{place} has the id {excerpt(record.id)}, as {line} does. Give each its own."
            )
    refuse_bad_rows(file.bad_rows)
    return list(records.values())
