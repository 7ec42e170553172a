"""`solve`."""

import math
import time
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from decaybench.cli.console import notify, print_table, progress_bars, results, warn
from decaybench.cli.options import DtypeOption, ModelOption, chosen_competition, chosen_model
from decaybench.runtime.errors import InputError

PROMPT = "Work through the problem step by step, and put the final answer in \\boxed{}."
PYTHON_PROMPT = "You may write Python in a ```python block. It is run, and its output follows."


def solve(
    problems: Annotated[
        Path, typer.Argument(help="A CSV, JSON or Parquet file with id and problem, and any answer.")
    ],
    time_limit: Annotated[float, typer.Option(metavar="SECONDS", help="For the whole run.")],
    out: Annotated[Path, typer.Option(help="The CSV file of answers. The log goes in a folder beside it.")],
    model: ModelOption = None,
    competition: Annotated[
        Path | None, typer.Option(help="Use this competition's model, prompt and sampling options.")
    ] = None,
    max_tokens: Annotated[
        int | None, typer.Option(min=1, help="For one attempt. Default: the competition's, or 4096.")
    ] = None,
    dtype: DtypeOption = None,
    python: Annotated[bool, typer.Option("--python", help="Run the model's code, in containers.")] = False,
    image: Annotated[str, typer.Option(help="With --python: an image on this machine.")] = "python:3.12-slim",
    server: Annotated[
        str | None, typer.Option(metavar="URL", help="A server that runs the model, up to /v1.")
    ] = None,
    server_kind: Annotated[
        Literal["vllm", "llama.cpp", "transformers", "openai"], typer.Option(help="openai is any other.")
    ] = "vllm",
    served_as: Annotated[str | None, typer.Option(help="The server's name for the model.")] = None,
    api_key_variable: Annotated[
        str | None, typer.Option(help="The variable that holds the server's key.")
    ] = None,
) -> None:
    """Answer every problem within a time limit, by a vote among many attempts. Run it again to resume."""
    began = time.monotonic()
    from decaybench.common.records import read_records
    from decaybench.common.schemas import validated
    from decaybench.measurement.options import SamplingOptions, Server
    from decaybench.solving import comparison, run
    from decaybench.solving.log import LOG_FILE, NO_ANSWER, Problem, log_folder

    if not 0 < time_limit < math.inf:
        raise InputError(f"--time-limit is {time_limit}. Give a number of seconds above 0.")
    if out.is_dir():
        raise InputError(f"{out} is a folder. Give --out the name of a file, such as answers.csv.")
    served = {"url": server, "kind": server_kind, "model": served_as, "api_key_variable": api_key_variable}
    checked_server = validated(Server, served, "--server") if server else None
    listed, sampling = read_records(problems, Problem), {}
    if competition:
        with chosen_competition(competition) as opened:
            spec = chosen_model(model, opened, dtype)
            how = opened.task().measurement_of(spec)
            sampling = {name: getattr(how, name) for name in SamplingOptions.model_fields}
    else:
        spec = chosen_model(model, None, dtype)
    if spec.adapter and server and not served_as:
        raise InputError(
            f"the server would run the base of {spec.id}. Give --served-as, its name for the adapter."
        )
    system = [spec.prompt.system if competition else PROMPT, PYTHON_PROMPT if python else ""]
    spec = replace(spec, prompt=replace(spec.prompt, system=" ".join(filter(None, system))))
    sampling |= {"max_tokens": max_tokens} if max_tokens else {}
    options = SamplingOptions(**{name: value for name, value in sampling.items() if value is not None})
    solver = run.Solver(spec, options, time_limit, checked_server, image if python else None)
    with progress_bars() as progress:
        log = run.solve(listed, solver, out, began, progress, warn)

    n_answered = sum(record["answer"] is not None for record in log.records.values())
    results.print(f"{out}: {n_answered} of {len(listed)} problems answered")
    if n_answered < len(listed):
        warn(f"no attempt answered the others, which have {NO_ANSWER}. More time or --max-tokens may help.")
    if len(graded := comparison.credits(log)):
        results.print(f"On the {len(graded)} problems with an answer in {problems}:")
        print_table(comparison.HEADERS, comparison.comparison(graded))
    notify(f"The attempts are in {log_folder(out) / LOG_FILE}")
