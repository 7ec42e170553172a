"""competition.yaml, key by key."""

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from support.foreign_bundle import ABSENT, COMPETITION, UUID, Checker, assert_only, picture

BOARD, COLUMN, QUESTION = "leaderboards.0", "leaderboards.0.columns.1", "fact_sheet.team"
START, END = '"2020-01-01 09:00:00"', '"2020-02-01 18:00:00"'
AVERAGE = {f"{COLUMN}.computation": "avg", f"{COLUMN}.computation_indexes": [0]}


@pytest.fixture
def check(tmp_path):
    return Checker(tmp_path)


def place(path):
    return "".join(f"[{step}]" if step.isdigit() else f".{step}" for step in path.split(".")).lstrip(".")


def paths(levels):
    return [f"{level}.{key}".lstrip(".") for level, keys in levels.items() for key in keys.split()]


@pytest.mark.parametrize(
    ("path", "meant"),
    [
        ("docker-image", "docker_image"),
        ("pages.0.Title", "title"),
        ("tasks.0.reference", "reference_data"),
        ("solutions.0.descripton", "description"),
        ("phases.0.time_limit", "execution_time_limit"),
        (f"{BOARD}.submision_rule", "submission_rule"),
        (f"{COLUMN}.sort", "sorting"),
    ],
)
def test_unknown_keys_are_ignored_at_every_level(check, path, meant):
    assert_only(check({path: 1}), "error", place(path), f"Did you mean `{meant}`?")


@pytest.mark.parametrize(
    "path",
    paths(
        {
            "": "title image terms pages phases leaderboards",
            "pages.0": "title file",
            "tasks.0": "name scoring_program",
            "solutions.0": "index tasks path",
            "phases.1": "name start tasks",
            BOARD: "title key columns",
            COLUMN: "title key index",
            QUESTION: "key type title selection is_required is_on_leaderboard",
        }
    ),
)
def test_required_keys(check, path):
    parent, _, key = path.rpartition(".")
    assert_only(check({path: ABSENT}), "error", place(parent), f"`{key}`")


@pytest.mark.parametrize(
    ("path", "words"), [("tasks", "`tasks` is missing"), ("tasks.0.index", "`index` is missing")]
)
def test_required_keys_that_others_refer_to(check, path, words):
    assert words in check({path: ABSENT})[0].problem


@pytest.mark.parametrize(
    ("path", "limit"),
    [
        *((path, 256) for path in ("title", "reward", "tasks.0.name", "solutions.0.name", "phases.0.name")),
        *((path, 36) for path in (f"{BOARD}.key", f"{COLUMN}.title", f"{COLUMN}.key")),
        ("pages.0.title", 255),
        ("docker_image", 128),
        (f"{BOARD}.title", 64),
    ],
)
def test_lengths(check, path, limit):
    assert check({path: "a" * limit}) == []
    assert_only(check({path: "a" * (limit + 1)}), "error", place(path), f"takes {limit}")


@pytest.mark.parametrize(
    "path",
    paths(
        {
            "": "registration_auto_approve enable_detailed_results make_programs_available "
            "make_input_data_available show_detailed_results_in_submission_panel auto_run_submissions "
            "show_detailed_results_in_leaderboard can_participants_make_submissions_public forum_enabled",
            "phases.1": "auto_migrate_to_this_phase hide_output hide_prediction_output hide_score_output",
            BOARD: "hidden",
            COLUMN: "hidden",
        }
    ),
)
def test_booleans(check, path):
    assert check({path: True}) == check({path: False}) == []
    assert_only(check({path: "false"}), "error", place(path), "without quotes")


