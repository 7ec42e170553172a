"""What an organizer should know before uploading: refusals that stop a bundle, and warnings that do not."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from pydantic import BaseModel

from decaybench.codabench.check.contents import some
from decaybench.codabench.options import BundleOptions
from decaybench.codabench.pages import page_files
from decaybench.competition.config import CompetitionConfig
from decaybench.competition.folder import Competition
from decaybench.competition.shipped import SHIPPED, STOCK_IMAGE
from decaybench.dataset.audit import audit
from decaybench.dataset.build_hashes import stale_files
from decaybench.dataset.config import BENCHMARK_FOLDER, PROBLEMS_FOLDER, SETTINGS_FILE, templates_folder
from decaybench.dataset.public_templates import is_public
from decaybench.dataset.splits import SPLITS_FILE, read_splits
from decaybench.problems.plain_problems import read_problems
from decaybench.problems.templates import read_templates
from decaybench.runtime.cases.phase import read_case_table, read_training_table
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.archives import refuse_foreign_zip
from decaybench.runtime.formats.csv_files import MAX_TABLE_BYTES
from decaybench.runtime.formats.files import read_text
from decaybench.runtime.formats.names import CASES_FILE, STATES_FOLDER
from decaybench.runtime.formats.run_record import printable
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.formats.yaml_files import Location
from decaybench.runtime.launch.program_run import DATA


def refuse_outputs(archives: Sequence[Path]) -> None:
    if len({archive.resolve() for archive in archives}) < len(archives):
        raise InputError(f"two of the zips would both be {archives[-1]}. Give --kit another name.")
    for archive in archives:
        refuse_foreign_zip(archive)


def refuse_unfit(competition: Competition, options: BundleOptions, image: str) -> None:
    for name in (*options.withhold, *options.seal):
        competition.phase(name)  # refuses an unknown one
    for flag, value in (("--image", options.image), ("--queue", options.queue)):
        if value is not None and not value.strip():  # as an unset shell variable gives
            raise InputError(f"{flag} is empty. Give its value, or leave it out.")
    if options.access == "model" and image.startswith(STOCK_IMAGE.partition(":")[0]):
        raise InputError(
            f"{image} has no torch. Give --access states, or an --image from `decaybench image`."
        )
    if stale := stale_files(competition.root):
        raise InputError(f"the data is stale: {some(stale)} changed since the build. Run `decaybench build`.")
    held_out = _held_out_problems(competition)
    _refuse_leaks(competition, set().union(*held_out.values()))
    for name in options.seal:
        _refuse_broken_seal(competition, name, held_out, options)


def _held_out_problems(competition: Competition) -> dict[str, set[str]]:
    return {
        phase.name: set(read_case_table(competition.input_data(phase))["original_problem"])
        for phase in competition.phases
    }


def _refuse_leaks(competition: Competition, held_out: set[str]) -> None:
    """Held-out problems must be in neither the training data nor a page."""
    training = read_training_table(competition.input_data(competition.phase()))
    if leaked := held_out.intersection(training["original_problem"]):
        raise InputError(
            f"the held-out problem {excerpt(min(leaked))} is also in the training data. Remove one."
        )
    for page in map(competition.root.joinpath, page_files(competition)):
        words = " ".join(read_text(page).split())
        if quoted := [text for text in held_out if " ".join(text.split()) in words]:
            raise InputError(
                f"{page} quotes the held-out problem {excerpt(min(quoted))}. Quote a training one."
            )


def _refuse_broken_seal(
    competition: Competition, sealed: str, held_out: Mapping[str, set[str]], options: BundleOptions
) -> None:
    """Its problems must not reach the site through another phase, or through what an earlier bundle left in --data."""
    problems = held_out[sealed]
    for name in sorted(held_out.keys() - set(options.seal)):
        if shared := problems & held_out[name]:
            raise InputError(f"the sealed problem {excerpt(min(shared))} is also in {name}. Remove one.")
    for folder in options.data.glob(f"*/{STATES_FOLDER}") if options.data else ():
        stores = (StateStore(model, folder) for model in competition.task(competition.phase(sealed)).models)
        if any(len(store.missing(problems)) < len(problems) for store in stores):
            raise InputError(f"{folder} holds states of sealed problems. Delete it, or give another --data.")


def audit_warnings(competition: Competition, options: BundleOptions) -> list[str]:
    """The audit's faults, which are refused unless the organizer allows them."""
    report = audit(competition.root)
    faults = [printable(str(fault)) for fault in report.faults]
    if faults and not options.allow_faults:
        remedy = "Mend the data and build again, or give --allow-faults to bundle it as it is."
        raise InputError("\n".join([f"the audit finds {report.verdict}", *faults, remedy]))
    doubts = [printable(remark.text) for remark in report.remarks if remark.kind == "suspect_key"]
    if not faults and not report.can_rank:
        doubts.append("the data is too small to rank methods. `decaybench audit` says what it can detect.")
    return faults + doubts


