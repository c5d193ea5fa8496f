"""What the admiral wants of each group, and how it groups its ships to get it."""

from collections.abc import Iterable
from enum import Enum, auto

from attrs import frozen

from shipwreck.bots.campaign.staff import (
    RegroupingOrders,
    destinations,
    distances,
    errands,
    escorted_ships,
    is_fit,
)
from shipwreck.rules.board import Space
from shipwreck.rules.campaign.events import BattleBegan, Stepped
from shipwreck.rules.campaign.forces import Fleet, Group, Mode
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.ships import Kind, Ship
from shipwreck.rules.campaign.view import CampaignView

_WAIT_TURNS = 2
"""Warships stay with a slowed transport that is this near its goal."""


class Duty(Enum):
    RETIRE = auto()
    DELIVER = auto()
    PATROL = auto()
    HUNT = auto()
    JOIN = auto()
    SCREEN = auto()
    FEINT = auto()


@frozen
class Task:
    duty: Duty
    goals: tuple[Space, ...] = ()
    points: int = 0
    """For ending a turn on a goal."""
    urgent: bool = False
    """There is no time to go quietly."""
    spare: float = 0
    """The turns that it can lose and still get there."""
    waited: int = 0
    """The turns for which a hunter has lain where it is."""


def organise(view: CampaignView, fleet: Fleet) -> RegroupingOrders:
    """Split off the ships that cannot keep up, and merge the surface groups that share a space."""
    setting, turns_left, changes = view.setting, _turns_left(view), RegroupingOrders(fleet)
    for group in fleet.groups:
        changes.split([ship for ship in group.ships if not _stays(setting, fleet, group, ship, turns_left)])
    for space in dict.fromkeys(group.at for group in changes.fleet.groups):
        here = [group for group in changes.fleet.groups if group.at == space and group.is_surface]
        joining = [g for g in here if all(_stays(setting, fleet, g, ship, turns_left) for ship in g.ships)]
        if any(group.has_surface_combatant and not group.is_unescorted for group in joining):
            changes.merge(sorted(joining, key=lambda group: not group.has_surface_combatant))
    return changes


def _stays(setting: Setting, fleet: Fleet, group: Group, ship: Ship, turns_left: int) -> bool:
    if ship.name not in fleet.escorted and (ship.is_combatant or ship.kind is Kind.SUPPLY):
        return is_fit(ship)
    if ship not in escorted_ships(setting, fleet, group):
        return False
    speed = setting.house.speeds.of_ship(ship)
    slowed = speed < setting.house.speeds.of_ship(Ship(ship.name, ship.ship_class))
    turns = min(turns_left, _WAIT_TURNS) if slowed else turns_left
    return _distance(setting, group, destinations(setting, fleet, group)) <= speed * turns


def task_of(view: CampaignView, fleet: Fleet, group: Group) -> Task:
    setting, turns_left = view.setting, _turns_left(view)
    home = Task(Duty.RETIRE, setting.lanes(group.side))
    if group.is_unescorted:
        return home
    goals = destinations(setting, fleet, group)
    distance = _distance(setting, group, goals)
    spare = turns_left - distance / (setting.house.speeds.of(group) or 0.01)
    if spare < 0:
        goals = ()
    if goals and escorted_ships(setting, fleet, group):
        stakes = (stake for each in errands(setting, fleet, group) for stake in each.stakes)
        points = sum(stake.points for stake in stakes if stake.ship in group.makeup.names)
        return Task(Duty.DELIVER, goals, points, distance > Mode.CRUISING * turns_left, spare)
    if goals:
        return Task(Duty.PATROL, goals, errands(setting, fleet, group)[0].points, spare=spare - len(goals))
    return Task(Duty.HUNT, waited=_waited(view, group)) if any(map(_can_hunt, group.ships)) else home


def _turns_left(view: CampaignView) -> int:
    return view.setting.turns - view.turn + 1


def _waited(view: CampaignView, group: Group) -> int:
    for entry in reversed(view.log):
        match entry.event:
            case Stepped(side=group.side, end=group.at) | BattleBegan(at=group.at):
                return max(0, view.turn - entry.turn - 1)
    return view.turn - 1


def _can_hunt(ship: Ship) -> bool:
    return (
        ship.is_warship or ship.is_carrier or (ship.kind is Kind.SUBMARINE and ship.ammunition.torpedoes > 0)
    )


def _distance(setting: Setting, group: Group, goals: Iterable[Space]) -> int:
    return distances(setting.board, tuple(goals))[group.at]
