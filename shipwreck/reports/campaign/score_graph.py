"""The score turn by turn, as far as a seat knows it."""

from itertools import accumulate

import pygame

from shipwreck.art import fonts, theme
from shipwreck.art.counters import side_mark
from shipwreck.art.shapes import blit_centred, draw_line
from shipwreck.art.tags import fitted
from shipwreck.art.theme import Face
from shipwreck.reports.campaign.chart import liveries
from shipwreck.reports.words import number_text
from shipwreck.rules.campaign.events import Scored
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import Seat


def running_score(view: CampaignView) -> dict[Seat, list[int]]:
    """Each side's score at the start, and then after each turn."""
    gains = {side: [0] * (view.turn + 1) for side in view.setting.seats}
    for turn, _, event in view.log:
        if isinstance(event, Scored):
            gains[event.award.side][turn] += event.award.points
    return {side: list(accumulate(each)) for side, each in gains.items()}


def _ticks(low: int, high: int, most: int) -> range:
    """Round numbers from `low` to `high`."""
    steps = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
    step = next(step for step in steps if high - low <= step * most)
    return range(low + -low % step, high + 1, step)


def score_graph(view: CampaignView, pixels: int) -> pygame.Surface:
    scale, lines = pixels / 720, running_score(view)
    surface = pygame.Surface((pixels, pixels * 0.42))
    surface.fill(theme.PAPER)
    plot, size = pygame.FRect(48 * scale, 24 * scale, 530 * scale, 236 * scale), round(14 * scale)
    low, high = min(map(min, lines.values())), max(1, *map(max, lines.values()))

    def at(turn: float, points: float) -> pygame.Vector2:
        return pygame.Vector2(
            plot.left + plot.w * turn / view.turn, plot.bottom - plot.h * (points - low) / (high - low)
        )

    def label(text: str, place: pygame.Vector2) -> None:
        blit_centred(surface, fonts.render(text, Face.SANS, size, theme.FADED_INK), complex(*place))

    for points in _ticks(low, high, 6):
        ink = theme.CARD_EDGE if points else theme.FADED_INK
        draw_line(surface, [at(0, points), at(view.turn, points)], ink, scale)
        label(number_text(points), at(0, points) - (24 * scale, 0))
    for turn in _ticks(0, view.turn, 12):
        label(str(turn or "Turn"), at(turn, low) + pygame.Vector2(0, 22 * scale))
    # The leader's name goes above its line and the other's below, so that a tie leaves both legible.
    for side, aside in zip(sorted(lines, key=lambda side: lines[side][-1]), (1, -1), strict=True):
        livery = liveries(view.setting)[side]
        line = [at(*each) + pygame.Vector2(0, aside * 1.5 * scale) for each in enumerate(lines[side])]
        dash = 0 if side == view.setting.seats[0] else 5 * scale
        draw_line(surface, line, livery.colour, 3 * scale, dash)
        end = line[-1] + (14 * scale, aside * 8 * scale)
        blit_centred(surface, side_mark(size, livery, livery.colour), complex(*end))
        name = fitted(view.setting.side(side).name, Face.BOLD, size, livery.dark, round(105 * scale))
        surface.blit(name, name.get_rect(midleft=end + pygame.Vector2(12 * scale, 0)))
    return surface
