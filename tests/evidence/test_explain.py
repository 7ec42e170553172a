"""`explain` on the shipped training data: its findings on the measured model, and its folder on a random one."""

import shutil
import zipfile
from dataclasses import replace
from unittest.mock import patch

import numpy as np
import pytest

from decaybench.common.journal import Journal, Step
from decaybench.common.output_folder import OutputFolder
from decaybench.competition.folder import Competition
from decaybench.competition.shipped import SHIPPED
from decaybench.evidence.explain import claims, counterfactuals, das, interchanges, patching, steering
from decaybench.evidence.explain.claims import claimed_sites, deal_cells
from decaybench.evidence.explain.pairs import Pair
from decaybench.evidence.explain.patched_runs import Site
from decaybench.evidence.explain.pipeline import explain
from decaybench.evidence.explain.study import StudyOptions, plan_study
from decaybench.evidence.gates.folder import read_claims
from decaybench.measurement.questions import Question
from decaybench.problems.templates import read_templates
from decaybench.runtime.cases.phase import read_training_table
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.json_files import read_json
from decaybench.runtime.formats.models import Prompt
from decaybench.runtime.formats.tables import write_table
from decaybench.runtime.formats.task import read_task
from support.cli import decaybench
from support.official import ROOT

SMALL = StudyOptions("distract", layers=("28", "31"), n_pairs=8, template="three_factors")
TINY = replace(SMALL, layers=("1", "3"))
TINY_FLAGS = ("--family", "distract", "--layers", "1,3", "--pairs", 8, "--template", "three_factors")


@pytest.fixture(scope="module")
def few_groups(tmp_path_factory):
    root = tmp_path_factory.mktemp("few-groups")
    shutil.copyfile(SHIPPED / "competition.yaml", root / "competition.yaml")
    shutil.copytree(SHIPPED / "benchmark" / "templates", root / "benchmark" / "templates")
    input_data = shutil.copytree(SHIPPED / "input_data" / "dev", root / "input_data" / "dev")
    train = read_training_table(input_data)
    train = train[train["group"].isin(["three_factors", *sorted(set(train["group"]))[:7]])]
    write_table(input_data / "train.csv", train.groupby(["group", "permutation_type"]).head(2))
    return root


@pytest.fixture(scope="module")
def finished(few_groups, tmp_path_factory):
    """A study of the measured model, with one start of each search, and its files before and after a rerun."""
    study, out = plan_study(Competition(few_groups, few_groups), SMALL), tmp_path_factory.mktemp("study")
    with patch.object(das, "N_STARTS", 1):
        explain(study, out)
        before = files_in(out)
        explain(study, out, lambda *step: pytest.fail(f"{step} ran again"))
    return study, out, before


@pytest.fixture(scope="module")
def resumed(few_groups, tiny_model, tmp_path_factory):
    """A study of a random model that was stopped in the middle of its claims, and what resuming it ran."""
    root = shutil.copytree(few_groups, tmp_path_factory.mktemp("random") / "competition")
    path = root / "input_data" / "dev" / "task.yaml"
    task = read_task(path)
    path.write_text(replace(task, models=(replace(tiny_model, id=task.models[0].id),)).text())
    study, out, steps = plan_study(Competition(root, root), TINY), root.parent / "study", []

    def stop(label, done, total):
        if (label, done) == (claims.INTERVENTIONS.label, 3):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        explain(study, out, stop)
    explain(study, out, lambda *step: steps.append(step))
    return study, out, steps


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.*")}


@pytest.mark.slow
def test_a_stopped_study_goes_on_where_it_was(resumed):
    steps = resumed[2]
    assert steps[0] == (claims.INTERVENTIONS.label, 3, 10)
    assert patching.PATCHED.label not in {label for label, *_ in steps}


