"""Commands that play a game without the window: by mail, by script or with a screen reader."""

from pathlib import Path
from typing import Any

import click
from attrs import asdict

from shipwreck.cli.opening import (
    about,
    let_computers_play,
    open_scenario,
    view_of_save,
    waits_for_computer,
    warn_if_moved,
)
from shipwreck.cli.options import (
    PATH,
    bots_option,
    check_output,
    options_option,
    real_dice_option,
    seat_option,
    seed_option,
)
from shipwreck.cli.output import json_option, say, say_json, warn
from shipwreck.files.reading import read_text
from shipwreck.files.saves import SavedGame, new_seed
from shipwreck.files.saves.corruption import blamed_on
from shipwreck.files.scenarios import (
    find_scenario,
    load_scenario,
    own_scenarios,
    shipped_scenarios,
)
from shipwreck.files.writing import write_atomically
from shipwreck.reports.fresh import fresh
from shipwreck.reports.games import reporter
from shipwreck.rules.catalogue import start
from shipwreck.rules.errors import BadFile, ShipwreckError
from shipwreck.rules.events import Entry


def _print(game: str, view: Any, entries: list[Entry] | None, as_json: bool) -> None:
    if as_json:
        say_json(reporter(game).json(view))
    else:
        say(reporter(game).text(view, entries))


@click.command("list")
@json_option
def list_command(as_json: bool) -> None:
    """List the shipped scenarios, then your own."""
    own = own_scenarios()
    for broken in (each for each in own if not each.game):
        try:
            load_scenario(find_scenario(broken.id))
        except BadFile as error:
            warn(str(error))
    listings = [each for each in (*shipped_scenarios(), *own) if each.game]
    if as_json:
        say_json([asdict(listing) for listing in listings])
    else:
        say("\n".join(f"{each.id:<17} {each.game:<11}{each.name}" for each in listings))


@click.command()
@click.argument("scenario")
@click.argument("save", type=PATH)
@seed_option
@options_option
@bots_option
@real_dice_option
def new(
    scenario: str,
    save: Path,
    seed: int | None,
    options: tuple[str, ...],
    bots: tuple[str, ...],
    real_dice: bool,
) -> None:
    """Start a game from a shipped id or a file. Never overwrites SAVE."""
    opened = open_scenario(scenario, options, bots)
    game = start(opened, new_seed() if seed is None else seed, real_dice=real_dice)
    saved = SavedGame(save, game)
    saved.create()
    let_computers_play(saved)
    say(f"Started {opened.name} in {save}. Seats: {', '.join(game.seats)}.")


@click.command()
@click.argument("save", type=PATH)
@seat_option
@json_option
@click.option("--png", type=PATH, metavar="OUT", help="Also draw the seat's chart.")
def show(save: Path, seat: str | None, as_json: bool, png: Path | None) -> None:
    """Show what a seat sees and is being asked."""
    if png:
        check_output(png, save, "the saved game")
    with blamed_on(save):
        game, view = view_of_save(save, seat)
        if png:
            from shipwreck.reports.pictures import view_png

            write_atomically(png, view_png(game, view))
        _print(game, view, None, as_json)


@click.command()
@click.argument("save", type=PATH)
@click.argument("text", nargs=-1)
@click.option("--as", "seat", required=True, metavar="SEAT", help="The seat that is answering.")
@click.option("--file", type=PATH, help="Read the answer from a file.")
@json_option
def answer(save: Path, text: tuple[str, ...], seat: str, file: Path | None, as_json: bool) -> None:
    """Answer a seat's question, then play on to the next."""
    if bool(text) == bool(file):
        raise click.UsageError("Give the answer as TEXT or with --file, but not both.")
    with blamed_on(save):
        saved = SavedGame.open(save)
        with about(save):
            seat = saved.game.seat(seat)
        if waits_for_computer(saved.game):
            # The answer must not go to a question that the player has not seen.
            let_computers_play(saved)
            raise ShipwreckError(
                f"{save}: the computer had yet to move, and now has. Your answer was not used; "
                "'show' gives the new question."
            )
        before = saved.game.view(seat).log
        with about(file or save):
            saved.answer(seat, read_text(file) if file else " ".join(text))
            let_computers_play(saved)
        warn_if_moved(saved, save)
        view = saved.game.view(seat)
        _print(saved.game.rules.game, view, fresh(before, view.log), as_json)


COMMANDS = (list_command, new, show, answer)
