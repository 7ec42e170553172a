"""Tasks and solutions."""

from decaybench.codabench.check import keys
from decaybench.codabench.check.contents import unpacked_name
from decaybench.codabench.check.resources import MOUNTED_KEYS, Bundle, check_uuid
from decaybench.codabench.check.yaml_values import YamlValue


def new_tasks(top: YamlValue) -> list[YamlValue]:
    """The others are on the site already, and only their `key` and `index` count."""
    return [task for task in top.each("tasks") if "key" not in task.fields]


def check_tasks(top: YamlValue, bundle: Bundle) -> None:
    for task in top.each("tasks"):
        if "key" in task.fields:
            _check_existing_task(task)
            continue
        if (early := task.get("ingestion_only_during_scoring")) and early.value:
            early.error(
                "On workers before v1.27 this gives participants' code the labels.", "Delete the key."
            )
        for resource in filter(None, map(task.get, MOUNTED_KEYS)):
            bundle.check_resource(resource)
    indexes = keys.unique_values(top.each("tasks"), "index")
    for user in (*top.each("solutions"), *top.each("phases")):
        for index in user.each("tasks"):
            keys.check_references(index, indexes, "task")


def _check_existing_task(task: YamlValue) -> None:
    check_uuid(task.get("key"), "the task's key")
    if ignored := [key for key in task.usable if key not in keys.EXISTING_TASK.required]:
        task.warning(
            f"With `key`, the task on the site is used as it is, and these are ignored: {', '.join(ignored)}.",
            "Delete them, or delete `key` to make a new task.",
        )


def check_solutions(top: YamlValue, bundle: Bundle) -> None:
    keys.unique_values(top.each("solutions"), "index")
    for solution in top.each("solutions"):
        if key := solution.get("key"):
            check_uuid(key, "the solution's key")
        elif path := solution.get("path"):
            check_download(path, top, bundle)
        elif solution.fields and not {"path", "key"} & solution.fields.keys():
            solution.error("A solution needs `path`, or the `key` of one on the site.", "Add `path`.")


def check_download(entry: YamlValue, top: YamlValue, bundle: Bundle) -> None:
    """Something that participants can fetch, and that no container mounts."""
    bundle.check_resource(entry)
    offered = unpacked_name(str(entry.value))
    for reference in filter(None, (task.get("reference_data") for task in new_tasks(top))):
        if not offered or f"{unpacked_name(str(reference.value))}/".startswith(f"{offered}/"):
            entry.warning(
                f"Participants can download this, and it holds {reference.path}.",
                "Keep the labels in a folder of their own, unless they are meant to be public.",
            )
