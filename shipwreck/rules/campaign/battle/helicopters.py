"""The state of a group's helicopters when a battle begins."""

from attrs import evolve

from shipwreck.rules.campaign.forces import Group, Key
from shipwreck.rules.campaign.state import Helicopter
from shipwreck.rules.campaign.tables import CLOCK_BASE, HELICOPTER_CLOCK, SPARE_HELICOPTER, Readiness
from shipwreck.rules.events import PUBLIC
from shipwreck.rules.referee import Referee

ALWAYS_AIRBORNE = 2


def helicopter_states(group: Group, clocks: bool, referee: Referee) -> tuple[Helicopter, ...]:
    threes, spare = divmod(sum(ship.helicopters for ship in group.ships if not ship.is_submarine), 3)
    extra: list[Readiness] = []
    while len(extra) < spare:
        if (state := referee.roll(SPARE_HELICOPTER, PUBLIC, by=group.side, subject=group.name)) not in extra:
            extra.append(state)

    def clock(state: Readiness) -> int | None:
        if not clocks or state is Readiness.READY:
            return None
        return CLOCK_BASE + referee.roll(HELICOPTER_CLOCK, PUBLIC, by=group.side, subject=group.name)

    states = [state for state in Readiness for _ in range(threes + (state in extra))]
    return tuple(Helicopter(group.key, state, clock(state)) for state in states)


def may_keep_ready(helicopters: tuple[Helicopter, ...], group: Key) -> int:
    """How many of the group's airborne helicopters may stay on deck instead."""
    airborne = sum(each.group == group and each.state is Readiness.AIRBORNE for each in helicopters)
    return max(0, airborne - ALWAYS_AIRBORNE)


def keep_ready(helicopters: tuple[Helicopter, ...], group: Key, count: int) -> tuple[Helicopter, ...]:
    airborne = [
        i for i, each in enumerate(helicopters) if (each.group, each.state) == (group, Readiness.AIRBORNE)
    ]
    kept = airborne[ALWAYS_AIRBORNE:][:count]
    return tuple(
        evolve(each, state=Readiness.READY, clock=None) if index in kept else each
        for index, each in enumerate(helicopters)
    )
