"""What a turn's salvos can be expected to do, worked out from the tables that they will roll on."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from math import exp, lgamma, log
from typing import NamedTuple

from shipwreck.rules.campaign.battle.combat import tables
from shipwreck.rules.campaign.battle.combat.aiming import Aim, can_screen
from shipwreck.rules.campaign.battle.combat.numbers import Numbers
from shipwreck.rules.campaign.battle.combat.weapons import armament, armour_against, can_hurt, point_defence
from shipwreck.rules.campaign.ships import DAMAGE_LEVELS, Ship, System

_SUNK = len(DAMAGE_LEVELS)
_NEGLIGIBLE = 1e-13
_Levels = tuple[float, ...]


class Effect(NamedTuple):
    """Of all the fire at one ship."""

    hits: float
    """With those that her screen takes for her."""
    levels: _Levels
    """The chance that she ends at each level of damage. The last is sunk."""


class _Incoming(NamedTuple):
    weapon: System
    shots: int
    weight: int
    area: int
    screened: bool


class Targets:
    """A side's ships under fire, of which some may be screened by the rest."""

    def __init__(self, ships: Mapping[str, Ship], screened: Collection[str], numbers: Numbers) -> None:
        self._ships, self._screened, self._numbers = ships, frozenset(screened), numbers
        unscreened = (ship for name, ship in ships.items() if screened and name not in self._screened)
        self._escorts = list(filter(can_screen, unscreened))
        self._escorts_point = sum(point_defence(ship, numbers) for ship in self._escorts)
        self._cover = sum(armament(ship, numbers).sams for ship in ships.values())

    def effects(self, salvos: Mapping[Aim, Mapping[str, int]]) -> dict[str, Effect]:
        """By target. It is exact if nothing is screened; escorts count as afloat and not otherwise busy."""
        numbers, cover, incoming = self._numbers, self._cover, defaultdict(list)
        for aim, ships in salvos.items():
            shots = sum(ships.values())
            area = min(cover, shots) * (aim.weapon is System.MISSILES)
            cover -= area
            shielded = aim.target in self._screened and any(can_hurt(aim.weapon, s) for s in self._escorts)
            weight = aim.weight - armour_against(aim.weapon, self._ships[aim.target])
            incoming[aim.target].append(_Incoming(aim.weapon, shots, weight, area, shielded))
        found = {}
        for name, fire in incoming.items():
            ship = self._ships[name]
            point = point_defence(ship, numbers) + self._escorts_point * (name in self._screened)
            found[name] = _effect(tuple(fire), point, ship.ship_class.size, ship.damage.level, numbers)
        return found


@cache
def _successes(dice: int, hit_on: int) -> dict[int, float]:
    """The chance of each count of hits, in floats: a great battle rolls thousands of dice at once."""
    hit = float(tables.shots("", "", 1, hit_on).chances().get(1, 0))
    if hit in (0, 1):
        return {round(dice * hit): 1}
    ways = (lgamma(dice + 1) - lgamma(count + 1) - lgamma(dice - count + 1) for count in range(dice + 1))
    odds = (exp(each + count * log(hit) + (dice - count) * log(1 - hit)) for count, each in enumerate(ways))
    return {count: chance for count, chance in enumerate(odds) if chance > _NEGLIGIBLE}


@lru_cache(maxsize=4096)
def _effect(fire: tuple[_Incoming, ...], point: int, size: int, level: int, numbers: Numbers) -> Effect:
    """Follows the chance of each pair of point defence left and level of damage, salvo by salvo."""
    states, expected = {(point, level): 1.0}, 0.0
    for salvo in fire:
        after: dict[tuple[int, int], float] = defaultdict(float)
        for (left, before), chance in states.items():
            for (used, hits), share in _hits(salvo, left, numbers).items():
                expected += chance * share * hits
                harm = _harm(before, hits, salvo.weight - size, salvo.screened, numbers)
                for now, part in enumerate(harm[before:], before):
                    after[left - used, now] += chance * share * part
        states = after
    levels = (sum(chance for (_, now), chance in states.items() if now == each) for each in range(_SUNK + 1))
    return Effect(expected, tuple(levels))


@lru_cache(maxsize=4096)
def _hits(salvo: _Incoming, point: int, numbers: Numbers) -> dict[tuple[int, int], float]:
    """The chance of each pair of point defence used and hits scored."""
    odds: dict[tuple[int, int], float] = defaultdict(float)
    for downed, first in _successes(salvo.area, numbers.defence.area_on).items():
        used = min(point, salvo.shots - downed) * (salvo.weapon is System.MISSILES)
        for stopped, second in _successes(used, numbers.defence.point_on).items():
            through = salvo.shots - downed - stopped
            for hits, third in _successes(through, numbers.weapon(salvo.weapon).hit_on).items():
                odds[used, hits] += first * second * third
    return odds


@lru_cache(maxsize=4096)
def _harm(level: int, hits: int, modifier: int, screened: bool, numbers: Numbers) -> _Levels:
    if not hits:
        return tuple(float(each == level) for each in range(_SUNK + 1))
    after = [0.0] * (_SUNK + 1)
    if hits > 1:
        # By halves, since a thousand hits one by one would overflow the stack.
        for was, chance in enumerate(_harm(level, hits // 2, modifier, screened, numbers)):
            for now, share in enumerate(_harm(was, hits - hits // 2, modifier, screened, numbers)):
                after[now] += chance * share
        return tuple(after)
    after[level] = taken = _successes(1, numbers.defence.screen_on).get(1, 0) * screened
    for row, odds in tables.damage(numbers.damage).chances(modifier).items():
        after[min(_SUNK, level + numbers.damage.rows[row].levels)] += (1 - taken) * float(odds)
    return tuple(after)
