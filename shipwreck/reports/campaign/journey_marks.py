"""Destinations on the chart."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

import pygame

from shipwreck.art.charts.camera import Camera
from shipwreck.art.charts.marks import draw_destination, draw_route
from shipwreck.art.theme import Livery
from shipwreck.reports.campaign.journeys import journeys
from shipwreck.rules.board import Space
from shipwreck.rules.campaign.forces import Group
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import Seat


@contextmanager
def drawing_journeys(
    surface: pygame.Surface,
    camera: Camera,
    view: CampaignView,
    groups: Iterable[Group],
    liveries: Mapping[Seat, Livery],
) -> Iterator[None]:
    """Around a block that draws the counters: the way beyond each plot under them, and the arrivals over."""
    groups = list(groups)
    arrivals: dict[tuple[Space, Seat], set[int | None]] = {}
    for group, bound in journeys(view, groups):
        way = (group.at, *bound.now, *bound.later)[len(group.route) :]
        draw_route(surface, camera, way, liveries[group.side], False)
        arrivals.setdefault((bound.destination.to, group.side), set()).add(bound.arrives)
    yield
    taken = {space for group in groups for space in (group.at, *group.route)}
    for (space, side), turns in arrivals.items():
        when = ", ".join(map(str, sorted(filter(None, turns))))
        draw_destination(surface, camera, space, liveries[side], when and f"turn {when}", taken)
