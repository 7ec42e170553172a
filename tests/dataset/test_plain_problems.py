"""Problems without templates, and ready-made variants of them."""

import re
import shutil

import pandas as pd
import pytest

from decaybench.dataset.build import build
from decaybench.dataset.build_hashes import stale_files
from decaybench.dataset.dry_run import plan
from decaybench.measurement.backends import ExactBackend
from decaybench.problems.plain_problems import read_problems
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.names import DECAY, FAMILY
from decaybench.runtime.formats.yaml_files import read_yaml, yaml_text
from support.competitions import write_competition
from support.models import SMOL
from support.official import OFFICIAL_DATA, needs_official_data
from support.sampling import all_variants, sums, write_rows

MATHEMATICS = re.compile(
    r"\$\$.+?\$\$|(?<!\\)\$.+?(?<!\\)\$|\\\[.+?\\\]|\\\(.+?\\\)|\[asy\].*?\[/asy\]", re.DOTALL
)


@pytest.fixture
def root(tmp_path, monkeypatch):
    """Eight plain problems, no list of families, and a model whose accuracy is planted."""

    def measure(self, questions):
        yield {question: len(question.text) % 10 / 10 for question in questions}

    monkeypatch.setattr(ExactBackend, "run", measure)
    write_competition(tmp_path, [SMOL])
    shutil.rmtree(tmp_path / "benchmark" / "templates")
    change_settings(tmp_path, families=None)
    write_rows(tmp_path / "benchmark" / "problems" / "sums.jsonl", sums())
    return tmp_path


def change_settings(root, **changes):
    path = root / "benchmark" / "benchmark.yaml"
    path.write_text(yaml_text({k: v for k, v in (read_yaml(path) | changes).items() if v is not None}))


def assert_edits_keep_the_mathematics(root):
    originals = build(root).cases.set_index("case_id")["original_problem"]
    variants = all_variants(root)
    assert set(variants[FAMILY]) == {"distract", "typos"} and len(variants) > 1.9 * len(originals)
    for variant in variants.itertuples():
        original = originals[variant.case_id]
        assert variant.question != original
        assert MATHEMATICS.findall(variant.question) == MATHEMATICS.findall(original)
        assert re.findall(r"\\[A-Za-z]+", variant.question) == re.findall(r"\\[A-Za-z]+", original)


def test_a_group_in_two_spellings_is_refused_and_ids_may_differ_in_case(tmp_path):
    (tmp_path / "a.csv").write_text("id,question,answer,group\nx,One?,1,\nX,Two?,2,\ny,Three?,3,sums\n")
    assert [problem.group for problem in read_problems(tmp_path)] == ["X", "x", "sums"]
    (tmp_path / "b.csv").write_text("id,question,answer,group\nz,Four?,4,Sums\n")
    with pytest.raises(InputError, match="both 'sums' and 'Sums'"):
        read_problems(tmp_path)


def test_typos_and_distractors_leave_latex_intact(root):
    formulas = [
        r"$\text{speed. Limit} + 1$",
        r"\[ \mbox{width} \]",
        r"$$\operatorname{trace} A$$",
        r"\(area\)",
    ]
    rows = [
        {"id": i, "question": f"Suppose that {f} holds. Then determine {f}.", "answer": 1}
        for i, f in enumerate(formulas)
    ]
    write_rows(root / "benchmark" / "problems" / "sums.jsonl", rows)
    assert_edits_keep_the_mathematics(root)


@needs_official_data
def test_edits_leave_the_latex_of_public_problems_intact(root):
    texts = pd.read_csv(OFFICIAL_DATA / "tables" / "math-robust-final.csv")["original_problem"].unique()
    table = pd.DataFrame({"id": range(100, 100 + len(texts)), "question": texts, "answer": 1})
    table.to_csv(root / "benchmark" / "problems" / "math.csv", index=False)
    assert_edits_keep_the_mathematics(root)


