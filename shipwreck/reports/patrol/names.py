"""What the patrol's things are called, and how they are described."""

from collections import Counter
from datetime import datetime

from shipwreck.reports.words import counted, listed
from shipwreck.rules.patrol.attack import Blow, Detection, Run
from shipwreck.rules.patrol.boat import Boat
from shipwreck.rules.patrol.house import Task
from shipwreck.rules.patrol.limits import Advice, Breakdown, Checked, Radar, Speed
from shipwreck.rules.patrol.scenario import Scenario
from shipwreck.rules.patrol.shipping import Sighting
from shipwreck.rules.patrol.state import Call, Ending, Sortie
from shipwreck.rules.patrol.watch import task_is_done

TASKS = {
    Task.HUNT: "Hunt shipping",
    Task.RECONNAISSANCE: "Reconnaissance",
    Task.SPY: "Land an agent",
    Task.SUPPLY: "Supply run",
    Task.LIFEGUARD: "Lifeguard duty",
}
CALLS = {
    Call.SAILING: "Ready to sail.",
    Call.ARRIVED: "We have reached the end of our course.",
    Call.RADAR: "There is a contact on the radar.",
    Call.HINT: "Radio intelligence has something for us.",
    Call.ACTION: "The attack has left us the worse.",
    Call.AIRCRAFT: "Enemy aircraft are about.",
    Call.CHECK: "The weekly check has been made.",
    Call.FUEL: "We have little more fuel than will get us home.",
    Call.TASK: "Our orders have been carried out.",
    Call.STORES: "Stores are out, and we have turned for home.",
    Call.TIME: "You asked to be called.",
    Call.TORPEDOES: "That was the last of our torpedoes.",
    Call.DANGER: "The enemy knows that we are in these waters. It may be time to shift our station.",
}
ADVICE = {
    Advice.NONE: "",
    Advice.DIVIDED: "The officers are divided on whether it is reason to return.",
    Advice.XO_RETURN: "The executive officer says to return.",
    Advice.XO_ALONE: "The executive officer says to return; the others differ.",
    Advice.ALL_RETURN: "All the officers say to return now.",
}
ENDINGS = {
    Ending.HOME: "Safe home",
    Ending.WITHDREW: "Withdrew, badly hurt",
    Ending.SUNK: "Overdue, and presumed lost",
    Ending.ADRIFT: "Out of fuel, and abandoned",
}
BLOWS = {Blow.DRIVEN_OFF: "driven off", Blow.DAMAGED: "damaged", Blow.SUNK: "holed"}


def day(when: datetime) -> str:
    return f"{when.day} {when:%b %Y}"


def clock(when: datetime) -> str:
    return f"{when.day} {when:%b %H:%M}"


def task(sortie: Sortie, scenario: Scenario) -> tuple[str, str]:
    """What the orders are, and how far they have got."""
    kind, place = sortie.assignment.task, sortie.assignment.place
    hours = scenario.house.sea.watch_hours
    needed, done = scenario.house.task(kind).watches * hours, sortie.watches_on_task * hours
    if kind is Task.HUNT:
        step, unit = (1, "hour") if needed % 24 else (24, "day")
        length = counted(needed // step, unit)
        text, progress = f"Spend {length} in {place.name}.", f"{done // step} of {length}"
    else:
        how = "surfaced by night" if sortie.is_errand else "of daylight"
        text = f"Spend {needed} hours {how} off {place.name}, at {place.at}."
        progress = f"{done} of {needed} hours"
    return text, "done" if task_is_done(sortie, scenario) else progress


def ships(sighting: Sighting) -> str:
    counts = Counter(ship.type.name for ship in sighting.ships)
    return listed(counted(count, name) for name, count in counts.items())


def limit(breakdown: Breakdown) -> str:
    effect, words = breakdown.effect, []
    for cap, how in ((effect.submerged, "submerged"), (effect.surfaced, "surfaced")):
        words += [f"at most {cap} speed {how}"] * (cap is not Speed.FULL)
    words += [f"{effect.staying} unless returning"] * (effect.staying is not Speed.FULL)
    words += [f"{effect.hours_down} hours submerged in all"] * bool(effect.hours_down)
    words += [f"{effect.hours_down_a_day} hour submerged a day"] * bool(effect.hours_down_a_day)
    words += ["no recharging"] * (not effect.recharges) + ["no firing"] * (not effect.fires)
    words += {Radar.SHORT: ["shortest range only"], Radar.OUT: ["out"]}.get(effect.radar, [])
    return ", ".join(words)


def duration(breakdown: Breakdown) -> str:
    if breakdown.until:
        return f"until {clock(breakdown.until)}"
    return "for the patrol" if breakdown.effect.final else "until the next check"


def damage_board(boat: Boat) -> list[tuple[str, str, str]]:
    """The damage board: each part, what is wrong with it, and for how long."""
    board = [(each.area.capitalize(), limit(each), duration(each)) for each in boat.faults.breakdowns]
    if boat.damaged:
        tubes = f"{boat.tubes} torpedoes a salvo" if boat.tubes else "cannot fire"
        board.insert(0, ("Hull", f"{tubes}; more damage will sink her", "until port"))
    return board


def weekly_check_text(check: Checked) -> str:
    if breakdown := check.breakdown:
        said = f"{breakdown.area.capitalize()}: {limit(breakdown)}, {duration(breakdown)}."
        return f"{said} {ADVICE[check.advice]}".strip()
    if check.area:
        return f"A fault in the {check.area} is put right, with no harm done."
    verdicts = {"quiet": "Nothing has broken this week.", "scare": "A scare, but it is mended."}
    return verdicts.get(check.verdict, "A serious breakdown: the boat must turn for home at once.")


def run(ended: Run) -> str:
    if ended.detection is None:
        return "Could not gain position."
    if ended.blow is None:
        return "Got away undetected." if ended.detection is Detection.UNDETECTED else "Fought our way clear."
    when = "before firing" if ended.detection is Detection.BEFORE else "during the attack"
    return f"Detected {when}, and {BLOWS[ended.blow]}."
