"""Square and hex boards: the names of spaces, their shapes, their neighbours and sailing distances."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import product
from typing import Literal, TypeVar

from attrs import field, frozen

Space = str
Point = tuple[float, float]
_V = TypeVar("_V")


class BySpace(dict[Space, _V]):
    """Works out a space's value when it is first looked up. Only for looking up: it lists no other."""

    def __init__(self, work_out: Callable[[Space], _V]) -> None:
        self._work_out = work_out

    def __missing__(self, space: Space) -> _V:
        value = self[space] = self._work_out(space)
        return value


class Terrain(StrEnum):
    DEEP = "deep"
    SHALLOW = "shallow"
    LAND = "land"


class Grid(StrEnum):
    SQUARE = "square"
    HEX = "hex"


class Heading(StrEnum):
    NORTH = "north"
    NORTH_EAST = "north-east"
    EAST = "east"
    SOUTH_EAST = "south-east"
    SOUTH = "south"
    SOUTH_WEST = "south-west"
    WEST = "west"
    NORTH_WEST = "north-west"

    @property
    def opposite(self) -> "Heading":
        across, down = COMPASS[self]
        return _HEADINGS[-across, -down]


COMPASS = dict(
    zip(Heading, [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)], strict=True)
)
_HEADINGS = {step: heading for heading, step in COMPASS.items()}


def column_letters(column: int) -> str:
    """A for column 0; Z is followed by AA."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def space_name(column: int, row: int) -> Space:
    return f"{column_letters(column)}{row + 1}"


@frozen
class Layout:
    """Where each cell lies, in the pixels of the Tiled map."""

    grid: Grid
    columns: int
    rows: int
    tile_width: int = 32
    tile_height: int = 32
    hex_side: int = 0
    stagger_axis: Literal["x", "y"] = "x"
    stagger_odd: bool = True

    def origin(self, column: int, row: int) -> Point:
        """The top left of the cell's box."""
        w, h, s = self.tile_width, self.tile_height, self.hex_side
        if self.grid is Grid.SQUARE:
            return column * w, row * h
        if self.stagger_axis == "x":
            return column * (w + s) / 2, row * h + self._shifted(column) * h / 2
        return column * w + self._shifted(row) * w / 2, row * (h + s) / 2

    def centre(self, column: int, row: int) -> Point:
        x, y = self.origin(column, row)
        return x + self.tile_width / 2, y + self.tile_height / 2

    def corners(self, column: int, row: int) -> tuple[Point, ...]:
        """The cell's outline, clockwise."""
        w, h, s = self.tile_width, self.tile_height, self.hex_side
        shape: list[Point]
        if self.grid is Grid.SQUARE:
            shape = [(0, 0), (w, 0), (w, h), (0, h)]
        elif self.stagger_axis == "x":
            near, far = (w - s) / 2, (w + s) / 2
            shape = [(near, 0), (far, 0), (w, h / 2), (far, h), (near, h), (0, h / 2)]
        else:
            near, far = (h - s) / 2, (h + s) / 2
            shape = [(w / 2, 0), (w, near), (w, far), (w / 2, h), (0, far), (0, near)]
        x, y = self.origin(column, row)
        return tuple((x + dx, y + dy) for dx, dy in shape)

    @cached_property
    def size(self) -> Point:
        """The width and height of the whole board."""
        last_columns = range(max(0, self.columns - 2), self.columns)
        last_rows = range(max(0, self.rows - 2), self.rows)
        origins = [self.origin(column, row) for column in last_columns for row in last_rows]
        return max(x for x, _ in origins) + self.tile_width, max(y for _, y in origins) + self.tile_height

    def around(self, column: int, row: int, diagonals: bool) -> list[tuple[int, int]]:
        """The cells one step away. Some may lie off the board."""
        steps = [(0, -1), (1, 0), (0, 1), (-1, 0)]
        if self.grid is Grid.SQUARE:
            steps += [(1, -1), (1, 1), (-1, 1), (-1, -1)] if diagonals else []
        elif self.stagger_axis == "x":
            down = 1 if self._shifted(column) else -1
            steps += [(1, down), (-1, down)]
        else:
            across = 1 if self._shifted(row) else -1
            steps += [(across, -1), (across, 1)]
        return [(column + across, row + down) for across, down in steps]

    def _shifted(self, index: int) -> bool:
        return index % 2 == self.stagger_odd


@frozen
class Lane:
    name: str
    side: str
    spaces: tuple[Space, ...]


