"""`captains`: the roll of past captains."""

import click
from attrs import asdict

from shipwreck.cli.output import json_option, say, say_json
from shipwreck.files.patrol.captains import past_captains
from shipwreck.reports.patrol.story.roll import EMPTY, career_line


@click.command()
@json_option
def captains(as_json: bool) -> None:
    """List past submarine captains, the best score first."""
    roll = past_captains()
    if as_json:
        say_json({"captains": [asdict(each) for each in roll]})
    else:
        lines = (f"{c.points:5}  {c.rank} {c.name}, {c.scenario}. {career_line(c)}" for c in roll)
        say("\n".join(lines) or EMPTY)


COMMANDS = (captains,)
