"""A campaign's scenario file."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from attrs import Factory, evolve, frozen

from shipwreck.files.campaign.classes import Classes, ShipEntry, build_ship, class_id
from shipwreck.files.campaign.house_rules import house_numbers as house_numbers
from shipwreck.files.campaign.house_rules import read_house
from shipwreck.files.campaign.missions import (
    MOST_MISSIONS,
    Holder,
    MissionEntry,
    Unfit,
    published_missions,
    read_missions,
)
from shipwreck.files.campaign.navies import NO_NAVY
from shipwreck.files.campaign.roster import Roster, RosterEntry, read_roster
from shipwreck.files.campaign.spaces import check_names, sea_space, with_lanes
from shipwreck.files.campaign.squadrons import (
    MOST_SQUADRONS,
    AirfieldEntry,
    air_group,
    based_on,
    read_airfields,
)
from shipwreck.files.scenarios import LoadedScenario, ScenarioFormat, changed_options, map_of
from shipwreck.files.toml_schema import Reader, between
from shipwreck.rules.board import Board, Heading
from shipwreck.rules.campaign.air.squadrons import Squadron
from shipwreck.rules.campaign.missions import Mission
from shipwreck.rules.campaign.scenario import OrderOfBattle, Scenario, StartingGroup
from shipwreck.rules.campaign.setting import Lesson, Options, Setting, Side
from shipwreck.rules.campaign.ships import SUBMERGED
from shipwreck.rules.errors import Refusal, suggest
from shipwreck.rules.events import PUBLIC, UMPIRE
from shipwreck.rules.parsing import find_named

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
    navy: str | None = None
    missions: tuple[str, ...] | int | None = between(0, MOST_MISSIONS, default=None)
    draw: int | None = between(0, MOST_MISSIONS, default=None)
    deck: tuple[str, ...] | None = None
    flagship: str | None = None
    lanes: dict[str, tuple[str, ...]] = Factory(dict)
    airfields: tuple[AirfieldEntry, ...] = ()

    @property
    def ships(self) -> list[str]:
        return [ship.name for group in self.groups for ship in group.ships]


@frozen
class _ScenarioFile(RosterEntry):
    game: Literal["campaign"]
    map: str
    sides: dict[str, _SideEntry]
    turns: int = between(1, 9999)
    name: str = ""
    about: str = ""
    options: Options = Options()
    lessons: tuple[Lesson, ...] = ()
    house: dict[str, Any] = Factory(dict)
    missions: dict[str, MissionEntry] = Factory(dict)


@frozen
class _SideContext:
    """What the sides are built from."""

    reader: Reader
    file: _ScenarioFile
    board: Board | None
    roster: Roster
    missions: Mapping[str, Mission]
    usual_draw: int


def _read(path: Path, table: dict[str, Any]) -> LoadedScenario:
    reader = Reader(path)
    file = reader.read_leniently(_ScenarioFile, table)
    roster = read_roster(reader, file, {key: side.navy for key, side in list(file.sides.items())[:2]})
    house = read_house(reader, file.house, roster.period)
    found = reader.attempt("map", lambda: map_of(path, file.map))
    board = _with_own_lanes(reader, file, found.board) if found else None
    missions = read_missions(reader, file.missions, board)
    context = _SideContext(reader, file, board, roster, missions, house.missions)
    sides = [_read_side(context, key) for key in roster.sides]
    if len(file.sides) != 2:
        reader.complain("sides", f"a campaign has two sides, not {len(file.sides)}.")
        reader.stop_if_wrong()
    (one, first), (other, second) = sides
    same_home = one.home == other.home and reader.could_read(*(f"sides.{id}.home" for id in file.sides))
    if one.id == other.id or same_home:
        reader.complain("sides", "the two sides need different ids and different 'home' edges.")
    reader.stop_if_wrong()
    board = evolve(reader.needs(board), diagonals=file.options.diagonals)
    placed = any(group.at for forces in (first, second) for group in forces.groups)
    name = file.name or path.stem
    setting = Setting(
        name, board, file.turns, file.options, (one, other), house, file.about, file.lessons, placed
    )
    held = {mission.id for side in (first, second) for mission in (*side.missions, *side.deck)}
    unheld = [
        f"{path}: missions.{id}: no side holds this mission or can draw it. Add it to a side's missions, and "
        "check the names of its ships."
        for id in file.missions
        if id not in held
    ]
    return LoadedScenario(Scenario(setting, (first, second)), (*reader.needs(found).warnings, *unheld))


def _with_own_lanes(reader: Reader, file: _ScenarioFile, board: Board) -> Board:
    for key, side in file.sides.items():
        board = with_lanes(reader, f"sides.{key}.lanes", board, key.strip().casefold(), side.lanes)
    for key, side in file.sides.items():
        for lane in (lane for lane in board.lanes if lane.name in side.lanes):
            for other in (other for other in board.lanes if other is not lane):
                for space in set(lane.spaces) & set(other.spaces):
                    problem = f"shares {space} with the lane '{other.name}'. Move one of them."
                    reader.complain(f"sides.{key}.lanes.{lane.name}", problem)
    return board


def _with_options(scenario: Scenario, changes: Mapping[str, object]) -> Scenario:
    options = changed_options(scenario.setting.options, changes)
    board = evolve(scenario.setting.board, diagonals=options.diagonals)
    return evolve(scenario, setting=evolve(scenario.setting, options=options, board=board))


def _read_side(context: _SideContext, key: str) -> tuple[Side, OrderOfBattle]:
    reader, board, entry = context.reader, context.board, context.file.sides[key]
    id, place, ships = key.strip().casefold(), f"sides.{key}", entry.ships
    if id in _RESERVED or not re.fullmatch(r"[\w-]{1,100}", id):
        reader.complain(place, f"a side's id is one word, such as 'blue', and not {' or '.join(_RESERVED)}.")
    elif board and not entry.lanes and not any(lane.side == id for lane in board.lanes):
        others = {lane.side: None for lane in board.lanes if lane.side not in context.file.sides}
        hint = suggest(id, others) if others else "Give the side its 'lanes', or add one in Tiled."
        reader.complain(place, f"the map has no lane whose 'side' is '{id}'. {hint}")
    navy, classes = context.roster.sides[key], context.roster.classes[key]
    groups = tuple(
        _read_group(context, group, f"{place}.groups[{n}]", classes)
        for n, group in enumerate(entry.groups, 1)
    )
    if len(ships) > MOST_SHIPS or (not ships and reader.could_read(f"{place}.groups")):
        reader.complain(f"{place}.groups", f"a side has from 1 to {MOST_SHIPS} ships, not {len(ships)}.")
    check_names(reader, f"{place}.name", "side", [entry.name or id])
    check_names(reader, f"{place}.groups", "group", (group.name for group in groups))
    check_names(reader, f"{place}.groups", "ship", ships)

    flagship = find_named(entry.flagship or "", {name: name for name in ships})
    if entry.flagship and not flagship and reader.could_read(f"{place}.groups"):
        hint = suggest(entry.flagship, ships)
        reader.complain(f"{place}.flagship", f"this side has no ship '{entry.flagship}'. {hint}")
    enemy = [ship for other, side in context.file.sides.items() if other != key for ship in side.ships]
    holder = Holder(reader, navy, classes, ships, enemy)
    cards = _missions_that_fit(context, holder, published_missions())
    side = Side(id, entry.name or id.title(), navy.id if navy else NO_NAVY, Heading(entry.home), cards=cards)
    forces = OrderOfBattle(id, groups, flagship=flagship, squadrons=_read_squadrons(context, key))
    brought = [ship.name for card in cards for ship in card.brings]
    airfields = read_airfields(reader, f"{place}.airfields", entry.airfields, board, ships + brought)
    return evolve(side, airfields=airfields), _with_missions(context, holder, key, forces)


def _read_squadrons(context: _SideContext, key: str) -> tuple[Squadron, ...]:
    reader, entry, roster, squadrons = context.reader, context.file.sides[key], context.roster, []
    for g, group in enumerate(entry.groups, 1):
        for n, ship in enumerate(group.ships, 1):
            id = class_id(ship.ship_class or "", roster.classes[key])
            own = ship.squadrons
            usual = roster.air_groups[key].get(id or "", ())
            squadrons += air_group(ship.name, usual) if own is None else based_on(ship.name, own)
            if (own or usual) and (roster.classes[key][id].kind if id else ship.kind) in SUBMERGED:
                reader.complain(
                    f"sides.{key}.groups[{g}].ships[{n}].squadrons", "a submarine can carry none."
                )
    squadrons += (each for field in entry.airfields for each in based_on(field.name, field.squadrons))
    check_names(reader, f"sides.{key}", "squadron", (each.name for each in squadrons))
    if len(squadrons) > MOST_SQUADRONS:
        reader.complain(f"sides.{key}", f"the limit is {MOST_SQUADRONS} squadrons, not {len(squadrons)}.")
    return tuple(squadrons)


def _with_missions(context: _SideContext, holder: Holder, key: str, forces: OrderOfBattle) -> OrderOfBattle:
    entry, place = context.file.sides[key], f"sides.{key}"
    draw = entry.draw
    if isinstance(entry.missions, tuple):
        held = _listed_missions(context, holder, f"{place}.missions", entry.missions)
        forces, draw = evolve(forces, missions=held), draw or 0
    elif entry.missions is not None:
        if draw is not None:
            context.reader.complain(f"{place}.draw", "'missions' already says how many to draw. Keep one.")
        draw = entry.missions
    if entry.deck is None:
        lists = (side.missions for side in context.file.sides.values())
        fixed = [id for ids in lists if isinstance(ids, tuple) for id in ids]
        free = [id for id in context.missions if id in published_missions() or not class_id(id, fixed)]
        deck = _missions_that_fit(context, holder, free)
    else:
        deck = _listed_missions(context, holder, f"{place}.deck", entry.deck)
    deck = tuple(card for card in deck if card not in forces.missions)
    draw = min(context.usual_draw, len(deck)) if draw is None else draw
    if draw > len(deck):
        problem = f"should be from 0 to {len(deck)}, the cards in this side's deck, not {draw}."
        context.reader.complain(f"{place}.{'missions' if entry.draw is None else 'draw'}", problem)
    return evolve(forces, missions_to_draw=draw, deck=deck if draw else ())


def _holding(context: _SideContext, holder: Holder, id: str) -> Mission:
    entry = published_missions().get(id) or context.file.missions[id]
    return holder.holding(context.missions[id], entry.lost)


def _missions_that_fit(context: _SideContext, holder: Holder, ids: Iterable[str]) -> tuple[Mission, ...]:
    missions = []
    for id in ids:
        with suppress(Unfit):
            missions.append(_holding(context, holder, id))
    return tuple(missions)


def _listed_missions(
    context: _SideContext, holder: Holder, place: str, written: Iterable[str]
) -> tuple[Mission, ...]:
    reader, missions = context.reader, dict[str, Mission]()
    for n, each in enumerate(written, 1):
        if not (id := class_id(each, context.missions)):
            reader.complain(
                f"{place}[{n}]", f"there is no mission '{each}'. {suggest(each, context.missions)}"
            )
        elif id in missions:
            reader.complain(place, "a mission is listed twice. A side holds each only once.")
        else:
            try:
                missions[id] = _holding(context, holder, id)
            except Unfit as unfit:
                reader.complain(f"{place}[{n}]", str(unfit))
    return tuple(missions.values())


def _read_group(context: _SideContext, entry: _GroupEntry, place: str, classes: Classes) -> StartingGroup:
    reader, board = context.reader, context.board
    if not entry.ships:
        reader.complain(f"{place}.ships", f"{entry.name} has no ships. Add one, or remove the group.")
    ships = tuple(
        build_ship(ship, reader, f"{place}.ships[{n}]", classes) for n, ship in enumerate(entry.ships, 1)
    )
    try:
        return StartingGroup(
            entry.name, ships, None if entry.at is None or not board else sea_space(entry.at, board)
        )
    except Refusal as refusal:
        reader.complain(f"{place}.at", str(refusal))
        return StartingGroup(entry.name, ships)


FORMAT = ScenarioFormat(_read, _with_options)
