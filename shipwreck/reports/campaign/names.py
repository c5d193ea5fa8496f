"""What the campaign's things are called, and how they are described."""

from collections.abc import Mapping

from attrs import frozen

from shipwreck.reports.words import counted, listed, number_text, signed
from shipwreck.rules.campaign.battle.result import ShipResult
from shipwreck.rules.campaign.battle.sheet import BattleSheet, Force, Hiding
from shipwreck.rules.campaign.forces import Group, Mission, Mode
from shipwreck.rules.campaign.movement.contact import modes_found
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.campaign.scoring import awards
from shipwreck.rules.campaign.setting import SHIFTS_A_DAY, Setting, shift
from shipwreck.rules.campaign.setup.deployment import SCREEN_REACH
from shipwreck.rules.campaign.ships import MAGAZINES, Damage, Fate, Role, Ship, System
from shipwreck.rules.campaign.state import Award, Deed
from shipwreck.rules.campaign.tables import Readiness
from shipwreck.rules.events import Seat

PHASES = {
    Phase.MISSIONS: "Set-up",
    Phase.ORDERS: "Plot",
    Phase.INITIATIVE: "Initiative",
    Phase.THREE_SPACES: "3 spaces",
    Phase.TWO_SPACES: "2 spaces",
    Phase.ONE_SPACE: "1 space",
    Phase.REPLOT: "Re-plot",
    Phase.LAST_STEP: "Last step",
    Phase.FIRST_IMPULSE: "Impulse 1",
    Phase.SECOND_IMPULSE: "Impulse 2",
    Phase.THIRD_IMPULSE: "Impulse 3",
    Phase.REPAIRS: "Repairs",
    Phase.OVER: "Game over",
}
MISSIONS = {
    Mission.CARGO: "Cargo escort",
    Mission.AMPHIBIOUS: "Amphibious escort",
    Mission.BOOMER: "Boomer escort",
    Mission.SUB_HUNT: "Sub hunt",
    Mission.SUB_SCREEN: "Sub screen",
    Mission.PATROL: "Aggressive patrolling",
    Mission.HEAD_HUNTER: "Head hunter",
}
SYSTEMS = {system: system.value for system in System} | {System.SAMS: "SAMs", System.ASW: "ASW"}
_FATES = {
    Fate.ROLL: "",
    Fate.SCUTTLE: "to be scuttled",
    Fate.UNDER_WAY: "will get under way",
    Fate.FOUNDERS: "will founder",
}


@frozen
class MissionCard:
    title: str
    points: str
    task: str


def mission_card(setting: Setting, side: Seat, mission: Mission) -> MissionCard:
    edge = f"the {setting.side(setting.enemy(side)).home} edge"
    cargo, boomer, stakes = awards.STAKES[Role.CARGO], awards.STAKES[Role.BOOMER], awards.STAKES
    match mission:
        case Mission.CARGO:
            points = f"{signed(cargo.delivered)} a ship"
            task = f"Bring the cargo ships to {edge}, outside a lane. {signed(cargo.sunk)} for each sunk."
        case Mission.AMPHIBIOUS:
            brought = [g for g in setting.house.mission_groups if g.navy == setting.side(side).navy]
            ships = [
                stakes[ship.role] for group in brought if group.mission is mission for ship in group.ships
            ]
            points = " ".join(signed(stake.delivered) for stake in ships)
            losses = listed(signed(stake.sunk) for stake in ships)
            task = f"Bring the landing force to {edge}, outside a lane. {losses} if sunk."
        case Mission.BOOMER:
            points = signed(boomer.delivered)
            task = f"Bring the boomer undamaged into an enemy lane. {signed(boomer.sunk)} if sunk."
        case Mission.SUB_HUNT:
            points, task = f"{signed(awards.SUB_HUNT)} a boat", "Sink enemy submarines."
        case Mission.SUB_SCREEN:
            points, task = "no points", f"Extra submarines, which may start {SCREEN_REACH} spaces forward."
        case Mission.PATROL:
            points, task = (
                f"{signed(awards.LANE_PATROL)} a lane",
                "End a turn in an enemy lane with a surface warship, not a submarine.",
            )
        case Mission.HEAD_HUNTER:
            points, task = signed(awards.HEAD_HUNT), "Sink the enemy's command ship."
    return MissionCard(MISSIONS[mission], points, task)


def shift_name(turn: int) -> str:
    day, hour = shift(turn)
    return f"Day {day}, {hour:02}:00–{hour + 24 // SHIFTS_A_DAY:02}:00"


