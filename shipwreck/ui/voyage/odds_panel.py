"""The odds of a plan, or of two side by side on one scale."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from shipwreck.art import theme
from shipwreck.reports.words import percent
from shipwreck.rules.voyage.forecast import Forecast
from shipwreck.rules.voyage.plan import Plan
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import caption
from shipwreck.ui.parts.bar import draw_name

_SHARES = {"Up to 10%": 10, "10–25%": 25, "25–50%": 50, "50–75%": 75}
_COLUMN = 84
_NAMES = ("This", "Kept")


def loss_bands(size: int) -> dict[str, range]:
    """The numbers of units in each band of loss. A small fleet leaves some bands empty."""
    tops = [0, *(size * share // 100 for share in _SHARES.values()), size - 1, size]
    spans = (range(below + 1, top + 1) for below, top in pairwise([-1, *tops]))
    return dict(zip(("None", *_SHARES, "Over 75%", "All"), spans, strict=True))


def bands_in_units(size: int) -> dict[str, range]:
    def label(span: range) -> str:
        return "–".join(map(str, dict.fromkeys((span[0], span[-1]))))

    bands = loss_bands(size).items()
    return {name if name in ("None", "All") else label(span): span for name, span in bands if span}


class Figures:
    """A forecast's sums, done once, since its fractions are very long."""

    def __init__(self, odds: Forecast, size: int) -> None:
        def chances(bands: dict[str, range]) -> dict[str, Fraction]:
            return {
                label: sum((chance for units, chance in odds.losses.items() if units in span), Fraction(0))
                for label, span in bands.items()
            }

        self.odds, self.size, self.mean_loss = odds, size, float(odds.mean_loss)
        self.by_units, self.by_share = chances(bands_in_units(size)), chances(loss_bands(size))


def draw_odds(ui: Canvas, box: Box, plans: Sequence[Plan], figures: Sequence[Figures] | None) -> None:
    """The second plan, if there is one, is the one that was kept."""
    ui.fill(box, theme.PANEL)
    room = box.inset(theme.M)
    head = room.top(26, theme.XS)
    for name, livery in reversed(list(zip(_NAMES, theme.LIVERIES, strict=True))) if len(plans) > 1 else ():
        place = head.right(_COLUMN).right(ui.width(name, theme.STRONG) + 22)
        draw_name(ui, place, name, livery, theme.STRONG, livery.pale)
    ui.text(head, "Exact odds", theme.HEADING)
    if figures is None:
        ui.text(room.top(30), "Working them out…", colour=theme.MUTED)
        return
    odds = [each.odds for each in figures]
    chances = {
        "Arrives": [each.arrives for each in odds],
        "Arrives whole": [each.whole for each in odds],
        "Turns back": [each.turns_back for each in odds],
        "Lost at sea": [each.lost for each in odds],
    }
    for label, row in chances.items():
        _draw_row(ui, room.top(28), label, [percent(chance) for chance in row], theme.BODY, theme.HEADING)
    ui.rule(room.top(theme.M))
    facts = {
        "Mean loss, in units": [f"{each.mean_loss:.1f} of {each.size}" for each in figures],
        "Zones": [str(len(plan.route.zones)) for plan in plans],
        "Turns, if all is well": [str(each.turns) for each in odds],
    }
    for label, cells in facts.items():
        _draw_row(ui, room.top(21), label, cells, theme.SMALL, theme.SMALL)
    ui.rule(room.top(theme.M))
    _draw_losses(ui, room, figures)


def _draw_row(
    ui: Canvas, row: Box, label: str, figures: Sequence[str], style: theme.Style, figure_style: theme.Style
) -> None:
    for figure in reversed(figures):
        ui.text(row.right(_COLUMN * 2 / len(figures)), figure, figure_style, align="right")
    ui.text(row, label, style)


def _draw_losses(ui: Canvas, room: Box, odds: Sequence[Figures]) -> None:
    alike = len({each.size for each in odds}) == 1
    caption(ui, room, "Units lost" if alike else "Share of the fleet lost")
    bands = [each.by_units if alike else each.by_share for each in odds]
    rows = {label: [float(each[label]) for each in bands] for label in bands[0]}
    longest, height = max(map(max, rows.values())), min(48, room.h / len(rows))
    labels = max(ui.width(label, theme.SMALL) for label in rows) + 2
    for label, chances in rows.items():
        row = room.top(height).inset(0, 2)
        ui.text(row.left(labels, theme.S), label, theme.SMALL, align="right")
        for chance, livery in zip(chances, theme.LIVERIES, strict=False):
            line = row.top(row.h / 2 if len(odds) > 1 and livery is theme.BLUE else row.h)
            bar = line.left(max(2, (line.w - 52) * chance / longest), theme.XS)
            # The kept plan's bars are hollow, so that the two differ by more than colour.
            hollow = livery is theme.RED and bar.w > 4
            ui.fill(
                bar.inset(0, line.h * 0.14),
                theme.PANEL if hollow else livery.pale,
                3,
                livery.pale if hollow else None,
            )
            ui.text(line, percent(chance), theme.CAPTION, livery.pale if len(odds) > 1 else theme.TEXT)
