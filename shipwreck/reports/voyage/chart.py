"""The fleet's chart: its route, the track that it has sailed, and where mishaps befell it."""

from collections.abc import Iterable, Sequence

import pygame

from shipwreck.art import fonts, theme
from shipwreck.art.charts.camera import Camera
from shipwreck.art.charts.chart import framed_chart
from shipwreck.art.charts.zone_marks import draw_names_over
from shipwreck.art.counters import counter
from shipwreck.art.gunfire import burst
from shipwreck.art.shapes import blit_centred, draw_line
from shipwreck.art.theme import Face, Livery
from shipwreck.art.vector import cached_sprite, circle, fill, stroke
from shipwreck.play.voyage.situation import points_into, track_points
from shipwreck.rules.board import Point
from shipwreck.rules.events import Entry
from shipwreck.rules.voyage import events as e
from shipwreck.rules.voyage.fleet import Fleet, Unit
from shipwreck.rules.voyage.routes import Route
from shipwreck.rules.voyage.view import VoyageView
from shipwreck.rules.zones import ZoneChart

SILHOUETTES = {unit: unit.label.removeprefix("medium ").replace(" ", "-") for unit in Unit}
_ROUND, _WITHIN_RIM = circle(0, 1), circle(0, 0.82)


def draw_route(
    surface: pygame.Surface, camera: Camera, chart: ZoneChart, route: Route, livery: Livery, solid: bool
) -> None:
    """Draw a route: `solid` with its zones numbered, as in planning, or else dashed."""
    scale = camera.scale
    for leg in route.legs:
        ways = zip((None, *leg.zones), leg.zones, strict=False)
        at_sea = [point for previous, zone in ways for point in points_into(chart, previous, zone)]
        points = [camera.point(at) for at in (chart.port(leg.start).at, *at_sea, chart.port(leg.end).at)]
        draw_line(surface, points, livery.dark, (2.6 if solid else 2) * scale, 0 if solid else 4 * scale)
        draw_names_over(surface, camera, points)
        ring = stroke(_ROUND, theme.IVORY, 0.6) + stroke(_ROUND, livery.dark, 0.34)
        blit_centred(surface, cached_sprite(7 * scale, 1.4, ring), complex(*points[-1]))
    for number, zone in reversed(list(enumerate(route.zones, 1))) if solid else ():
        ground, ink = (livery.dark, theme.WHITE) if zone in route.via else (theme.IVORY, livery.dark)
        disc = cached_sprite(9 * scale, 1.1, fill(_ROUND, livery.dark), fill(_WITHIN_RIM, ground))
        # A return stands aside from the visits before it.
        aside = route.zones[: number - 1].count(zone) * 15j * scale
        for mark in (disc, fonts.render(str(number), Face.BOLD, round(11 * scale), ink)):
            blit_centred(surface, mark, complex(*camera.centre(zone)) + aside)


def draw_track(surface: pygame.Surface, camera: Camera, track: Sequence[Point], log: Iterable[Entry]) -> None:
    draw_line(surface, points := [camera.point(at) for at in track], theme.BLUE.dark, 3 * camera.scale)
    draw_names_over(surface, camera, points)
    for _, _, event in log:
        if isinstance(event, e.Struck):
            blit_centred(surface, burst(round(9 * camera.scale)), complex(*camera.centre(event.zone)))


def draw_fleet(surface: pygame.Surface, camera: Camera, at: Point, fleet: Fleet) -> None:
    """A counter with the commonest type, and the number of units."""
    if fleet.size:
        ship = SILHOUETTES[max(Unit, key=fleet.__getitem__)]
        piece = counter(round(38 * camera.scale), theme.BLUE, ship, str(fleet.size))
        place = piece.get_rect(center=camera.point(at))
        # A port may lie at the very edge of the chart.
        surface.blit(piece, place.clamp(camera.water) if camera.water.collidepoint(place.center) else place)


def picture(view: VoyageView, pixels: int) -> pygame.Surface:
    chart, passage = view.scenario.chart, view.passage
    surface, camera = framed_chart(chart, pixels, pixels / 800)
    plan = passage.onward_plan if passage else view.scenario.plan
    track = [point for entry in view.log for point in track_points(chart, entry.event)]
    draw_route(surface, camera, chart, plan.route, theme.BLUE, solid=not passage)
    draw_track(surface, camera, track, view.log)
    draw_fleet(surface, camera, track[-1] if track else chart.port(plan.route.start).at, plan.fleet)
    return surface
