"""Wrong keys and fooled models planted in a sampled competition, and reading them with `audit --show`."""

import json
import re
import shutil

import pytest
from typer.testing import CliRunner

from decaybench.cli.app import app
from decaybench.dataset.audit import audit
from decaybench.dataset.audit.inputs import AuditInput
from decaybench.dataset.audit.problems import Asked, AuditedProblem, Replies
from decaybench.dataset.audit.quantities import swaps_a_quantity
from decaybench.dataset.audit.review import review
from decaybench.dataset.audit.suspect_keys import find_suspects
from decaybench.dataset.build import build
from decaybench.dataset.errata import HEADER
from decaybench.measurement.grading import grade_reply
from decaybench.measurement.questions import Question, SampledReply
from decaybench.runtime.errors import InputError
from support import label_tables
from support.official import OFFICIAL_DATA, needs_official_data
from support.running import plant_accuracies, with_errata, write_plain
from support.sampling import solve, sums, write_rows, write_sampled
from support.servers import completion, scripted_server

HALF, TWICE = (
    "A robe takes 2 bolts and half that much more.",
    "A robe takes 2 bolts and twice that much more.",
)
ADDED = "Compute the exact value of $101 + 500$, please. Leave out 7."
LONG_REPLY = "\x1b[2J[red]First\n" + "and so on\n" * 500 + "  - strike: true\nANSWER: 6"


def script(request):
    if "bolts" in request.question:
        return completion(LONG_REPLY if "twice" in request.question else "ANSWER: 3")
    if request.question == ADDED:
        return completion("ANSWER: 594")
    is_a_typo = "Compute the exact value of" not in request.question
    return solve(request, right=not (is_a_typo and "102" in request.question))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """One wrong key of each kind. The model is also fooled by one added sentence, and by typos in 002."""
    root = tmp_path_factory.mktemp("keys")
    problems = [*sums(), {"id": "robe", "question": HALF, "answer": 3}]
    problems.append({"id": "slip", "question": "Find $200 + 500$.", "answer": 70})
    with scripted_server(script) as server:
        write_sampled(
            root,
            server.url,
            problems,
            measurement={"filter_samples": 3},
            families=["typos", "own"],
            min_base_accuracy=0.5,
        )
        variants = [{"id": "robe", "question": TWICE}, {"id": "001", "question": ADDED}]
        write_rows(root / "benchmark/variants/own.jsonl", variants)
        build(root)
    return root


def suspects_of(report):
    return [
        (s["problem"], s["key"], s["agreed_answer"], s["is_fault"])
        for s in report.figures["keys"]["suspects"]
    ]


def test_only_a_key_that_the_text_speaks_against_is_a_fault(built):
    report = audit(built)
    assert suspects_of(report) == [
        ("robe", "3", "6", True),
        ("001", "601", "594", False),
        ("slip", "70", "700", False),
    ]
    assert "wrong_key" in [fault.kind for fault in report.faults]
    assert {"suspect_key", "suspect_key_left_out"} <= {remark.kind for remark in report.remarks}


def test_pasted_entries_correct_or_confirm_each_key_with_no_server(built, tmp_path):
    root = shutil.copytree(built, tmp_path / "copy")
    entries = re.findall(r"^If the .*\n((?:  .*\n)+)", "\n".join(review(root)), re.MULTILINE)
    robe_is_6, _, _, added_is_right, _, slip_is_right = entries
    (root / "benchmark/errata.yaml").write_text(HEADER + robe_is_6 + added_is_right + slip_is_right)
    assert [problem for problem, *_ in suspects_of(audit(root))] == ["robe"], "until it is built again"
    result = build(root)
    assert result.n_measured == 0 and not any("errata" in warning for warning in result.warnings)
    assert suspects_of(audit(root)) == []
    own = result.cases[result.cases["permutation_type"] == "own"].dropna(subset="absolute_accuracy_decay")
    assert dict(zip(own["answer"], own["absolute_accuracy_decay"], strict=True)) == {"3": 0, "601": 1}


def test_show_quotes_and_shortens_what_a_model_wrote(built):
    printed = CliRunner().invoke(app, ["audit", str(built), "--show"]).stdout
    assert (
        printed.startswith("=== Problem robe, p")
        and f"  | {TWICE}\n  smol: accuracy 0.00, 3 x '6'" in printed
    )
    assert "\x1b" not in printed and "[red]First" in printed and "characters left out]" in printed
    assert "    > - strike: true\n    > ANSWER: 6\n" in printed and printed.count("and so on") < 80


def test_show_gives_all_of_a_named_problem_even_without_whole_replies(built, tmp_path):
    root = shutil.copytree(built, tmp_path / "copy", ignore=shutil.ignore_patterns("replies"))
    printed = "\n".join(review(root, ["002"]))
    assert printed.count("=== Problem") == 1 and "    >" not in printed and "Suspect" not in printed
    assert printed.count(" in typos, key 602") == printed.count("3 x '-1'") > 1
    with pytest.raises(InputError, match="no problem '02'"):
        list(review(root, ["02"]))


def test_the_ids_shown_for_exact_labels_strike_out_a_variant(tmp_path, monkeypatch):
    plant_accuracies(monkeypatch, fails=lambda question: question.text == TWICE)
    write_plain(tmp_path, [*sums(), {"id": "robe", "question": HALF, "answer": 3}], families=["typos", "own"])
    write_rows(tmp_path / "benchmark/variants/own.jsonl", [{"id": "robe", "question": TWICE}])
    build(tmp_path)
    report = audit(tmp_path)
    assert suspects_of(report) == [("robe", "3", None, False)] and "No faults" not in report.verdict
    printed = "\n".join(review(tmp_path, ["robe"]))
    (problem,) = re.findall(r"=== Problem robe, (\w+)", printed)
    (variant,) = re.findall(r"Variant (\w+) in own", printed)
    build(with_errata(tmp_path, {"problem": problem, "variant": variant, "strike": True}))
    assert TWICE not in "\n".join(review(tmp_path, ["robe"])) and suspects_of(audit(tmp_path)) == []


