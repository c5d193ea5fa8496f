"""Points for deliveries and lane patrols."""

from attrs import evolve

from shipwreck.rules.board import Space
from shipwreck.rules.campaign.forces import Fleet, Mission
from shipwreck.rules.campaign.scoring.awards import LANE_PATROL, STAKES, give_awards
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.ships import Damage, Role
from shipwreck.rules.campaign.state import Award, Campaign, Deed
from shipwreck.rules.events import Seat
from shipwreck.rules.referee import Referee


def mission_goals(setting: Setting, fleet: Fleet, mission: Mission) -> tuple[Space, ...]:
    """The spaces in which a mission can still score."""
    if mission in (Mission.CARGO, Mission.AMPHIBIOUS):
        return setting.beaches(fleet.side)
    if mission not in (Mission.BOOMER, Mission.PATROL):
        return ()
    done = fleet.lanes_patrolled if mission is Mission.PATROL else ()
    lanes = [lane for lane in setting.board.lanes if lane.side == setting.enemy(fleet.side)]
    return tuple(space for lane in lanes if lane.name not in done for space in lane.spaces)


def score_missions(state: Campaign, referee: Referee) -> Campaign:
    """Give the end of turn's mission points, and remove the ships that were delivered.

    Both sides are judged on the board as it stands before any ship is removed.
    """
    hopeful = [group for group in state.groups if group.at in state.setting.objectives[group.side]]
    opposed = _opposed(state) if hopeful else set()
    for group in [group for group in hopeful if (group.side, group.at) not in opposed]:
        fleet, awards = state.fleet(group.side), []
        for ship in group.ships:
            stake = STAKES.get(ship.role)
            fit = ship.role is not Role.BOOMER or ship.damage is Damage.NONE
            if stake and fit and group.at in mission_goals(state.setting, fleet, stake.mission):
                awards.append(Award(group.side, stake.delivered, Deed.DELIVERED, ship.name, stake.mission))
                fleet = fleet.without_ship(ship.name)
        patrolling = Mission.PATROL in fleet.missions and group.has_surface_combatant
        lane = state.setting.board.lane_at(group.at) if patrolling else None
        if lane and group.at in mission_goals(state.setting, fleet, Mission.PATROL):
            awards.append(Award(group.side, LANE_PATROL, Deed.PATROLLED, lane.name, Mission.PATROL))
            fleet = evolve(fleet, lanes_patrolled=(*fleet.lanes_patrolled, lane.name))
        if awards:
            state = give_awards(state.with_fleet(fleet), tuple(awards), referee)
    return state


def _opposed(state: Campaign) -> set[tuple[Seat, Space]]:
    """Each side and objective where an enemy blocks scoring.

    A submarine that stayed silent does not block it, or the score would give the boat away.
    """
    setting, fought = state.setting, set(state.fought)
    return {
        (side, enemy.at)
        for side in state.seats
        for enemy in state.fleet(setting.enemy(side)).groups
        if enemy.at in setting.objectives[side]
        if enemy.has_surface_combatant or any(((enemy.side, s.name), enemy.at) in fought for s in enemy.ships)
    }
