"""What the campaign's things are called, and how they are described."""

from collections.abc import Mapping, Sequence

from attrs import asdict, frozen

from shipwreck.reports.rulebook import either
from shipwreck.reports.words import capital, counted, listed, number_text, signed
from shipwreck.rules.campaign.battle.result import ShipResult
from shipwreck.rules.campaign.battle.sheet import BattleSheet, Force, Hiding
from shipwreck.rules.campaign.forces import Group, Mode
from shipwreck.rules.campaign.missions import Goal, Mission, Place, Quarry
from shipwreck.rules.campaign.movement.contact import modes_found
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.campaign.setting import SHIFTS_A_DAY, Setting, shift
from shipwreck.rules.campaign.setup.deployment import SCREEN_REACH
from shipwreck.rules.campaign.ships import SHELLS, Ammunition, Damage, Fate, Kind, Ship, ShipClass, System
from shipwreck.rules.campaign.state import Award, Deed
from shipwreck.rules.campaign.tables import Readiness
from shipwreck.rules.events import Seat

PHASES = {
    Phase.MISSIONS: "Set-up",
    Phase.ORDERS: "Plot",
    Phase.STRIKES: "Air strikes",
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
_SYSTEMS = {System.SAMS.value: "SAMs", System.ASW.value: "ASW"}
_RATINGS = {"asw_range": "ASW range", "salvo": "Missile salvo", "tubes": "Torpedo salvo"}
_MOST_NAMED = 6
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
    stakes, points = mission.stakes, signed(mission.points)
    ships = listed(mission.ships) if len(stakes) <= _MOST_NAMED else _many(mission.ships)
    where = {
        Place.EDGE: f"the {setting.side(setting.enemy(side)).home} edge, outside a lane",
        Place.LANE: "an enemy lane",
        None: either(mission.spaces or ["its goal"]),
    }[mission.place]
    sound, each = " undamaged" * mission.undamaged, " a ship" * (len(stakes) > 1)
    match mission.goal:
        case Goal.DELIVER:
            gains = [signed(stake.points) for stake in stakes] or [points]
            points = gains[0] + each if len(set(gains)) == 1 else " ".join(gains)
            task = f"Bring {ships or 'its ships'}{sound} to {where}."
        case Goal.REACH:
            points += " a lane" * (mission.place is Place.LANE)
            who = either(mission.ships) if stakes else "a surface warship, not a submarine"
            task = f"End a turn {'in' if mission.place is Place.LANE else 'at'} {where} with {who}{sound}."
        case Goal.SINK:
            quarry = {Quarry.SUBMARINES: "enemy submarines", Quarry.FLAGSHIP: "the enemy's command ship"}
            points += " a boat" if mission.quarry is Quarry.SUBMARINES else each
            task = f"Sink {quarry[mission.quarry] if mission.quarry else ships}."
        case None:
            points, task = "no points", f"Extra ships: {ships or 'none left'}."
    if any(stake.lost for stake in stakes):
        losses = [signed(stake.lost) for stake in stakes]
        alike = len(set(losses)) == 1
        task += f" {losses[0]} for each sunk." if alike and each else f" {listed(losses)} if sunk."
    task += f" They may start {SCREEN_REACH} spaces forward." * mission.forward
    return MissionCard(mission.name, points, task)


def _many(ships: Sequence[str]) -> str:
    return f"{len(ships)} ships ({', '.join(ships)})"


def system_name(name: str) -> str:
    """Of a system, or of a kind of ammunition."""
    return _SYSTEMS.get(name, name.replace("_", " "))


def rating_name(name: str) -> str:
    return _RATINGS.get(name, capital(name.replace("_", " ")))


def ratings(ship_class: ShipClass) -> list[str]:
    """Phrases for the class's numbers, but for its ammunition."""
    numbers = asdict(ship_class, recurse=False).items()
    return [f"{rating_name(name)} {value}" for name, value in numbers if value and isinstance(value, int)]


def class_summary(ship_class: ShipClass) -> str:
    """Its chief numbers, on one line."""
    ship = Ship("", ship_class).as_listed()
    rated = ship.ship_class
    words = [f"speed {ship.full_speed}", counted(ship.points, "point")]
    chief = ("size", "armour", "radar", "flak")
    words += [f"{name} {value}" for name in chief if (value := getattr(rated, name))]
    words += [counted(rated.guns, "gun") + f" to {rated.gun_range} miles" * bool(rated.gun_range)] * bool(
        rated.guns
    )
    return " · ".join(words + search_equipment(ship) + magazines(ship))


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
        Deed.REACHED: f"reaching {award.subject}",
        Deed.CORRECTED: "an umpire's correction",
    }[award.deed]


