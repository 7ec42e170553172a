"""What a method may return, and the public challenge's verdicts."""

from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import r2_score

from decaybench import Cases
from decaybench.runtime.errors import SubmissionError
from decaybench.runtime.formats.names import DECAY, FAMILY
from decaybench.runtime.ingestion import aimo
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
    train[DECAY] = np.where(train["original_problem"].str.len() % 2 == 0, 0.05, 0.5)
    folder = tmp_path / "planted"
    folder.mkdir()
    for path in phase.input_data.iterdir():
        (folder / path.name).write_bytes(path.read_bytes())
    train.to_csv(folder / "train.csv", index=False)
    says_robust = cases["original_problem"].str.len() % 2 == 0
    predictions = submit({"solution.py": source, "small.txt": ""}, layout, input_data=folder).predictions
    labelled = cases[FAMILY] != "domain"
    assert 0.05 < predictions[labelled & says_robust].max() < predictions[labelled & ~says_robust].min() < 0.5


def cases_of(problems, seconds_left=np.inf):
    rows = [(problem, problem, family) for problem in problems for family in ("typos", "words")]
    table = pd.DataFrame(rows, columns=["problem_id", "original_problem", FAMILY])
    return Cases(table, SimpleNamespace(seconds_left=seconds_left))


@pytest.mark.parametrize(
    ("threshold", "expected"), [(2, 0), (-1, 0), (0.5, 3 / 4), (0.2, 12 / 25), (0.8, 12 / 25)]
)
def test_an_entry_earns_what_its_verdicts_tell_however_often_it_says_true(threshold, expected):
    """A cut at t explains 3t(1 - t) of the variance of a uniform decay."""
    training, held_out = (cases_of(map(str, values)) for values in np.random.default_rng(0).random((2, 3000)))
    verdicts = VerdictMethod(lambda model, problems: [float(text) < threshold for text in problems], SMOL)
    verdicts.fit(training, training.table["original_problem"].to_numpy(float))
    explained = r2_score(held_out.table["original_problem"].to_numpy(float), verdicts.predict(held_out))
    assert explained == pytest.approx(expected, abs=0.03)


@pytest.mark.parametrize(("seconds_left", "asked"), [(1000, [2, 40]), (20, [2, 14]), (0, [2])])
def test_training_problems_get_only_the_time_that_is_left(monkeypatch, seconds_left, asked):
    calls = []
    monkeypatch.setattr(aimo, "time", SimpleNamespace(monotonic=lambda: sum(calls)))
    verdicts = VerdictMethod(lambda model, problems: calls.append(len(problems)) or [True] * calls[-1], SMOL)
    verdicts.fit(cases_of(map(str, range(40))), np.tile([0.25, 0.5], 40))
    assert verdicts.predict(cases_of("ab", seconds_left)) == [0.25, 0.5] * 2 and calls == asked


@pytest.mark.parametrize(
    ("returned", "message"), [([1], "the int"), ([], "0 verdicts for 1"), (None, "returned")]
)
def test_what_is_no_verdict_fails(returned, message):
    verdicts = VerdictMethod(lambda model, problems: returned, SMOL)
    verdicts.fit(cases_of(["a"]), np.zeros(2))
    with pytest.raises(SubmissionError, match=message):
        verdicts.predict(cases_of(["b"]))
