"""The zip, and the files that competition.yaml names."""

import shutil
import zipfile

import pytest

from decaybench.codabench.check import bundle, check_bundle, contents
from decaybench.competition.init import start_folder
from decaybench.runtime.formats.archives import Limits
from support.cli import decaybench
from support.foreign_bundle import (
    ABSENT,
    COMPETITION,
    NESTED_ALIASES,
    UUID,
    Checker,
    assert_only,
    bundle_files,
    link,
    zipped,
)

SCORER = {"metadata.yaml": "command: python3 run.py", "run.py": ""}


@pytest.fixture
def check(tmp_path):
    return Checker(tmp_path)


def unpacked(check, changes=None, files=None):
    check(changes, files)
    shutil.unpack_archive(check.archive, check.archive.with_suffix(""))
    return check.archive.with_suffix("")


def test_a_sound_bundle_has_no_findings_though_its_dates_are_long_past(check):
    assert check() == []
    assert check_bundle(unpacked(check)) == []


def test_a_folder_gives_the_findings_of_its_zip(check):
    changes = {"tasks.0.input_data": "Flowers/", "terms": "nowhere.md", "phases.0.tasks": []}
    assert len(check(changes)) == 3
    assert check_bundle(unpacked(check, changes)) == check(changes)


@pytest.mark.parametrize("name", ["competition.yml", "Competition.yaml", "competition.yaml.txt"])
def test_competition_yaml_has_one_spelling(check, name):
    found = check(files={"competition.yaml": ABSENT, name: COMPETITION})
    assert_only(found, "error", "bundle.zip", f"Rename {name}")


def test_a_wrapping_folder_is_refused(check):
    check.archive.write_bytes(zipped({f"irises/{name}": data for name, data in bundle_files().items()}))
    assert_only(check_bundle(check.archive), "error", "bundle.zip", "inside irises/")


@pytest.mark.parametrize(
    ("old", "new", "place", "words"),
    [
        ("Irises", "!!python/object/apply:os.getcwd []", "line 2", "not safe YAML"),
        ("Irises", "Irises: a contest", "line 2", "in quotes"),
        ("Irises", "2020-02-31", "competition.yaml", "not safe YAML"),
        ("Irises", "no", "line 2, title", "as the bool False"),
        ("Irises", "1.10", "line 2, title", "as the float 1.1"),
        ("key: main", "key: 12:30", "leaderboards[0].key", "as the int 750"),
        ("Irises", "A\ntitle: B", "line 3, title", "also on line 2"),
        ("version", f"{NESTED_ALIASES}version", "", "aliases repeat over the limit"),
        (COMPETITION, "- a list", "competition.yaml", "not a mapping"),
    ],
)
def test_it_is_read_as_safe_yaml_1_1(check, old, new, place, words):
    assert_only(check.written(old, new), "error", place, words)


def test_anchors_and_merges_are_followed(check):
    text = "shared: &both {tasks: [0], name: Any}\n" + COMPETITION.replace("- name: Final", "- <<: *both")
    assert_only(check(files={"competition.yaml": text}), "warning", "line 1, shared", "ignores this key")


def test_the_file_must_be_utf8_but_may_be_saved_on_windows(check):
    assert check(files={"competition.yaml": COMPETITION.replace("\n", "\r\n").encode("utf-8-sig")}) == []
    assert_only(check(files={"competition.yaml": COMPETITION.encode("utf-16")}), "error", ".yaml", "UTF-8")


def test_an_entry_is_a_path_or_a_uuid(check):
    assert check({"tasks.0.input_data": UUID, "tasks.0.scoring_program": "./score/"}) == []


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ("https://example.org/data.zip", "not the UUID"),
        ("Flowers/", "did you mean flowers?"),
        ("flowers\\", "forward slashes"),
        ("/flowers/", "not a path inside"),
        ("../flowers/", "not a path inside"),
        ("terms.md/", "is a file"),
    ],
)
def test_any_other_entry_is_refused(check, value, words):
    assert_only(check({"tasks.0.input_data": value}), "error", "tasks[0].input_data", words)


def test_a_null_value_crashes_the_upload(check):
    assert_only(check({"tasks.0.input_data": None}), "error", "tasks[0].input_data", "leave the key out")


def test_a_folders_children_become_the_top_level(check):
    files = {"score/metadata.yaml": ABSENT, "score/v2/metadata.yaml": "command: true"}
    assert_only(check(files=files), "error", "score/", "Make v2/metadata.yaml that file")


def test_a_file_that_is_no_zip_fails_only_when_a_submission_runs(check):
    assert check({"tasks.0.scoring_program": "s.zip"}, {"s.zip": zipped(SCORER)}) == []
    assert_only(check({"tasks.0.input_data": "flowers/x.csv"}), "error", "input_data", "is no zip")
    assert_only(check({"phases.0.public_data": "flowers/x.csv"}), "warning", "public_data", "is no zip")


def test_folder_paths_end_with_a_slash(check):
    assert_only(check({"tasks.0.input_data": "flowers"}), "error", "input_data", "Write flowers/.")


def test_a_folders_zip_replaces_a_file_of_that_name(check):
    assert_only(check(files={"flowers.zip": zipped({"a": "1"})}), "error", "input_data", "flowers.zip")


@pytest.mark.parametrize("program", ["ingest", "score"])
def test_each_program_needs_metadata(check, program):
    assert_only(check(files={f"{program}/metadata.yaml": ABSENT}), "error", f"{program}/", "no metadata.yaml")


def test_metadata_is_the_second_choice(check):
    assert check(files={"score/metadata.yaml": ABSENT, "score/metadata": "command: python3 run.py"}) == []
    assert_only(check(files={"score/metadata": "old"}), "warning", "score/metadata.yaml", "is ignored")


