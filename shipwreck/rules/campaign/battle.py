"""A battle from first contact to its result, a stage or a battle turn to each step."""

from collections.abc import Iterable

from attrs import evolve

from shipwreck.rules.campaign import tables
from shipwreck.rules.campaign.aftermath import settle
from shipwreck.rules.campaign.briefing import brief_sides
from shipwreck.rules.campaign.events import (
    BattleBegan,
    RangeOverruled,
    SubmarineFound,
    SurfaceForce,
    lead_ship,
)
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.campaign.helicopters import helicopter_states
from shipwreck.rules.campaign.result import BattleResult
from shipwreck.rules.campaign.result_form import ResultForm
from shipwreck.rules.campaign.setting import is_night
from shipwreck.rules.campaign.sheet import battle_sheet, engaged, is_hidden
from shipwreck.rules.campaign.ships import Ship
from shipwreck.rules.campaign.state import Battle, Campaign, Stage
from shipwreck.rules.campaign.tabletop import BattleCall, Call, Found, NewRange
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.referee import Referee


def fight(state: Campaign, battle: Battle, referee: Referee) -> Campaign:
    match battle.stage:
        case Stage.SIGHTED:
            return evolve(state, battle=_open(state, battle, referee))
        case Stage.BRIEFING:
            briefed = brief_sides(state, battle, referee)
            return evolve(state, battle=evolve(briefed, stage=Stage.TABLETOP, turn=1))
        case Stage.CONTACT | Stage.TABLETOP:
            return _hear_players(state, battle, referee)


def breaks_off(battle_turn: int, referee: Referee) -> bool:
    """Rolled at the end of the battle turn."""
    return battle_turn >= tables.FIRST_BREAK_OFF and referee.roll(tables.break_off(battle_turn), PUBLIC)


def _open(state: Campaign, battle: Battle, referee: Referee) -> Battle:
    forces = tuple(
        SurfaceForce(
            force.side,
            force.heading,
            lead_ship(force.ships).ship_class.picture,
            tuple(ship.name for ship in force.ships),
        )
        for force in battle_sheet(state, battle).forces
    )
    referee.tell(BattleBegan(battle.at, forces), PUBLIC)
    both_surface = len({force.side for force in forces}) == 2
    table = tables.starting_range(state.setting.house.starting_range, both_surface)
    miles = referee.roll(table, PUBLIC, modifiers=table.modifiers if is_night(state.turn) else ())
    clocks = state.setting.options.helicopter_clocks
    helicopters = [
        each for group in engaged(state, battle) for each in helicopter_states(group, clocks, referee)
    ]
    return evolve(battle, stage=Stage.CONTACT, miles=miles, helicopters=tuple(helicopters))


def _hear_players(state: Campaign, battle: Battle, referee: Referee) -> Campaign:
    form = ResultForm(state.setting, battle_sheet(state, battle), _hidden(state, battle))
    match referee.ask(BattleCall(PUBLIC, form)):
        case BattleResult() as result:
            battle = reveal(state, battle, (ship.key for ship in result.ships), referee)
            return settle(state, battle, result, referee)
        case NewRange(miles):
            referee.tell(RangeOverruled(miles), PUBLIC)
            battle = evolve(battle, miles=miles, entries=battle.entries + 1)
        case Found(submarines):
            battle = evolve(reveal(state, battle, submarines, referee), entries=battle.entries + 1)
        case Call.TABLE:
            battle = evolve(battle, stage=Stage.BRIEFING)
        case Call.NEXT if breaks_off(battle.turn, referee):
            battle = evolve(battle, broken_off=True, entries=battle.entries + 1)
        case Call.NEXT:
            battle = evolve(battle, turn=battle.turn + 1)
    return evolve(state, battle=battle)


def _hidden(state: Campaign, battle: Battle) -> dict[Key, Ship]:
    return {
        (group.side, ship.name): ship
        for group in engaged(state, battle)
        for ship in group.ships
        if is_hidden(battle, group.side, ship)
    }


def reveal(state: Campaign, battle: Battle, ships: Iterable[Key], referee: Referee) -> Battle:
    """Put on the shared sheet those of the ships that are not on it yet."""
    hidden = _hidden(state, battle)
    found = tuple(key for key in ships if key in hidden)
    for side, name in found:
        referee.tell(SubmarineFound(side, name, hidden[side, name].ship_class.name), PUBLIC)
    return evolve(battle, found=battle.found + found)
