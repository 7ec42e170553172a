"""Entries of competition.yaml that name a file or folder of the bundle."""

import uuid
import zipfile
from dataclasses import dataclass, field
from difflib import get_close_matches

from decaybench.codabench.check.contents import MAC_FOLDER, Member, open_zip, some, unpacked_name
from decaybench.codabench.check.findings import Place, independent_check
from decaybench.codabench.check.programs import PROGRAM_KINDS, check_program
from decaybench.codabench.check.yaml_values import YamlValue

DATA_FOLDERS = ("input_data", "reference_data")
MOUNTED_KEYS = (*PROGRAM_KINDS, *DATA_FOLDERS)
"""What a task gives to containers. Any other resource is a download for participants."""


def is_uuid(value: object) -> bool:
    try:
        uuid.UUID(str(value))
    except ValueError:
        return False
    return True


def check_uuid(entry: YamlValue | None, of_what: str) -> None:
    if entry and not is_uuid(entry.value):
        entry.error(f"{entry.shown} is not a UUID.", f"Copy {of_what} from the site, or leave the key out.")


@dataclass
class Bundle:
    top: Member
    is_unstaged: bool = False
    """An organizer's own folder, to which `decaybench bundle` will add the programs and the image."""
    used: dict[str, int] = field(default_factory=dict)
    """The size of each file that competition.yaml names, itself or by its folder."""

    def locate(self, entry: YamlValue, *, or_uuid: bool = False) -> Member:
        path = str(entry.value)
        name = unpacked_name(path)
        if path.startswith("/") or ".." in path.split("/") or not path.strip():
            entry.reject(
                f"{entry.shown} is not a path inside the bundle.",
                "Write the path from the folder of competition.yaml, without `..`.",
            )
        if not (member := self.top.find(name)):
            or_else = ", and it is not the UUID of a resource on the site" if or_uuid else ""
            entry.reject(f"The bundle has no {entry.shown}{or_else}.", self._remedy_for_missing(name))
        if path.endswith("/") and not member.is_folder:
            entry.reject(f"{name} is a file, but the path ends with a slash.", "Remove the slash.")
        self.used |= {file.name: file.size for file in member.files()}
        if not self.is_unstaged:  # staging copies what a link leads to
            _check_links(member, entry)
        return member

    def _remedy_for_missing(self, name: str) -> str:
        if "\\" in name:
            return "Write the path with forward slashes."
        if self.is_unstaged and name.startswith(DATA_FOLDERS):
            return "Run `decaybench build`, or correct the path."
        folder, _, child = name.rpartition("/")
        parent = self.top.find(folder)
        siblings = {own.lower(): member.name for own, member in parent.children.items()} if parent else {}
        if nearest := get_close_matches(child.lower(), siblings, n=1, cutoff=0.8):
            return f"Add it, or did you mean {siblings[nearest[0]]}?"
        return "Add it, or correct the path, which starts at the folder of competition.yaml."

    def locate_file(self, entry: YamlValue) -> Member:
        if (member := self.locate(entry)).is_folder:
            entry.reject(f"{entry.shown} is a folder.", "Name a file.")
        return member

    @independent_check()
    def check_resource(self, entry: YamlValue) -> None:
        """A program, a data set or a download: a folder, a zip, or the UUID of one on the site."""
        if is_uuid(entry.value) and not self.top.find(str(entry.value)):
            return
        member = self.locate(entry, or_uuid=True)
        if not member.is_folder:
            _check_zip(entry, member)
            return
        if not str(entry.value).endswith("/"):
            entry.error(
                "Without a closing slash, the folder is zipped in a temporary place that all uploads share.",
                f"Write {entry.value}/.",
            )
        elif self.top.file(f"{member.name}.zip"):
            entry.error(
                f"Codabench zips this folder to {member.name}.zip, which replaces the bundle's file of that name.",
                "Rename or delete one of the two.",
            )
        if not any(member.files()):
            entry.warning("The folder holds no file.", "Fill it, or leave the key out.")
        if entry.key in PROGRAM_KINDS:
            check_program(member, PROGRAM_KINDS[entry.key], entry.at(f"{member.name}/"))


def _check_zip(entry: YamlValue, member: Member) -> None:
    place, remedy = entry.at(member.name), "Name a folder, with a closing slash, or a zip."
    with member.open() as file:
        if not zipfile.is_zipfile(file):
            if entry.key in MOUNTED_KEYS:
                entry.reject(
                    f"{entry.shown} is no zip. The upload passes, and every submission fails.", remedy
                )
            entry.warning(f"{entry.shown} is no zip, and participants get it as it is, unchecked.", remedy)
            return
        inner = open_zip(file, place, member.name)
        _check_links(inner, place)
        if entry.key in PROGRAM_KINDS:
            check_program(inner, PROGRAM_KINDS[entry.key], place)
    names = [name for name in inner.children if name not in (MAC_FOLDER, ".DS_Store")]
    if entry.key in DATA_FOLDERS and len(names) == 1 and inner.children[names[0]].is_folder:
        place.warning(
            f"Everything in the zip is inside {names[0]}/, and Codabench keeps that wrapping folder.",
            "Zip the folder's contents, unless the program looks for them in there.",
        )


def _check_links(member: Member, place: Place) -> None:
    if links := [file.name for file in member.files() if file.is_link]:
        report = place.error if member.is_folder else place.reject
        report(
            f"Codabench turns a symbolic link into a small text file: {some(links)}.",
            "Put the file itself in its place.",
        )
