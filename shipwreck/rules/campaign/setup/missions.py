"""The seven missions: drawing them, and the ships that they bring."""

from attrs import evolve

from shipwreck.rules.campaign import tables
from shipwreck.rules.campaign.events import MissionsDrawn
from shipwreck.rules.campaign.forces import Fleet, Group, Mission
from shipwreck.rules.campaign.scenario import OrderOfBattle, StartingGroup
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.events import UMPIRE
from shipwreck.rules.parsing import unused_name
from shipwreck.rules.referee import Referee


def muster(setting: Setting, forces: OrderOfBattle, referee: Referee) -> Fleet:
    """Draw the side's missions, and put every group where it will start unless its player moves it."""
    missions = _draw(forces, referee)
    referee.tell(MissionsDrawn(forces.side, missions), forces.side)
    side, lanes = setting.side(forces.side), setting.lanes(forces.side)
    starting = list(forces.groups)
    for brought in setting.house.mission_groups:
        if brought.navy == side.navy and brought.mission in missions:
            taken = [ship.name for group in starting for ship in group.ships]
            ships = tuple(evolve(ship, name=unused_name(ship.name, taken)) for ship in brought.ships)
            starting.append(
                StartingGroup(unused_name(brought.name, (group.name for group in starting)), ships)
            )
    groups = tuple(
        Group(group.name, side.id, group.at or lanes[index % len(lanes)], group.ships, side.home.opposite)
        for index, group in enumerate(starting)
    )
    return Fleet(side.id, groups, missions, forces.flagship)


def _draw(forces: OrderOfBattle, referee: Referee) -> tuple[Mission, ...]:
    deck = [mission for mission in Mission if mission not in forces.missions]
    drawn = [
        deck.pop(referee.roll(tables.mission_card(len(deck)), UMPIRE, by=forces.side) - 1)
        for _ in range(forces.missions_to_draw)
    ]
    return (*forces.missions, *drawn)
