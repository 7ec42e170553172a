"""Correcting a benchmark: errata.yaml, and texts that are mended."""

import shutil

import pytest

from decaybench.dataset.build import build
from decaybench.dataset.build_hashes import stale_files
from decaybench.dataset.dry_run import plan
from decaybench.dataset.errata import HEADER, entry_text, read_errata, variant_id
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.names import DECAY
from support.competitions import small_templates, write_competition
from support.models import SMOL
from support.running import first_in, phrases, plant_accuracies, with_errata, with_problems, write_plain
from support.sampling import all_variants, solve, sums, write_rows, write_sampled
from support.servers import scripted_server

FIRST, *OTHERS = sums()


@pytest.fixture
def first(tmp_path, monkeypatch):
    plant_accuracies(monkeypatch)
    return build(write_plain(tmp_path))


def cases_of(built, group="000"):
    return built.cases[built.cases["group"] == group]


def write_errata(root, text):
    (root / "benchmark").mkdir(exist_ok=True)
    (root / "benchmark" / "errata.yaml").write_text(text)
    return root


def test_corrected_keys_reach_the_labels_with_no_new_reply(tmp_path):
    # A distractor avoids the key, so drawing the variants under the new one could give other texts.
    problems = [FIRST | {"answer": 17}, *sums(4)[1:]]
    other_sum = "Compute $1 + 2$."
    with scripted_server(solve) as server:
        write_sampled(tmp_path, server.url, problems, families=["distract", "own"], variants_per_family=6)
        own = [{"id": "000", "question": other_sum, "answer": 4}, {"id": "001", "question": "Add 101 + 500."}]
        write_rows(tmp_path / "benchmark" / "variants" / "own.jsonl", own)
        before = cases_of(build(tmp_path)), set(all_variants(tmp_path)["question"])
    assert list(before[0]["base_accuracy"]) == [0, 0]

    with_errata(tmp_path, {"problem": "000", "answer": "600.0"})
    assert stale_files(tmp_path) == ["benchmark/errata.yaml"] and plan(tmp_path).work == []
    after = cases_of(build(tmp_path))
    assert after[["answer", "base_accuracy", DECAY]].values.tolist() == [["600", 1, 0], ["600", 1, 1]]
    assert list(after["case_id"]) == list(before[0]["case_id"])
    assert set(all_variants(tmp_path)["question"]) == before[1]

    with (tmp_path / "benchmark" / "errata.yaml").open("w") as errata:
        errata.write(HEADER + entry_text("000", "a slip", answer="600"))
        errata.write(entry_text(after["problem_id"].iloc[0], "it asks: what is 1 + 2?", other_sum, "3"))
    built = build(tmp_path)
    assert (list(cases_of(built)[DECAY]), built.n_measured, built.warnings) == ([0, 0], 0, [])
    assert build(tmp_path).changed_files == []


@pytest.mark.parametrize("name", [variant_id, lambda text: text.replace(" ", "\n", 1)])
def test_a_struck_variant_leaves_its_label_to_the_others(first, tmp_path, name):
    case, variants = first_in(first, "dev"), all_variants(tmp_path)
    struck, other = variants[variants["case_id"] == case["case_id"]].itertuples()
    built = build(
        with_errata(tmp_path, {"problem": case["group"], "variant": name(struck.question), "strike": True})
    )
    label = built.cases.set_index("case_id").loc[case["case_id"]]
    assert (label["permuted_accuracy"], built.n_measured) == (other.accuracy, 0)
    moved = abs(struck.accuracy - other.accuracy) / 2
    assert phrases(built.changes)["dev"][1:] == ["1 variant removed"]
    assert float(phrases(built.changes)["dev"][0].split()[-1]) == pytest.approx(moved, abs=6e-4)


def test_no_problem_is_drawn_in_place_of_a_struck_one_and_a_template_keeps_its_key(tmp_path, monkeypatch):
    plant_accuracies(monkeypatch)
    templates = dict(list(small_templates().items())[:4])
    problem_id = first_in(build(write_competition(tmp_path, [SMOL], templates)), "final")["problem_id"]
    built = build(with_errata(tmp_path, {"problem": problem_id, "strike": True}))
    assert (phrases(built.changes), built.n_measured) == ({"final": ["1 problem removed"]}, 0)
    assert built.left_out == {f"problem {problem_id}": "struck out in errata.yaml"}
    with pytest.raises(InputError, match="Correct the template"):
        build(with_errata(tmp_path, {"problem": problem_id, "answer": 1000}))


def test_errata_that_match_nothing_are_reported_and_a_confirmed_key_is_not(first, tmp_path):
    entries = [
        {"problem": "000", "answer": 600},
        {"problem": "0", "strike": True},
        {"problem": "001", "variant": "v0123456789ab", "strike": True},
    ]
    planned, built = plan(with_errata(tmp_path, *entries)), build(tmp_path)
    assert planned.warnings == built.warnings and built.changed_files == []
    no_problem, no_variant = built.warnings
    assert "errata.yaml, line 6 has no effect" in no_problem and "the problem '0'" in no_problem
    assert "the variant 'v0123456789ab' of the problem '001'" in no_variant


