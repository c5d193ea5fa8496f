"""The campaign's step function: one phase of a turn, or one stage of a battle, at a time."""

from functools import partial

from attrs import evolve

from shipwreck.rules.campaign.air.landing import find_decks, mended
from shipwreck.rules.campaign.air.launching import launch, sealed
from shipwreck.rules.campaign.air.orders import AirOrders
from shipwreck.rules.campaign.air.readiness import on_deck
from shipwreck.rules.campaign.air.strikes import arrive
from shipwreck.rules.campaign.battle.repairs import repair
from shipwreck.rules.campaign.battle.stages import fight
from shipwreck.rules.campaign.events import AirOrdered, GameEnded, Mustered, PhaseBegan, Plotted, counters
from shipwreck.rules.campaign.forces import Fleet
from shipwreck.rules.campaign.intel.air_patrol import Search, fly_patrols
from shipwreck.rules.campaign.movement.initiative import first_mover
from shipwreck.rules.campaign.movement.sequences import move_on
from shipwreck.rules.campaign.orders.plotting import Plot
from shipwreck.rules.campaign.orders.replot import replots
from shipwreck.rules.campaign.phases import Phase, ahead
from shipwreck.rules.campaign.scoring.awards import winner
from shipwreck.rules.campaign.scoring.missions import score_missions
from shipwreck.rules.campaign.setup.deployment import deploy
from shipwreck.rules.campaign.setup.missions import muster
from shipwreck.rules.campaign.state import Campaign
from shipwreck.rules.campaign.supply import rearm
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.referee import Referee


def step(state: Campaign, referee: Referee) -> Campaign:
    if state.battle:
        return find_decks(state, fight(state, state.battle, referee), referee)
    setting = state.setting
    match state.phase:
        case Phase.MISSIONS:
            fleets = tuple(muster(setting, forces, referee) for forces in state.forces)
            return evolve(state, fleets=fleets, phase=Phase.ORDERS)
        case Phase.ORDERS:
            referee.tell(PhaseBegan(Phase.ORDERS), PUBLIC)
            plotted = referee.together(partial(_orders, state, fleet, referee) for fleet in state.fleets)
            state = evolve(state, fleets=tuple(plotted), overflown=())
            if any(fleet.sorties for fleet in plotted) and (state := launch(state, referee)).strikes:
                referee.tell(PhaseBegan(Phase.STRIKES), PUBLIC)
                return evolve(state, phase=Phase.STRIKES)
        case Phase.STRIKES if state.strikes:
            return arrive(evolve(state, strikes=state.strikes[1:]), state.strikes[0], referee)
        case Phase.INITIATIVE:
            state = evolve(state, first=first_mover(setting, referee))
        case Phase.REPLOT:
            changed = referee.together(partial(replots, setting, fleet, referee) for fleet in state.fleets)
            state = evolve(state, fleets=tuple(changed))
        case Phase.REPAIRS:
            scored = score_missions(rearm(repair(state, referee), referee), referee)
            return _end_turn(find_decks(state, scored, referee), referee)
    return _move_on(state, referee)


def _orders(state: Campaign, fleet: Fleet, referee: Referee) -> Fleet:
    """One side's private orders: deployment on turn 1 or else its aircraft, and then its plot."""
    setting, side = state.setting, fleet.side
    if state.turn == 1:
        fleet = deploy(setting, state.forces[state.seats.index(side)], fleet, referee)
        referee.meanwhile(partial(Campaign.with_fleet, changed=fleet))
    else:
        fleet = _fly(state, fleet, referee)
    fleet = referee.ask(Plot(side, setting, fleet))
    referee.tell(Plotted(side, counters(fleet, setting.house.speeds)), side)
    referee.meanwhile(partial(Campaign.with_fleet, changed=fleet))
    return fleet


def _fly(state: Campaign, fleet: Fleet, referee: Referee) -> Fleet:
    """The side's searches, and then its air orders if it has squadrons."""
    setting, side = state.setting, fleet.side
    patrols = referee.ask(Search(side, setting.board, tuple(on_deck(fleet, state.turn).values())))
    found = fly_patrols(side, patrols, state.as_overflown(setting.enemy(side)), referee)
    if not fleet.squadrons:
        return fleet
    fleet = fleet.having_seen(state.turn, found)
    sorties = referee.ask(AirOrders(side, setting, fleet, state.turn, tuple(patrols)))
    referee.tell(AirOrdered(side, sorties), side)
    return sealed(fleet, sorties)


def _move_on(state: Campaign, referee: Referee) -> Campaign:
    """Play the movement phases that come next, up to a battle or a phase that needs a step of its own."""
    moving, phase = ahead(state.setting.options.movement, state.phase)
    if moving or state.moves:
        state = move_on(state, moving, referee)
        if state.battle:
            return state
    referee.tell(PhaseBegan(phase), PUBLIC)
    return evolve(state, phase=phase)


def _end_turn(state: Campaign, referee: Referee) -> Campaign:
    fleets = tuple(
        fleet.with_groups(
            [g.with_plot((), g.heading, g.order) if g.plotted or g.moved else g for g in fleet.groups]
        )
        for fleet in state.fleets
    )
    fleets = tuple(
        evolve(fleet, airfields=tuple(mended(each, state.turn) for each in fleet.airfields))
        if fleet.airfields
        else fleet
        for fleet in fleets
    )
    for fleet in fleets:
        referee.tell(Mustered(fleet.side, counters(fleet, state.setting.house.speeds)), fleet.side)
    state = evolve(state, fleets=fleets, first="", met=(), fought=(), veterans=(), battles=0)
    if state.turn < state.setting.turns:
        return evolve(state, turn=state.turn + 1, phase=Phase.ORDERS)
    referee.tell(GameEnded(winner(state.seats, state.awards)), PUBLIC)
    return evolve(state, phase=Phase.OVER)
