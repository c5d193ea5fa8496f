"""Commands that play a game without the window: by mail, by script or with a screen reader."""

from pathlib import Path
from typing import Any

import click
from attrs import asdict

from shipwreck.cli.opening import (
    about,
    let_computers_reply,
    open_as,
    open_scenario,
    waits_for_computer,
)
from shipwreck.cli.options import (
    PATH,
    bots_option,
    check_not_source,
    check_output,
    encoding_option,
    force_option,
    options_option,
    real_dice_option,
    seat_option,
    seed_option,
)
from shipwreck.cli.output import json_option, say, say_json, warn
from shipwreck.files.reading import read_text
from shipwreck.files.saves.corruption import blamed_on
from shipwreck.files.saves.save_file import place_for_old_backup
from shipwreck.files.scenarios import (
    find_scenario,
    load_scenario,
    own_scenarios,
    shipped_scenarios,
)
from shipwreck.files.writing import write_atomically
from shipwreck.play.match import Match
from shipwreck.reports.games import reporter, seat_json
from shipwreck.rules.errors import BadFile, ShipwreckError
from shipwreck.rules.events import Entry, Seat


def _print(match: Match[Any, Any], seat: Seat, entries: list[Entry] | None, as_json: bool) -> None:
    if as_json:
        say_json(seat_json(match, seat))
    else:
        say(reporter(match.kind).text(match.view(seat), entries))


@click.command("list")
@json_option
def list_command(as_json: bool) -> None:
    """List the shipped scenarios, then your own."""
    own = own_scenarios()
    for listing in own:
        try:
            path = find_scenario(listing.id)
            read_text(path) if listing.game else load_scenario(path)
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
@encoding_option
def new(
    scenario: str,
    save: Path,
    seed: int | None,
    options: tuple[str, ...],
    bots: tuple[str, ...],
    real_dice: bool,
    encoding: str,
) -> None:
    """Start a game from a shipped id or a file. Never overwrites SAVE."""
    opened = open_scenario(scenario, options, bots, encoding=encoding)
    match = Match.start(opened, save, seed=seed, real_dice=real_dice)
    aside = place_for_old_backup(save)
    match.create()
    if aside:
        warn(f"{save}: an earlier game of this name left a backup, which is now {aside}.")
    let_computers_reply(match, save)
    say(f"Started {opened.name} in {save}. Seats: {', '.join(match.seats)}.")


@click.command()
@click.argument("save", type=PATH)
@seat_option
@json_option
@click.option("--png", type=PATH, metavar="OUT", help="Also draw the seat's chart.")
@force_option
def show(save: Path, seat: str | None, as_json: bool, png: Path | None, force: bool) -> None:
    """Show what a seat sees and is being asked."""
    if png:
        check_not_source(png, save, "the saved game")
        check_output(png, ".png", force)
    with blamed_on(save):
        match, seat = open_as(save, seat)
        if png:
            from shipwreck.reports.pictures import view_png

            write_atomically(png, view_png(match.kind, match.view(seat)))
        _print(match, seat, None, as_json)


@click.command()
@click.argument("save", type=PATH)
@click.argument("text", nargs=-1)
@click.option("--as", "seat", required=True, metavar="SEAT", help="The seat that is answering.")
@click.option("--file", type=PATH, help="Read the answer from a file.")
@click.option("--id", "question_id", metavar="ID", help="Refuse the answer unless this is the open question.")
@json_option
@encoding_option
def answer(
    save: Path,
    text: tuple[str, ...],
    seat: str,
    file: Path | None,
    question_id: str | None,
    as_json: bool,
    encoding: str,
) -> None:
    """Answer a seat's question, then play on to the next."""
    if bool(text) == bool(file):
        raise click.UsageError("Give the answer as TEXT or with --file, but not both.")
    with blamed_on(save):
        match = Match.open(save)
        with about(save):
            seat = match.seat(seat)
        if waits_for_computer(match):
            # The answer must not go to a question that the player has not seen.
            let_computers_reply(match, save)
            raise ShipwreckError(
                f"{save}: the computer had yet to move, and now has. Your answer was not used; "
                "'show' gives the new question."
            )
        shown = match.events(seat).last
        with about(file or save):
            match.answer(seat, read_text(file, encoding=encoding) if file else " ".join(text), question_id)
            let_computers_reply(match, save)
        _print(match, seat, match.events(seat, shown).new, as_json)


COMMANDS = (list_command, new, show, answer)
