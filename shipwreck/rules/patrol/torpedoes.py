"""A salvo: the published choice of target, then our own rules for hits and duds."""

from fractions import Fraction
from functools import cache

from attrs import evolve, frozen

from shipwreck.rules.dice import Band, Mark, Modifier, Table, handful, modifiers_of
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.patrol.attack import TARGET, Target
from shipwreck.rules.patrol.boat import Boat, is_night
from shipwreck.rules.patrol.breakdowns import MID_1943
from shipwreck.rules.patrol.events import Fired
from shipwreck.rules.patrol.house import YARDS_AN_INCH, House, Rate, Torpedoes
from shipwreck.rules.patrol.shipping import Vessel
from shipwreck.rules.referee import Referee

ATTACK_HOURS = 1


@cache
def range_table(house: Torpedoes) -> Table[int]:
    bands = tuple(
        Band(row.upto, number, f"{row.inches * YARDS_AN_INCH:,} yards")
        for number, row in enumerate(house.ranges)
    )
    return Table("firing-range", "Firing range", 6, bands, "torpedoes", Mark.HOUSE, open_ended=True)


@cache
def _shots(id: str, title: str, count: int, hit_on: int) -> Table[int]:
    return handful(id, title, count, 6, hit_on, "torpedoes", Mark.HOUSE)


def dives_to_attack(boat: Boat, house: House) -> bool:
    """Whether a surfaced boat dives for this attack, as she does by day if she can."""
    by_day = not is_night(boat.now, house.sea)
    return by_day and not boat.submerged and boat.can_dive(ATTACK_HOURS, house.sea.attack_battery)


def approach_modifiers(boat: Boat, house: House) -> tuple[Modifier, ...]:
    """The range modifiers of the chart's attack, in which she dives by day and stays as she is by night."""
    submerged = boat.submerged or dives_to_attack(boat, house)
    return range_modifiers(boat, house, submerged, is_night(boat.now, house.sea))


def range_modifiers(boat: Boat, house: House, submerged: bool, night: bool) -> tuple[Modifier, ...]:
    """What lengthens or shortens the range at which she will fire."""
    speed, numbers = boat.top_speed(submerged), house.torpedoes
    values = {
        f"held to {speed}": numbers.for_speed[speed.rank],
        "surfaced by day": numbers.surfaced_by_day * (not submerged and not night),
        "drill": numbers.drill * boat.command.drilled,
    }
    return modifiers_of(values)


def by_size(ships: tuple[Vessel, ...]) -> list[int]:
    """The ships' indexes, the largest first."""
    return sorted(range(len(ships)), key=lambda n: -ships[n].type.tons)


def _chart_targets(ships: tuple[Vessel, ...]) -> dict[Target, int]:
    """The ship that each result of the target roll means. A class that is absent is left out."""
    order, rates = by_size(ships), {Rate.ESCORT: Target.ESCORT, Rate.CRUISER: Target.CRUISER}
    found = {rates[rate]: n for n in reversed(order) if (rate := ships[n].type.rate) in rates}
    return found | {Target.LARGEST: order[0]}


def roll_target(ships: tuple[Vessel, ...], referee: Referee) -> int:
    """The index of the ship that the chart's die picks. A class that is absent is rolled again."""
    found = _chart_targets(ships)
    if len(found) == 1:
        return found[Target.LARGEST]
    while (target := referee.roll(TARGET, PUBLIC)) not in found:
        pass
    return found[target]


def target_chances(ships: tuple[Vessel, ...]) -> dict[int, Fraction]:
    """The chance that `roll_target` gives each index."""
    found, rolled, chances = _chart_targets(ships), TARGET.chances(), dict[int, Fraction]()
    for target, n in found.items():
        chances[n] = chances.get(n, 0) + rolled[target] / sum(rolled[each] for each in found)
    return chances


@frozen
class Salvo:
    """Torpedoes fired together at one ship."""

    torpedoes: int
    hit_on: int
    explode_on: int

    def roll(self, referee: Referee) -> tuple[int, int]:
        """The number that hit, and the number of those that explode."""
        hits = referee.roll(_shots("torpedo-hits", "Hits", self.torpedoes, self.hit_on), PUBLIC)
        return hits, hits and referee.roll(_shots("torpedo-duds", "Explode", hits, self.explode_on), PUBLIC)


def salvo(boat: Boat, house: House, torpedoes: int, hit_on: int) -> Salvo:
    """A 1 always hits, and a 6 always misses."""
    sound = boat.type.sound_torpedoes or boat.now.date() >= MID_1943
    explode_on = house.torpedoes.explode_late if sound else house.torpedoes.explode_early
    return Salvo(torpedoes, max(1, min(5, hit_on)), explode_on)


def strike(target: Vessel, fired: Salvo, inches: int, referee: Referee) -> Vessel:
    """Fire the salvo, tell of it, and return the target with her new hits."""
    hits, exploded = fired.roll(referee)
    target = evolve(target, hits=target.hits + exploded)
    referee.tell(Fired(fired.torpedoes, target.type, inches, exploded, hits - exploded, target.sunk), PUBLIC)
    return target
