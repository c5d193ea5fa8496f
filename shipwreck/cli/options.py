"""Arguments and flags that several commands take."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import click
import webencodings

from shipwreck.files.outputs import NotAnOutput, check_ending, check_replaceable
from shipwreck.files.reading import UTF8
from shipwreck.rules.errors import BadFile, ShipwreckError


class _Path(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return super().convert(value, param, ctx)
        except ValueError:
            self.fail(f"this system cannot have a file called {value!a}.", param, ctx)


PATH = _Path(path_type=Path, readable=False)


def _known_encoding(context: click.Context, parameter: click.Parameter, name: str) -> str:
    if not name.isascii() or webencodings.lookup(name) is None:
        raise click.BadParameter(
            f"there is no encoding '{name}'. Try utf-8, windows-1252, windows-1251, macintosh or shift_jis."
        )
    return name


encoding_option = click.option(
    "--encoding",
    default=UTF8,
    metavar="NAME",
    callback=_known_encoding,
    help="The encoding of the text file, if it is not UTF-8: windows-1252, say.",
)
seat_option = click.option("--as", "seat", metavar="SEAT", help="A side's id, player, public or umpire.")
seed_option = click.option("--seed", type=int, help="Fixes the dice. Anyone who knows it can foresee them.")
options_option = click.option(
    "--option", "options", multiple=True, metavar="NAME=VALUE", help="Changes one of the scenario's options."
)
real_dice_option = click.option(
    "--real-dice", is_flag=True, help="Ask for the faces of the rolls that a player may see."
)
force_option = click.option(
    "--force", is_flag=True, help="Replace a file that is not an earlier output of this kind."
)
bots_option = click.option(
    "--bot", "bots", multiple=True, metavar="SEAT=NAME", help="Gives a side to random, scripted or admiral."
)


def check_not_source(out: Path, source: Path, what: str) -> None:
    """Not even `--force` lets a command replace `source`, which is `what` it reads."""
    # Whatever cannot be looked at is left to the command, which names the cause.
    with suppress(OSError):
        if out.samefile(source):
            raise BadFile(f"{out}: writing here would replace {what}. Give another name.")


def check_output(out: Path, ending: str, force: bool, columns: Sequence[str] = ()) -> None:
    """A slip in typing must not cost a file. `ending` is the format's, and `columns` are a CSV's."""
    with suppress(OSError):
        if out.is_dir():
            raise BadFile(f"{out}: this is a folder. Name a file to write.")
    check_ending(out, ending)
    if not force:
        try:
            check_replaceable(out, ending, columns)
        except NotAnOutput as error:
            raise BadFile(f"{error} To replace it, add --force.") from None


def pairs(given: tuple[str, ...], flag: str, example: str) -> dict[str, str]:
    for pair in given:
        if "=" not in pair:
            raise ShipwreckError(f"{flag} {pair}: an '=' is missing. Write it as in {flag} {example}.")
    return {name.strip(): value.strip() for name, value in (pair.split("=", 1) for pair in given)}
