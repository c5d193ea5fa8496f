"""The umpire's record of every meeting, from which its verdict can be explained once nothing is secret."""

from collections.abc import Collection

from shipwreck.rules.campaign.events import Met, Party
from shipwreck.rules.campaign.forces import Group, Key
from shipwreck.rules.campaign.movement.contact import can_initiate, meet, wants_battle
from shipwreck.rules.campaign.movement.positions import Positions
from shipwreck.rules.campaign.movement.profiles import profile_of
from shipwreck.rules.campaign.setting import Options
from shipwreck.rules.campaign.state import Battle
from shipwreck.rules.events import UMPIRE
from shipwreck.rules.referee import Referee


def judge(positions: Positions, mover: Group, options: Options, referee: Referee) -> Battle | None:
    """Settle the mover's contacts, and record a meeting with each enemy that is new to it."""
    met = set(positions.met)
    strangers = [g for g in positions.at(mover.at) if g.side != mover.side and (mover.key, g.key) not in met]
    battle = meet(positions, mover, options, referee)
    fighting = battle.groups if battle else ()
    for enemy in strangers:
        one = _party(mover, enemy, options, enemy.moved > 0, fighting)
        referee.tell(Met(mover.at, one, _party(enemy, mover, options, mover.moved > 0, fighting)), UMPIRE)
    return battle


def record_passing(group: Group, oncoming: Group, options: Options, referee: Referee) -> None:
    """Record two enemies that swap spaces without stopping."""
    one, other = _party(oncoming, group, options, True, ()), _party(group, oncoming, options, True, ())
    referee.tell(Met(group.at, one, other, passing=True), UMPIRE)


def _party(group: Group, enemy: Group, options: Options, entered: bool, fighting: Collection[Key]) -> Party:
    able = can_initiate(group, enemy, options, enemy_entered=entered)
    wants = wants_battle(group, enemy)
    return Party(group.side, group.name, profile_of(group), group.order, able, wants, group.key in fighting)