def test_csv_and_jsonl_read_alike(tmp_path):
    files = {
        "a/p.csv": 'Answer;ID;Question\r\n143.0;007;"One; two?"\r\nnan;349493;Three?\r\n\\frac{1}{2};192e23;Four?\r\n',
        "b/p.jsonl": '{"id": "007", "question": "One; two?", "answer": 143.0, "note": []}\n\n'
        '{"id": 349493, "question": "Three?", "answer": NaN}\n'
        '{"ID": "192e23", "question": "Four?", "answer": " \\\\frac{1}{2}"}',
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_bytes(text.encode("utf-8-sig"))
        assert [(p.id, p.text, p.answer) for p in read_problems((tmp_path / name).parent)] == [
            ("007", "One; two?", "143"),
            ("192e23", "Four?", "\\frac{1}{2}"),
            ("349493", "Three?", "NaN"),
        ]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("problems/a.csv", "id,question\n1,Why?", "answer"),
        ("problems/a.csv", "id,question,answer\n1,Why?,", r"row 1 \(id '1'\) has no answer"),
        ("problems/a.csv", "id,question,answer\n1, ,2", "has no question"),
        ("problems/a.csv", "id,question,answer\n,Why?,2", "has no id"),
        ("problems/a.csv", "id,question,answer\n001,Why?,2", "already has that id"),
        ("problems/a.csv", "id,question,answer\n1,Why?,2\n2, Why ?,3", "one question with two answers"),
        ("problems/a.jsonl", '{"id": 1, "problem": "Why?", "answer": 2}', "row 1 has no `question`"),
        ("problems/a.jsonl", '{"id": 1, "question": "Why?", "answer": [2]}', "Write text or a number"),
        ("problems/a.csv", "id;question;answer\n1;Why?;2.000", "'2.000' can be read in two ways"),
        ("problems/a.csv", "id;question;answer\n1;Why?;4,5", "can be read in two ways"),
        ("problems/a.csv", "id,question,answer\n1,Why?,3-", "can be read in two ways"),
        ("problems/a.jsonl", "[1]", "not a JSON object"),
        ("problems/a.xlsx", "", "Save it as .csv or .jsonl"),
        ("variants/my own.csv", "id,question\n001,Why?", "letters, digits"),
        ("variants/same.csv", "id,question\n001,Why?\n002,Why?", "both ask 'Why\\?'"),
    ],
)
def test_a_bad_file_is_named(root, name, text, message):
    (root / "benchmark" / name).parent.mkdir(exist_ok=True)
    (root / "benchmark" / name).write_text(text)
    with pytest.raises(InputError, match=message):
        build(root)


@pytest.mark.parametrize(
    "name", ["problems/more.txt", "problems/2027/more", "variants/french.csv.bak", "templates/sums.yaml.txt"]
)
def test_a_file_that_is_not_read_is_named_before_anything_is_measured(root, name):
    path = root / "benchmark" / name
    path.parent.mkdir(exist_ok=True)
    for file in (path, path.with_name(".DS_Store"), path.with_name("~$open.xlsx")):
        file.write_text("id\tquestion\tanswer\n1\tWhy?\t2", encoding="utf-16")
    (warning,) = plan(root).warnings
    assert warning.startswith(f"{path} is not read")
    said = []
    assert build(root, lambda label, *_: said.append(label), warn_early=said.append).warnings == [warning]
    assert said[0] == warning and len(said) > 1
    (root / "benchmark" / "problems" / "sums.jsonl").unlink()
    with pytest.raises(InputError, match=rf"no templates or problems.*\n.*{name} is not read"):
        build(root)


@pytest.mark.parametrize("target", ["pages", "gone.csv"])
def test_a_link_that_is_not_followed_is_named(root, target):
    (root / "pages").mkdir(exist_ok=True)
    (root / "benchmark" / "problems" / "more.csv").symlink_to(root / target)
    (warning,) = build(root).warnings
    assert "more.csv is not read" in warning


def test_numbers_are_read_as_spreadsheets_write_them(tmp_path):
    answers = {
        "2,000": "2000",
        "2\xa0000": "2000",
        "2.00E+03": "2000",
        "\N{MINUS SIGN}3": "-3",
        "\uff14": "4",
    }
    answers |= {same: same for same in ("100", "0.250", "3.125", "(1,100)", "4, 5", "2\xb2", "9" * 40)}
    write_rows(
        tmp_path / "p.jsonl", [{"id": answer, "question": "Why?", "answer": answer} for answer in answers]
    )
    assert {problem.id: problem.answer for problem in read_problems(tmp_path)} == answers


def test_a_repeated_problem_is_left_out_and_a_group_stays_in_one_split(root):
    rows = [row | {"group": f"g{index % 4}"} for index, row in enumerate(sums())]
    write_rows(
        root / "benchmark" / "problems" / "sums.jsonl", [*rows, rows[0] | {"id": "again", "group": "g1"}]
    )
    built = build(root)
    assert built.left_out == {"problem again": "another problem has the same question"}
    assert built.cases.groupby(["group", "split"])["problem_id"].nunique().tolist() == [2] * 4


