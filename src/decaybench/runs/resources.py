"""Sharing a machine's memory, cores and GPUs among the jobs that run at once."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from decaybench.runtime.errors import InputError, excerpt
from decaybench.runtime.formats.files import MEGABYTE

MIN_MEMORY = 256 * MEGABYTE
MEMORY_SHARE = 0.8
"""Of the machine's memory, for all jobs together."""
_SIZE = re.compile(r"(\d{1,9}(?:\.\d+)?) ?([mgt])(?:i?b)?")


@dataclass(frozen=True)
class JobResources:
    """What one job may use."""

    memory: int
    n_cores: int
    gpus: tuple[str, ...] = ()


def parse_memory(text: str) -> int:
    match = _SIZE.fullmatch(text.strip().lower())
    if not match:
        raise InputError(f"--memory {excerpt(text)} is not a size with a unit. Write it like 16g or 512m.")
    size = int(float(match[1]) * MEGABYTE * 1024 ** "mgt".index(match[2]))
    if size < MIN_MEMORY:
        raise InputError(f"--memory {excerpt(text)} is too little for the programs. Give 256m or more.")
    return size


def parse_gpus(text: str) -> tuple[str, ...]:
    gpus = tuple(text.replace(",", " ").split())
    if len(set(gpus)) < len(gpus) or not all(re.fullmatch(r"\d+(:\d+)?|(GPU|MIG)-\S+", gpu) for gpu in gpus):
        raise InputError(
            f"--gpus {excerpt(text)} is not a list of distinct GPUs. "
            "Give numbers or UUIDs from `nvidia-smi -L`, like 0,1."
        )
    return gpus


def divide(machine: JobResources, n_jobs: int | None, memory: int | None) -> Sequence[JobResources]:
    """Equal shares, so that no submission is luckier than another. By default there is a job for each GPU."""
    n_jobs = n_jobs or len(machine.gpus) or 1
    if len(machine.gpus) % n_jobs:
        raise InputError(
            f"{len(machine.gpus)} GPUs cannot be shared equally among {n_jobs} jobs. Change --jobs or --gpus."
        )
    memory = memory or int(machine.memory * MEMORY_SHARE / n_jobs) // MEGABYTE * MEGABYTE
    # Otherwise the kernel could kill one submission for the memory that another took.
    if max(memory, MIN_MEMORY) * n_jobs > machine.memory:
        raise InputError(
            f"{n_jobs} times {max(memory, MIN_MEMORY) // MEGABYTE} MB is more than the engine's "
            f"{machine.memory // MEGABYTE} MB of memory. Lower --memory or --jobs."
        )
    n_cores, n_gpus = max(1, machine.n_cores // n_jobs), len(machine.gpus) // n_jobs
    return [
        JobResources(memory, n_cores, machine.gpus[job * n_gpus : (job + 1) * n_gpus])
        for job in range(n_jobs)
    ]
