"""The `map` command."""

from pathlib import Path

import click

from shipwreck.cli.output import json_option, say, say_json, warn
from shipwreck.files.tiled import find_map, load_map
from shipwreck.reports.board import board_json, board_text


@click.command("map")
@click.argument("file")
@json_option
@click.option("--png", type=click.Path(path_type=Path), metavar="OUT", help="Also draw the chart.")
def map_command(file: str, as_json: bool, png: Path | None) -> None:
    """Show how a Tiled map was understood."""
    loaded = load_map(find_map(file, None))
    for warning in loaded.warnings:
        warn(warning)
    if png:
        from shipwreck.reports.pictures import write_board_png

        write_board_png(loaded.board, png)
    if as_json:
        say_json(board_json(loaded.board))
    else:
        say(board_text(loaded.board))
