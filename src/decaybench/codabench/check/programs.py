"""A program's metadata.yaml, and the command in it, which Codabench's worker runs with no shell."""

import re
import shlex
from pathlib import PurePosixPath
from typing import Literal

from decaybench.codabench.check.contents import Member
from decaybench.codabench.check.findings import Place
from decaybench.codabench.check.yaml_values import YamlValue, top_mapping
from decaybench.runtime.formats.yaml_files import MAX_YAML_BYTES

ProgramKind = Literal["ingestion", "scoring"]
PROGRAM_KINDS: dict[str, ProgramKind] = {"ingestion_program": "ingestion", "scoring_program": "scoring"}
_METADATA_FILES = ("metadata.yaml", "metadata")
_PROGRAM = "/app/program"
# What each becomes in ingestion and in scoring, in the order in which the worker replaces them.
_PLACEHOLDERS = {
    "$input": ("/app/input_data", "/app/input"),
    "$output": ("/app/output", "/app/output"),
    "$program": (_PROGRAM, _PROGRAM),
    "$ingestion_program": (_PROGRAM, _PROGRAM),
    "$hidden": ("/app/input/ref", "/app/input/ref"),
    "$shared": ("/app/shared", "/app/shared"),
    "$submission_program": ("/app/ingested_program", "/app/ingested_program"),
    "$tmp": ("/app/output", "/app/output"),
    "$predictions": ("/app/output", "/app/input/res"),
}
_ABSENT_MOUNTS = {"ingestion": ("/app/input", "/app/shared"), "scoring": ("/app/input_data",)}
_SHELLS = ("sh", "bash", "dash", "zsh")
_SHELL_BUILTINS = ("cd", "source", "export", ".")
_SCRIPT_SUFFIXES = (".py", ".sh", ".r", ".jl", ".js")
_USE_A_SCRIPT = "Move it into a script, and start that with an interpreter: `bash run.sh`."


def check_program(program: Member, kind: ProgramKind, place: Place) -> None:
    present = [file for name in _METADATA_FILES if (file := program.file(name))]
    if not present:
        names = (file.name.removeprefix(program.name).lstrip("/") for file in program.files())
        near = next((name for name in names if PurePosixPath(name).stem.lower() == "metadata"), None)
        place.reject(
            f"The {kind} program has no metadata.yaml at its own top level. The upload passes, and nothing runs.",
            f"Make {near} that file, with no wrapping folder." if near else "Add one, with a `command`.",
        )
    place = place.at(present[0].name)
    if len(present) > 1:
        place.warning("The file `metadata` beside it is ignored.", "Delete one of the two.")
    metadata = top_mapping(present[0].text(place, MAX_YAML_BYTES), place)
    command = metadata.fields.get("command", metadata)
    if not isinstance(command.value, str) or not command.value.strip():
        command.reject(
            "There is no text under `command`. The upload passes, and then nothing runs.",
            "Write one line such as `command: python3 main.py $input $output`.",
        )
    _check_command(command, program, kind)


def _check_command(command: YamlValue, program: Member, kind: ProgramKind) -> None:
    line = command.value
    for placeholder, (in_ingestion, in_scoring) in _PLACEHOLDERS.items():
        line = line.replace(placeholder, in_ingestion if kind == "ingestion" else in_scoring)
    try:
        words = shlex.split(line)
    except ValueError as error:
        command.reject(f"The worker cannot split it into words: {error}.", "Close or remove the quote.")
    if words != line.split(" "):
        command.warning(
            "Workers before v1.22 cut the command at every single space, and know no quotes or line breaks.",
            "Write plain words with single spaces, on one line.",
        )
    has_own_shell = PurePosixPath(words[0]).name in _SHELLS and any(re.fullmatch(r"-\w*c", w) for w in words)
    _check_placeholders(command, kind, has_own_shell)
    for mount in _ABSENT_MOUNTS[kind]:
        if re.search(rf"{mount}(?![\w.-])", line):
            command.error(
                f"The command uses {mount}, which the {kind} container does not have.",
                "Use $input for the input. $hidden and $shared exist only in scoring.",
            )
    if not has_own_shell:
        _check_no_shell_needed(command, line, words)
        _check_what_runs(command, program, words)


def _check_placeholders(command: YamlValue, kind: ProgramKind, has_own_shell: bool) -> None:
    for written in dict.fromkeys(re.findall(r"\$\{\w*\}|\$[A-Za-z_]\w*", command.value)):
        known = next((name for name in _PLACEHOLDERS if written.startswith(name)), None)
        unbraced = written.replace("{", "").replace("}", "")
        if known is None and unbraced in _PLACEHOLDERS:
            command.error(f"{written} is not replaced.", f"Write {unbraced}.")
        elif known is None and not has_own_shell:
            command.error(
                f"{written} is no placeholder, and there is no shell to expand it.",
                f"Use one of {', '.join(_PLACEHOLDERS)}.",
            )
        elif known is not None and known != written:
            becomes = written.replace(known, _PLACEHOLDERS[known][kind == "scoring"])
            command.error(
                f"{known} is replaced as plain text, so {written} becomes {becomes}.", f"Write {known}."
            )
        elif written == "$tmp":
            command.warning("$tmp is /app/output, which is stored and can be downloaded.", "Write /tmp.")
        elif kind == "scoring" and written == "$ingestion_program":
            command.warning(
                "In scoring, $ingestion_program is the scoring program's folder.", "Write $program."
            )


def _check_no_shell_needed(command: YamlValue, line: str, words: list[str]) -> None:
    unquoted = re.sub(r"""\\.|'[^']*'|"(?:\\.|[^"\\])*\"""", "", line)
    if operator := re.search(r"[&|;<>]+|`|\$\(", unquoted):
        command.error(f"There is no shell, so {operator[0]} is passed on as plain text.", _USE_A_SCRIPT)
    if pattern := re.search(r"\S*[*?]\S*|(?<!\S)~\S*", unquoted):
        command.error(f"There is no shell, so {pattern[0]} is not expanded.", _USE_A_SCRIPT)
    if re.match(r"\w+=", words[0]):
        command.error(f"There is no shell, so {words[0]} sets no variable.", "Put `env` in front of it.")
    if words[0] in _SHELL_BUILTINS:
        command.error(f"There is no shell, so there is no `{words[0]}`.", _USE_A_SCRIPT)


def _check_what_runs(command: YamlValue, program: Member, words: list[str]) -> None:
    starter, script = words[0], next((word for word in words[1:] if not word.startswith("-")), "")
    is_path = "=" not in starter and ("/" in starter or starter.lower().endswith(_SCRIPT_SUFFIXES))
    if is_path and _own_file(starter):
        command.error(
            f"Unpacking drops execute bits, so {starter} cannot be started by itself.",
            "Put an interpreter in front of it, such as python3 or bash.",
        )
    if script.lower().endswith(_SCRIPT_SUFFIXES) and (name := _own_file(script)) and not program.file(name):
        command.error(
            f"The command runs {script}, which the program does not hold.",
            "Add the file, or correct its path, which starts at the program's top level.",
        )


def _own_file(word: str) -> str | None:
    """The name within the program, if the word is a path into its folder."""
    path = PurePosixPath(_PROGRAM, word)
    return (
        str(path.relative_to(_PROGRAM)) if path.is_relative_to(_PROGRAM) and ".." not in path.parts else None
    )
