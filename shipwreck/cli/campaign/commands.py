"""The umpire's command."""

from pathlib import Path

import click

from shipwreck.cli.opening import about, let_computers_play, warn_if_moved
from shipwreck.cli.options import PATH
from shipwreck.cli.output import say
from shipwreck.files.saves import SavedGame
from shipwreck.reports.campaign.narration import log_lines
from shipwreck.reports.fresh import fresh
from shipwreck.rules.campaign import corrections
from shipwreck.rules.campaign.game import RULES
from shipwreck.rules.errors import ShipwreckError
from shipwreck.rules.events import PUBLIC, UMPIRE


@click.command()
@click.argument("save", type=PATH)
@click.argument("text", nargs=-1, required=True)
@click.option("--as", "seat", default=UMPIRE, metavar="SEAT", help="A side, which may correct only its own.")
def correct(save: Path, text: tuple[str, ...], seat: str) -> None:
    """Make an umpire's correction to a campaign.

    TEXT is one of: 'move Alpha: E5', 'ship Kestrel: light, missiles 4', 'score blue: +3', 'reopen'.
    """
    saved = SavedGame.open(save)
    if saved.game.rules is not RULES:
        raise ShipwreckError(f"{save}: this is a {saved.game.rules.game}. Only a campaign has an umpire.")
    with about(save):
        seat = saved.game.seat(seat)
        # Players may be sharing the terminal, so the umpire too is shown only what both are told.
        shown = PUBLIC if seat == UMPIRE else seat
        before = saved.game.view(shown).log
        saved.amend(lambda game: corrections.correct(game, " ".join(text), seat))
    view = saved.game.view(shown)
    let_computers_play(saved)
    warn_if_moved(saved, save)
    say("\n".join(sentence for _, sentence in log_lines(view, fresh(before, view.log))))


COMMANDS = (correct,)