ACCEPTED = {
    "version as text": {"version": "2"},
    "a number as a title": {"title": 2026},
    "no solutions or fact sheet": {"solutions": ABSENT, "fact_sheet": ABSENT},
    "optional texts": {"description": "Flowers", "reward": "Seeds", "contact_email": "a.b+c@example.co.uk"},
    "a queue": {"queue": UUID, "phases.0.execution_time_limit": 7200},
    "a benchmark": {"competition_type": "benchmark"},
    "an image by digest": {"docker_image": "registry.example.org:5000/a/b@sha256:" + "0" * 64},
    "a task with a scorer alone": {"tasks.0": {"index": 0, "name": "T", "scoring_program": "score/"}},
    "an existing task": {"tasks.0": {"index": 0, "key": UUID}},
    "an existing solution": {"solutions.0": {"index": 0, "tasks": [0], "key": UUID}},
    "indexes that are renumbered": {"phases.0.index": 3, "phases.1.index": 7},
    "limits lifted by 0 or null": {"phases.0.max_submissions": 0, "phases.0.max_submissions_per_day": None},
    "downloads": {"phases.0.starting_kit": "example/", "phases.0.public_data": UUID},
    "a forced rule": {f"{BOARD}.submission_rule": "Force_Latest_Multiple", f"{BOARD}.primary_index": 1},
    "a computed column": AVERAGE | {f"{COLUMN}.sorting": "asc", f"{COLUMN}.precision": 4},
    "a checkbox": {f"{QUESTION}.type": "checkbox", f"{QUESTION}.selection": [True, False]},
    "a choice": {f"{QUESTION}.type": "select", f"{QUESTION}.selection": ["Red", "Blue"]},
}


@pytest.mark.parametrize("changes", ACCEPTED.values(), ids=ACCEPTED)
def test_accepted(check, changes):
    assert check(changes) == []


# The changes, the last of which is the place, and words of the finding.
ERRORS = {
    "version 2.0 is refused": ({"version": 2.0}, "exactly 2"),
    "a blank title": ({"title": " "}, "blank"),
    "pages are a list": ({"pages": "overview.md"}, "must be a list"),
    "a page is a mapping": ({"pages.0": "overview.md"}, "must be a mapping"),
    "a page's file exists": ({"pages.0.file": "overveiw.md"}, "did you mean overview.md?"),
    "terms are a file": ({"terms": "flowers/"}, "is a folder"),
    "an image's name is not checked at upload": ({"docker_image": "My Image"}, "no worker can pull"),
    "the queue is its vhost, not its name": ({"queue": "gpu-queue"}, "not its name"),
    "the email is a valid address": ({"contact_email": "team at example.org"}, "not an email"),
    "two competition types": ({"competition_type": "challenge"}, "competition, benchmark"),
    "task indexes are unique": ({"tasks.1": {"key": UUID}, "tasks.1.index": 0}, "also the value of tasks[0]"),
    "a task's key is a UUID": ({"tasks.0": {"index": 0}, "tasks.0.key": "irises"}, "not a UUID"),
    "ingestion during scoring sees the labels": ({"tasks.0.ingestion_only_during_scoring": True}, "labels"),
    "a solution's tasks are known": ({"solutions.0.tasks.0": 4}, "No task has the index"),
    "a phase's tasks are known": ({"phases.0.tasks.0": "0"}, "without quotes"),
    "an empty task list runs nothing": ({"phases.0.tasks": []}, "nothing can run"),
    "a start equal to the last end is refused": ({"phases.1.start": END.strip('"')}, "equal times"),
    "phases do not overlap": ({"phases.1.start": "2020-01-15 00:00:00"}, "phases[0] ends at"),
    "an end before its start is not caught": ({"phases.1.end": "2020-01-20 12:00:00"}, "never opens"),
    "a time limit is whole seconds": ({"phases.0.execution_time_limit": 90.5}, "not a whole number"),
    "a time limit of 0 is 600": ({"phases.0.execution_time_limit": 0}, "600 seconds"),
    "a negative limit": ({"phases.0.max_submissions": -1}, "out of range"),
    "the limit per person is ignored": (
        {"phases.0.max_submissions_per_person": 3},
        "Write `max_submissions`",
    ),
    "a kit belongs to a phase": ({"starting_kit": "example/"}, "Move it to a phase"),
    "public data belongs to a phase": ({"tasks.0.public_data": "flowers/"}, "Move it to a phase"),
    "a kit exists": ({"phases.0.starting_kit": "kit/"}, "has no 'kit/'"),
    "no migration to the first phase": ({"phases.0.auto_migrate_to_this_phase": True}, "first phase"),
    "the rule is spelled exactly": ({f"{BOARD}.submission_rule": "force_last"}, "Force_Last"),
    "primary_index is a column's": ({f"{BOARD}.primary_index": 2}, "leaderboard breaks"),
    "a board has columns": ({f"{BOARD}.columns": []}, "empty"),
    "column keys are unique": ({f"{COLUMN}.key": "accuracy"}, "its own key"),
    "column indexes are unique": ({f"{COLUMN}.index": 0}, "its own index"),
    "column indexes start at 0": ({f"{COLUMN}.index": -1}, "from 0"),
    "two sortings": ({f"{COLUMN}.sorting": "ascending"}, "desc, asc"),
    "four computations": (
        {f"{COLUMN}.computation_indexes": [0], f"{COLUMN}.computation": "mean"},
        "avg, sum",
    ),
    "computed from other columns": (AVERAGE | {f"{COLUMN}.computation_indexes.0": 1}, "from itself"),
    "computed from existing columns": (AVERAGE | {f"{COLUMN}.computation_indexes.0": 5}, "No column"),
    "a fact sheet is a mapping": ({"fact_sheet": ["team"]}, "must be a mapping"),
    "a question has six keys": ({f"{QUESTION}.hint": "Any"}, "exactly six"),
    "a question's key is its id": ({f"{QUESTION}.key": "name"}, "Write team."),
    "three question types": ({f"{QUESTION}.type": "radio"}, "checkbox, text, select"),
    "a text's selection": ({f"{QUESTION}.selection": ["a"]}, 'Write ""'),
    "a checkbox's selection": (
        {f"{QUESTION}.type": "checkbox", f"{QUESTION}.selection": [1, 0]},
        "[true, false]",
    ),
    "a choice's selection": ({f"{QUESTION}.type": "select", f"{QUESTION}.selection": []}, "list of choices"),
    "a boolean is_required counts as no": ({f"{QUESTION}.is_required": True}, "counts as no"),
    "so does True in quotes": ({f"{QUESTION}.is_on_leaderboard": "True"}, "counts as no"),
}
WARNINGS = {
    "with a key the rest of a task is ignored": (
        {"tasks.0": {"index": 0, "key": UUID, "name": "T", "input_data": "nowhere/"}},
        "ignored: name, input_data",
    ),
    "participants can download solutions": ({"solutions.0.path": "species/"}, "tasks[0].reference_data"),
    "and public data": ({"phases.0.public_data": "species/"}, "can download"),
    "several tasks hide failures": (
        {"tasks.1": {"index": 1, "key": UUID}, "phases.0.tasks": [0, 1]},
        "Finished",
    ),
    "the common queue caps the time": ({"phases.0.execution_time_limit": 7200}, "caps the limit"),
    "only the first board is used": (
        {"leaderboards.1": yaml.safe_load(COMPETITION)["leaderboards"][0]},
        "first",
    ),
}