def damage_name(damage: Damage) -> str:
    return {Damage.NONE: "undamaged", Damage.CRIPPLED: "crippled"}.get(damage, f"{damage} damage")


def damage_notes(ship: Ship) -> list[str]:
    """Phrases for the ship's damage and its lost systems."""
    words = [damage_name(ship.damage)] if ship.damage is not Damage.NONE else []
    words += [f"{system_name(system)} damaged" for system in ship.knocked_out]
    return words + [f"{system_name(system)} destroyed" for system in ship.destroyed]


def search_equipment(ship: Ship) -> list[str]:
    """Phrases for the ship's sonar and helicopters."""
    sonar = [f"sonar {ship.sonar}"] if ship.ship_class.sonar else []
    return sonar + ([counted(ship.helicopters, "helo")] if ship.helicopters else [])


def rounds(count: int, magazine: str) -> str:
    one = (
        {"missiles": "missile", "sams": "SAM", "torpedoes": "torpedo", SHELLS: "shell"} if count == 1 else {}
    )
    return f"{count} {one.get(magazine, system_name(magazine))}"


def rounds_text(ammunition: Ammunition) -> str:
    return listed(rounds(count, name) for name, count in ammunition.kinds.items())


def magazines(ship: Ship, rounds_known: bool = True) -> list[str]:
    """Phrases for the rounds left or, where those are secret, for the weapons and this battle's fire."""
    load = ship.ship_class.ammunition
    if rounds_known:
        left = [rounds(ship.ammunition[name], name) for name in load.kinds]
        return [f"a store of {listed(left)}"] if left and ship.kind is Kind.SUPPLY else left
    if ship.kind is Kind.SUPPLY:
        return ["stores"]
    fired = load - ship.ammunition
    return [f"{rounds(fired[m], m)} fired" if fired[m] else system_name(m) for m in load.kinds]


def equipment(ship: Ship, rounds_known: bool = True) -> list[str]:
    """Phrases for what a tabletop needs to know of a ship."""
    own = [system_name(each) for each in ship.ship_class.own_systems if ship.works(each)]
    return search_equipment(ship) + magazines(ship, rounds_known) + own


def ship_line(ship: Ship, rounds_known: bool = True) -> str:
    notes = ", ".join(damage_notes(ship) + equipment(ship, rounds_known))
    return f"{ship.name} ({ship.ship_class.name})" + f": {notes}" * bool(notes)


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
    words += [f"{system_name(system)} knocked out" for system in result.systems]
    words += [f"{counted(result.helicopters, 'helicopter')} lost"] if result.helicopters else []
    words += [f"{rounds(count, name)} spent" for name, count in result.spent.kinds.items()]
    words += ["leaves its group"] if result.detach else []
    return ", ".join(filter(None, [*words, _FATES[result.fate or Fate.ROLL]]))


def score_text(score: Mapping[Seat, int], first: Seat | None) -> str:
    """Such as '9 to 3', beginning with the points of the side that is `first`."""
    return " to ".join(number_text(score[side]) for side in sorted(score, key=lambda side: side != first))
