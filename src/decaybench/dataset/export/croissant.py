"""An export's metadata in Croissant 1.0, which dataset catalogues and loaders read."""

from datetime import UTC, datetime
from pathlib import Path

from decaybench.dataset.export.card import SUMMARY
from decaybench.dataset.export.publication import COLUMNS, NUMBERS, Publication
from decaybench.runtime.formats.files import content_hash

# Validators ask for the standard's whole vocabulary, whether it is used or not.
_TERMS = """citeAs column equivalentProperty extract field fileObject fileProperty fileSet format includes
isLiveDataset jsonPath key md5 parentField path recordSet references regex repeated replace samplingRate
separator source subField transform"""
_CONTEXT = {
    "@language": "en",
    "@vocab": "https://schema.org/",
    "sc": "https://schema.org/",
    "cr": "http://mlcommons.org/croissant/",
    "rai": "http://mlcommons.org/croissant/RAI/",
    "dct": "http://purl.org/dc/terms/",
    "conformsTo": "dct:conformsTo",
    "dataType": {"@id": "cr:dataType", "@type": "@vocab"},
    **{term: {"@id": f"cr:{term}", "@type": "@json"} for term in ("data", "examples")},
    **{term: f"cr:{term}" for term in _TERMS.split()},
}


def croissant(publication: Publication, folder: Path) -> dict[str, object]:
    """Of the Parquet files in `folder`. Each is a set of records, such as `cases_train`."""
    files = [(table, split, path) for table in COLUMNS for split, path in publication.files(table).items()]
    return {
        "@context": _CONTEXT,
        "@type": "sc:Dataset",
        "conformsTo": "http://mlcommons.org/croissant/1.0",
        "name": publication.title,
        "description": SUMMARY,
        "license": publication.licences,
        "version": "1.0.0",
        "datePublished": datetime.now(UTC).date().isoformat(),
        "distribution": [
            {
                "@type": "cr:FileObject",
                "@id": path,
                "name": path,
                "contentUrl": path,
                "encodingFormat": "application/x-parquet",
                "sha256": content_hash(folder / path),
            }
            for _, _, path in files
        ],
        "recordSet": [
            _record_set(f"{table}_{split}", publication.columns[table], path) for table, split, path in files
        ],
    }


def _record_set(name: str, columns: dict[str, str], path: str) -> dict[str, object]:
    fields = [
        {
            "@type": "cr:Field",
            "@id": f"{name}/{column}",
            "name": column,
            "description": meaning,
            "dataType": "sc:Float" if column in NUMBERS else "sc:Text",
            "source": {"fileObject": {"@id": path}, "extract": {"column": column}},
        }
        for column, meaning in columns.items()
    ]
    return {"@type": "cr:RecordSet", "@id": name, "name": name, "field": fields}