def award_text(award: Award) -> str:
    return {
        Deed.SANK: f"sinking {award.subject}",
        Deed.SCUTTLED: f"scuttling {award.subject}",
        Deed.LOST: f"losing {award.subject}",
        Deed.DELIVERED: f"bringing {award.subject} through",
        Deed.PATROLLED: f"patrolling the {award.subject} lane",
        Deed.CORRECTED: "an umpire's correction",
    }[award.deed]


def damage_name(damage: Damage) -> str:
    return {Damage.NONE: "undamaged", Damage.CRIPPLED: "crippled"}.get(damage, f"{damage} damage")


def damage_notes(ship: Ship) -> list[str]:
    """Phrases for the ship's damage and its lost systems."""
    words = [damage_name(ship.damage)] if ship.damage is not Damage.NONE else []
    words += [f"{SYSTEMS[system]} damaged" for system in ship.knocked_out]
    return words + [f"{SYSTEMS[system]} destroyed" for system in ship.destroyed]


def search_equipment(ship: Ship) -> list[str]:
    """Phrases for the ship's sonar and helicopters."""
    sonar = [f"sonar {ship.sonar}"] if ship.ship_class.sonar else []
    return sonar + ([counted(ship.helicopters, "helo")] if ship.helicopters else [])


def rounds(count: int, magazine: System) -> str:
    one = {System.MISSILES: "missile", System.SAMS: "SAM", System.TORPEDOES: "torpedo"}
    return f"{count} {(one if count == 1 else SYSTEMS).get(magazine, SYSTEMS[magazine])}"


def magazines(ship: Ship, rounds_known: bool = True) -> list[str]:
    """Phrases for the rounds left or, where those are secret, for the weapons and this battle's fire."""
    load = ship.ship_class.ammunition
    if rounds_known:
        return [rounds(ship.ammunition[m], m) for m in MAGAZINES if load[m]]
    fired = load - ship.ammunition
    return [f"{rounds(fired[m], m)} fired" if fired[m] else SYSTEMS[m] for m in MAGAZINES if load[m]]


def ship_line(ship: Ship, rounds_known: bool = True) -> str:
    return f"{ship.name} ({ship.ship_class.name}): " + (
        ", ".join(damage_notes(ship) + search_equipment(ship) + magazines(ship, rounds_known)) or "unarmed"
    )


def mode_name(mode: Mode) -> str:
    return mode.name.lower()


def hiding_note(boat: Hiding) -> str:
    return (
        f"{mode_name(boat.mode)}, {signed(boat.modifier) if boat.modifier else 'no modifier'} to be detected"
    )


def contact_table_row(setting: Setting, group: Group) -> str:
    """The group's row of the contact table, for its present plot."""
    modes = modes_found(group, setting.options)
    if not group.is_surface and group.mode is Mode.STATIONARY:
        return "anything that enters its space"
    if len(modes) == len(Mode):
        return "ships and every submarine"
    if len(modes) == len(Mode) - 1:
        return "ships and moving submarines"
    return f"ships, and {listed(map(mode_name, modes))} submarines" if modes else "surface ships only"


def battle_conditions(sheet: BattleSheet) -> str:
    return f"{'Shallow' if sheet.shallow else 'Deep'} water, {'night' if sheet.night else 'day'}"


def helicopters(force: Force) -> str:
    words = []
    for state in Readiness:
        those = [each for each in force.helicopters if each.state is state]
        clocks = listed(str(clock) for clock in sorted(each.clock for each in those if each.clock))
        when = (
            f" ({'fuel to' if state is Readiness.AIRBORNE else 'ready on'} turn {clocks})" if clocks else ""
        )
        words += [f"{len(those)} {state}{when}"] if those else []
    return ", ".join(words)


def ship_result_text(result: ShipResult) -> str:
    if result.sunk:
        return "sunk"
    words = [damage_name(result.damage)] if result.damage else []
    words += [f"{SYSTEMS[system]} knocked out" for system in result.systems]
    words += [f"{counted(result.helicopters, 'helicopter')} lost"] if result.helicopters else []
    words += [f"{rounds(result.spent[m], m)} spent" for m in MAGAZINES if result.spent[m]]
    words += ["leaves its group"] if result.detach else []
    return ", ".join(filter(None, [*words, _FATES[result.fate or Fate.ROLL]]))


def score_text(score: Mapping[Seat, int], first: Seat | None) -> str:
    """Such as '9 to 3', beginning with the points of the side that is `first`."""
    return " to ".join(number_text(score[side]) for side in sorted(score, key=lambda side: side != first))
