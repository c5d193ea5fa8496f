"""A voyage's events as sentences."""

from collections.abc import Iterable

from shipwreck.reports.words import asked_again, counted, listed, roll_sentence
from shipwreck.rules.events import AskedAgain, Entry, Event, Rolled
from shipwreck.rules.voyage import events as e
from shipwreck.rules.voyage.events import Ending
from shipwreck.rules.voyage.fleet import Fleet
from shipwreck.rules.voyage.mishaps import Mishap

ENDINGS = {
    Ending.ARRIVED: "Arrived at",
    Ending.TURNED_BACK: "Turned back to",
    Ending.LOST: "Lost in",
    Ending.STAYED: "Stayed at",
}
_MISHAPS = {
    Mishap.STORM: "A storm breaks over the fleet.",
    Mishap.REEF: "The fleet runs among reefs.",
    Mishap.WIND: "The wind sets against the fleet.",
    Mishap.OMENS: "The crews see bad omens.",
    Mishap.MUTINY: "A crew mutinies and makes off.",
    Mishap.COLLISION: "Two ships run foul of each other.",
}


def unit_codes(fleet: Fleet) -> str:
    """The fleet in short, as in '10 XT and 2 XW'."""
    return listed(f"{count} {unit}" for unit, count in fleet.units.items()) or "no units"


def force_text(fleet: Fleet, troops: int) -> str:
    ships = listed(counted(count, unit.label) for unit, count in fleet.units.items()) or "no units"
    return ships + f", with {troops:,} troop{'s' * (troops != 1)}" * bool(troops)


def mishap_text(struck: e.Struck) -> str:
    """A mishap, and what it cost."""
    share = f" ({struck.percent}% of the fleet)" * bool(struck.percent)
    sentences = (
        _MISHAPS[struck.mishap],
        f"That costs {struck.ap_lost} AP." * bool(struck.ap_lost),
        "The fleet is driven among reefs." * struck.onto_reefs,
        f"Lost{share}: {force_text(struck.lost, struck.troops_lost)}."
        if struck.lost.size
        else "No unit is lost.",
    )
    return " ".join(filter(None, sentences))


def outcome(end: e.Ended) -> str:
    where = f"{ENDINGS[end.ending]} {end.at} on turn {end.turn}"
    if not end.lost.size:
        return f"{where}, whole: {force_text(end.fleet, end.troops)}."
    left = f" Left: {force_text(end.fleet, end.troops)}." * bool(end.fleet.size)
    return f"{where}.{left} Lost: {force_text(end.lost, end.troops_lost)}."


def sentence(event: Event) -> str | None:
    match event:
        case Rolled():
            return roll_sentence(event)
        case e.Sailed(plan):
            route = plan.route
            calls = f", calling at {listed(route.calls)}" * bool(route.calls)
            way = f"from {route.start} for {route.end}{calls} ({counted(len(route.zones), 'zone')})"
            return f"Sails {way}: {force_text(plan.fleet, plan.troops)}."
        case e.TurnBegan(turn, ap):
            return f"Turn {turn}: {ap} AP."
        case e.Entered(zone, _, _, ap, homeward):
            return f"Enters {zone}{', homeward,' * homeward} with {ap} AP left."
        case e.Struck():
            return mishap_text(event)
        case e.LoyaltyChecked():
            return _loyalty(event)
        case e.TurnedBack(_, port):
            return f"The fleet turns back for {port}."
        case e.Called(port):
            return f"Puts in at {port}, which is now its port of departure."
        case e.Ended():
            return outcome(event)
        case AskedAgain():
            return asked_again(event)
    return None


def _loyalty(check: e.LoyaltyChecked) -> str:
    whose = "By the game master's check, the" if check.entered else "The"
    if check.homeward:
        mood = "stay loyal" if check.passed else "grumble"
        return f"{whose} crews {mood}, which changes nothing: they are bound for home already."
    return f"{whose} crews {'stay loyal' if check.passed else 'refuse to go on'}."


def sentences(entries: Iterable[Entry]) -> list[str]:
    return [said for entry in entries if (said := sentence(entry.event))]
