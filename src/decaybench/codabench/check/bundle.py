"""The bundle as a whole, and the top level of its competition.yaml."""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from decaybench.codabench.check import keys
from decaybench.codabench.check.contents import Member, disk_member, open_zip, unpacked_name
from decaybench.codabench.check.findings import Finding, Place, independent_check
from decaybench.codabench.check.leaderboards import check_fact_sheet, check_leaderboards
from decaybench.codabench.check.pages import check_pages
from decaybench.codabench.check.phases import check_phases
from decaybench.codabench.check.programs import PROGRAM_KINDS
from decaybench.codabench.check.resources import Bundle, check_uuid
from decaybench.codabench.check.tasks import check_solutions, check_tasks, new_tasks
from decaybench.codabench.check.yaml_values import YamlValue, top_mapping
from decaybench.competition.config import COMPETITION_FILE
from decaybench.competition.shipped import SHIPPED
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.files import MEGABYTE, decode
from decaybench.runtime.formats.names import PRIVATE_FILE, TASK_FILE
from decaybench.runtime.formats.yaml_files import MAX_YAML_BYTES, YamlDocument

GIGABYTE = 1024 * MEGABYTE
HANGING_BYTES = GIGABYTE
QUOTA_BYTES = 15 * GIGABYTE
_EMAIL = re.compile(r"[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*@([^\W_][\w-]*\.)+[\w-]{2,}")
_IMAGE = re.compile(r"([\w.-]+(:\d+)?/)?[a-z0-9][a-z0-9._/-]*(:\w[\w.-]*)?(@\w+:[0-9a-f]{32,})?")


def check_bundle(path: Path, written: YamlDocument | None = None) -> list[Finding]:
    """The findings about a zip, or a folder laid out like one, with the errors first.

    For a folder that `bundle` has staged, `written` is the organizer's competition.yaml, whose lines are named.
    """
    if path.name == COMPETITION_FILE and path.is_file():
        path = path.parent
    place = Place(path.resolve().name, [])
    try:
        if path.is_dir():
            bundle = _folder_bundle(path)
            _check_contents(bundle, place, written)
            if not bundle.is_unstaged:  # whose data is not what `bundle` will pack
                _check_size(sum(bundle.used.values()), bundle.used, place)
        else:
            with path.open("rb") as file, independent_check():
                top = open_zip(file, place)
                _check_size(path.stat().st_size, {member.name: member.size for member in top.files()}, place)
                _check_contents(Bundle(top), place, written)
    except OSError as error:
        raise InputError(
            f"cannot read {error.filename or path}: {error.strerror}. Give a readable zip or folder of a bundle."
        ) from error
    # Tasks often share a program, and its faults are told once.
    return sorted(dict.fromkeys(place.findings), key=lambda finding: finding.severity != "error")


def _folder_bundle(root: Path) -> Bundle:
    is_ours = any(root.glob(f"input_data/*/{TASK_FILE}")) or (root / "benchmark" / "benchmark.yaml").is_file()
    has_programs = root.resolve() != SHIPPED and any((root / name).exists() for name in PROGRAM_KINDS)
    bundle = Bundle(disk_member(root), is_unstaged=is_ours and not has_programs)
    if bundle.is_unstaged:
        bundle.top.children.update({name: disk_member(SHIPPED / name, name) for name in PROGRAM_KINDS})
    return bundle


def _check_size(n_bytes: int, sizes: Mapping[str, int], place: Place) -> None:
    if n_bytes <= HANGING_BYTES:
        return
    size = f"The bundle has {n_bytes / GIGABYTE:.1f} GB"
    bulk = _bulk(sizes)
    remedy = "Move large data to the worker's /app/data, as `decaybench bundle --data DIR` does with states."
    if n_bytes > QUOTA_BYTES:
        place.error(f"{size}, and a user's storage quota is 15 GB unless the site raised it. {bulk}", remedy)
    else:
        place.warning(f"{size}, and uploads over about 1 GB often hang. {bulk}", remedy)


