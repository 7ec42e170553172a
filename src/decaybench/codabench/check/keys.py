"""The keys that Codabench knows at each level of competition.yaml, and what each may hold."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches

from decaybench.codabench.check.findings import independent_check
from decaybench.codabench.check.yaml_values import YamlValue
from decaybench.runtime.errors import choices

Rule = Callable[[YamlValue], None]
"""Reports what is wrong with a value, and rejects one that later checks cannot use."""
MAX_INTEGER = 2**31 - 1


def text(max_length: int | None = None) -> Rule:
    def rule(entry: YamlValue) -> None:
        value, kind = entry.value, type(entry.value)
        if kind in (list, dict):
            entry.reject(f"It is {entry.shown}, and must be text.", "Put the text in quotes.")
        if kind is not str and (kind not in (int, float) or str(value) != entry.typed):
            entry.reject(f"YAML reads {entry.shown} as the {kind.__name__} {value}.", "Put it in quotes.")
        if max_length and (length := len(str(value))) > max_length:
            entry.error(f"It has {length} characters, and Codabench takes {max_length}.", "Shorten it.")

    return rule


def integer(entry: YamlValue) -> None:
    if type(entry.value) is not int:
        entry.reject(f"{entry.shown} is not a whole number to YAML.", "Write digits only, without quotes.")
    if entry.typed.replace("_", "").lstrip("+") != str(entry.value):
        entry.warning(f"YAML reads {entry.shown} as {entry.value}.", "Write the number in plain digits.")


def count(entry: YamlValue) -> None:
    integer(entry)
    if not 0 <= entry.value <= MAX_INTEGER:
        entry.reject(f"{entry.value} is out of range.", f"Write a whole number from 0 to {MAX_INTEGER}.")


def boolean(entry: YamlValue) -> None:
    if not isinstance(entry.value, bool):
        entry.reject(f"{entry.shown} is not a boolean to YAML.", "Write true or false, without quotes.")


def one_of(*allowed: str) -> Rule:
    def rule(entry: YamlValue) -> None:
        if entry.value not in allowed:
            entry.reject(f"Codabench does not know {entry.shown}.", f"Write one of {', '.join(allowed)}.")

    return rule


def checked_later(entry: YamlValue) -> None:
    pass


def list_of(item_rule: Rule = checked_later, *, may_be_empty: bool = False) -> Rule:
    def rule(entry: YamlValue) -> None:
        if not isinstance(entry.value, list):
            entry.reject(
                f"It is {entry.shown}, and must be a list.", "Write [a, b], or start items with `- `."
            )
        if not entry.value and not may_be_empty:
            entry.reject("The list is empty.", "Add at least one item.")
        for item in entry.items:
            item_rule(item)

    return rule


def mapping(entry: YamlValue) -> None:
    if not isinstance(entry.value, dict):
        entry.reject(f"It is {entry.shown}, and must be a mapping.", "Write `key: value` lines under it.")


@dataclass(frozen=True)
class KeyRules:
    name: str
    required: Mapping[str, Rule]
    optional: Mapping[str, Rule] = field(default_factory=dict)

    @property
    def rules(self) -> dict[str, Rule]:
        return {**self.required, **self.optional}

    @independent_check()
    def check(self, entry: YamlValue) -> None:
        """Checks a mapping and all below it, and notes which of its fields are usable."""
        mapping(entry)
        for key in self.required:
            if key not in entry.fields:
                entry.error(f"`{key}` is missing, and {self.name} must have it.", f"Add `{key}`.")
        for key, value in entry.fields.items():
            if key not in self.rules:
                _report_unknown(key, value, self)
            elif value.value is None:
                if key not in _LIMITS:
                    or_else = "" if key in self.required else ", or leave the key out"
                    value.error("The key has no value, which crashes the upload.", f"Give it one{or_else}.")
            elif key in self.required and self is not QUESTION and not str(value.value).strip():
                value.error("It is blank.", "Give it a value.")
            else:
                with independent_check():
                    self.rules[key](value)
                    entry.usable[key] = value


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
    {"index": integer, "tasks": list_of(may_be_empty=True)},
    {"path": text(), "key": text(), "name": text(256), "description": text()},
)
PHASE = KeyRules(
    "a phase",
    {"name": text(256), "start": checked_later, "tasks": list_of(may_be_empty=True)},
    {"index": integer, "end": checked_later}
    | dict.fromkeys(("description", "starting_kit", "public_data"), text())
    | dict.fromkeys(("execution_time_limit", *_LIMITS), count)
    | dict.fromkeys(_PHASE_BOOLEANS, boolean),
)
COLUMN = KeyRules(
    "a column",
    {"title": text(36), "key": text(36), "index": count},
    {
        "sorting": one_of("desc", "asc"),
        "precision": count,
        "hidden": boolean,
        "computation": one_of("avg", "sum", "min", "max"),
        "computation_indexes": list_of(),
    },
)
LEADERBOARD = KeyRules(
    "a leaderboard",
    {"title": text(64), "key": text(36), "columns": list_of(COLUMN.check)},
    {"hidden": boolean, "primary_index": count, "submission_rule": one_of(*_SUBMISSION_RULES)},
)
QUESTION = KeyRules(
    "a fact sheet question",
    {"key": text(), "type": one_of("checkbox", "text", "select"), "title": text()}
    | dict.fromkeys(("selection", "is_required", "is_on_leaderboard"), checked_later),
)
TOP = KeyRules(
    "the top level",
    {
        "title": text(256),
        "image": text(),
        "terms": text(),
        "pages": list_of(PAGE.check),
        "tasks": list_of(lambda task: (EXISTING_TASK if "key" in task.fields else TASK).check(task)),
        "phases": list_of(PHASE.check),
        "leaderboards": list_of(LEADERBOARD.check),
    },
    {
        "version": checked_later,
        "solutions": list_of(SOLUTION.check, may_be_empty=True),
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
_LEVELS = (TOP, PAGE, TASK, SOLUTION, PHASE, LEADERBOARD, COLUMN)
_REMEDIES = {
    "max_submissions_per_person": "Write `max_submissions` in the phase.",
    "published": "Delete it. A new competition starts unpublished: publish it on the site.",
}


def _report_unknown(key: str, entry: YamlValue, level: KeyRules) -> None:
    if level is QUESTION:
        entry.error("A question has exactly six keys.", f"Delete this one, or {choices(key, level.rules)}")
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
    is_meant = entry.written.has_anchor(entry.location) and not homes and not nearest
    report = entry.warning if is_meant else entry.error
    report(f"Codabench ignores this key in {level.name}, without a word.", remedy)


def unique_values(items: list[YamlValue], key: str) -> set[object]:
    """The values of a key that no two items may share."""
    first: dict[object, YamlValue] = {}
    for entry in filter(None, (item.get(key) for item in items)):
        if (other := first.setdefault(entry.value, entry)) is not entry:
            entry.error(f"{entry.shown} is also the value of {other.path}.", f"Give each its own {key}.")
    return set(first)


def check_references(entry: YamlValue, known: set[object], kind: str) -> None:
    # With none known, the fault is in their own list, and has been told.
    if known and (type(entry.value) is not int or entry.value not in known):
        remedy = f"Write one of {', '.join(sorted(map(str, known)))}, without quotes."
        entry.error(f"No {kind} has the index {entry.shown}.", remedy)
