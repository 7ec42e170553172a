"""Writing an export."""

from collections.abc import Sequence
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from decaybench.common.output_folder import new_folder
from decaybench.competition.folder import Competition
from decaybench.dataset.audit import audit
from decaybench.dataset.export.card import data_card
from decaybench.dataset.export.croissant import croissant
from decaybench.dataset.export.publication import NUMBERS, Publication, read_publication
from decaybench.runtime.formats.files import write_text
from decaybench.runtime.formats.json_files import write_json


def write_export(competition: Competition, out: Path, phases: Sequence[str], licence: str) -> Publication:
    with new_folder(out, "a new export") as folder:
        publication = read_publication(competition, phases, licence)
        for table, columns in publication.columns.items():
            # Stated, since a column of nulls or of numbers as text would otherwise differ between splits.
            schema = pa.schema((name, pa.float64() if name in NUMBERS else pa.string()) for name in columns)
            for split, name in publication.files(table).items():
                rows = getattr(publication.splits[split], table)
                (folder / table).mkdir(exist_ok=True)
                pq.write_table(
                    pa.Table.from_pandas(rows.astype(object), schema, preserve_index=False), folder / name
                )
        faults = sorted({fault.kind for fault in audit(competition.root).faults})
        write_text(folder / "README.md", data_card(publication, faults))
        write_json(folder / "croissant.json", croissant(publication, folder))
    return publication
