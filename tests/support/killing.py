"""Builds a competition, killing the build before each change that it makes to the disk, until one gets through.

Run as `python -m support.killing FOLDER`. It prints a line of JSON for each kill, and for each shard of questions
when it is measured and when the build has taken it in. Each build is a fork, so the model loads only once.
"""

import json
import os
import signal
import sys
from pathlib import Path

from decaybench.dataset.build import build
from decaybench.dataset.config import read_settings
from decaybench.measurement import backends, store
from decaybench.measurement.questions import Question
from decaybench.measurement.server import ServerSampler
from decaybench.runtime.formats.files import content_hash

SHARD_SIZE = 5


def report(event, detail):
    print(json.dumps([event, detail]), flush=True)


def reporting(measure):
    def wrapped(self, questions):
        for shard in measure(self, questions):
            names = [f"{question.text} {question.draw}" for question in shard]
            report("measured", names)
            yield shard
            report("finished", names)

    return wrapped


def moment_of(event, arguments):
    """What is about to change, in words that are the same when a later build comes to it."""
    if event == "os.rename":
        return f"write {arguments[1]} {content_hash(Path(arguments[0]))}"
    if event in ("open", "os.remove") and str(arguments[0]).endswith("journal.jsonl"):
        journal = Path(arguments[0])
        state = (
            f"{journal.stat().st_size if journal.exists() else 0} {len(list(journal.parent.glob('*.gz')))}"
        )
        if event == "os.remove" and journal.exists():
            return f"clear {state}"
        if event == "open" and "a" in arguments[1]:
            return f"append {state}"
    return None


def build_until_a_new_moment(root, moments):
    seen = set(moments.read_text().splitlines())

    def watch(event, arguments):
        if (moment := moment_of(event, arguments)) and moment not in seen:
            moments.write_text("\n".join([*seen, moment]))
            report("killed", moment.split()[0])
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(watch)
    build(root)
    os._exit(0)


def main(root):
    backends.PROMPTS_PER_SHARD = store.REPLIES_PER_FILE = SHARD_SIZE
    settings = read_settings(root)
    if settings.measurement.mode == "exact":
        loaded = backends.ExactBackend(settings.models[0], 1.0)
        list(loaded.run([Question("Warm?", "1")]))
        backends.ExactBackend.runner = loaded.runner
    for backend in (backends.ExactBackend, ServerSampler):
        backend.run = reporting(backend.run)
    moments = root.with_name("moments.txt")
    moments.touch()
    while True:
        if not (child := os.fork()):
            build_until_a_new_moment(root, moments)
        if (status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) != -signal.SIGKILL:
            sys.exit(status)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