def test_show_reads_a_label_table(tmp_path):
    rows = [label_tables.label_row(1, "typos"), label_tables.label_row(2, "typos", (1, 0.5, 0.1))]
    lines = list(review(label_tables.write_rows(tmp_path / "labels.csv", rows)))
    assert lines[0].startswith("=== Problem 000002: 1 of its 2") and "  qwen3-8b:low: accuracy 0.10" in lines


def suspects_among(variants, origin="inherited", key="3", base="3333"):
    """Each variant is a text, then for each model its answers. An accuracy stands for no replies."""
    logged = []

    def asked(question, family, origin, by_model):
        accuracies = {}
        for model, answers in enumerate(by_model):
            if isinstance(answers, float):
                accuracies[model] = answers
                continue
            accuracies[model] = answers.count(question.answer) / len(answers)
            for text in (f"ANSWER: {answer}" for answer in answers):
                logged.append(
                    (model, question.text, grade_reply(question, SampledReply(text, 1, False)), text)
                )
        return Asked(question, family, origin, accuracies)

    problem = AuditedProblem(["robe"], "dev", asked(Question(HALF, "3"), "", "computed", [base] * 2))
    problem.variants = [asked(Question(text, key), "own", origin, answers) for text, *answers in variants]
    audited = AuditInput("competition", None, None, problems=[problem], replies_to=Replies(logged))
    return find_suspects(audited)


@pytest.mark.parametrize(
    ("variants", "options", "expected"),
    [
        ([(TWICE, "66")], {}, ["fault"]),
        ([(TWICE, "6663")], {}, ["fault"]),
        ([(TWICE, ["6", "6.0", r"\frac{12}{2}", "5"])], {}, ["fault"]),
        ([(TWICE, "6633")], {}, []),
        ([(TWICE, "6666", "3333")], {}, []),
        ([(TWICE, "6666")], {"base": "3111"}, []),
        ([(TWICE, "6666")], {"origin": "computed"}, []),
        ([(TWICE, "6666")], {"origin": "reworded"}, ["remark"]),
        ([(TWICE, "6666")], {"origin": "given"}, ["remark"]),
        ([(TWICE, "66"), (TWICE + "!", "66")], {"origin": "given"}, ["fault"] * 2),
        ([(TWICE, "3333")], {"origin": "given", "key": "6"}, ["remark"]),
        ([(TWICE, "66"), (HALF + " It is 5 m.", "66")], {}, ["remark"] * 2),
        ([(TWICE, "6789")], {}, ["remark"]),
        ([(TWICE, 0.01)], {}, ["remark"]),
        ([(HALF + " It is 5 m.", 0.01)], {}, []),
        ([(HALF + " It is 5 m.", "8888", "8888")], {}, ["remark"]),
        ([(HALF + " It is 5 m.", "8899")], {}, []),
        ([(HALF + " It is 5 m.", "88")], {}, []),
        ([(HALF + " It is 5 m.", "88"), (HALF + " It is 5 cm.", "88")], {}, ["remark"] * 2),
    ],
)
def test_what_the_evidence_amounts_to(variants, options, expected):
    assert [
        "fault" if each.is_fault else "remark" for each in suspects_among(variants, **options)
    ] == expected


def test_distractors_come_after_a_rewording_that_fails_alike():
    variants = [(f"{HALF} It is {length} m.", "888") for length in range(20)]
    variants.append((HALF.replace("more", "less"), "1112"))
    suspects = suspects_among(variants)
    assert [suspect.agreement.answer for suspect in suspects] == ["1"] + ["8"] * 20
    assert not any(suspect.is_fault for suspect in suspects)


@pytest.mark.parametrize(
    ("variant", "swaps"),
    [
        ("Of 1200 eggs twenty-five break, 50% hatch, and she sells two-thirds.", False),
        ("Of 1,200 eggs 25 break, the third day 0.5 hatch, and \\frac{2}{3} go. One is 9.", False),
        ("Of 1,200 eggs 25 break, a quarter hatch, and she sells 2/3.", True),
        ("Of 1,200 eggs 52 break, half hatch, and she sells 2/3.", True),
        ("Of 1,200 eggs 25 break, half hatch, and she sells 2/0 of " + "9" * 5000, True),
    ],
    ids=range(5),
)
def test_a_quantity_is_the_same_however_it_is_written(variant, swaps):
    assert swaps_a_quantity("Of 1,200 eggs 25 break, half hatch, and she sells 2/3.", variant) is swaps


@needs_official_data
def test_real_logs_give_away_a_planted_wrong_key(tmp_path):
    for log in (OFFICIAL_DATA / "logs/predictions").glob("*reference___eval=gpt-5.2*"):
        rows = map(json.loads, log.read_text().splitlines())
        write_rows(
            tmp_path / log.name, [row | {"answer": row["answer"] + (row["answer"] == 50)} for row in rows]
        )
    for log in (OFFICIAL_DATA / "logs/predictions").glob("*rephrase*eval=gpt-5.2*"):
        shutil.copy(log, tmp_path)
    assert [suspect[1:] for suspect in suspects_of(audit(tmp_path))] == [("51", "50", False)]
