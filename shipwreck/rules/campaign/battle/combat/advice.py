"""Suggested battle orders, which a side follows when it is told to fight it out."""

from collections.abc import Iterable, Sequence

from shipwreck.rules.campaign.battle.combat.numbers import Numbers
from shipwreck.rules.campaign.battle.combat.orders import Course, Fire, Tactics
from shipwreck.rules.campaign.battle.combat.weapons import Armament, armament, weapons_against
from shipwreck.rules.campaign.battle.sheet import BattleSheet
from shipwreck.rules.campaign.ships import Damage, Kind, Ship, System
from shipwreck.rules.campaign.state import Stance
from shipwreck.rules.events import Seat

_TURNS = 3
"""How far ahead a ship's fire is counted."""
_SHOTS_A_TARGET = 8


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


def likely_targets(ships: Iterable[Ship]) -> list[Ship]:
    """The ships, best target first: the most damaged, then the softest. Cripples come last."""
    return sorted(
        ships,
        key=lambda ship: (
            ship.damage is Damage.CRIPPLED,
            -ship.damage.level,
            ship.ship_class.size + ship.ship_class.point_defence,
            ship.name,
        ),
    )


def suggested_tactics(sheet: BattleSheet, side: Seat, numbers: Numbers) -> Tactics:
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
    missiles = sum(battery.salvo for each in arms if (battery := each.batteries.get(System.MISSILES)))
    targets = likely_targets(theirs)[: max(1, round(missiles / _SHOTS_A_TARGET))]
    escorts = any(ship.kind is Kind.COMBATANT for ship in ours)
    screened = [ship.name for ship in ours if escorts and (not ship.is_combatant or ship.kind is Kind.BOOMER)]
    course = _course(sheet, fighters, arms, theirs, numbers, hidden=not ours)
    return Tactics(course, Fire.FULL, tuple(ship.name for ship in targets), tuple(screened))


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
    # Stand off while the missiles last, unless the enemy is getting away.
    fleeing = any(course is Course.WITHDRAW for _, course in sheet.courses)
    return Course.HOLD if sheet.miles <= standoff and not fleeing else Course.CLOSE
