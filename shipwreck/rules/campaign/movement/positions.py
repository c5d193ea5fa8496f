"""A working copy of the groups' positions, used while they move."""

from collections.abc import Iterable

from attrs import evolve

from shipwreck.rules.board import Space
from shipwreck.rules.campaign.events import Sighted, Stepped
from shipwreck.rules.campaign.forces import Group, Key
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.campaign.state import Campaign, Move
from shipwreck.rules.events import Seat
from shipwreck.rules.referee import Referee


class Positions:
    """A mutable copy of both fleets, so that a step does not rebuild the whole campaign state."""

    def __init__(self, state: Campaign) -> None:
        self._start, self._board = state, state.setting.board
        self._groups = {fleet.side: {group.name: group for group in fleet.groups} for fleet in state.fleets}
        self._enemy = dict(zip(state.seats, reversed(state.seats), strict=True))
        self._met = state.met
        self._departed: set[Key] = set()
        """The groups that have moved since `_met` was last brought up to date."""
        self._occupied: dict[Seat, set[Space]] = {}
        """The spaces that hold a side's groups, worked out on demand."""

    def of(self, side: Seat) -> list[Group]:
        return list(self._groups[side].values())

    def group(self, key: Key) -> Group | None:
        return self._groups[key[0]].get(key[1])

    def at(self, space: Space) -> list[Group]:
        return [group for groups in self._groups.values() for group in groups.values() if group.at == space]

    def put(self, group: Group) -> Group:
        """Replace the group of that name, and return the new one."""
        self._groups[group.side][group.name] = group
        self._occupied.pop(group.side, None)
        return group

    def has_company(self, group: Group) -> bool:
        """Whether an enemy group is in its space."""
        if (enemy := self._enemy[group.side]) not in self._occupied:
            self._occupied[enemy] = {each.at for each in self._groups[enemy].values()}
        return group.at in self._occupied[enemy]

    def has_fought_here(self, group: Group) -> bool:
        """Whether it has been in a battle this turn, in the space where it now is."""
        return (group.key, group.at) in self._start.veterans

    def step(self, group: Group, end: Space, referee: Referee, *, retreat: bool = False) -> Group:
        """Move the group one space, tell its side, and return it. A retreat ends its plot."""
        referee.tell(Stepped(group.side, group.name, group.at, end, retreat), group.side)
        self._departed.add(group.key)
        heading, route = self._board.heading(group.at, end), () if retreat else group.route[1:]
        if group.destination:
            group = evolve(group, destination=group.destination.after(end))
        return self.put(
            evolve(group, at=end, heading=heading, route=route, moved=group.moved + 1, came_from=group.at)
        )

    @property
    def met(self) -> tuple[tuple[Key, Key], ...]:
        """The pairs of groups that have met this turn, where neither has moved since."""
        if self._departed:
            self._met, self._departed = tuple(filter(self._departed.isdisjoint, self._met)), set()
        return self._met

    def report(self, sightings: Iterable[Sighted], referee: Referee) -> None:
        """Tell each sighting to its side, in an order that reveals nothing of the enemy's groups."""
        for seen in sorted(sightings, key=lambda s: (s.side, s.at, not s.surface, s.heading, s.group)):
            referee.tell(seen, seen.side)
            if seen.surface:
                start = self._start
                self._start = start.with_fleet(start.fleet(seen.side).having_seen(start.turn, [seen.at]))

    def note_meetings(self, pairs: Iterable[tuple[Group, Group]]) -> None:
        self._met = self.met + tuple((one.key, other.key) for one, other in pairs)

    def state(self, phase: Phase, moves: tuple[Move, ...] = ()) -> Campaign:
        """The campaign with the groups where they now are, and these moves still to come."""
        fleets = tuple(fleet.with_groups(self._groups[fleet.side].values()) for fleet in self._start.fleets)
        return evolve(self._start, fleets=fleets, met=self.met, phase=phase, moves=moves)
