"""`batch` and `forecast`: a game master's evening of fleets, and the odds of a plan before it sails."""

from collections import Counter
from pathlib import Path

import click

from shipwreck.cli.opening import open_scenario
from shipwreck.cli.options import (
    PATH,
    check_not_source,
    check_output,
    encoding_option,
    force_option,
    options_option,
    seed_option,
)
from shipwreck.cli.output import json_option, progress_bar, say, say_json, warn
from shipwreck.files.spreadsheet import write_sheet
from shipwreck.files.tiled import find_map, load_zone_map
from shipwreck.files.voyage.sailings import read_sailings
from shipwreck.files.voyage.scenario import house_numbers
from shipwreck.play.match import new_seed
from shipwreck.reports.voyage.batch import fleet_story, result_row
from shipwreck.reports.voyage.forecast import forecast_json, forecast_lines
from shipwreck.reports.words import counted
from shipwreck.rules.errors import ShipwreckError
from shipwreck.rules.voyage.batch import resolve
from shipwreck.rules.voyage.fleet import Rounding
from shipwreck.rules.voyage.forecast import forecast as odds_of
from shipwreck.rules.voyage.plan import read_plan
from shipwreck.rules.voyage.scenario import Scenario


@click.command()
@click.argument("fleets", type=PATH)
@click.argument("results", type=PATH)
@click.option("--map", "map_name", default="europe", show_default=True, help="A shipped map, or a file.")
@click.option(
    "--rounding",
    type=click.Choice(Rounding, case_sensitive=False),
    default=Rounding.NEAREST,
    help="How losses are rounded; nearest by default.",
)
@seed_option
@json_option
@force_option
@encoding_option
def batch(
    fleets: Path,
    results: Path,
    map_name: str,
    rounding: Rounding,
    seed: int | None,
    as_json: bool,
    force: bool,
    encoding: str,
) -> None:
    """Sail every fleet in FLEETS, a workbook or CSV file. Write RESULTS as CSV, and tell of each."""
    loaded, house = load_zone_map(find_map(map_name, None)), house_numbers()
    sailings = read_sailings(fleets, loaded.chart, house, encoding)
    check_not_source(results, fleets, "the fleets")
    for warning in (*loaded.warnings, *sailings.warnings):
        warn(warning)
    # Short enough for a spreadsheet to keep every digit.
    seed = int(new_seed()[:12], 16) if seed is None else seed
    resolved = list(resolve(sailings.fleets, loaded.chart, house, rounding, str(seed)))
    rows = [result_row(fleet, str(seed)) for fleet in resolved]
    check_output(results, ".csv", force, list(rows[0]))
    # A spreadsheet that saves with semicolons expects them back.
    write_sheet(
        results, [rows[0], *(row.values() for row in rows)], ";" if sailings.delimiter == ";" else ","
    )
    if as_json:
        say_json({"seed": seed, "fleets": rows})
        return
    say(
        "".join("\n  ".join((fleet.name, *fleet_story(fleet))) + "\n\n" for fleet in resolved).removesuffix(
            "\n"
        )
    )
    tally = ", ".join(
        f"{n} {outcome}" for outcome, n in Counter(row["outcome"] for row in rows).most_common()
    )
    say(f"{counted(len(rows), 'fleet')}, with seed {seed}: {tally}.")


@click.command()
@click.argument("scenario")
@click.argument("plans", metavar="[PLAN]...", nargs=-1)
@options_option
@json_option
@encoding_option
def forecast(
    scenario: str, plans: tuple[str, ...], options: tuple[str, ...], as_json: bool, encoding: str
) -> None:
    """Give the exact odds of a voyage's routes, or of each PLAN, as in "to Acre; nav 3"."""
    opened = open_scenario(scenario, options, encoding=encoding)
    if not isinstance(opened, Scenario):
        raise ShipwreckError(f"{scenario}: this is a {opened.game}, and only a voyage has a forecast.")
    texts = plans or ("sail", *(route.text for route in opened.other_routes))
    read = [read_plan(text, opened.plan, opened.chart) for text in texts]
    with progress_bar("Working out the odds (Ctrl+C stops)") as progress:
        found = [(plan, odds_of(plan, opened, progress)) for plan in read]
    if as_json:
        say_json({"forecasts": [forecast_json(*each) for each in found]})
    else:
        say("\n\n".join("\n".join(forecast_lines(*each)) for each in found))


COMMANDS = (batch, forecast)
