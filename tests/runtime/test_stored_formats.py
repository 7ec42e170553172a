import json
import os
import zipfile
from dataclasses import replace

import numpy as np
import pytest

from decaybench.runtime.errors import InputError, SetupError
from decaybench.runtime.formats import archives
from decaybench.runtime.formats.files import atomic_path, read_bytes, read_text, write_text
from decaybench.runtime.formats.models import Prompt
from decaybench.runtime.formats.run_record import RunRecord, read_record
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.formats.task import MeasurementSettings, Task, read_task
from decaybench.runtime.formats.yaml_files import read_yaml
from support.foreign_bundle import NESTED_ALIASES
from support.models import SMOL


def test_a_failed_write_leaves_the_old_file_and_no_scratch(tmp_path):
    write_text(tmp_path / "a", "old")
    with pytest.raises(KeyboardInterrupt), atomic_path(tmp_path / "a") as scratch:
        scratch.write_text("half")
        raise KeyboardInterrupt
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a", "old")]


def test_an_unwritable_place_is_named(tmp_path):
    write_text(tmp_path / "file", "")
    with pytest.raises(InputError, match="cannot write"):
        write_text(tmp_path / "file" / "below", "")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_reads_alike_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "a").write_bytes("café €5\r\nnext".encode(encoding))
    assert read_text(tmp_path / "a") == "café €5\nnext"


def test_a_file_over_the_limit_is_refused(tmp_path):
    (tmp_path / "a").write_bytes(b"12345")
    with pytest.raises(InputError, match="over the limit"):
        read_bytes(tmp_path / "a", 4)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\na: 2", "line 2: 'a' is given twice"),
        ("a: 2026-02-30", "not valid YAML"),
        ("a:\n\tb: 1", "line 2"),
        ("a: !!bool perhaps", "not valid YAML"),
        ("a: 1\nb:\xa02\n\n# A comment\nc: 3", "line 2: there is a no-break space"),
        ("a:\xa01\nb: 2", "line 1: there is a no-break space"),
        ("a: 1\nb:\xa02", "line 2: there is a no-break space"),
        ("a: 1\nb\xa0: 2", "line 2: the key .* has a no-break space"),
        ("a:\n\xa0\xa0b: 2", "line 2: the key .* has a no-break space"),
        ("a: {b:\xa02}", "line 1: the key .* has a no-break space"),
        (NESTED_ALIASES, "aliases repeat over the limit of 1 MB"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 20}]", "aliases repeat over the limit of 1 MB"),
        ("x: &x [*x]", "line 1: values are nested over the limit of 50 levels"),
        ("[" * 100 + "]" * 100, "nested over the limit"),
        ("a: b\n" + "#" * 2**20, "over the limit of 1 MB"),
    ],
    ids=lambda value: value[:30],
)
def test_yaml_traps_are_named(tmp_path, text, message):
    (tmp_path / "a.yaml").write_text(text, "utf-8")
    with pytest.raises(InputError, match=message):
        read_yaml(tmp_path / "a.yaml")


def test_modest_aliases_and_no_break_spaces_in_values_are_read(tmp_path):
    (tmp_path / "a.yaml").write_text("a: &a {x: 5\xa0km, y: 1}\nb: {<<: *a, y: 2}\nc: *a", "utf-8")
    document = read_yaml(tmp_path / "a.yaml")
    assert document["b"] == {"x": "5\xa0km", "y": 2} and document["c"] == document["a"]


def test_a_task_reads_back_and_a_newer_one_is_refused(tmp_path):
    task = Task(
        (replace(SMOL, chat_options={"enable_thinking": False}),),
        access="states",
        deadline_seconds=5,
        measurement=MeasurementSettings("sampled", 0.7, 0.9, 0, 0.0, 100, 16, 4),
    )
    write_text(tmp_path / "task.yaml", task.text())
    assert read_task(tmp_path / "task.yaml") == task
    write_text(tmp_path / "task.yaml", task.text().replace("format_version: 2", "format_version: 9"))
    with pytest.raises(InputError, match=r"task format 9.*Upgrade decaybench"):
        read_task(tmp_path / "task.yaml")


def test_a_run_record_is_versioned_and_its_text_is_made_harmless(tmp_path):
    path = tmp_path / "record.json"
    RunRecord("failed", "red \x1b[31m\nline \ud800").write(path)
    assert read_record(path).reason == "red \ufffd[31m line \ufffd"
    path.write_text(json.dumps({"format_version": 2}))
    with pytest.raises(InputError, match="results format 2"):
        read_record(path)


@pytest.fixture
def store(tmp_path):
    store = StateStore(SMOL, tmp_path / "states")
    for texts, start in ((["a", "b"], 0), (["c"], 100)):
        last = start + np.arange(len(texts) * 6, dtype=np.float32).reshape(-1, 3, 2)
        store.add(texts, {"last": last, "mean": -last}, "float32")
    return store


