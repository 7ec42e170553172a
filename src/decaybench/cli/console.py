"""What commands print. Results go to standard output, and everything else to standard error."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rich import box
from rich import progress as bars
from rich.console import Console
from rich.table import Table

from decaybench.runtime.formats.names import DECAY
from decaybench.runtime.progress import Progress

if TYPE_CHECKING:
    import pandas as pd

# With markup off, a name such as "[red]" stays text.
results = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
notices = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)


def notify(message: str) -> None:
    notices.print(message)


def warn(message: str) -> None:
    notices.print(f"warning: {message}", style="yellow")


def print_table(
    headers: Sequence[str], rows: Iterable[Sequence[str]], text_columns: Sequence[int] = (0,)
) -> None:
    """Columns are set to the right, as numbers, except `text_columns`."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, header in enumerate(headers):
        table.add_column(header, justify="left" if index in text_columns else "right", overflow="fold")
    for row in rows:
        table.add_row(*row)
    # A pipe has no width, and rich would squeeze the table into 80 columns.
    width = None if results.is_terminal else 200
    Console(markup=False, highlight=False, emoji=False, width=width).print(table)


def print_split_sizes(cases: "pd.DataFrame") -> None:
    counts = cases.groupby("split").agg({"group": "nunique", "problem_id": "nunique", DECAY: "count"})
    rows = [[split, *map(str, counts.loc[split])] for split in ("train", "dev", "final")]
    print_table(("split", "groups", "problems", "labelled cases"), rows)


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """A progress callback that draws one bar for each label, or prints a line at each tenth into a log."""
    if not notices.is_terminal:
        tenths: dict[str, int] = {}

        def log(label: str, done: int, total: int) -> None:
            tenth = 10 * done // max(total, 1)
            if tenths.get(label) != tenth:
                tenths[label] = tenth
                notify(f"{label}: {done}/{total}")

        yield log
        return
    columns = (
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeRemainingColumn(elapsed_when_finished=True),
    )
    with bars.Progress(*columns, console=notices, speed_estimate_period=300) as display:
        tasks: dict[str, bars.TaskID] = {}

        def draw(label: str, done: int, total: int) -> None:
            if label not in tasks:
                tasks[label] = display.add_task(label)
            display.update(tasks[label], completed=done, total=total)

        yield draw
