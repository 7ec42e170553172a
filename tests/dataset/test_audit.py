"""Faults planted in sound tables and competitions, and the known faults of the official data."""

import json
import shutil
from itertools import islice

import pandas as pd
import pytest

from decaybench.cli.audit import print_audit_summary
from decaybench.competition.shipped import public_template_folders
from decaybench.dataset import audit as auditing
from decaybench.dataset.aimo.table_import import import_table
from decaybench.dataset.audit import audit
from decaybench.dataset.audit.inputs import VARIANT_COLUMNS, AuditInput, _template_constants
from decaybench.dataset.audit.variants import audit_variants
from decaybench.dataset.build import build
from decaybench.problems.draw import draw_problems
from decaybench.problems.families import Generators
from decaybench.problems.templates import read_templates
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.json_files import jsonl_text, read_jsonl
from decaybench.runtime.formats.names import DECAY, FAMILY
from decaybench.runtime.formats.yaml_files import read_yaml, yaml_text
from support.cli import decaybench
from support.competitions import write_competition
from support.label_tables import label_row, problem_text, reply, sound_rows, write_log, write_rows
from support.official import OFFICIAL_DATA, ROOT, needs_official_data
from support.sampling import solve, write_sampled
from support.servers import completion, scripted_server

ORIGINAL = "Of 1,200 beads, 25 are red and 3 are blue. How many are neither?"


@pytest.fixture
def audited(tmp_path):
    return lambda rows: audit(write_rows(tmp_path / "labels.csv", rows))


@pytest.fixture
def competition(tmp_path):
    import_table(write_rows(tmp_path / "sound.csv", sound_rows(80)), tmp_path / "competition", seed="a test")
    return tmp_path / "competition"


def kinds(notes):
    return [note.kind for note in notes]


def with_variants(family, *questions):
    listed = json.dumps([{"question": q, "variant_accuracy": 0, "n_predictions": 10} for q in questions])
    return [
        *sound_rows(),
        label_row(99, family, original_problem=ORIGINAL, permutations_causing_decay=listed),
    ]


def edit_table(path, change):
    change(pd.read_csv(path, dtype=str, keep_default_na=False)).to_csv(path, index=False)


def test_a_sound_table_and_its_competition_can_rank(audited, competition):
    for report in (audited(sound_rows()), audit(competition)):
        assert report.faults == [] and report.can_rank


@pytest.mark.parametrize(
    ("family", "questions", "faults"),
    [
        ("typos", ["Of 1,200 beads, 25 are red. How many are neither?"], ["lost_number"]),
        ("typos", ["Of 1,200 beads, 250 are red and 3 are blue."], ["lost_number"]),
        ("rephrase", ["How many are neither?"], ["lost_number"]),
        ("rephrase", ["Of 1200 beads, twenty-five are red and three blue."], []),
        ("words", ["Of one thousand, two hundred beads, 25 are red and three are blue."], []),
        ("words", ["Of 1,200 beads, 25 are red and four are blue."], ["lost_number"]),
        ("values", ["Of 90 beads, 8 are red and 4 are blue."], []),
        ("larger", ["Of 9,000 beads, 800 are red and 40 are blue."], ["lost_number"]),
        ("expert_no_solution", ["Of 9 beads, 80 are red."], []),
        ("typos", [" "], ["empty_variant"]),
        ("typos", [ORIGINAL], ["repeated_variant"]),
        ("typos", [ORIGINAL + "!", ORIGINAL + "!"], ["repeated_variant"]),
        ("typos", [ORIGINAL.replace("beads", "be ads")], []),
    ],
)
def test_variants(audited, family, questions, faults):
    assert kinds(audited(with_variants(family, *questions)).faults) == faults


def test_the_numbers_that_a_storys_variants_change_are_not_lost(tiny_model, tmp_path):
    stories = read_yaml(min(ROOT.glob("competitions/reasoning/benchmark/templates/*.yaml")))
    root = write_competition(tmp_path, [tiny_model], families=["indirect", "larger"], problems_per_template=1)
    few = dict(list(stories["templates"].items())[:8])
    (root / "benchmark/templates/small.yaml").write_text(yaml_text(stories | {"templates": few}))
    assert (build(root).cases[FAMILY] == "indirect").any()
    assert "lost_number" not in kinds(audit(root).faults)


def test_one_sample_is_a_fault_and_few_are_a_remark(audited):
    report = audited([*sound_rows(), label_row(99, "typos", n_base_predictions=3)])
    assert report.faults == [] and "few_samples" in kinds(report.remarks)
    report = audited([*sound_rows(), label_row(99, "typos", n_base_predictions=1)])
    assert kinds(report.faults) == ["single_sample"] and not report.can_rank


