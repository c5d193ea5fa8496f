"""`roll` and `odds`: a command under each for every procedure in the catalogue."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import partial
from typing import Any

import click

from shipwreck.cli.options import seed_option
from shipwreck.cli.output import json_option, say, say_json, warn
from shipwreck.files.procedures import with_house_numbers
from shipwreck.play.match import new_seed
from shipwreck.reports.words import percent, roll_sentence
from shipwreck.rules.catalogue import GAMES, procedures
from shipwreck.rules.errors import Refusal, ShipwreckError
from shipwreck.rules.parameters import Number, OneOf, Parameter, SomeOf, Switch
from shipwreck.rules.procedures import DiceOnlyReferee, Procedure


@click.group()
def roll() -> None:
    """Play out one procedure by itself."""


@click.group()
def odds() -> None:
    """Give the exact odds of one procedure."""


def _option(parameter: Parameter) -> click.Option:
    option = partial(click.Option, [f"--{parameter.name}"], help=parameter.help)
    match parameter:
        case Switch():
            return option(is_flag=True)
        case OneOf() | SomeOf():
            return option(metavar="|".join(parameter.options), multiple=isinstance(parameter, SomeOf))
        case _:
            metavar = f"{parameter.least}..{parameter.most}" if isinstance(parameter, Number) else None
            return option(metavar=metavar, default=parameter.example, show_default=True)


def _value(parameter: Parameter, given: Any) -> Any:
    try:
        match parameter:
            case Switch():
                return given
            case SomeOf():
                return frozenset(parameter.read(word) for words in given for word in words.split(","))
            case _:
                return parameter.default if given is None else parameter.read(given)
    except Refusal as refusal:
        raise ShipwreckError(f"--{parameter.name}: {refusal}") from refusal


def _values(procedure: Procedure, given: Mapping[str, Any]) -> dict[str, Any]:
    return {each.keyword: _value(each, given[each.keyword]) for each in procedure.parameters}


def _faces(text: str) -> list[int]:
    if not re.fullmatch(r"[\s,]*([0-9]{1,3}([\s,]+|$))*", text):
        raise ShipwreckError(f"--dice {text}: give whole numbers with commas between, as in --dice 1,2,1.")
    return [int(face) for face in re.findall(r"[0-9]+", text)]


def _odds_rows(procedure: Procedure, chances: Mapping[str, Fraction]) -> Iterator[str]:
    names, fractions = max(4, *map(len, chances)), max(len(str(chance)) for chance in chances.values())
    for outcome, chance in chances.items():
        label = procedure.labels.get(outcome, "")
        yield f"{outcome:>{names}}  {percent(chance):>6}  {chance!s:{fractions}}  {label}".rstrip()


def _add_commands(game: str, procedure: Procedure) -> None:
    def command(group: click.Group) -> Callable[[Callable[..., None]], click.Command]:
        options = [_option(each) for each in procedure.parameters]
        return group.command(procedure.id, help=f"{procedure.title}.", params=options)

    @command(roll)
    @click.option("--dice", default="", metavar="1,2,1", help="Faces to use, in order; the rest are rolled.")
    @seed_option
    @json_option
    def roll_one(dice: str, seed: int | None, as_json: bool, **given: Any) -> None:
        referee = DiceOnlyReferee(new_seed() if seed is None else str(seed), _faces(dice))
        outcome = with_house_numbers(game, procedure).roll(referee, _values(procedure, given))
        if referee.unused:
            warn(f"dice left over and not used: {', '.join(map(str, referee.unused))}.")
        if as_json:
            rolls = [
                {"table": each.table.id, "faces": each.faces, "total": each.total, "result": each.band.label}
                for each in referee.rolls
            ]
            say_json({"outcome": outcome.id, "rolls": rolls, **outcome.facts})
        else:
            label = f" ({procedure.label(outcome.id)})" if outcome.id in procedure.labels else ""
            facts = (f"{name.capitalize()}: {json.dumps(fact)}" for name, fact in outcome.facts.items())
            result = f"{procedure.title}: {outcome.id}{label}"
            say("\n".join([*map(roll_sentence, referee.rolls), result, *facts]))

    @command(odds)
    @json_option
    def odds_of_one(as_json: bool, **given: Any) -> None:
        chances = with_house_numbers(game, procedure).odds(_values(procedure, given))
        if as_json:
            say_json({"odds": {outcome: str(chance) for outcome, chance in chances.items()}})
        else:
            say("\n".join([procedure.title, *_odds_rows(procedure, chances)]))


for _game in GAMES:
    for _procedure in procedures(_game):
        _add_commands(_game, _procedure)


COMMANDS = (roll, odds)
