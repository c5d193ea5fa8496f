"""The `check` command."""

from pathlib import Path

import click

from shipwreck.cli.options import encoding_option
from shipwreck.cli.output import say, warn
from shipwreck.files.saves.corruption import blamed_on
from shipwreck.files.saves.save_file import is_save
from shipwreck.files.scenarios import find_scenario, load_scenario
from shipwreck.files.tiled import is_tiled_file, load_any_map
from shipwreck.play.match import Match
from shipwreck.reports.games import reporter
from shipwreck.rules.errors import BadFile


def _check(name: str, encoding: str) -> tuple[str, tuple[str, ...]]:
    """What the file is, and any warnings."""
    path = Path(name)
    if is_tiled_file(path):
        return "map", load_any_map(path, encoding).warnings
    if is_save(path):
        match = Match.open(path)
        with blamed_on(path):
            for seat in match.seats:
                reporter(match.kind).text(match.view(seat), None)
        return f"saved {match.kind}", ()
    loaded = load_scenario(find_scenario(name), encoding)
    return f"{loaded.scenario.game} scenario", loaded.warnings


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@encoding_option
def check(files: tuple[str, ...], encoding: str) -> None:
    """List the problems in scenarios, maps and saves."""
    problems = []
    for name in files:
        try:
            kind, warnings = _check(name, encoding)
        except BadFile as error:
            problems.append(str(error))
            continue
        for warning in warnings:
            warn(warning)
        say(f"{name}: a sound {kind}.")
    if problems:
        raise BadFile("\n".join(problems))


COMMANDS = (check,)
