"""The bundle as a whole, and the top level of its competition.yaml."""

import re
from pathlib import Path

from decaybench.codabench.check import keys
from decaybench.codabench.check.contents import Contents, FolderContents, open_zip, unpacked_name
from decaybench.codabench.check.findings import Finding, Place
from decaybench.codabench.check.keys import Fields
from decaybench.codabench.check.leaderboards import check_fact_sheet, check_leaderboards
from decaybench.codabench.check.pages import check_pages
from decaybench.codabench.check.phases import check_phases
from decaybench.codabench.check.resources import Bundle, check_uuid
from decaybench.codabench.check.tasks import check_solutions, check_tasks
from decaybench.codabench.check.yaml_values import YamlValue, top_mapping, utf8
from decaybench.competition.config import COMPETITION_FILE
from decaybench.competition.shipped import SHIPPED
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.files import MEGABYTE, decode
from decaybench.runtime.formats.names import TASK_FILE
from decaybench.runtime.formats.yaml_files import MAX_YAML_BYTES, YamlDocument

GIGABYTE = 1024 * MEGABYTE
HANGING_BYTES = GIGABYTE
QUOTA_BYTES = 15 * GIGABYTE
_PROGRAMS = ("ingestion_program", "scoring_program")
_EMAIL = re.compile(r"[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*@([^\W_][\w-]*\.)+[\w-]{2,}")
_IMAGE = re.compile(r"([\w.-]+(:\d+)?/)?[a-z0-9][a-z0-9._/-]*(:\w[\w.-]*)?(@\w+:[0-9a-f]{32,})?")


def check_bundle(path: Path, written: YamlDocument | None = None) -> list[Finding]:
    """The findings about a zip, or a folder laid out like one, with the errors first.

    For a folder that `bundle` has staged, `written` is the organizer's competition.yaml, whose lines are named.
    """
    if path.name == COMPETITION_FILE and path.is_file():
        path = path.parent
    place = Place(path.resolve().name, [])
    if path.is_dir():
        bundle = _folder_bundle(path)
        _check_contents(bundle, place, written)
        files = {file for name in bundle.used for file in bundle.contents.files(name)}
        _check_size(sum(map(bundle.contents.size, files)), place)
    else:
        try:
            file = path.open("rb")
        except OSError as error:
            raise InputError(
                f"cannot read {path}: {error.strerror}. Give a bundle's zip or folder."
            ) from error
        with file:
            _check_size(path.stat().st_size, place)
            if contents := open_zip(file, place):
                _check_contents(Bundle(contents), place, written)
    # Tasks often share a program, and its faults are told once.
    return sorted(dict.fromkeys(place.findings), key=lambda finding: finding.severity != "error")


def _folder_bundle(root: Path) -> Bundle:
    is_ours = any(root.glob(f"input_data/*/{TASK_FILE}")) or (root / "benchmark" / "benchmark.yaml").is_file()
    if is_ours and (root.resolve() == SHIPPED or not any((root / name).exists() for name in _PROGRAMS)):
        return Bundle(FolderContents(root, {name: SHIPPED / name for name in _PROGRAMS}), is_unstaged=True)
    return Bundle(FolderContents(root))


def _check_size(n_bytes: int, place: Place) -> None:
    size, remedy = f"The bundle has {n_bytes / GIGABYTE:.1f} GB", "Move large data to the worker's /app/data."
    if n_bytes > QUOTA_BYTES:
        place.error(f"{size}, and a user's storage quota is 15 GB unless the site raised it.", remedy)
    elif n_bytes > HANGING_BYTES:
        place.warning(f"{size}, and uploads over about 1 GB often hang.", remedy)


def _check_contents(bundle: Bundle, place: Place, written: YamlDocument | None) -> None:
    document = _read_competition(bundle, place, written)
    if document is None:
        return
    _check_version(document)
    top = keys.read_level(document, keys.TOP)
    _check_settings(document, top, bundle)
    check_pages(top, bundle)
    tasks = check_tasks(top, bundle)
    task_indexes = keys.unique_values(tasks, "index")
    check_solutions(top, bundle, tasks, task_indexes)
    check_phases(top, bundle, tasks, task_indexes)
    check_leaderboards(top, _score_keys(bundle, tasks))
    check_fact_sheet(top)


def _read_competition(bundle: Bundle, place: Place, written: YamlDocument | None) -> YamlValue | None:
    if not bundle.contents.is_file(COMPETITION_FILE):
        place.error(f"There is no {COMPETITION_FILE} at the top level.", _where_it_is(bundle.contents))
        return None
    place = place.at(COMPETITION_FILE)
    content = bundle.contents.read(COMPETITION_FILE, place, MAX_YAML_BYTES)
    if content is None:
        return None
    # Staging writes the file anew, in UTF-8.
    text = decode(content, COMPETITION_FILE) if bundle.is_unstaged else utf8(content, place)
    return None if text is None else top_mapping(text, place, written)


def _where_it_is(contents: Contents) -> str:
    for name in contents.children(""):
        if re.fullmatch(r"competition\.ya?ml(\.txt)?", name.lower()):
            return f"Rename {name}: Codabench takes only that spelling."
        if contents.is_file(f"{name}/{COMPETITION_FILE}"):
            return f"It is inside {name}/, and a wrapping folder is refused: zip that folder's contents."
    return "Put it there, with the other files beside it."


def _check_version(document: YamlValue) -> None:
    version = document.fields.get("version")
    if version is None:
        document.error(
            "With no `version`, the file is read in the old CodaLab 1.5 format.", "Add `version: 2`."
        )
    elif version.value is not None and str(version.value) != "2":
        version.error(f'It is {version.shown}, and must be exactly 2 or "2".', "Write `version: 2`.")


def _check_settings(document: YamlValue, top: Fields, bundle: Bundle) -> None:
    if "queue" in top:
        check_uuid(top["queue"], "the queue's vhost, not its name,")
    if (email := top.get("contact_email")) and email.value and not _EMAIL.fullmatch(str(email.value).strip()):
        email.error(f"{email.shown} is not an email address.", "Write one address, such as name@example.org.")
    if "docker_image" not in document.fields and not bundle.is_unstaged:
        document.warning(
            "With no `docker_image`, programs run in codalab/codalab-legacy:py37, on Python 3.7.",
            "Name the image that they were tested in.",
        )
    elif (image := top.get("docker_image")) and not _IMAGE.fullmatch(str(image.value)):
        image.error(
            f"{image.shown} is not an image's name. The upload passes, and then no worker can pull it.",
            "Write it as for `docker pull`, such as owner/name:1.0, with the name in lower case.",
        )


def _score_keys(bundle: Bundle, tasks: list[Fields]) -> tuple[str, ...] | None:
    """Known only of our own scorer."""
    scorers = {
        unpacked_name(str(task["scoring_program"].value)) for task in tasks if "scoring_program" in task
    }
    has_runtime = bundle.contents.is_folder("scoring_program/decaybench/runtime/scoring")
    if scorers != {"scoring_program"} or not (bundle.is_unstaged or has_runtime):
        return None
    # Imported here, as it loads pandas, which other bundles never need.
    from decaybench.runtime.scoring.scores import PAIR_KEY, SCORE_KEYS

    return (*SCORE_KEYS, PAIR_KEY)
