"""Cross-validation, the public score and the forecast of a method's time."""

import shutil

import numpy as np
import pandas as pd
import pytest

from decaybench import Cases, InputError, cross_validate, skill, training_cases
from decaybench.codabench.platform import platform_of
from decaybench.competition.folder import Competition
from decaybench.runtime.formats.names import DECAY, FAMILY
from decaybench.runtime.formats.platform import PhaseSize
from decaybench.runtime.formats.run_record import RunRecord
from decaybench.runtime.launch.trials import Trial, forecast_seconds
from support.methods import baseline_module
from support.planted_phase import write_planted_phase


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    return write_planted_phase(tmp_path_factory.mktemp("planted"), {"blind": 0, "seeing": 0.15})


def test_a_fold_gets_no_label_group_or_absent_row_of_what_it_predicts(planted):
    cases = training_cases(planted)
    cases = cases.subset(np.arange(len(cases)) % 7 > 0)
    group_of, seen = dict(zip(cases.table["problem_id"], cases.training["group"], strict=True)), []

    class Spy:
        def fit(self, cases, decay):
            assert not vars(self) and set(cases.training_variants["case_id"]) == set(cases.table["case_id"])
            self.groups = set(cases.training["group"])

        def predict(self, cases):
            assert cases.training is None and cases.training_variants is None
            assert (pd.crosstab(cases.table["problem_id"], cases.table[FAMILY]) == 1).all(axis=None)
            seen.append(set(cases.table["problem_id"].map(group_of)))
            assert seen[-1] == set(group_of.values()) - self.groups
            return cases.table["original_problem"].str.len() / 1000 - cases.table[FAMILY].str.len() / 10

    expected = cases.table["original_problem"].str.len() / 1000 - cases.table[FAMILY].str.len() / 10
    np.testing.assert_allclose(cross_validate(Spy, cases, 4), expected)
    assert [len(groups) for groups in seen] == [9] * 4


def test_cross_validation_finds_a_planted_signal_only_where_it_is(planted):
    def lead(model_id):
        cases = training_cases(planted, model_id)
        return skill(
            cases, *(cross_validate(baseline_module(n).Method, cases) for n in ("linear", "family_mean"))
        )

    assert lead("seeing").low > 0.4 and lead("blind").low < 0


def test_skill_is_the_scorers_and_clips_as_it_does(planted):
    cases = training_cases(planted)
    decay = cases.training[DECAY]
    spread = ((decay - decay.groupby(cases.table[FAMILY]).transform("mean")) ** 2).sum()
    assert skill(cases, np.full(len(cases), 7)).value == pytest.approx(1 - ((decay - 1) ** 2).sum() / spread)


def test_mistakes_name_their_remedy(planted, tmp_path):
    cases, mean = training_cases(planted), baseline_module("family_mean").Method
    for call, message in (
        (lambda: training_cases(tmp_path), "holds no training data"),
        (lambda: training_cases(planted, "seing"), "did you mean 'seeing'"),
        (lambda: cross_validate(mean(), cases), "Give the class"),
        (lambda: cross_validate(mean, cases, 1), "2 or more"),
        (lambda: skill(cases, [0.5]), "1 values for"),
        (lambda: skill(Cases(cases.table, None), cases.training[DECAY]), "no labels"),
    ):
        with pytest.raises(InputError, match=message):
            call()


@pytest.mark.parametrize(("fixed", "training", "held_out"), [(0, 1, 1), (30, 0, 0), (5, 2, 0), (5, 0, 2)])
def test_a_forecast_tells_fixed_costs_from_those_of_each_problem(fixed, training, held_out):
    def seconds(sizes):
        return fixed + training * sizes[0] + held_out * sizes[1]

    trials = [Trial(RunRecord("ok", seconds=seconds(n)), n, "") for n in ((8, 8), (24, 8), (24, 24))]
    phase = PhaseSize("dev", 540, 410, 205)
    assert forecast_seconds(trials, phase) == pytest.approx(seconds((410, 205)))
    assert forecast_seconds(trials[-1:], phase) >= seconds((410, 205))


def test_an_organizers_own_list_of_packages_replaces_ours(planted, tmp_path):
    root = shutil.copytree(planted, tmp_path / "copy")
    frozen = "# pip freeze\r\nNNsight==0.5.1\r\ntorch @ file:///torch.whl\r\n-e .\r\n"
    (root / "image-requirements.txt").write_bytes(frozen.encode("utf-16"))
    platform = platform_of(Competition(root, root), "model", False, "")
    assert platform.packages == {"nnsight": "0.5.1", "torch": ""}
    assert platform.phases == [PhaseSize("dev", 540, 216, 216), PhaseSize("final", 540, 216, 108)]
    (root / "image-requirements.txt").write_text("")
    with pytest.raises(InputError, match="lists no package"):
        platform_of(Competition(root, root), "model", False, "")
