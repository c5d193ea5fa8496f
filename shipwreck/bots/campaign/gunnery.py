"""The admiral in battle: submarines' orders, targets, course, and what becomes of the damaged."""

from collections.abc import Sequence
from functools import cache

from attrs import evolve

from shipwreck.bots.campaign.staff import is_fit
from shipwreck.rules.campaign import tables
from shipwreck.rules.campaign.battle.briefing import Brief, Briefing
from shipwreck.rules.campaign.battle.combat import tables as battle_tables
from shipwreck.rules.campaign.battle.combat.advice import THREAT, strength
from shipwreck.rules.campaign.battle.combat.numbers import Harm, Numbers
from shipwreck.rules.campaign.battle.combat.orders import Course, Fire, Tactics
from shipwreck.rules.campaign.battle.combat.questions import Aftermath, BattleOrders, Salvage
from shipwreck.rules.campaign.battle.combat.weapons import armament, point_defence
from shipwreck.rules.campaign.battle.sheet import Force
from shipwreck.rules.campaign.house import House
from shipwreck.rules.campaign.scoring.awards import SCUTTLING, bounty
from shipwreck.rules.campaign.ships import Damage, Fate, Kind, Ship, System
from shipwreck.rules.campaign.state import Stance
from shipwreck.rules.campaign.view import CampaignView

_SHIP_KILLERS = (System.MISSILES, System.TORPEDOES, System.GUNS)
_FACES = 10
_TOO_MANY = 99
_CARGO = 4
"""What a transport of no published mission is guessed to be worth."""
_LAST_TARGET = 0.6
"""Another target is named while this share of the hits that it needs is left."""
_GIVE_UP = 0.7
"""Withdraw when our strength is less than this share of theirs."""


def briefing(question: Briefing) -> str:
    """Attack submarines that can fight do so, unless they are alone against a strong screen of warships."""
    sheet = question.sheet
    theirs = [ship for (side, _), ship in sheet.ships.items() if side != question.seat]
    hunters = sum(ship.is_warship and is_fit(ship) for ship in theirs)
    alone = not any(force.ships for force in sheet.of(question.seat))
    hopeless = alone and hunters >= _TOO_MANY and all(ship.is_combatant for ship in theirs)

    def stance(force: Force) -> Stance:
        boats = [boat.ship for boat in force.hiding]
        if not hopeless and any(
            b.kind is Kind.SUBMARINE and is_fit(b) and b.ammunition.torpedoes for b in boats
        ):
            return Stance.ATTACK
        return question.stances(force)[-1]

    forces = [force for force in question.sheet.of(question.seat) if question.stances(force)]
    return Brief(stances=tuple((force.key, stance(force)) for force in forces)).text


def tactics(question: BattleOrders, view: CampaignView) -> Tactics:
    sheet, numbers, advice = question.sheet, question.numbers, question.advice
    theirs = [ship for (side, _), ship in sheet.ships.items() if side != question.seat]
    ours = [
        ship
        for force in sheet.of(question.seat)
        for ship in (force.every_ship if force.stance is Stance.ATTACK else force.ships)
    ]
    if not theirs or not ours:
        return advice
    targets, spare = _share_out(ours, theirs, sheet.miles, view)
    orders = evolve(advice, targets=targets, fire=Fire.HALF if spare else Fire.FULL)
    if advice.course is Course.WITHDRAW:
        return orders
    in_sight = any(force.ships for force in sheet.of(question.seat))
    if in_sight and strength(ours, numbers, theirs) < _GIVE_UP * strength(theirs, numbers, ours):
        return evolve(orders, course=Course.WITHDRAW)
    return orders


def _share_out(
    ours: Sequence[Ship], theirs: Sequence[Ship], miles: int, view: CampaignView
) -> tuple[tuple[str, ...], bool]:
    """The best targets that this turn's fire should cripple, and whether half fire would be enough."""
    numbers, afloat = view.setting.house.battle, [ship for ship in theirs if not ship.is_submarine]
    hits = {weapon: _expected_hits(ours, afloat, weapon, miles, numbers) for weapon in _SHIP_KILLERS}
    total = sum(count for count, _ in hits.values())
    weight = round(sum(count * weight for count, weight in hits.values()) / total) if total else 0

    def hits_needed(ship: Ship) -> float:
        # Crippling is enough: the rest of the salvo, or the sea, does the remainder.
        levels = max(1, Damage.CRIPPLED.level - ship.damage.level)
        stopped = point_defence(ship, numbers) * numbers.defence.point_on / _FACES
        each = max(0.1, _levels_a_hit(numbers.damage, weight - ship.ship_class.size - ship.ship_class.armour))
        return levels / each + stopped * bool(hits[System.MISSILES][0])

    def value(ship: Ship) -> float:
        return (_prize(ship, view) + THREAT * strength([ship], numbers, ours)) / hits_needed(ship)

    targets, left = list[str](), total
    for ship in sorted(afloat, key=lambda ship: (-value(ship), ship.name)):
        if targets and left < hits_needed(ship) * _LAST_TARGET:
            break
        targets.append(ship.name)
        left -= hits_needed(ship)
    boats = sorted((ship for ship in theirs if ship.is_submarine), key=lambda ship: -_prize(ship, view))
    return (*targets, *(boat.name for boat in boats[:1])), not boats and left > total / 2


def _prize(ship: Ship, view: CampaignView) -> int:
    """How far the enemy ship's sinking would move the score, guessing her secret mission from her class."""
    cards = view.setting.side(view.setting.enemy(view.seat)).cards
    stakes = (c.stake(each.name) for c in cards for each in c.brings if each.ship_class == ship.ship_class)
    stake = next(filter(None, stakes), None)
    at_stake = stake.points - stake.lost if stake else _CARGO * (not ship.is_combatant)
    return ship.points + at_stake + sum(bounty(mission, ship, None) for mission in view.fleet.missions)


def _expected_hits(
    ours: Sequence[Ship], theirs: Sequence[Ship], weapon: System, miles: int, numbers: Numbers
) -> tuple[float, float]:
    """The hits that a weapon should score through the area defence, and their mean weight."""
    batteries = filter(None, (armament(ship, numbers).batteries.get(weapon) for ship in ours))
    salvos = [(battery.salvo, battery.weight) for battery in batteries if miles <= battery.reach]
    if not (shots := sum(count for count, _ in salvos)):
        return 0, 0
    cover = sum(armament(ship, numbers).sams for ship in theirs) * (weapon is System.MISSILES)
    through = shots - min(shots, cover) * numbers.defence.area_on / _FACES
    return through * numbers.weapon(weapon).hit_on / _FACES, sum(n * weight for n, weight in salvos) / shots


@cache
def _levels_a_hit(harm: Harm, modifier: int) -> float:
    chances = battle_tables.damage(harm).chances(modifier)
    return float(sum(chance * harm.rows[row].levels for row, chance in chances.items()))


def salvage(question: Aftermath, house: House) -> str:
    """Scuttle a warship if the points that the enemy can expect from its foundering are more."""
    chances = tables.crippled(house.crippled).chances()
    founders = chances.get(Fate.FOUNDERS, 0) / (1 - chances.get(Fate.ROLL, 0))
    cripples = [ship for ship in question.ships if ship.damage is Damage.CRIPPLED]
    lost = [ship.name for ship in cripples if founders * ship.points > -SCUTTLING]
    return Salvage(question.crippled, tuple(lost)).text
