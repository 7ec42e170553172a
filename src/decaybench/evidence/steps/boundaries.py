"""The traces' boundaries: a table with a row for each step, and where their states are stored."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import TYPE_CHECKING, Literal

import numpy as np
import pandas as pd

from decaybench.evidence.steps.traces import NO_ERROR, Layout, WorkedTrace, partitions, problem_group
from decaybench.runtime.errors import InputError
from decaybench.runtime.formats.states import StateStore
from decaybench.runtime.formats.step_states import Reading, keys_of
from decaybench.runtime.types.replies import Point
from decaybench.runtime.types.results import States
from decaybench.runtime.types.tokens import Tokens

if TYPE_CHECKING:
    from decaybench.runtime.model.prompts import Prompter

MIN_TRACES = 2
"""With an error and without, in each partition."""
Token = Literal["marker", "natural"]


@dataclass(frozen=True)
class Boundaries:
    traces: Sequence[WorkedTrace]
    table: pd.DataFrame
    """A trace's rows stand together and in order. `trace` is its place in `traces`."""
    readings: Sequence[Reading]
    """Each has two points for a step: its own last token, and its marker's."""
    skipped: Sequence[str]
    """The ids of the traces that are too long."""

    def states(self, store: StateStore, layer: int, token: Token) -> States:
        """(rows, width)."""
        return store.read(keys_of(self.readings)[token == "marker" :: 2], "steps", [layer])[:, 0]

    def texts(self) -> list[str]:
        """For each row, all that the model has read of the trace."""
        return ["\n".join([t.problem, *t.steps[: n + 1]]) for t in self.traces for n in range(len(t.steps))]


def tokens_within(max_tokens: int, prompter: "Prompter", problem: str, reply: str) -> Tokens | None:
    """`prompter` sets no limit of its own. A huge text is not worth tokenizing."""
    if len(problem) + len(reply) > 100 * max_tokens:
        return None
    (tokens,) = prompter.tokenize([problem], [reply])
    return tokens if len(tokens) <= max_tokens else None


def find_boundaries(
    traces: Sequence[WorkedTrace], layout: Layout, prompter: "Prompter", max_tokens: int
) -> Boundaries:
    """A trace's partition does not depend on which others are too long."""
    placed, readings, rows, skipped = partitions(traces), [], [], []
    kept: list[WorkedTrace] = []
    for trace in traces:
        reply = layout.reply(trace.steps)
        if not (tokens := tokens_within(max_tokens, prompter, trace.problem, reply)):
            skipped.append(trace.id)
            continue
        ends = list(accumulate(len(step + layout.marker) for step in trace.steps))
        points = [Point("step", end - back) for end in ends for back in (len(layout.marker), 0)]
        counts = np.searchsorted(tokens.offsets[:, 0] - len(tokens.text) + len(reply), [0, *ends])
        rows += [
            {
                "trace": len(kept),
                "trace_id": trace.id,
                "problem_group": problem_group(trace),
                "partition": placed[problem_group(trace)],
                "source": trace.source,
                "generator": trace.generator,
                "step_index": index,
                "n_steps": len(ends),
                "step_fraction": (index + 1) / len(ends),
                "token_count": counts[index + 1],
                "step_tokens": counts[index + 1] - counts[index],
                "first_error": trace.label,
                "invalid_so_far": NO_ERROR != trace.label <= index,
                "error_onset": trace.label == index,
            }
            for index in range(len(ends))
        ]
        kept.append(trace)
        readings.append(Reading(trace.problem, reply, tuple(points)))
    sides = Counter((placed[problem_group(trace)], trace.label == NO_ERROR) for trace in kept)
    if len(sides) < 6 or min(sides.values()) < MIN_TRACES:
        n_sound = sum(trace.label == NO_ERROR for trace in kept)
        raise InputError(
            f"there are {len(kept) - n_sound} traces with an error and {n_sound} without"
            + (f", besides {len(skipped)} that are over {max_tokens} tokens" if skipped else "")
            + f". That is too few to split: give at least {5 * MIN_TRACES} of each, on different problems."
        )
    return Boundaries(kept, pd.DataFrame(rows), readings, skipped)
