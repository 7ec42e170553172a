"""`decaybench score`, and the public page."""

import json
import re

import numpy as np
import pandas as pd
import pytest

from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.names import DECAY, FAMILY
from decaybench.runtime.scoring.labels import Labels, read_scored_cases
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