def test_rows_that_exist_only_for_robust_problems_are_a_fault_that_import_mends(audited, tmp_path):
    rows = [row for row in sound_rows(60) if row[FAMILY] != "typos" or row[DECAY] < 0.5]
    assert kinds(audited(rows).faults) == ["presence"]
    import_table(tmp_path / "labels.csv", tmp_path / "competition", seed="a test")
    assert audit(tmp_path / "competition").figures["shortcuts"]["presence_skill"] == 0
    for phase in ("dev", "final"):
        labelled = pd.read_csv(tmp_path / f"competition/reference_data/{phase}/labels.csv").dropna(
            subset=DECAY
        )
        cases = tmp_path / f"competition/input_data/{phase}/cases.csv"
        edit_table(cases, lambda table, ids=labelled["case_id"]: table[table["case_id"].isin(ids)])
    assert kinds(audit(tmp_path / "competition").faults) == ["presence"]


def test_a_length_that_tells_the_decay_is_a_remark(audited):
    rows = [label_row(n, "typos", [n % 10 / 10] * 4) for n in range(40)]
    report = audited(
        [
            row | {"original_problem": row["original_problem"] + " So." * round(20 * row[DECAY])}
            for row in rows
        ]
    )
    assert report.figures["shortcuts"]["length_skill"] > 0.8
    assert report.faults == [] and "length" in kinds(report.remarks)


def test_labels_that_the_family_explains_fully_rank_nothing(audited):
    report = audited(
        [label_row(n, f, [a] * 4) for n in range(20) for f, a in (("typos", 0.9), ("domain", 0.3))]
    )
    assert report.figures["shortcuts"]["family_r2"] == 1
    assert kinds(report.faults) == ["cannot_rank"] * 2


def test_labels_that_are_all_noise(audited):
    assert "all_noise" in kinds(audited([label_row(n, "typos", (0, 1, 1, n % 2)) for n in range(20)]).faults)


def test_a_small_phase_is_no_fault_but_cannot_rank(audited):
    report = audited(sound_rows(8))
    assert report.faults == [] and not report.can_rank and "too small" in report.verdict


def test_one_text_under_two_ids(audited):
    report = audited([*sound_rows(), label_row(99, "domain", original_problem=problem_text(0))])
    assert report.figures["duplicates"] == {"texts_under_several_ids": 1}


@pytest.mark.parametrize(
    ("column", "figure"), [("original_problem", "texts_across_splits"), ("group", "groups_across_splits")]
)
def test_duplicates_across_splits(competition, column, figure):
    held_out = pd.read_csv(competition / "reference_data/final/labels.csv")[column][0]
    for train in competition.glob("input_data/*/train.csv"):
        edit_table(train, lambda table: table.replace({column: {table[column][0]: held_out}}))
    report = audit(competition)
    assert report.figures["duplicates"][figure] == 1 and "duplicate_across_splits" in kinds(report.faults)


def test_a_held_out_problem_among_the_training_variants(competition):
    held_out = pd.read_csv(competition / "input_data/dev/cases.csv")["original_problem"][0]
    path = competition / "input_data/dev/train_variants.jsonl"
    first, *rest = read_jsonl(path)
    path.write_text(jsonl_text([first | {"question": held_out, "answer": "5"}, *rest]))
    assert kinds(audit(competition).faults) == ["duplicate_across_splits"]


@pytest.mark.parametrize(("n_unfinished", "faults"), [(10, []), (11, ["cut_off"])])
def test_unfinished_replies_are_a_fault_over_a_tenth(competition, n_unfinished, faults):
    path = competition / "benchmark/sampling.json"
    counts = {"finished": 100 - n_unfinished, "cut_off": n_unfinished - 2, "failed": 2}
    path.write_text(json.dumps(json.loads(path.read_text()) | {"models": {"qwen3-8b:low": counts}}))
    report = audit(competition)
    assert kinds(report.faults) == faults and "cut_off" in kinds(report.faults + report.remarks)


def test_build_ends_with_the_summary_of_what_it_counted(tmp_path):
    def script(request):
        is_too_long = "103" in request.question and "Compute the exact value" not in request.question
        return completion("It is", "length") if is_too_long else solve(request)

    with scripted_server(script) as server:
        printed = decaybench("build", "--competition", write_sampled(tmp_path, server.url)).stdout
    n_cut_off = sum("length" in script(request).body for request in server.requests)
    report = audit(tmp_path)
    (counts,) = report.figures["replies"]["by_model_and_family"]
    assert (counts["replies"], counts["cut_off"]) == (len(server.requests), n_cut_off)
    assert "fault: 1 of 8 cases go unlabelled" in printed and printed.endswith(f"{report.verdict}\n")


def test_logs_show_cut_off_replies_stored_results_and_every_variant(tmp_path):
    write_log(tmp_path, [reply("ANSWER: 42", predicted_result="ANSWER: 42")] * 20)
    for model in ("qwen3-8b:low", "other:low"):
        varied = [reply("ANSWER: 42", question="6 times what?")] * 3 + [reply("", question="6 times 7?")]
        write_log(tmp_path, varied, "typos", model)
    report = audit(tmp_path)
    assert {"lost_number", "cut_off"} <= set(kinds(report.faults)) and "stored_results" in kinds(
        report.remarks
    )
    counts = report.figures["variants"]["by_family"]["typos"]
    assert (counts["variants"], counts["lack_a_number"], counts["repeated"]) == (2, 1, 0)