@pytest.mark.parametrize(("changes", "words"), ERRORS.values(), ids=ERRORS)
def test_errors(check, changes, words):
    assert_only(check(changes), "error", place([*changes][-1]), words)


@pytest.mark.parametrize(("changes", "words"), WARNINGS.values(), ids=WARNINGS)
def test_warnings(check, changes, words):
    assert_only(check(changes), "warning", place([*changes][-1]), words)


def test_without_a_version_it_is_the_old_format(check):
    assert_only(check({"version": ABSENT}), "error", "competition.yaml", "CodaLab 1.5")


def test_the_default_image_is_python_3_7(check):
    assert_only(check({"docker_image": ABSENT}), "warning", "competition.yaml", "py37")


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF"])
def test_logo_formats(check, kind):
    assert check(files={"logo.png": picture(kind)}) == []


@pytest.mark.parametrize(
    "logo",
    [b"<svg/>", picture("BMP"), picture()[:80], picture(size=(500, 2))],
    ids=["svg", "bmp", "cut", "flat"],
)
def test_the_logo_is_decoded_and_scaled(check, logo):
    assert_only(check(files={"logo.png": logo}), "error", "line 3, image", "")


@pytest.mark.parametrize(("name", "where"), [("terms.md", "terms"), ("overview.md", "pages[0].file")])
def test_terms_and_pages_are_text_and_not_empty(check, name, where):
    assert_only(check(files={name: " \n"}), "error", where, "is empty")
    assert_only(check(files={name: "Café".encode("cp1252")}), "error", name, "UTF-8")


@pytest.mark.parametrize(
    "text", ["![](logo.png)", '<img src="./logo.png">', "[t]: terms.md#top", "[d](flowers/)"]
)
def test_links_to_other_bundle_files_break(check, text):
    page = f"```\n[a](code.md)\n```\n{text}"
    assert_only(check(files={"overview.md": page}), "error", "overview.md, line 4", "breaks")


