"""Ship classes and house numbers, and ships as data files describe them."""

from collections.abc import Mapping
from functools import cache

from attrs import evolve, field, frozen

from shipwreck.files.shipped import ASSETS
from shipwreck.files.toml_schema import Reader, between, plain_key
from shipwreck.files.toml_text import read_toml
from shipwreck.rules.campaign.forces import Mission
from shipwreck.rules.campaign.house import House, MissionGroup
from shipwreck.rules.campaign.ships import SUBMERGED, Damage, Kind, Role, Ship, ShipClass
from shipwreck.rules.errors import suggest


@frozen
class ShipEntry:
    name: str
    ship_class: str | None = field(default=None, metadata={"key": "class"})
    kind: Kind | None = None
    sonar: int | None = between(0, 3, default=None)
    helicopters: int | None = between(0, 60, default=None)
    damage: Damage = Damage.NONE


@frozen
class _MissionShipEntry(ShipEntry):
    role: Role | None = None


@frozen
class _MissionGroupEntry:
    navy: str
    mission: Mission
    name: str
    ships: tuple[_MissionShipEntry, ...]


@cache
def ship_classes() -> Mapping[str, ShipClass]:
    path = ASSETS / "ship-classes.toml"
    return Reader(path).read(dict[str, ShipClass], read_toml(path))


@cache
def house_numbers() -> House:
    return house_with(ship_classes())


def house_with(classes: Mapping[str, ShipClass]) -> House:
    """The usual numbers, with the missions' ships built to these classes."""
    house, entries = _house_file()
    reader = Reader("missions")
    groups = tuple(
        MissionGroup(
            entry.navy,
            entry.mission,
            entry.name,
            tuple(
                evolve(build_ship(ship, reader, ship.name, classes), role=ship.role) for ship in entry.ships
            ),
        )
        for entry in entries
    )
    return evolve(house, mission_groups=groups)


@cache
def _house_file() -> tuple[House, tuple[_MissionGroupEntry, ...]]:
    path = ASSETS / "house" / "campaign.toml"
    reader, data, battle = Reader(path.parent), read_toml(path), read_toml(path.with_stem("battle"))
    entries = reader.read(tuple[_MissionGroupEntry, ...], data["mission_groups"], "mission_groups")
    return reader.read(House, data | {"mission_groups": [], "battle": battle}), entries


def build_ship(entry: ShipEntry, reader: Reader, place: str, known: Mapping[str, ShipClass]) -> Ship:
    """A ship of a listed class, or the plain one of its kind. Problems go to the reader."""
    classes = {plain_key(id): ship_class for id, ship_class in known.items()}
    ship_class = classes.get(plain_key(entry.ship_class or entry.kind or ""))
    if ship_class is None:
        ship_class = classes[Kind.COMBATANT]
        if entry.ship_class:
            hint = suggest(entry.ship_class, known)
            reader.complain(f"{place}.class", f"there is no class '{entry.ship_class}'. {hint}")
        elif reader.could_read(f"{place}.class", f"{place}.kind"):
            reader.complain(place, f"{entry.name} needs a 'class' or a 'kind' ({', '.join(Kind)}).")
    elif entry.kind not in (None, ship_class.kind):
        reader.complain(f"{place}.kind", f"a {ship_class.name} is not '{entry.kind}'. Leave out 'kind'.")
    if entry.helicopters and ship_class.kind in SUBMERGED:
        reader.complain(f"{place}.helicopters", f"{entry.name} is a submarine, and can carry none.")
    if entry.sonar is not None:
        ship_class = evolve(ship_class, sonar=entry.sonar)
    if entry.helicopters is not None:
        ship_class = evolve(ship_class, helicopters=entry.helicopters)
    return Ship(entry.name, ship_class, damage=entry.damage)