def warnings(competition: Competition, options: BundleOptions, staged: CompetitionConfig) -> Iterator[str]:
    yield from _worker_warnings(competition, options, staged)
    yield from _secrecy_warnings(competition, options)
    if replaced := _replaced_keys(competition.config, staged):
        yield f"{competition.place(replaced[0])}: `{replaced[0][-1]}` is replaced by the bundle's own. Delete the key."
    if competition.has_ended(competition.phases[-1]):
        end = competition.config.phases[-1].end
        yield f"the last phase ended on {end}, so nobody can submit. Move the dates in competition.yaml."


def _replaced_keys(written: CompetitionConfig, staged: CompetitionConfig) -> list[Location]:
    """Downloads of the organizer's own, which the bundle does not carry."""
    places: list[tuple[Location, BaseModel, BaseModel]] = [(("solutions",), written, staged)]
    for position, pair in enumerate(zip(written.phases, staged.phases, strict=True)):
        places += [(("phases", position, key), *pair) for key in ("starting_kit", "public_data")]
    return [
        place
        for place, own, ours in places
        if getattr(own, str(place[-1]), None) not in (None, getattr(ours, str(place[-1])))
    ]


def _worker_warnings(
    competition: Competition, options: BundleOptions, staged: CompetitionConfig
) -> Iterator[str]:
    registry, _, rest = str(staged.docker_image).partition("/")
    if not rest or registry.partition(":")[0] in ("localhost", "127.0.0.1"):
        yield (
            f"Codabench's workers cannot pull the image {staged.docker_image}. Publish it with `decaybench image "
            "--tag ACCOUNT/NAME:VERSION --push` and give that as --image, or give --access states."
        )
    task = competition.task()
    if options.access == "model" and task.requires_gpu and not staged.queue:
        yield "the task needs a GPU, and Codabench's common queue has none. Give --queue with your own queue's UUID."
    if staged.queue and not options.hardware:
        yield 'the pages do not state your workers\' hardware. Give it, as in --hardware "8 cores, 32 GB, one A100".'
    if options.data is not None and not staged.queue:
        yield "only a worker of your own can have the states in --data. Give --queue with its queue's UUID."
    for model in task.models if options.access == "model" else ():
        if Path(model.checkpoint).is_absolute() and not model.checkpoint.startswith(f"{DATA}/"):
            yield f"{model.id} is the folder {model.checkpoint}, which workers and participants lack. Publish it."


def _secrecy_warnings(competition: Competition, options: BundleOptions) -> Iterator[str]:
    if public := _public_held_out_templates(competition.root):
        yield (
            f"{len(public)} held-out templates (first: {public[0]}) are decaybench's public ones, so anyone can "
            "measure them beforehand. That suits practice; a real competition needs templates of its own."
        )
    if sources := _held_out_sources(competition):
        yield (
            f"{sources.total()} held-out problems come from {printable(some(list(sources)))}. If they are "
            "public, participants can measure them beforehand, sealed or not. Prizes need unpublished problems."
        )
    last = competition.phases[-1]
    if last.name not in options.seal and not _is_shipped(competition.input_data(last) / CASES_FILE):
        exposed = "problems" if last.name in options.withhold else "problems and labels"
        yield (
            f"the last phase is not sealed, and Codabench 1.25 lets participants download its {exposed}. "
            f"Give --seal {last.name}."
        )
    if competition.config.make_input_data_available:
        yield "make_input_data_available lets participants download the held-out problems. Set it to false."


def _is_shipped(cases: Path) -> bool:
    """Judged by content, as a clone or a copy of a shipped competition has nothing to hide either."""
    roots = [SHIPPED, *SHIPPED.glob("competitions/*")]
    shipped = [path for root in roots for path in root.glob(f"input_data/*/{CASES_FILE}")]
    return read_text(cases, MAX_TABLE_BYTES) in map(read_text, shipped)


def _held_out_sources(competition: Competition) -> Counter[str]:
    """How many held-out problems come from each source other than templates."""
    held_out = set().union(*_held_out_problems(competition).values())
    benchmark = competition.root / BENCHMARK_FOLDER
    if not (benchmark / SETTINGS_FILE).exists():
        return Counter({"an imported table": len(held_out)})
    problems = read_problems(benchmark / PROBLEMS_FOLDER)
    return Counter(problem.source or problem.file.name for problem in problems if problem.text in held_out)


def _public_held_out_templates(root: Path) -> list[str]:
    splits = read_splits(root / BENCHMARK_FOLDER / SPLITS_FILE)
    own = read_templates(templates_folder(root))
    held_out = [template for template in own if splits.get(template.group, "train") != "train"]
    return [template.name for template in held_out if root == SHIPPED or is_public(template)]
