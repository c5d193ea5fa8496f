"""Pencil marks on the chart: routes, searches, sightings and guesses."""

from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from math import ceil, prod, tau

import pygame

from shipwreck.art import fonts, theme
from shipwreck.art.cache import cached
from shipwreck.art.charts.camera import Camera, View, cell_width, cells_within
from shipwreck.art.charts.chart import lane_name
from shipwreck.art.charts.coast import inset
from shipwreck.art.charts.tile_cache import Layer, draw_layer
from shipwreck.art.charts.zone_marks import draw_zone_outline
from shipwreck.art.counters import card_outline, emblem, silhouette
from shipwreck.art.gunfire import burst
from shipwreck.art.shapes import blit_centred, clipped, paste
from shipwreck.art.tags import tag
from shipwreck.art.textures import with_shadow
from shipwreck.art.theme import Face, Livery
from shipwreck.art.vector import circle, fill, line, placed, polygon, render, rounded, sprite, stroke
from shipwreck.rules.board import Layout, Space, space_name
from shipwreck.rules.zones import ZoneChart

_SHADES = 6


def _at(camera: Camera, space: Space) -> complex:
    return complex(*camera.centre(space))


def _stamp(surface: pygame.Surface, camera: Camera, picture: pygame.Surface, centre: complex) -> None:
    """Blits a mark by its centre, clipped so that it stays off the margins."""
    with clipped(surface, camera.water):
        blit_centred(surface, picture, centre)


def _aside(camera: Camera, space: Space) -> complex:
    """Where a mark stands when counters have the middle of its space: to the left, if there is room."""
    way = -1 if camera.centre(space).x - camera.cell > camera.water.left else 1
    return _at(camera, space) + complex(0.55 * way, 0.14) * _size(camera)


def _size(camera: Camera) -> int:
    """The cell's width, or a little more where marks would be too small to make out."""
    return round(max(camera.cell, 18 * camera.scale))


def _lane_names(camera: Camera, liveries: Mapping[str, Livery]) -> list[tuple[pygame.Surface, pygame.Rect]]:
    view = camera.view
    names = (lane_name(view, lane, liveries.get(lane.side, theme.GREY)) for lane in view.board.lanes)
    return [(name, place.move(camera.water.topleft)) for name, place in filter(None, names)]


def draw_lane_names(surface: pygame.Surface, camera: Camera, liveries: Mapping[str, Livery]) -> None:
    """Draws the lanes' names again, over whatever has been laid on the chart."""
    for name, place in _lane_names(camera, liveries):
        paste(surface, name, place, camera.water)


def draw_caption(
    surface: pygame.Surface,
    camera: Camera,
    space: Space,
    text: str,
    colour: theme.Colour,
    taken: Collection[Space] = (),
    above: bool = False,
) -> None:
    """Draws a caption below or `above` a space, or where it hides least of lanes' names and `taken`."""
    if not text or not camera.water.collidepoint(camera.centre(space)):
        return
    pixels = round(pygame.math.clamp(camera.cell * 0.2, 11 * camera.scale, 16 * camera.scale))
    slip = tag(text, pixels, colour, pixels * 10)
    size, centre = _size(camera), camera.centre(space)
    down, across = (
        size * (0.46 if space in taken else 0.27) + slip.height / 2,
        (size * (1.5 if space in taken else 1) + slip.width) / 2,
    )
    # One that belongs above never goes below, where the space may have another.
    upright = [(0, -1.3 * down)] if above else [(0, down), (0, -down)]
    places = [
        slip.get_rect(center=centre + pygame.Vector2(step)).clamp(camera.water)
        for step in (*upright, (across, 0), (-across, 0))
    ]
    kept = [pygame.Rect(camera.centre(each), (0, 0)).inflate(size * 0.9, size * 0.9) for each in taken]
    kept += [pygame.Rect(centre, (0, 0)).inflate(size * 0.4, size * 0.4)]
    kept += [place for _, place in _lane_names(camera, {})]
    place = min(places, key=lambda place: sum(prod(place.clip(each).size) for each in kept))
    paste(surface, slip, place, camera.water)


