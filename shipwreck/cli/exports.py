"""The `report` command."""

from pathlib import Path
from typing import Any

import click

from shipwreck.cli.opening import open_as
from shipwreck.cli.options import PATH, check_not_source, check_output, force_option, seat_option
from shipwreck.cli.output import progress_bar, say
from shipwreck.files.home import PAPERS
from shipwreck.files.saves.corruption import blamed_on


def write_export(game: str, view: Any, out: Path, paper: str = PAPERS[0]) -> None:
    from shipwreck.reports.exports import export

    with progress_bar("Writing") as progress:
        export(game, view, out, paper, progress)
    say(f"Wrote {out}.")


@click.command()
@click.argument("save", type=PATH)
@click.argument("out", type=PATH)
@seat_option
@click.option(
    "--paper",
    type=click.Choice(PAPERS, case_sensitive=False),
    default=PAPERS[0],
    help="For a PDF; a4 by default.",
)
@force_option
def report(save: Path, out: Path, seat: str | None, paper: str, force: bool) -> None:
    """Write what a seat knows to OUT, as .html, .pdf, .gif, .csv or .png."""
    from shipwreck.reports.exports import kind_of

    check_not_source(out, save, "the saved game")
    with blamed_on(save):
        match, seat = open_as(save, seat)
        view = match.view(seat)
        ending, columns = kind_of(match.kind, view, out)
        check_output(out, ending, force, columns)
        write_export(match.kind, view, out, paper)


COMMANDS = (report,)
