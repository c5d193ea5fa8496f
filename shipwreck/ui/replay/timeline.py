"""The timeline: turns along its length, and a mark for each battle, sighting and roll."""

from collections.abc import Callable, Sequence
from functools import cached_property

import pygame

from shipwreck.art import theme
from shipwreck.art.counters import side_mark
from shipwreck.art.gunfire import burst
from shipwreck.art.vector import circle, sprite, stroke
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas, Control
from shipwreck.ui.replay.source import Moment, Tick

_ROWS = {Tick.BATTLE: 8, Tick.MISHAP: 8, Tick.SIGHTING: 20, Tick.NEAR_MISS: 20, Tick.ROLL: 32}
_TRACK = 42


def tick_picture(tick: Tick, scale: float) -> pygame.Surface:
    """Each has a shape of its own."""
    match tick:
        case Tick.BATTLE | Tick.MISHAP:
            return burst(round(8 * scale))
        case Tick.SIGHTING:
            return side_mark(round(9 * scale), theme.RED, theme.BLUE.pale)
        case Tick.NEAR_MISS:
            return sprite(5 * scale, 1.3, stroke(circle(0, 1), theme.BRASS_LIT, 0.45))
        case Tick.ROLL:
            return side_mark(round(5 * scale), theme.BLUE, theme.MUTED)


class Timeline:
    def __init__(self, moments: Sequence[Moment]) -> None:
        self._moments = moments
        self._marks: tuple[object, pygame.Surface] | None = None

    @cached_property
    def turn_starts(self) -> list[int]:
        return [n for n, each in enumerate(self._moments) if n == 0 or each.turn != self._moments[n - 1].turn]

    def draw(self, ui: Canvas, box: Box, now: int, jump: Callable[[int], object]) -> None:
        last, line = max(1, len(self._moments) - 1), box.inset(theme.M, 0)

        def scrub(event: pygame.Event) -> None:
            jump(round((event.pos[0] / ui.scale - line.x) / line.w * last))

        ui.add(Control("Timeline", box, on_mouse=scrub, takes_focus=False))
        ui.fill(box, theme.PANEL)
        x = line.x + line.w * now / last
        ui.fill(Box(line.x, box.y + _TRACK, line.w, 4), theme.RULE, 2)
        ui.fill(Box(line.x, box.y + _TRACK, x - line.x, 4), theme.BRASS, 2)
        ui.surface.blit(self._marks_for(ui, box, last), ui.rect(box))
        free = line.x
        for start in self.turn_starts:
            at, label = line.x + line.w * start / last, self._moments[start].turn
            if at >= free and at + (width := ui.width(label, theme.CAPTION)) <= box.x + box.w:
                ui.fill(Box(at, box.y + _TRACK, 1, 12), theme.MUTED, 0)
                ui.text(Box(at + 3, box.y + _TRACK + 4, width, 18), label, theme.CAPTION, theme.MUTED)
                free = at + width + theme.M
        ui.fill(Box(x - 1, box.y + 2, 2, _TRACK), theme.BRASS, 0)
        ui.fill(Box(x - 7, box.y + _TRACK - 5, 14, 14), theme.BRASS_LIT, 7)

    def _marks_for(self, ui: Canvas, box: Box, last: int) -> pygame.Surface:
        """Drawn once for each size, since a long game has thousands."""
        size = ui.rect(box).size
        if not self._marks or self._marks[0] != size:
            layer, pictures = (
                pygame.Surface(size, pygame.SRCALPHA),
                {tick: tick_picture(tick, ui.scale) for tick in Tick},
            )
            for number, moment in enumerate(self._moments):
                if moment.tick:
                    centre = ui.px(theme.M + (box.w - 2 * theme.M) * number / last), ui.px(_ROWS[moment.tick])
                    layer.blit(pictures[moment.tick], pictures[moment.tick].get_rect(center=centre))
            self._marks = size, layer
        return self._marks[1]
