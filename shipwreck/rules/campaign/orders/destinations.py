"""Destinations: reading one, and the steps that it gives a group turn by turn."""

import re
from collections.abc import Sequence
from functools import lru_cache

from attrs import evolve

from shipwreck.rules.board import Board, Space
from shipwreck.rules.campaign.forces import Destination, Group, Mode
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.ships import TOP_SPEED
from shipwreck.rules.errors import Unreadable
from shipwreck.rules.parsing import read_spaces

Route = tuple[Space, ...]

MOST_VIA = 12
_TO = re.compile(r"(?<![a-z])to(?![a-z]{2}|\s*\d)", re.IGNORECASE)
_VIA = re.compile(r"(?<![a-z])via(?![a-z]{2})", re.IGNORECASE)
_PACE = re.compile(r"(?<![a-z])at\s*(-?\d+(?:[.,]\d+)?)", re.IGNORECASE)
_EXAMPLE = "as in 'to E1' or 'to E1 via C5 at 1'"


def read_destination(text: str, board: Board) -> tuple[Destination | None, str]:
    """The destination in a group's orders, if they give one, and the words left over."""
    if not (to := _TO.search(text)):
        return None, text
    before, rest = text[: to.start()], text[to.end() :]
    # A very wide chart has a column AT.
    paces = [found for found in _PACE.finditer(rest) if found[0].upper() not in board.cells]
    if len(paces) > 1 or any(found[1] not in map(str, range(1, TOP_SPEED + 1)) for found in paces):
        raise Unreadable(f"Give one speed, from 1 to {TOP_SPEED} spaces a turn, {_EXAMPLE}.")
    if paces:
        rest = f"{rest[: paces[0].start()]} {rest[paces[0].end() :]}"
    head, *tails = _VIA.split(rest)
    (steps, first), (end, middle), (via, last) = (
        read_spaces(part, board) for part in (before, head, " ".join(tails))
    )
    if steps:
        raise Unreadable(f"Give steps or a destination, not both. Use 'via', {_EXAMPLE}.")
    if len(end) != 1 or (tails and not via):
        raise Unreadable(f"A destination is one space, and any on the way follow 'via', {_EXAMPLE}.")
    if len(via) > MOST_VIA:
        raise Unreadable(f"At most {MOST_VIA} spaces may follow 'via', not {len(via)}.")
    return Destination(end[0], via, int(paces[0][1]) if paces else None), f"{first} {middle} {last}".strip()


def pace_of(setting: Setting, group: Group) -> int:
    """The spaces a turn that the group makes towards a destination."""
    usual = TOP_SPEED if group.is_surface else Mode.CRUISING.value
    return min((group.destination and group.destination.pace) or usual, setting.house.speeds.of(group))


def whole_way(board: Board, start: Space, destination: Destination) -> Route | None:
    """Every step from `start`, or None if there is no way by sea."""
    way = [start]
    for stop in (*destination.via, destination.to):
        if (leg := board.route(way[-1], stop)) is None:
            return None
        way += leg
    return tuple(way[1:])


def steps_due(setting: Setting, group: Group) -> Route:
    """One turn's steps towards the group's destination. It has none while damage forbids the journey."""
    way = (group.destination and whole_way(setting.board, group.at, group.destination)) or ()
    legs = zip((group.at, *way), way, strict=False)
    if group.is_unescorted and any(end not in setting.homeward(group.side, start) for start, end in legs):
        return ()
    return way[: pace_of(setting, group)]


def following(setting: Setting, group: Group) -> Group:
    """The group with this turn's steps towards its destination plotted."""
    group = sailed(group, (group.at,))
    route = steps_due(setting, group)
    heading = setting.board.heading(group.at, route[0]) if route else group.heading
    return group.with_plot(route, heading, group.order)


def sailed(group: Group, spaces: Sequence[Space]) -> Group:
    """The group as it will be when it has been through these spaces."""
    for space in spaces:
        group = evolve(group, at=space, destination=group.destination and group.destination.after(space))
    return group


@lru_cache(maxsize=256)
def passage(setting: Setting, group: Group) -> tuple[Route, ...]:
    """Each turn's steps until the group arrives, if nothing happens to it."""
    turns, group = [], sailed(group, (group.at,))
    while route := steps_due(setting, group):
        turns.append(route)
        group = sailed(group, route)
    return tuple(turns)
