"""The chart in black and white: sides by shape, shallows by stipple and lanes by hatching."""

import cmath
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import ceil, sqrt

import pygame

from shipwreck.art.charts.camera import cell_width
from shipwreck.art.charts.coast import board_contours
from shipwreck.art.theme import Face
from shipwreck.art.vector import Spot
from shipwreck.play.campaign.situation import latest_reports
from shipwreck.reports.printing.pages import (
    BLACK,
    GREY,
    LABEL,
    MARGIN,
    SMALL,
    WHITE,
    Pages,
    TextStyle,
    rectangle,
)
from shipwreck.rules.board import Point, Space, Terrain, column_letters
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign.forces import Group
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import Seat

_LAND, _GRID = 205, 110
_BORDER, _TALLEST = 6, 170
_RULED = 1
"""Spaces of fewer millimetres than this get no grid, which would only darken the page."""
_LETTERED = 8
"""The narrowest space that has room for words."""


def badge(pages: Pages, setting: Setting, side: Seat, at: Spot, size: float, text: str = "") -> None:
    """Draw a side's mark: a white disc for the first side, and a black diamond for the second."""
    first = side == setting.seats[0]
    corners, reach = (32, 0.5) if first else (4, 0.62)
    pages.pen(size / 16)
    spots = (at + cmath.rect(size * reach, cmath.tau * n / corners) for n in range(corners))
    pages.shape(spots, WHITE if first else BLACK)
    pages.write(at, text, TextStyle(Face.BOLD, size * 1.7, BLACK if first else WHITE), align=0.5)


def stipple(pages: Pages, outline: Sequence[Spot]) -> None:
    pages.pen(0.28, GREY, dash=0.28, gap=1.2)
    _shade(pages, outline, cmath.rect(1, 0.5), 1.3)


def hatch(pages: Pages, outline: Sequence[Spot]) -> None:
    pages.pen(0.13, GREY)
    _shade(pages, outline, cmath.rect(1, -cmath.tau / 8), 1.5)


def _shade(pages: Pages, outline: Sequence[Spot], along: Spot, spacing: float) -> None:
    """Parallel lines across a convex shape. They run on unbroken into its neighbours."""
    turned = [spot / along for spot in outline]
    heights = [spot.imag / spacing for spot in turned]
    for number in range(ceil(min(heights)), ceil(max(heights))):
        y = number * spacing
        sides = [(a, b) for a, b in pairwise([*turned, turned[0]]) if (a.imag <= y) != (b.imag <= y)]
        pages.line(*((a + (b - a) * (y - a.imag) / (b - a).imag) * along for a, b in sides))