def test_a_study_is_kept_from_other_settings_and_from_a_second_run(resumed):
    study, out, _ = resumed
    with pytest.raises(InputError, match="positions was 'question_end,last' and is now 'last'"):
        explain(replace(study, positions=["last"]), out)
    with pytest.raises(InputError, match="the weights or the prompt differ"):
        explain(replace(study, model=replace(study.model, prompt=Prompt(reply_start="It is "))), out)
    with OutputFolder(out, "a study").locked(), pytest.raises(InputError, match="another decaybench command"):
        explain(study, out)


@pytest.mark.slow
def test_the_command_repeats_a_finished_study_byte_for_byte_and_gates_judges_it(resumed):
    out, before = resumed[1], files_in(resumed[1])
    result = decaybench("explain", "--competition", out.parent / "competition", "--out", out, *TINY_FLAGS)
    assert "Reading prompts" not in result.stderr and "Locating an intermediate value" in result.stdout
    assert files_in(out) == before
    assert "execution_coverage" in decaybench("gates", out, "--out", out.parent / "judged", status=1).stdout


def test_every_released_step_is_found_whatever_its_label_now_says(tmp_path):
    modules = (claims, das, interchanges, patching, steering)
    steps = [step for module in modules for step in vars(module).values() if isinstance(step, Step)]
    steps += [step.about(variable) for step in steps for variable in ("base", "answer")]
    by_name = {step.stored_as: step._replace(label="Reworded") for step in steps}
    with zipfile.ZipFile(ROOT / "tests" / "released" / "7369416.zip") as released:
        released.extractall(
            tmp_path, [name for name in released.namelist() if name.startswith("study/steps/")]
        )
    journal, paths = Journal(tmp_path / "study" / "steps"), list(tmp_path.glob("study/steps/*.json"))
    # That study stopped before it steered, so it has neither of these.
    assert len(paths) == 58 and {"Steering", "Steering at random"} <= set(by_name)
    for record in map(read_json, paths):
        key = as_tuples(record["key"])
        assert journal.results(by_name[record["step"]], [key], pytest.fail) == {key: record["result"]}


def as_tuples(key):
    return tuple(map(as_tuples, key)) if isinstance(key, list) else key


@pytest.mark.slow
def test_the_map_starts_from_the_measured_accuracies_and_the_last_state_restores_them(finished):
    study, out, _ = finished
    found = read_json(out / "findings.json")["patching"]
    rows = study.variants.set_index("question").loc[[pair.variant.text for pair in study.pairs]]
    assert found["original_probability"] == pytest.approx(rows["base_accuracy"].mean(), abs=1e-3)
    assert found["variant_probability"] == pytest.approx(rows["accuracy"].mean(), abs=1e-3)
    recovered = {(site["layer"], site["position"]): site["recovered"]["value"] for site in found["sites"]}
    assert recovered[31, "last"] > 0.5 and abs(recovered[31, "question_end"]) < 0.05


@pytest.mark.slow
def test_its_claims_are_whole_and_patching_supports_the_one_at_the_last_token(finished):
    made = read_claims(finished[1]).claims
    assert [claim.name.partition("-")[2] for claim in made] == ["question_end", "last"]
    for method in ("activation_patching", "mean_ablation"):
        cells = [cell for cell in made[1].cells if cell.method == method]
        assert sum(cell.n_examples for cell in cells) == 8
        assert np.mean([cell.treatment_effect for cell in cells]) > 0.3


@pytest.mark.slow
def test_the_answer_is_found_at_the_last_token(finished):
    locating = read_json(finished[1] / "findings.json")["locating"]
    assert locating["formulas"] == {"base": "a * b"} and locating["n_solved"] <= locating["n_instances"] == 36
    assert locating["selection"]["sites"]["answer"][0][1] == "last"
    accuracy = {name: result["accuracy"]["value"] for name, result in locating["variables"]["answer"].items()}
    assert accuracy["full_swap"] > 0.8 and accuracy["random_subspace"] < 0.2
    assert list(locating["variables"]["base"]) == ["das", "full_swap", "random_subspace", "random_sites"]


@pytest.mark.slow
def test_a_rerun_changes_no_byte_of_the_findings_or_pictures(finished):
    _, out, before = finished
    assert files_in(out) == before
    assert {"patching.png", "locating.png", "report.html", "manifest.json"} <= set(before)


