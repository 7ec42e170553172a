"""Tasks and solutions."""

from decaybench.codabench.check import keys
from decaybench.codabench.check.contents import unpacked_name
from decaybench.codabench.check.keys import Fields
from decaybench.codabench.check.programs import ProgramKind, check_program
from decaybench.codabench.check.resources import DATA_FOLDERS, Bundle, check_uuid
from decaybench.codabench.check.yaml_values import YamlValue

_PROGRAMS: dict[str, ProgramKind] = {"ingestion_program": "ingestion", "scoring_program": "scoring"}


def check_tasks(top: Fields, bundle: Bundle) -> list[Fields]:
    """Returns what counts of each task."""
    entries = top["tasks"].items if "tasks" in top else []
    return [_existing_task(entry) if "key" in entry.fields else _new_task(entry, bundle) for entry in entries]


def _existing_task(entry: YamlValue) -> Fields:
    task = keys.read_level(entry, keys.EXISTING_TASK)
    if "key" in task:
        check_uuid(task["key"], "the task's key")
    if ignored := [key for key in task if key not in keys.EXISTING_TASK.required]:
        entry.warning(
            f"With `key`, the task on the site is used as it is, and these are ignored: {', '.join(ignored)}.",
            "Delete them, or delete `key` to make a new task.",
        )
    return {key: value for key, value in task.items() if key not in ignored}


def _new_task(entry: YamlValue, bundle: Bundle) -> Fields:
    task = keys.read_level(entry, keys.TASK)
    if (early := task.get("ingestion_only_during_scoring")) and early.value:
        early.error("On workers before v1.27 this gives participants' code the labels.", "Leave the key out.")
    for key, kind in _PROGRAMS.items():
        if key in task:
            with bundle.resource(task[key]) as program:
                if program:
                    check_program(program, kind)
    for key in DATA_FOLDERS:
        if key in task:
            _check_data(task[key], bundle)
    return task


def _check_data(entry: YamlValue, bundle: Bundle) -> None:
    with bundle.resource(entry) as data:
        children = data.children() if data and not data.top else []
        if data and len(children) == 1 and data.contents.is_folder(children[0]):
            data.place.warning(
                f"Everything in the zip is inside {children[0]}/, and Codabench keeps that wrapping folder.",
                "Zip the folder's contents, unless the program looks for them in there.",
            )


def check_solutions(top: Fields, bundle: Bundle, tasks: list[Fields], task_indexes: set[object]) -> None:
    solutions = keys.read_items(top, "solutions", keys.SOLUTION)
    keys.unique_values([solution for _, solution in solutions], "index")
    for entry, solution in solutions:
        for index in solution["tasks"].items if "tasks" in solution else []:
            keys.check_references(index, task_indexes, "task")
        if "key" in solution:
            check_uuid(solution["key"], "the solution's key")
        elif "path" in solution:
            check_download(solution["path"], bundle, tasks)
        elif entry.fields and not {"path", "key"} & entry.fields.keys():
            entry.error("A solution needs `path`, or the `key` of one on the site.", "Add `path`.")


def check_download(entry: YamlValue, bundle: Bundle, tasks: list[Fields]) -> None:
    """Something that participants can fetch, and that no container mounts."""
    with bundle.resource(entry, is_mounted=False):
        offered = unpacked_name(str(entry.value))
    for reference in (task["reference_data"] for task in tasks if "reference_data" in task):
        if not offered or f"{unpacked_name(str(reference.value))}/".startswith(f"{offered}/"):
            entry.warning(
                f"Participants can download this, and it holds {reference.path}.",
                "Keep the labels in a folder of their own, unless they are meant to be public.",
            )
