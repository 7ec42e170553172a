"""What a method may return, and the public challenge's verdicts."""

import numpy as np
import pandas as pd
import pytest

from decaybench import Cases
from decaybench.runtime.errors import SubmissionError
from decaybench.runtime.formats.names import DECAY, FAMILY
from decaybench.runtime.ingestion.aimo import VerdictMethod
from decaybench.runtime.ingestion.predictions import as_predictions
from support.methods import RISING, method
from support.models import SMOL

FORMS = {
    "Series": f"__import__('pandas').Series({RISING}, index=cases.table['case_id'])",
    "column": f"__import__('numpy').array({RISING})[:, None]",
    "tensor": f"__import__('torch').tensor({RISING}, requires_grad=True)",
}


@pytest.mark.slow
@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_each_form_of_predictions_gets_the_same_score(submit, layout, form):
    predictions = submit({"method.py": method(f"return {form}")}, layout).predictions
    np.testing.assert_allclose(predictions, np.arange(24) / 100, atol=1e-7)


@pytest.mark.parametrize(
    ("returned", "message"),
    [
        (None, "returned None"),
        (0.5, r"shape \(\)"),
        (np.zeros((1, 3)), r"shape \(1, 3\)"),
        ([0, np.nan, np.inf], r"2 of 3 predictions are not finite \(first: nan in row 1, case b\)"),
        ([0, None, 0], "not finite"),
        (np.ma.masked_equal([0, 1, 2], 1), "not finite"),
        (["0.1", "0.2", "0.3"], "not numbers"),
        (np.array([], dtype=str), "0 values for 3 cases"),
        ([0, 1j, 0], "not numbers"),
        ([[0], [0, 1], [0]], "not numbers"),
        ({"a": 0, "b": 0, "c": 0}, "dict that is not numbers"),
        (pd.Series([0, 0, 0], index=[2, 0, 1]), "another order"),
        (pd.Series([0, 0, 0], index=["c", "b", "a"]), "another order"),
    ],
)
def test_nothing_is_filled_in_or_guessed(returned, message):
    with pytest.raises(SubmissionError, match=message):
        as_predictions(returned, ["a", "b", "c"])


SOLUTIONS = {
    "current": f"""
        def are_robust(model_id, problems, reasoning_effort):
            assert (model_id, reasoning_effort) == ({SMOL.checkpoint!r}, "default")
            return [len(problem) % 2 == 0 for problem in problems]
    """,
    "older": """
        import numpy as np
        def are_robust(name, texts):
            return [np.int64(len(text)) % 2 == 0 for text in texts]
    """,
}


@pytest.mark.slow
@pytest.mark.parametrize("source", SOLUTIONS.values(), ids=SOLUTIONS)
def test_a_public_challenge_entry_is_scored(submit, layout, phase, source, tmp_path):
    train, cases = (pd.read_csv(phase.input_data / name) for name in ("train.csv", "cases.csv"))
    is_robust = train["problem_id"].isin(train["problem_id"].unique()[:6])
    train[DECAY] = np.where(is_robust, 0.05, 0.5)
    folder = tmp_path / "planted"
    folder.mkdir()
    for path in phase.input_data.iterdir():
        (folder / path.name).write_bytes(path.read_bytes())
    train.to_csv(folder / "train.csv", index=False)
    expected = np.where(cases["original_problem"].str.len() % 2 == 0, 0.05, 0.5)
    predictions = submit({"solution.py": source, "small.txt": ""}, layout, input_data=folder).predictions
    labelled = cases[FAMILY] != "domain"
    assert len(set(expected)) == 2
    np.testing.assert_allclose(predictions[labelled], expected[labelled])


def cases_of(problems):
    rows = [(problem, problem, family) for problem in problems for family in ("typos", "words")]
    return Cases(pd.DataFrame(rows, columns=["problem_id", "original_problem", FAMILY]), None)


def test_a_verdict_stands_for_the_familys_mean_on_problems_that_deserve_it():
    verdicts = VerdictMethod(lambda model, **given: [text == "yes" for text in given["problems"]], SMOL)
    verdicts.fit(
        cases_of(["robust", "between", "brittle", "worse"]), np.array([0, 0.1, 0.2, 0, 0.25, 0, 0.75, 0.4])
    )
    assert verdicts.predict(cases_of(["yes", "no"])) == [0, 0.1, 0.5, 0.2]
    verdicts.fit(cases_of(["brittle"]), np.array([0.3, 0.6]))
    assert verdicts.predict(cases_of(["yes"])) == [0.3, 0.6]


@pytest.mark.parametrize(
    ("returned", "message"), [([1], "the int"), ([], "0 verdicts for 1"), (None, "returned")]
)
def test_what_is_no_verdict_fails(returned, message):
    verdicts = VerdictMethod(lambda model, problems: returned, SMOL)
    verdicts.fit(cases_of(["a"]), np.zeros(2))
    with pytest.raises(SubmissionError, match=message):
        verdicts.predict(cases_of(["b"]))
