"""The pieces to cut out: matchbox labels and mission cards."""

from collections.abc import Iterator

from shipwreck.art.theme import Face
from shipwreck.art.vector import Spot
from shipwreck.reports.campaign import names
from shipwreck.reports.campaign.paper.chart import badge, hatch, stipple
from shipwreck.reports.printing.pages import (
    BODY,
    GREY,
    HEADING,
    MARGIN,
    NOTE,
    STRONG,
    Pages,
    TextStyle,
    rectangle,
)
from shipwreck.rules.board import Terrain
from shipwreck.rules.campaign.setting import Setting, Side

_LABEL = 25.9, 15
"""Small enough for the end of a matchbox's tray."""
_CARD = 88, 56
_CARD_TITLE = TextStyle(HEADING.face, 17)


def _cut_outs(pages: Pages, width: float, height: float) -> Iterator[Spot]:
    """The corner of each next piece, with dashes to cut along."""
    across = int(pages.width // width)
    left = MARGIN + (pages.width - across * width) / 2
    while True:
        pages.need(height)
        for column in range(across):
            corners = rectangle(complex(left + column * width, pages.y), width, height)
            pages.pen(0.15, GREY, dash=1, gap=1)
            # Every line runs right or down, so that the dashes of neighbours fall together.
            pages.line(*corners[:3])
            pages.line(corners[0], corners[3], corners[2])
            yield corners[0]
        pages.y += height


def labels(pages: Pages, setting: Setting) -> None:
    pages.begin("Matchbox labels", "Cut along the dashes")
    board, (width, height) = setting.board, _LABEL
    for space, corner in zip(board.cells, _cut_outs(pages, width, height), strict=False):
        lane, terrain = board.lane_at(space), board.terrain_at(space)
        if terrain is Terrain.SHALLOW:
            stipple(pages, rectangle(corner + 1 + 1j, 3, height - 2))
        if lane:
            hatch(pages, rectangle(corner + width - 4 + 1j, 3, height - 2))
        note = lane.name if lane else "" if terrain is Terrain.DEEP else terrain
        style = TextStyle(Face.BOLD, 20, GREY * (terrain is Terrain.LAND))
        pages.write(corner + complex(width / 2, 6 if note else height / 2), space, style, align=0.5)
        pages.write(corner + complex(width / 2, 11.8), note, NOTE, width - 8, align=0.5)


def mission_cards(pages: Pages, setting: Setting, side: Side) -> None:
    pages.begin("Mission cards", f"The deck of {side.name}")
    width, height = _CARD
    room = width - 14
    for mission, corner in zip(side.cards, _cut_outs(pages, width, height), strict=False):
        card, at = names.mission_card(setting, side.id, mission), corner + 7
        pages.pen(0.4)
        pages.shape(rectangle(corner + 3 + 3j, width - 6, height - 6))
        pages.write(at + 10j, card.title, _CARD_TITLE, room - 8)
        badge(pages, setting, side.id, at + room - 3 + 10j, 5)
        pages.write(at + 17j, card.points, STRONG, room)
        for number, line in enumerate(pages.wrap(card.task, BODY, room)[:5]):
            pages.write(at + (24 + number * BODY.line) * 1j, line, BODY)
        pages.write(at + (height - 7) * 1j, f"Keep secret · {side.name}", NOTE, room)