def test_the_store_gives_any_rows_and_layers_in_any_order(store):
    assert store.read(["c", "b", "c"], "mean", [2, 0])[:, :, 0].tolist() == [
        [-104, -100],
        [-10, -6],
        [-104, -100],
    ]
    assert store.missing(["a", "z", "z"]) == ["z"]


def test_the_store_is_keyed_by_model_and_prompt_but_not_by_id(store):
    assert not StateStore(replace(SMOL, id="renamed"), store.root).missing(["a"])
    for change in (
        {"prompt": Prompt()},
        {"revision": "other"},
        {"dtype": "bfloat16"},
        {"chat_options": {"a": 1}},
    ):
        assert StateStore(replace(SMOL, **change), store.root).missing(["a"])


def test_states_stored_under_auto_serve_the_dtype_that_it_came_to_and_no_other(tmp_path):
    states = np.ones((1, 3, 2), np.float32)
    StateStore(replace(SMOL, dtype="auto"), tmp_path).add(["a"], {"last": states, "mean": states}, "bfloat16")
    assert not StateStore(replace(SMOL, dtype="bfloat16"), tmp_path).missing(["a"])
    assert StateStore(replace(SMOL, dtype="float32"), tmp_path).missing(["a"])


def test_a_copy_holds_only_what_was_asked_for(store, tmp_path):
    store.copy_to(tmp_path / "copy", ["b"])
    copy = StateStore(SMOL, tmp_path / "empty", [tmp_path / "copy"])
    assert copy.missing("abc") == ["a", "c"]
    assert [np.load(path).shape[0] for path in (tmp_path / "copy").rglob("*.npy")] == [1, 1]
    np.testing.assert_array_equal(copy.read(["b"]), store.read(["b"]))


@pytest.mark.parametrize("n_texts", [1, 2, 60])
def test_a_rounded_copy_keeps_each_feature_to_half_a_step_of_its_own_range(tmp_path, n_texts):
    rng, texts = np.random.default_rng(0), [f"text {row}" for row in range(n_texts)]
    # As in a real model: huge features that barely vary, beside tiny and constant ones.
    states = rng.normal([1e5, -900, 0, 0, 3], [9, 0.5, 1e-6, 40, 0], (n_texts, 3, 5)).astype(np.float32)
    store = StateStore(SMOL, tmp_path / "exact")
    store.add(texts, {"last": states, "mean": -states}, "float32")
    store.copy_to(tmp_path / "copy", texts, rounded=True)
    copy = StateStore(SMOL, tmp_path / "copy")
    allowed = np.ptp(states, axis=0) / 510 * 1.001 + np.spacing(abs(states)) * (np.ptp(states, axis=0) > 0)
    assert (abs(copy.read(texts) - states) <= allowed).all()
    assert (abs(copy.read(texts[::-1], "mean", [2, 0])[::-1] + states[:, [2, 0]]) <= allowed[:, [2, 0]]).all()
    assert [np.load(path).nbytes for path in copy.folder.glob("*.last.npy")] == [states.size]
    # Older programs share the cache, and must refuse only what they would misread.
    headers = [json.loads((each.folder / "store.json").read_text()) for each in (store, copy)]
    assert [header["format_version"] for header in headers] == [1, 2]


def test_a_newer_or_damaged_store_is_refused(store):
    for path in store.folder.glob("*.last.npy"):
        path.write_bytes(path.read_bytes()[:-4])
    with pytest.raises(SetupError, match="damaged"):
        store.read(["a"])
    (store.folder / "store.json").write_text('{"format_version": 3}')
    with pytest.raises(InputError, match="states format 3"):
        store.missing(["a"])


def test_zips_do_not_depend_on_dates_modes_or_order(tmp_path):
    a, b = tmp_path / "a", tmp_path / "b"
    a.write_text("a")
    b.write_text("b")
    archives.write_zip(tmp_path / "1.zip", {"a": a, "b": b})
    a.chmod(0o700)
    os.utime(b, (1e9, 1e9))
    archives.write_zip(tmp_path / "2.zip", {"b": b, "a": a})
    assert (tmp_path / "1.zip").read_bytes() == (tmp_path / "2.zip").read_bytes()


def test_a_member_that_lies_about_its_size_cannot_fill_the_disk(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr("big", bytes(1_000_000))
        zipped.getinfo("big").file_size = 10
    with pytest.raises(InputError, match="cannot be unpacked"):
        archives.unpack(tmp_path / "a.zip", tmp_path / "out", archives.Limits(5, 10_000, 100))
    assert (tmp_path / "out" / "big").stat().st_size <= 10