def test_two_names_of_one_problem_must_not_contradict_each_other(first, tmp_path):
    problem_id = cases_of(first)["problem_id"].iloc[0]
    with pytest.raises(InputError, match=r"line 6 contradicts .*line 3"):
        build(with_errata(tmp_path, {"problem": "000", "answer": 1}, {"problem": problem_id, "strike": True}))


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{problem: a, strike: true}", r"`errata\.1\.reason` is missing"),
        ("{problem: a, reason: why}", "give either `answer`"),
        ("{problem: a, answer: 1, strike: yes, reason: why}", "give either `answer`"),
        ("{problem: a, answer: '4,5', reason: why}", "can be read in two ways"),
        ("{problem: a, key: 1, reason: why}", "not a known key"),
        (r'{problem: a, answer: "\frac{1}{2}", reason: why}', "in single quotes"),
        # It would otherwise strike out the whole problem.
        ("{problem: a, variant: , strike: true, reason: why}", "`variant` is empty"),
    ],
)
def test_a_bad_entry_is_named_with_its_line(tmp_path, entry, message):
    with pytest.raises(InputError, match=rf"errata\.yaml, line 3: .*{message}"):
        read_errata(write_errata(tmp_path, f"{HEADER}- {entry}\n"))


def test_entries_alone_are_told_what_goes_above_them(tmp_path):
    with pytest.raises(InputError, match=f"must begin with these two lines.*\n{HEADER.strip()}"):
        read_errata(write_errata(tmp_path, entry_text("a", "unclear")))


def test_ids_and_keys_stay_as_they_are_typed(tmp_path):
    errata = read_errata(write_errata(tmp_path, HEADER + "- {problem: 010, answer: 12:30, reason: no}\n"))
    assert errata.key(["010"], "1") == "12:30"
    for text in ("", "# none yet\n", HEADER):
        assert list(read_errata(write_errata(tmp_path, text)).unmatched()) == []


def test_a_mended_problem_keeps_its_ids_and_its_place_though_it_would_now_fail(first, tmp_path, monkeypatch):
    plant_accuracies(monkeypatch, fails=lambda question: "$ please" in question.text)
    with_errata(tmp_path, {"problem": cases_of(first)["problem_id"].iloc[0], "answer": 7})
    kept = cases_of(first)[["case_id", "problem_id", "split"]]
    once = FIRST["question"].replace(",", "")
    for text in (once, once.replace("Compute", "Computes"), FIRST["question"], once):
        built = build(with_problems(tmp_path, [FIRST | {"question": text}, *OTHERS]))
        assert cases_of(built)[list(kept)].equals(kept) and built.warnings == []
        assert phrases(built.changes)[kept["split"].iloc[0]][0] == "1 problem reworded"
    shutil.rmtree(tmp_path / "input_data")
    shutil.rmtree(tmp_path / "reference_data")
    assert build(tmp_path).versions == built.versions


def test_problems_that_are_imported_again_under_other_ids_keep_their_cases_and_splits(first, tmp_path):
    again = [row | {"id": f"new-{row['id']}", "question": row["question"].replace(",", "")} for row in sums()]
    built = build(with_problems(tmp_path, again))
    assert built.cases[["case_id", "split"]].equals(first.cases[["case_id", "split"]])


def test_errata_under_another_name_are_reported(first, tmp_path):
    (tmp_path / "benchmark" / "errata.yml").write_text(HEADER)
    assert "errata.yml is not read" in plan(tmp_path).warnings[0]


@pytest.mark.parametrize(
    "edit",
    [
        {"question": FIRST["question"].replace("500", "501")},
        {"question": FIRST["question"].replace("+", "-"), "answer": -400},
        {"question": "A farm has 100 hens and buys 500. How many has it?"},
    ],
)
def test_another_problem_under_the_same_id_gets_new_cases(first, tmp_path, edit):
    built = build(with_problems(tmp_path, [FIRST | edit, *OTHERS]))
    assert list(phrases(built.changes).values()) == [["1 problem added", "1 problem removed"]]


def test_a_near_copy_does_not_take_the_ids_of_a_problem_that_is_there(first, tmp_path):
    mended = FIRST | {"question": FIRST["question"].replace(",", "")}
    build(with_problems(tmp_path, [mended, *OTHERS]))
    built = build(with_problems(tmp_path, [mended, FIRST | {"id": "copy", "group": "000"}, *OTHERS]))
    assert cases_of(built)["case_id"].nunique() == 4


def test_a_mended_template_keeps_its_cases(tmp_path, monkeypatch):
    plant_accuracies(monkeypatch)
    templates = dict(list(small_templates().items())[:4])
    before = build(write_competition(tmp_path, [SMOL], templates, families=["typos"])).cases
    templates["sum"]["wordings"] = [w.replace(" and", ", and") for w in templates["sum"]["wordings"]]
    after = build(write_competition(tmp_path, [SMOL], templates, families=["typos"])).cases
    assert after["case_id"].equals(before["case_id"])
    assert (after["original_problem"] != before["original_problem"]).sum() == 2
