"""What each exit is likely to be worth, found by reading ahead in whatever book is being played."""

from collections.abc import Sequence
from functools import cache
from math import inf

from shipwreck.rules.cruise.book import Do, Effect, Ending, Exit, Outcome, Paragraph, Roll, Row, table_of
from shipwreck.rules.cruise.encounter import warships
from shipwreck.rules.cruise.exits import bonus, exits_at
from shipwreck.rules.cruise.house import House, Rate
from shipwreck.rules.cruise.squadron import Ship, Ships, firepower, ships_present
from shipwreck.rules.cruise.view import CruiseView

SAFE_ODDS = 2.0
_HORIZON = 12
"""Points of the calendar. Every plan gets home within them, and is made afresh at the next exit."""
_GUESSES = {Do.SEATIME: -0.3, Do.ENCOUNTER: 0.4, Do.SICKNESS: -3, Do.LOSE_MEN: -1, Do.DAMAGE: -0.5}
_CONVOY_GUESS = {Outcome.CAPTURED: 0.2, Outcome.PRIZES: 0.6, Outcome.UNREACHED: 0.1, Outcome.BEATEN: 0.1}


def strangers_ships(rates: Sequence[Rate], house: House) -> Ships:
    return tuple(Ship(rate.name, rate, house.gunnery.british_quality) for rate in rates)


def advantage(ours: Ships, theirs: Ships, house: House) -> float:
    """How many times longer we would last than they would: guns times hull, on each side."""

    def strength(ships: Ships) -> float:
        return firepower(ships, house.gunnery) * sum(
            ship.rate.hull - ship.damage for ship in ships_present(ships)
        )

    return strength(ours) / strength(theirs) if ships_present(theirs) else inf


@cache
def _rows(roll: Roll, plus: int) -> tuple[tuple[Row, float], ...]:
    return tuple((roll.rows[row], float(chance)) for row, chance in table_of(roll).chances(plus).items())


def _time(effects: Sequence[Effect]) -> int:
    return sum(effect.number for effect in effects if effect.do in (Do.SEATIME, Do.STAY))


class Outlook:
    """Values exits by reading ahead, as if the squadron stayed as it is now.

    The search ends because `check_book` refuses any loop of paragraphs that takes no time.
    """

    def __init__(self, view: CruiseView) -> None:
        self._view, self._book, self._house = view, view.scenario.book, view.scenario.house
        self._ships = ships_present(view.standing.ships)
        self._entering = cache(self._on_entering)
        self._gain = cache(self._gain_from)

    def best(self, exits: Sequence[Exit]) -> Exit:
        left = min(_HORIZON, self._house.calendar - self._view.standing.calendar)
        return max(exits, key=lambda exit: self._leaving(exit, self._view.place, left))

    def _on_entering(self, number: int, place: int, left: int) -> float:
        here = self._book[number]
        place, left = place if here.aside else number, left - here.seatime - _time(here.effects)
        if left <= 0:
            return self._house.score.overdue
        gain = self._gain(here.effects) + here.seatime * _GUESSES[Do.SEATIME]
        gain += _GUESSES[Do.ENCOUNTER] * bool(here.encounter_on and here.encounter_to is None)
        if any(effect.do is Do.CONVOY for effect in here.effects):
            return gain + sum(
                _CONVOY_GUESS.get(outcome, 0) * self._entering(to, place, left)
                for outcome, to in here.outcomes
            )
        rest = self._after_the_roll(here, place, left)
        return gain + (self._rolling(here.roll, rest, place, left) if here.roll else rest)

    def _after_the_roll(self, here: Paragraph, place: int, left: int) -> float:
        if here.ending:
            return self._ending(here.ending)
        if here.to is not None:
            return self._entering(here.to, place, left)
        exits = exits_at(here, self._book[place])
        return max((self._leaving(exit, place, left) for exit in exits), default=0)

    def _leaving(self, exit: Exit, place: int, left: int) -> float:
        if exit.ending:
            return self._ending(exit.ending)
        left -= _time(exit.effects)
        rest = 0 if exit.to is None else self._entering(exit.to, place, left)
        return self._gain(exit.effects) + (self._rolling(exit.roll, rest, place, left) if exit.roll else rest)

    def _rolling(self, roll: Roll, rest: float, place: int, left: int) -> float:
        plus = sum(modifier.value for modifier in bonus(roll, self._view.standing))
        return sum(
            chance
            * (self._gain(row.effects) + (rest if row.to is None else self._entering(row.to, place, left)))
            for row, chance in _rows(roll, plus)
        )

    def _ending(self, ending: Ending) -> float:
        return ending.points + ending.home * len(self._ships) * self._house.score.ship_home

    def _gain_from(self, effects: tuple[Effect, ...]) -> float:
        score = self._house.score
        each = _GUESSES | {Do.PRIZES: score.prize, Do.INDIAMEN: score.indiaman, Do.ALARM: score.alarm}
        each[Do.RESUPPLY] = self._view.standing.seatime / 2
        each[Do.REFIT] = sum(ship.damage for ship in self._ships) / 4
        each[Do.CONVOY] = 2 * len(self._ships) * score.prize
        return sum(
            self._fight(effect.number) if effect.do is Do.WARSHIPS else each.get(effect.do, 0) * effect.number
            for effect in effects
        )

    def _fight(self, count: int) -> float:
        """The points expected from meeting `count` warships. A likely win counts half, for damage."""
        rates = warships(self._house.strangers.cruisers, count, self._house)
        odds = advantage(self._ships, strangers_ships(rates, self._house), self._house)
        lost = 2 * self._house.score.ship_home
        return sum(rate.points for rate in rates) / 2 if odds >= SAFE_ODDS else -lost / min(1, odds)