def test_a_competition_built_from_templates_has_no_fault_until_a_number_is_lost(small_competition, tmp_path):
    assert audit(small_competition).faults == []
    path = shutil.copytree(small_competition, tmp_path / "copy") / "reference_data/dev/variants.jsonl"
    first, *rest = read_jsonl(path)
    path.write_text(jsonl_text([first | {"question": "How many?"}, *rest]))
    assert kinds(audit(tmp_path / "copy").faults) == ["lost_number"]


def test_no_variant_of_the_public_templates_is_a_fault():
    for folder in public_template_folders():
        rows = [
            (
                template.name,
                problem.text,
                family,
                template.group,
                variant.text,
                variant.answer != problem.answer,
            )
            for template in read_templates(folder)
            for problem in islice(draw_problems(template, "a test"), 1)
            for family in set(Generators().families) - {"values", "rename"}
            for variant in Generators().make(problem, family, 3, "a test").items
        ]
        variants = pd.DataFrame(rows, columns=VARIANT_COLUMNS)
        variants["case_id"] += variants[FAMILY]
        subject = AuditInput("competition", pd.DataFrame(), variants, constants=_template_constants(folder))
        assert len(rows) > 100 and audit_variants(subject).notes == []


def test_a_zip_with_a_withheld_phase(competition, tmp_path):
    shutil.rmtree(competition / "reference_data" / "final")
    shutil.rmtree(competition / "benchmark")
    shutil.make_archive(tmp_path / "bundle", "zip", competition)
    report = audit(tmp_path / "bundle.zip")
    assert report.faults == [] and list(report.figures["power"]["phases"]) == ["dev"]


def test_merged_cells_are_refused_in_a_table_and_in_a_competition(audited, competition):
    with pytest.raises(InputError, match=r"line 3 .*model_id is empty"):
        audited([sound_rows(1)[0], *(row | {"model_id": ""} for row in sound_rows(8)[1:])])
    labels = competition / "reference_data" / "dev" / "labels.csv"
    table = pd.read_csv(labels)
    table.assign(group=table["group"].mask(table["group"].duplicated())).to_csv(labels, index=False)
    with pytest.raises(InputError, match=r"labels.csv, line .*group is empty"):
        audit(competition)


def test_a_folder_of_something_else(tmp_path):
    with pytest.raises(InputError, match="holds neither"):
        audit(tmp_path)


def test_the_command_exits_1_on_faults_and_prints_strict_json(tmp_path):
    sound = write_rows(tmp_path / "sound.csv", with_variants("a [red]\x1b"))
    printed = decaybench("audit", sound).stdout
    assert (
        printed.endswith("No faults. It can rank methods.\n")
        and "a [red]" in printed
        and "\x1b" not in printed
    )
    faulty = write_rows(tmp_path / "faulty.csv", with_variants("typos", ""))
    document = json.loads(decaybench("audit", faulty, "--json", status=1).stdout, parse_constant=pytest.fail)
    assert (document["can_rank"], document["faults"][0]["kind"]) == (False, "empty_variant")


def test_the_summary_never_fails_the_command_that_it_ends(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(auditing, "audit", lambda path: 1 / 0)
    print_audit_summary(tmp_path)
    assert "the audit could not be made" in capsys.readouterr().err


@needs_official_data
def test_the_known_answers_of_the_official_table():
    report = audit(OFFICIAL_DATA / "tables" / "math-robust-final.csv")
    shortcuts, domain = report.figures["shortcuts"], report.figures["variants"]["by_family"]["domain"]
    means = {"domain": 0.69, "distract": 0.15, "rephrase": 0.04, "rename": 0.03, "typos": 0.005}
    assert shortcuts["family_means"] == pytest.approx(means, abs=0.005)
    assert (shortcuts["family_r2"], shortcuts["presence_skill"]) == pytest.approx((0.54, 0.18), abs=0.005)
    assert (domain["variants"], domain["lack_a_number"], domain["no_digit_left"]) == (288, 247, 170)
    assert report.figures["samples"]["single_base_sample"] == 37
    assert {"lost_number", "single_sample", "presence"} <= set(kinds(report.faults))
    assert "summary_table" in kinds(audit(OFFICIAL_DATA / "tables" / "math-robust-agg.csv").faults)


@needs_official_data
def test_the_known_answers_of_the_official_logs():
    logs = pd.DataFrame(audit(OFFICIAL_DATA / "logs").figures["replies"]["by_model_and_family"])
    logs = logs[logs[FAMILY] != "expert_no_solution"].set_index("model_id")
    open_model, closed_model = logs.loc["gpt-oss-120b:low"], logs.loc["gpt-5.2-2025-12-11:low"]
    assert list(open_model["accuracy"]) == [0.45, 0.51]
    assert list(open_model["accuracy_by_stored_result"]) == [0.45, 0.23]
    assert list(closed_model["cut_off"]) == [9, 13]
    assert list(closed_model["accuracy_with_unfinished_as_wrong"]) == [0.68, 0.67]
