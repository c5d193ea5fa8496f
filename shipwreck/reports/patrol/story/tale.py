"""A patrol told as a story, in the captain's voice."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import pairwise

from shipwreck.reports.patrol import names
from shipwreck.reports.patrol.story.career import captain, ship_name
from shipwreck.reports.patrol.story.scenes import tubes_left
from shipwreck.reports.words import counted, listed
from shipwreck.rules.events import Entry, Event
from shipwreck.rules.patrol import events as e
from shipwreck.rules.patrol.attack import Blow
from shipwreck.rules.patrol.boat import is_night
from shipwreck.rules.patrol.house import Task
from shipwreck.rules.patrol.limits import Advice, Checked
from shipwreck.rules.patrol.scenario import Scenario
from shipwreck.rules.patrol.state import Ending, Sortie
from shipwreck.rules.patrol.story.records import Episode, SceneOpened
from shipwreck.rules.patrol.tactics import events as t
from shipwreck.rules.patrol.tactics.terms import Alert, Tactic
from shipwreck.rules.patrol.view import PatrolView

_ERRANDS = {
    Task.HUNT: "to hunt shipping in the {} area",
    Task.RECONNAISSANCE: "to see what lay at {}",
    Task.SPY: "to land an agent on {}",
    Task.SUPPLY: "to run arms and stores to {}",
    Task.LIFEGUARD: "to stand by for airmen off {}",
}
_TURNS = {
    e.Reason.ORDERS: "We turned for home.",
    e.Reason.BREAKDOWN: "A breakdown forced us to turn for home.",
    e.Reason.STORES: "With the stores eaten, we turned for home.",
}
_TACTICS = {
    Tactic.SURFACE: "We went in on the surface.",
    Tactic.SURFACE_CLOSE: "We went in on the surface, as close as we dared.",
    Tactic.PERISCOPE_CLOSE: "We crept in until they filled the periscope.",
    Tactic.DEEP: "We went deep.",
    Tactic.SILENT: "We rigged for silent running.",
    Tactic.RUN: "We ran for it on the surface.",
    Tactic.FIRE_AT_ESCORT: "We turned on the escort.",
    Tactic.FINISH: "We came back to finish her.",
    Tactic.AGAIN: "We reloaded, and went in again.",
    Tactic.GO_IN: "We took her into the harbour.",
}
_BLOWS = {
    Blow.DRIVEN_OFF: "They drove us off, but did no harm.",
    Blow.DAMAGED: "The counterattack was accurate, and she was badly shaken.",
    Blow.SUNK: "The counterattack opened her hull.",
}


def patrols(view: PatrolView) -> list[tuple[Sortie, Sequence[Entry]]]:
    """Each patrol, with its own part of the log."""
    ends = [n for n, entry in enumerate(view.log, 1) if isinstance(entry.event, e.PatrolEnded)]
    logs = (view.log[start:end] for start, end in pairwise([0, *ends, len(view.log)]))
    return list(zip(filter(None, (*view.record, view.sortie)), logs, strict=False))


def last_tale(view: PatrolView) -> list[str]:
    """That of the patrol just ended. There is none while the boat is at sea."""
    return tale(*patrols(view)[-1], view.scenario) if view.record and not view.sortie else []


def tale(sortie: Sortie, log: Sequence[Entry], scenario: Scenario) -> list[str]:
    """The paragraphs: her sailing, each watch that is worth telling, and how it ended."""
    orders, boat = sortie.assignment, sortie.boat.command.name
    under = f" under {captain(sortie.crew)}" if sortie.crew else ""
    errand = _ERRANDS[orders.task].format(orders.place.name)
    told = [f"{boat} left {orders.base.name} on {names.day(sortie.sailed)}{under}, {errand}."]
    arrived = False
    for watch, events in _watches(log):
        said = list(_sentences(events))
        if not arrived and watch.at in orders.place.spaces:
            arrived = True
            said.insert(
                0, f"We reached our station, {counted((watch.when - sortie.sailed).days, 'day')} out."
            )
        if said:
            told.append(" ".join([_dateline(watch.when, scenario), *said]))
    return [*told, _close(sortie, log)]


def _watches(log: Sequence[Entry]) -> list[tuple[e.Watch, list[Event]]]:
    watches: list[tuple[e.Watch, list[Event]]] = []
    for _, _, event in log:
        if isinstance(event, e.Watch):
            watches.append((event, []))
        elif watches:
            watches[-1][1].append(event)
    return watches


def _dateline(when: datetime, scenario: Scenario) -> str:
    part = "night" if is_night(when, scenario.house.sea) else "morning" if when.hour < 12 else "afternoon"
    return f"{when.day} {when:%B}, {part}."


def _with_articles(ships: str) -> str:
    return re.sub(r"\b1 (?=([aeiou])?)", lambda found: "an " if found[1] else "a ", ships)


def _sentences(events: Sequence[Event]) -> Iterator[str]:
    """A sighting is told only if shots or damage came of it."""
    meeting: list[str] = []
    for event in events:
        match event:
            case e.ForceSighted(sighting):
                meeting = [f"We sighted {_with_articles(names.ships(sighting))}."]
            case t.Chose(tactic) if tactic in _TACTICS and meeting:
                meeting.append(_TACTICS[tactic])
            case t.Chose(tactic) if tactic in _TACTICS:
                yield _TACTICS[tactic]
            case e.RunEnded(run) if meeting and run.blow in (None, Blow.DRIVEN_OFF):
                pass
            case e.Fired() | t.Shelled() | t.Ambushed() | e.RunEnded():
                yield from filter(None, (*meeting, _fight(event)))
                meeting = []
            case _:
                yield from filter(None, [_incident(event)])


def _fight(event: Event) -> str | None:
    match event:
        case e.Fired(torpedoes=torpedoes, target=target, hits=hits, duds=duds, sank=sank):
            fired = f"We fired {torpedoes} at the {ship_name(target)}"
            if sank:
                return f"{fired}, and she went down: {target.tons:,} tons."
            if hits:
                return (
                    f"{fired}, and hit her {'once' if hits == 1 else f'{hits} times'}, but she stayed afloat."
                )
            return (
                f"{fired}, and heard {counted(duds, 'dud')} strike her side."
                if duds
                else f"{fired}, and missed."
            )
        case t.Shelled(target=target, sank=sank, answered=answered):
            end = f"and sank her: {target.tons:,} tons" if sank else "but she got away"
            return (
                f"We manned the gun against the {ship_name(target)}, {end}."
                + " She had a gun of her own." * answered
            )
        case t.Ambushed():
            return "They were hunting us, and had found us first."
        case e.RunEnded(run) if run.blow:
            return _BLOWS[run.blow]
    return None


def _incident(event: Event) -> str | None:
    match event:
        case SceneOpened(title=title, text=text):
            return f"{title}. {text}"
        case Episode(choice=choice, text=text):
            return f"I gave the order: {choice[0].lower()}{choice[1:]}. {text}"
        case e.AircraftMet(Blow.DAMAGED | Blow.SUNK):
            return "An aircraft caught us on the surface, and its bombs fell close."
        case e.Damaged(tubes):
            return tubes_left(tubes)
        case Checked(breakdown=breakdown, advice=advice) if breakdown and advice is not Advice.NONE:
            return f"There was serious trouble with the {breakdown.area}."
        case t.SignNoticed(Alert.HUNTERS):
            return "By now the enemy had sent a group to hunt us."
        case e.TaskDone():
            return "Our orders were carried out."
        case e.TurnedHome(reason):
            return _TURNS[reason]
    return None


def _close(sortie: Sortie, log: Sequence[Entry]) -> str:
    boat, base, day = sortie.boat, sortie.assignment.base.name, names.day(sortie.boat.now)
    left = f"{boat.fuel:.0f}% of her fuel and {boat.torpedoes} of her torpedoes"
    end = {
        None: f"On {day} she is still at sea, with {left}.",
        Ending.HOME: f"She came into {base} on {day}, with {left}.",
        Ending.WITHDREW: f"Somehow she was kept afloat, and crawled back to {base}.",
        Ending.SUNK: f"Nothing was heard from {boat.command.name} after {day}.",
        Ending.ADRIFT: f"On {day} the last of the fuel was gone, and she was abandoned.",
    }[sortie.ending]
    sightings = sum(isinstance(entry.event, e.ForceSighted) for entry in log)
    sunk = listed(f"the {ship_name(kill.ship)}" for kill in sortie.kills)
    claim = f"claimed {sunk}: {sortie.tons:,} tons" if sunk else "sank nothing"
    made = counted(sightings, "sighting") if sightings else "no sighting"
    return f"{end} In {counted(sortie.day, 'day')} she made {made}, and {claim}."