def test_other_links_and_formulas_are_fine(check):
    page = (
        "[a](https://example.org/a.png) [b](#top) [c](mailto:a@example.org) `[d](d.md)` $f[x](y)$ [e](/faq)"
    )
    assert check(files={"overview.md": page}) == []


def test_index_sorts_the_phases(check):
    early, late = yaml.safe_load(COMPETITION)["phases"]
    assert_only(check({"phases": [late | {"index": 1}, early]}), "warning", "phases", "phases[1], phases[0]")


def test_all_but_the_last_phase_need_an_end(check):
    assert_only(check({"phases.0.end": ABSENT}), "error", "phases[0]", "Add `end`")


def test_a_number_that_yaml_reads_in_another_base(check):
    found = check.written("name: Final", "name: Final\n    max_submissions: 010")
    assert_only(found, "warning", "max_submissions", "as 8")


def test_an_unquoted_time_is_reset_to_midnight(check):
    assert_only(check.written(START, START.strip('"')), "error", "line 19, phases[0].start", f"Write {START}")
    assert check.written(START, "2020-01-01 00:00:00") == []


def test_phases_are_compared_at_the_times_that_the_server_keeps(check):
    found = check.written('"2020-02-01 18:00:01"', "2020-02-01 18:00:01")
    assert "starts at 2020-02-01 00:00:00" in found[1].problem


@pytest.mark.parametrize("start", ['"2020-01-01T09:00:00Z"', '"2020-01-01 09:00 UTC"', "2020-01-01 09:00"])
def test_a_string_keeps_its_time(check, start):
    assert check.written(START, start) == []


def test_an_offset_is_thrown_away(check):
    assert_only(
        check.written(START, '"2020-01-01 09:00:00+02:00"'), "error", "start", '"2020-01-01 07:00:00"'
    )
    assert_only(check.written(START, '"2020-01-01 09:00:00 CEST"'), "error", "start", "throws CEST away")


@pytest.mark.parametrize("end", ["2020-02-01", '"2020-02-01"'])
def test_a_bare_date_ends_at_the_beginning_of_the_day(check, end):
    bare, gap = check.written(END, end)
    assert_only([bare], "warning", "phases[0].end", '"2020-02-01 23:59:59"')
    assert_only([gap], "warning", "phases[1].start", "ends at 2020-02-01 00:00:00, and then no phase is open")


def test_a_gap_between_phases_is_pointed_out_unless_it_is_a_way_of_writing(check):
    assert_only(check.written(END, '"2020-01-31 18:00:00"'), "warning", "phases[1].start", "no phase is open")
    assert check.written(END, '"2020-02-01 17:59"') == []


@pytest.mark.parametrize(
    "start", ["soon", '"18:00"', "2020", "January 2020", '"2020-02-30"', '"2020-01-01 9:00+99"']
)
def test_a_date_is_whole_and_never_filled_in_from_today(check, start):
    assert_only(check.written(START, start), "error", "phases[0].start", "not a whole date")


def test_an_ambiguous_date_is_spelled_out(check):
    assert_only(check.written(START, "01/02/2020"), "warning", "start", "2 January 2020")


def test_the_default_primary_index_needs_a_column_0(check):
    assert_only(check({f"{BOARD}.columns.0.index": 2}), "error", place(BOARD), "0 by default")


@pytest.mark.parametrize("path", AVERAGE)
def test_a_computation_and_its_indexes_come_together(check, path):
    assert_only(check({path: AVERAGE[path]}), "error", place(COLUMN), "come together")


def every_path(value, prefix=""):
    children = (
        enumerate(value) if isinstance(value, list) else value.items() if isinstance(value, dict) else ()
    )
    return [
        path for key, child in children for path in [f"{prefix}{key}", *every_path(child, f"{prefix}{key}.")]
    ]


SCALARS = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text()
    | st.dates()
    | st.datetimes()
    | st.binary()
)


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    path=st.sampled_from(every_path(yaml.safe_load(COMPETITION))),
    value=SCALARS | st.lists(SCALARS, max_size=2) | st.dictionaries(SCALARS, SCALARS, max_size=2),
)
def test_any_value_anywhere_gives_findings_and_no_crash(check, path, value):
    for finding in check({path: value}):
        assert finding.place and finding.remedy and str(finding).isprintable()
