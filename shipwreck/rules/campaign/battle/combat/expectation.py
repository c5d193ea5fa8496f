"""What a turn's salvos can be expected to do, worked out from the tables that they will roll on."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from shipwreck.rules.campaign.battle.combat import tables
from shipwreck.rules.campaign.battle.combat.aiming import Aim, can_screen
from shipwreck.rules.campaign.battle.combat.numbers import Numbers
from shipwreck.rules.campaign.battle.combat.weapons import armament, armour_against, can_hurt, point_defence
from shipwreck.rules.campaign.ships import DAMAGE_LEVELS, Ship, System

_SUNK = len(DAMAGE_LEVELS)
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


def effects(
    salvos: Mapping[Aim, Mapping[str, int]],
    enemies: Mapping[str, Ship],
    screened: Collection[str],
    numbers: Numbers,
) -> dict[str, Effect]:
    """By target. It is exact if nothing is screened; escorts are counted as afloat and not otherwise busy."""
    escorts = [ship for name, ship in enemies.items() if screened and name not in screened]
    escorts = list(filter(can_screen, escorts))
    missiles = any(aim.weapon is System.MISSILES for aim in salvos)
    cover = sum(armament(ship, numbers).sams for ship in enemies.values()) if missiles else 0
    incoming = defaultdict(list)
    for aim, ships in salvos.items():
        shots = sum(ships.values())
        area = min(cover, shots) * (aim.weapon is System.MISSILES)
        cover -= area
        shielded = aim.target in screened and any(can_hurt(aim.weapon, ship) for ship in escorts)
        weight = aim.weight - armour_against(aim.weapon, enemies[aim.target])
        incoming[aim.target].append(_Incoming(aim.weapon, shots, weight, area, shielded))
    found = {}
    for name, fire in incoming.items():
        ship = enemies[name]
        point = sum(point_defence(each, numbers) for each in (ship, *escorts * (name in screened)))
        found[name] = _effect(tuple(fire), point, ship.ship_class.size, ship.damage.level, numbers)
    return found


@cache
def _successes(dice: int, hit_on: int) -> dict[int, float]:
    return {count: float(chance) for count, chance in tables.shots("", "", dice, hit_on).chances().items()}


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
    taken = _successes(1, numbers.defence.screen_on).get(1, 0) * screened
    before = _harm(level, hits - 1, modifier, screened, numbers)
    after = [chance * taken for chance in before]
    for row, share in tables.damage(numbers.damage).chances(modifier).items():
        for was, chance in enumerate(before):
            after[min(_SUNK, was + numbers.damage.rows[row].levels)] += chance * (1 - taken) * float(share)
    return tuple(after)