class PaperChart:
    """Draws the empty board below what is on the page already."""

    def __init__(self, pages: Pages, setting: Setting) -> None:
        self.pages, self.setting, self.board = pages, setting, setting.board
        width, height = self.board.layout.size
        self.scale = min((pages.width - 2 * _BORDER) / width, _TALLEST / height)
        self.size = complex(width, height) * self.scale
        self.corner = complex(MARGIN + (pages.width - self.size.real) / 2, pages.y + _BORDER)
        self.cell = cell_width(self.board.layout) * self.scale
        self._land()
        self._spaces()
        for side in setting.sides:
            for field in side.airfields:
                badge(pages, setting, side.id, self.centre(field.at), self.cell * 0.4, "A")
                self._tag(self.centre(field.at) + self.cell * 0.39j, field.name, TextStyle(Face.BOLD, 6.5))
        self._border()
        pages.y += self.size.imag + 2 * _BORDER + 1
        self._key()

    def _spot(self, point: Point) -> Spot:
        return self.corner + complex(*point) * self.scale

    def centre(self, space: Space) -> Spot:
        return self._spot(self.board.centre(space))

    def _land(self) -> None:
        pages, corner, size = self.pages, self.corner, self.size
        with pages.pdf.rect_clip(corner.real, corner.imag, size.real, size.imag), pages.pdf.local_context():
            pages.pen(0.3)
            for ring in board_contours(self.board).coast.rings(
                pygame.Rect((0, 0), self.board.layout.size), 1
            ):
                pages.shape((corner + s * self.scale for s in ring.spots), WHITE if ring.hole else _LAND)
            pages.pen(0.15, GREY)
            for coast in self.board.coasts:
                pages.shape(map(self._spot, coast))

    def _spaces(self) -> None:
        pages, board = self.pages, self.board
        ruled = self.cell >= _RULED
        shallows = (
            at for at, kind in zip(board.spaces, board.terrain, strict=True) if kind is Terrain.SHALLOW
        )
        lanes = (at for lane in board.lanes for at in lane.spaces)
        for space in board.cells if ruled else dict.fromkeys((*shallows, *lanes)):
            outline = [self._spot(corner) for corner in board.corners(space)]
            if board.terrain_at(space) is Terrain.SHALLOW:
                stipple(pages, outline)
            if board.lane_at(space):
                hatch(pages, outline)
            pages.pen(0.15, _GRID)
            pages.shape(outline)
        if self.cell >= _LETTERED:
            for space in board.sea:
                self._tag(self.centre(space) - self.cell * 0.39j, space, TextStyle(Face.SANS, 6, GREY))
            for lane in board.lanes:
                self._tag(
                    self.centre(lane.spaces[0]) + self.cell * 0.39j, lane.name, TextStyle(Face.BOLD, 6.5)
                )

    def _tag(self, at: Spot, text: str, style: TextStyle) -> None:
        """Words on a white ground, clear of any shading."""
        width = min(self.pages.measure(text, style) + 1, self.cell * 0.96)
        self.pages.shape(rectangle(at - complex(width / 2, 1.2), width, 2.4), WHITE, outline=False)
        self.pages.write(at, text, style, width, align=0.5)

    def _border(self) -> None:
        pages, layout = self.pages, self.board.layout
        pages.pen(0.5)
        pages.shape(rectangle(self.corner, self.size.real, self.size.imag))
        style, far = TextStyle(Face.BOLD, min(10, self.cell * 1.5)), self.corner + self.size
        for column in range(layout.columns):
            x = self._spot(layout.centre(column, 0)).real
            for y in (self.corner.imag - _BORDER / 2, far.imag + _BORDER / 2):
                pages.write(complex(x, y), column_letters(column), style, align=0.5)
        for row in range(layout.rows):
            for column, x in (0, self.corner.real - 3), (layout.columns - 1, far.real + 3):
                y = self._spot(layout.centre(column, row)).imag
                pages.write(complex(x, y), str(row + 1), style, align=0.5)

    def _key(self) -> None:
        pages = self.pages
        at = complex(MARGIN + _BORDER, pages.y + 2)
        for name, shading in ("Land", None), ("Shallows", stipple), ("Sea lane", hatch):
            swatch = rectangle(at - 2j, 7, 4)
            if shading:
                shading(pages, swatch)
            pages.pen()
            pages.shape(swatch, None if shading else _LAND)
            pages.write(at + 8.5, name, SMALL)
            at += 25
        for side in self.setting.sides:
            badge(pages, self.setting, side.id, at + 3, 3.6)
            pages.write(at + 6.5, f"{side.name}, from the {side.home}", SMALL, 40)
            at += 48
        pages.y += 7

    def mark(self, view: CampaignView) -> None:
        """The view's groups, numbered in roster order, with their steps left and the recent reports."""
        stacks: dict[Space, list[tuple[int, Group]]] = defaultdict(list)
        for fleet in view.fleets:
            for number, group in enumerate(fleet.groups, 1):
                stacks[group.at].append((number, group))
        reports = latest_reports(view.log, view.turn)
        places = {space: self._places(space, len(stacks[space]) + (space in reports)) for space in reports}
        places |= {space: self._places(space, len(stacks[space])) for space in stacks if space not in reports}
        counters = [
            (*each, *place)
            for space in stacks
            for each, place in zip(stacks[space], places[space], strict=False)
        ]
        for _, group, at, _ in counters:
            self._route([at, *map(self.centre, group.route)])
        for space, (turn, _, event) in reports.items():
            self._report(*places[space][-1], turn, event)
        for number, group, at, size in counters:
            badge(self.pages, self.setting, group.side, at, size, str(number))

    def _places(self, space: Space, count: int) -> list[tuple[Spot, float]]:
        across = ceil(sqrt(count))
        pitch = self.cell * min(0.52, 0.88 / across, 0.72 / ceil(count / across))
        first = self.centre(space) - complex(across - 1, ceil(count / across) - 1) * pitch / 2
        return [(first + complex(n % across, n // across) * pitch, pitch * 0.78) for n in range(count)]

    def _route(self, spots: list[Spot]) -> None:
        if len(spots) > 1:
            back = (spots[-2] - spots[-1]) / abs(spots[-2] - spots[-1]) * min(3, self.cell / 5)
            self.pages.pen(0.5)
            self.pages.line(*spots[:-1], spots[-1] + back)
            head = [spots[-1] + back * corner for corner in (0, 1 + 0.4j, 1 - 0.4j)]
            self.pages.shape(head, BLACK, outline=False)

    def _report(self, at: Spot, size: float, turn: int, event: object) -> None:
        self.pages.pen(0.3, dash=0.8, gap=0.5)
        self.pages.shape(rectangle(at - size * (0.62 + 0.5j), size * 1.24, size), WHITE)
        style = TextStyle(LABEL.face, size * 1.1)
        for down, words in zip((-0.2j, 0.2j), (_seen(event), f"turn {turn}"), strict=True):
            self.pages.write(at + down * size, words, style, align=0.5)


def _seen(event: object) -> str:
    match event:
        case e.Searched(found=False) | e.FoundNothing():
            return "clear"
        case e.StrikeBegan(raid=raid):
            return f"strike {''.join(word[0] for word in raid.bearing.upper().split('-'))}"
        case e.Sighted(surface=False):
            return "sub"
        case e.BattleBegan():
            return "battle"
    return "ships"
