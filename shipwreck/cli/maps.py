"""The `map` command."""

from pathlib import Path

import click

from shipwreck.cli.output import json_option, say, say_json, warn
from shipwreck.files.tiled import LoadedMap, find_map, load_any_map
from shipwreck.reports.board import board_json, board_text


@click.command("map")
@click.argument("file")
@json_option
@click.option("--png", type=click.Path(path_type=Path), metavar="OUT", help="Also draw the chart.")
def map_command(file: str, as_json: bool, png: Path | None) -> None:
    """Show how a Tiled map was understood."""
    loaded = load_any_map(find_map(file, None))
    chart = loaded.board if isinstance(loaded, LoadedMap) else loaded.chart
    for warning in loaded.warnings:
        warn(warning)
    if png:
        from shipwreck.reports.pictures import write_board_png

        write_board_png(chart, png)
    if as_json:
        say_json(board_json(chart))
    else:
        say(board_text(chart))
