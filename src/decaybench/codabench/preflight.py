"""What an organizer should know before uploading: refusals that stop a bundle, and warnings that do not."""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from dateutil import parser

from decaybench.codabench.check.contents import some
from decaybench.codabench.pages import page_files
from decaybench.competition.folder import Competition
from decaybench.competition.shipped import SHIPPED, STOCK_IMAGE, public_template_folders
from decaybench.dataset.build_hashes import stale_files
from decaybench.dataset.config import BENCHMARK_FOLDER, templates_folder
from decaybench.dataset.splits import SPLITS_FILE, read_splits
from decaybench.problems.templates import read_templates
from decaybench.runtime.cases.phase import read_case_table, read_training_table
from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.files import read_text
from decaybench.runtime.formats.task import Access
from decaybench.runtime.launch.program_run import DATA


def refuse_unfit(competition: Competition, access: Access, image: str) -> None:
    if access == "model" and image.startswith(STOCK_IMAGE.partition(":")[0]):
        raise InputError(
            f"{image} has no torch. Give --access states, or an --image from `decaybench image`."
        )
    if stale := stale_files(competition.root):
        raise InputError(f"the data is stale: {some(stale)} changed since the build. Run `decaybench build`.")
    _refuse_leaks(competition)


def _refuse_leaks(competition: Competition) -> None:
    """Held-out problems must be in neither the training data nor a page."""
    folders = [competition.input_data(phase) for phase in competition.phases]
    held_out = {text for folder in folders for text in read_case_table(folder)["original_problem"]}
    if leaked := held_out.intersection(read_training_table(folders[0])["original_problem"]):
        raise InputError(
            f"the held-out problem {excerpt(min(leaked))} is also in the training data. Remove one."
        )
    for page in map(competition.root.joinpath, page_files(competition)):
        words = " ".join(read_text(page).split())
        if quoted := [text for text in held_out if " ".join(text.split()) in words]:
            raise InputError(
                f"{page} quotes the held-out problem {excerpt(min(quoted))}. Quote a training one."
            )


def warnings(competition: Competition, access: Access, image: str, has_queue: bool) -> Iterator[str]:
    registry, _, rest = image.partition("/")
    if not rest or registry.partition(":")[0] in ("localhost", "127.0.0.1"):
        yield (
            f"Codabench's workers cannot pull the image {image}. Publish it with `decaybench image --tag "
            "ACCOUNT/NAME:VERSION --push` and give that as --image, or give --access states."
        )
    task = competition.task()
    if access == "model" and task.requires_gpu and not has_queue:
        yield "the task needs a GPU, and Codabench's common queue has none. Give --queue with your own queue's UUID."
    for model in task.models if access == "model" else ():
        if Path(model.checkpoint).is_absolute() and not model.checkpoint.startswith(f"{DATA}/"):
            yield f"{model.id} is the folder {model.checkpoint}, which workers and participants lack. Publish it."
    if public := _public_held_out_templates(competition.root):
        yield (
            f"{len(public)} held-out templates (first: {public[0]}) are decaybench's public ones, so anyone can "
            "measure them beforehand. That suits practice; a real competition needs templates of its own."
        )
    if competition.config.make_input_data_available:
        yield "make_input_data_available lets participants download the held-out problems. Set it to false."
    end = competition.config.phases[-1].end  # the check has made sure that it is a date
    if end and parser.parse(str(end), ignoretz=True).replace(tzinfo=UTC) < datetime.now(UTC):
        yield f"the last phase ended on {end}, so nobody can submit. Move the dates in competition.yaml."


def _public_held_out_templates(root: Path) -> list[str]:
    """Judged by wording, as renaming a template hides nothing."""
    splits = read_splits(root / BENCHMARK_FOLDER / SPLITS_FILE)
    own = read_templates(templates_folder(root))
    held_out = [template for template in own if splits.get(template.group, "train") != "train"]
    if root == SHIPPED or not held_out:
        return [template.name for template in held_out]
    public = {w for folder in public_template_folders() for t in read_templates(folder) for w in t.wordings}
    return [template.name for template in held_out if public.intersection(template.wordings)]
