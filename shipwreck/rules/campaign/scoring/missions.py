"""Points for delivering ships and for reaching places."""

from collections.abc import Iterator

from attrs import evolve

from shipwreck.rules.board import Space
from shipwreck.rules.campaign.forces import Fleet, Group
from shipwreck.rules.campaign.missions import Goal, Mission, Place
from shipwreck.rules.campaign.scoring.awards import give_awards
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.ships import Damage, Ship
from shipwreck.rules.campaign.state import Award, Campaign, Deed
from shipwreck.rules.events import Seat
from shipwreck.rules.referee import Referee


def mission_goals(setting: Setting, fleet: Fleet, mission: Mission) -> tuple[Space, ...]:
    """The spaces in which a mission can still score. Each lane is a place of its own to reach."""
    done = [place for id, place in fleet.reached if id == mission.id]
    if mission.place is Place.LANE:
        lanes = [lane for lane in setting.board.lanes if lane.side == setting.enemy(fleet.side)]
        return tuple(space for lane in lanes if lane.name not in done for space in lane.spaces)
    return () if done else setting.beaches(fleet.side) if mission.place else mission.spaces


def scorers(mission: Mission, group: Group) -> list[Ship]:
    """The ships of the group that would score for the mission at one of its goals."""
    if mission.goal is Goal.REACH and not mission.stakes:
        ships = [ship for ship in group.ships if ship.is_warship]
    elif mission.goal in (Goal.DELIVER, Goal.REACH):
        ships = [ship for ship in group.ships if mission.stake(ship.name)]
    else:
        return []
    return [ship for ship in ships if ship.damage is Damage.NONE or not mission.undamaged]


def score_missions(state: Campaign, referee: Referee) -> Campaign:
    """Give the end of turn's mission points, and remove the ships that were delivered.

    Both sides are judged on the board as it stands before any ship is removed.
    """
    before = state
    for fleet in before.fleets:
        goals = {at for mission in fleet.missions for at in mission_goals(state.setting, fleet, mission)}
        for group in fleet.groups:
            if group.at in goals and not _is_opposed(before, fleet.side, group.at):
                state = _score_group(state, group, referee)
    return state


def _score_group(state: Campaign, group: Group, referee: Referee) -> Campaign:
    fleet = state.fleet(group.side)
    missions = [each for each in fleet.missions if group.at in mission_goals(state.setting, fleet, each)]
    awards = list(_deliveries(missions, group))
    for name in {award.subject for award in awards}:
        fleet = fleet.without_ship(name)
    for mission in missions:
        if mission.goal is Goal.REACH and scorers(mission, group):
            lane = state.setting.board.lane_at(group.at) if mission.place is Place.LANE else None
            deed, place = (Deed.PATROLLED, lane.name) if lane else (Deed.REACHED, group.at)
            awards.append(Award(group.side, mission.points, deed, place, mission.id, mission.name))
            fleet = evolve(fleet, reached=(*fleet.reached, (mission.id, place)))
    return give_awards(state.with_fleet(fleet), tuple(awards), referee) if awards else state


def _deliveries(missions: list[Mission], group: Group) -> Iterator[Award]:
    for ship in group.ships:
        for mission in missions:
            stake = mission.stake(ship.name) if mission.goal is Goal.DELIVER else None
            if stake and ship in scorers(mission, group):
                yield Award(group.side, stake.points, Deed.DELIVERED, ship.name, mission.id, mission.name)


def _is_opposed(state: Campaign, side: Seat, at: Space) -> bool:
    """A submarine that stayed silent does not oppose, or the score would give the boat away."""
    return any(
        enemy.has_surface_combatant or any(((enemy.side, s.name), at) in state.fought for s in enemy.ships)
        for enemy in state.fleet(state.setting.enemy(side)).groups
        if enemy.at == at
    )
