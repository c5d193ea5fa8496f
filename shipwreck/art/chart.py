"""The chart as a sheet of paper: its printed face, the names of its lanes and its lettered margins."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil

import pygame

from shipwreck.art import lettering, theme
from shipwreck.art.camera import Camera, View, pitch, size_of
from shipwreck.art.finishes import add_grain, blit_centred
from shipwreck.art.mosaic import Layer, lay
from shipwreck.art.own_picture import own_picture
from shipwreck.art.tags import tag
from shipwreck.art.theme import Face, Livery
from shipwreck.art.tiles import print_grid
from shipwreck.art.vector import box, fill, radial, render
from shipwreck.art.zone_chart import print_zones
from shipwreck.rules.board import Board, Lane, column_letters
from shipwreck.rules.zones import Chart, ZoneChart


def draw_chart(surface: pygame.Surface, camera: Camera, liveries: Mapping[str, Livery]) -> None:
    view = camera.view
    lanes = tuple(liveries.get(lane.side, theme.GREY) for lane in _lanes(view.chart))
    surface.blit(_sheet(view, lanes), camera.water.move(-view.margin, -view.margin))


def chart_picture(board: Chart, pixels: int) -> pygame.Surface:
    """The whole chart by itself, `pixels` along its longer side."""
    camera, scale = Camera(board), pixels / 720
    camera.frame(pygame.Rect(0, 0, pixels, pixels), scale)
    sides = dict(zip(sorted({lane.side for lane in _lanes(board)}), theme.LIVERIES, strict=False))
    return _sheet(camera.view, tuple(sides.get(lane.side, theme.GREY) for lane in _lanes(board))).copy()


def _lanes(chart: Chart) -> tuple[Lane, ...]:
    return chart.lanes if isinstance(chart, Board) else ()


@lru_cache(maxsize=3)
def _sheet(view: View, lanes: tuple[Livery, ...]) -> pygame.Surface:
    water = pygame.Rect((view.margin, view.margin), view.area[2:])
    size = water.inflate(2 * view.margin, 2 * view.margin).size
    sheet = _paper(size).copy()
    if isinstance(view.chart, ZoneChart):
        lay(sheet, water, view, Layer(print_zones))
    else:
        lay(sheet, water, view, Layer(print_grid, (lanes,)))
        names = (lane_name(view, *each) for each in zip(view.board.lanes, lanes, strict=True))
        sheet.subsurface(water).fblits([name for name in names if name])
        _graduate(sheet, view)
        _letter_margins(sheet, view)
    _rule_frame(sheet, view)
    sheet.blit(_lamplight(size), special_flags=pygame.BLEND_RGB_MULT)
    return sheet


@lru_cache(maxsize=2)
def _paper(size: tuple[int, int]) -> pygame.Surface:
    paper = pygame.Surface(size, depth=32)
    paper.fill(theme.PAPER)
    add_grain(paper, 6)
    pygame.draw.rect(paper, theme.CARD_EDGE, paper.get_rect(), 1)
    return paper


@lru_cache(maxsize=2)
def _lamplight(size: tuple[int, int]) -> pygame.Surface:
    glow = radial("lamp", 30 + 27j, 48, (0.45, theme.WHITE, 1), (1, theme.LAMP_FRINGE, 1))
    return pygame.transform.smoothscale(render((64, 64), glow, fill(box(0, 0, 64, 64), "lamp")), size)


def lane_name(view: View, lane: Lane, livery: Livery) -> tuple[pygame.Surface, pygame.Rect] | None:
    """The name and its place on the water: the edge that faces the open sea, clear of any counter."""
    scale, layout = view.scale, view.board.layout
    pixels = round(pygame.math.clamp(view.cell * 0.2, 10.5 * scale, 17 * scale))
    if pixels < 7 or not lane.spaces:
        return None
    spaces = sorted(lane.spaces, key=view.board.cells.__getitem__)
    middle = spaces[len(spaces) // 2]
    column, row = view.board.cells[middle]
    inward = 1 if row < layout.rows / 2 else -1
    along = [space for space in spaces if view.board.cells[space][0] == column]
    end = along[-1] if inward > 0 else along[0]
    name = tag(lane.name, pixels, livery.dark, round(max(view.cell * 1.5, pixels * 7)))
    centre = view.centre(end) + inward * 1j * max(view.cell * 0.39 + name.height / 2, view.cell * 0.45)
    place = name.get_rect(center=(round(centre.real), round(centre.imag)))
    return name, place.clamp(view.whole)


def _lines(view: View, axis: int) -> list[float]:
    """The middle of each column (axis 0) or row (axis 1), in pixels along the water."""
    layout = view.board.layout
    count, step = (layout.columns, layout.rows)[axis], pitch(layout)[axis]
    first = min(layout.centre(0, 0)[axis], layout.centre(axis, 1 - axis)[axis])
    stagger = abs(layout.centre(0, 0)[axis] - layout.centre(axis, 1 - axis)[axis])
    return [(first + stagger / 2 + n * step) * view.unit - view.area[axis] for n in range(count)]


def _frame(view: View) -> tuple[pygame.Rect, pygame.Rect]:
    """The inner and outer edges of the border."""
    water, thick = pygame.Rect((view.margin, view.margin), view.area[2:]), max(2, round(view.margin / 7))
    return water, water.inflate(2 * thick, 2 * thick)


def _graduate(sheet: pygame.Surface, view: View) -> None:
    """The chequered border of a sea chart, with a bar for each column and row."""
    water, frame = _frame(view)
    thick = water.left - frame.left
    across, down = (step * view.unit for step in pitch(view.board.layout))
    for middle in _lines(view, 0)[::2]:
        for top in (frame.top, water.bottom):
            bar = pygame.Rect(round(water.left + middle - across / 2), top, round(across), thick)
            sheet.fill(theme.CHART_INK, bar.clip(frame))
    for middle in _lines(view, 1)[::2]:
        for left in (frame.left, water.right):
            bar = pygame.Rect(left, round(water.top + middle - down / 2), thick, round(down))
            sheet.fill(theme.CHART_INK, bar.clip(frame))


def _rule_frame(sheet: pygame.Surface, view: View) -> None:
    pen = max(1, round(view.margin / 40))
    for edge in _frame(view):
        pygame.draw.rect(sheet, theme.CHART_INK, edge.inflate(2 * pen, 2 * pen), pen)


def _letter_margins(sheet: pygame.Surface, view: View) -> None:
    margin = view.margin
    across, down = (step * view.unit for step in pitch(view.board.layout))
    pixels = round(pygame.math.clamp(min(across, down) * 0.62, margin * 0.42, margin * 0.56))
    if pixels < 6:
        return
    near = margin * 0.43

    def write(text: str, *centres: complex) -> None:
        for centre in centres:
            blit_centred(sheet, lettering.letter(text, Face.SERIF, pixels, theme.CHART_INK), centre)

    # A crowded margin names only every second or third line.
    widest = pixels * (2.1 if view.board.layout.columns > 26 else 0.95)
    for column, x in list(enumerate(_lines(view, 0)))[:: ceil(widest / across)]:
        if 0 <= x <= view.area[2]:
            write(column_letters(column), complex(margin + x, near), complex(margin + x, sheet.height - near))
    for row, y in list(enumerate(_lines(view, 1)))[:: ceil(pixels * 1.4 / down)]:
        if 0 <= y <= view.area[3]:
            write(str(row + 1), complex(near, margin + y), complex(sheet.width - near, margin + y))


@lru_cache(maxsize=2)
def overview(board: Chart, width: int) -> pygame.Surface:
    """Land and sea alone, small."""
    size = pygame.Vector2(size_of(board))
    unit = 3 * width / size.x
    picture = pygame.Surface([max(3, side) for side in size * unit])
    if own := own_picture(board, unit, picture.get_rect()):
        return pygame.transform.smoothscale_by(own, 1 / 3)
    picture.fill(theme.WATER)
    dry = board.cells.keys() - set(board.sea) if isinstance(board, Board) else set()
    for outline in board.coasts or [board.corners(space) for space in dry]:
        pygame.draw.polygon(picture, theme.UPLAND, [(x * unit, y * unit) for x, y in outline])
    return pygame.transform.smoothscale_by(picture, 1 / 3)


def framed_chart(
    chart: Board | ZoneChart, pixels: int, scale: float, liveries: Mapping[str, Livery] | None = None
) -> tuple[pygame.Surface, Camera]:
    """A whole chart on a surface of its own shape, and the camera with which to mark it."""
    camera = Camera(chart)
    camera.frame(pygame.Rect(0, 0, pixels, pixels), scale)
    surface = pygame.Surface(camera.water.inflate(2 * camera.view.margin, 2 * camera.view.margin).size)
    surface.fill(theme.PAPER)
    camera.frame(surface.get_rect(), scale)
    draw_chart(surface, camera, liveries or {})
    return surface, camera
