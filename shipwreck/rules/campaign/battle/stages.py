"""A battle from first contact to its result. Each step plays one stage or one battle turn."""

from attrs import evolve

from shipwreck.rules.campaign import tables
from shipwreck.rules.campaign.air.strikes import press_home
from shipwreck.rules.campaign.battle.aftermath import settle
from shipwreck.rules.campaign.battle.briefing import brief_sides
from shipwreck.rules.campaign.battle.combat import turn as built_in
from shipwreck.rules.campaign.battle.helicopters import helicopter_states
from shipwreck.rules.campaign.battle.result import BattleResult
from shipwreck.rules.campaign.battle.result_text import ResultReader
from shipwreck.rules.campaign.battle.sheet import battle_sheet, engaged, hidden_ships, reveal
from shipwreck.rules.campaign.battle.tabletop import BattleCall, Call, Found, NewRange
from shipwreck.rules.campaign.events import BattleBegan, RangeOverruled
from shipwreck.rules.campaign.setting import Battles, is_night
from shipwreck.rules.campaign.state import Battle, Campaign, Stage
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.referee import Referee


def fight(state: Campaign, battle: Battle, referee: Referee) -> Campaign:
    match battle.stage:
        case Stage.SIGHTED:
            return evolve(_having_seen(state, battle), battle=_open(state, battle, referee))
        case Stage.BRIEFING if battle.strike:
            return evolve(state, battle=press_home(state, battle, battle.strike, referee))
        case Stage.BRIEFING if battle.built_in:
            return evolve(state, battle=built_in.join(state, brief_sides(state, battle, referee), referee))
        case Stage.BRIEFING:
            briefed = brief_sides(state, battle, referee)
            return evolve(state, battle=evolve(briefed, stage=Stage.TABLETOP, turn=1))
        case Stage.CONTACT | Stage.TABLETOP:
            return _ask_tabletop(state, battle, referee)
        case Stage.FIGHTING:
            return evolve(state, battle=built_in.fight_turn(state, battle, referee))
        case Stage.AFTERMATH:
            return built_in.conclude(state, battle, referee)


def _having_seen(state: Campaign, battle: Battle) -> Campaign:
    for side in {group.side for group in engaged(state, battle) if group.is_surface}:
        state = state.with_fleet(state.fleet(state.setting.enemy(side)).having_seen(state.turn, [battle.at]))
    return state


def _open(state: Campaign, battle: Battle, referee: Referee) -> Battle:
    forces = battle_sheet(state, battle).surface_forces
    referee.tell(BattleBegan(battle.at, forces), PUBLIC)
    both_surface = len({force.side for force in forces}) == 2
    table = tables.starting_range(state.setting.house.starting_range, both_surface)
    miles = referee.roll(table, PUBLIC, modifiers=table.modifiers if is_night(state.turn) else ())
    clocks = state.setting.options.helicopter_clocks
    helicopters = [
        each for group in engaged(state, battle) for each in helicopter_states(group, clocks, referee)
    ]
    auto = state.setting.options.battles is Battles.AUTO
    stage = Stage.BRIEFING if auto else Stage.CONTACT
    return evolve(battle, stage=stage, built_in=auto, miles=miles, helicopters=tuple(helicopters))


def _ask_tabletop(state: Campaign, battle: Battle, referee: Referee) -> Campaign:
    form = ResultReader(state.setting, battle_sheet(state, battle), hidden_ships(state, battle))
    match referee.ask(BattleCall(PUBLIC, form)):
        case BattleResult() as result:
            battle = reveal(state, battle, [ship.key for ship in result.ships], referee)
            return settle(state, battle, result, referee)
        case NewRange(miles):
            referee.tell(RangeOverruled(miles), PUBLIC)
            battle = evolve(battle, miles=miles, entries=battle.entries + 1)
        case Found(submarines):
            battle = evolve(reveal(state, battle, submarines, referee), entries=battle.entries + 1)
        case Call.TABLE | Call.AUTO as call:
            battle = evolve(battle, stage=Stage.BRIEFING, built_in=call is Call.AUTO)
        case Call.NEXT if tables.breaks_off(battle.turn, referee):
            battle = evolve(battle, broken_off=True, entries=battle.entries + 1)
        case Call.NEXT:
            battle = evolve(battle, turn=battle.turn + 1)
        case Call.BACK:
            battle = evolve(battle, turn=battle.turn - 1, entries=battle.entries + 1)
    return evolve(state, battle=battle)
