"""The commodore's chart: the squadron's track, and where each choice leads."""

from collections.abc import Sequence
from itertools import pairwise

import pygame

from shipwreck.art import fonts, theme
from shipwreck.art.charts.camera import Camera
from shipwreck.art.charts.chart import framed_chart
from shipwreck.art.counters import counter
from shipwreck.art.shapes import blit_centred, draw_line
from shipwreck.art.theme import Face
from shipwreck.art.vector import cached_sprite, circle, fill
from shipwreck.rules.board import Point
from shipwreck.rules.cruise.book import Exit
from shipwreck.rules.cruise.scenario import Scenario
from shipwreck.rules.cruise.view import CruiseView
from shipwreck.rules.zones import ZoneChart


def sea_route(chart: ZoneChart, zones: Sequence[str]) -> list[Point]:
    """A line through the zones that goes round the land, since a paragraph may leap several."""
    points = [chart.centre(zone) for zone in zones[:1]]
    for start, end in pairwise(zones):
        route = chart.route(start, end) or (start, end)
        points += [*(chart.crossing(*border) for border in pairwise(route)), chart.centre(end)]
    return points


def exit_zone(scenario: Scenario, exit: Exit) -> str | None:
    if exit.port:
        return scenario.chart.port(exit.port).zone
    return None if exit.to is None else scenario.book[exit.to].zone


def draw_track(
    surface: pygame.Surface, camera: Camera, points: Sequence[Point], historic: bool = False
) -> None:
    colour, dash = (theme.RED.dark, 5 * camera.scale) if historic else (theme.BLUE.dark, 0)
    aside = pygame.Vector2(0, 5 * camera.scale * historic)
    draw_line(surface, [camera.point(at) + aside for at in points], colour, 3 * camera.scale, dash)


def draw_squadron(surface: pygame.Surface, camera: Camera, at: Point) -> None:
    blit_centred(
        surface, counter(round(34 * camera.scale), theme.BLUE, "sail-frigate", ""), complex(*camera.point(at))
    )


def draw_ways(
    surface: pygame.Surface, camera: Camera, scenario: Scenario, here: str, exits: Sequence[Exit]
) -> None:
    """Draw the way to each exit's zone, numbered like the exit's button."""
    chart, scale, zones = scenario.chart, camera.scale, [exit_zone(scenario, exit) for exit in exits]
    ways = [(number, zone) for number, zone in enumerate(zones) if zone and zone != here]
    for _, zone in ways:
        draw_line(
            surface,
            [camera.point(at) for at in sea_route(chart, (here, zone))],
            theme.BRASS_DARK,
            2 * scale,
            4 * scale,
        )
    for number, zone in ways:
        at = complex(*camera.centre(zone)) + zones[:number].count(zone) * 24 * scale
        blit_centred(
            surface,
            cached_sprite(
                11 * scale, 1.1, fill(circle(0, 1), theme.BRASS_DARK), fill(circle(0, 0.84), theme.BRASS_LIT)
            ),
            at,
        )
        blit_centred(surface, fonts.render(str(number + 1), Face.BOLD, round(14 * scale), theme.INK), at)


def draw_cruise(surface: pygame.Surface, camera: Camera, view: CruiseView) -> None:
    """Draw the squadron and its track, and the historic track once the cruise is over."""
    chart = view.scenario.chart
    draw_track(
        surface, camera, sea_route(chart, view.scenario.history.track if view.over else ()), historic=True
    )
    if track := sea_route(chart, view.standing.track):
        draw_track(surface, camera, track)
        draw_squadron(surface, camera, track[-1])


def picture(view: CruiseView, pixels: int) -> pygame.Surface:
    surface, camera = framed_chart(view.scenario.chart, pixels, pixels / 800)
    draw_cruise(surface, camera, view)
    return surface
