"""The names and signs on the captain's chart, set out so that none lies on another or on the boat."""

from collections.abc import Sequence
from math import prod

import pygame
from attrs import evolve, frozen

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
_ASIDE = ((0, 1), (0, -1), (1, 0), (-1, 0), (0.5, 1), (-0.5, 1), (0.5, -1), (-0.5, -1))
"""Where a name may stand round its place, best first, in steps that take it just clear."""


@frozen
class Label:
    """A name or a sign, with the places where it may stand, best first."""

    picture: pygame.Surface
    spots: tuple[pygame.Rect, ...]


def _sign(picture: pygame.Surface, at: complex) -> Label:
    return Label(picture, (picture.get_rect(center=(round(at.real), round(at.imag))),))


def label(view: View, text: str, ink: theme.Colour, at: complex, clearance: float) -> Label:
    """A name for what is `at` a pixel, standing at least `clearance` from it."""
    pixels = _pixels(view)
    slip = tag(text, pixels, ink, pixels * 12)
    centres = (
        at + complex(x * (slip.width / 2 + gap), y * (slip.height / 2 + gap))
        for gap in (clearance, clearance + pixels * 0.9, clearance + pixels * 1.8)
        for x, y in _ASIDE
    )
    return Label(slip, tuple(_sign(slip, centre).spots[0].clamp(view.whole) for centre in centres))


def _is_close(view: View) -> bool:
    return view.cell >= _NAMES_FROM * view.scale


def _pixels(view: View) -> int:
    return round(view.scale * (13 if _is_close(view) else 11))


def _least_covered(spots: Sequence[pygame.Rect], taken: Sequence[pygame.Rect]) -> pygame.Rect:
    def covered(spot: pygame.Rect) -> int:
        near = spot.inflate(2, 2)
        return sum(prod(near.clip(taken[n]).size) for n in near.collidelistall(taken))

    return min(spots, key=covered)


@frozen(eq=False)
class Legend:
    """It is cached by identity, since two copies of a theatre are slow to compare."""

    theatre: Theatre
    goal: Place | None

    def set_out(
        self, view: View, pieces: Sequence[pygame.Rect] = (), captions: Sequence[Label] = ()
    ) -> list[PlacedPicture]:
        """Each name and sign in view, with its place there, clear of the `pieces` and their `captions`.

        A name moves only if it must, and is left out if there is no room for it.
        """
        corner, area = (-view.area[0], -view.area[1]), pygame.Rect(view.area)
        labels = _labels(evolve(view, area=(0, 0, 0, 0)), self)
        homes = [(each, each.spots[0].move(corner)) for each in labels if area.colliderect(each.spots[0])]
        taken, placed = list(pieces), []
        for caption in captions:
            if free := [spot for spot in caption.spots if spot.collidelist(taken) < 0]:
                taken.append(_least_covered(free, [home for _, home in homes]))
                placed.append((caption.picture, taken[-1]))
        ousted = [each for each, home in homes if home.collidelist(taken) >= 0]
        kept = [(each.picture, home) for each, home in homes if home.collidelist(taken) < 0]
        taken += [home for _, home in kept]
        for each in reversed(ousted):
            spots = (spot.move(corner) for spot in each.spots)
            if clear := next((spot for spot in spots if spot.collidelist(taken) < 0), None):
                taken.append(clear)
                placed.append((each.picture, clear))
        return kept + placed


@cached(2)
def _labels(view: View, legend: Legend) -> list[Label]:
    """Those of the whole chart. The first spot of each is clear of the others', as far as may be."""
    theatre, goal, close, pixels = legend.theatre, legend.goal, _is_close(view), _pixels(view)
    labels: list[Label] = []

    def name(place: Place, ink: theme.Colour, at: complex, clearance: float) -> None:
        new = label(view, place.name, ink, at, clearance)
        home = _least_covered(new.spots, [each.spots[0] for each in labels])
        labels.append(Label(new.picture, (home, *new.spots)))

    for land in theatre.labels:
        ink = theme.COAST if land.name.isupper() else theme.CHART_INK
        labels.append(_sign(fonts.render(land.name, Face.SERIF, pixels + 1, ink), view.centre(land.at)))
    for field in theatre.airfields if close else ():
        plane = silhouette("aircraft", round(view.cell * 0.6), theme.RED.dark)
        labels.append(_sign(plane, view.centre(field.at) - view.cell * 0.3j))
    harbours = [(base, theme.BLUE) for base in theatre.bases] + [(port, theme.RED) for port in theatre.ports]
    for place, livery in harbours:
        labels.append(_sign(side_mark(round(pixels * 0.8), livery, livery.dark), view.centre(place.at)))
    for place, livery in harbours if close else harbours[: len(theatre.bases)]:
        name(place, livery.dark, view.centre(place.at), pixels * 0.6)
    for place in (*theatre.areas, *theatre.landings):
        if close or place == goal:
            middle = sum(map(view.centre, place.spaces)) / len(place.spaces)
            ink = theme.BRASS_DARK if place == goal else theme.CHART_INK
            name(place, ink, middle, max(pixels * 0.6, view.cell * (1.4 if len(place.spaces) > 1 else 0.45)))
    return labels
