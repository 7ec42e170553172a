"""This machine, standing in for the containers of `rescore`."""

import threading
from contextlib import nullcontext
from types import SimpleNamespace

from decaybench.runs import rescoring
from decaybench.runs.resources import JobResources
from decaybench.runtime.launch.program_run import INPUT_DATA, OUTPUT, JobExit, ProgramJob, start_locally


class NoContainers:
    image_id = "sha256:0"

    def __init__(self, check_status):
        self.check_status, self.n_ingested, self.stopping = check_status, 0, threading.Event()

    def machine(self, gpus):
        return JobResources(2**31, 1)

    def remove_leftovers(self):
        pass

    def run(self, job, feed):
        if OUTPUT not in job.mounts:
            feed(b"ImportError: most likely for memory")
            return JobExit(self.check_status)
        self.n_ingested += INPUT_DATA in job.mounts
        kind = "ingestion" if INPUT_DATA in job.mounts else "scoring"
        return start_locally(ProgramJob(kind, job.mounts, job.seconds), feed)


def without_containers(monkeypatch, check_status=0):
    containers = NoContainers(check_status)
    monkeypatch.setattr(rescoring, "open_engine", lambda: nullcontext(SimpleNamespace(image_id=str)))
    monkeypatch.setattr(rescoring, "Containers", lambda *_: containers)
    return containers
