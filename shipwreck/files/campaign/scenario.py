"""A campaign's scenario file."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal

from attrs import Factory, evolve, frozen

from shipwreck.files.campaign.house_rules import read_classes, read_house
from shipwreck.files.campaign.ships import ShipEntry, build_ship
from shipwreck.files.campaign.ships import house_numbers as house_numbers
from shipwreck.files.scenarios import LoadedScenario, ScenarioFormat, changed_options, map_of
from shipwreck.files.toml_schema import Reader, between
from shipwreck.rules.board import Board, Heading, Space, Terrain
from shipwreck.rules.campaign.forces import Mission
from shipwreck.rules.campaign.scenario import OrderOfBattle, Scenario, StartingGroup
from shipwreck.rules.campaign.setting import Lesson, Options, Setting, Side
from shipwreck.rules.campaign.ships import ShipClass
from shipwreck.rules.errors import Refusal, suggest
from shipwreck.rules.events import PUBLIC, UMPIRE
from shipwreck.rules.parsing import find_named, fold_name, read_spaces

MOST_SHIPS = 500
_RESERVED = (PUBLIC, UMPIRE, "draw")


@frozen
class _GroupEntry:
    name: str
    ships: tuple[ShipEntry, ...]
    at: str | None = None


@frozen
class _SideEntry:
    home: Literal["north", "south", "east", "west"]
    groups: tuple[_GroupEntry, ...]
    name: str = ""
    navy: Literal["usn", "ussr"] | None = None
    missions: tuple[Mission, ...] | int | None = between(0, len(Mission), default=None)
    flagship: str | None = None


@frozen
class _ScenarioFile:
    game: Literal["campaign"]
    map: str
    sides: dict[str, _SideEntry]
    turns: int = between(1, 9999)
    name: str = ""
    about: str = ""
    options: Options = Options()
    lessons: tuple[Lesson, ...] = ()
    house: dict[str, Any] = Factory(dict)
    classes: dict[str, dict[str, Any]] = Factory(dict)


@frozen
class _SideContext:
    """What the sides are built from."""

    reader: Reader
    board: Board | None
    classes: Mapping[str, ShipClass]
    missions: int


def _read(path: Path, table: dict[str, Any]) -> LoadedScenario:
    reader = Reader(path)
    file = reader.read_leniently(_ScenarioFile, table)
    classes = read_classes(reader, file.classes)
    house = read_house(reader, file.house, classes)
    found = reader.attempt("map", lambda: map_of(path, file.map))
    context = _SideContext(reader, found.board if found else None, classes, house.missions)
    sides = [
        _read_side(context, id, entry, navy)
        for (id, entry), navy in zip(file.sides.items(), ("usn", "ussr"), strict=False)
    ]
    if len(file.sides) != 2:
        reader.complain("sides", f"a campaign has two sides, not {len(file.sides)}.")
        reader.stop_if_wrong()
    (one, first), (other, second) = sides
    same_home = one.home == other.home and reader.could_read(*(f"sides.{id}.home" for id in file.sides))
    if one.id == other.id or same_home:
        reader.complain("sides", "the two sides need different ids and different 'home' edges.")
    reader.stop_if_wrong()
    loaded = reader.needs(found)
    board = evolve(loaded.board, diagonals=file.options.diagonals)
    placed = any(group.at for forces in (first, second) for group in forces.groups)
    name = file.name or path.stem
    setting = Setting(
        name, board, file.turns, file.options, (one, other), house, file.about, file.lessons, placed
    )
    return LoadedScenario(Scenario(setting, (first, second)), loaded.warnings)


def _with_options(scenario: Scenario, changes: Mapping[str, object]) -> Scenario:
    options = changed_options(scenario.setting.options, changes)
    board = evolve(scenario.setting.board, diagonals=options.diagonals)
    return evolve(scenario, setting=evolve(scenario.setting, options=options, board=board))


def _read_side(context: _SideContext, key: str, entry: _SideEntry, navy: str) -> tuple[Side, OrderOfBattle]:
    reader, board = context.reader, context.board
    id, place = key.strip().casefold(), f"sides.{key}"
    if id in _RESERVED or not re.fullmatch(r"[\w-]{1,100}", id):
        reader.complain(place, f"a side's id is one word, such as 'blue', and not {' or '.join(_RESERVED)}.")
    elif board and not any(lane.side == id for lane in board.lanes):
        hint = suggest(id, {lane.side: None for lane in board.lanes}) if board.lanes else "Add one in Tiled."
        reader.complain(place, f"the map has no lane whose 'side' is '{id}'. {hint}")
    groups = tuple(
        _read_group(context, group, f"{place}.groups[{n}]") for n, group in enumerate(entry.groups, 1)
    )
    ships = [ship.name for group in groups for ship in group.ships]
    if len(ships) > MOST_SHIPS or (not ships and reader.could_read(f"{place}.groups")):
        reader.complain(f"{place}.groups", f"a side has from 1 to {MOST_SHIPS} ships, not {len(ships)}.")
    _check_names(reader, f"{place}.name", "side", [entry.name or id])
    _check_names(reader, f"{place}.groups", "group", (group.name for group in groups))
    _check_names(reader, f"{place}.groups", "ship", ships)

    flagship = find_named(entry.flagship or "", {name: name for name in ships})
    if entry.flagship and not flagship and reader.could_read(f"{place}.groups"):
        hint = suggest(entry.flagship, ships)
        reader.complain(f"{place}.flagship", f"this side has no ship '{entry.flagship}'. {hint}")
    missions = context.missions if entry.missions is None else entry.missions
    fixed, to_draw = ((), missions) if isinstance(missions, int) else (missions, 0)
    if len(set(fixed)) < len(fixed) and reader.could_read(f"{place}.missions"):
        reader.complain(f"{place}.missions", "a mission is listed twice. A side holds each only once.")
    side = Side(id, entry.name or id.title(), entry.navy or navy, Heading(entry.home))
    return side, OrderOfBattle(id, groups, fixed, to_draw, flagship)


def _read_group(context: _SideContext, entry: _GroupEntry, place: str) -> StartingGroup:
    reader, board = context.reader, context.board
    if not entry.ships:
        reader.complain(f"{place}.ships", f"{entry.name} has no ships. Add one, or remove the group.")
    ships = tuple(
        build_ship(ship, reader, f"{place}.ships[{n}]", context.classes)
        for n, ship in enumerate(entry.ships, 1)
    )
    try:
        return StartingGroup(
            entry.name, ships, None if entry.at is None or not board else sea_space(entry.at, board)
        )
    except Refusal as refusal:
        reader.complain(f"{place}.at", str(refusal))
        return StartingGroup(entry.name, ships)


def sea_space(text: str, board: Board) -> Space:
    spaces, words = read_spaces(text, board)
    if len(spaces) != 1 or words:
        raise Refusal(f"'{text}' is not a space. Give letters and a number, as in 'E5'.")
    if board.terrain_at(spaces[0]) is Terrain.LAND:
        raise Refusal(f"{spaces[0]} is land. Choose a sea space.")
    return spaces[0]


def _check_names(reader: Reader, place: str, what: str, names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if not fold_name(name) or any(unicodedata.category(letter) == "Cc" for letter in name):
            reader.complain(place, f"{name!r} cannot be a {what}'s name. Use one line of ordinary text.")
        elif fold_name(name) in seen:
            reader.complain(place, f"two {what}s are called '{name}'. Rename one.")
        seen.add(fold_name(name))


FORMAT = ScenarioFormat(_read, _with_options)
