"""`codabench upload`, `submit`, `download` and `post`."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from decaybench.cli.console import notify, print_table, progress_bars, results, warn
from decaybench.runtime.errors import InputError, SubmissionError

if TYPE_CHECKING:
    from decaybench.codabench.site.api import Login, Site
    from decaybench.codabench.site.post import Change

app = typer.Typer(
    no_args_is_help=True,
    help="Upload, submit, download and post on a live Codabench.\n\n"
    "Each command asks for your user name and password, unless CODABENCH_TOKEN is set. "
    "Any of them can be run again after a break, and then does nothing twice.",
)

ServerOption = Annotated[
    str | None,
    typer.Option(metavar="URL", envvar="CODABENCH_URL", help="The site, such as https://www.codabench.org."),
]
_ID_HELP = "The number in the competition's address."
ToOption = Annotated[int, typer.Option(metavar="ID", min=1, help=_ID_HELP)]


@app.command()
def upload(
    bundle: Annotated[Path, typer.Argument(metavar="ZIP", help="A bundle.")],
    publish: Annotated[bool, typer.Option("--publish", help="Also make the competition public.")] = False,
    server: ServerOption = None,
) -> None:
    """Check a bundle, make a competition of it, and print its address. One zip makes one competition."""
    from decaybench.codabench.check import check_bundle
    from decaybench.codabench.site import upload as uploading

    if not bundle.is_file():
        raise InputError(f"{bundle} is not a file. Give the zip that `decaybench bundle` writes.")
    findings = check_bundle(bundle)
    for finding in findings:
        notify(str(finding))
    if any(finding.severity == "error" for finding in findings):
        notify("Nothing was uploaded.")
        raise typer.Exit(1)
    with _signed_in(server) as site:
        with progress_bars() as progress:
            competition = uploading.upload_bundle(site, bundle, progress, notify)
        results.print(site.page(competition.id))
        for other in uploading.namesakes(site, competition):
            warn(
                f"{site.page(other)} has the same title, and is unchanged. Delete it if this one replaces it."
            )
        if publish:
            uploading.publish(site, competition)
    if publish or competition.published:
        notify(f"Competition {competition.id} is public.")
    else:
        notify(
            f"Competition {competition.id} is hidden from others. Test it with `decaybench codabench submit kernel "
            f"--to {competition.id}`, then run this command again with --publish."
        )


@app.command()
def submit(
    submission: Annotated[str, typer.Argument(help="A folder, a zip, a .py file or the name of a baseline.")],
    to: ToOption,
    phase: Annotated[str | None, typer.Option(metavar="NAME", help="Default: the first phase, dev.")] = None,
    again: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Enter the files although your submission N has the same."),
    ] = None,
    server: ServerOption = None,
) -> None:
    """Pack a method, submit it to an open phase, wait, and print its scores or its traceback."""
    from decaybench.codabench.site.submit import Entering, is_scored_offline, zip_submission
    from decaybench.runs.submissions import locate
    from decaybench.runtime.formats.html import figure_text
    from decaybench.runtime.formats.scratch import scratch_folder

    with scratch_folder() as scratch:
        archive, warnings = zip_submission(locate(submission), scratch)
        for warning in warnings:
            warn(warning)
        with _signed_in(server) as site:
            competition = site.competition(to)
            entering = Entering(site, competition, competition.phase(phase), notify)
            with progress_bars() as progress:
                submission_id = entering.submit(archive, progress, again or 0)
            entry = entering.outcome(submission_id)
            if entering.is_held(entry):
                results.print(f"Submission {entry.id} waits for an organizer to start it.")
            elif entry.status == "Cancelled":
                raise SubmissionError(f"submission {entry.id} was cancelled on the site.")
            elif entry.status == "Failed" or not entry.scores:
                notify(entering.failure(entry))
                ending = "failed, and does not count against your limit"
                raise SubmissionError(
                    f"submission {entry.id} {ending if entry.status == 'Failed' else 'ended with no scores'}."
                )
            elif is_scored_offline(entry):
                results.print(
                    f"Submission {entry.id} ran to its end. The organizers score this phase offline: "
                    "the zeros on the site are not its scores."
                )
            else:
                scores = entry.score_values
                print_table(("score", "value"), [(key, figure_text(value)) for key, value in scores.items()])
                if missing := entering.missing_scores(entry):
                    warn(f"the site has no {', '.join(missing)} yet. The same command looks again.")


@app.command()
def download(
    competition_id: Annotated[int, typer.Argument(metavar="ID", min=1, help=_ID_HELP)],
    phase: Annotated[str, typer.Option(metavar="NAME", help="Such as final.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder, or that of an earlier download.")],
    server: ServerOption = None,
) -> None:
    """Fetch a phase's entries for `rescore`, with a manifest of their owners, times, statuses and scores."""
    from decaybench.codabench.site.download import download_entries

    with _signed_in(server) as site, progress_bars() as progress:
        competition = site.own_competition(competition_id)
        manifest, n_new = download_entries(site, competition, competition.phase(phase), out, progress, warn)
    n_owners = len({entry.owner for entry in manifest.entries})
    notify(
        f"{out} holds {manifest.phase.name}: {len(manifest.entries)} submission(s) of {n_owners} "
        f"participant(s), {n_new} fetched now."
    )


