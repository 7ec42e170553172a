"""The keys that Codabench knows at each level of competition.yaml, and what each may hold."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches

from decaybench.codabench.check.yaml_values import YamlValue
from decaybench.runtime.errors import choices

Rule = Callable[[YamlValue], bool]
"""Reports what is wrong with a value, and says whether later checks can use it."""
Fields = dict[str, YamlValue]
MAX_INTEGER = 2**31 - 1


def text(max_length: int | None = None) -> Rule:
    def rule(entry: YamlValue) -> bool:
        if isinstance(entry.value, list | dict):
            entry.error(f"It is {entry.shown}, and must be text.", "Put the text in quotes.")
            return False
        if not isinstance(entry.value, str) and (
            type(entry.value) not in (int, float) or str(entry.value) != entry.typed
        ):
            kind = type(entry.value).__name__
            entry.error(f"YAML reads {entry.shown} as the {kind} {entry.value}.", "Put the text in quotes.")
            return False
        if max_length and (length := len(str(entry.value))) > max_length:
            entry.error(f"It has {length} characters, and Codabench takes {max_length}.", "Shorten it.")
        return True

    return rule


def integer(entry: YamlValue) -> bool:
    if type(entry.value) is not int:
        entry.error(f"{entry.shown} is not a whole number to YAML.", "Write digits only, without quotes.")
        return False
    if entry.typed.replace("_", "").lstrip("+") != str(entry.value):
        entry.warning(f"YAML reads {entry.shown} as {entry.value}.", "Write the number in plain digits.")
    return True


def count(entry: YamlValue) -> bool:
    if not integer(entry):
        return False
    if not 0 <= entry.value <= MAX_INTEGER:
        entry.error(f"{entry.value} is out of range.", f"Write a whole number from 0 to {MAX_INTEGER}.")
        return False
    return True


def boolean(entry: YamlValue) -> bool:
    if not isinstance(entry.value, bool):
        entry.error(f"{entry.shown} is not a boolean to YAML.", "Write true or false, without quotes.")
    return isinstance(entry.value, bool)


def one_of(*allowed: str) -> Rule:
    def rule(entry: YamlValue) -> bool:
        if entry.value not in allowed:
            entry.error(f"Codabench does not know {entry.shown}.", f"Write one of {', '.join(allowed)}.")
        return entry.value in allowed

    return rule


def listing(entry: YamlValue) -> bool:
    if not isinstance(entry.value, list):
        entry.error(
            f"It is {entry.shown}, and must be a list.", "Write [a, b], or start each item with `- `."
        )
    return isinstance(entry.value, list)


def filled_listing(entry: YamlValue) -> bool:
    if entry.value == []:
        entry.error("The list is empty.", "Add at least one item.")
        return False
    return listing(entry)


def mapping(entry: YamlValue) -> bool:
    if not isinstance(entry.value, dict):
        entry.error(f"It is {entry.shown}, and must be a mapping.", "Write `key: value` lines under it.")
    return isinstance(entry.value, dict)


def checked_later(entry: YamlValue) -> bool:
    return True


@dataclass(frozen=True)
class KeyRules:
    name: str
    required: Mapping[str, Rule]
    optional: Mapping[str, Rule] = field(default_factory=dict)

    @property
    def rules(self) -> dict[str, Rule]:
        return {**self.required, **self.optional}


_TOP_BOOLEANS = (
    "registration_auto_approve",
    "enable_detailed_results",
    "make_programs_available",
    "make_input_data_available",
    "show_detailed_results_in_submission_panel",
    "show_detailed_results_in_leaderboard",
    "auto_run_submissions",
    "can_participants_make_submissions_public",
    "forum_enabled",
)
_PHASE_BOOLEANS = ("auto_migrate_to_this_phase", "hide_output", "hide_prediction_output", "hide_score_output")
_SUBMISSION_RULES = (
    "Add",
    "Add_And_Delete",
    "Add_And_Delete_Multiple",
    "Force_Last",
    "Force_Latest_Multiple",
    "Force_Best",
)
_LIMITS = ("max_submissions", "max_submissions_per_day")

TOP = KeyRules(
    "the top level",
    {"title": text(256), "image": text(), "terms": text()}
    | dict.fromkeys(("pages", "tasks", "phases", "leaderboards"), filled_listing),
    {
        "version": checked_later,
        "solutions": listing,
        "fact_sheet": mapping,
        "docker_image": text(128),
        "queue": text(),
        "description": text(),
        "reward": text(256),
        "contact_email": text(),
        "competition_type": one_of("competition", "benchmark"),
    }
    | dict.fromkeys(_TOP_BOOLEANS, boolean),
)
PAGE = KeyRules("a page", {"title": text(255), "file": text()})
TASK = KeyRules(
    "a task",
    {"index": integer, "name": text(256), "scoring_program": text()},
    dict.fromkeys(("key", "description", "ingestion_program", "input_data", "reference_data"), text())
    | {"ingestion_only_during_scoring": boolean},
)
EXISTING_TASK = KeyRules(
    "a task",
    {"index": integer, "key": text()},
    dict.fromkeys(TASK.rules.keys() - {"index", "key"}, checked_later),
)
SOLUTION = KeyRules(
    "a solution",
    {"index": integer, "tasks": listing},
    {"path": text(), "key": text(), "name": text(256), "description": text()},
)
PHASE = KeyRules(
    "a phase",
    {"name": text(256), "start": checked_later, "tasks": listing},
    {"index": integer, "end": checked_later}
    | dict.fromkeys(("description", "starting_kit", "public_data"), text())
    | dict.fromkeys(("execution_time_limit", *_LIMITS), count)
    | dict.fromkeys(_PHASE_BOOLEANS, boolean),
)
LEADERBOARD = KeyRules(
    "a leaderboard",
    {"title": text(64), "key": text(36), "columns": filled_listing},
    {"hidden": boolean, "primary_index": count, "submission_rule": one_of(*_SUBMISSION_RULES)},
)
COLUMN = KeyRules(
    "a column",
    {"title": text(36), "key": text(36), "index": count},
    {
        "sorting": one_of("desc", "asc"),
        "precision": count,
        "hidden": boolean,
        "computation": one_of("avg", "sum", "min", "max"),
        "computation_indexes": filled_listing,
    },
)
QUESTION = KeyRules(
    "a fact sheet question",
    {"key": text(), "type": one_of("checkbox", "text", "select"), "title": text()}
    | dict.fromkeys(("selection", "is_required", "is_on_leaderboard"), checked_later),
)
_LEVELS = (TOP, PAGE, TASK, SOLUTION, PHASE, LEADERBOARD, COLUMN)
_REMEDIES = {
    "max_submissions_per_person": "Write `max_submissions` in the phase.",
    "published": "Delete it. A new competition starts unpublished: publish it on the site.",
}


def read_level(entry: YamlValue, level: KeyRules) -> Fields:
    """Checks a mapping's keys and values, and returns those that later checks can use."""
    if not mapping(entry):
        return {}
    for key in level.required:
        if key not in entry.fields:
            entry.error(f"`{key}` is missing, and {level.name} must have it.", f"Add `{key}`.")
    usable = {}
    for key, value in entry.fields.items():
        if key not in level.rules:
            _report_unknown(key, value, level)
        elif value.value is None:
            if key not in _LIMITS:
                remedy = (
                    "Give it a value." if key in level.required else "Give it a value, or leave the key out."
                )
                value.error("The key has no value, which crashes the upload.", remedy)
        elif key in level.required and level is not QUESTION and not str(value.value).strip():
            value.error("It is blank.", "Give it a value.")
        elif level.rules[key](value):
            usable[key] = value
    return usable


