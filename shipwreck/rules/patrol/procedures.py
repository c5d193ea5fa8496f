"""The patrol's procedures that can be rolled by themselves."""

import datetime

from shipwreck.rules.events import PUBLIC
from shipwreck.rules.parameters import Day, Number, SomeOf, Switch, percentage
from shipwreck.rules.patrol import attack
from shipwreck.rules.patrol.attack import Blow, Detection, Miss, Situation, air_encounter, attack_run, sights
from shipwreck.rules.patrol.breakdowns import (
    SERIOUSNESS,
    Area,
    Condition,
    Verdict,
    detailed_check,
    simple_check,
)
from shipwreck.rules.patrol.limits import EFFECTS
from shipwreck.rules.procedures import Procedure
from shipwreck.rules.referee import Referee

_S_BOAT = Switch("s-boat", "S-boat", "She is an S-boat, not a fleet boat.")
_DAMAGED = Switch("damaged", "Damaged already", "She is damaged already, so more damage is a sinking.")
_FUEL = percentage("fuel", "Fuel left", "The percentage of her fuel that is left.")


def _simple(referee: Referee, s_boat: bool, fuel: int, torpedoes: int, earlier: int) -> str:
    return simple_check(Condition(s_boat, fuel, torpedoes), earlier, referee).value


def _detailed(
    referee: Referee, s_boat: bool, fuel: int, date: datetime.date, no_radar: bool, broken: frozenset[Area]
) -> str:
    fault = detailed_check(Condition(s_boat, fuel, day=date, radar=not no_radar), tuple(broken), referee)
    return "{}-{}".format(*fault) if fault else "quiet"


def _fault_label(area: Area, seriousness: int) -> str:
    if not (effect := EFFECTS.get((area, seriousness))):
        lasts = "no effect"
    elif effect.hours:
        lasts = f"for {effect.hours} hours"
    else:
        lasts = "for the patrol" if effect.final else "to next check"
    return f"{area.title()} {seriousness}, {lasts}"


def _target(referee: Referee) -> str:
    return referee.roll(attack.TARGET, PUBLIC).value


def _boat_damage(referee: Referee) -> str:
    return "two-torpedoes" if referee.roll(attack.DAMAGE, PUBLIC) else "cannot-fire"


def _withdrawal(referee: Referee) -> str:
    return "withdraws" if referee.roll(attack.WITHDRAWAL, PUBLIC) else "lost"


def _follow_blow(referee: Referee, blow: Blow | None, damaged: bool) -> Blow | None:
    """Make the roll that the blow calls for, and return what it amounts to for this boat."""
    if attack.is_sinking(blow, damaged):
        _withdrawal(referee)
        return Blow.SUNK
    if blow is Blow.DAMAGED:
        _boat_damage(referee)
    return blow


def _sub_attack(
    referee: Referee, night: bool, air: bool, report_first: bool, escorts: int, damaged: bool
) -> str:
    if not sights(night, referee):
        return "no-contact"
    run = attack_run(Situation(air, escorts), report_first, referee)
    # The target changes no other roll, and `--dice` has the counterattack's face straight after detection's.
    if run.fired:
        _target(referee)
    return "-".join(filter(None, (run.detection, _follow_blow(referee, run.blow, damaged)))) or "no-position"


def _air_attack(referee: Referee, damaged: bool) -> str:
    met = air_encounter(referee)
    return str(met if isinstance(met, Miss) else _follow_blow(referee, met, damaged))


PROCEDURES = (
    Procedure(
        "breakdown-simple",
        "Breakdown, simple",
        "The weekly breakdown check, in its simple version",
        "simple",
        _simple,
        (
            _S_BOAT,
            _FUEL,
            percentage("torpedoes", "Torpedoes left", "The percentage of her torpedoes that are left."),
            Number("earlier", "Earlier scares", "Second rolls already made in this patrol.", 0, 0, 99),
        ),
        {
            Verdict.QUIET: "All is well",
            Verdict.SCARE: "A scare, survived",
            Verdict.RETURN: "Must turn for home",
        },
    ),
    Procedure(
        "breakdown-detailed",
        "Breakdown, detailed",
        "The weekly breakdown check, by area and seriousness",
        "detailed",
        _detailed,
        (
            _S_BOAT,
            _FUEL,
            Day("date", "Date", "The day of the check.", Condition().day),
            Switch("no-radar", "No radar", "No SJ radar is fitted."),
            SomeOf(
                "broken",
                "Broken before",
                "An area already rolled in this patrol. May be repeated.",
                {area.value: area for area in Area},
            ),
        ),
        {"quiet": "All is well"}
        | {
            f"{area}-{row.result}": _fault_label(area, row.result)
            for area in Area
            for row in SERIOUSNESS.bands
        },
    ),
    Procedure(
        "sub-attack",
        "Submarine attack",
        "How a submarine's attack on an armed force ends",
        "attack",
        _sub_attack,
        (
            Switch("night", "At night", "It is night."),
            Switch("air", "Enemy aircraft", "The enemy has an air mission in the hex."),
            Switch("report-first", "Report first", "The boat reports before she attacks."),
            Number("escorts", "Escorts", "Destroyers and escorts in the force.", 0, 0, 99),
            _DAMAGED,
        ),
        {
            "no-contact": "Sights nothing",
            "no-position": "Cannot gain position",
            "undetected": "Fires undetected",
        }
        | {
            f"{detection}-{blow}": f"{shot}, {blow.replace('-', ' ')}"
            for detection, shot in ((Detection.DURING, "Fires"), (Detection.BEFORE, "Found first"))
            for blow in Blow
        },
    ),
    Procedure(
        "air-attack",
        "Air attack",
        "What happens when a submarine meets an aircraft",
        "aircraft",
        _air_attack,
        (_DAMAGED,),
        labels={
            Miss.UNSEEN: "Neither sees the other",
            Miss.DIVES: "Sees it, and dives",
            Blow.DRIVEN_OFF: "Driven off",
            Blow.DAMAGED: "Damaged",
            Blow.SUNK: "Sunk",
        },
    ),
    Procedure(
        "target",
        "Submarine's target",
        "The ship that a submarine fires at",
        "attack",
        _target,
        labels={band.result: band.label.capitalize() for band in attack.TARGET.bands},
    ),
    Procedure(
        "boat-damage",
        "Submarine's damage",
        "What a damaged submarine can still fire",
        "damage",
        _boat_damage,
        labels={"cannot-fire": "Cannot fire", "two-torpedoes": "Two torpedoes a salvo"},
    ),
    Procedure(
        "withdrawal",
        "Submarine sinking",
        "Whether a submarine survives a sinking result",
        "damage",
        _withdrawal,
        labels={"lost": "Lost", "withdraws": "Survives, and withdraws"},
    ),
)