@app.command()
def post(
    folder: Annotated[Path, typer.Argument(metavar="RESULTS", help="The folder that `rescore` wrote.")],
    to: ToOption,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
    server: ServerOption = None,
) -> None:
    """Show how rescored results would change the site's leaderboard, ask, and put them there."""
    from decaybench.codabench.site.post import plan_post, post_changes, read_rescored

    standings = read_rescored(folder)
    with _signed_in(server) as site:
        competition = site.own_competition(to)
        plan = plan_post(site, competition, standings)
        board = f"the leaderboard of {competition.title}, {plan.phase.name}"
        if plan.changes:
            headers = ("submission", "owner", "skill now", "rescored", "scores to change")
            print_table(headers, map(_change_row, plan.changes), text_columns=(1,))
        if plan.phase.status != "Previous":
            warn(f"{plan.phase.name} has not closed, and participants will see these scores at once.")
        for discrepancy in plan.discrepancies:
            warn(discrepancy)
        if not plan.changes:
            notify(f"There is nothing to change on {board}.")
            return
        if not (yes or _can_ask()):
            raise InputError("nothing was posted, as there is no terminal to ask in. Add --yes.")
        if not (yes or typer.confirm(f"Put these scores on {board}?", err=True)):
            notify("Nothing was posted.")
            return
        with progress_bars() as progress:
            post_changes(site, plan.changes, progress)
        notify(f"Posted the scores of {len(plan.changes)} submission(s) to {site.page(to)}")


def _change_row(change: "Change") -> list[str]:
    from decaybench.runtime.formats.html import figure_text

    skills = (figure_text(scores.get("skill")) for scores in (change.entry.score_values, change.new_scores))
    return [str(change.entry.id), change.entry.owner, *skills, str(len(change.outdated))]


@contextmanager
def _signed_in(server: str | None) -> Iterator["Site"]:
    from decaybench.codabench.site.api import Site

    with Site(server) as site:
        if site.is_unencrypted:
            warn(f"{site.address} is not https, so others on the network can read your token.")
        site.sign_in(lambda: _credentials(site.address))
        try:
            yield site
        except KeyboardInterrupt:
            notify("Stopped. The same command goes on from there, and does nothing twice.")
            raise


def _credentials(address: str) -> "str | Login":
    """No page of Codabench shows a token: it is given in exchange for a login."""
    from decaybench.codabench.site.api import TOKEN_VARIABLE, Login

    if token := os.environ.get(TOKEN_VARIABLE):
        return token
    if not _can_ask():
        raise InputError(
            f"{TOKEN_VARIABLE} is not set, and there is no terminal to ask in. "
            f"To get a token, POST your username and password to {address}/api/api-token-auth/"
        )
    question = f"User name or email at {address} (or Enter, to give a token)"
    if username := typer.prompt(question, default="", show_default=False, err=True).strip():
        return Login(username, typer.prompt("Password", hide_input=True, err=True))
    return str(typer.prompt("Token", hide_input=True, err=True))


def _can_ask() -> bool:
    return sys.stdin.isatty()
