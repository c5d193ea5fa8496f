"""The umpire's cabinet, with a matchbox for every space."""

from collections.abc import Sequence
from random import Random

import pygame
from pygame.math import lerp, smoothstep

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.art.charts.camera import pitch
from shipwreck.art.matchbox import open_box, sleeve
from shipwreck.art.shapes import blit_centred, fill_rect, paste
from shipwreck.art.textures import add_grain, flattened
from shipwreck.art.theme import Livery
from shipwreck.art.vector import box, circle, fill, line, linear, mix, placed, polygon, radial, render, stroke
from shipwreck.rules.board import Board, Space

_FORWARD = 0.45
"""The part of an opening spent coming forward; the rest is the tray sliding."""


class _ShutCabinet:
    """The shut cabinet at one size."""

    def __init__(self, board: Board, room: tuple[int, int]) -> None:
        self.board = board
        self.rim = max(2, round(min(room) * 0.036))
        self._border = self.rim * 1.25
        step = pitch(board.layout)
        self._places = {
            space: complex(*(a / b for a, b in zip(board.centre(space), step, strict=True)))
            for space in board.cells
        }
        xs, ys = [at.real for at in self._places.values()], [at.imag for at in self._places.values()]
        self._first = complex(min(xs), min(ys))
        columns, rows = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
        across, down = (
            max(1, side - 2 * self._border) / count for side, count in zip(room, (columns, rows), strict=True)
        )
        # The boxes stretch to use the room, but only as far as they still look like matchboxes.
        self._across, self._down = min(across, down * 1.4), min(down, across * 0.95)
        self.size = (
            round(columns * self._across + 2 * self._border),
            round(rows * self._down + 2 * self._border),
        )
        self.picture = self._build()

    def slot(self, space: Space) -> pygame.Rect:
        place, gap = self._places[space] - self._first, max(1, round(self._down * 0.085))
        left, top = self._border + place.real * self._across, self._border + place.imag * self._down
        size = max(1, int(self._across) - gap), max(1, int(self._down) - gap)
        return pygame.Rect((round(left + gap / 2), round(top + gap / 2)), size)

    def _build(self) -> pygame.Surface:
        picture = pygame.Surface(self.size, depth=32)
        picture.fill(theme.WOOD_DARK)
        lanes = {space for lane in self.board.lanes for space in lane.spaces}
        for space in self.board.cells:
            slot = self.slot(space)
            picture.blit(sleeve(slot.size, space, self.board.terrain_at(space), space in lanes), slot)
        picture.blit(_frame(*self.size, self.rim))
        lamp = radial("lamp", 28 + 22j, 54, (0.3, theme.WOOD_DARK, 0), (1, theme.WOOD_DARK, 0.36))
        picture.blit(
            pygame.transform.smoothscale(render((64, 64), lamp, fill(box(0, 0, 64, 64), "lamp")), self.size)
        )
        add_grain(picture, 4)
        return picture


def _plank(length: int, rim: int, light: float, dice: Random) -> str:
    """One mitred side of the frame, lying along the x axis."""
    wood = mix(theme.WOOD, theme.WOOD_LIT, light)
    shapes = fill(polygon([0, length, complex(length - rim, rim), complex(rim, rim)]), wood)
    for _ in range(34):
        y, (start, end) = (
            dice.uniform(0.1, 0.9) * rim,
            sorted(dice.uniform(rim, length - rim) for _ in range(2)),
        )
        bend = f"Q{(start + end) / 2:.1f},{y + dice.uniform(-0.15, 0.15) * rim:.1f} {end:.1f},{y:.1f}"
        tone = dice.choice((theme.WOOD_DARK, theme.WOOD_DARK, theme.WOOD_LIT))
        shapes += stroke(line(complex(start, y)) + bend, tone, rim * dice.uniform(0.02, 0.07), 0.2)
    for depth, tone, opacity in (
        (0.08, theme.LAMPLIGHT, 0.22),
        (0.74, theme.WOOD_DARK, 0.45),
        (0.86, theme.LAMPLIGHT, 0.16),
    ):
        shapes += stroke(
            line(rim * depth * (1 + 1j), length - rim * depth * (1 - 1j)), tone, rim * 0.07, opacity
        )
    return shapes


