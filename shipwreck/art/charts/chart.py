"""Draws a whole chart, with a grid or with zones: in the window's pane, or as a picture of its own."""

from collections.abc import Mapping

import pygame

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.art.charts.camera import Camera, View, size_of
from shipwreck.art.charts.grid_chart import print_grid
from shipwreck.art.charts.margins import draw_margins, lamplight
from shipwreck.art.charts.own_picture import own_picture
from shipwreck.art.charts.tile_cache import Layer, draw_layer, stretched
from shipwreck.art.charts.zone_chart import print_zones
from shipwreck.art.counters import fan, side_mark
from shipwreck.art.shapes import blit_centred, paste
from shipwreck.art.tags import tag
from shipwreck.art.theme import Livery
from shipwreck.rules.board import Board, Lane, Space
from shipwreck.rules.zones import Chart, ZoneChart


def draw_chart(
    surface: pygame.Surface,
    camera: Camera,
    liveries: Mapping[str, Livery],
    overprint: Layer | None = None,
    light: theme.Colour | None = None,
) -> None:
    """Draws the part of the chart in view, with its margins. Any `overprint` is cached in its tiles."""
    view, water = camera.view, camera.water
    lanes = tuple(liveries.get(lane.side, theme.GREY) for lane in _lanes(view.chart))
    draw_margins(surface, water, view)
    draw_layer(surface, water, view, Layer(_face, (lanes, overprint)), light)
    for lane, livery in zip(_lanes(view.chart), lanes, strict=True):
        if name := lane_name(view, lane, livery):
            picture, place = name
            paste(surface, picture, place.move(water.topleft), water)


def _face(view: View, lanes: tuple[Livery, ...], overprint: Layer | None) -> pygame.Surface:
    tile = print_zones(view) if isinstance(view.chart, ZoneChart) else print_grid(view, lanes)
    if overprint and (marks := overprint.render(view, *overprint.arguments)):
        tile.blit(marks)
    tile.blit(stretched(lamplight(), view), special_flags=pygame.BLEND_RGB_MULT)
    # SDL copies aligned rows past the processor's cache, which slows whatever is drawn on them next.
    unaligned = pygame.Surface((tile.width + 1, tile.height), 0, tile)
    return unaligned.subsurface(unaligned.blit(tile))


def chart_picture(board: Chart, pixels: int, starts: tuple[tuple[Space, str], ...] = ()) -> pygame.Surface:
    """The whole chart, `pixels` along its longer side, with a side's mark on each of the `starts`."""
    sides = lane_liveries(board)
    picture, camera = framed_chart(board, pixels, pixels / 720, sides)
    for space in dict(starts):
        stack = [sides.get(side, theme.GREY) for at, side in starts if at == space]
        for livery, (offset, size) in zip(stack, fan(len(stack), max(camera.cell, pixels / 20)), strict=True):
            card = side_mark(size, livery, livery.colour)
            blit_centred(picture, card, complex(*camera.centre(space) + offset))
    return picture


def lane_liveries(board: Chart) -> dict[str, Livery]:
    """Colours for the sides that have lanes, for a chart that has no game to take them from."""
    return dict(zip(sorted({lane.side for lane in _lanes(board)}), theme.LIVERIES, strict=False))


def _lanes(chart: Chart) -> tuple[Lane, ...]:
    return chart.lanes if isinstance(chart, Board) else ()


def lane_name(view: View, lane: Lane, livery: Livery) -> tuple[pygame.Surface, pygame.Rect] | None:
    """A lane's label and its place in the view: on the edge that faces the open sea, clear of counters."""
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


@cached(2)
def overview(board: Chart, width: int) -> pygame.Surface:
    """A thumbnail of the board, with land and sea alone."""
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
    chart: Chart, pixels: int, scale: float, liveries: Mapping[str, Livery] | None = None
) -> tuple[pygame.Surface, Camera]:
    """A whole chart on a surface of its own shape, and the camera with which to mark it."""
    camera = Camera(chart)
    camera.frame(pygame.Rect(0, 0, pixels, pixels), scale)
    surface = pygame.Surface(camera.water.inflate(2 * camera.view.margin, 2 * camera.view.margin).size)
    surface.fill(theme.PAPER)
    camera.frame(surface.get_rect(), scale)
    draw_chart(surface, camera, liveries or {})
    return surface, camera