def _bulk(sizes: Mapping[str, int]) -> str:
    """Names the innermost file or folder that holds most of the bytes, or else the largest at the top."""
    totals: Counter[PurePosixPath] = Counter()
    for name, size in sizes.items():
        for path in (PurePosixPath(name), *PurePosixPath(name).parents[:-1]):
            totals[path] += size
    half = sum(sizes.values()) / 2
    path = max(totals, key=lambda path: (len(path.parts) if totals[path] > half else 0, totals[path]))
    return f"{path} holds {totals[path] / GIGABYTE:.1f} GB."


@independent_check()
def _check_contents(bundle: Bundle, place: Place, written: YamlDocument | None) -> None:
    if not (file := bundle.top.file(COMPETITION_FILE)):
        place.reject(f"There is no {COMPETITION_FILE} at the top level.", _where_it_is(bundle.top))
    if bundle.top.file(PRIVATE_FILE) and bundle.top.find("scoring_program/decaybench"):
        place.reject(
            "This is the private zip of `bundle --seal`, with the sealed problems and labels.",
            "Keep it for `rescore`, and upload the other one.",
        )
    place = place.at(COMPETITION_FILE)
    if bundle.is_unstaged:  # staging writes the file anew, in UTF-8
        text = decode(file.read(place, MAX_YAML_BYTES), COMPETITION_FILE)
    else:
        text = file.text(place, MAX_YAML_BYTES)
    top = top_mapping(text, place, written)
    _check_version(top)
    keys.TOP.check(top)
    for check in (_check_settings, check_pages, check_tasks, check_solutions, check_phases):
        check(top, bundle)
    check_leaderboards(top, _score_keys(top, bundle))
    if sheet := top.get("fact_sheet"):
        check_fact_sheet(sheet)


def _where_it_is(top: Member) -> str:
    for name, member in top.children.items():
        if re.fullmatch(r"competition\.ya?ml(\.txt)?", name.lower()):
            return f"Rename {name}: Codabench takes only that spelling."
        if member.file(COMPETITION_FILE):
            return f"It is inside {name}/, and a wrapping folder is refused: zip that folder's contents."
    return "Put it there, with the other files beside it."


def _check_version(top: YamlValue) -> None:
    version = top.fields.get("version")
    if version is None:
        top.error("With no `version`, the file is read in the old CodaLab 1.5 format.", "Add `version: 2`.")
    elif version.value is not None and str(version.value) != "2":
        version.error(f'It is {version.shown}, and must be exactly 2 or "2".', "Write `version: 2`.")


def _check_settings(top: YamlValue, bundle: Bundle) -> None:
    check_uuid(top.get("queue"), "the queue's vhost, not its name,")
    if (email := top.get("contact_email")) and email.value and not _EMAIL.fullmatch(str(email.value).strip()):
        email.error(f"{email.shown} is not an email address.", "Write one address, such as name@example.org.")
    if "docker_image" not in top.fields and not bundle.is_unstaged:
        top.warning(
            "With no `docker_image`, programs run in codalab/codalab-legacy:py37, on Python 3.7.",
            "Name the image that they were tested in.",
        )
    elif (image := top.get("docker_image")) and not _IMAGE.fullmatch(str(image.value)):
        image.error(
            f"{image.shown} is not an image's name. The upload passes, and then no worker can pull it.",
            "Write it as for `docker pull`, such as owner/name:1.0, with the name in lower case.",
        )


def _score_keys(top: YamlValue, bundle: Bundle) -> tuple[str, ...] | None:
    """Known only of our own scorer."""
    programs = (task.get("scoring_program") for task in new_tasks(top))
    scorers = {unpacked_name(str(program.value)) for program in programs if program}
    has_runtime = bundle.top.find("scoring_program/decaybench/runtime/scoring")
    if scorers != {"scoring_program"} or not (bundle.is_unstaged or has_runtime):
        return None
    # Imported here, as it loads pandas, which other bundles never need.
    from decaybench.runtime.scoring.scores import ALL_KEYS

    return ALL_KEYS