@pytest.mark.parametrize(
    "text", ["", "python3 run.py", "comand: a", "command:", "command: [python3, run.py]"]
)
def test_metadata_is_a_mapping_with_a_string_under_command(check, text):
    (finding,) = check(files={"score/metadata.yaml": text})
    assert finding.severity == "error" and finding.place.startswith("score/metadata.yaml")


def test_other_metadata_keys_are_harmless(check):
    assert check(files={"score/metadata.yaml": "command: python3 run.py\ndescription: Scores"}) == []


def test_a_symlink_turns_into_a_text_file(check):
    assert_only(check(files={link("flowers/more.csv"): "x.csv"}), "error", "input_data", "flowers/more.csv")
    inner = {"s.zip": zipped(SCORER | {link("lib"): "/lib"})}
    assert_only(check({"tasks.0.scoring_program": "s.zip"}, inner), "error", "s.zip", "symbolic link")


def test_a_folders_links_are_reported_and_never_followed(check):
    folder = unpacked(check)
    (folder / "flowers" / "loop").symlink_to(folder)
    assert_only(check_bundle(folder), "error", "input_data", "flowers/loop")


@pytest.mark.parametrize("name", ["../notes.txt", "/notes.txt", "flowers/../notes.txt", "flowers\\b.csv"])
def test_names_that_unpack_elsewhere(check, name):
    assert_only(check(files={name: "1"}), "error", "bundle.zip", name)


def test_a_repeated_member(check):
    assert_only(check(files={"./terms.md": "Other terms."}), "error", "bundle.zip", "terms.md twice")


def test_no_wrapping_folder_is_removed_from_an_inner_zip(check):
    inner = {"s.zip": zipped({f"s/{name}": data for name, data in SCORER.items()})}
    assert_only(check({"tasks.0.scoring_program": "s.zip"}, inner), "error", "s.zip", "s/metadata.yaml")
    assert_only(check({"tasks.0.input_data": "s.zip"}, inner), "warning", "s.zip", "inside s/")


def test_macosx_is_not_removed(check):
    assert_only(check(files={"__MACOSX/._terms.md": "x"}), "warning", "bundle.zip", "__MACOSX")


def test_unpacking_may_take_an_hour_at_most(check, monkeypatch):
    monkeypatch.setattr(contents, "BUNDLE_LIMITS", Limits(5, 10**9, 10**9))
    assert_only(check(), "error", "bundle.zip", "one hour")


@pytest.mark.parametrize(("gigabytes", "severity", "words"), [(2, "warning", "hang"), (16, "error", "quota")])
def test_large_bundles(check, gigabytes, severity, words):
    folder = unpacked(check)
    for name in ("flowers/sparse.bin", "never_named.bin"):
        with (folder / name).open("wb") as file:
            file.truncate(gigabytes * bundle.GIGABYTE)
    assert_only(check_bundle(folder), severity, "bundle", words)
    assert f"flowers/sparse.bin holds {gigabytes}.0 GB" in str(check_bundle(folder)[0])


def test_a_large_zip_names_the_folder_of_many_files_that_fills_it(check, monkeypatch):
    monkeypatch.setattr(bundle, "HANGING_BYTES", 100)
    shards = {f"flowers/shards/{index}.bin": "x" * 9000 for index in range(4)}
    assert_only(check(files=shards), "warning", "bundle.zip", "flowers/shards holds")


def test_a_new_competition_starts_unpublished(check):
    assert_only(check({"published": True}), "error", "published", "publish it on the site")


@pytest.mark.parametrize(
    "damage", [lambda z: b"", lambda z: z[: len(z) // 2], lambda z: z.replace(b"Play fair", b"Play foul")]
)
def test_a_damaged_zip(check, damage):
    check.archive.write_bytes(damage(zipped(bundle_files())))
    assert_only(check_bundle(check.archive), "error", "bundle.zip", "not a zip that Python can unpack")


def test_an_encrypted_zip(check):
    with zipfile.ZipFile(check.archive, "w") as archive:
        archive.writestr("competition.yaml", COMPETITION)
        archive.infolist()[0].flag_bits |= 1
    assert_only(check_bundle(check.archive), "error", "bundle.zip", "password")


def test_an_organizers_folder_is_checked_as_it_would_be_bundled(tmp_path):
    start_folder(tmp_path)
    for name in ("input_data/{}/task.yaml", "reference_data/{}/labels.csv"):
        for phase in ("dev", "final"):
            (tmp_path / name.format(phase)).parent.mkdir(parents=True)
            (tmp_path / name.format(phase)).touch()
    assert check_bundle(tmp_path) == []
    settings = tmp_path / "competition.yaml"
    settings.write_text(settings.read_text().replace("key: spearman", "key: Spearman"))
    assert_only(check_bundle(tmp_path), "error", ".key", "The scorer writes no 'Spearman'")


def test_a_folder_that_is_not_built_yet_is_told_so(tmp_path):
    start_folder(tmp_path)
    (tmp_path / "benchmark").mkdir()
    (tmp_path / "benchmark" / "benchmark.yaml").touch()
    assert ["decaybench build" in finding.remedy for finding in check_bundle(tmp_path)] == [True] * 4


def test_the_command_fails_on_errors_only_and_keeps_text_as_text(check, tmp_path):
    check({"docker_image": ABSENT})
    assert "no errors, 1 warning." in decaybench("check", check.archive).stdout
    check({"[red]a\n\x1b[2J": 1})
    lines = decaybench("check", check.archive, status=1).stdout.splitlines()
    assert len(lines) == 2 and "[red]a" in lines[0] and "\x1b" not in lines[0]
    assert "cannot read" in decaybench("check", tmp_path / "absent.zip", status=2).stderr
