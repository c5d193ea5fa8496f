"""Lanes, from the objects of that class."""

from collections.abc import Iterable
from difflib import get_close_matches

from shipwreck.files.tiled.contents import MapObject
from shipwreck.files.tiled.nodes import quoted
from shipwreck.files.tiled.shapes import MOST_EDGE_TESTS, edge_tests, sea_under
from shipwreck.rules.board import Board, Lane, Space

MOST_LANE_OBJECTS = 1000
_COVERS_NOTHING = "covers no sea space. Move or stretch it over the centre of a deep or shallow space."


def read_lanes(objects: Iterable[MapObject], board: Board, warnings: list[str]) -> tuple[Lane, ...]:
    """One lane for each name and side among the visible objects of the class `lane`."""
    parts: dict[tuple[str, str], list[MapObject]] = {}
    count = tests = 0
    for item in objects:
        if item.kind == "lane" and item.visible:
            parts.setdefault(_name_and_side(item), []).append(item)
            count, tests = count + 1, tests + edge_tests(item.outline(), board.layout)
            if count > MOST_LANE_OBJECTS or tests > MOST_EDGE_TESTS:
                raise item.node.error("the lanes are too many or too intricate. Use fewer, simpler shapes.")
        elif reason := _why_ignored(item):
            warnings.append(item.node.message(reason))
    lanes = []
    owners: dict[Space, Lane] = {}
    for (_, side), items in parts.items():
        lanes.append(lane := Lane(items[0].node.name, side, _spaces(items, board, warnings)))
        if shared := next((space for space in lane.spaces if space in owners), None):
            overlap = f"this lane shares {shared} with {quoted(owners[shared].name)}. Move one of them."
            warnings.append(items[0].node.message(overlap))
        owners |= dict.fromkeys(lane.spaces, lane)
    return tuple(lanes)


def _why_ignored(item: MapObject) -> str | None:
    """A warning for an object that was probably meant to count, or None."""
    if item.kind == "lane":
        return "this lane is hidden, so it is left out. Show it and its layer to use it."
    if item.kind == "zone" and item.visible:
        return "a map with lanes is a grid, so this zone is left out. Hide the lanes to use the zones."
    if "side" in item.properties and (not item.kind or get_close_matches(item.kind, ["lane"], cutoff=0.7)):
        return "it has a side but is not of the class 'lane', so it is left out. Set its Class to lane."
    return None


def _name_and_side(item: MapObject) -> tuple[str, str]:
    if not item.node.name:
        raise item.node.error("this lane has no name. Fill in its Name in Tiled.")
    if not (side := item.properties.get("side")):
        raise item.node.error("this lane has no side. Give it a custom property 'side', such as red or blue.")
    return item.node.name.casefold(), side.casefold()


def _spaces(parts: list[MapObject], board: Board, warnings: list[str]) -> tuple[Space, ...]:
    covered: set[Space] = set()
    for part in parts:
        if not (sea := sea_under(part.outline(), board)):
            warnings.append(part.node.message(f"this part of the lane {_COVERS_NOTHING}"))
        covered.update(sea)
    if not covered:
        raise parts[0].node.error(f"this lane {_COVERS_NOTHING}")
    return tuple(sorted(covered, key=lambda space: board.cells[space][::-1]))
