"""The captain's chart: the theatre, and the boat's track across it."""

from collections.abc import Sequence
from itertools import pairwise

import pygame
from attrs import frozen

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.art.charts.camera import Camera, View, cells_within
from shipwreck.art.charts.chart import framed_chart
from shipwreck.art.charts.marks import draw_sighting
from shipwreck.art.charts.tile_cache import Layer, draw_layer
from shipwreck.art.counters import counter
from shipwreck.art.gunfire import burst
from shipwreck.art.shapes import blit_centred, draw_line, paste
from shipwreck.reports.patrol.legend import Legend, PlacedPicture, label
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
    return layer


@frozen
class Echo:
    """A force that radar or radio intelligence has placed."""

    at: Space
    source: str
    stale: bool = False


@frozen
class Plot:
    """What the navigator has pencilled on the chart."""

    track: Sequence[Space]
    kills: Sequence[Kill] = ()
    damaged: bool = False
    echoes: Sequence[Echo] = ()


@frozen
class Markings:
    layer: Layer
    legend: Legend


@cached(2)
def markings(theatre: Theatre, goal: Place | None) -> Markings:
    """The same for every copy of a theatre, since two copies are slow to compare."""
    return Markings(Layer(_markings, (theatre, goal)), Legend(theatre, goal))


def _draw_labels(surface: pygame.Surface, camera: Camera, labels: Sequence[PlacedPicture]) -> None:
    for each, spot in labels:
        paste(surface, each, spot.move(camera.water.topleft), camera.water)


def draw_theatre(surface: pygame.Surface, camera: Camera, theatre: Theatre, goal: Place | None) -> None:
    printed = markings(theatre, goal)
    draw_layer(surface, camera.water, camera.view, printed.layer)
    _draw_labels(surface, camera, printed.legend.set_out(camera.view))


def draw_plot(
    surface: pygame.Surface, camera: Camera, legend: Legend, plot: Plot, boat: pygame.Vector2 | None = None
) -> None:
    """Draws the plot, and the chart's names clear of it. `boat` is her pixel, while she is between spaces."""
    view, corner = camera.view, complex(*camera.water.topleft)
    draw_line(surface, [camera.centre(space) for space in plot.track], theme.BLUE.dark, 2 * camera.scale)
    size = round(pygame.math.clamp(camera.cell * 0.8, 22 * camera.scale, 46 * camera.scale))
    here = view.centre(plot.track[-1]) if boat is None else complex(*boat) - corner
    pieces, captions = [_square(here, size)], []
    for number, kill in enumerate(plot.kills):
        # Round the rim of the space, where the boat does not hide them.
        turn = 1j ** (0.45 * sum(other.at == kill.at for other in plot.kills[:number]) - 0.5)
        at = view.centre(kill.at) + turn * size * 0.8
        blit_centred(surface, burst(round(8 * camera.scale)), at + corner)
        pieces.append(_square(at, 12 * camera.scale))
    for echo in plot.echoes:
        mark = draw_sighting(surface, camera, echo.at, theme.RED, None, "", echo.stale, plot.track[-1:])
        pieces.append(mark.move(-camera.water.x, -camera.water.y))
        ink = theme.FADED_INK if echo.stale else theme.RED.dark
        captions.append(label(view, echo.source, ink, complex(*pieces[-1].center), mark.w / 2 + 2))
    _draw_labels(surface, camera, legend.set_out(view, pieces, captions))
    blit_centred(surface, counter(size, theme.BLUE, "submarine", "", damage=2 * plot.damaged), here + corner)


def _square(centre: complex, side: float) -> pygame.Rect:
    return pygame.Rect(centre.real, centre.imag, 0, 0).inflate(side + 2, side + 2)


def draw_sortie(
    surface: pygame.Surface, camera: Camera, theatre: Theatre, sortie: Sortie, plot: Plot | None = None
) -> None:
    """Draws a patrol as it stands, or as it stood at an earlier `plot`."""
    printed = markings(theatre, sortie.assignment.place)
    draw_layer(surface, camera.water, camera.view, printed.layer)
    draw_plot(surface, camera, printed.legend, plot or Plot(sortie.track, sortie.kills, sortie.boat.damaged))


def picture(view: PatrolView, pixels: int) -> pygame.Surface:
    theatre = view.scenario.theatre
    surface, camera = framed_chart(theatre.board, pixels, pixels / 900)
    if sortie := view.sortie or next(reversed(view.record), None):
        draw_sortie(surface, camera, theatre, sortie)
    return surface
