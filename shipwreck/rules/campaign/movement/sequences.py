"""The phases of movement, in the phased and the simultaneous sequence."""

from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest

from attrs import evolve

from shipwreck.rules.board import Space
from shipwreck.rules.campaign.events import PhaseBegan, Sighted
from shipwreck.rules.campaign.forces import Group
from shipwreck.rules.campaign.movement.contact import can_initiate, goes_unnoticed
from shipwreck.rules.campaign.movement.meetings import judge, record_passing
from shipwreck.rules.campaign.movement.positions import Positions
from shipwreck.rules.campaign.phases import LAST_PHASES, STEPS, Phase
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.state import Action, Campaign, Move
from shipwreck.rules.events import PUBLIC, Seat
from shipwreck.rules.referee import Referee


def move_on(state: Campaign, phases: Iterable[Phase], referee: Referee) -> Campaign:
    """Carry out what is left of this phase's moves and then these phases, unless a battle stops them."""
    positions, phase, to_come, options = Positions(state), state.phase, iter(phases), state.setting.options
    moves: Sequence[Move] = state.moves
    while True:
        for done, move in enumerate(moves, 1):
            group = positions.group(move.group)
            if group and move.action is Action.STEP:
                group = positions.step(group, group.route[0], referee) if group.route else None
            if (
                group
                and positions.has_company(group)
                and (battle := judge(positions, group, options, referee))
            ):
                return evolve(
                    positions.state(phase, tuple(moves[done:])), battle=battle, battles=state.battles + 1
                )
        if (following := next(to_come, None)) is None:
            return positions.state(phase)
        referee.tell(PhaseBegan(phase := following), PUBLIC)
        moves = _line_up(positions, phase, state.setting, state.first, referee)


def _line_up(
    positions: Positions, phase: Phase, setting: Setting, leader: Seat, referee: Referee
) -> list[Move]:
    """The moves of a phase that has just begun."""
    first, second = positions.of(leader), positions.of(setting.enemy(leader))
    moves: list[Move] = []
    if phase in STEPS:
        speed, steps = STEPS[phase]
        for group in first + second:
            if group.plotted == speed:
                moves += [Move(group.key, Action.STEP)] * steps
    else:
        moves = _impulse(positions, setting, first, second, referee)
    if phase in LAST_PHASES:
        moves += [Move(group.key, Action.LIE) for group in first + second]
    return moves


def _impulse(
    positions: Positions, setting: Setting, first: Iterable[Group], second: Iterable[Group], referee: Referee
) -> list[Move]:
    """Step every group at once, and return the contacts and steps still to be played.

    Of two enemies that swap spaces, the later waits, so that they meet. It does not wait for an enemy that
    it never notices, since the delay would give that enemy away.
    """
    sides = [sorted((g for g in groups if g.route), key=lambda g: -g.plotted) for groups in (first, second)]
    options, moves, sightings, passings = setting.options, [], [], []
    crossings: dict[tuple[Seat, Space, Space], list[Group]] = {}
    for group in filter(None, chain.from_iterable(zip_longest(*sides))):
        oncoming = crossings.get((setting.enemy(group.side), group.route[0], group.at), [])
        crossings.setdefault((group.side, group.at, group.route[0]), []).append(group)
        if not all(goes_unnoticed(enemy, group, options) for enemy in oncoming):
            moves.append(Move(group.key, Action.STEP))
            continue
        watchers = [enemy for enemy in oncoming if can_initiate(enemy, group, options, enemy_entered=True)]
        sightings += [
            Sighted(w.side, w.name, group.at, group.heading, group.is_surface) for w in watchers[:1]
        ]
        passings += [(group, enemy) for enemy in oncoming]
        positions.step(group, group.route[0], referee)
        moves.append(Move(group.key, Action.ARRIVE))
    positions.report(sightings, referee)
    for group, enemy in passings:
        record_passing(group, enemy, options, referee)
    return moves
