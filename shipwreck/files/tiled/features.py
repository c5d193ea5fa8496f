"""Coasts, and the objects whose meaning is left to a game. One that cannot be read never fails the map."""

from collections.abc import Iterable, Mapping

from attrs import field, frozen

from shipwreck.files.tiled.objects import MapObject
from shipwreck.files.tiled.shapes import MOST_EDGE_TESTS, Shape, cell_at
from shipwreck.rules.board import Board, Point, Space, Terrain, space_name
from shipwreck.rules.errors import BadFile

MOST_COAST_POINTS = 20_000
MOST_FEATURE_POINTS = 100_000

Coast = tuple[tuple[int, int], ...]


@frozen
class Feature:
    kind: str
    """Its class, in lower case."""
    name: str
    points: tuple[Point, ...]
    """In map pixels."""
    spaces: tuple[Space, ...]
    """Under a point, under each vertex of a line, or the sea spaces inside an area. None off the board."""
    properties: Mapping[str, str] = field(hash=False)


def read_coasts(objects: Iterable[MapObject], corner: Point, warnings: list[str]) -> tuple[Coast, ...]:
    coasts, count = [], 0
    for item in objects:
        if item.kind != "coast" or not item.visible:
            continue
        try:
            coast = whole_outline(item, corner)
        except BadFile as error:
            warnings.append(_left_out(error))
            continue
        count += len(coast)
        if count > MOST_COAST_POINTS:
            warnings.append(_too_much(item, "coasts"))
            break
        coasts.append(coast)
    return tuple(coasts)


def read_features(
    objects: Iterable[MapObject], board: Board, corner: Point, warnings: list[str]
) -> tuple[Feature, ...]:
    features, count, tests = [], 0, 0
    for item in objects:
        if item.kind in ("", "lane", "coast") or not item.visible:
            continue
        try:
            points = item.vertices(corner)
        except BadFile as error:
            warnings.append(_left_out(error))
            continue
        is_area = len(points) > 1 and not item.is_line
        count += len(points)
        tests += Shape(points).effort(board.layout) if is_area else 0
        if count > MOST_FEATURE_POINTS or tests > MOST_EDGE_TESTS:
            warnings.append(_too_much(item, "objects"))
            break
        spaces = _sea_inside(points, board) if is_area else _under(points, board)
        features.append(Feature(item.kind, item.node.name, points, spaces, item.properties))
    return tuple(features)


def whole_outline(item: MapObject, corner: Point) -> Coast:
    whole = [(round(x), round(y)) for x, y in item.shape(corner).corners]
    outline = tuple(
        point for point, after in zip(whole, whole[1:] + whole[:1], strict=True) if point != after
    )
    if len(outline) < 3:
        raise item.node.error(f"this {item.kind} encloses nothing. Draw it as a polygon.")
    return outline


def _under(points: tuple[Point, ...], board: Board) -> tuple[Space, ...]:
    columns, rows = range(board.layout.columns), range(board.layout.rows)
    cells = (cell_at(board.layout, point) for point in points)
    return tuple(space_name(column, row) for column, row in cells if column in columns and row in rows)


def _sea_inside(points: tuple[Point, ...], board: Board) -> tuple[Space, ...]:
    row_by_row = sorted(Shape(points).cells(board.layout), key=lambda cell: cell[::-1])
    spaces = (space_name(*cell) for cell in row_by_row)
    return tuple(space for space in spaces if board.terrain_at(space) is not Terrain.LAND)


def _left_out(error: BadFile) -> str:
    return f"{error} Until then it is left out."


def _too_much(item: MapObject, things: str) -> str:
    return item.node.remark(
        f"the {things} are too many or too intricate, so this one and the rest are left out. "
        "Use fewer, simpler shapes."
    )
