"""`verify` through the real programs, on planted signals and on a small random model."""

import json

import numpy as np
import pytest

from decaybench.common.output_folder import OutputFolder
from decaybench.competition.folder import Competition
from decaybench.evidence.verify.card import verify
from decaybench.evidence.verify.trials import with_shuffled_labels, with_shuffled_states
from decaybench.runs.rescoring import RescoreOptions
from decaybench.runs.submissions import Submission
from decaybench.runtime.cases.phase import open_phase, open_store
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.names import DECAY, FAMILY
from decaybench.runtime.formats.task import Task, read_task
from support.cli import decaybench
from support.competitions import write_method
from support.methods import method
from support.planted_phase import FAMILY_MEANS, write_planted_phase

TEXT_ONLY = """
    import numpy as np
    from decaybench import RidgeProbe

    def length(cases):
        cases.states()
        return np.log(cases.table[["original_problem"]].map(len).to_numpy(float) + 1)

    class Method:
        def fit(self, cases, decay):
            groups, families = cases.training["group"], cases.table["permutation_type"]
            self.probe = RidgeProbe().fit(length(cases), decay, groups, families)

        def predict(self, cases):
            return self.probe.predict(length(cases), cases.table["permutation_type"])
"""
KNOWS_THE_RULE = f"""
    import decaybench

    class Method(decaybench.Method):
        def predict(self, cases):
            return cases.table["permutation_type"].map({FAMILY_MEANS}) + 0.15 * cases.states()[:, 1, 0]
"""


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    return write_planted_phase(tmp_path_factory.mktemp("planted"), {"one": 0.15, "two": 0.15})


@pytest.fixture(scope="module")
def one_model(tmp_path_factory):
    """Each model costs every run a process."""
    return write_planted_phase(tmp_path_factory.mktemp("one-model"), {"one": 0.15}, n_groups=200)


def card_of(source, root, tmp_path):
    submission = Submission("mine", write_method(tmp_path / "mine", source))
    competition = Competition(root, root)
    return verify(submission, competition, competition.phase(), tmp_path / "out", RescoreOptions())


def outcomes(card):
    return {name: check.outcome for name, check in card.checks.items()}


@pytest.mark.slow
def test_a_method_that_reads_a_planted_signal_passes_and_gets_the_same_card_again(planted, tmp_path):
    command = ("verify", "linear", "--competition", planted)
    printed = decaybench(*command, "--json", "--out", tmp_path / "first").stdout
    card = json.loads(printed)
    assert {name: check["outcome"] for name, check in card["checks"].items()} == {
        "beats_family_mean": "pass",
        "beats_surface": "pass",
        "beats_text": "pass",
        "beats_confidence": "not_evaluated",
        "uses_states": "pass",
        "needs_labels": "pass",
        "holds_across_models": "pass",
    }
    scores = json.loads((tmp_path / "first/submissions/as_given/scores.json").read_text())
    assert card["checks"]["beats_family_mean"]["low"] == pytest.approx(scores["skill_low"], abs=1e-6)
    assert list(card["skill_by_family"]) == list(card["skill_without_family"]) == list(FAMILY_MEANS)
    shown = decaybench(*command, cwd=tmp_path).stdout
    assert "uses_states" in shown and "Skill by family" in shown
    for name in ("card.json", "card.html"):
        assert (tmp_path / "first" / name).read_bytes() == (
            tmp_path / "results/verify/dev/linear" / name
        ).read_bytes()
    assert printed == (tmp_path / "first" / "card.json").read_text()


@pytest.mark.slow
def test_a_text_only_method_that_touches_the_states_has_skill_and_fails(one_model, tmp_path):
    card = card_of(TEXT_ONLY, one_model, tmp_path)
    assert outcomes(card)["beats_family_mean"] == outcomes(card)["needs_labels"] == "pass"
    assert outcomes(card)["uses_states"] == outcomes(card)["beats_surface"] == "fail"
    assert card.checks["uses_states"].figure == 0 and "predicts the same" in card.checks["uses_states"].remedy


@pytest.mark.slow
def test_a_method_that_looks_at_nothing_fails_with_status_1(one_model, tmp_path):
    command = ("verify", "family_mean", "--competition", one_model, "--out", tmp_path, "--json")
    checks = json.loads(decaybench(*command, status=1).stdout)["checks"]
    assert checks["uses_states"]["outcome"] == checks["beats_family_mean"]["outcome"] == "fail"
    assert all(check["remedy"] for check in checks.values() if check["outcome"] == "fail")


