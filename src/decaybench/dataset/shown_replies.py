"""The replies that a build gives participants, and the points along them whose states are stored."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
import pandas as pd

from decaybench.dataset.changes import Data
from decaybench.dataset.config import BENCHMARK_FOLDER, REPLIES_FOLDER
from decaybench.dataset.model_steps import Models
from decaybench.dataset.splits import PHASES
from decaybench.measurement.final_answers import answer_start, reasoning_end
from decaybench.measurement.grading import GradedReply
from decaybench.measurement.measurers import SampledMeasurer
from decaybench.measurement.options import SampledMeasurement
from decaybench.measurement.questions import Question
from decaybench.measurement.served_prompt import load_prompter
from decaybench.measurement.think_blocks import as_written
from decaybench.runtime.errors import InputError, SetupError
from decaybench.runtime.formats import names
from decaybench.runtime.formats.models import ModelSpec
from decaybench.runtime.formats.replies import Replies, read_replies, replies_text
from decaybench.runtime.types.replies import STEP, Point, StoredReply


def points_of(text: str, answer: str | None, how: SampledMeasurement) -> tuple[Point, ...]:
    """In the order of the text. Of too many steps, the last and others at even intervals are kept."""
    steps = [line.end() for line in STEP.finditer(text)]
    kept = np.linspace(len(steps) - 1, 0, min(len(steps), how.max_steps)).round().astype(int)
    points = [Point("step", steps[index]) for index in kept]
    if (end := reasoning_end(text)) is not None:
        points.append(Point("thinking_end", end))
    if answer is not None and (start := answer_start(text, answer)) is not None:
        points.append(Point("before_answer", start))
    return tuple(sorted((point for point in points if point.kind in how.step_points), key=lambda p: p.end))


def reply_files(root: Path, data: Data, models: Models, how: SampledMeasurement) -> dict[str, str]:
    """Each file's text by its path in the competition folder."""
    built = list(_built_replies(root))
    is_shown = (data.cases["split"] != "train") | data.cases[names.DECAY].notna()
    cases = data.cases[is_shown].rename(columns={"original_problem": "question"})
    training = cases.loc[cases["split"] == "train", ["case_id", "model_id", "split"]]
    questions = pd.concat(
        [cases.assign(is_variant=False), data.variants.merge(training).assign(is_variant=True)]
    ).drop_duplicates(["model_id", "problem_id", "question", "is_variant"])
    rows: dict[str, list[Replies]] = {split: [] for split in ("train", *PHASES)}
    for model in data.task.models:
        own, measurer = questions[questions["model_id"] == model.id], models.sampled[model.id]
        for split, row in zip(own["split"], _replies_to(own, model, measurer, how, built), strict=True):
            rows[split].append(row if split == "train" else row.without_verdicts())
    train = replies_text(rows["train"])
    return {
        f"input_data/{phase}/{name}": text
        for phase in PHASES
        for name, text in ((names.TRAIN_REPLIES_FILE, train), (names.REPLIES_FILE, replies_text(rows[phase])))
    }


def _replies_to(
    questions: pd.DataFrame,
    model: ModelSpec,
    measurer: SampledMeasurer,
    how: SampledMeasurement,
    built: Sequence[Replies],
) -> Iterator[Replies]:
    asked, earlier = [], {(row.question, row.is_variant): row for row in built if row.model_id == model.id}
    for row in questions.to_dict("records"):
        question = Question(row["question"], row["answer"])
        # A variant's label is public, so the replies behind it give nothing away.
        requests = (
            measurer.requests(question, "variants")[: how.shown_variant_samples]
            if row["is_variant"]
            else measurer.requests(question, "shown")
        )
        found = {request: measurer.find(request) for request in requests}
        asked.append((row, {r: reply for r, reply in found.items() if reply and reply.grade != "failed"}))
    all_graded = {request: reply for _, graded in asked for request, reply in graded.items()}
    texts = _texts(all_graded, model, measurer, earlier.values())
    for row, graded in asked:
        # One that has left a frozen phase is measured no more, and methods still meet it.
        if not graded and not row["is_variant"] and (row["question"], False) in earlier:
            yield earlier[row["question"], False]
            continue
        replies = tuple(
            StoredReply(
                texts[request],
                reply.text,
                cut_off=not reply.is_finished,
                correct=reply.grade == "right" if reply.is_finished else None,
                points=() if row["is_variant"] else points_of(texts[request], reply.text, how),
            )
            for request, reply in graded.items()
        )
        digests = tuple(reply.digest for reply in graded.values())
        yield Replies(model.id, row["problem_id"], row["question"], row["is_variant"], replies, digests)


def _texts(
    graded: Mapping[Question, GradedReply],
    model: ModelSpec,
    measurer: SampledMeasurer,
    built: Iterable[Replies],
) -> dict[Question, str]:
    """From the last build's files where they have them, as a checkout may lack the whole replies."""
    known = {
        (row.question, digest): reply.text
        for row in built
        for reply, digest in zip(row.replies, row.digests, strict=True)
    }
    texts = {r: known[r.text, reply.digest] for r, reply in graded.items() if (r.text, reply.digest) in known}
    whole, prompter = measurer.whole(graded.keys() - texts.keys()), None
    if any(reply.reasoning for reply in whole.values()):
        with suppress(SetupError):  # a hosted model has no template here, and no states either
            prompter = load_prompter(model)
    texts |= {request: as_written(reply, prompter) for request, reply in whole.items()}
    if n_absent := len(graded) - len(texts):
        raise InputError(
            f"{n_absent} replies of {model.id} that participants would get are not on this machine. Copy "
            f"{BENCHMARK_FOLDER}/{REPLIES_FOLDER}/ from the one that measured them, or lower shown_samples or "
            "shown_variant_samples."
        )
    return texts


def _built_replies(root: Path) -> Iterator[Replies]:
    """A file that is missing or damaged is passed over, as the build replaces it."""
    folders = [root / "input_data" / phase for phase in PHASES]
    for path in (folders[0] / names.TRAIN_REPLIES_FILE, *(folder / names.REPLIES_FILE for folder in folders)):
        with suppress(InputError):
            yield from read_replies(path)
