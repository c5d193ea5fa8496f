"""A strike's way through fighters and flak to its hits: as it is rolled, and its exact odds."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache

from shipwreck.rules.campaign.air import tables
from shipwreck.rules.campaign.air.numbers import AirNumbers
from shipwreck.rules.campaign.air.raids import Flights
from shipwreck.rules.events import PUBLIC, Seat
from shipwreck.rules.referee import Referee


def _passes(cover: int, escort: int) -> int:
    """The dice that the cover throws at the strike: one a flight, and two if no escort is left to hold it."""
    return cover + max(0, cover - escort)


def run_the_gauntlet(
    air: AirNumbers, up: Flights, flak: Callable[[int], int], sides: tuple[Seat, Seat], referee: Referee
) -> tuple[int, Flights]:
    """The hits, and the flights lost. `flak` gives the shots fired, from the most that can bear.

    `sides` are the attacker and the defender.
    """
    attacker, defender = sides

    def less(flights: int, id: str, title: str, dice: int, hit_on: int, by: Seat) -> int:
        table = tables.throw(id, title, dice, hit_on)
        return max(0, flights - referee.roll(table, PUBLIC, by=by)) if dice and flights else flights

    escort = less(up.escort, "cover-fire", "Cover on escorts", up.cover, air.dogfight_on, defender)
    cover = less(up.cover, "escort-fire", "Escorts on cover", up.escort, air.dogfight_on, attacker)
    strike = less(
        up.strike, "intercept", "Cover on strike", _passes(cover, escort), air.intercept_on, defender
    )
    strike = less(strike, "flak", "Flak", flak(strike * air.flak_a_flight), air.flak_on, defender)
    hits = strike - less(strike, "air-hits", "Hits", strike, air.hit_on, attacker)
    return hits, up - Flights(strike, escort, cover)


@lru_cache(maxsize=1024)
def _left(flights: int, dice: int, hit_on: int) -> Mapping[int, Fraction]:
    """The chance of each number of flights being left after so many shots."""
    chances = defaultdict[int, Fraction](Fraction)
    for downed, chance in tables.throw("", "", dice, hit_on).chances().items():
        chances[max(0, flights - downed)] += chance
    return chances


def hit_chances(air: AirNumbers, up: Flights, flak: int) -> dict[int, Fraction]:
    passes, through, bombing, hits = (defaultdict[int, Fraction](Fraction) for _ in range(4))
    for escort, first in _left(up.escort, up.cover, air.dogfight_on).items():
        for cover, second in _left(up.cover, up.escort, air.dogfight_on).items():
            passes[_passes(cover, escort)] += first * second
    for dice, first in passes.items():
        for strike, second in _left(up.strike, dice, air.intercept_on).items():
            through[strike] += first * second
    for strike, first in through.items():
        for left, second in _left(strike, min(flak, strike * air.flak_a_flight), air.flak_on).items():
            bombing[left] += first * second
    for strike, first in bombing.items():
        for missed, second in _left(strike, strike, air.hit_on).items():
            hits[strike - missed] += first * second
    return dict(hits)
