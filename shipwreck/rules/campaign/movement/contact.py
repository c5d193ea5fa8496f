"""What happens when enemies share a space: a battle, a sighting, or nothing at all."""

from shipwreck.rules.campaign.events import Sighted
from shipwreck.rules.campaign.forces import Group, Mode, Order
from shipwreck.rules.campaign.movement.positions import Positions
from shipwreck.rules.campaign.setting import Options
from shipwreck.rules.campaign.state import Battle
from shipwreck.rules.referee import Referee


def modes_found(group: Group, options: Options) -> tuple[Mode, ...]:
    """The group's row of the contact table: the submarine modes against which it can start a battle."""
    if group.is_surface:
        return {3: tuple(Mode), 2: (Mode.STALKING, Mode.CRUISING, Mode.SPRINTING)}.get(group.sonar, ())
    match group.mode:
        case Mode.STATIONARY | Mode.STALKING:
            return tuple(Mode)
        case Mode.CRUISING if options.cruising_finds_cruising:
            return Mode.STALKING, Mode.CRUISING, Mode.SPRINTING
        case Mode.CRUISING:
            return Mode.STALKING, Mode.SPRINTING
        case Mode.SPRINTING:
            return (Mode.SPRINTING,)


def can_initiate(group: Group, enemy: Group, options: Options, *, enemy_entered: bool) -> bool:
    """Whether the group finds the enemy in its space, and so may start a battle."""
    if not group.is_surface and group.mode is Mode.STATIONARY and not enemy_entered:
        return False
    return enemy.is_surface or enemy.mode in modes_found(group, options)


def wants_battle(group: Group, enemy: Group) -> bool:
    """Whether the group's standing order is to engage this enemy."""
    return group.order in (Order.ENGAGE, Order.ENGAGE_SURFACE if enemy.is_surface else Order.ENGAGE_SUBS)


def goes_unnoticed(enemy: Group, group: Group, options: Options) -> bool:
    """Whether `group` passes the moving enemy unawares: it finds nothing, and is not attacked."""
    attacks = can_initiate(enemy, group, options, enemy_entered=True) and wants_battle(enemy, group)
    return not attacks and not can_initiate(group, enemy, options, enemy_entered=True)


def meet(positions: Positions, mover: Group, options: Options, referee: Referee) -> Battle | None:
    """Check the mover against each enemy in its space that it has not met. Return any battle that begins."""
    present, met = positions.at(mover.at), positions.met
    strangers = [enemy for enemy in present if enemy.side != mover.side and (mover.key, enemy.key) not in met]
    if not strangers:
        return None

    def able(group: Group, enemy: Group) -> bool:
        return can_initiate(group, enemy, options, enemy_entered=enemy.moved > 0)

    pairs = [pair for enemy in strangers for pair in ((mover, enemy), (enemy, mover))]
    sightings = [pair for pair in pairs if able(*pair)]
    fighting = {group.key for pair in sightings if wants_battle(*pair) for group in pair}

    # A group that has had its battle here fights only the newcomer, so old enemies never fight twice.
    fresh = [group for group in present if group in strangers or not positions.has_fought_here(group)]
    # Only groups that are in the battle draw others into it, so a boat that stays out gives nothing away.
    while joining := {
        group.key
        for group in fresh
        for enemy in present
        if enemy.key in fighting and enemy.side != group.side and group.key not in fighting
        if group.is_surface or wants_battle(group, enemy) or able(enemy, group)
    }:
        fighting |= joining

    first_to_see = {enemy.key: (group, enemy) for group, enemy in reversed(sightings)}
    reports = [
        Sighted(group.side, group.name, mover.at, enemy.heading, enemy.is_surface)
        for group, enemy in first_to_see.values()
        if group.key not in fighting
    ]
    positions.report(reports, referee)

    positions.note_meetings(pairs)
    groups = tuple(group.key for group in present if group.key in fighting)
    return Battle(mover.at, groups) if groups else None
