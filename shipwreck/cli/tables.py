"""`roll` and `odds`: a command under each for every procedure in the catalogue."""

import re
from typing import Any

import click

from shipwreck.cli.games import seed_option
from shipwreck.cli.output import json_option, say, say_json, warn
from shipwreck.files.saves import new_seed
from shipwreck.reports.words import percent, roll_sentence
from shipwreck.rules.catalogue import GAMES, procedures
from shipwreck.rules.errors import ShipwreckError
from shipwreck.rules.procedures import LooseDice, Procedure


@click.group()
def roll() -> None:
    """Play out one procedure by itself."""


@click.group()
def odds() -> None:
    """Give the exact odds of one procedure."""


def _parameters(procedure: Procedure) -> list[click.Parameter]:
    return [
        click.Option(
            [f"--{each.name}"],
            type=click.IntRange(each.least, each.most),
            default=each.default,
            help=each.help,
        )
        for each in procedure.parameters
    ]


def _faces(text: str) -> list[int]:
    if not re.fullmatch(r"[\s,]*([0-9]{1,3}([\s,]+|$))*", text):
        raise ShipwreckError(f"--dice {text}: give whole numbers with commas between, as in --dice 1,2,1.")
    return [int(face) for face in re.findall(r"[0-9]+", text)]


def _add_commands(procedure: Procedure) -> None:
    @roll.command(procedure.id, help=f"{procedure.title}.", params=_parameters(procedure))
    @click.option("--dice", default="", metavar="1,2,1", help="Faces to use, in order; the rest are rolled.")
    @seed_option
    @json_option
    def roll_one(dice: str, seed: int | None, as_json: bool, **values: Any) -> None:
        referee = LooseDice(new_seed() if seed is None else str(seed), _faces(dice))
        outcome = procedure.play(referee, **values)
        if referee.unused:
            warn(f"dice left over and not used: {', '.join(map(str, referee.unused))}.")
        if as_json:
            rolls = [
                {"table": each.table.id, "faces": each.faces, "total": each.total, "result": each.band.label}
                for each in referee.rolls
            ]
            say_json({"outcome": outcome, "rolls": rolls})
        else:
            say("\n".join([*map(roll_sentence, referee.rolls), f"{procedure.title}: {outcome}"]))

    @odds.command(procedure.id, help=f"{procedure.title}.", params=_parameters(procedure))
    @json_option
    def odds_of_one(as_json: bool, **values: Any) -> None:
        chances = procedure.odds(values)
        if as_json:
            say_json({"odds": {outcome: str(chance) for outcome, chance in chances.items()}})
        else:
            rows = (f"{outcome:>4}  {percent(chance):>6}  {chance}" for outcome, chance in chances.items())
            say("\n".join([procedure.title, *rows]))


for _procedure in (procedure for game in GAMES for procedure in procedures(game)):
    _add_commands(_procedure)
