"""Commands that play a game without the window: by mail, by script or with a screen reader."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click
from attrs import asdict

from shipwreck.bots.seats import computers, with_computers
from shipwreck.cli.output import json_option, say, say_json, warn
from shipwreck.files.damage import blamed_on
from shipwreck.files.reading import read_text
from shipwreck.files.saves import Overtaken, SavedGame, new_seed
from shipwreck.files.scenarios import (
    find_scenario,
    load_scenario,
    own_scenarios,
    shipped_scenarios,
    with_options,
)
from shipwreck.files.writing import write_whole
from shipwreck.reports.fresh import fresh
from shipwreck.reports.games import reporter
from shipwreck.rules.catalogue import start
from shipwreck.rules.errors import Refusal, ShipwreckError
from shipwreck.rules.events import Entry

PATH = click.Path(path_type=Path, readable=False)

seat_option = click.option("--as", "seat", metavar="SEAT", help="A side's id, player, public or umpire.")
seed_option = click.option("--seed", type=int, help="Fixes the dice. Anyone who knows it can foresee them.")
options_option = click.option(
    "--option", "options", multiple=True, metavar="NAME=VALUE", help="Changes one of the scenario's options."
)


real_dice_option = click.option(
    "--real-dice", is_flag=True, help="Ask for the faces of the rolls that a player may see."
)
bots_option = click.option(
    "--bot", "bots", multiple=True, metavar="SEAT=NAME", help="Gives a side to random, scripted or admiral."
)


def pairs(given: tuple[str, ...], flag: str, example: str) -> dict[str, str]:
    for pair in given:
        if "=" not in pair:
            raise ShipwreckError(f"{flag} {pair}: an '=' is missing. Write it as in {flag} {example}.")
    return {name.strip(): value.strip() for name, value in (pair.split("=", 1) for pair in given)}


def open_scenario(name: str, options: tuple[str, ...] = (), bots: tuple[str, ...] = ()) -> Any:
    loaded = load_scenario(find_scenario(name))
    for warning in loaded.warnings:
        warn(warning)
    scenario = with_options(loaded.scenario, pairs(options, "--option", "movement=simultaneous"))
    return with_computers(scenario, pairs(bots, "--bot", "red=admiral"))


def let_computers_play(saved: SavedGame[Any, Any], watch: Callable[[Any], object] = lambda _: None) -> None:
    """`watch` is shown each view that a computer is about to answer."""
    bots = computers(saved.game)
    while side := next((side for side in bots if saved.game.asking(side)), None):
        watch(view := saved.game.view(side))
        decision = bots[side].decide(view)
        saved.answer(side, decision.text, decision.thoughts)


@contextmanager
def _about(path: Path) -> Iterator[None]:
    """The rules know nothing of files, so their refusals are given the name of one here."""
    try:
        yield
    except (Refusal, Overtaken) as refusal:
        raise ShipwreckError(f"{path}: {refusal}") from None


def view_of_save(save: Path, seat: str | None) -> tuple[str, Any]:
    """Which game it is, and what the seat sees of it."""
    game = SavedGame.open(save).game
    with _about(save):
        return game.rules.game, game.view(game.rules.usual_seat if seat is None else seat)


def _print(game: str, view: Any, entries: list[Entry] | None, as_json: bool) -> None:
    if as_json:
        say_json(reporter(game).json(view))
    else:
        say(reporter(game).text(view, entries))


@click.command("list")
@json_option
def list_command(as_json: bool) -> None:
    """List the shipped scenarios, then your own."""
    listings = [each for each in (*shipped_scenarios(), *own_scenarios()) if each.game]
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
    with blamed_on(save):
        game, view = view_of_save(save, seat)
        if png:
            from shipwreck.reports.pictures import view_png

            write_whole(png, view_png(game, view))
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
        with _about(save):
            seat = saved.game.seat(seat)
        before = saved.game.view(seat).log
        with _about(file or save):
            saved.answer(seat, read_text(file) if file else " ".join(text))
            let_computers_play(saved)
        if saved.path != save:
            warn(f"{save} was replaced by another program, so this game is now in {saved.path}.")
        view = saved.game.view(seat)
        _print(saved.game.rules.game, view, fresh(before, view.log), as_json)


COMMANDS = (list_command, new, show, answer)
