"""Suggested battle orders, which a side follows when it is told to fight it out."""

from collections.abc import Callable, Iterable, Sequence
from operator import mul
from statistics import median_low

from attrs import evolve

from shipwreck.rules.campaign.battle.combat.aiming import Shooters, salvos, shooters
from shipwreck.rules.campaign.battle.combat.detection import fix_chance
from shipwreck.rules.campaign.battle.combat.expectation import Targets
from shipwreck.rules.campaign.battle.combat.numbers import Numbers
from shipwreck.rules.campaign.battle.combat.orders import Course, Fire, Tactics
from shipwreck.rules.campaign.battle.combat.weapons import Armament, armament, can_hurt, weapons_against
from shipwreck.rules.campaign.battle.sheet import BattleSheet
from shipwreck.rules.campaign.ships import SINKING, Damage, Kind, Ship, System
from shipwreck.rules.campaign.state import Stance
from shipwreck.rules.events import Seat

Prize = Callable[[Ship], float]
"""What it is worth to sink an enemy ship."""

_TURNS = 3
"""How far ahead a ship's fire is counted."""
_THREAT = 0.5
"""Points that it is worth to take one of the enemy's strength out of the battle."""
_LOSS = (0, 0.15, 0.4, 0.7, 1)
"""The share of a ship's worth that is gone at each level of damage, and when she has sunk."""
_WORTH_NAMING = 0.01


def strength(ships: Iterable[Ship], numbers: Numbers, against: Sequence[Ship]) -> float:
    """A rough measure of the harm that ships can do to these enemies, and of what they can stop."""
    return _strength(_arms(ships, numbers), numbers, _arms(against, numbers), weapons_against(against))


def _arms(ships: Iterable[Ship], numbers: Numbers) -> list[Armament]:
    return [armament(ship, numbers) for ship in ships]


def _strength(ours: list[Armament], numbers: Numbers, theirs: list[Armament], weapons: set[System]) -> float:
    total, missiles = 0.0, any(System.MISSILES in enemy.batteries for enemy in theirs)
    for batteries, sams in ours:
        for weapon, (salvo, _, hit_on, weight, rounds) in batteries.items():
            if weapon in weapons:
                shots = salvo * _TURNS // 2 if rounds is None else min(salvo * _TURNS, rounds)
                total += shots * hit_on * (weight + 4) / 100
        if missiles:
            total += sams * _TURNS * numbers.defence.area_on / 25
    return total


def suggested_screen(ships: Sequence[Ship]) -> tuple[str, ...]:
    escorts = any(ship.kind is Kind.COMBATANT for ship in ships)
    return tuple(ship.name for ship in ships if escorts and ship.kind not in (Kind.COMBATANT, Kind.SUBMARINE))


def _points(ship: Ship) -> float:
    return ship.points or SINKING


def _targets(
    ready: Shooters, ours: list[Ship], theirs: list[Ship], numbers: Numbers, prize: Prize
) -> tuple[str, ...]:
    """The best ship to fire at, and then each other that makes the turn's fire worth more."""
    enemies = {ship.name: ship for ship in theirs}
    under_fire = Targets(enemies, suggested_screen(theirs), numbers)
    arms, weapons = _arms(ours, numbers), weapons_against(ours)
    worth = {
        ship.name: prize(ship) + _THREAT * _strength([armament(ship, numbers)], numbers, arms, weapons)
        for ship in theirs
        if any(can_hurt(weapon, ship) for weapon, _ in ready)
    }

    def gain(*targets: str) -> float:
        expected = under_fire.effects(salvos(ready, targets, enemies))
        return sum(
            worth[name] * (sum(map(mul, _LOSS, effect.levels)) - _LOSS[enemies[name].damage.level])
            for name, effect in expected.items()
            if name in targets
        )

    chosen, best = list[str](), 0.0
    for name in sorted(worth, key=lambda name: (-round(gain(name), 9), name)):
        if (more := gain(*chosen, name)) > best + _WORTH_NAMING * bool(chosen):
            chosen, best = [*chosen, name], more
    return tuple(chosen)


def suggested_tactics(sheet: BattleSheet, side: Seat, numbers: Numbers, prize: Prize = _points) -> Tactics:
    """Orders for the side's next battle turn.

    Orders are public, so hidden submarines affect them only when the side has nothing else in the battle.
    """
    ours, theirs = list[Ship](), list[Ship]()
    for force in sheet.forces:
        (ours if force.side == side else theirs).extend(force.ships)
    attackers = [
        boat.ship for force in sheet.of(side) if force.stance is Stance.ATTACK for boat in force.hiding
    ]
    fighters = ours or attackers
    arms = _arms(fighters, numbers)
    forces = [evolve(force, hiding=()) if ours else force for force in sheet.of(side)]
    ready = shooters(forces, sheet.miles, fix_chance(sheet, side, numbers) > 0, Fire.FULL, numbers)
    course = _course(sheet, fighters, arms, theirs, numbers, hidden=not ours)
    return Tactics(
        course, Fire.FULL, _targets(ready, fighters, theirs, numbers, prize), suggested_screen(ours)
    )


def _course(
    sheet: BattleSheet,
    ours: list[Ship],
    arms: list[Armament],
    theirs: list[Ship],
    numbers: Numbers,
    hidden: bool,
) -> Course:
    if not theirs:
        hunters = all(ship.kind in (Kind.COMBATANT, Kind.SUBMARINE) for ship in ours)
        armed = any(weapon in each.batteries for each in arms for weapon in (System.ASW, System.TORPEDOES))
        return Course.CLOSE if armed and hunters else Course.WITHDRAW
    weapons, enemy = weapons_against(theirs), _arms(theirs, numbers)
    reaches = {
        battery.reach for each in arms for weapon, battery in each.batteries.items() if weapon in weapons
    }
    mauled = sum(ship.damage is not Damage.NONE for ship in ours) * 2 >= len(ours)
    share = (numbers.advice.mauled_below if mauled else numbers.advice.withdraw_below) / 100
    outgunned = (
        _strength(arms, numbers, enemy, weapons)
        < _strength(enemy, numbers, arms, weapons_against(ours)) * share
    )
    if not reaches or (outgunned and not hidden):
        return Course.WITHDRAW
    standoff = min((miles for miles in reaches if miles > numbers.guns.reach), default=min(reaches))
    if numbers.spotting:
        # Near enough for most of the guns, and nearer while the enemy cannot be seen.
        guns = [each.batteries[System.GUNS] for each in arms if System.GUNS in each.batteries]
        standoff = median_low(gun.reach for gun in guns) if guns else min(reaches)
        standoff *= hidden or not sheet.night or bool(sheet.fixes)
    # Stand off while the missiles last, unless the enemy is getting away.
    fleeing = any(course is Course.WITHDRAW for _, course in sheet.courses)
    return Course.HOLD if sheet.miles <= standoff and not fleeing else Course.CLOSE