def _stops(camera: Camera, spaces: Sequence[Space], active: bool) -> list[complex]:
    """Where a route touches each space. A return stands aside from the visits before it."""
    # A counter stands on the start: a disc peeps out at its corner, and an arrow points at its edge.
    beside_counter = (0.44, 0.44) if active else (0.4, 0.27)
    stops = []
    for n, space in enumerate(spaces):
        stop, visits = _at(camera, space), spaces[:n].count(space)
        if visits:
            step = stop - _at(camera, spaces[n - 1])
            heading = step / abs(step) if step else 1
            back, aside = beside_counter if space == spaces[0] else (0.06, 0.38)
            stop += heading * complex(-back, aside if visits % 2 else -aside) * camera.cell
        stops.append(stop)
    return stops


@cached(128)
def _leg(step: complex, size: int, livery: Livery, solid: bool, arrow: bool) -> pygame.Surface:
    """One leg of a route, centred on its own middle."""
    length, pen = abs(step), max(1.6, size * (0.06 if solid else 0.045))
    head = min(length, size * 0.2) if arrow else 0
    shaft = line(0, length - head * 0.7)
    shapes = stroke(shaft, theme.IVORY, pen * 1.9, 0.75 if solid else 0.4)
    shapes += stroke(shaft, livery.dark, pen, dash=0 if solid else length / max(1, round(length / pen / 4)))
    if arrow:
        tip = polygon([length, length - head * (1 + 0.5j), length - head * 0.78, length - head * (1 - 0.5j)])
        shapes += stroke(tip, theme.IVORY, pen, 0.5) + fill(tip, livery.dark)
    width, height = (2 * ceil(abs(side) / 2 + size * 0.2) for side in (step.real, step.imag))
    return render((width, height), placed(shapes, (complex(width, height) - step) / 2, step / length))


@cached(64)
def _waypoint(number: int, size: int, livery: Livery) -> pygame.Surface:
    disc = sprite(size, 0.8, fill(circle(0, 0.5), livery.dark), fill(circle(0, 0.4), theme.IVORY))
    picture = with_shadow(disc, size * 0.06, 0.4)
    figure = fonts.render(str(number), Face.BOLD, round(size * 0.66), livery.dark)
    blit_centred(picture, figure, complex(picture.width, picture.height - size * 0.04) / 2)
    return picture


def draw_route(
    surface: pygame.Surface, camera: Camera, spaces: Sequence[Space], livery: Livery, active: bool
) -> None:
    """Draws a route from `spaces[0]`: solid with numbered discs if `active`, otherwise a dashed arrow."""
    stops, size = _stops(camera, spaces, active), _size(camera)
    for n, (start, end) in enumerate(pairwise(stops), start=1):
        if step := complex(round((end - start).real), round((end - start).imag)):
            arrow = not active and n == len(stops) - 1
            _stamp(surface, camera, _leg(step, size, livery, active, arrow), (start + end) / 2)
    if active:
        disc = round(max(size * 0.38, 15 * camera.scale))
        for n, stop in enumerate(stops[1:], start=1):
            _stamp(surface, camera, _waypoint(n, disc, livery), stop)


@cached(8)
def _buoy(size: int, livery: Livery) -> pygame.Surface:
    rings = fill(circle(0, 0.17), theme.IVORY) + stroke(circle(0, 0.15), livery.dark, 0.045)
    return sprite(size, 0.25, rings, fill(circle(0, 0.07), livery.dark))


def draw_destination(
    surface: pygame.Surface,
    camera: Camera,
    space: Space,
    livery: Livery,
    caption: str,
    taken: Collection[Space] = (),
) -> None:
    """Marks the space for which a group is bound, unless a counter or a step has `taken` it."""
    if space not in taken:
        _stamp(surface, camera, _buoy(_size(camera), livery), _at(camera, space))
    draw_caption(surface, camera, space, caption, livery.dark, taken)


@cached(8)
def _offer(size: int) -> pygame.Surface:
    ring = circle(0, 0.21)
    dashes = stroke(ring, theme.BRASS_DARK, 0.045, dash=0.21 * tau / 10)
    return sprite(
        size, 0.3, fill(ring, theme.LAMPLIGHT, 0.85), dashes, fill(circle(0, 0.04), theme.BRASS_DARK)
    )


