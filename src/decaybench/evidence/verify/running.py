"""`verify` from start to end, on this machine or in containers."""

from pathlib import Path

from decaybench.competition.opening import Competition, Phase
from decaybench.evidence.verify.card import Card, make_card
from decaybench.evidence.verify.trials import TRIAL_NAMES, Trials
from decaybench.runs.entries import Submission
from decaybench.runs.labels import stage_labels
from decaybench.runs.rescore import LOCK_FILE, Options, in_containers, labels_of
from decaybench.runs.runner import Run, open_run
from decaybench.runtime.cases.phase import cache_folder, data_folder
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.documents import write_json
from decaybench.runtime.formats.files import remove, write_text
from decaybench.runtime.formats.names import STATES_FOLDER
from decaybench.runtime.launch.jobs import LocalStarter
from decaybench.runtime.progress import Progress, silent

CARD_FILE, PAGE_FILE = "card.json", "card.html"


def verify(
    submission: Submission,
    competition: Competition,
    phase: Phase,
    out: Path,
    options: Options,
    progress: Progress = silent,
) -> Card:
    """Writes the card and each run's logs under `out`. With an image in `options`, all runs are in containers."""
    if not options.image and (options.data or options.gpus):
        raise InputError("--data and --gpus are for containers. Add --image, or leave them out.")
    own = {CARD_FILE, PAGE_FILE, LOCK_FILE, "submissions"}
    if out.is_file() or any(path.name not in own for path in out.glob("[!.]*")):
        raise InputError(f"{out} holds something other than a card. Choose another --out.")
    named = [Submission(name, submission.path) for name in TRIAL_NAMES]
    with open_run(named, competition, phase, out) as run:
        card = (_in_containers if options.image else _on_this_machine)(submission, run, options, progress)
    write_text(out / PAGE_FILE, card.report().html())
    write_json(out / CARD_FILE, card.to_dict())
    return card


def _on_this_machine(submission: Submission, run: Run, options: Options, progress: Progress) -> Card:
    stage_labels(labels_of(run, options), run.folders, run.scratch)
    roots = [data_folder() / STATES_FOLDER, cache_folder() / STATES_FOLDER]
    return _fresh_card(
        submission, Trials(run, submission.path, LocalStarter(), lambda: roots, None, progress)
    )


def _in_containers(submission: Submission, run: Run, options: Options, progress: Progress) -> Card:
    with in_containers(run, [submission], options, progress) as rescoring, rescoring.pool() as pool:
        sandbox, share = rescoring.sandbox, rescoring.shares[0]

        def state_roots() -> list[Path]:
            folders = [options.data, sandbox.shared_states(share) if sandbox.gives_model() else None]
            return [folder / STATES_FOLDER for folder in folders if folder]

        start, image_id = sandbox.starter(share), sandbox.containers.image_id
        pool.submit(sandbox.check, share).result()
        trials = Trials(run, submission.path, start, state_roots, image_id, progress)
        return pool.submit(_fresh_card, submission, trials).result()


def _fresh_card(submission: Submission, trials: Trials) -> Card:
    # An earlier card or log that stayed would pass for this submission's.
    out = trials.run.out
    for path in (out / CARD_FILE, out / PAGE_FILE, *(out / "submissions" / name for name in TRIAL_NAMES)):
        remove(path)
    return make_card(submission.name, trials)
