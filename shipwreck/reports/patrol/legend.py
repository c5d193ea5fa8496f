"""The names and signs on the captain's chart, set out so that none lies on another."""

from math import prod

import pygame
from attrs import evolve

from shipwreck.art import fonts, theme
from shipwreck.art.cache import cached
from shipwreck.art.charts.camera import View
from shipwreck.art.counters import side_mark, silhouette
from shipwreck.art.tags import tag
from shipwreck.art.theme import Face
from shipwreck.rules.patrol.scenario import Place, Theatre

PlacedPicture = tuple[pygame.Surface, pygame.Rect]
_NAMES_FROM = 26
"""Points across a hex, below which the lesser names would crowd the chart."""
_ASIDE = (
    (0, 0),
    (0, -1),
    (1, -0.5),
    (-1, -0.5),
    (0.5, 0),
    (-0.5, 0),
    (0.5, -1),
    (-0.5, -1),
    (0, 0.5),
    (0, -1.5),
)
"""Offsets to try for a name, best first: x in half-widths; y from 0, below its place, to -1, above."""


def _centred(picture: pygame.Surface, at: complex) -> PlacedPicture:
    return picture, picture.get_rect(center=(round(at.real), round(at.imag)))


def legend(view: View, theatre: Theatre, goal: Place | None) -> list[PlacedPicture]:
    """Each name and sign, with its place on the whole chart."""
    return _legend(evolve(view, area=(0, 0, 0, 0)), theatre, goal)


@cached(2)
def _legend(view: View, theatre: Theatre, goal: Place | None) -> list[PlacedPicture]:
    close = view.cell >= _NAMES_FROM * view.scale
    pixels = round(view.scale * (13 if close else 11))
    placed: list[PlacedPicture] = []

    def name(place: Place, ink: theme.Colour, at: complex, below: float) -> None:
        slip = tag(place.name, pixels, ink, pixels * 12)
        across, taken = slip.width / 2 + pixels * 0.6, [rect.inflate(2, 2) for _, rect in placed]
        spots = (
            _centred(slip, at + complex(x * across, (1 + 2 * y) * below))[1].clamp(view.whole)
            for x, y in _ASIDE
        )
        placed.append((slip, min(spots, key=lambda spot: _covered(spot, taken))))

    for label in theatre.labels:
        ink = theme.COAST if label.name.isupper() else theme.CHART_INK
        placed.append(_centred(fonts.render(label.name, Face.SERIF, pixels + 1, ink), view.centre(label.at)))
    for field in theatre.airfields if close else ():
        plane = silhouette("aircraft", round(view.cell * 0.6), theme.RED.dark)
        placed.append(_centred(plane, view.centre(field.at) - view.cell * 0.3j))
    harbours = [(base, theme.BLUE) for base in theatre.bases] + [(port, theme.RED) for port in theatre.ports]
    for place, livery in harbours:
        placed.append(_centred(side_mark(round(pixels * 0.8), livery, livery.dark), view.centre(place.at)))
    for place, livery in harbours if close else harbours[: len(theatre.bases)]:
        name(place, livery.dark, view.centre(place.at), pixels * 1.2)
    for place in (*theatre.areas, *theatre.landings):
        if close or place == goal:
            middle = sum(map(view.centre, place.spaces)) / len(place.spaces)
            ink = theme.BRASS_DARK if place == goal else theme.CHART_INK
            name(place, ink, middle, max(pixels * 1.2, view.cell * (1.6 if len(place.spaces) > 1 else 0.7)))
    return placed


def _covered(spot: pygame.Rect, taken: list[pygame.Rect]) -> int:
    return sum(prod(spot.clip(taken[n]).size) for n in spot.collidelistall(taken))
