"""The captain's view as plain text and as JSON."""

from collections.abc import Iterator, Sequence

from attrs import asdict

from shipwreck.reports.games import Reporter, asking_json, asking_lines, head_json, page_text
from shipwreck.reports.patrol import names
from shipwreck.reports.patrol.logbook import logbook_lines, weekly_lines
from shipwreck.reports.patrol.narration import log_lines
from shipwreck.reports.patrol.story import career as story
from shipwreck.reports.patrol.story.scenes import decision_lines
from shipwreck.reports.patrol.story.tale import last_tale, patrols, tale
from shipwreck.reports.patrol.tactics import SIGNS, choice_lines
from shipwreck.reports.words import counted
from shipwreck.rules.events import Entry
from shipwreck.rules.patrol.career import points
from shipwreck.rules.patrol.conn import Conn
from shipwreck.rules.patrol.limits import Checked
from shipwreck.rules.patrol.navigation import passage
from shipwreck.rules.patrol.state import Sortie
from shipwreck.rules.patrol.story.scenes import SceneChoice
from shipwreck.rules.patrol.tactics.questions import Choose
from shipwreck.rules.patrol.tactics.terms import Alert
from shipwreck.rules.patrol.view import PatrolView


def _log(view: PatrolView, entries: Sequence[Entry]) -> list[str]:
    if view.logbook:
        earlier = view.logbook.checks - sum(isinstance(entry.event, Checked) for entry in entries)
        return [f"{week}: {said}" for week, said in weekly_lines(entries, after=earlier)]
    return [f"{names.clock(when)}: {said}" if when else said for when, said in log_lines(entries)]


def view_json(view: PatrolView) -> dict[str, object]:
    faults = view.logbook.faults if view.logbook else view.sortie.boat.faults if view.sortie else None
    now = view.sortie.boat.now if view.sortie else None
    return {
        **head_json("patrol", view),
        "asking": asking_json(view.asking),
        "boat": view.sortie and _boat_json(view, view.sortie),
        "crew": story.crew_json(view),
        "limits": [
            {
                "area": each.area,
                "seriousness": each.seriousness,
                "limit": names.limit(each),
                "lasts": names.duration(each),
            }
            for each in (faults.breakdowns if faults else ())
        ],
        "record": [
            {
                "boat": sortie.boat.command.name,
                "ending": sortie.ending,
                "days": sortie.day,
                "sunk": [kill.ship.name for kill in sortie.kills],
                "tons": sortie.tons,
                "points": points(sortie, view.scenario).total,
                "track": list(sortie.track),
                **story.sortie_json(view, sortie),
                "story": tale(sortie, log, view.scenario),
            }
            for sortie, log in patrols(view)[: len(view.record)]
        ],
        "forces": [
            {"at": at, "ships": [ship.type.name for ship in force.ships]}
            for force in view.forces
            if now and (at := force.at(now))
        ],
        "log": _log(view, view.log),
    }


def _boat_json(view: PatrolView, sortie: Sortie) -> dict[str, object]:
    boat = sortie.boat
    return {
        "name": boat.command.name,
        "time": boat.now.isoformat(timespec="minutes"),
        "at": boat.at,
        "course": list(boat.course),
        "fuel": round(boat.fuel, 1),
        "fuel_home": round(passage(boat, view.scenario, sortie.assignment.base).fuel_home, 1),
        "battery": boat.battery,
        "torpedoes": boat.torpedoes,
        "submerged": boat.submerged,
        "damaged": boat.damaged,
        "returning": boat.returning,
        "orders": asdict(boat.orders),
        "radar": list(sortie.radar),
        "tons": sortie.tons,
        "weather": sortie.weather,
        "signs": sortie.sign,
    }


def view_text(view: PatrolView, entries: Sequence[Entry] | None = None) -> str:
    sections = [
        [view.scenario.name, *(record_line(view, sortie) for sortie in view.record)],
        _log(view, view.log if entries is None else entries),
        list(_boat_lines(view, view.sortie)) if view.sortie else [],
        list(logbook_lines(view.logbook, view.scenario.options.breakdowns)) if view.logbook else [],
        last_tale(view),
        list(story.status_lines(view)),
        list(_situation_lines(view)),
        asking_lines(view.asking),
    ]
    return page_text(sections)


def record_line(view: PatrolView, sortie: Sortie) -> str:
    ending = names.ENDINGS[sortie.ending] if sortie.ending else "At sea"
    orders = f"{names.day(sortie.sailed)}, {sortie.boat.command.name}, {sortie.assignment.place.name}"
    total = counted(points(sortie, view.scenario).total, "point")
    return f"{orders}: {ending}. {counted(len(sortie.kills), 'ship')}, {sortie.tons:,} tons, {total}."


def _boat_lines(view: PatrolView, sortie: Sortie) -> Iterator[str]:
    boat, ahead = sortie.boat, passage(sortie.boat, view.scenario, sortie.assignment.base)
    depth = "submerged" if boat.submerged else "surfaced"
    yield f"{boat.command.name}, day {sortie.day}, {names.clock(boat.now)}: {depth} at {boat.at}."
    yield f"  Fuel {boat.fuel:.0f}%, battery {boat.battery}%, {boat.torpedoes} torpedoes."
    if view.scenario.captains_game:
        yield f"  Weather: {sortie.weather}. {SIGNS[sortie.sign] * (sortie.sign is not Alert.QUIET)}".rstrip()
    yield "  Orders: {} ({})".format(*names.task(sortie, view.scenario))
    if boat.course:
        yield f"  Course for {boat.course[-1]}: {ahead.days:.1f} days, {ahead.fuel:.0f}% fuel."
    yield f"  Home from there: {ahead.fuel_home:.0f}% fuel."
    standing = (f"{name.replace('_', ' ')} {order}" for name, order in asdict(boat.orders).items())
    yield f"  Standing orders: {'; '.join(standing)}."
    yield from (f"  {part}: {limit}, {lasting}." for part, limit, lasting in names.damage_board(boat))


def _situation_lines(view: PatrolView) -> Iterator[str]:
    match question := view.question:
        case SceneChoice():
            yield from decision_lines(question)
        case Conn():
            yield " ".join(names.CALLS[call] for call in question.calls)
        case Choose():
            yield from choice_lines(question)


def _headline(view: PatrolView) -> tuple[str, str]:
    if view.logbook:
        return view.scenario.name, counted(view.logbook.checks, "weekly check")
    tons = sum(sortie.tons for sortie in filter(None, (*view.record, view.sortie)))
    progress = "Finished" if view.over else f"Day {view.sortie.day}" if view.sortie else "Refitting"
    return view.scenario.name, f"{progress} · {counted(len(view.record), 'patrol')} made · {tons:,} tons"


REPORTER = Reporter(view_json, view_text, _headline)
