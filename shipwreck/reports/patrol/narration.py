"""Events as sentences."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from shipwreck.reports.patrol import names, tactics
from shipwreck.reports.patrol.story.career import ship_name
from shipwreck.reports.patrol.story.scenes import story_sentence
from shipwreck.reports.words import asked_again, capital, counted, roll_sentence
from shipwreck.rules.events import UMPIRE, AskedAgain, Entry, Event, Rolled
from shipwreck.rules.patrol import events as e
from shipwreck.rules.patrol.limits import Checked

_REASONS = {
    e.Reason.ORDERS: "Turned for home.",
    e.Reason.BREAKDOWN: "Forced to turn for home.",
    e.Reason.STORES: "Stores are out. Turned for home.",
}
REFITS = {
    e.Refit.NONE: ("Sail as she is", "No change."),
    e.Refit.RADAR: ("Fit SJ radar", "Shows forces in the hexes round the boat, while she is surfaced."),
    e.Refit.TANKS: (
        "Convert a ballast tank",
        "More fuel, so more days before the weekly check turns against her.",
    ),
    e.Refit.DRILL: ("Drill the attack party", "She will fire from closer in."),
}
_Timed = e.Watch | e.Sailed | Checked


def last_time(entries: Sequence[Entry]) -> datetime | None:
    return next((event.when for _, _, event in reversed(entries) if isinstance(event, _Timed)), None)


def log_lines(
    entries: Iterable[Entry], rolls: bool = True, when: datetime | None = None
) -> Iterator[tuple[datetime | None, str]]:
    """Each sentence with the time of its watch. The umpire's rolls are too many to read, and are left out."""
    for _, audience, event in entries:
        if isinstance(event, _Timed):
            when = event.when
        if isinstance(event, Rolled):
            said = roll_sentence(event) if rolls and audience != UMPIRE else None
        else:
            said = _action(event) or _voyage(event) or story_sentence(event) or tactics.sentence(event)
        if said:
            yield when, said


def _action(event: Event) -> str | None:
    match event:
        case e.RadarContact(at):
            return f"Radar contact at {at}."
        case e.Hinted(name, at, heading):
            return f"Radio intelligence: {name} at {at}, heading {heading}. It may be stale."
        case e.ForceSighted(sighting, _):
            return f"Sighted {names.ships(sighting)} at {sighting.at}, heading {sighting.heading}."
        case e.Fired(torpedoes, target, _, hits, duds, sank):
            result = counted(hits, "hit") + f", {counted(duds, 'dud')}" * bool(duds)
            end = f" Sank her: {target.tons:,} tons." * sank
            return (
                f"Fired {torpedoes} at the {ship_name(target)}, range {event.yards:,} yards: {result}.{end}"
            )
        case e.RunEnded(run):
            return names.run(run)
        case e.Reported(what, credit):
            return f"Reported the {what}" + (f", for {counted(credit, 'point')}." if credit else ".")
        case e.AircraftMet(blow):
            return (
                f"Attacked by an aircraft, and {names.BLOWS[blow]}."
                if blow
                else "Saw an aircraft, and dived."
            )
        case e.Damaged(tubes):
            return f"Only {tubes} tubes can fire." if tubes else "The boat can no longer fire."
    return None


def _voyage(event: Event) -> str | None:
    match event:
        case e.Sailed(_, boat, base, _, task, place):
            return f"{boat} sails from {base}. {names.TASKS[task]}: {place}."
        case e.OrdersGiven(text):
            return f"{capital(text)}."
        case Checked():
            return names.weekly_check_text(event)
        case e.Mended(area):
            return f"The trouble with the {area} is over."
        case e.TurnedHome(reason):
            return _REASONS[reason]
        case e.Slowed():
            return "Slowed to two thirds, to make the fuel last."
        case e.TaskDone(task, place):
            return f"{names.TASKS[task]}, {place}: done."
        case e.PatrolEnded(ending, ships, tons, points):
            sunk = f"{counted(ships, 'ship')} sunk, {tons:,} tons"
            return f"{names.ENDINGS[ending]}. {sunk}; {counted(points, 'point')}."
        case e.Refitted(e.Refit.RETIRE):
            return "The captain retires, and the career is over."
        case e.Refitted(refit):
            return f"{REFITS[refit][0]}."
        case AskedAgain():
            return asked_again(event)
    return None
