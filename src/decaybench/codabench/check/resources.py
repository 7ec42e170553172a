"""Entries of competition.yaml that name a file or folder of the bundle."""

import uuid
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches

from decaybench.codabench.check.contents import MAC_FOLDER, Contents, joined, open_zip, some, unpacked_name
from decaybench.codabench.check.findings import Place
from decaybench.codabench.check.yaml_values import YamlValue

DATA_FOLDERS = ("input_data", "reference_data")


def is_uuid(value: object) -> bool:
    try:
        uuid.UUID(str(value))
    except ValueError:
        return False
    return True


def check_uuid(entry: YamlValue, of_what: str) -> None:
    if not is_uuid(entry.value):
        entry.error(f"{entry.shown} is not a UUID.", f"Copy {of_what} from the site, or leave the key out.")


@dataclass(frozen=True)
class Resource:
    """A program or data set, as a container or a participant gets it."""

    contents: Contents
    top: str
    place: Place

    def children(self) -> list[str]:
        return [name for name in self.contents.children(self.top) if name not in (MAC_FOLDER, ".DS_Store")]

    def path(self, name: str) -> str:
        return joined(self.top, name)


@dataclass
class Bundle:
    contents: Contents
    is_unstaged: bool = False
    """An organizer's own folder, to which `decaybench bundle` will add the programs and the image."""
    used: set[str] = field(default_factory=set)
    """The files and folders that competition.yaml names."""

    def locate(self, entry: YamlValue, *, or_uuid: bool = False) -> str | None:
        """The name of the file or folder, if the bundle has it."""
        path = str(entry.value)
        name = unpacked_name(path)
        if path.startswith("/") or ".." in path.split("/") or not path.strip():
            entry.error(
                f"{entry.shown} is not a path inside the bundle.",
                "Write the path from the folder of competition.yaml, without `..`.",
            )
        elif not self.contents.exists(name):
            or_else = ", and it is not the UUID of a resource on the site" if or_uuid else ""
            entry.error(f"The bundle has no {entry.shown}{or_else}.", self._remedy_for_missing(name))
        elif path.endswith("/") and not self.contents.is_folder(name):
            entry.error(f"{name} is a file, but the path ends with a slash.", "Remove the slash.")
        else:
            self.used.add(name)
            links = [file for file in self.contents.files(name) if self.contents.is_link(file)]
            _report_links(links, entry)
            return None if name in links else name
        return None

    def _remedy_for_missing(self, name: str) -> str:
        if "\\" in name:
            return "Write the path with forward slashes."
        if self.is_unstaged and name.startswith(DATA_FOLDERS):
            return "Run `decaybench build`, or correct the path."
        folder, _, child = name.rpartition("/")
        siblings = {sibling.lower(): sibling for sibling in self.contents.children(folder)}
        if nearest := get_close_matches(child.lower(), siblings, n=1, cutoff=0.8):
            return f"Add it, or did you mean {joined(folder, siblings[nearest[0]])}?"
        return "Add it, or correct the path, which starts at the folder of competition.yaml."

    def read_file(self, entry: YamlValue) -> bytes | None:
        name = self.locate(entry)
        if name is not None and self.contents.is_folder(name):
            entry.error(f"{entry.shown} is a folder.", "Name a file.")
            return None
        return None if name is None else self.contents.read(name, entry)

    @contextmanager
    def resource(self, entry: YamlValue, *, is_mounted: bool = True) -> Iterator[Resource | None]:
        """What a program or data entry holds, or None if it is on the site or unusable."""
        is_on_site = is_uuid(entry.value) and not self.contents.exists(str(entry.value))
        name = None if is_on_site else self.locate(entry, or_uuid=True)
        if name is None:
            yield None
        elif self.contents.is_folder(name):
            self._check_folder(entry, name)
            yield Resource(self.contents, name, entry.at(f"{name}/"))
        else:
            with self.contents.open(name) as file:
                is_zip = zipfile.is_zipfile(file)
                inner = open_zip(file, entry.at(name)) if is_zip else None
                if inner is not None:
                    _report_links([link for link in inner.files("") if inner.is_link(link)], entry.at(name))
                elif not is_zip:
                    _report_no_zip(entry, is_mounted)
                yield Resource(inner, "", entry.at(name)) if inner else None

    def _check_folder(self, entry: YamlValue, name: str) -> None:
        if not str(entry.value).endswith("/"):
            entry.error(
                "Without a closing slash, the folder is zipped in a temporary place that all uploads share.",
                f"Write {entry.value}/.",
            )
        elif self.contents.is_file(f"{name}.zip"):
            entry.error(
                f"Codabench zips this folder to {name}.zip, which replaces the bundle's file of that name.",
                "Rename or delete one of the two.",
            )
        if next(self.contents.files(name), None) is None:
            entry.warning("The folder holds no file.", "Fill it, or leave the key out.")


def _report_links(links: list[str], place: Place) -> None:
    if links:
        place.error(
            f"Codabench turns a symbolic link into a small text file: {some(links)}.",
            "Put the file itself in its place.",
        )


def _report_no_zip(entry: YamlValue, is_mounted: bool) -> None:
    remedy = "Name a folder, with a closing slash, or a zip."
    if is_mounted:
        entry.error(f"{entry.shown} is no zip. The upload passes, and then every submission fails.", remedy)
    else:
        entry.warning(f"{entry.shown} is no zip, and participants get it as it is, unchecked.", remedy)