def test_ready_made_variants_make_families_of_any_name(root):
    rows = [{"id": row["id"], "question": f"Calcule {row['id']}"} for row in sums(7)]
    extra = [rows[0], {"id": "000", "question": ""}, {"id": "gone", "question": "Eh?"}]
    write_rows(root / "benchmark" / "variants" / "french.jsonl", rows + extra)
    (root / "benchmark" / "variants" / "mine.csv").write_text(
        "id,family,question,answer\n003,Harder,Times 2?,1206"
    )
    built = build(root)
    assert built.cases.groupby(FAMILY)[DECAY].agg(["size", "count"]).to_dict("index") == {
        family: {"size": 8, "count": count}
        for family, count in {"distract": 8, "french": 7, "harder": 1, "typos": 8}.items()
    }
    variants = all_variants(root).set_index("question")
    assert list(variants["answer"][["Calcule 003", "Times 2?"]]) == ["603", "1206"]
    assert "written_by" not in variants
    assert built.rejections == {("french", "repeated a question"): 1, ("french", "had no text"): 1}
    assert "'gone'" in built.warnings[0]
    (root / "benchmark" / "variants" / "mine.csv").unlink()
    assert stale_files(root) == ["benchmark/variants/mine.csv"]


@needs_official_data
def test_the_public_challenges_files_are_read_as_they_are(root):
    problems, *variants = sorted((OFFICIAL_DATA / "logs" / "data").iterdir())
    shutil.copyfile(problems, root / "benchmark" / "problems" / "sums.jsonl")
    shutil.copytree(
        problems.parent, root / "benchmark" / "variants", ignore=shutil.ignore_patterns(problems.name)
    )
    build(root)
    variants = all_variants(root).set_index(FAMILY)
    assert set(variants.loc["expert_no_solution", "answer"]) == {"NaN"}
    assert list(variants.loc["rephrase", "written_by"]) == ["gpt-5.2-2025-12-11:low"] * 20


@pytest.mark.parametrize(
    ("family", "message"),
    [("rename", "Add a `writer`"), ("values", "nothing makes values"), ("frenhc", "did you mean 'french'")],
)
def test_a_family_that_nothing_makes_is_refused(root, family, message):
    write_rows(root / "benchmark" / "variants" / "french.jsonl", [{"id": "000", "question": "Quoi?"}])
    change_settings(root, families=["typos", family])
    with pytest.raises(InputError, match=message):
        build(root)


def test_templates_and_plain_problems_share_a_competition(root):
    cases = build(write_competition(root, [SMOL], families=["typos", "words"])).cases
    assert cases.groupby(FAMILY)[DECAY].count().to_dict() == {"typos": 24 + 8, "words": 24}
    assert len(cases) == 2 * (24 + 8)


def test_other_delimiters_make_no_new_problem_and_exact_measurement_warns_of_odd_answers(root):
    rows = [{"id": "a", "question": "Halve $1$."}, {"id": "b", "question": r"Halve \(1\)"}]
    write_rows(root / "benchmark" / "problems" / "more.jsonl", [row | {"answer": "1/2"} for row in rows])
    built = build(root)
    assert list(built.left_out) == ["problem b"]
    assert "are not whole numbers" in built.warnings[0]


def test_a_leftover_journal_of_replies_is_no_source(root):
    journal = root / "benchmark" / "replies" / "model" / "journal.jsonl"
    journal.parent.mkdir(parents=True)
    journal.touch()
    build(root)
    journal.unlink()
    assert stale_files(root) == []


def test_split_source_and_licence_are_optional(tmp_path):
    path = tmp_path / "a.csv"
    path.write_text("id,question,answer,Split,source,licence\na,One?,1,Final,My book,MIT\nb,Two?,2,,,\n")
    assert [(p.split, p.source, p.licence) for p in read_problems(tmp_path)] == [
        ("final", "My book", "MIT"),
        (None, "", ""),
    ]
    path.write_text("id,question,answer,split\na,One?,1,test\n")
    warnings = []
    assert read_problems(tmp_path, warnings.append)[0].split is None
    assert "not train, dev or final" in warnings[0]
