"""Aircraft on the chart: airfields, reach, flights, and the bearing of a strike."""

import pygame

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.art.charts.camera import Camera
from shipwreck.art.counters import card_outline, silhouette
from shipwreck.art.shapes import blit_centred, clipped, draw_line
from shipwreck.art.tags import tag
from shipwreck.art.theme import Colour, Livery
from shipwreck.art.vector import fill, placed, polygon, sprite, stroke
from shipwreck.rules.board import COMPASS, Heading, Space

_HALF_PLANE = (0.5, 0.42 + 0.06j, 0.2 + 0.07j, 0.1 + 0.5j, -0.02 + 0.5j, -0.06 + 0.07j, -0.34 + 0.04j)
_HALF_TAIL = (-0.42 + 0.2j, -0.5 + 0.2j, -0.48)
_OUTLINE = (*_HALF_PLANE, *_HALF_TAIL)
PLANE = (*_OUTLINE, *(complex(corner).conjugate() for corner in reversed(_OUTLINE)))
"""An aircraft from above, one unit long, heading right."""


def way_of(heading: Heading) -> complex:
    step = complex(*COMPASS[heading])
    return step / abs(step)


@cached(64)
def plane(size: int, way: complex, colour: Colour, edge: Colour = theme.IVORY) -> pygame.Surface:
    outline = polygon(PLANE)
    return sprite(size, 0.65, placed(stroke(outline, edge, 0.1) + fill(outline, colour), 0, way))


def draw_formation(
    surface: pygame.Surface, lead: complex, way: complex, count: int, size: int, colour: Colour, edge: Colour
) -> None:
    """Aircraft in a vee behind `lead`."""
    for number in range(count):
        rank, wing = (number + 1) // 2, (-1) ** number
        at = lead + way * size * rank * complex(-0.62, 0.72 * wing)
        blit_centred(surface, plane(size, way, colour, edge), at)


@cached(16)
def _field(size: int, livery: Livery) -> pygame.Surface:
    edge = card_outline(livery.shape)
    picture = sprite(size, 0.6, fill(edge, theme.IVORY), stroke(edge, livery.dark, 0.09))
    blit_centred(
        picture,
        silhouette("airfield", round(size * 0.84), livery.dark),
        complex(*picture.size) / 2 - size * 0.06j,
    )
    return picture


def draw_airfield(surface: pygame.Surface, camera: Camera, space: Space, name: str, livery: Livery) -> None:
    size, centre = round(max(camera.cell * 0.56, 12 * camera.scale)), complex(*camera.centre(space))
    with clipped(surface, camera.water):
        blit_centred(surface, _field(size, livery), centre)
        if camera.cell >= 30 * camera.scale:
            slip = tag(name, round(10.5 * camera.scale), livery.dark, round(110 * camera.scale))
            place = slip.get_rect(midtop=(centre.real, centre.imag + size * 0.5))
            if camera.water.collidepoint(centre.real, centre.imag):
                surface.blit(slip, place.clamp(camera.water))


def draw_reach(
    surface: pygame.Surface, camera: Camera, spaces: frozenset[Space], livery: Livery, strong: bool
) -> None:
    """Draws the edge of these spaces."""
    board, edges = camera.board, dict[frozenset[tuple[int, int]], list[pygame.Vector2]]()
    for space in spaces:
        middle, corners = pygame.Vector2(board.centre(space)), board.corners(space)
        for ends in zip(corners, (*corners[1:], corners[0]), strict=True):
            key = frozenset((round(x * 2), round(y * 2)) for x, y in ends)
            line = [
                camera.centre(space) + (end - middle) * camera.view.unit for end in map(pygame.Vector2, ends)
            ]
            if not edges.pop(key, None):
                edges[key] = line
    with clipped(surface, camera.water):
        for line in edges.values():
            draw_line(
                surface, line, livery.dark if strong else livery.colour, (3 if strong else 1) * camera.scale
            )


def draw_flight(surface: pygame.Surface, camera: Camera, start: Space, end: Space, livery: Livery) -> None:
    """A dashed line from a base, with an aircraft near its end."""
    one, other = complex(*camera.centre(start)), complex(*camera.centre(end))
    way = (other - one) / abs(other - one) if start != end else 1
    way = complex(round(way.real, 2), round(way.imag, 2))
    with clipped(surface, camera.water):
        if start != end:
            draw_line(
                surface,
                [camera.centre(start), camera.centre(end)],
                livery.dark,
                2 * camera.scale,
                6 * camera.scale,
            )
        size = round(max(camera.cell * 0.46, 14 * camera.scale))
        blit_centred(surface, plane(size, way, livery.dark), other - way * camera.cell * 0.5)


def draw_bearing(
    surface: pygame.Surface,
    camera: Camera,
    space: Space,
    bearing: Heading,
    livery: Livery,
    approach: float = 1,
) -> None:
    """Aircraft coming at a space from one of the eight directions. The mark is the same at any distance."""
    way, centre = way_of(bearing), complex(*camera.centre(space))
    size = round(max(camera.cell * 0.36, 11 * camera.scale))
    lead = centre + way * camera.cell * (0.72 + 3 * (1 - approach))
    tail = centre + way * camera.cell * 2.2
    with clipped(surface, camera.water):
        if approach >= 1:
            ends = [pygame.Vector2(each.real, each.imag) for each in (lead, tail)]
            draw_line(surface, ends, livery.dark, 2 * camera.scale, 5 * camera.scale)
        draw_formation(surface, lead, -way, 3, size, livery.dark, theme.IVORY)
