"""A game master's spreadsheet of fleets and routes."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from attrs import frozen

from shipwreck.files.reading import UTF8
from shipwreck.files.spreadsheet import Columns, Row, Spreadsheet, read_sheet
from shipwreck.files.toml_schema import Reader
from shipwreck.rules.errors import Refusal, Unreadable
from shipwreck.rules.parameters import Number
from shipwreck.rules.voyage.batch import Sailing
from shipwreck.rules.voyage.fleet import MOST_UNITS, Fleet, Unit, read_fleet
from shipwreck.rules.voyage.house import House
from shipwreck.rules.voyage.plan import AP, LOYALTY, NAV, TROOPS, Plan, check_fleet
from shipwreck.rules.voyage.routes import Route, lay_route, read_places
from shipwreck.rules.zones import ZoneChart

T = TypeVar("T")

COLUMNS: Columns = {
    "name": ("fleet name",),
    "fleet": ("units", "ships"),
    **{unit.value: (unit.label, f"{unit.label}s") for unit in Unit},
    "nav": ("navigation",),
    "ap": ("action points",),
    "loyalty": (),
    "troops": (),
    "from": ("start", "origin", "departure"),
    "via": (),
    "to": ("destination",),
    "route": (),
}
_NEEDED = (("name",), ("fleet", *Unit), ("nav",), ("from", "route"), ("to", "route"))
_COUNTS = {unit: Number(unit, unit, unit.label, 0, 0, MOST_UNITS) for unit in Unit}


@frozen
class Sailings:
    fleets: tuple[Sailing, ...]
    delimiter: str
    warnings: tuple[str, ...]


def read_sailings(path: Path, chart: ZoneChart, house: House, encoding: str = UTF8) -> Sailings:
    """Reads every fleet, or raises a `BadFile` that names every bad row."""
    sheet, reader = read_sheet(path, COLUMNS, _NEEDED, encoding), Reader(path)
    if not sheet.rows:
        reader.complain("", "there are no fleets under the header.")
    reader.stop_if_wrong()
    fleets = [_sailing(sheet, row, complain, chart, house) for row, complain in sheet.checked_rows(reader)]
    reader.stop_if_wrong()
    return Sailings(tuple(filter(None, fleets)), sheet.delimiter, sheet.warnings)


def _sailing(
    sheet: Spreadsheet, row: Row, complain: Callable[[str], None], chart: ZoneChart, house: House
) -> Sailing | None:
    name, row = row.cells.get("name", ""), row.without_dashes()

    def attempt(read: Callable[..., T], *arguments: object) -> T | None:
        try:
            return read(*arguments)
        except Refusal as refusal:
            complain(str(refusal))
            return None

    if not name:
        complain("The fleet has no name. Give it one.")
    fleet = attempt(_fleet, sheet, row)
    nav, ap, loyalty, troops = (
        attempt(_number, sheet, row, number, usual)
        for number, usual in ((NAV, None), (AP, house.ap), (LOYALTY, house.loyalty), (TROOPS, 0))
    )
    if fleet:
        attempt(check_fleet, fleet, troops)
    route = attempt(_route, row, chart)
    if fleet is None or nav is None or ap is None or loyalty is None or troops is None or route is None:
        return None
    return Sailing(name, Plan(fleet, nav, ap, loyalty, troops, route))


def _number(sheet: Spreadsheet, row: Row, number: Number, usual: int | None) -> int:
    if number.name in row.cells:
        return number.read(sheet.digits(row.cells[number.name]))
    if usual is None:
        raise Unreadable(f"{number.label} is empty. Give a number from {number.least} to {number.most}.")
    return usual


def _fleet(sheet: Spreadsheet, row: Row) -> Fleet:
    counted = Fleet.of({unit: _number(sheet, row, number, 0) for unit, number in _COUNTS.items()})
    if "fleet" not in row.cells:
        return counted
    if counted.size:
        raise Unreadable("The units are given both under 'fleet' and by type. Keep one.")
    return read_fleet(row.cells["fleet"])


def _route(row: Row, chart: ZoneChart) -> Route:
    """The row's route. A port that has no `from` or `to` cell is taken from that end of `route`."""
    cells = row.cells
    if "route" in cells and "via" in cells:
        raise Unreadable("Give 'route' or 'via', but not both.")
    route, via = (read_places(cells.get(column, ""), chart) for column in ("route", "via"))
    start = cells.get("from") or (route.pop(0) if route else None)
    end = cells.get("to") or (route.pop() if route else None)
    if not start or not end:
        raise Unreadable(f"There is no port to sail {'to' if start else 'from'}. Give one.")
    return lay_route(chart, start, route or via, end)
