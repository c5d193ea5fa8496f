"""Navies and periods. Each is one file, in `assets/navies` or `assets/periods`."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from attrs import Factory, evolve, frozen

from shipwreck.files.campaign.classes import (
    AirGroups,
    ClassEntry,
    Classes,
    ShipEntry,
    class_id,
    read_air_groups,
    read_classes,
    read_silhouettes,
)
from shipwreck.files.campaign.ratings import MOST_POINTS, NUMBERS
from shipwreck.files.shipped import ASSETS
from shipwreck.files.toml_schema import Reader, between, plain_key
from shipwreck.files.toml_text import read_toml
from shipwreck.rules.campaign.ships import Kind, ShipClass
from shipwreck.rules.errors import Refusal, suggest

NAVIES = ASSETS / "navies"
USUAL_PERIOD = "1980s"
NO_NAVY = "none"


@frozen(kw_only=True)
class BroughtShip(ShipEntry):
    delivered: int | None = between(0, MOST_POINTS, default=None)
    lost: int | None = between(-MOST_POINTS, 0, default=None)


@frozen
class Brought:
    """The group that a mission brings to a navy."""

    group: str
    ships: tuple[BroughtShip, ...]


@frozen
class NavyEntry:
    name: str
    period: str | int = USUAL_PERIOD
    silhouettes: dict[str, str] = Factory(dict)
    classes: dict[str, ClassEntry] = Factory(dict)
    missions: dict[str, Brought] = Factory(dict)


@frozen
class Navy:
    id: str
    name: str
    period: str
    classes: Classes
    missions: Mapping[str, Brought]
    air_groups: AirGroups


@frozen
class _PeriodEntry:
    usual_navies: tuple[str, ...]
    classes: dict[str, ClassEntry]
    house: dict[str, Any] = Factory(dict)


@frozen
class Period:
    id: str
    usual_navies: tuple[str, ...]
    """For the first side and the second, if they name none."""
    plain: Classes
    """The stand-ins for ships of no listed class."""
    house: dict[str, Any]
    """Its changes to the house numbers."""


@cache
def periods() -> Mapping[str, Period]:
    found = {}
    for path in sorted((ASSETS / "periods").glob("*.toml"), reverse=True):
        reader = Reader(path)
        entry = reader.read(_PeriodEntry, read_toml(path))
        plain = read_classes(reader, "classes", entry.classes, {}, unrated=True)
        reader.stop_if_wrong()
        stand_ins = {id: _as_stand_in(each) for id, each in plain.items()}
        found[path.stem] = Period(path.stem, entry.usual_navies, stand_ins, entry.house)
    return found


def _as_stand_in(plain: ShipClass) -> ShipClass:
    """A supply ship's store is never a stand-in, since it counts on the tabletop too."""
    store = () if plain.kind is Kind.SUPPLY else plain.ammunition.kinds
    return evolve(plain, stand_ins=(*(name for name in NUMBERS if getattr(plain, name)), *store))


def period_of(reader: Reader, place: str, written: str | int) -> Period:
    if not (id := class_id(str(written), periods())):
        reader.complain(place, f"there is no period '{written}'. {suggest(str(written), periods())}")
    return periods()[id or USUAL_PERIOD]


@cache
def shipped_navies() -> Mapping[str, Navy]:
    """By period, and then by id."""
    found = []
    for path in sorted(NAVIES.glob("*.toml")):
        reader = Reader(path)
        found.append(read_navy(reader, "", path.stem, reader.read(NavyEntry, read_toml(path)), {}))
        reader.stop_if_wrong()
    return {navy.id: navy for period in periods() for navy in found if navy.period == period}


def read_navy(reader: Reader, place: str, id: str, entry: NavyEntry, listed: Classes) -> Navy:
    """Its classes may be `like` those that are `listed`. `place` is empty, or ends in a dot."""
    period = period_of(reader, f"{place}period", entry.period)
    pictures = read_silhouettes(reader, f"{place}silhouettes", entry.silhouettes)
    known = {**listed, **period.plain}
    classes = read_classes(reader, f"{place}classes", entry.classes, known, pictures=pictures, unrated=True)
    return Navy(
        id, entry.name, period.id, classes, entry.missions, read_air_groups(entry.classes, classes, {})
    )


def listed_classes(navies: Mapping[str, Navy], period: Period, own: str = NO_NAVY) -> dict[str, ShipClass]:
    """Every class that a side can name. Of two with one id, its `own` navy's counts, then its period's."""
    classes: dict[str, ShipClass] = {}
    for navy in sorted(navies.values(), key=lambda navy: (navy.id == own, navy.period == period.id)):
        classes |= navy.classes
    return {**period.plain, **classes}


def ship_classes() -> Classes:
    """The shipped classes, with the plain ships of the usual period."""
    return listed_classes(shipped_navies(), periods()[USUAL_PERIOD])


def navy_classes(written: str) -> Classes:
    """One shipped navy's classes, with the plain ships of its period. Raises a `Refusal`."""
    if plain_key(written) == NO_NAVY:
        return periods()[USUAL_PERIOD].plain
    if not (id := class_id(written, navies := shipped_navies())):
        raise Refusal(f"There is no navy '{written}'. {suggest(written, navies)}")
    return {**navies[id].classes, **periods()[navies[id].period].plain}