def _frame(width: int, height: int, rim: int) -> pygame.Surface:
    dice = Random(0)
    corners = 0j, complex(width, 0), complex(width, height), complex(0, height)
    bracket = (
        fill(
            polygon([0, 2.2, 2.2 + 0.4j, 1.9 + 0.7j, 0.7 + 0.7j, 0.7 + 1.9j, 0.4 + 2.2j, 2.2j]),
            mix(theme.BRASS, theme.BRASS_DARK, 0.45),
        )
        + stroke(line(2.15 + 0.06j, 0.06 + 0.06j, 0.06 + 2.15j), theme.BRASS_LIT, 0.07, 0.8)
        + fill(
            "".join(circle(screw, 0.12) for screw in (0.37 + 0.37j, 1.65 + 0.37j, 0.37 + 1.65j)),
            theme.WOOD_DARK,
            0.7,
        )
    )
    planks = [
        placed(_plank((width, height)[turn % 2], rim, light, dice), corners[turn], 1j**turn)
        for turn, light in enumerate((0.4, 0.08, 0, 0.25))
    ]
    return render(
        (width, height), *planks, *(placed(bracket, corners[turn], rim * 1j**turn) for turn in range(4))
    )


@cached(2)
def _case(board: Board, room: tuple[int, int]) -> _ShutCabinet:
    return _ShutCabinet(board, room)


@cached(2)
def _dimmed(case: _ShutCabinet, level: int) -> pygame.Surface:
    picture = case.picture.copy()
    veil = pygame.Surface(picture.size, depth=32)
    veil.fill((level, level, level))
    picture.blit(veil, special_flags=pygame.BLEND_RGB_MULT)
    return picture


@cached(2)
def _glow(width: int, height: int) -> pygame.Surface:
    """Light to be added to the boxes, fading smoothly to nothing at either side."""
    bright = mix(theme.BLACK, theme.AFTERGLOW, 0.17)
    stops = [(n / 10, mix(theme.BLACK, bright, smoothstep(0, 1, 1 - abs(n - 5) / 5)), 1.0) for n in range(11)]
    strip = render((width, 1), linear("glow", 0, width, *stops), fill(box(0, 0, width, 1), "glow"))
    return pygame.transform.scale(flattened(strip), (width, height))


def draw_cabinet(
    surface: pygame.Surface,
    rect: pygame.Rect,
    board: Board,
    opened: Space | None = None,
    progress: float = 1.0,
    counters: Sequence[tuple[Livery, str | None, str]] = (),
    sweep: float | None = None,
) -> pygame.Rect:
    """Draws the cabinet in the middle of `rect`, and returns the area it takes.

    As `progress` goes from 0 to 1, the `opened` box comes forward and slides open to show `counters`.
    As `sweep` goes from 0 to 1, a lamp passes across the boxes.
    """
    case = _case(board, rect.size)
    area = case.picture.get_rect(center=rect.center)
    before = surface.get_clip()
    surface.set_clip(before.clip(rect))
    forward = smoothstep(0, 1, progress / _FORWARD) if opened else 0
    surface.blit(_dimmed(case, round(lerp(255, 120, forward))) if forward else case.picture, area)
    if sweep is not None:
        glow = _glow(max(2, area.width * 2 // 3), area.height)
        place = glow.get_rect(top=area.top, right=area.left + round(sweep * (area.width + glow.width)))
        paste(surface, glow, place, area, pygame.BLEND_RGB_ADD)
    if opened and forward:
        slot = case.slot(opened).move(area.topleft)
        fill_rect(surface, theme.WOOD_DARK, slot)
        # Tray and shadow included, the box must end up wholly inside the pane.
        width = min(rect.width * 0.44, rect.height * 0.42)
        height = width * 0.7
        end = pygame.FRect(0, 0, width * 1.2, height * 1.93 + width * 0.2).move_to(center=slot.center)
        end.clamp_ip(area if area.width >= end.width and area.height >= end.height else rect)
        size = (
            max(2, round(lerp(slot.width, width, forward))),
            max(2, round(lerp(slot.height, height, forward))),
        )
        slid = round(size[1] * 0.93 * smoothstep(0, 1, (progress - _FORWARD) / (1 - _FORWARD)))
        lane = board.lane_at(opened) is not None
        picture = open_box(size, opened, board.terrain_at(opened), lane, tuple(counters), slid)
        blit_centred(surface, picture, complex(*pygame.Vector2(slot.center).lerp(end.center, forward)))
    surface.set_clip(before)
    return area
