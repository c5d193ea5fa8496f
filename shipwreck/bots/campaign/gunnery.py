"""The admiral in battle: submarines' orders, targets, course, and what becomes of the damaged."""

from shipwreck.bots.campaign.staff import is_fit
from shipwreck.rules.campaign import tables
from shipwreck.rules.campaign.battle.briefing import Brief, Briefing
from shipwreck.rules.campaign.battle.combat.advice import suggested_tactics
from shipwreck.rules.campaign.battle.combat.orders import Tactics
from shipwreck.rules.campaign.battle.combat.questions import Aftermath, BattleOrders, Salvage
from shipwreck.rules.campaign.battle.sheet import Force
from shipwreck.rules.campaign.house import House
from shipwreck.rules.campaign.scoring.awards import SCUTTLING, bounty
from shipwreck.rules.campaign.ships import Damage, Fate, Kind, Ship
from shipwreck.rules.campaign.state import Stance
from shipwreck.rules.campaign.view import CampaignView

_CARGO = 4
"""What a transport of no published mission is guessed to be worth."""


def briefing(question: Briefing) -> str:
    """Attack submarines that can fight do so, and the rest keep out of it."""

    def stance(force: Force) -> Stance:
        boats = [boat.ship for boat in force.hiding]
        if any(b.kind is Kind.SUBMARINE and is_fit(b) and b.ammunition.torpedoes for b in boats):
            return Stance.ATTACK
        return question.stances(force)[-1]

    forces = [force for force in question.sheet.of(question.seat) if question.stances(force)]
    return Brief(stances=tuple((force.key, stance(force)) for force in forces)).text


def tactics(question: BattleOrders, view: CampaignView) -> Tactics:
    """The suggested orders, with each target valued for the missions that hang on her."""
    return suggested_tactics(question.sheet, question.seat, question.numbers, lambda ship: _prize(ship, view))


def _prize(ship: Ship, view: CampaignView) -> int:
    """How far the enemy ship's sinking would move the score, guessing her secret mission from her class."""
    cards = view.setting.side(view.setting.enemy(view.seat)).cards
    stakes = (c.stake(each.name) for c in cards for each in c.brings if each.ship_class == ship.ship_class)
    stake = next(filter(None, stakes), None)
    at_stake = stake.points - stake.lost if stake else _CARGO * (not ship.is_combatant)
    return ship.points + at_stake + sum(bounty(mission, ship, None) for mission in view.fleet.missions)


def salvage(question: Aftermath, house: House) -> str:
    """Scuttle a warship if the points that the enemy can expect from its foundering are more."""
    chances = tables.crippled(house.crippled).chances()
    founders = chances.get(Fate.FOUNDERS, 0) / (1 - chances.get(Fate.ROLL, 0))
    cripples = [ship for ship in question.ships if ship.damage is Damage.CRIPPLED]
    lost = [ship.name for ship in cripples if founders * ship.points > -SCUTTLING]
    return Salvage(question.crippled, tuple(lost)).text
