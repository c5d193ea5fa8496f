"""Coasts, and the objects whose meaning is left to a game. One that cannot be read never fails the map."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

from attrs import field, frozen

from shipwreck.files.tiled.contents import MapObject
from shipwreck.files.tiled.shapes import MOST_EDGE_TESTS, Outline, cell_at, edge_tests, sea_under
from shipwreck.rules.board import Board, Point, Space, space_name
from shipwreck.rules.errors import BadFile
from shipwreck.rules.zones import Pixel

MOST_COAST_POINTS = 20_000
MOST_FEATURE_POINTS = 100_000
_TOO_MUCH = "are too many or too intricate, so this one and the rest are left out. Use fewer, simpler shapes."

Polygon = tuple[Pixel, ...]
_Shape = TypeVar("_Shape")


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


def read_coasts(objects: Iterable[MapObject], warnings: list[str]) -> tuple[Polygon, ...]:
    coasts, count = [], 0
    for item, coast in _readable((item for item in objects if item.kind == "coast"), polygon, warnings):
        if (count := count + len(coast)) > MOST_COAST_POINTS:
            warnings.append(item.node.message(f"the coasts {_TOO_MUCH}"))
            break
        coasts.append(coast)
    return tuple(coasts)


def read_features(objects: Iterable[MapObject], board: Board, warnings: list[str]) -> tuple[Feature, ...]:
    features, count, tests = [], 0, 0
    others = (item for item in objects if item.kind not in ("", "lane", "coast"))
    for item, points in _readable(others, MapObject.vertices, warnings):
        is_area = len(points) > 1 and not item.is_line
        count += len(points)
        tests += edge_tests(points, board.layout) if is_area else 0
        if count > MOST_FEATURE_POINTS or tests > MOST_EDGE_TESTS:
            warnings.append(item.node.message(f"the objects {_TOO_MUCH}"))
            break
        spaces = sea_under(points, board) if is_area else _spaces_at(points, board)
        features.append(Feature(item.kind, item.node.name, points, spaces, item.properties))
    return tuple(features)


def polygon(item: MapObject) -> Polygon:
    """Its outline in whole pixels, with no corner doubled. Raises BadFile if that encloses nothing."""
    pixels = [(round(x), round(y)) for x, y in item.outline()]
    kept = tuple(
        pixel for pixel, after in zip(pixels, pixels[1:] + pixels[:1], strict=True) if pixel != after
    )
    if len(kept) < 3:
        raise item.node.error(f"this {item.kind} encloses nothing. Draw it as a polygon.")
    return kept


def _readable(
    objects: Iterable[MapObject], shape_of: Callable[[MapObject], _Shape], warnings: list[str]
) -> Iterator[tuple[MapObject, _Shape]]:
    """Each visible object with its shape. One whose shape cannot be read gets a warning instead."""
    for item in objects:
        try:
            if item.visible:
                yield item, shape_of(item)
        except BadFile as error:
            warnings.append(f"{error} Until then it is left out.")


def _spaces_at(points: Outline, board: Board) -> tuple[Space, ...]:
    columns, rows = range(board.layout.columns), range(board.layout.rows)
    cells = (cell_at(board.layout, point) for point in points)
    return tuple(space_name(column, row) for column, row in cells if column in columns and row in rows)
