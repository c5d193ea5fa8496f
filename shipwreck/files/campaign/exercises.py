"""The shipped scenes that teach movement."""

from functools import cache

from attrs import frozen

from shipwreck.files.campaign.house_rules import house_numbers
from shipwreck.files.campaign.navies import NO_NAVY, ship_classes
from shipwreck.files.shipped import ASSETS, MAPS
from shipwreck.files.tiled import load_map
from shipwreck.files.toml_text import read_toml
from shipwreck.rules.board import Heading
from shipwreck.rules.campaign.forces import Group, Order
from shipwreck.rules.campaign.setting import Battles, Options, Setting, Side
from shipwreck.rules.campaign.ships import Ship
from shipwreck.rules.events import Seat

_SIDES = Side("blue", "Blue", NO_NAVY, Heading.SOUTH), Side("red", "Red", NO_NAVY, Heading.NORTH)


@frozen
class Exercise:
    """One turn, with its plots made."""

    title: str
    text: str
    try_this: str
    setting: Setting
    groups: tuple[Group, ...]
    first: Seat = "blue"
    retreats: Seat | None = None
    """The side that retreats from every battle."""
    both_sequences: bool = False


@cache
def exercises() -> tuple[Exercise, ...]:
    board, options = load_map(MAPS / "the-narrows.tmx").board, Options(battles=Battles.TABLE, open_table=True)
    setting = Setting("How movement works", board, 1, options, _SIDES, house_numbers(), placed_start=True)
    found = []
    for entry in read_toml(ASSETS / "exercises.toml")["exercises"]:
        groups = tuple(
            Group(
                group["name"],
                group["side"],
                group["at"],
                (Ship(group["name"], ship_classes()[group["class"]]),),
                Heading.NORTH,
                Order(group.get("order", Order.ENGAGE)),
                tuple(group.get("route", ())),
            )
            for group in entry["groups"]
        )
        found.append(Exercise(**entry | {"setting": setting, "groups": groups}))
    return tuple(found)
