"""Arguments and flags that several commands take."""

from pathlib import Path
from typing import Any

import click

from shipwreck.rules.errors import ShipwreckError


class _Path(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return super().convert(value, param, ctx)
        except ValueError:
            self.fail(f"this system cannot have a file called {value!a}.", param, ctx)


PATH = _Path(path_type=Path, readable=False)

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
