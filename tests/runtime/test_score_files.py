"""`decaybench score`, and the public page."""

import json
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from decaybench.runtime.errors import InputError, SetupError, SubmissionError
from decaybench.runtime.formats.names import DECAY, FAMILY
from decaybench.runtime.formats.run_record import RunRecord
from decaybench.runtime.scoring.labels import Labels, read_scored_cases
from decaybench.runtime.scoring.program import score
from decaybench.runtime.scoring.report import results_page
from decaybench.runtime.scoring.scores import compute_scores
from support.cli import decaybench

HEADER = f"case_id,{DECAY}\n"
LABELS = HEADER + "007,0.0\n7,1.0\nNA,0.5\nunlabelled,\n"
PREDICTIONS = HEADER + "unlabelled,0.9\nNA,0.5\n7,30\n007,0.25\n"


def files(folder, predictions=PREDICTIONS, labels=LABELS):
    (folder / "p.csv").write_text(predictions)
    (folder / "l.csv").write_text(labels)
    return folder / "p.csv", folder / "l.csv"


def test_score_aligns_by_id_clips_and_skips_unlabelled_cases(tmp_path):
    scores = json.loads(decaybench("score", *files(tmp_path)).stdout)
    assert scores["skill"] == pytest.approx(1 - 0.25**2 / 0.5)


def test_score_exits_with_2_and_names_the_fault(tmp_path):
    result = decaybench("score", *files(tmp_path, PREDICTIONS.replace("NA,", "N/A,")), status=2)
    assert "1 of 4 ids are missing ('NA')" in result.stderr
    assert "are unknown ('N/A')" in result.stderr


@pytest.mark.parametrize(
    ("predictions", "labels", "message"),
    [
        (PREDICTIONS + "7,0.1\n", LABELS, r"p.csv: 1 of 4 ids are repeated \('7'\)"),
        (PREDICTIONS.replace("unlabelled,0.9\n", ""), LABELS, r"missing \('unlabelled'\)"),
        (PREDICTIONS.replace("0.25", ""), LABELS, r"have no number \('007'\)"),
        (PREDICTIONS.replace("0.25", "high"), LABELS, "'high'"),
        (PREDICTIONS.replace("0.25", "inf"), LABELS, "'inf'"),
        (PREDICTIONS.replace("0.25", "nan"), LABELS, "007"),
        (PREDICTIONS.replace(DECAY, "guess"), LABELS, DECAY),
        (PREDICTIONS, LABELS + "7,0.2\n", r"l.csv: 1 of 5 ids are repeated"),
        (PREDICTIONS, LABELS.replace("0.5", "50"), "outside -1 to 1"),
        (HEADER + "a,0\n", HEADER + "a,\n", "no labelled case"),
    ],
)
def test_faults_are_named(tmp_path, predictions, labels, message):
    with pytest.raises(InputError, match=message):
        read_scored_cases(*files(tmp_path, predictions, labels))


def test_groups_come_from_group_or_else_from_problem_id():
    table = pd.DataFrame({DECAY: [0.0, 0.1, 0.2], "problem_id": ["p", "q", "q"], "group": "g"})
    assert list(Labels(table).groups) == [0, 0, 0]
    assert list(Labels(table.drop(columns="group")).groups) == [0, 1, 1]
    assert list(Labels(table[[DECAY]]).groups) == [0, 1, 2]


def categorized():
    """Two families whose means differ, so that mixing them up changes the skill."""
    rng = np.random.default_rng(0)
    return pd.DataFrame(
        {
            "case_id": [f"c{row}" for row in range(24)],
            "problem_id": [f"p{row // 2}" for row in range(24)],
            "model_id": "smol",
            FAMILY: ["rename"] * 12 + ["typos"] * 12,
            "group": [f"g{row // 4}" for row in range(24)],
            DECAY: np.repeat([0.1, 0.6], 12) + rng.uniform(0, 0.2, 24),
        }
    )


def scores_of(folder, labels):
    guesses = categorized()[["case_id"]].assign(**{DECAY: np.linspace(0, 0.8, 24)})
    paths = files(folder, guesses.to_csv(index=False), labels.to_csv(index=False))
    return compute_scores(*read_scored_cases(*paths))


@pytest.mark.parametrize("column", ["problem_id", "model_id", FAMILY, "group"])
def test_merged_cells_of_a_category_are_refused_with_their_line(tmp_path, column):
    labels = categorized()
    labels.loc[labels[column].duplicated(), column] = ""
    with pytest.raises(InputError, match=rf"l.csv, line 3 \(case_id 'c1'\): {column} is empty"):
        scores_of(tmp_path, labels)


