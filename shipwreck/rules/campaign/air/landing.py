"""After a strike: flights lost, airfields damaged and mended, and aircraft that have lost their deck."""

from collections import Counter

from attrs import evolve

from shipwreck.rules.campaign.air.geometry import flying_distance
from shipwreck.rules.campaign.air.raids import Launched, Strike
from shipwreck.rules.campaign.air.readiness import bases
from shipwreck.rules.campaign.air.squadrons import Airfield
from shipwreck.rules.campaign.battle.result import BattleResult
from shipwreck.rules.campaign.events import Diverted, FlightsLost
from shipwreck.rules.campaign.forces import Fleet
from shipwreck.rules.campaign.ships import DAMAGE_LEVELS, Damage
from shipwreck.rules.campaign.state import Campaign
from shipwreck.rules.referee import Referee


def count_losses(state: Campaign, strike: Strike, result: BattleResult, referee: Referee) -> Campaign:
    """Take the strike's lost flights off their squadrons, and record its damage to airfields."""
    lost, attacker = result.flights, state.fleet(strike.raid.side)
    defender = state.fleet(state.setting.enemy(attacker.side))
    attacker = _less(
        attacker, _shared(strike.strikers, lost.strike) + _shared(strike.escorts, lost.escort), referee
    )
    defender = _less(defender, _shared(strike.cover, lost.cover), referee)
    damage = {ship.name: ship.damage for ship in result.ships}
    fields = (
        evolve(field, damage=damage.get(field.name) or field.damage, struck=state.turn)
        if field.at == strike.at
        else field
        for field in defender.airfields
    )
    return state.with_fleet(attacker).with_fleet(evolve(defender, airfields=tuple(fields)))


def _shared(launched: Launched, lost: int) -> Counter[str]:
    """Each lost flight comes from the squadron that has most in the air."""
    left, losses = Counter(dict(launched)), Counter[str]()
    for _ in range(lost):
        losses[max(left, key=lambda name: left[name] - losses[name])] += 1
    return losses


def _less(fleet: Fleet, losses: Counter[str], referee: Referee) -> Fleet:
    """A squadron may have ditched already, if an earlier strike of this turn sank its carrier."""
    squadrons = []
    for each in fleet.squadrons:
        if lost := min(losses[each.name], each.strength):
            each = evolve(each, strength=each.strength - lost)
            referee.tell(FlightsLost(fleet.side, each.name, lost, each.strength), fleet.side)
        squadrons.append(each)
    return evolve(fleet, squadrons=tuple(squadrons))


def find_decks(before: Campaign, state: Campaign, referee: Referee) -> Campaign:
    """Send each squadron whose ship has gone to the nearest working base in reach. With none, it ditches.

    `before` must still have those ships.
    """
    for fleet in (fleet for fleet in state.fleets if fleet.squadrons):
        now, were, squadrons = bases(fleet), bases(before.fleet(fleet.side)), []
        for each in fleet.squadrons:
            if each.strength and each.base not in now:
                away = {
                    name: flying_distance(state.setting.board, were[each.base].at, base.at)
                    for name, base in now.items()
                    if base.damage.level < Damage.HEAVY.level
                }
                refuge = min(
                    (name for name in away if away[name] <= each.reach), key=away.__getitem__, default=None
                )
                referee.tell(Diverted(fleet.side, each.name, refuge), fleet.side)
                each = evolve(each, base=refuge, flew=state.turn) if refuge else evolve(each, strength=0)
            squadrons.append(each)
        state = state.with_fleet(evolve(fleet, squadrons=tuple(squadrons)))
    return state


def mended(field: Airfield, turn: int) -> Airfield:
    """At the end of a turn in which it was not struck, an airfield is one level better."""
    return (
        field if field.struck == turn else evolve(field, damage=DAMAGE_LEVELS[max(0, field.damage.level - 1)])
    )
