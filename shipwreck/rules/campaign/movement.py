"""The two movement sequences."""

from collections.abc import Iterable
from itertools import chain, zip_longest

from attrs import evolve

from shipwreck.rules.board import Space
from shipwreck.rules.campaign.contact import can_initiate, goes_unnoticed, meet, tell_sightings
from shipwreck.rules.campaign.events import Sighted, Stepped
from shipwreck.rules.campaign.forces import Group
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.campaign.state import Action, Campaign, Move
from shipwreck.rules.events import Seat
from shipwreck.rules.referee import Referee

# The speed class that moves in each phase, and how many steps it takes.
_PHASED = {
    Phase.THREE_SPACES: (3, 2),
    Phase.TWO_SPACES: (2, 2),
    Phase.ONE_SPACE: (1, 1),
    Phase.LAST_STEP: (3, 1),
}
_LAST = (Phase.LAST_STEP, Phase.THIRD_IMPULSE)


def line_up(state: Campaign, referee: Referee) -> Campaign:
    """List the moves of the phase that has just begun."""
    first, second = (state.fleet(side).groups for side in (state.first, state.setting.enemy(state.first)))
    if state.phase in _PHASED:
        speed, steps = _PHASED[state.phase]
        movers = [group for group in first + second if group.plotted == speed]
        moves = [Move(group.key, Action.STEP) for group in movers for _ in range(steps)]
    else:
        state, moves = _impulse(state, first, second, referee)
    if state.phase in _LAST:
        moves += [Move(group.key, Action.LIE) for group in first + second]
    return evolve(state, moves=tuple(moves))


def _impulse(
    state: Campaign, first: Iterable[Group], second: Iterable[Group], referee: Referee
) -> tuple[Campaign, list[Move]]:
    """Everyone steps before any contact is judged, except the later of two enemies that swap spaces.

    Even that one is not held up by an enemy that it never notices, since the delay would give it away.
    """
    sides = [sorted((g for g in groups if g.route), key=lambda g: -g.plotted) for groups in (first, second)]
    options, moves, sightings = state.setting.options, [], []
    crossings: dict[tuple[Seat, Space, Space], list[Group]] = {}
    for group in filter(None, chain.from_iterable(zip_longest(*sides))):
        oncoming = crossings.get((state.setting.enemy(group.side), group.route[0], group.at), [])
        crossings.setdefault((group.side, group.at, group.route[0]), []).append(group)
        if not all(goes_unnoticed(enemy, group, options) for enemy in oncoming):
            moves.append(Move(group.key, Action.STEP))
            continue
        watchers = [enemy for enemy in oncoming if can_initiate(enemy, group, options, enemy_entered=True)]
        sightings += [
            Sighted(w.side, w.name, group.at, group.heading, group.is_surface) for w in watchers[:1]
        ]
        state, _ = take_step(state, group, group.route[0], referee)
        moves.append(Move(group.key, Action.ARRIVE))
    tell_sightings(sightings, referee)
    return state, moves


def take_step(
    state: Campaign, group: Group, end: Space, referee: Referee, *, retreat: bool = False
) -> tuple[Campaign, Group]:
    referee.tell(Stepped(group.side, group.name, group.at, end, retreat), group.side)
    moved = evolve(
        group,
        at=end,
        heading=state.setting.board.heading(group.at, end),
        route=() if retreat else group.route[1:],
        moved=group.moved + 1,
        came_from=group.at,
    )
    if state.met:
        state = evolve(state, met=tuple(pair for pair in state.met if group.key not in pair))
    return state.with_group(moved), moved


def move_on(state: Campaign, referee: Referee) -> Campaign:
    """Carry out the phase's moves until they are done, or a battle stops them."""
    moves = state.moves
    for done, move in enumerate(moves, 1):
        group = state.group(move.group)
        if group is None or (move.action is Action.STEP and not group.route):
            continue
        if move.action is Action.STEP:
            state, group = take_step(state, group, group.route[0], referee)
        state = meet(state, group, referee)
        if state.battle:
            return evolve(state, moves=moves[done:])
    return evolve(state, moves=())