@pytest.mark.parametrize("column", ["model_id", FAMILY])
def test_a_recased_model_or_family_is_refused_with_its_line(tmp_path, column):
    labels = categorized()
    labels.loc[5, column] = labels.loc[5, column].title()
    with pytest.raises(InputError, match=rf"line 7 \(case_id 'c5'\): {column} is .* Spell them alike"):
        scores_of(tmp_path, labels)


@pytest.mark.parametrize(("column", "absent"), [("group", []), ("problem_id", ["group"])])
def test_a_recased_group_is_the_same_group(tmp_path, column, absent):
    labels = categorized().drop(columns=absent)
    clean = scores_of(tmp_path, labels)
    labels.loc[::2, column] = labels[column][::2].str.upper()
    assert scores_of(tmp_path, labels) == clean


@pytest.mark.parametrize("columns", [["group"], ["group", "problem_id"], ["model_id"], [FAMILY]])
def test_an_empty_column_scores_as_an_absent_one(tmp_path, columns):
    scores = scores_of(tmp_path, categorized().assign(**dict.fromkeys(columns, "")))
    assert scores == scores_of(tmp_path, categorized().drop(columns=columns))
    assert scores["skill_low"] > -100


def test_an_unlabelled_case_needs_no_categories(tmp_path):
    labels = categorized()
    labels.loc[3, DECAY] = np.nan
    clean = scores_of(tmp_path, labels)
    labels.loc[3, ["problem_id", "model_id", FAMILY, "group"]] = ""
    assert scores_of(tmp_path, labels) == clean


def run_scorer(folder, predictions=PREDICTIONS, labels=LABELS):
    for name, text in (("res/predictions.csv", predictions), ("ref/labels.csv", labels)):
        (folder / name).parent.mkdir()
        (folder / name).write_text(text)
    RunRecord("ok").write(folder / "res" / "run_record.json")
    return score(folder, folder / "output", folder / "submission")


def test_broken_labels_are_the_set_ups_fault_and_are_not_quoted(tmp_path):
    with pytest.raises(SetupError) as caught:
        run_scorer(tmp_path, labels=LABELS.replace("0.5", "0.731?"))
    assert "0.731" not in str(caught.value)
    assert caught.value.__suppress_context__ and caught.value.__cause__ is None


def test_predictions_that_name_the_labels_file_cannot_shift_the_blame(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SubmissionError, match=r"unknown \('ref/labels.csv'\)"):
        run_scorer(Path(), PREDICTIONS + "ref/labels.csv,0\n")


@pytest.mark.filterwarnings("error:Glyph")
def test_the_plot_draws_no_name_that_its_font_lacks():
    labels = Labels(categorized().replace("typos", "错别字"))
    page = results_page(labels, np.zeros(24), compute_scores(labels, np.zeros(24)))
    assert "错别字" in page and "data:image" in page


def test_the_page_is_self_contained_escaped_and_aggregate():
    rng, hostile = np.random.default_rng(0), r"<script>$\oops$</script>"
    table = pd.DataFrame(
        {
            "case_id": [f"case-{row}" for row in range(41)],
            FAMILY: [hostile] * 20 + ["typos"] * 20 + ["lonely"],
            "group": [f"secret-{row % 5}" for row in range(41)],
            DECAY: [*rng.uniform(0, 1, 40), 0.731],
            "decay_se": 0.05,
        }
    )
    labels, predictions = Labels(table), np.zeros(41)
    scores = compute_scores(labels, predictions)
    page = results_page(labels, predictions, scores)
    assert f"{scores['skill_low']:.3f} to {scores['skill_high']:.3f}" in page
    assert "ceiling" in page and "typos" in page and "&lt;script&gt;" in page
    assert re.findall(r'(?:src|href)="(.{10})', page) == ["data:image"]
    for private in ("<script", "case-", "secret-", "lonely", "0.731"):
        assert private not in page


@pytest.mark.parametrize(
    ("low", "shown", "verdict"),
    [(0.00045, "0.000", "is not"), (0.0006, "0.001", "is"), (-0.0004, "0.000", "is not")],
)
def test_the_verdict_agrees_with_the_digits_shown(low, shown, verdict):
    labels = Labels(pd.DataFrame({DECAY: [0.1, 0.2, 0.4]}))
    page = results_page(labels, labels.decay, {"skill": 0.049, "skill_low": low, "skill_high": 0.127})
    assert f"{shown} to 0.127" in page and f"That {verdict} clearly above 0" in page
