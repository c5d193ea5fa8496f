"""The ratings that a file may give a class or one ship."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

import attrs
from attrs import evolve, frozen

from shipwreck.files.toml_schema import Reader, between, plain_key
from shipwreck.rules.campaign.battle.tabletop import MOST_MILES
from shipwreck.rules.campaign.ships import MAGAZINES, SHELLS, SUBMERGED, TOP_SPEED, ShipClass, System

MOST_POINTS = 99
MOST_ROUNDS = 999
_MOST_NAMES = 12
_NAME = re.compile(r"\w[\w .'/\"-]{0,39}")
_RESULT_WORDS = ("helicopter", "helicopters", "lost")


@frozen(kw_only=True)
class Ratings:
    """None leaves a rating as it was."""

    speed: int | None = between(1, TOP_SPEED, default=None)
    points: int | None = between(0, MOST_POINTS, default=None)
    size: int | None = between(0, 3, default=None)
    armour: int | None = between(0, 9, default=None)
    radar: int | None = between(0, 3, default=None)
    optics: int | None = between(0, 3, default=None)
    sonar: int | None = between(0, 3, default=None)
    quiet: int | None = between(0, 3, default=None)
    helicopters: int | None = between(0, 60, default=None)
    salvo: int | None = between(0, 30, default=None)
    missile_range: int | None = between(0, MOST_MILES, default=None)
    warhead: int | None = between(0, 3, default=None)
    area_defence: int | None = between(0, 30, default=None)
    point_defence: int | None = between(0, 30, default=None)
    flak: int | None = between(0, 30, default=None)
    guns: int | None = between(0, 30, default=None)
    gun_range: int | None = between(0, MOST_MILES, default=None)
    gun_weight: int | None = between(0, 9, default=None)
    tubes: int | None = between(0, 30, default=None)
    torpedo_range: int | None = between(0, MOST_MILES, default=None)
    asw_range: int | None = between(0, MOST_MILES, default=None)
    ammunition: dict[str, int] | None = None
    systems: tuple[str, ...] | None = None


NUMBERS = {
    field.name: field.metadata["limits"] for field in attrs.fields(Ratings) if "limits" in field.metadata
}
"""Each rating that is one number, with its least and most."""


def rated(reader: Reader, place: str, usual: ShipClass, given: Ratings) -> ShipClass:
    """The class with these ratings. Ammunition is merged kind by kind. Problems go to the reader."""
    numbers = {name: value for name in NUMBERS if (value := getattr(given, name)) is not None}
    if numbers.get("helicopters") and usual.kind in SUBMERGED:
        reader.complain(f"{place}.helicopters", "a submarine can carry none.")
    written, load = given.ammunition or {}, usual.ammunition
    magazines = _names(reader, f"{place}.ammunition", written, (*MAGAZINES, SHELLS))
    for key, name in magazines.items():
        if not 0 <= written[key] <= MOST_ROUNDS:
            reader.complain(
                f"{place}.ammunition.{key}", f"should be from 0 to {MOST_ROUNDS}, not {written[key]}."
            )
        load = load.with_rounds(name, written[key])
    systems = usual.own_systems
    if given.systems is not None:
        systems = tuple(_names(reader, f"{place}.systems", given.systems, System).values())
    stand_ins = tuple(name for name in usual.stand_ins if name not in (*numbers, *magazines.values()))
    return evolve(usual, ammunition=load, own_systems=systems, stand_ins=stand_ins, **numbers)


def _names(reader: Reader, place: str, written: Iterable[str], known: Iterable[str]) -> dict[str, str]:
    """Each name as it is written, with the usual spelling if it is a known one."""
    names, usual = dict[str, str](), list(map(str, known))
    for name in written:
        key = plain_key(name)
        near = get_close_matches(key, usual, n=1, cutoff=0.85)
        if not _NAME.fullmatch(name.strip()) or key in _RESULT_WORDS:
            reader.complain(
                place, f"{name[:50]!r} cannot be a name here. Use a word or two, such as 'mines'."
            )
        elif near and near[0] != key:
            reader.complain(place, f"'{name}' looks misspelt. Did you mean '{near[0]}'?")
        elif key in map(plain_key, names):
            reader.complain(place, f"'{name}' is given twice. Keep one.")
        else:
            names[name] = key if near else name.strip()
    if len(names) > _MOST_NAMES:
        reader.complain(place, f"the limit is {_MOST_NAMES} names, not {len(names)}.")
    return names
