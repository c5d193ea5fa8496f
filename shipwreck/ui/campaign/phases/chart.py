"""The counters at one beat of a turn: the mover lit, and the others marked as moved or waiting."""

from collections import defaultdict

import pygame
from attrs import evolve

from shipwreck.art import theme
from shipwreck.art.charts.air_marks import draw_bearing
from shipwreck.art.charts.camera import Camera
from shipwreck.art.charts.marks import draw_battle, draw_near_miss, draw_route
from shipwreck.art.shapes import draw_dot, draw_line
from shipwreck.art.tags import tag
from shipwreck.play.campaign.timeline import Beat, Track
from shipwreck.reports.campaign.chart import draw_counters, liveries
from shipwreck.rules.board import Space
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.campaign.setting import Setting

_SMALLEST_TAGGED = 34
"""Points across a space. Below this, tags would hide the counters."""


def status(track: Track) -> str:
    if track.gone:
        return "gone"
    return "waiting" if track.counter.route else "moved" if track.steps else "holds"


def draw_beat(
    surface: pygame.Surface, camera: Camera, setting: Setting, beat: Beat, progress: float = 1
) -> None:
    """`progress` is how far the mover has glided."""
    colours, event = liveries(setting), beat.event
    lit = beat.tracks.get(beat.groups[0]) if beat.groups else None
    for track in beat.tracks.values():
        if track is not lit and track.taken:
            wake = [camera.centre(space) for space in track.path[: len(track.taken) + 1]]
            draw_line(surface, wake, colours[track.key[0]].colour, 2 * camera.scale)
            draw_dot(surface, wake[0], 4 * camera.scale, colours[track.key[0]].colour)
    if lit and lit.steps:
        draw_dot(surface, camera.centre(lit.start), 6 * camera.scale, colours[lit.key[0]].dark)
        draw_route(surface, camera, lit.path, colours[lit.key[0]], True)
    if isinstance(event, e.Met | e.Sighted | e.BattleBegan):
        draw_near_miss(surface, camera, event.at)
    counters = [evolve(each, route=()) if lit and each is lit.counter else each for each in beat.counters]
    glide = (event, progress) if isinstance(event, e.Stepped) else None
    cards = draw_counters(surface, camera, setting, counters, lit.key if lit else None, glide)
    if isinstance(event, e.StrikeBegan):
        draw_bearing(surface, camera, event.at, event.raid.bearing, colours[event.raid.side])
    if isinstance(event, e.Met) and event.is_battle:
        draw_battle(surface, camera, event.at, taken=(event.at,))
    if camera.cell >= _SMALLEST_TAGGED * camera.scale:
        _draw_tags(surface, camera, beat, cards)


def _draw_tags(surface: pygame.Surface, camera: Camera, beat: Beat, cards: dict[Key, pygame.Rect]) -> None:
    """One tag a space. A stack whose groups differ has none, and the timeline tells them apart."""
    stacks: dict[Space, list[Key]] = defaultdict(list)
    for key in cards:
        stacks[beat.tracks[key].counter.at].append(key)
    for keys in stacks.values():
        words, ink = {status(beat.tracks[key]) for key in keys}, theme.FADED_INK
        if beat.groups and beat.groups[0] in keys:
            keys, ink = keys if beat.is_meeting else [beat.groups[0]], theme.EMBER
            if beat.is_meeting:
                words = {"battle" if beat.is_battle else "no battle"}
            elif isinstance(beat.event, e.Stepped):
                words = {"retreat" if beat.event.retreat else f"step {len(beat.tracks[keys[0]].taken)}"}
        if len(words) == 1:
            under = cards[keys[0]].unionall([cards[key] for key in keys])
            slip = tag(words.pop(), round(11 * camera.scale), ink, round(90 * camera.scale))
            surface.blit(slip, slip.get_rect(midtop=(under.centerx, under.bottom - 2)).clamp(camera.water))
