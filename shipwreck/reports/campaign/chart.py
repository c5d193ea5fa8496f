"""What a view puts on the chart: counters, routes and sightings."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

import pygame
from attrs import evolve

from shipwreck.art import theme
from shipwreck.art.charts.air_marks import draw_airfield, draw_bearing
from shipwreck.art.charts.camera import Camera
from shipwreck.art.charts.chart import framed_chart
from shipwreck.art.charts.marks import (
    draw_battle,
    draw_clear,
    draw_lane_names,
    draw_route,
    draw_shading,
    draw_sighting,
)
from shipwreck.art.counters import counter, pile, strip
from shipwreck.art.theme import Livery
from shipwreck.play.campaign.situation import latest_reports
from shipwreck.reports.campaign.journey_marks import drawing_journeys
from shipwreck.rules.board import Space
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.campaign.intel.likelihood import shading
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import Entry, Seat


def liveries(setting: Setting) -> dict[Seat, Livery]:
    """Each side's colours, in the scenario's order unless that would dress a side called red in blue."""
    first, second = setting.seats
    seats = (second, first) if first == "red" or second == "blue" else (first, second)
    return dict(zip(seats, theme.LIVERIES, strict=True))


def _places(
    camera: Camera, counters: Iterable[e.Counter]
) -> dict[Key, tuple[pygame.Vector2, tuple[int, int]]]:
    stacks: dict[Space, list[Key]] = defaultdict(list)
    for each in counters:
        stacks[each.at].append((each.side, each.name))
    return {
        key: (camera.centre(space) + offset, size)
        for space, stack in stacks.items()
        for key, (offset, size) in zip(stack, pile(len(stack), camera.cell), strict=True)
    }


def draw_counters(
    surface: pygame.Surface,
    camera: Camera,
    setting: Setting,
    counters: Sequence[e.Counter],
    selected: Key | None = None,
    glide: tuple[e.Stepped, float] | None = None,
) -> dict[Key, pygame.Rect]:
    """Draw airfields, counters and routes, and return each counter's rectangle.

    `glide` is a step that the counters already include, and how far along it to draw the mover.
    """
    colours, places = liveries(setting), _places(camera, counters)
    for side in setting.sides:
        for field in side.airfields:
            draw_airfield(surface, camera, field.at, field.name, colours[side.id])
    if glide and (mover := (glide[0].side, glide[0].group)) in places:
        step, progress = glide
        before = _places(
            camera, (evolve(c, at=step.start) if (c.side, c.name) == mover else c for c in counters)
        )
        eased = progress * progress * (3 - 2 * progress)
        places[mover] = (
            before[mover][0].lerp(places[mover][0], eased),
            max(before[mover][1], places[mover][1], key=min),
        )
    ordered = sorted(counters, key=lambda each: (each.side, each.name) == selected)
    for each in ordered:
        if each.route:
            draw_route(
                surface,
                camera,
                (each.at, *each.route),
                colours[each.side],
                (each.side, each.name) == selected,
            )
    rects = {}
    for each in ordered:
        key = each.side, each.name
        centre, size = places[key]
        face = colours[each.side], each.picture, each.name, each.speed, each.damage.level, key == selected
        card = counter(size[0], *face) if size[0] == size[1] else strip(size, *face)
        surface.blit(card, card.get_rect(center=centre))
        rects[key] = pygame.Rect(centre - pygame.Vector2(size) / 2, size)
    draw_lane_names(surface, camera, colours)
    return rects


def draw_reports(
    surface: pygame.Surface,
    camera: Camera,
    setting: Setting,
    reports: Mapping[Space, Entry],
    turn: int,
    taken: Collection[Space] = (),
) -> None:
    """Draw the reports, keeping clear of the counters on `taken` spaces."""
    colours = liveries(setting)
    for space, (when, _, event) in reports.items():
        old = when < turn - 1
        match event:
            case e.Searched(found=False) | e.FoundNothing():
                if space not in taken:
                    draw_clear(surface, camera, space)
            case e.Searched(side):
                draw_sighting(
                    surface,
                    camera,
                    space,
                    colours[setting.enemy(side)],
                    None,
                    f"turn {when}, air",
                    old,
                    taken,
                )
            case e.Sighted(side, surface=afloat):
                picture, source = ("destroyer", "seen") if afloat else ("submarine", "sonar")
                enemy = colours[setting.enemy(side)]
                draw_sighting(surface, camera, space, enemy, picture, f"turn {when}, {source}", old, taken)
            case e.StrikeBegan(raid=raid):
                draw_battle(surface, camera, space, f"turn {when}, strike", taken)
                if not old:
                    draw_bearing(surface, camera, space, raid.bearing, colours[raid.side])
            case e.BattleBegan():
                draw_battle(surface, camera, space, f"turn {when}, battle", taken)


@contextmanager
def drawing_reports(
    surface: pygame.Surface,
    camera: Camera,
    setting: Setting,
    reports: Mapping[Space, Entry],
    turn: int,
    counters: Iterable[e.Counter],
) -> Iterator[None]:
    """Draw reports around a block that draws the counters: under their routes, and over their own spaces."""
    taken = {each.at for each in counters}
    draw_reports(
        surface, camera, setting, {at: r for at, r in reports.items() if at not in taken}, turn, taken
    )
    yield
    draw_reports(surface, camera, setting, {at: r for at, r in reports.items() if at in taken}, turn, taken)


def picture(view: CampaignView, pixels: int) -> pygame.Surface:
    """The seat's chart by itself."""
    setting = view.setting
    surface, camera = framed_chart(setting.board, pixels, pixels / 720, liveries(setting))
    if len(view.fleets) == 1:
        draw_shading(surface, camera, shading(view))
    counters = [e.counter(group, setting.house.speeds) for group in view.groups]
    with (
        drawing_reports(surface, camera, setting, latest_reports(view.log, view.turn), view.turn, counters),
        drawing_journeys(surface, camera, view, view.groups, liveries(setting)),
    ):
        draw_counters(surface, camera, setting, counters)
    return surface
