"""Carrying a battle's result onto the board: losses, detachments, shortened plots and retreats."""

from attrs import evolve

from shipwreck.rules.board import Space
from shipwreck.rules.campaign.air.landing import count_losses
from shipwreck.rules.campaign.battle.result import BattleResult, group_after
from shipwreck.rules.campaign.battle.sheet import battle_sheet, engaged, hidden_ships
from shipwreck.rules.campaign.events import BattleEnded, End, Overspent, PlotCut, Reformed, counter
from shipwreck.rules.campaign.forces import Group, Key
from shipwreck.rules.campaign.house import Speeds
from shipwreck.rules.campaign.movement.positions import Positions
from shipwreck.rules.campaign.scoring.awards import score_loss
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.state import Action, Battle, Campaign, Move, Stance
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.parsing import unused_name
from shipwreck.rules.referee import Referee


def settle(state: Campaign, battle: Battle, result: BattleResult, referee: Referee) -> Campaign:
    """End the battle: announce the result, apply it to the fleets, and queue the contacts of any retreat."""
    # A submarine that fired and was never found spends its torpedoes in secret.
    hidden = hidden_ships(state, battle)
    told = tuple(entry for entry in result.ships if entry.key not in hidden)
    referee.tell(BattleEnded(battle.at, evolve(result, ships=told)), PUBLIC)
    fought = tuple((key, battle.at) for key in _boats_that_fought(state, battle, result) if not battle.strike)
    if battle.strike:
        ashore = battle_sheet(state, battle).ashore
        state = count_losses(state, battle.strike, result, referee)
        result = evolve(result, ships=tuple(entry for entry in result.ships if entry.key not in ashore))
    state = _take_losses(evolve(state, battle=None, fought=state.fought + fought), battle, result, referee)

    retreating: list[Key] = []
    survivors = list(battle.groups)
    for group in list(engaged(state, battle)):
        retreats = (
            group.side in result.retreating_sides
            or group.key in result.retreating_groups
            or battle.stance(group.key) is Stance.WITHDRAW
        )
        state, detached = _detach(state, group, result, keep_plot=retreats)
        survivors += detached
        retreating += [group.key, *detached] if retreats else []
    met = tuple((one, other) for one in survivors for other in survivors if one[0] != other[0])
    veterans = tuple((key, battle.at) for key in survivors if not battle.strike)
    state = evolve(state, met=state.met + met, veterans=state.veterans + veterans)

    positions, speeds = Positions(state), state.setting.house.speeds
    left = [
        _shorten(positions, group, speeds, referee) for group in filter(None, map(state.group, survivors))
    ]
    for side in state.seats:
        counters = tuple(counter(group, speeds) for group in left if group.side == side)
        referee.tell(
            Reformed(side, tuple(name for owner, name in battle.groups if owner == side), counters), side
        )
    arrivals = _retreat(positions, retreating, state.setting, referee)
    return positions.state(state.phase, (*arrivals, *state.moves))


def _boats_that_fought(state: Campaign, battle: Battle, result: BattleResult) -> list[Key]:
    """The submarines that the enemy knows took part: they fired, were found, or were alone."""
    in_sight = {force.side for force in battle_sheet(state, battle).forces}
    silent = {key for key in hidden_ships(state, battle) if key[0] in in_sight}
    silent -= {entry.key for entry in result.ships}
    groups = engaged(state, battle)
    boats = [(group.side, ship.name) for group in groups for ship in group.ships if ship.is_submarine]
    return [key for key in boats if key not in silent]


def _take_losses(state: Campaign, battle: Battle, result: BattleResult, referee: Referee) -> Campaign:
    groups = list(filter(None, map(state.group, battle.groups)))
    ships = {(group.side, ship.name): ship for group in groups for ship in group.ships}
    for entry in result.ships:
        ship = ships[entry.key]
        if entry.sunk:
            state = score_loss(state, entry.side, ship, End.SUNK, referee)
        for magazine, spent in entry.spent.kinds.items():
            if spent > (had := ship.ammunition[magazine]):
                referee.tell(Overspent(*entry.key, magazine, spent, had), entry.side)
    entries = {entry.key: entry for entry in result.ships}
    left = [group_after(entries, group) for group in groups]
    fleets = [fleet.with_group(*[g for g in left if g.side == fleet.side]) for fleet in state.fleets]
    return evolve(state, fleets=tuple(fleets))


def _detach(
    state: Campaign, group: Group, result: BattleResult, keep_plot: bool
) -> tuple[Campaign, list[Key]]:
    """Move the ships that leave a group into one new group, and return its key. It keeps a retreat's plot."""
    leaving = {entry.name for entry in result.ships if entry.detach and entry.side == group.side}
    ships = [ship for ship in group.ships if ship.name in leaving]
    if not ships or len(ships) == len(group.ships):
        return state, []
    fleet = state.fleet(group.side)
    name = unused_name(ships[0].name, fleet.by_name)
    detached = evolve(group, name=name, ships=tuple(ships), route=group.route if keep_plot else ())
    rest = evolve(group, ships=tuple(ship for ship in group.ships if ship.name not in leaving))
    # It has met whatever its old group had met, such as a submarine that stayed out of the battle.
    old, new = group.key, detached.key
    inherited = tuple([(new, b) if a == old else (a, new) for a, b in state.met if old in (a, b)])
    return evolve(state.with_fleet(fleet.with_group(rest, detached)), met=state.met + inherited), [new]


def _shorten(positions: Positions, group: Group, speeds: Speeds, referee: Referee) -> Group:
    route = group.route[: max(0, speeds.of(group) - group.moved)]
    if route == group.route:
        return group
    referee.tell(PlotCut(group.side, group.name, route), group.side)
    return positions.put(evolve(group, route=route))


def _retreat(positions: Positions, keys: list[Key], setting: Setting, referee: Referee) -> list[Move]:
    """Step the groups back, all before any contact is judged, so that they meet a new enemy together."""
    arrivals = []
    for group in list(filter(None, map(positions.group, keys))):
        if end := _way_back(setting, group):
            positions.step(group, end, referee, retreat=True)
            arrivals.append(Move(group.key, Action.ARRIVE))
        elif group.route:
            referee.tell(PlotCut(group.side, group.name, ()), group.side)
            positions.put(evolve(group, route=()))
    return arrivals


def _way_back(setting: Setting, group: Group) -> Space | None:
    if not group.route:
        return None
    return group.came_from or next(iter(setting.homeward(group.side, group.at)), None)