def _report_unknown(key: str, entry: YamlValue, level: KeyRules) -> None:
    if level is QUESTION:
        entry.error(
            "A question has exactly six keys, and this is not one.",
            f"Delete it, or {choices(key, level.rules)}",
        )
        return
    homes = [other.name for other in _LEVELS if key in other.rules]
    nearest = get_close_matches(key.lower(), level.rules, n=1)
    if key in _REMEDIES:
        remedy = _REMEDIES[key]
    elif homes:
        remedy = f"Move it to {' or '.join(homes)}, or delete it."
    elif nearest:
        remedy = f"Did you mean `{nearest[0]}`?"
    else:
        remedy = f"Delete it, or use one of {', '.join(sorted(level.rules))}."
    # A key that only holds an anchor for `<<` to merge elsewhere is there on purpose.
    report = entry.warning if entry.has_anchor and not homes and not nearest else entry.error
    report(f"Codabench ignores this key in {level.name}, without a word.", remedy)


def read_items(fields: Fields, key: str, level: KeyRules) -> list[tuple[YamlValue, Fields]]:
    return [(item, read_level(item, level)) for item in (fields[key].items if key in fields else [])]


def unique_values(items: list[Fields], key: str) -> set[object]:
    """The values of a key that no two items may share."""
    first: dict[object, YamlValue] = {}
    for entry in (fields[key] for fields in items if key in fields):
        if (other := first.setdefault(entry.value, entry)) is not entry:
            entry.error(f"{entry.shown} is also the value of {other.path}.", f"Give each its own {key}.")
    return set(first)


def check_references(entry: YamlValue, known: set[object], kind: str) -> None:
    # With none known, the fault is in their own list, and has been told.
    if known and (type(entry.value) is not int or entry.value not in known):
        remedy = f"Write one of {', '.join(sorted(map(str, known)))}, without quotes."
        entry.error(f"No {kind} has the index {entry.shown}.", remedy)
