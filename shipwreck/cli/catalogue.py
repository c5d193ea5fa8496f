"""The commands that belong to one game. A game that has any gives `COMMANDS` in its `commands` module."""

from importlib.util import find_spec

import click

from shipwreck.rules.catalogue import GAMES, import_from_game


def game_commands() -> list[click.Command]:
    games = (game for game in GAMES if find_spec(f"shipwreck.cli.{game}"))
    return [command for game in games for command in import_from_game("cli", game, "commands", "COMMANDS")]
