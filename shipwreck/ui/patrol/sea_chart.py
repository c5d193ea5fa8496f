"""The chart of the bridge: the boat under way, her course, what has been heard, and the night."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from math import pi, sin

import pygame

from shipwreck.art import theme
from shipwreck.art.charts.camera import Camera
from shipwreck.art.shapes import draw_dot, draw_line
from shipwreck.art.vector import mix
from shipwreck.reports.patrol.chart import Echo, Plot, draw_plot
from shipwreck.rules.board import Space
from shipwreck.rules.patrol.boat import is_night
from shipwreck.rules.patrol.events import Hinted, Watch
from shipwreck.rules.patrol.house import Sea
from shipwreck.rules.patrol.state import Sortie
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.parts.chart_pane import ChartHandlers
from shipwreck.ui.patrol.context import PatrolContext
from shipwreck.ui.patrol.playback import PatrolPlayback

_HINT_LASTS = timedelta(hours=48)
_ECHO_LASTS = timedelta(hours=6)


def _darkness(playback: PatrolPlayback, now: datetime, sea: Sea) -> float:
    """While time runs the light fades in and out, since a day passes in a second and must not flash."""
    if not (playback.playing and playback.shown.watch):
        return float(is_night(now, sea))
    hour = now.hour - sea.watch_hours * round(3 * (1 - playback.progress(Watch))) / 3
    since_dusk, night = (hour - sea.dusk) % 24, 24 - sea.dusk + sea.dawn
    return round(0.7 * sin(pi * since_dusk / night), 1) if since_dusk < night else 0


def _position(camera: Camera, watch: Watch, miles_a_hex: int) -> pygame.Vector2:
    """She stays within her hex until she has crossed into the next."""
    at = camera.centre(watch.at)
    return (
        at.lerp(camera.centre(watch.toward), min(1, watch.miles / miles_a_hex) * 0.45) if watch.toward else at
    )


def draw_sea(
    ui: Canvas,
    box: Box,
    context: PatrolContext,
    playback: PatrolPlayback,
    sortie: Sortie,
    now: datetime,
    course: Sequence[Space],
    waypoints: Sequence[Space],
    handlers: ChartHandlers | None,
) -> None:
    sea, chart = context.scenario.house.sea, context.chart
    printed = context.markings(sortie.assignment.place)
    darkness = _darkness(playback, now, sea)
    light = mix(theme.WHITE, theme.MOONLIGHT, darkness) if darkness else None
    echoes = [
        Echo(
            space, f"radio, {news.heading}" if isinstance(news, Hinted) else "radar", now - when > _ECHO_LASTS
        )
        for space, (when, news) in playback.shown.news.items()
        if now - when <= (_HINT_LASTS if isinstance(news, Hinted) else _ECHO_LASTS)
    ]
    plot = Plot(
        playback.shown.track, context.sortie.kills[: playback.shown.kills], sortie.boat.damaged, echoes
    )

    def mark(camera: Camera) -> None:
        at = playback.shown.track[-1]
        ahead = [camera.centre(space) for space in (at, *course)]
        draw_line(ui.surface, ahead, theme.BLUE.colour, 3 * ui.scale, dash=5 * ui.scale)
        for space in waypoints:
            draw_dot(ui.surface, camera.centre(space), 6 * ui.scale, theme.BLUE.dark)
            draw_dot(ui.surface, camera.centre(space), 3.5 * ui.scale, theme.IVORY)
        place = camera.centre(at)
        if playback.shown.watch and playback.playing:
            place = _position(camera, playback.shown.watch, sea.miles_a_hex)
            place = _position(camera, playback.shown.before or playback.shown.watch, sea.miles_a_hex).lerp(
                place, playback.progress(Watch)
            )
        draw_plot(ui.surface, camera, printed.legend, plot, place)
        chart.draw_overview(ui, at)

    chart.draw(ui, box, mark, handlers=handlers, overprint=printed.layer, light=light)
