"""Lanes, from the objects of that class."""

from collections.abc import Iterable
from difflib import get_close_matches

from attrs import frozen

from shipwreck.files.tiled.cells import Cell
from shipwreck.files.tiled.nodes import Node, quoted
from shipwreck.files.tiled.objects import MapObject
from shipwreck.files.tiled.shapes import MOST_EDGE_TESTS, Shape
from shipwreck.rules.board import Board, Lane, Point, Space, Terrain, space_name

MOST_LANE_OBJECTS = 1000
_COVERS_NOTHING = "covers no sea space. Move or stretch it over the centre of a deep or shallow space."


@frozen
class _Piece:
    """One object's part of a lane."""

    node: Node
    side: str
    shape: Shape


def read_lanes(
    objects: Iterable[MapObject], board: Board, corner: Point, warnings: list[str]
) -> tuple[Lane, ...]:
    pieces = []
    for item in objects:
        if item.kind == "lane" and item.visible:
            pieces.append(_piece(item, corner))
        elif reason := _why_ignored(item):
            warnings.append(item.node.remark(reason))
    _check_effort(pieces, board)
    by_lane: dict[tuple[str, str], list[_Piece]] = {}
    for piece in pieces:
        by_lane.setdefault((piece.node.name.casefold(), piece.side), []).append(piece)
    lanes = []
    owners: dict[Space, Lane] = {}
    for group in by_lane.values():
        lane = _lane(group, board, warnings)
        if shared := next((space for space in lane.spaces if space in owners), None):
            overlap = f"this lane shares {shared} with {quoted(owners[shared].name)}. Move one of them."
            warnings.append(group[0].node.remark(overlap))
        owners |= dict.fromkeys(lane.spaces, lane)
        lanes.append(lane)
    return tuple(lanes)


def _why_ignored(item: MapObject) -> str | None:
    """Something to say about an object that was probably meant to count."""
    if item.kind == "lane":
        return "this lane is hidden, so it is left out. Show it and its layer to use it."
    if item.kind == "zone" and item.visible:
        return "a map with lanes is a grid, so this zone is left out. Hide the lanes to use the zones."
    if "side" in item.properties and (not item.kind or get_close_matches(item.kind, ["lane"], cutoff=0.7)):
        return "it has a side but is not of the class 'lane', so it is left out. Set its Class to lane."
    return None


def _piece(item: MapObject, corner: Point) -> _Piece:
    if not item.node.name:
        raise item.node.error("this lane has no name. Fill in its Name in Tiled.")
    side = item.properties.get("side")
    if not side:
        raise item.node.error("this lane has no side. Give it a custom property 'side', such as red or blue.")
    return _Piece(item.node, side.casefold(), item.shape(corner))


def _check_effort(pieces: list[_Piece], board: Board) -> None:
    tests = 0
    for count, piece in enumerate(pieces, 1):
        tests += piece.shape.effort(board.layout)
        if count > MOST_LANE_OBJECTS or tests > MOST_EDGE_TESTS:
            raise piece.node.error("the lanes are too many or too intricate. Use fewer, simpler shapes.")


def _lane(pieces: list[_Piece], board: Board, warnings: list[str]) -> Lane:
    covered: set[Cell] = set()
    for piece in pieces:
        cells = piece.shape.cells(board.layout)
        sea = [cell for cell in cells if board.terrain_at(space_name(*cell)) is not Terrain.LAND]
        if not sea:
            warnings.append(piece.node.remark(f"this part of the lane {_COVERS_NOTHING}"))
        covered.update(sea)
    first = pieces[0]
    if not covered:
        raise first.node.error(f"this lane {_COVERS_NOTHING}")
    row_by_row = sorted(covered, key=lambda cell: cell[::-1])
    return Lane(first.node.name, first.side, tuple(space_name(*cell) for cell in row_by_row))
