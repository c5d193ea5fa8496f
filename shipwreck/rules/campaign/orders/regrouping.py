"""Splitting and merging groups, as it is typed at set-up and while plotting."""

import re
from itertools import islice

from shipwreck.rules.campaign.forces import Fleet, Group
from shipwreck.rules.campaign.ships import Ship
from shipwreck.rules.errors import Illegal, Unreadable
from shipwreck.rules.parsing import (
    after_keyword,
    answer_name,
    find_named,
    fold_name,
    pick_named,
    split_commas,
    split_named,
    unused_name,
)

GROUP_NAMES = ("Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel", "India", "Juliet")

_MOST_COLONS = 10


def groups_by_folded_name(fleet: Fleet) -> dict[str, Group]:
    """The fleet's groups, keyed by `fold_name`. Of two with the same key, the first wins."""
    return {fold_name(group.name): group for group in reversed(fleet.groups)}


def new_group_name(fleet: Fleet) -> str:
    names = fleet.by_name
    return next((name for name in GROUP_NAMES if not find_named(name, names)), unused_name("Group", names))


def split_line(name: str, ships: list[str]) -> str:
    return f"split {answer_name(name)}: {', '.join(map(answer_name, ships))}"


def merge_line(name: str, ships_or_groups: list[str]) -> str:
    return f"merge {answer_name(name)}: {', '.join(map(answer_name, ships_or_groups))}"


def split_order(line: str, fleet: Fleet) -> tuple[str, str, str]:
    """A line's head, colon and rest, even where the head holds a name with a colon in it."""
    if line.count(":") < 2:
        return line.partition(":")
    if after_keyword("split", line):
        # The new name may be anything, so it is the first ship's name that shows where it ends.
        ships = {name: name for name in (*fleet.by_name, *(ship.name for ship in fleet.ships))}
        for colon in islice(re.finditer(":", line), _MOST_COLONS):
            if find_named(line[colon.end() :].partition(",")[0], ships):
                return line[: colon.start()], ":", line[colon.end() :]
    return split_named(line, (f"{word}{name}" for name in fleet.by_name for word in ("", "merge ")))


def regroup(fleet: Fleet, head: str, listed: str, *, in_one_space: bool) -> Fleet | None:
    """Carry out `split NEW: ships` or `merge GROUP: groups or ships`. None if the line is neither."""
    groups = fleet.by_name
    if find_named(head, groups):
        return None
    if name := after_keyword("split", head):
        if taken := find_named(name, groups):
            raise Unreadable(f"There is a group called {taken.name} already. To join it, use 'merge'.")
        if not fold_name(name := answer_name(name)):
            raise Unreadable(f"'{head}' gives the new group no name. Write it as in 'split Bravo: Osprey'.")
    elif name := after_keyword("merge", head):
        name = pick_named(name, groups, "one of your groups").name
    else:
        return None
    ships = _ships(fleet, listed)
    if not ships:
        raise Unreadable(f"'{head}' names no ships. List them after the colon, with commas between.")
    at = (fleet.group(name) or fleet.group_of(ships[0].name)).at
    for ship in ships:
        if in_one_space and (elsewhere := fleet.group_of(ship.name).at) != at:
            raise Illegal(
                f"{ship.name} is at {elsewhere}, not at {at}. Ships change groups only within one space.",
                "groups",
            )
    return fleet.regrouped(name, ships)


def _ships(fleet: Fleet, listed: str) -> list[Ship]:
    """The ships in a typed list of ships and groups. A name that belongs to both means the ship."""
    ships = {ship.name: (ship,) for ship in fleet.ships}
    known = ships | {group.name: group.ships for group in fleet.groups if group.name not in ships}
    named = [
        ship
        for item in split_commas(listed)
        for ship in pick_named(item, known, "one of your ships or groups")
    ]
    return list({ship.name: ship for ship in named}.values())
