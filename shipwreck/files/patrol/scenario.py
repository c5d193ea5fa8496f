"""A patrol's scenario file and its theatre."""

from collections.abc import Mapping
from datetime import date
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal

from attrs import Factory, frozen

from shipwreck.files.patrol.house_rules import house_numbers as house_numbers
from shipwreck.files.patrol.house_rules import read_house
from shipwreck.files.patrol.story import shipped_story
from shipwreck.files.scenarios import LoadedScenario, ScenarioFormat, map_of
from shipwreck.files.tiled import Feature, LoadedMap
from shipwreck.files.toml_schema import Reader
from shipwreck.rules.board import Board, Space, Terrain
from shipwreck.rules.errors import suggest
from shipwreck.rules.parsing import find_named
from shipwreck.rules.patrol.house import House, Task
from shipwreck.rules.patrol.scenario import (
    Airfield,
    Assignment,
    Command,
    Options,
    Place,
    Scenario,
    ShippingLane,
    Theatre,
)


@frozen
class _BoatEntry:
    name: str
    type: str
    radar: bool = False


@frozen
class _PatrolEntry:
    sails: date
    base: str
    task: Task
    place: str
    boat: _BoatEntry | None = None


@frozen
class _ScenarioFile:
    game: Literal["patrol"]
    map: str
    patrols: tuple[_PatrolEntry, ...]
    name: str = ""
    about: str = ""
    companion: bool = False
    captain: str = ""
    drawn_orders: bool = False
    options: Options = Options()
    house: dict[str, Any] = Factory(dict)


def _read(path: Path, table: dict[str, Any]) -> LoadedScenario:
    reader = Reader(path)
    file = reader.read_leniently(_ScenarioFile, table)
    house = read_house(reader, file.house)
    if not (file.patrols and file.patrols[0].boat) and reader.could_read("patrols[1]"):
        reader.complain("patrols", "the first patrol needs a 'boat', with its name and type.")
    loaded = reader.needs(reader.attempt("map", lambda: map_of(path, file.map)))
    theatre = _theatre(reader, loaded)
    assignments = [
        _assignment(reader, theatre, house, each, f"patrols[{n}]") for n, each in enumerate(file.patrols, 1)
    ]
    reader.stop_if_wrong()
    orders = tuple(filter(None, assignments))
    scenario = Scenario(
        *(file.name or path.stem, file.about, theatre, orders, house, file.options, file.companion),
        story=shipped_story(),
        captain=file.captain,
        drawn_orders=file.drawn_orders,
    )
    return LoadedScenario(scenario, loaded.warnings)


def _assignment(
    reader: Reader, theatre: Theatre, house: House, entry: _PatrolEntry, key: str
) -> Assignment | None:
    def named(text: str, known: Mapping[str, Any], what: str) -> Any:
        if (found := find_named(text, known)) is None:
            reader.complain(f"{key}.{what}", f"there is no '{text}' to choose. {suggest(text, known)}")
        return found

    base = named(entry.base, {each.name: each for each in theatre.bases}, "base")
    places = {each.name: each for each in theatre.places_for(entry.task)}
    place = named(entry.place, places, "place") if reader.could_read(f"{key}.task") else None
    boat = None
    if entry.boat:
        kind = named(entry.boat.type, {each.id: each.id for each in house.boats}, "boat.type")
        boat = Command(entry.boat.name, kind, entry.boat.radar)
    if not 1900 <= entry.sails.year <= 2100:
        reader.complain(f"{key}.sails", f"{entry.sails} is not between 1900 and 2100.")
    if not base or not place:
        return None
    if theatre.board.route(base.at, place.at) is None:
        reader.complain(key, f"there is no way by sea from {base.name} to {place.name}.")
    return Assignment(entry.sails, base, entry.task, place, boat)


def _theatre(reader: Reader, loaded: LoadedMap) -> Theatre:
    board = loaded.board

    def features(kind: str) -> list[Feature]:
        found = [feature for feature in loaded.features if feature.kind == kind]
        for feature in found:
            if not feature.spaces or any(board.terrain_at(space) is Terrain.LAND for space in feature.spaces):
                reader.complain("map", f"the {kind} '{feature.name}' is not at sea. Move it in Tiled.")
        return [feature for feature in found if feature.spaces]

    def places(kind: str) -> tuple[Place, ...]:
        return tuple(Place(feature.name, feature.spaces) for feature in features(kind))

    def number(feature: Feature, name: str) -> int:
        text = feature.properties.get(name, "1").strip()
        if text not in [str(n) for n in range(1, 10)]:
            reader.complain("map", f"the '{name}' of '{feature.name}' should be from 1 to 9, not '{text}'.")
            return 1
        return int(text)

    lanes = tuple(
        ShippingLane(f.name, _track(reader, board, f), number(f, "traffic")) for f in features("shipping")
    )
    airfields = tuple(Airfield(f.name, f.spaces[0], number(f, "reach")) for f in features("airfield"))
    areas = tuple(_busiest_first(area, lanes) for area in places("area"))
    labels = tuple(Place(f.name, f.spaces) for f in loaded.features if f.kind == "label" and f.spaces)
    return Theatre(board, places("base"), places("port"), areas, places("landing"), lanes, airfields, labels)


def _track(reader: Reader, board: Board, lane: Feature) -> tuple[Space, ...]:
    legs = [board.route(start, end) for start, end in pairwise(lane.spaces)]
    track = (lane.spaces[0], *(space for leg in legs for space in leg or ()))
    if None in legs or len(track) < 2:
        reader.complain(
            "map", f"the shipping lane '{lane.name}' must be a line between spaces that the sea joins."
        )
    return track


def _busiest_first(area: Place, lanes: tuple[ShippingLane, ...]) -> Place:
    """Sorts the area's spaces by traffic, since a boat that is sent there makes for the first."""
    return Place(
        area.name,
        tuple(sorted(area.spaces, key=lambda at: -sum(each.traffic for each in lanes if at in each.spaces))),
    )


FORMAT = ScenarioFormat(_read)
