"""Commands that open the window. They import it late, so that the others start quickly."""

from itertools import count
from pathlib import Path

import click

from shipwreck.bots.catalogue import bot_levels
from shipwreck.bots.seats import with_computers
from shipwreck.cli.exports import write_export
from shipwreck.cli.opening import open_scenario
from shipwreck.cli.options import (
    PATH,
    bots_option,
    check_output,
    encoding_option,
    force_option,
    options_option,
    real_dice_option,
    seed_option,
)
from shipwreck.cli.output import progress_bar
from shipwreck.cli.terminal import play_text
from shipwreck.files.saves.save_file import is_save
from shipwreck.play.match import Match, new_seed
from shipwreck.rules.catalogue import start
from shipwreck.rules.errors import BadFile
from shipwreck.rules.events import UMPIRE


@click.command()
@click.argument("game", metavar="SCENARIO|SAVE")
@seed_option
@options_option
@bots_option
@real_dice_option
@click.option("--text", is_flag=True, help="Play in the terminal.")
@encoding_option
def play(
    game: str,
    seed: int | None,
    options: tuple[str, ...],
    bots: tuple[str, ...],
    real_dice: bool,
    text: bool,
    encoding: str,
) -> None:
    """Play a scenario or a saved game, in the window or in the terminal."""
    if not is_save(Path(game)):
        match = Match.start(
            open_scenario(game, options, bots, encoding=encoding), seed=seed, real_dice=real_dice
        )
    elif options or bots or real_dice or seed is not None:
        raise click.UsageError(
            "--seed, --option, --bot and --real-dice are for a new game. A save keeps its own."
        )
    else:
        match = Match.open(Path(game))
    if text:
        play_text(match)
    else:
        from shipwreck.ui.launch import launch

        launch(match)


@click.command()
@click.argument("scenario", default="norwegian-sea")
@seed_option
@options_option
@click.option("--gif", type=PATH, metavar="OUT", help="Write the game as a GIF instead, with no display.")
@force_option
@encoding_option
def demo(
    scenario: str, seed: int | None, options: tuple[str, ...], gif: Path | None, force: bool, encoding: str
) -> None:
    """Watch two computer admirals, with everything shown, phase by phase."""
    opened = open_scenario(scenario, options, encoding=encoding)
    admirals = with_computers(
        opened, dict.fromkeys(start(opened, 0).state.seats, bot_levels(opened.game).default)
    )
    games = (Match.in_memory(start(admirals, new_seed() if seed is None else seed + n)) for n in count())
    first = next(games)
    if gif is None:
        from shipwreck.ui.launch import launch

        launch(first, games)
        return
    if gif.suffix.casefold() != ".gif":
        raise BadFile(f"{gif}: the name must end in .gif.")
    check_output(gif, ".gif", force)
    with progress_bar("Playing") as progress:
        first.let_computers_play(lambda view: progress(view.turn / view.setting.turns))
    write_export(opened.game, first.view(UMPIRE), gif)


COMMANDS = (play, demo)