@pytest.mark.slow
def test_skill_that_needs_no_labels_fails_behind_a_fit(one_model, tmp_path):
    with_fit = KNOWS_THE_RULE + "\n        def fit(self, cases, decay):\n            pass\n"
    assert outcomes(card_of(with_fit, one_model, tmp_path))["needs_labels"] == "fail"


@pytest.mark.slow
def test_skill_on_one_model_alone_does_not_hold_and_a_crash_dodges_nothing(tmp_path):
    root = write_planted_phase(tmp_path / "planted", {"one": 0.3, "two": 0.0})
    truth = open_phase(root / "input_data" / "dev", "one")[1].states()[0, 0, 0]
    guard = f"assert cases.table.model_id[0] == 'two' or cases.states()[0, 0, 0] == {float(truth)}; return"
    card = card_of(KNOWS_THE_RULE.replace("return", guard), root, tmp_path)
    assert card.skill_by_model["one"].low > 0 and outcomes(card)["holds_across_models"] == "fail"
    assert outcomes(card)["needs_labels"] == "not_evaluated"
    assert "'two'" in card.checks["holds_across_models"].detail
    assert outcomes(card)["uses_states"] == "fail" and "AssertionError" in card.checks["uses_states"].remedy


def test_a_failing_submission_gets_its_log_and_leaves_no_earlier_card(one_model, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "card.json").write_text("{}")
    broken = write_method(tmp_path / "broken", method("return 1 / 0"))
    result = decaybench("verify", broken, "--competition", one_model, "--out", tmp_path / "out", status=1)
    assert "ZeroDivisionError" in result.stderr and not (tmp_path / "out" / "card.json").exists()


def test_a_folder_of_other_work_is_refused(one_model, tmp_path):
    write_method(tmp_path / "out", "mine")
    with pytest.raises(InputError, match="Choose another --out"):
        card_of(TEXT_ONLY, one_model, tmp_path)


def test_a_second_run_into_one_folder_is_refused(one_model, tmp_path):
    with (
        OutputFolder(tmp_path / "out", "a card").locked(),
        pytest.raises(InputError, match="has not finished"),
    ):
        card_of(TEXT_ONLY, one_model, tmp_path)


def test_shuffled_states_are_the_same_states_and_none_stays(planted, tmp_path):
    source = planted / "input_data" / "dev"
    stores = [open_store(model, source, tmp_path) for model in read_task(source / "task.yaml").models]
    altered = with_shuffled_states(source, tmp_path / "altered", stores)
    for before, after in zip(open_phase(source, "two"), open_phase(altered, "two"), strict=True):
        old, new = before.problems().states()[:, 0, 0], after.problems().states()[:, 0, 0]
        assert sorted(old) == sorted(new) and (old != new).all()


def test_shuffled_labels_stay_in_their_cell_and_the_variants_do_not_give_them_away(planted, tmp_path):
    source = planted / "input_data" / "dev"
    before, after = (
        open_phase(f, "two")[0] for f in (source, with_shuffled_labels(source, tmp_path / "altered"))
    )
    assert before.table.equals(after.table) and before.training["group"].equals(after.training["group"])
    for rows in before.table.groupby(FAMILY).indices.values():
        old, new = before.training[DECAY][rows], after.training[DECAY][rows]
        assert sorted(old) == sorted(new) and abs(np.corrcoef(old, new)[0, 1]) < 0.3
    rebuilt = 1 - after.training_variants.groupby("case_id")["accuracy"].mean()[after.table["case_id"]]
    np.testing.assert_allclose(rebuilt, after.training[DECAY], atol=1e-9)


@pytest.mark.slow
def test_a_method_that_runs_the_model_is_not_judged_on_states(tiny_model, tmp_path):
    root = write_planted_phase(tmp_path / "planted", {tiny_model.id: 0.15}, n_groups=15)
    (root / "input_data" / "dev" / "task.yaml").write_text(Task((tiny_model,)).text())
    card = card_of(method("return [cases.model.config.hidden_size / 1e4] * len(cases)"), root, tmp_path)
    assert outcomes(card) == {
        "beats_family_mean": "fail",
        "beats_surface": "fail",
        "beats_text": "fail",
        "beats_confidence": "fail",
        "uses_states": "not_evaluated",
        "needs_labels": "not_evaluated",
        "holds_across_models": "not_evaluated",
    }
