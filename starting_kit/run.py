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


def warn(message: str) -> None:
    print(f"warning: {message}", file=sys.stderr)


def named(methods: list[Path]) -> dict[str, Path]:
    from decaybench.runtime.errors import InputError, choices

    baselines, found = {path.name: path for path in sorted(KIT.glob("baselines/*/"))}, dict[str, Path]()
    for given in methods:
        path = (given if given.exists() else baselines.get(str(given), given)).resolve()
        if not path.exists():
            raise InputError(
                f"{given} is no folder, zip or baseline. For a baseline, {choices(given, baselines)}"
            )
        name = path.name if path.is_dir() else path.parent.name if path.name == "method.py" else path.stem
        if found.setdefault(name, path) != path:
            raise InputError(f"two of the methods are called {name}. Rename one.")
    return found


def evaluate(methods: list[Path], folds: int, limit: int | None, time_limit: int | None) -> int:
    from decaybench.runtime.errors import SetupError, SubmissionError
    from decaybench.runtime.practice.comparison import Comparison
    from decaybench.runtime.progress import LogProgress

    comparison = Comparison(KIT, folds, limit, time_limit, LogProgress(), warn)
    before, entries, status = comparison.stored()[1], {}, 0
    for name, path in named(methods).items():
        try:
            entries[name], log = comparison.run(path, name)
            comparison.keep(name, entries[name], log)
        except (SubmissionError, SetupError) as error:
            print(f"error: {error}", file=sys.stderr)
            status = max(status, error.exit_status)
    if entries:
        rows = comparison.publish(entries, before)
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
        print(comparison.how)
    for name in entries:
        print(f"See {comparison.results(name) / 'report.html'}")
    return status


def pack(folder: Path, out: Path | None, skip_trial: bool) -> int:
    from decaybench.runtime.formats.platform import PLATFORM_FILE, read_platform
    from decaybench.runtime.launch import submission_zip
    from decaybench.runtime.launch.phase_folders import PhaseFolders
    from decaybench.runtime.progress import LogProgress

    out = out or Path(f"{folder.resolve().name}.zip")
    phase, platform = PhaseFolders.under(KIT, PHASE), read_platform(KIT / PLATFORM_FILE)
    forecast, warnings = submission_zip.pack(folder, out, phase, platform, not skip_trial, LogProgress())
    for line in forecast:
        print(line, flush=True)
    for warning in warnings:
        warn(warning)
    advice = "Heed the warnings before you upload it." if warnings else "Upload it under My Submissions."
    print(f"Wrote {out}. {advice}")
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
    except KeyboardInterrupt:
        parser.exit(130, "Stopped. Earlier results are as they were.\n")
    except ModuleNotFoundError as error:
        parser.exit(2, f"error: {error.name} is not installed. Run: pip install -r requirements.txt\n")
    except DecaybenchError as error:
        parser.exit(error.exit_status, f"error: {error}\n")


if __name__ == "__main__":
    sys.exit(main())
