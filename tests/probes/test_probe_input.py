"""Flags and files that are wrong, odd, or saved by a spreadsheet."""

import numpy as np
import pandas as pd
import pytest

from decaybench.probes import settings as flags
from decaybench.probes.family_rows import read_families
from decaybench.runtime.errors import InputError, SetupError
from support.internals import DECAY, edit_metadata, make_internals, probe


@pytest.fixture
def internals(tmp_path):
    return make_internals(tmp_path / "internals")


def families(folder, warnings=None, **settings):
    warn = ([] if warnings is None else warnings).append
    return read_families(folder, flags.FitSettings(**settings), flags.FitSelection((42,)), warn)


def set_cells(folder, column, cells):
    def change(table):
        table.loc[list(cells), column] = list(cells.values())
        return table

    edit_metadata(folder, change)


def test_lists_as_people_type_them():
    assert flags.parse_layers(" 8, 2-4 ,3,") == (2, 3, 4, 8)
    assert flags.parse_layers("All") == flags.parse_layers("") == ()
    assert flags.parse_seeds("7, 7,1") == (7, 1)
    assert flags.parse_gammas("Scale, 1e-3") == ("scale", 0.001)
    assert flags.parse_controls("randomization,none", "--controls") == ("NONE", "RANDOMIZATION")
    assert (flags.parse_threshold("AUTO"), flags.parse_threshold("-0.5")) == (None, -0.5)


@pytest.mark.parametrize(
    ("parse", "texts"),
    [
        (flags.parse_layers, ["-1", "5-2", "x", ",", "0-99999999"]),
        (flags.parse_seeds, ["", "-1", "1.5", "4294967296"]),
        (flags.parse_gammas, ["", "0", "nan", "inf", "auto"]),
        (flags.parse_threshold, ["nan", "0,5"]),
    ],
)
def test_bad_flags_are_named(parse, texts):
    for text in texts:
        with pytest.raises(InputError, match=r"^--"):
            parse(text)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"num_folds": 1}, "--num-folds"),
        ({"num_folds": 41}, "enough rows for 41 folds"),
        ({"dev_fraction": 1}, "--dev-fraction"),
        ({"reduced_dim": -1}, "--reduced-dim"),
        ({"layers": (9,)}, "Choose from 0, 1, 2, 3"),
        ({"families": "typo"}, "did you mean 'typos'"),
        ({"target_col": "decay"}, "decay"),
        ({"target_col": "permutation_type"}, "enough rows"),
        ({"group_col": "template"}, "template"),
        ({"model": ".."}, "--model-name"),
    ],
)
def test_a_run_that_cannot_be_made_writes_nothing(internals, tmp_path, options, message):
    with pytest.raises(InputError, match=message):
        probe(internals, tmp_path / "results", **options)
    assert not (tmp_path / "results").exists()


@pytest.mark.parametrize(
    ("column", "cell", "message"),
    [
        ("row_id", "0", "row_id 0"),
        ("row_id", "2.5", "row_id 2.5"),
        ("row_id", "", "row 4 under the header has no row_id"),
        ("row_id", "80", "has 80 rows"),
        (DECAY, "high", "'high'"),
        ("model_is_robust", "maybe", "row_id 3: model_is_robust is 'maybe'"),
        ("problem_id", "", "row_id 3: problem_id is empty"),
    ],
)
def test_a_bad_cell_is_named(internals, tmp_path, column, cell, message):
    set_cells(internals, column, {3: cell})
    with pytest.raises(InputError, match=message):
        probe(internals, tmp_path / "results", group_col="problem_id")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (np.full((80, 3), np.nan), "NaN"),
        (np.zeros(80), "shape"),
        (np.array([{}]), "damaged"),
        (b"", "damaged"),
    ],
)
def test_a_bad_layer_file_is_named(internals, tmp_path, content, message):
    path = internals / "layer_001.npy"
    path.write_bytes(content) if isinstance(content, bytes) else np.save(path, content)
    with pytest.raises(InputError, match=f"layer_001.npy.*{message}"):
        probe(internals, tmp_path / "results")


def test_a_folder_of_views_and_a_results_dir_that_is_a_file(internals, tmp_path):
    with pytest.raises(InputError, match=r"Give one of .*internals as --internals-dir"):
        probe(tmp_path, tmp_path / "results")
    with pytest.raises(InputError, match="cannot write"):
        probe(internals, internals / "metadata.csv")


def test_names_that_no_folder_can_have_are_refused(tmp_path):
    with pytest.raises(InputError, match="too long"):
        probe(make_internals(tmp_path / "long", families=["x" * 250]), tmp_path / "results")
    with pytest.raises(SetupError, match="PYTHONUTF8"):
        probe(make_internals(tmp_path / "plain"), tmp_path / "results", model="\ud800")


def test_a_family_over_the_limit_is_refused(tmp_path):
    with pytest.raises(InputError, match="limit for one permutation type is 20,000"):
        families(make_internals(tmp_path / "large", n_problems=20_001, width=1, families=["typos"]))


@pytest.mark.parametrize(
    ("cells", "classes", "values"),
    [
        (["TRUE", "false"], ("0", "1"), [1, 0]),
        (["0", "1.0"], ("0", "1"), [0, 1]),
        (["low", "high", "mid", "NaN"], ("high", "low", "mid"), [1, 0, 2]),
        (["0", "1", "2"], (), [0, 1, 2]),
    ],
)
def test_what_counts_as_a_classification(tmp_path, cells, classes, values):
    internals = make_internals(tmp_path / "internals", n_problems=24, families=["typos"])
    edit_metadata(internals, lambda table: table.assign(Label=cells * (24 // len(cells))))
    (family,) = families(internals, target_col="Label")
    assert (family.classes, family.target.tolist()) == (classes, values * (24 // len(cells)))


def test_blank_rows_are_left_out_and_small_families_skipped(internals):
    set_cells(internals, "model_is_robust", {1: ""})
    set_cells(internals, DECAY, {3: ""})
    set_cells(internals, "permutation_type", {5: "", 7: "rare"})
    warnings = []
    assert families(internals, warnings)[1].row_ids[0] == 9
    assert len(warnings) == 4 and "skipping 'rare'" in warnings[-1]
    assert families(internals, binary_eval_col="")[1].row_ids[:2].tolist() == [1, 9]


def test_a_family_whose_rarest_class_cannot_fill_the_folds_is_skipped(internals):
    set_cells(internals, "model_is_robust", {row: str(row < 7) for row in range(1, 80, 2)})
    warnings = []
    assert len(families(internals, warnings, target_col="model_is_robust")) == 1
    assert "rarest class has 3 rows" in warnings[0]


def test_metadata_saved_by_a_spreadsheet_is_the_same_data(internals):
    expected = [family.fingerprint() for family in families(internals)]
    table = pd.read_csv(internals / "metadata.csv", dtype={"problem_id": str}).rename(columns=str.upper)
    table.to_csv(internals / "metadata.csv", sep=";", decimal=",", index=False, encoding="utf-16")
    assert [family.fingerprint() for family in families(internals)] == expected
