"""Try a method on the practice phase, or pack it for submission.

python run.py evaluate my_method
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
    """For a notebook: what `fit` and `predict` get, for this model or else the first."""
    from decaybench.runtime.cases.phase import open_phase

    return open_phase(KIT / "input_data" / PHASE, model_id)


def evaluate(submission: Path, limit: int | None) -> int:
    from decaybench.runtime.errors import InputError
    from decaybench.runtime.formats.scratch import scratch_folder
    from decaybench.runtime.launch.phase_folders import PhaseFolders, smaller_phase
    from decaybench.runtime.launch.program_run import start_locally
    from decaybench.runtime.launch.worker import failure_log, run_submission
    from decaybench.runtime.progress import LogProgress

    if not submission.exists():
        raise InputError(f"{submission} does not exist. Give a folder or a zip that holds method.py.")
    results = KIT / "results" / submission.resolve().stem
    with scratch_folder() as scratch:
        phase = smaller_phase(PhaseFolders.under(KIT, PHASE), scratch, n_problems=limit)
        result = run_submission(submission, phase, results, start_locally, progress=LogProgress())
    if result.record.status != "ok":
        log = failure_log(results)
        print(log if result.record.reason in log else f"{log}\n{result.record.reason}", file=sys.stderr)
        return result.record.exit_status
    for key, value in result.scores.items():
        print(f"{key:<14}{value:z7.3f}")
    print(
        f"It took {result.record.seconds:.0f} seconds. The report and what the method printed are in {results}"
    )
    return 0


def pack(folder: Path, out: Path | None, skip_trial: bool) -> int:
    from decaybench.runtime.launch import submission_zip
    from decaybench.runtime.launch.phase_folders import PhaseFolders
    from decaybench.runtime.progress import LogProgress

    out = out or Path(f"{folder.resolve().name}.zip")
    phase = PhaseFolders.under(KIT, PHASE)
    for warning in submission_zip.pack(
        folder, out, phase, KIT / "image-requirements.txt", not skip_trial, LogProgress()
    ):
        print(f"warning: {warning}", file=sys.stderr)
    print(f"Wrote {out}. Upload it on the competition's page, under My Submissions.")
    return 0


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("give a number above 0")
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    evaluating = commands.add_parser("evaluate", help="run the real ingestion and scoring programs")
    evaluating.add_argument("submission", type=Path, nargs="?", default=KIT / "my_method")
    evaluating.add_argument("--limit", type=positive, help="only this many problems, for a quick try")
    packing = commands.add_parser("pack", help="try the method on a few cases, and zip it")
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
                return evaluate(arguments.submission, arguments.limit)
            return pack(arguments.folder, arguments.out, arguments.skip_trial)
    except ModuleNotFoundError as error:
        parser.exit(2, f"error: {error.name} is not installed. Run: pip install -r requirements.txt\n")
    except DecaybenchError as error:
        parser.exit(error.exit_status, f"error: {error}\n")


if __name__ == "__main__":
    sys.exit(main())
