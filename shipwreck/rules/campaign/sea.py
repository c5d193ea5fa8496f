"""The groups while they move."""

from shipwreck.rules.board import Space
from shipwreck.rules.campaign.events import Stepped
from shipwreck.rules.campaign.forces import Group, Key
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.campaign.state import Campaign, Move
from shipwreck.rules.campaign.values import evolve
from shipwreck.rules.events import Seat
from shipwreck.rules.referee import Referee


class Sea:
    """A working copy, in which a step costs the same however many groups there are."""

    def __init__(self, state: Campaign) -> None:
        self._start, self._board, self.met = state, state.setting.board, state.met
        self.groups: dict[Key, Group] = {}
        one, other = state.seats
        self._own: dict[Seat, dict[Space, int]] = {one: {}, other: {}}
        """How many groups each side has in each space."""
        self._enemy = {one: self._own[other], other: self._own[one]}
        for fleet in state.fleets:
            counts = self._own[fleet.side]
            for group in fleet.groups:
                self.groups[group.side, group.name] = group
                counts[group.at] = counts.get(group.at, 0) + 1

    def of(self, side: Seat) -> list[Group]:
        return [group for group in self.groups.values() if group.side == side]

    def has_company(self, group: Group) -> bool:
        return self._enemy[group.side].get(group.at, 0) > 0

    def step(self, group: Group, end: Space, referee: Referee, *, retreat: bool = False) -> Group:
        referee.tell(Stepped(group.side, group.name, group.at, end, retreat), group.side)
        key, counts = group.key, self._own[group.side]
        counts[group.at] -= 1
        counts[end] = counts.get(end, 0) + 1
        if self.met:
            self.met = tuple([pair for pair in self.met if key not in pair])
        route = () if retreat else group.route[1:]
        moved = self.groups[key] = group.stepped(end, self._board.heading(group.at, end), route)
        return moved

    def state(self, phase: Phase, moves: tuple[Move, ...] = ()) -> Campaign:
        """As things now stand, with these moves still to come."""
        fleets = tuple([fleet.with_groups(self.of(fleet.side)) for fleet in self._start.fleets])
        return evolve(self._start, fleets=fleets, met=self.met, phase=phase, moves=moves)
