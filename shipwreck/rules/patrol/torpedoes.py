"""A salvo: the published choice of target, then our own rules for hits and duds."""

from functools import cache

from attrs import evolve

from shipwreck.rules.dice import Band, Mark, Modifier, Table, handful, modifiers_of
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.patrol.attack import TARGET, Target
from shipwreck.rules.patrol.boat import Boat, is_night
from shipwreck.rules.patrol.breakdowns import MID_1943
from shipwreck.rules.patrol.events import Fired
from shipwreck.rules.patrol.house import House, Rate, Torpedoes
from shipwreck.rules.patrol.shipping import Vessel
from shipwreck.rules.referee import Referee

ATTACK_HOURS = 1


@cache
def range_table(house: Torpedoes) -> Table[int]:
    bands = tuple(Band(row.upto, number, f"{row.inches} inches") for number, row in enumerate(house.ranges))
    return Table("firing-range", "Firing range", 6, bands, "torpedoes", Mark.HOUSE, open_ended=True)


@cache
def _shots(id: str, title: str, count: int, hit_on: int) -> Table[int]:
    return handful(id, title, count, 6, hit_on, "torpedoes", Mark.HOUSE)


def dives_to_attack(boat: Boat, house: House) -> bool:
    """Whether a surfaced boat dives for this attack, as she does by day if she can."""
    by_day = not is_night(boat.now, house.sea)
    return by_day and not boat.submerged and boat.can_dive(ATTACK_HOURS, house.sea.attack_battery)


def approach_modifiers(boat: Boat, house: House) -> tuple[Modifier, ...]:
    """What lengthens or shortens the range at which she will fire."""
    submerged = boat.submerged or dives_to_attack(boat, house)
    speed, numbers = boat.top_speed(submerged), house.torpedoes
    values = {
        f"held to {speed}": numbers.for_speed[speed.rank],
        "surfaced by day": numbers.surfaced_by_day * (not submerged and not is_night(boat.now, house.sea)),
        "drill": numbers.drill * boat.command.drilled,
    }
    return modifiers_of(values)


def _target(ships: tuple[Vessel, ...], referee: Referee) -> int:
    """Roll for the target, and return its index. A class of ship that is absent is rolled again."""
    by_size = sorted(range(len(ships)), key=lambda n: -ships[n].type.tons)
    rates = {Target.ESCORT: Rate.ESCORT, Target.CRUISER: Rate.CRUISER}
    found = {target: [n for n in by_size if ships[n].type.rate is rate] for target, rate in rates.items()}
    if not any(found.values()):
        return by_size[0]
    found[Target.LARGEST] = by_size
    while not (matches := found[referee.roll(TARGET, PUBLIC)]):
        pass
    return matches[0]


def fire(
    boat: Boat, ships: tuple[Vessel, ...], house: House, referee: Referee
) -> tuple[tuple[Vessel, ...], Fired]:
    """Fire a salvo, and return the ships that are still afloat and the event that was told."""
    numbers, index = house.torpedoes, _target(ships, referee)
    target = ships[index]
    row = numbers.ranges[
        referee.roll(range_table(numbers), PUBLIC, modifiers=approach_modifiers(boat, house))
    ]
    hit_on = max(1, min(5, row.hit_on + target.type.ease))
    hits = referee.roll(_shots("torpedo-hits", "Hits", boat.salvo, hit_on), PUBLIC)
    sound = boat.type.sound_torpedoes or boat.now.date() >= MID_1943
    explode_on = numbers.explode_late if sound else numbers.explode_early
    exploded = hits and referee.roll(_shots("torpedo-duds", "Explode", hits, explode_on), PUBLIC)
    target = evolve(target, hits=target.hits + exploded)
    sank = target.hits >= target.type.hits
    fired = Fired(boat.salvo, target.type, row.inches, exploded, hits - exploded, sank)
    referee.tell(fired, PUBLIC)
    return (*ships[:index], *[target] * (not sank), *ships[index + 1 :]), fired
