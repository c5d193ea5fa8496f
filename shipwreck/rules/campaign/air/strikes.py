"""A strike as a contact, from its arrival to its result."""

from attrs import evolve

from shipwreck.rules.campaign.air.attack import attack
from shipwreck.rules.campaign.air.raids import Strike
from shipwreck.rules.campaign.battle.combat.turn import show_models
from shipwreck.rules.campaign.battle.sheet import battle_sheet
from shipwreck.rules.campaign.events import StrikeBegan
from shipwreck.rules.campaign.setting import Battles
from shipwreck.rules.campaign.state import Battle, Campaign, Stage
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.referee import Referee


def arrive(state: Campaign, strike: Strike, referee: Referee) -> Campaign:
    """Open the matchbox on the strike's target."""
    groups = state.fleet(state.setting.enemy(strike.raid.side)).groups
    attacked = tuple(group.key for group in groups if group.at == strike.at and group.is_surface)
    auto = state.setting.options.battles is Battles.AUTO
    battle = Battle(
        strike.at, attacked, Stage.BRIEFING if auto else Stage.CONTACT, built_in=auto, strike=strike
    )
    forces = battle_sheet(state, battle).surface_forces
    referee.tell(StrikeBegan(strike.at, forces, strike.raid), PUBLIC)
    attacker = state.fleet(strike.raid.side)
    state = state.with_fleet(attacker.having_seen(state.turn, [strike.at] * bool(attacked)))
    return evolve(state, battle=battle, battles=state.battles + 1)


def press_home(state: Campaign, battle: Battle, strike: Strike, referee: Referee) -> Battle:
    """Go to the table, or else fight the whole strike by the built-in rules. Nobody is briefed in private."""
    if not battle.built_in:
        return evolve(battle, stage=Stage.TABLETOP, turn=1)
    show_models(state, battle, 0, referee)
    defender, sheet = state.setting.enemy(strike.raid.side), battle_sheet(state, battle, state.seats)
    tally, lost = attack(state.setting.house, sheet, defender, strike.priority, referee)
    return evolve(battle, stage=Stage.AFTERMATH, turn=1, tally=tally, flights_lost=lost)
