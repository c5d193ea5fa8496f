"""The `map` command."""

from pathlib import Path

import click

from shipwreck.cli.options import PATH, check_not_source, check_output, encoding_option, force_option
from shipwreck.cli.output import json_option, say, say_json, warn
from shipwreck.files.tiled import LoadedMap, copy_map, find_map, load_any_map
from shipwreck.reports.board import board_json, board_text


@click.command("map")
@click.argument("file")
@json_option
@click.option("--png", type=PATH, metavar="OUT", help="Also draw the chart.")
@click.option(
    "--copy", type=PATH, metavar="FOLDER", help="Also copy it there with its tilesets, to edit in Tiled."
)
@force_option
@encoding_option
def map_command(
    file: str, as_json: bool, png: Path | None, copy: Path | None, force: bool, encoding: str
) -> None:
    """Show how a Tiled map was understood."""
    path = find_map(file, None)
    loaded = load_any_map(path, encoding)
    chart = loaded.board if isinstance(loaded, LoadedMap) else loaded.chart
    for warning in loaded.warnings:
        warn(warning)
    if png:
        from shipwreck.reports.pictures import write_board_png

        check_not_source(png, path, "the map")
        check_output(png, ".png", force)
        write_board_png(chart, png)
    copied = copy_map(path, copy) if copy else None
    if as_json:
        say_json(board_json(chart))
    else:
        say(board_text(chart))
        if copied:
            say(f"\nCopied to {copied}. Open it in Tiled.")


COMMANDS = (map_command,)
