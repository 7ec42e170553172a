"""The ids of problems and cases. They are hashes, so that they say nothing."""

from decaybench.runtime.formats.files import fingerprint


def problem_id(seed: str, text: str) -> str:
    # The letter keeps spreadsheets from reading an id such as 192e23 as a number.
    return "p" + fingerprint(seed, "problem", text, length=12)


def case_id(seed: str, problem: str, model: str, family: str) -> str:
    return "c" + fingerprint(seed, "case", problem, model, family, length=12)
