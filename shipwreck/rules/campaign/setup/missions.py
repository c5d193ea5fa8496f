"""Drawing missions, and mustering the ships that they bring."""

from attrs import evolve

from shipwreck.rules.campaign import tables
from shipwreck.rules.campaign.events import MissionsDrawn
from shipwreck.rules.campaign.forces import Fleet, Group
from shipwreck.rules.campaign.missions import Mission
from shipwreck.rules.campaign.scenario import OrderOfBattle, StartingGroup
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.events import UMPIRE
from shipwreck.rules.parsing import unused_name
from shipwreck.rules.referee import Referee


def muster(setting: Setting, forces: OrderOfBattle, referee: Referee) -> Fleet:
    """Draw the side's missions, and put every group where it will start unless its player moves it."""
    missions = {mission.id: mission for mission in _draw(forces, referee)}
    titles = tuple(mission.name for mission in missions.values())
    referee.tell(MissionsDrawn(forces.side, tuple(missions), titles), forces.side)
    side, lanes = setting.side(forces.side), setting.lanes(forces.side)
    starting = list(forces.groups)
    # In the deck's order, so that the roster does not depend on which card came first.
    for id in dict.fromkeys((*(card.id for card in side.cards), *missions)):
        if id in missions and missions[id].brings:
            mission = missions[id] = _renamed(missions[id], starting)
            starting.append(StartingGroup(mission.group, mission.brings))
    groups = tuple(
        Group(group.name, side.id, group.at or lanes[index % len(lanes)], group.ships, side.home.opposite)
        for index, group in enumerate(starting)
    )
    return Fleet(
        side.id, groups, tuple(missions.values()), forces.flagship, (), forces.squadrons, side.airfields
    )


def _draw(forces: OrderOfBattle, referee: Referee) -> tuple[Mission, ...]:
    deck = list(forces.deck)
    drawn = [
        deck.pop(referee.roll(tables.mission_card(len(deck)), UMPIRE, by=forces.side) - 1)
        for _ in range(forces.missions_to_draw)
    ]
    return (*forces.missions, *drawn)


def _renamed(mission: Mission, groups: list[StartingGroup]) -> Mission:
    """The mission with any name that these groups have taken numbered."""
    taken = [ship.name for group in groups for ship in group.ships]
    names = {ship.name: unused_name(ship.name, taken) for ship in mission.brings}
    return evolve(
        mission,
        group=unused_name(mission.group, (group.name for group in groups)),
        brings=tuple(evolve(ship, name=names[ship.name]) for ship in mission.brings),
        stakes=tuple(evolve(stake, ship=names.get(stake.ship, stake.ship)) for stake in mission.stakes),
    )
