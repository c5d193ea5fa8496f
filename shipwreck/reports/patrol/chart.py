"""The captain's chart: the theatre, and the boat's track across it."""

from collections.abc import Sequence
from itertools import pairwise

import pygame

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.art.charts.camera import Camera, View, cells_within
from shipwreck.art.charts.chart import framed_chart
from shipwreck.art.charts.tile_cache import Layer, draw_layer
from shipwreck.art.counters import counter
from shipwreck.art.gunfire import burst
from shipwreck.art.shapes import blit_centred, draw_line
from shipwreck.reports.patrol.legend import legend
from shipwreck.rules.board import Space, space_name
from shipwreck.rules.patrol.scenario import Place, Theatre
from shipwreck.rules.patrol.state import Kill, Sortie
from shipwreck.rules.patrol.view import PatrolView


def _outline(view: View, space: Space) -> list[tuple[float, float]]:
    return [
        (x * view.unit - view.area[0], y * view.unit - view.area[1]) for x, y in view.board.corners(space)
    ]


def _edge(
    layer: pygame.Surface, view: View, spaces: Sequence[Space], colour: theme.Colour, width: int
) -> None:
    """The sides that belong to only one of the spaces."""
    sides: set[frozenset[tuple[int, int]]] = set()
    for space in spaces:
        corners = [(round(x), round(y)) for x, y in _outline(view, space)]
        sides ^= {frozenset(side) for side in zip(corners, corners[1:] + corners[:1], strict=True)}
    for side in sorted(map(sorted, sides)):
        pygame.draw.line(layer, colour, side[0], side[-1], width)


def _markings(view: View, theatre: Theatre, goal: Place | None) -> pygame.Surface:
    """One tile."""
    scale, area = view.scale, pygame.Rect(view.area)
    layer = pygame.Surface(area.size, pygame.SRCALPHA)
    near = {space_name(*cell) for cell in cells_within(view.board.layout, view.unit, area.inflate(8, 8))}
    for space in near.intersection(theatre.air_cover):
        pygame.draw.polygon(layer, (*theme.RED.colour, 38), _outline(view, space))
    for lane in theatre.lanes:
        for leg in (leg for leg in pairwise(lane.spaces) if not near.isdisjoint(leg)):
            ends = [pygame.Vector2((at := view.centre(space)).real, at.imag) for space in leg]
            draw_line(layer, ends, theme.RED.dark, scale * (0.6 + 0.35 * lane.traffic), dash=4 * scale)
    for place in (place for place in theatre.areas if not near.isdisjoint(place.spaces)):
        _edge(layer, view, place.spaces, theme.SOUNDING, max(1, round(scale)))
    if goal and not near.isdisjoint(goal.spaces):
        _edge(layer, view, goal.spaces, theme.BRASS_DARK, round(3 * scale))
    for picture, spot in legend(view, theatre, goal):
        if spot.colliderect(area):
            layer.blit(picture, spot.move(-area.x, -area.y))
    return layer


@cached(2)
def markings(theatre: Theatre, goal: Place | None) -> Layer:
    """The same layer for every copy of a theatre, since two copies are slow to compare."""
    return Layer(_markings, (theatre, goal))


def draw_theatre(surface: pygame.Surface, camera: Camera, theatre: Theatre, goal: Place | None) -> None:
    draw_layer(surface, camera.water, camera.view, markings(theatre, goal))


def draw_track(
    surface: pygame.Surface, camera: Camera, track: Sequence[Space], kills: Sequence[Kill]
) -> None:
    draw_line(surface, [camera.centre(space) for space in track], theme.BLUE.dark, 2 * camera.scale)
    for number, kill in enumerate(kills):
        aside = sum(other.at == kill.at for other in kills[:number]) * 7 * camera.scale
        blit_centred(surface, burst(round(8 * camera.scale)), complex(*camera.centre(kill.at)) + aside)


def draw_boat(surface: pygame.Surface, camera: Camera, at: pygame.Vector2, damaged: bool) -> None:
    size = round(pygame.math.clamp(camera.cell * 0.8, 22 * camera.scale, 46 * camera.scale))
    blit_centred(surface, counter(size, theme.BLUE, "submarine", "", damage=2 * damaged), complex(*at))


def draw_sortie(surface: pygame.Surface, camera: Camera, theatre: Theatre, sortie: Sortie) -> None:
    draw_theatre(surface, camera, theatre, sortie.assignment.place)
    draw_track(surface, camera, sortie.track, sortie.kills)
    draw_boat(surface, camera, camera.centre(sortie.boat.at), sortie.boat.damaged)


def picture(view: PatrolView, pixels: int) -> pygame.Surface:
    theatre = view.scenario.theatre
    surface, camera = framed_chart(theatre.board, pixels, pixels / 900)
    if sortie := view.sortie or next(reversed(view.record), None):
        draw_sortie(surface, camera, theatre, sortie)
    return surface
