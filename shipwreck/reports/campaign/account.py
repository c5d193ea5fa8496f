"""The after-action report of a campaign."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from typing import Any

from attrs import evolve

from shipwreck.reports.account import Account, Exporter, Figure, ReportSection, ReportTable
from shipwreck.reports.campaign import air, names
from shipwreck.reports.campaign.narration import log_lines
from shipwreck.reports.campaign.score_graph import score_graph
from shipwreck.reports.campaign.snapshots import draw_snapshot, gif_frames, snapshots
from shipwreck.reports.campaign.story import headline, is_news, paragraphs
from shipwreck.reports.words import capital, counted, listed, number_text
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign.forces import Fleet
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import Event


def account(view: CampaignView) -> Account:
    sections = [
        *(_forces(view, fleet) for fleet in view.fleets),
        *_turns(view),
        *_losses(view),
        _score(view),
    ]
    kind = "After-action report" if view.over else "Report of proceedings"
    return Account(view.setting.name, f"{kind} · {_viewpoint(view)}", _summary(view), sections)


def _viewpoint(view: CampaignView) -> str:
    if len(view.fleets) == 1:
        return f"as {view.setting.side(view.seat).name} sees it"
    return "with everything shown" if view.fleets else "what both sides know"


def _summary(view: CampaignView) -> str:
    setting, ahead = view.setting, view.leader
    score = names.score_text(view.score, ahead)
    if view.over:
        verdict = f"{setting.side(ahead).name} won" if ahead else "It was a draw"
        verdict += " by concession" * bool(view.conceded)
    else:
        verdict = "On the points known, " + (f"{setting.side(ahead).name} leads" if ahead else "it is level")
    battles, lost = (
        sum(isinstance(entry.event, kind) for entry in view.log) for kind in (e.BattleBegan, e.ShipLost)
    )
    length = f"over {counted(view.turn, 'turn')}" if view.over else f"at turn {view.turn} of {setting.turns}"
    return (
        f"{' against '.join(side.name for side in setting.sides)}, {length}. {verdict}, {score}, "
        f"after {counted(battles, 'battle')} and the loss of {counted(lost, 'ship')}."
    )


def _forces(view: CampaignView, fleet: Fleet) -> ReportSection:
    """The section on a fleet's missions, and its groups as deployed."""
    cards = [names.mission_card(view.setting, fleet.side, mission) for mission in fleet.missions]
    orders = [f"{card.title} ({card.points}). {card.task}" for card in cards]
    flag = [f"The command ship was {fleet.flagship}."] if fleet.flagship else []
    musters = (m for _, _, m in view.log if isinstance(m, e.Mustered) and m.side == fleet.side)
    first = next((muster.counters for muster in musters), ())
    table = ReportTable(
        ("Group", "Start", "Ships"), [(each.name, each.at, listed(each.ships)) for each in first]
    )
    aircraft = [f"{line}." for line in air.squadron_lines(fleet, view.turn)]
    title = f"{view.setting.side(fleet.side).name}: orders and forces"
    return ReportSection(title, [*orders, *flag, *aircraft], table)


def _turns(view: CampaignView) -> Iterator[ReportSection]:
    """A section with a chart for each turn with news, and one for each run of quiet turns."""
    setting, events = view.setting, defaultdict[int, list[Event]](list)
    for turn, _, event in view.log:
        events[turn].append(event)
    last = {snapshot.turn: snapshot for snapshot in snapshots(view)}
    for news, run in groupby(sorted(events), key=lambda turn: any(map(is_news, events[turn]))):
        turns = list(run)
        if not news:
            span = f"Turns {turns[0]} to {turns[-1]}" if turns[1:] else f"Turn {turns[0]}"
            quiet = paragraphs([event for turn in turns for event in events[turn]], setting)
            yield ReportSection(span, [*quiet, "No contact was reported."])
            continue
        for turn in turns:
            snapshot = last[turn]
            fresh = {space: report for space, report in snapshot.reports.items() if report.turn == turn}
            caption = f"{names.shift_name(turn)}." + " The lines are the turn's moves." * bool(snapshot.wakes)
            chart = Figure(caption, partial(draw_snapshot, setting, evolve(snapshot, reports=fresh)))
            heading = " · ".join(filter(None, (f"Turn {turn}", headline(events[turn]))))
            yield ReportSection(heading, paragraphs(events[turn], setting), chart=chart)


def _losses(view: CampaignView) -> Iterator[ReportSection]:
    rows = [
        (lost.ship, view.setting.side(lost.side).name, lost.ship_class, capital(lost.end), turn)
        for turn, _, lost in view.log
        if isinstance(lost, e.ShipLost)
    ]
    if rows:
        yield ReportSection("Ships lost", table=ReportTable(("Ship", "Side", "Class", "Fate", "Turn"), rows))


def _score(view: CampaignView) -> ReportSection:
    name = {side.id: side.name for side in view.setting.sides}
    totals = listed(f"{name[side]} has {number_text(points)}" for side, points in view.score.items())
    secret = " Points for missions are secret until the end." * (len(view.fleets) < 2)
    rows = [(name[a.side], capital(names.award_text(a)), a.title, a.points) for a in view.awards]
    graph = Figure("The score after each turn.", partial(score_graph, view)) if rows else None
    return ReportSection(
        "The score", [f"{totals}.{secret}"], ReportTable(("Side", "For", "Mission", "Points"), rows), graph
    )


def _log(view: CampaignView) -> ReportTable:
    return ReportTable(("Turn", "Entry"), list(log_lines(view)))


def _printed_pages(pages: Any, view: CampaignView) -> Iterator[Callable[[], None]]:
    """The pages to play on. They are imported here because fpdf2 is slow to import."""
    from shipwreck.reports.campaign.paper.booklet import printed_pages

    return printed_pages(pages, view)


EXPORTER = Exporter(account, _log, gif_frames, _printed_pages)
