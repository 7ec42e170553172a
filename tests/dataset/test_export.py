import datasets
import mlcroissant
import pandas as pd
import pytest
from huggingface_hub import DatasetCard
from markdown_it import MarkdownIt

from decaybench.competition.folder import Competition
from decaybench.competition.shipped import SHIPPED
from decaybench.dataset.aimo.table_import import import_table
from decaybench.dataset.build import build
from decaybench.dataset.export import write_export
from decaybench.dataset.export.publication import read_publication
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.files import files_under
from decaybench.runtime.formats.json_files import read_jsonl
from decaybench.runtime.formats.names import DECAY
from decaybench.runtime.formats.yaml_files import read_yaml
from support import label_tables
from support.cli import decaybench
from support.running import labels_of, plant_accuracies, with_errata, write_plain
from support.sampling import sums

ODD_SOURCE = "<b>Sums</b> | *2026*"
ORIGINS = [{"source": ODD_SOURCE, "licence": "CC BY-NC-ND 4.0"}, {"source": "Drills"}, {}]


def built(root, monkeypatch):
    plant_accuracies(monkeypatch)
    build(write_plain(root, [problem | ORIGINS[index % 3] for index, problem in enumerate(sums(18))]))
    return root


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    with pytest.MonkeyPatch.context() as monkeypatch:
        return built(tmp_path_factory.mktemp("export") / "sums", monkeypatch)


def export(root, out, phases=(), licence="CC-BY-4.0"):
    return write_export(Competition(root, root), out, phases, licence)


@pytest.fixture(scope="module")
def whole(root):
    result = decaybench("export", "--out", "../whole", "--phases", "final,dev", "--licence", "MIT", cwd=root)
    assert "the phase final has not ended" in result.stderr
    return root.parent / "whole"


@pytest.fixture
def load(monkeypatch, tmp_path):
    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    return lambda folder, *table: datasets.load_dataset(str(folder), *table, cache_dir=tmp_path / "cache")


def test_datasets_loads_the_competitions_own_rows(root, whole, load):
    cases, variants = load(whole), load(whole, "variants")
    assert list(cases) == list(variants) == ["train", "dev", "final"]
    for phase in ("dev", "final"):
        labels = labels_of(root, phase)
        assert cases[phase].select_columns(list(labels)).to_list() == labels.to_dict("records")
        rows = read_jsonl(root / "reference_data" / phase / "variants.jsonl")
        assert variants[phase].to_list() == [row | {"written_by": None} for row in rows]


def test_mlcroissant_validates_the_metadata_and_reads_the_records(root, whole, caplog):
    dataset = mlcroissant.Dataset(whole / "croissant.json")
    assert "not standard" not in caplog.text
    records, labels = list(dataset.records("cases_final")), labels_of(root, "final")
    assert [record[f"cases_final/{DECAY}"] for record in records] == list(labels[DECAY])
    assert [record["cases_final/answer"].decode() for record in records] == list(labels["answer"])


def test_held_out_phases_and_the_seed_stay_out(root, tmp_path):
    export(root, tmp_path, ["dev"])
    text = "".join(
        pd.read_parquet(path).to_csv() if path.suffix == ".parquet" else path.read_text()
        for path in files_under(tmp_path)
    )
    for column in ("case_id", "problem_id", "original_problem"):
        assert all(cell in text for cell in labels_of(root, "dev")[column])
        assert not any(cell in text for cell in labels_of(root, "final")[column])
    assert read_yaml(root / "benchmark" / "benchmark.yaml")["seed"] not in text


def test_by_default_only_training_is_read(monkeypatch, tmp_path):
    root = built(tmp_path / "sums", monkeypatch)
    export(root, tmp_path / "before")
    held_out = labels_of(root, "final")["problem_id"][0]
    build(with_errata(root, {"problem": held_out, "answer": "1"}))
    export(root, tmp_path / "after")
    assert (tmp_path / "before" / "README.md").read_text() == (tmp_path / "after" / "README.md").read_text()
    assert {path.stem for path in (tmp_path / "after").rglob("*.parquet")} == {"train"}


def test_each_problem_keeps_its_source_and_licence(root, tmp_path):
    publication = export(root, tmp_path, ["dev", "final"])
    assert publication.sources == [
        (ODD_SOURCE, "CC BY-NC-ND 4.0", 6),
        ("Drills", "not stated", 6),
        ("the organizers", "CC-BY-4.0", 6),
    ]
    warnings = "\n".join(publication.warnings)
    assert "forbids sharing variants" in warnings and "'Drills' has no licence" in warnings
    card = DatasetCard.load(tmp_path / "README.md")
    assert card.data.license == ["cc-by-4.0", "cc-by-nc-nd-4.0", "unknown"]
    assert "<td>&lt;b&gt;Sums&lt;/b&gt; | *2026*</td>" in MarkdownIt().enable("table").render(card.text)
    assert "mode: exact" in card.text and "temperature: 0.6" in card.text


def test_our_templates_are_credited():
    publication = read_publication(Competition(SHIPPED, SHIPPED), [], "")
    assert {source[:2] for source in publication.sources} == {("decaybench's templates", "MIT")}
    assert not list(publication.warnings)


def test_own_templates_have_no_licence_until_one_is_given(small_competition):
    publication = read_publication(Competition(small_competition, small_competition), [], "")
    assert {source[:2] for source in publication.sources} == {("the organizers", "not stated")}
    assert list(publication.warnings) == [
        "the labels have no licence, so nobody may reuse them. Export again with --licence."
    ]


def test_an_imported_table_with_no_variants(tmp_path, load):
    rows = [row | {"permutations_causing_decay": ""} for row in label_tables.sound_rows()]
    import_table(label_tables.write_rows(tmp_path / "labels.csv", rows), tmp_path / "imported")
    publication = export(tmp_path / "imported", tmp_path / "out", ["dev", "final"])
    assert sum(load(tmp_path / "out").num_rows.values()) == len(rows)
    assert publication.sources == [("an imported table", "not stated", 40)]
    assert "does not record how its labels were measured" in (tmp_path / "out" / "README.md").read_text()


def test_a_refused_export_writes_nothing(monkeypatch, tmp_path):
    root, out = built(tmp_path / "sums", monkeypatch), tmp_path / "out"
    with pytest.raises(InputError, match="did you mean 'final'"):
        export(root, out, ["finals"])
    with_errata(root, {"problem": "001", "answer": "1"})
    with pytest.raises(InputError, match=r"stale: benchmark/errata\.yaml changed"):
        export(root, out)
    assert not out.exists()


def test_an_edited_card_is_not_replaced(root, tmp_path):
    (tmp_path / "README.md").write_text("mine")
    with pytest.raises(InputError, match="Name a new or empty folder"):
        export(root, tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