@frozen(cache_hash=True)
class Board:
    layout: Layout
    terrain: tuple[Terrain, ...]
    """Row by row from A1."""
    lanes: tuple[Lane, ...] = ()
    diagonals: bool = False
    coasts: tuple[tuple[tuple[int, int], ...], ...] = ()
    """Closed outlines of land, in whole map pixels. They are only drawn: `terrain` decides the play."""
    picture: str = field(default="", repr=False)
    """The map's own tiles and images, from edge to edge: a PNG or JPEG in Base64, or nothing."""

    @cached_property
    def cells(self) -> Mapping[Space, tuple[int, int]]:
        """Every space with its column and row, row by row from A1."""
        columns = [(column, column_letters(column)) for column in range(self.layout.columns)]
        rows = [(row, str(row + 1)) for row in range(self.layout.rows)]
        return {letters + number: (column, row) for row, number in rows for column, letters in columns}

    @cached_property
    def spaces(self) -> tuple[Space, ...]:
        return tuple(self.cells)

    @cached_property
    def sea(self) -> tuple[Space, ...]:
        return tuple(
            at for at, kind in zip(self.cells, self.terrain, strict=True) if kind is not Terrain.LAND
        )

    @cached_property
    def neighbours(self) -> BySpace[tuple[Space, ...]]:
        """Where one step leads. Land has no neighbours and is nobody's neighbour."""
        return BySpace(self._neighbours_of)

    def _neighbours_of(self, space: Space) -> tuple[Space, ...]:
        if self.terrain_at(space) is Terrain.LAND:
            return ()
        return self._sea_among(self.layout.around(*self.cells[space], self.diagonals))

    def _sea_among(self, cells: Iterable[tuple[int, int]]) -> tuple[Space, ...]:
        columns, rows = self.layout.columns, self.layout.rows
        places = (
            row * columns + column for column, row in cells if 0 <= column < columns and 0 <= row < rows
        )
        return tuple(self.spaces[place] for place in places if self.terrain[place] is not Terrain.LAND)

    def terrain_at(self, space: Space) -> Terrain:
        column, row = self.cells[space]
        return self.terrain[row * self.layout.columns + column]

    def centre(self, space: Space) -> Point:
        return self._centres[space]

    @cached_property
    def _centres(self) -> BySpace[Point]:
        return BySpace(lambda space: self.layout.centre(*self.cells[space]))

    def corners(self, space: Space) -> tuple[Point, ...]:
        return self.layout.corners(*self.cells[space])

    def lane_at(self, space: Space) -> Lane | None:
        return next((lane for lane in self.lanes if space in lane.spaces), None)

    def heading(self, start: Space, end: Space) -> Heading:
        if (heading := self._headings.get((start, end))) is None:
            (x0, y0), (x1, y1) = self.centre(start), self.centre(end)
            heading = self._headings[start, end] = _HEADINGS[(x1 > x0) - (x1 < x0), (y1 > y0) - (y1 < y0)]
        return heading

    @cached_property
    def _headings(self) -> dict[tuple[Space, Space], Heading]:
        """A cache for `heading`."""
        return {}

    def edge(self, side: Heading) -> tuple[Space, ...]:
        """The sea spaces of the outermost row or column on the north, south, east or west."""
        across, down = COMPASS[side]
        columns, rows = range(self.layout.columns), range(self.layout.rows)
        end = slice(1) if across + down < 0 else slice(-1, None)
        return self._sea_among(product(columns[end], rows) if across else product(columns, rows[end]))

    def distances(self, starts: Iterable[Space], most: int | None = None) -> dict[Space, int]:
        """Steps by sea from the nearest of `starts`, for each space within `most` steps."""
        found = dict.fromkeys(starts, 0)
        frontier = deque(found)
        while frontier and found[frontier[0]] != most:
            space = frontier.popleft()
            for near in self.neighbours[space]:
                if near not in found:
                    found[near] = found[space] + 1
                    frontier.append(near)
        return found

    def route(self, start: Space, end: Space) -> tuple[Space, ...] | None:
        """The steps of a shortest way by sea, kept near to a straight line, or None if there is no way."""
        if start == end or end in self.neighbours[start]:
            return (end,) if start != end else ()
        distance, (x0, y0), (x1, y1) = _distances_to(self, end), self.centre(start), self.centre(end)

        def drift(space: Space) -> tuple[int, float]:
            x, y = self.centre(space)
            return distance[space], abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0))

        way = [start]
        while way[-1] != end and start in distance:
            way.append(min(self.neighbours[way[-1]], key=drift))
        return tuple(way[1:]) or None


@lru_cache(maxsize=64)
def _distances_to(board: Board, end: Space) -> dict[Space, int]:
    return board.distances([end])
