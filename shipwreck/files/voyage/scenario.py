"""A voyage's scenario file."""

from pathlib import Path
from typing import Any, Literal

from attrs import Factory, field, frozen

from shipwreck.files.scenarios import LoadedScenario, ScenarioFormat, zone_map_of
from shipwreck.files.toml_schema import Reader, between
from shipwreck.files.voyage.house_rules import house_numbers as house_numbers
from shipwreck.files.voyage.house_rules import read_house
from shipwreck.rules.errors import Refusal
from shipwreck.rules.voyage.fleet import MOST_UNITS, Fleet, Unit
from shipwreck.rules.voyage.plan import AP, LOYALTY, NAV, TROOPS, Plan, check_fleet
from shipwreck.rules.voyage.routes import lay_route
from shipwreck.rules.voyage.scenario import Options, Scenario


@frozen
class _FleetEntry:
    xt: int = between(0, MOST_UNITS, default=0)
    t: int = between(0, MOST_UNITS, default=0)
    ht: int = between(0, MOST_UNITS, default=0)
    xw: int = between(0, MOST_UNITS, default=0)
    w: int = between(0, MOST_UNITS, default=0)
    hw: int = between(0, MOST_UNITS, default=0)


@frozen
class _RouteEntry:
    start: str = field(metadata={"key": "from"})
    to: str
    via: tuple[str, ...] = ()


@frozen
class _ScenarioFile:
    game: Literal["voyage"]
    map: str
    fleet: _FleetEntry
    routes: tuple[_RouteEntry, ...]
    nav: int = between(NAV.least, NAV.most)
    ap: int | None = between(AP.least, AP.most, default=None)
    loyalty: int | None = between(LOYALTY.least, LOYALTY.most, default=None)
    troops: int = between(TROOPS.least, TROOPS.most, default=0)
    name: str = ""
    about: str = ""
    options: Options = Options()
    house: dict[str, Any] = Factory(dict)


def _read(path: Path, table: dict[str, Any]) -> LoadedScenario:
    reader = Reader(path)
    file = reader.read_leniently(_ScenarioFile, table)
    house = read_house(reader, file.house)
    found = reader.attempt("map", lambda: zone_map_of(path, file.map))
    fleet = Fleet.of({unit: getattr(file.fleet, unit.lower()) for unit in Unit})
    try:
        check_fleet(fleet, file.troops)
    except Refusal as refusal:
        if reader.could_read("fleet", "troops"):
            reader.complain("fleet", str(refusal))
    loaded = reader.needs(found)
    routes = []
    for number, entry in enumerate(file.routes, 1):
        try:
            routes.append(lay_route(loaded.chart, entry.start, entry.via, entry.to))
        except Refusal as refusal:
            reader.complain(f"routes[{number}]", str(refusal))
    if not file.routes:
        reader.complain("routes", "give at least one, with 'from' and 'to'.")
    reader.stop_if_wrong()
    plan = Plan(fleet, file.nav, file.ap or house.ap, file.loyalty or house.loyalty, file.troops, routes[0])
    name = file.name or path.stem
    scenario = Scenario(name, file.about, loaded.chart, plan, house, file.options, tuple(routes[1:]))
    return LoadedScenario(scenario, loaded.warnings)


FORMAT = ScenarioFormat(_read)
