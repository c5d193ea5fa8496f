"""The lettering of a chart of zones. Each name takes the best free place, or waits for a closer zoom."""

from collections.abc import Iterable
from itertools import product

import pygame

from shipwreck.art import fonts, theme
from shipwreck.art.cache import cached
from shipwreck.art.charts.shoreline import stencil
from shipwreck.art.theme import Colour, Face
from shipwreck.art.vector import circle, fill, mix, sprite
from shipwreck.rules.zones import Port, Zone, ZoneChart

Placed = tuple[pygame.Surface, pygame.Rect]

_SEA_INK = mix(theme.CHART_INK, theme.BLUE.dark, 0.6)
_PLAN = 600
_COUNTER = 11
"""Points kept clear each way from a zone's centre, if there is room."""
_AROUND = [(1, 0), (-1, 0), (0, -1), (0, 1), (0.8, -0.8), (0.8, 0.8), (-0.8, -0.8), (-0.8, 0.8)]


@cached(256)
def _words(lines: tuple[str, ...], face: Face, pixels: int, ink: Colour, halo: Colour) -> pygame.Surface:
    """Centred lines, with a pale edge that lifts them off coasts and borders."""
    width = max(fonts.width(line, face, pixels) for line in lines) + 4
    picture = pygame.Surface((width, pixels * (len(lines) + 1)), pygame.SRCALPHA)

    def write(colour: Colour, dx: int, dy: int) -> None:
        for n, line in enumerate(lines):
            text = fonts.render(line, face, pixels, colour)
            picture.blit(text, text.get_rect(center=(width // 2 + dx, pixels * (n + 1) + dy)))

    for dx, dy in product((-1, 0, 1), repeat=2):
        write(halo, dx, dy)
    picture.fill((*theme.WHITE, 170), special_flags=pygame.BLEND_RGBA_MULT)
    write(ink, 0, 0)
    return picture.subsurface(picture.get_bounding_rect()).copy()


@cached(2)
def _zone_numbers(chart: ZoneChart) -> pygame.Surface:
    """A plan in which each pixel holds its zone's number, from 1. It is quicker to ask than an outline."""
    plan, shrink = pygame.Surface((_PLAN, _PLAN), depth=32), _PLAN / max(chart.size)
    for number, zone in enumerate(chart.zones, start=1):
        if zone.outline:
            pygame.draw.polygon(plan, number, [(x * shrink, y * shrink) for x, y in zone.outline])
    return plan


class _Compositor:
    def __init__(self, chart: ZoneChart, unit: float, scale: float) -> None:
        self.chart, self.unit, self.scale = chart, unit, scale
        self.sheet = pygame.Rect((0, 0), self._at(chart.size)).inflate(-4, -4)
        self.placed: list[Placed] = []
        self._taken: list[pygame.Rect] = []
        self._dry = pygame.mask.from_surface(stencil(chart, 420))
        self._zones = _zone_numbers(chart)
        # Type grows more slowly than the chart, which is what makes room for more names.
        self.pixels = round(scale * min(17, 11 * (max(chart.size) * unit / scale / 580) ** 0.36))
        room = 2 * _COUNTER * scale
        self._counters = [
            pygame.Rect(self._at(zone.centre), (0, 0)).inflate(room, room) for zone in chart.zones
        ]

    def dot(self, port: Port) -> None:
        rings = (1.35, theme.IVORY), (1, theme.INK), (0.66, theme.RED.colour)
        dot = sprite(self.pixels * 0.24, 1.35, *(fill(circle(0, radius), ink) for radius, ink in rings))
        place = dot.get_rect(center=self._at(port.at))
        self.placed.append((dot, place))
        self._taken.append(place.inflate(-4, -4))

    def zone_name(self, number: int, zone: Zone) -> None:
        centre, options = self._at(zone.centre), []
        rooms = (self.pixels * letters for letters in (12, 7, 5.6, 4))
        settings = dict.fromkeys(fonts.wrap(zone.name, Face.SERIF, self.pixels, int(room)) for room in rooms)
        for lines in settings:
            if " ".join(lines) != zone.name:
                continue
            words = _words(lines, Face.SERIF, self.pixels, _SEA_INK, theme.WATER)
            down = _COUNTER * self.scale + words.height / 2 + 1
            for x, y in product((0, -0.3, 0.3, -0.7, 0.7), (1, -1, 0.5, -0.5, 0)):
                place = words.get_rect(center=centre + pygame.Vector2(x * words.width, y * down))
                place.clamp_ip(self.sheet)
                cost = 3 * self._astray(place, number) + 2 * self._land_under(place) + self._hidden(place)
                options.append((cost + 0.3 * abs(x) + 0.05 * (y < 0) + 0.05 * len(lines), words, place))
        self._set((words, place) for cost, words, place in sorted(options, key=lambda o: o[0]) if cost < 3.2)

    def port_name(self, port: Port) -> None:
        words = _words((port.name,), Face.BOLD, self.pixels, theme.INK, theme.LAND)
        reach = pygame.Vector2(words.size) / 2 + pygame.Vector2(self.pixels * 0.36 + 1)
        at = self._at(port.at)
        places = [words.get_rect(center=(at.x + reach.x * x, at.y + reach.y * y)) for x, y in _AROUND]
        places.sort(key=lambda place: self._hidden(place) - round(self._land_under(place), 1))
        self._set((words, place) for place in places)

    def label(self, text: str, at: tuple[int, int]) -> None:
        words = _words((" ".join(text),), Face.SERIF, self.pixels, theme.COAST, theme.LAND)
        self._set([(words, words.get_rect(center=self._at(at)))])

    def _at(self, point: tuple[int, int]) -> pygame.Vector2:
        return pygame.Vector2(point) * self.unit

    def _set(self, options: Iterable[Placed]) -> None:
        for words, place in options:
            if self.sheet.contains(place) and place.collidelist(self._taken) < 0:
                self.placed.append((words, place))
                self._taken.append(place.inflate(3 * self.scale, self.scale))
                return

    def _hidden(self, place: pygame.Rect) -> float:
        """How much of `place` counters might cover, from 0 to 1."""
        covered = (place.clip(self._counters[n]) for n in place.collidelistall(self._counters))
        return min(1, sum(0.3 + part.w * part.h / (place.w * place.h) for part in covered))

    def _astray(self, place: pygame.Rect, own: int) -> float:
        """How much of `place` lies outside the zone with that number, from 0 to 1."""
        probes = place.topleft, place.topright, place.bottomleft, place.bottomright, *[place.center] * 2
        zones = self._zones
        shrink, within = _PLAN / max(self.chart.size) / self.unit, zones.get_rect()
        spots = ((int(x * shrink), int(y * shrink)) for x, y in probes)
        return sum(not within.collidepoint(at) or zones.get_at_mapped(at) != own for at in spots) / len(
            probes
        )

    def _land_under(self, place: pygame.Rect) -> float:
        dry = self._dry
        shrink = max(dry.get_size()) / max(self.chart.size) / self.unit
        patch = pygame.Mask([max(1, round(side * shrink)) for side in place.size], fill=True)
        return dry.overlap_area(patch, (round(place.x * shrink), round(place.y * shrink))) / patch.count()


@cached(4)
def lettered(chart: ZoneChart, unit: float, scale: float) -> list[Placed]:
    """Ports and names, placed on the whole chart so that they stay put while it pans."""
    compositor = _Compositor(chart, unit, scale)
    if compositor.pixels < 7:
        return []
    for port in chart.ports:
        compositor.dot(port)
    for number, zone in enumerate(chart.zones, start=1):
        compositor.zone_name(number, zone)
    for port in chart.ports:
        compositor.port_name(port)
    for text, at in chart.labels:
        compositor.label(text, at)
    return compositor.placed