def test_default_pairs_are_damaged_and_fill_the_grid_with_slices_that_share_no_group():
    study = plan_study(Competition(SHIPPED, SHIPPED), StudyOptions())
    assert study.family == "distract" and study.layers(32) == [4, 8, 12, 16, 19, 23, 27, 31]
    assert len({pair.original for pair in study.pairs}) == 64
    assert study.template.wordings == ("If <x> = <start> * <factor> / <factor>, what is <x>?",)
    groups = [{pair.group for pair in study.pairs if pair.is_exploratory == side} for side in (True, False)]
    assert groups[0].isdisjoint(groups[1])
    cells = deal_cells(study.pairs)
    assert len(cells) == 32 and sorted(row for rows in cells.values() for row in rows) == list(range(64))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (StudyOptions("distrct"), "did you mean 'distract'"),
        (StudyOptions("values"), "have other answers"),
        (StudyOptions(model="large"), "no model 'large'"),
        (StudyOptions(positions=("end",)), "no position 'end'"),
        (StudyOptions(layers=("4", "-1")), "whole numbers from 0"),
        (StudyOptions(layers=("4",)), "two or more"),
        (replace(SMALL, layers=("4", "32")), "no block 32"),
        (StudyOptions(template="scientific_notation"), "no training template"),
    ],
)
def test_wrong_options_name_the_remedy(few_groups, options, message):
    with pytest.raises(InputError, match=message):
        plan_study(Competition(few_groups, few_groups), options).layers(32)


def test_a_family_that_does_no_damage_and_a_folder_of_other_work_are_refused(few_groups, tmp_path):
    competition = Competition(few_groups, few_groups)
    with pytest.raises(InputError, match="choose a --family that does more damage"):
        plan_study(competition, replace(SMALL, family="rename"))
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(InputError, match="something other than a study"):
        explain(plan_study(competition, SMALL), tmp_path)


def test_a_number_is_found_in_digits_or_words_and_never_inside_another():
    original = Question("Add 4 and 20.", "24")
    variant = "Bo has 40 cats. Add four and 20. It is 120 or twenty-one."
    pair = Pair(original, Question(variant, "24"), "a group", False)
    assert variant[: pair.character("first_number", variant)].endswith("Add four")
    assert variant[: pair.character("last_number", variant)].endswith("and 20")
    assert pair.character("last_number", original.text) == len("Add 4 and 20")


def test_a_claim_takes_the_earliest_layer_that_nearly_does_it():
    shares = {(4, "a"): 0.1, (8, "a"): 0.85, (12, "a"): 1.0, (4, "b"): -0.2, (8, "b"): -0.1}
    rows = [{"layer": n, "position": p, "recovered_exploratory": share} for (n, p), share in shares.items()]
    assert claimed_sites({"sites": rows}) == [Site(8, "a"), Site(8, "b")]


def test_counterfactual_answers_take_one_variable_from_the_source():
    (template,) = (
        t for t in read_templates(SHIPPED / "benchmark" / "templates") if t.name == "three_factors"
    )
    usual = counterfactuals.in_usual_wording(
        template, ["A red cuboid has edges of 2, 3 and 5. Find its volume."]
    )
    drawn = counterfactuals.draw_instances(usual)
    assert all("cuboid" in problem.text for problem in drawn)
    pairs = counterfactuals.usable_pairs(drawn, range(12))
    assert len(pairs) > 20
    for pair in pairs:
        base, source = drawn[pair.base], drawn[pair.source]
        expected = {
            "base": str(source.values["a"] * source.values["b"] * base.values["c"]),
            "answer": source.answer,
        }
        assert (
            pair.answers == expected and len({answer[0] for answer in (base.answer, *expected.values())}) == 3
        )
    for name, end in counterfactuals.operand_ends(drawn[0]).items():
        assert drawn[0].text[:end].endswith(f" {drawn[0].values[name]}")
