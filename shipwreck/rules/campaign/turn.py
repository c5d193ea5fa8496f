"""The campaign from step to step."""

from functools import partial

from attrs import evolve

from shipwreck.rules.campaign.battle import fight
from shipwreck.rules.campaign.deployment import deploy
from shipwreck.rules.campaign.events import GameEnded, Mustered, PhaseBegan, Plotted, counters
from shipwreck.rules.campaign.forces import Fleet, Group
from shipwreck.rules.campaign.initiative import first_mover
from shipwreck.rules.campaign.missions import muster
from shipwreck.rules.campaign.movement import line_up, move_on
from shipwreck.rules.campaign.phases import MOVEMENT, TURN, Phase
from shipwreck.rules.campaign.plotting import Plot
from shipwreck.rules.campaign.repairs import repair
from shipwreck.rules.campaign.replot import replots
from shipwreck.rules.campaign.scoring import leader, score_missions, totals
from shipwreck.rules.campaign.search import air_patrol
from shipwreck.rules.campaign.state import Campaign
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.referee import Referee


def step(state: Campaign, referee: Referee) -> Campaign:
    if state.battle:
        return fight(state, state.battle, referee)
    setting = state.setting
    match state.phase:
        case Phase.MISSIONS:
            fleets = tuple(muster(setting, forces, referee) for forces in state.forces)
            return evolve(state, fleets=fleets, phase=Phase.ORDERS)
        case Phase.ORDERS:
            referee.tell(PhaseBegan(Phase.ORDERS), PUBLIC)
            plotted = referee.together(partial(_orders, state, fleet, referee) for fleet in state.fleets)
            state = evolve(state, fleets=tuple(plotted), overflown=())
        case Phase.INITIATIVE:
            state = evolve(state, first=first_mover(setting, referee))
        case Phase.REPLOT:
            changed = referee.together(partial(replots, setting, fleet, referee) for fleet in state.fleets)
            state = evolve(state, fleets=tuple(changed))
        case Phase.REPAIRS:
            return _end_turn(score_missions(repair(state, referee), referee), referee)
        case _:
            state = move_on(state, referee)
    return state if state.battle else _next_phase(state, referee)


def _orders(state: Campaign, fleet: Fleet, referee: Referee) -> Fleet:
    """One side's private visit."""
    setting, side = state.setting, fleet.side
    if state.turn == 1:
        fleet = deploy(setting, state.forces[state.seats.index(side)], fleet, referee)
        referee.meanwhile(partial(Campaign.with_fleet, changed=fleet))
    else:
        enemy = next(each for each in (*state.overflown, *state.fleets) if each.side != side)
        air_patrol(side, setting.board, enemy, referee)
    fleet = referee.ask(Plot(side, setting, fleet))
    referee.tell(Plotted(side, counters(fleet, setting.house.speeds)), side)
    referee.meanwhile(partial(Campaign.with_fleet, changed=fleet))
    return fleet


def _next_phase(state: Campaign, referee: Referee) -> Campaign:
    movement = state.setting.options.movement
    phase = TURN[movement][TURN[movement].index(state.phase) + 1]
    referee.tell(PhaseBegan(phase), PUBLIC)
    state = evolve(state, phase=phase)
    return line_up(state, referee) if phase in MOVEMENT[movement] and phase is not Phase.REPLOT else state


def _end_turn(state: Campaign, referee: Referee) -> Campaign:
    fleets = tuple(
        fleet.with_groups([Group(g.name, g.side, g.at, g.ships, g.heading, g.order) for g in fleet.groups])
        for fleet in state.fleets
    )
    for fleet in fleets:
        referee.tell(Mustered(fleet.side, counters(fleet, state.setting.house.speeds)), fleet.side)
    state = evolve(state, fleets=fleets, first="", met=(), fought=(), battles=0)
    if state.turn < state.setting.turns:
        return evolve(state, turn=state.turn + 1, phase=Phase.ORDERS)
    referee.tell(GameEnded(leader(totals(state.seats, state.awards))), PUBLIC)
    return evolve(state, phase=Phase.OVER)
