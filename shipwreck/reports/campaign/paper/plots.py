"""A side's plot sheet: the plots that it has made, and rows for those to come."""

from collections import defaultdict

from shipwreck.reports.printing.pages import BLACK, BODY, MARGIN, NOTE, PAD, RULE, STRONG, Pages
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign.forces import Fleet, Mode, Order
from shipwreck.rules.campaign.view import CampaignView

_STEPS = max(Mode)
_HEADER = ("Turn", "Group", "From", *(f"Step {n + 1}" for n in range(_STEPS)), "Order", "Changes")
_SHARES = (10, 38, 12, *[12] * _STEPS, 26, 56)
_ROW = 6.2


def plot_sheet(pages: Pages, view: CampaignView, fleet: Fleet, reader: str) -> None:
    pages.begin("Plot sheet", reader)
    pages.paragraph(f"Orders: {', '.join(Order)}. The spare row is for a new group or the air patrol.", NOTE)
    edges, plotted = pages.edges(_SHARES), _plotted(view, fleet)
    pages.header(_HEADER, edges)
    for turn in range(1, view.setting.turns + 1):
        starts = [(group.name, group.at if turn == view.turn else "") for group in fleet.groups]
        rows = plotted.get(turn, [*starts, ()])
        for number, row in enumerate(rows):
            turned = pages.need(_ROW * (1 if number else min(len(rows), 12)))
            if turned:
                pages.header(_HEADER, edges)
            if turned or not number:
                pages.rule(0.35, BLACK)
                pages.write(complex(MARGIN + PAD, pages.y + _ROW / 2), str(turn), STRONG)
            top = pages.y * 1j
            pages.row(("", *row, *[""] * len(_HEADER))[: len(_HEADER)], edges, BODY, _ROW)
            pages.pen(0.15, RULE)
            pages.line(edges[1] + pages.y * 1j, edges[-1] + pages.y * 1j)
            for x in edges[1:-1]:
                pages.line(x + top, x + pages.y * 1j)
    pages.rule(0.35, BLACK)


def _plotted(view: CampaignView, fleet: Fleet) -> dict[int, list[tuple[str, ...]]]:
    plots: dict[int, tuple[e.Counter, ...]] = {}
    changes: dict[tuple[int, str], list[str]] = defaultdict(list)
    for turn, _, event in view.log:
        match event:
            case e.Plotted(fleet.side, counters):
                plots[turn] = counters
            case e.Replotted(fleet.side, group, was, to) if to != was:
                changes[turn, group].append(f"re-plot: {to or 'halt'}")
            case e.PlotCut(fleet.side, group):
                changes[turn, group].append("cut short")
            case e.Stepped(fleet.side, group, _, end, retreat=True):
                changes[turn, group].append(f"retreated to {end}")
    return {
        turn: [(c.name, c.at, *_steps(c), c.order, ", ".join(changes[turn, c.name])) for c in counters]
        for turn, counters in plots.items()
    }


def _steps(counter: e.Counter) -> tuple[str, ...]:
    return (*(counter.route or ["hold"]), *[""] * _STEPS)[:_STEPS]
