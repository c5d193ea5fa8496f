"""Boxes to tick with a pencil."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum

from attrs import frozen

from shipwreck.art.vector import Spot
from shipwreck.reports.printing.pages import LABEL, MARGIN, SMALL, Pages, rectangle

LINE = 4.3
_SIDE, _GAP, _BETWEEN_RUNS = 2.6, 0.5, 4


class BoxMark(Enum):
    """How a box is marked. The value is the number of strokes."""

    EMPTY = 0
    SLASHED = 1
    CROSSED = 2


@frozen
class TickBox:
    tick: BoxMark
    caption: str = ""


BoxRun = tuple[str, Sequence[TickBox]]
PlacedItem = tuple[Spot, str | TickBox]


def tally(total: int, used: int) -> list[TickBox]:
    """`total` boxes, of which the first `used` are crossed."""
    return [TickBox(BoxMark.CROSSED if number < used else BoxMark.EMPTY) for number in range(total)]


def lay_out(pages: Pages, runs: Iterable[BoxRun]) -> list[list[PlacedItem]]:
    """Lines of labels and boxes. A run is broken only if it is longer than a line."""
    lines: list[list[PlacedItem]] = []
    x = pages.width
    for label, boxes in runs:
        items = list(_widths(pages, label, boxes)) if boxes else []
        for number, (item, width) in enumerate(items):
            if x + (width if number else sum(each for _, each in items)) > pages.width:
                lines.append([])
                x = items[0][1] if number else 0
            lines[-1].append((MARGIN + x, item))
            x += width
        x += _BETWEEN_RUNS * bool(items)
    return lines


def _widths(pages: Pages, label: str, boxes: Sequence[TickBox]) -> Iterator[tuple[str | TickBox, float]]:
    yield label, pages.measure(label, LABEL) + 1.5
    for number, box in enumerate(boxes, 1):
        # Plain boxes come in fives, to be counted at a glance.
        after = pages.measure(box.caption, SMALL) + 2.3 if box.caption else number % 5 == 0
        yield box, _SIDE + _GAP + after


def draw(pages: Pages, lines: Iterable[list[PlacedItem]]) -> None:
    for line in lines:
        pages.need(LINE)
        pages.pen(0.18)
        for x, item in line:
            at = x + (pages.y + LINE / 2) * 1j
            if isinstance(item, str):
                pages.write(at, item, LABEL)
                continue
            corners = rectangle(at - _SIDE / 2 * 1j, _SIDE, _SIDE)
            pages.shape(corners)
            for stroke in (corners[1::2], corners[::2])[: item.tick.value]:
                pages.line(*stroke)
            if item.caption:
                pages.write(at + _SIDE + 0.8, item.caption, SMALL)
        pages.y += LINE
