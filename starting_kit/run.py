"""Cross-validate methods on the training data, or pack one for submission.

python run.py evaluate my_method baselines/linear
python run.py pack my_method
"""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from decaybench import Cases

KIT = Path(__file__).resolve().parent
PHASE = "practice"


def practice_cases(model_id: str | None = None) -> "tuple[Cases, Cases]":
    """What `fit` and `predict` get in the practice phase. `decaybench.training_cases` gives all the cases."""
    from decaybench.runtime.cases.phase import open_phase

    return open_phase(KIT / "input_data" / PHASE, model_id)


def evaluate(submissions: list[Path], folds: int, limit: int | None, time_limit: int | None) -> int:
    from decaybench.runtime.errors import InputError
    from decaybench.runtime.launch.worker import failure_log
    from decaybench.runtime.practice.comparison import Comparison, Entry
    from decaybench.runtime.progress import LogProgress

    named: dict[str, Path] = {}
    for given in submissions:
        path = given if given.exists() else KIT / "baselines" / given
        if not path.exists():
            raise InputError(f"{given} does not exist. Give a folder or a zip that holds method.py.")
        path = path.resolve()
        name = path.name if path.is_dir() else path.parent.name if path.name == "method.py" else path.stem
        if named.setdefault(name, path) != path:
            raise InputError(f"two of the methods are called {name}. Rename one.")
    comparison, entries, status = Comparison(KIT, folds, limit, time_limit), {}, 0
    for name, path in named.items():
        outcome = comparison.run(path, name, LogProgress())
        if isinstance(outcome, Entry):
            entries[name] = outcome
            continue
        log = failure_log(comparison.results(name))
        print(
            f"{name} failed:",
            log if outcome.reason in log else f"{log}\n{outcome.reason}",
            sep="\n",
            file=sys.stderr,
        )
        status = max(status, outcome.exit_status)
    if entries:
        headers, rows = comparison.publish(entries)
        widths = [max(map(len, column)) for column in zip(headers, *rows, strict=True)]
        for row in (headers, *rows):
            print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
        print(
            comparison.how, *(f"See {comparison.results(name) / 'report.html'}" for name in entries), sep="\n"
        )
    return status


def pack(folder: Path, out: Path | None, skip_trial: bool) -> int:
    from decaybench.runtime.formats.platform import PLATFORM_FILE, read_platform
    from decaybench.runtime.launch import submission_zip
    from decaybench.runtime.launch.phase_folders import PhaseFolders
    from decaybench.runtime.progress import LogProgress

    out = out or Path(f"{folder.resolve().name}.zip")
    phase, platform = PhaseFolders.under(KIT, PHASE), read_platform(KIT / PLATFORM_FILE)
    forecast, warnings = submission_zip.pack(folder, out, phase, platform, not skip_trial, LogProgress())
    print(
        *forecast,
        f"Wrote {out}. Upload it on the competition's page, under My Submissions.",
        sep="\n",
        flush=True,
    )
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)
    return 0


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("give a number above 0")
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    evaluating = commands.add_parser("evaluate", help="cross-validate methods, and compare them")
    evaluating.add_argument(
        "methods", type=Path, nargs="*", default=[KIT / "my_method"], help="folders, zips or baselines' names"
    )
    evaluating.add_argument("--folds", type=positive, default=5, help="default: 5")
    evaluating.add_argument("--time-limit", type=positive, help="seconds for a fold. Default: the platform's")
    evaluating.add_argument("--limit", type=positive, help="only this many problems, for a quick try")
    packing = commands.add_parser("pack", help="try the method, forecast its time, and zip it")
    packing.add_argument("folder", type=Path, nargs="?", default=KIT / "my_method")
    packing.add_argument("--out", type=Path, help="default: the folder's name with .zip")
    packing.add_argument("--skip-trial", action="store_true", help="do not try the method first")
    arguments = parser.parse_args()
    if sys.version_info < (3, 11):  # noqa: UP036
        parser.exit(2, "error: the kit needs Python 3.11 or newer.\n")

    from decaybench.runtime.errors import DecaybenchError
    from decaybench.runtime.formats.files import machine_faults
    from decaybench.runtime.processes import exit_on_termination

    exit_on_termination()
    try:
        with machine_faults():
            if arguments.command == "evaluate":
                return evaluate(arguments.methods, arguments.folds, arguments.limit, arguments.time_limit)
            return pack(arguments.folder, arguments.out, arguments.skip_trial)
    except ModuleNotFoundError as error:
        parser.exit(2, f"error: {error.name} is not installed. Run: pip install -r requirements.txt\n")
    except DecaybenchError as error:
        parser.exit(error.exit_status, f"error: {error}\n")


if __name__ == "__main__":
    sys.exit(main())