def draw_offer(surface: pygame.Surface, camera: Camera, space: Space, aside: bool = False) -> pygame.Rect:
    """Rings a legal next space, `aside` if it would hide a counter. Returns the ring's rectangle."""
    size = round(_size(camera) * (0.72 if aside else 1))
    centre = _at(camera, space) + (0.33 - 0.33j) * camera.cell * aside
    _stamp(surface, camera, _offer(size), centre)
    return pygame.Rect(centre.real, centre.imag, 0, 0).inflate(size / 2, size / 2)


def _cell_outline(layout: Layout, gap: float) -> list[complex]:
    """A cell about the origin, in cell widths."""
    centre = complex(*layout.centre(0, 0))
    corners = dict.fromkeys(layout.corners(0, 0))
    return inset([(complex(*corner) - centre) / cell_width(layout) for corner in corners], gap)


def _cell_reach(layout: Layout) -> float:
    return max(layout.tile_width, layout.tile_height) / cell_width(layout) / 2


@cached(8)
def _cursor(layout: Layout, cell: float) -> pygame.Surface:
    edge, pen = rounded(_cell_outline(layout, 0.02), 0.07), max(1.5 / cell, 0.032)
    lines = stroke(edge, theme.IVORY, pen * 2.2, 0.85) + stroke(edge, theme.CHART_INK, pen)
    return sprite(cell, _cell_reach(layout) + pen * 2, fill(edge, theme.WHITE, 0.14), lines)


def draw_cursor(surface: pygame.Surface, camera: Camera, space: Space) -> None:
    if isinstance(camera.chart, ZoneChart):
        draw_zone_outline(surface, camera, space)
    else:
        _stamp(surface, camera, _cursor(camera.chart.layout, camera.cell), _at(camera, space))


@cached(8)
def _patrol(size: int) -> pygame.Surface:
    ring = circle(0, 0.38)
    ticks = "".join(line(0.38 * 1j**turn, 0.46 * 1j**turn) for turn in range(4))
    picture = sprite(size, 0.5, fill(ring, theme.IVORY, 0.7), stroke(ring + ticks, theme.CHART_INK, 0.03))
    plane = silhouette("aircraft", round(size * 0.68), theme.CHART_INK)
    blit_centred(picture, plane, complex(picture.width, picture.height - size * 0.06) / 2)
    return picture


def draw_search(surface: pygame.Surface, camera: Camera, space: Space, caption: str) -> None:
    """Marks a space that is chosen for an air patrol."""
    _stamp(surface, camera, _patrol(_size(camera)), _at(camera, space))
    draw_caption(surface, camera, space, caption, theme.CHART_INK)


