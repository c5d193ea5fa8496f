"""The patrol report: each patrol's track, sinkings and log, and the career that they make."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby

import pygame
from attrs import evolve

from shipwreck.reports.account import Account, Exporter, Figure, ReportSection, ReportTable
from shipwreck.reports.patrol import names
from shipwreck.reports.patrol.chart import picture
from shipwreck.reports.patrol.logbook import logbook_lines, weekly_lines
from shipwreck.reports.patrol.narration import log_lines
from shipwreck.reports.patrol.story import career as story
from shipwreck.reports.patrol.story.tale import patrols, tale
from shipwreck.reports.words import capital, counted, listed
from shipwreck.rules.events import Entry, Event
from shipwreck.rules.patrol import events as e
from shipwreck.rules.patrol.breakdowns import Verdict
from shipwreck.rules.patrol.career import points
from shipwreck.rules.patrol.limits import Checked
from shipwreck.rules.patrol.state import Sortie
from shipwreck.rules.patrol.tactics.events import Shelled, WeatherChanged
from shipwreck.rules.patrol.view import PatrolView


def _draw(view: PatrolView, sortie: Sortie, pixels: int) -> pygame.Surface:
    return picture(evolve(view, sortie=sortie), pixels)


def _ending(sortie: Sortie) -> str:
    return names.ENDINGS[sortie.ending] if sortie.ending else "Still at sea"


def account(view: PatrolView) -> Account:
    if view.logbook:
        checks = ReportSection("The checks", _paragraphs(weekly_lines(view.log, rolls=False)))
        summary = " ".join(map(str.strip, logbook_lines(view.logbook, view.scenario.options.breakdowns)))
        return Account(view.scenario.name, "Weekly checks", summary, [checks])
    made = patrols(view)
    sorties, career = [sortie for sortie, _ in made], len(view.scenario.assignments) > 1
    sections = [_career(view, sorties)] if career else []
    for number, (sortie, log) in enumerate(made, 1):
        title = f"Patrol {number}" if career else "The patrol"
        sections += [
            _patrol(view, sortie, log, title),
            ReportSection(f"{title}: from the log", _days(_notable(log))),
        ]
    if view.truth:
        sections.append(_truth(view))
    return Account(view.scenario.name, "Patrol report", _summary(view, sorties), sections)


def _summary(view: PatrolView, sorties: Sequence[Sortie]) -> str:
    boats = listed(dict.fromkeys(sortie.boat.command.name for sortie in sorties))
    days, ships = sum(sortie.day for sortie in sorties), sum(len(sortie.kills) for sortie in sorties)
    sunk = f"{counted(ships, 'ship')} of {sum(each.tons for each in sorties):,} tons" if ships else "nothing"
    total = counted(sum(points(sortie, view.scenario).total for sortie in sorties), "point")
    return (
        f"In {counted(days, 'day')} at sea, {boats} sank {sunk} and earned {total}. {_ending(sorties[-1])}."
    )


def _career(view: PatrolView, sorties: Sequence[Sortie]) -> ReportSection:
    rows = [
        (
            *(names.day(each.sailed), each.boat.command.name, each.assignment.place.name, _ending(each)),
            *(len(each.kills), each.tons, points(each, view.scenario).total),
        )
        for each in sorties
    ]
    columns = ("Sailed", "Boat", "Station", "Ending", "Ships", "Tons", "Points")
    return ReportSection("The career", table=ReportTable(columns, rows))


def _truth(view: PatrolView) -> ReportSection:
    rows = [
        (capital(story.ship_name(kill.ship)), kill.ship.tons, tons or 0, "Sunk" if tons else "Did not sink")
        for sortie in view.record
        for kill, tons in story.claims(view, sortie)
    ]
    table = ReportTable(("Ship", "Tons claimed", "Tons lost", "Fate"), rows)
    return ReportSection("After the war", [story.reckoning(view)], table)


def _patrol(view: PatrolView, sortie: Sortie, log: Sequence[Entry], title: str) -> ReportSection:
    assignment, score = sortie.assignment, points(sortie, view.scenario)
    orders, progress = names.task(sortie, view.scenario)
    sentences = [
        *tale(sortie, log, view.scenario),
        f"Her orders: {orders.removesuffix('.')} ({progress}). She earned {counted(score.total, 'point')}: "
        f"{score.tonnage} for tonnage, {score.reports} for reports, {score.task} for her orders"
        + f", {score.scenes} for what befell her at sea" * bool(score.scenes)
        + f" and {score.home} for coming home.",
        *story.review_lines(sortie),
    ]
    rows = [
        (capital(story.ship_name(kill.ship)), names.clock(kill.when), kill.at, kill.ship.tons)
        for kill in sortie.kills
    ]
    table = ReportTable(
        ("Sunk", "When", "Where", "Tons"), rows + [("In all", "", "", sortie.tons)] * (len(rows) > 1)
    )
    chart = Figure(
        "The boat's track." + " Each burst is a sinking." * bool(rows), partial(_draw, view, sortie)
    )
    return ReportSection(f"{title}: {assignment.place.name}", sentences, table if rows else None, chart)


def _notable(log: Sequence[Entry]) -> list[Entry]:
    def routine(event: Event) -> bool:
        if isinstance(event, Checked):
            return event.verdict is Verdict.QUIET and not event.area
        return isinstance(event, e.OrdersGiven | e.RadarContact | e.Hinted | e.Refitted | WeatherChanged)

    return [entry for entry in log if not routine(entry.event)]


def _days(log: Sequence[Entry]) -> list[str]:
    """A paragraph for each day on which something happened."""
    lines = log_lines(log, rolls=False)
    return _paragraphs((names.day(when) if when else "", said) for when, said in lines)


def _paragraphs(lines: Iterable[tuple[str, str]]) -> list[str]:
    """Runs together the sentences that share a heading."""
    groups = groupby(lines, key=lambda line: line[0])
    return [f"{head}. " * bool(head) + " ".join(said for _, said in told) for head, told in groups]


def _log(view: PatrolView) -> ReportTable:
    if view.logbook:
        return ReportTable(("Time", "Entry"), list(weekly_lines(view.log)))
    rows = [(f"{when:%Y-%m-%d %H:%M}" if when else "", said) for when, said in log_lines(view.log)]
    return ReportTable(("Time", "Entry"), rows)


def _growing(sortie: Sortie, log: Sequence[Entry]) -> Iterator[Sortie]:
    """The patrol at the start of each day that found the chart changed, and as it now stands."""
    moves, sunk, damaged, day, shown = 0, 0, False, None, None
    for _, _, event in log:
        match event:
            case e.Moved():
                moves += 1
            case e.Fired(sank=True) | Shelled(sank=True):
                sunk += 1
            case e.Damaged():
                damaged = True
            case e.Watch(when) if when.date() != day:
                if (moves, sunk) != shown:
                    track = sortie.track[: moves + 1]
                    boat = evolve(sortie.boat, now=when, at=track[-1], damaged=damaged)
                    yield evolve(sortie, boat=boat, track=track, kills=sortie.kills[:sunk])
                day, shown = when.date(), (moves, sunk)
    yield sortie


def gif_frames(view: PatrolView) -> list[Figure]:
    return [
        Figure(
            f"Day {then.day} · {names.day(then.boat.now)} · {then.tons:,} tons", partial(_draw, view, then)
        )
        for sortie, log in patrols(view)
        for then in _growing(sortie, log)
    ] or [Figure(view.scenario.name, partial(picture, view))]


EXPORTER = Exporter(account, _log, gif_frames)