@cached(64)
def _ghost(size: int, livery: Livery, name: str | None, faded: bool) -> pygame.Surface:
    edge = card_outline(livery.shape)
    picture = sprite(size, 0.6, fill(edge, theme.IVORY, 0.88), stroke(edge, livery.colour, 0.06, dash=0.209))
    mark = emblem(name, size * (1 if name else 1.35), livery.dark)
    blit_centred(picture, mark, complex(picture.width, picture.height - size * 0.08) / 2)
    if faded:
        picture.fill((*theme.WHITE, 135), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def draw_sighting(
    surface: pygame.Surface,
    camera: Camera,
    space: Space,
    livery: Livery,
    silhouette_name: str | None,
    caption: str,
    faded: bool = False,
    taken: Collection[Space] = (),
) -> pygame.Rect:
    """Marks where the enemy was seen, and returns the mark's rectangle. Its caption never fades."""
    size = _size(camera)
    middle = _at(camera, space) - size * 0.06j * bool(caption)
    share, centre = (0.42, _aside(camera, space)) if space in taken else (0.64, middle)
    ghost = _ghost(round(size * share), livery, silhouette_name, faded)
    _stamp(surface, camera, ghost, centre)
    draw_caption(surface, camera, space, caption, theme.FADED_INK if faded else livery.dark, taken)
    return pygame.Rect(centre.real, centre.imag, 0, 0).inflate(size * share, size * share)


@cached(8)
def _nil(size: int) -> pygame.Surface:
    nought = circle(0, 0.14) + line(-0.17 + 0.17j, 0.17 - 0.17j)
    return sprite(
        size, 0.3, stroke(nought, theme.IVORY, 0.08, 0.5), stroke(nought, theme.CHART_INK, 0.032, 0.8)
    )


def draw_clear(surface: pygame.Surface, camera: Camera, space: Space) -> None:
    """Marks a space that was searched and found empty."""
    _stamp(surface, camera, _nil(_size(camera)), _at(camera, space))


@cached(8)
def _halo(size: int) -> pygame.Surface:
    ring = circle(0, 0.56)
    return sprite(size, 0.7, stroke(ring, theme.INK, 0.13), stroke(ring, theme.BRASS_LIT, 0.08))


def draw_near_miss(surface: pygame.Surface, camera: Camera, space: Space) -> None:
    _stamp(surface, camera, _halo(_size(camera)), _at(camera, space))


def draw_battle(
    surface: pygame.Surface, camera: Camera, space: Space, caption: str = "", taken: Collection[Space] = ()
) -> None:
    size = _size(camera)
    share, centre = (0.18, _aside(camera, space)) if space in taken else (0.28, _at(camera, space))
    _stamp(surface, camera, burst(round(size * share)), centre)
    draw_caption(surface, camera, space, caption, theme.FADED_INK, taken)


@cached(8)
def _pennant(size: int) -> pygame.Surface:
    flag = polygon([-0.08 - 0.12j, 0.13 - 0.05j, -0.08 + 0.02j])
    staff = line(-0.08 - 0.13j, -0.08 + 0.13j)
    return sprite(size, 0.2, fill(flag, theme.BRASS), stroke(flag + staff, theme.COAST, 0.02))


def draw_goal(surface: pygame.Surface, camera: Camera, spaces: Sequence[Space]) -> None:
    """Draws a pennant in the corner of each space where a mission scores."""
    corner = min(_cell_outline(camera.board.layout, 0.2), key=lambda spot: spot.real + spot.imag)
    for space in spaces:
        _stamp(surface, camera, _pennant(_size(camera)), _at(camera, space) + corner * camera.cell)


@cached(2 * _SHADES)
def _shade(layout: Layout, cell: float, level: int) -> pygame.Surface:
    """A dot at level 1. Above that, a wash deepens and the dot grows, so that colour is not needed."""
    weight = (level - 1) / (_SHADES - 1)
    wash = fill(rounded(_cell_outline(layout, 0.015), 0.04), theme.SUSPICION, 0.36 * weight)
    dot = fill(circle(0, max(1 / cell, 0.035) + 0.075 * weight), theme.SUSPICION, 0.55 + 0.25 * weight)
    return sprite(cell, _cell_reach(layout), wash, dot)


def shading_key(layout: Layout, cell: int) -> pygame.Surface:
    """Three spaces side by side, from possible to likeliest."""
    key = pygame.Surface((3 * cell, cell))
    key.fill(theme.WATER)
    for n, level in enumerate((1, _SHADES // 2, _SHADES)):
        blit_centred(key, _shade(layout, cell, level), complex(n + 0.5, 0.5) * cell)
    return key


def _shading(view: View, levels: bytes) -> pygame.Surface | None:
    """Renders one tile of the shading, or returns None if nothing on it is shaded."""
    layout = view.board.layout
    near = cells_within(layout, view.unit, pygame.Rect(view.area))
    shaded = {space_name(c, r): level for c, r in near if (level := levels[r * layout.columns + c])}
    if not shaded:
        return None
    layer = pygame.Surface(view.area[2:], pygame.SRCALPHA)
    for space, level in shaded.items():
        blit_centred(layer, _shade(layout, view.cell, level), view.centre(space))
    for lane in view.board.lanes:
        if name := lane_name(view, lane, theme.GREY):
            layer.fill((*theme.BLACK, 0), name[1].clip(layer.get_rect()))
    return layer


def draw_shading(surface: pygame.Surface, camera: Camera, weights: Mapping[Space, float]) -> None:
    """Shades the spaces where the enemy may be, each by its weight from 0 to 1. Any above 0 is marked."""
    # A byte a space, because the tiles' cache compares its keys at every drawing.
    board = camera.board
    levels, cells, columns = bytearray(len(board.terrain)), board.cells, board.layout.columns
    for space, weight in weights.items():
        column, row = cells[space]
        levels[row * columns + column] = ceil(weight * _SHADES)
    draw_layer(surface, camera.water, camera.view, Layer(_shading, (bytes(levels),)))
