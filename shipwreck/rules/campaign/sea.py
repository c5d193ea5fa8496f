"""The groups while they move."""

from collections import Counter
from operator import attrgetter

from shipwreck.rules.board import Space
from shipwreck.rules.campaign.events import Stepped
from shipwreck.rules.campaign.forces import Group, Key
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.campaign.state import Campaign, Move
from shipwreck.rules.campaign.values import evolve
from shipwreck.rules.events import Seat
from shipwreck.rules.referee import Referee

_AT = attrgetter("at")


class Sea:
    """A working copy, in which a step costs the same however many groups there are."""

    def __init__(self, state: Campaign) -> None:
        self._start, self._board, self._met = state, state.setting.board, state.met
        self._groups = {fleet.side: list(fleet.groups) for fleet in state.fleets}
        self._places = {fleet.side: fleet.roster.places for fleet in state.fleets}
        self._own = {fleet.side: Counter(map(_AT, fleet.groups)) for fleet in state.fleets}
        """How many groups each side has in each space."""
        one, other = state.seats
        self._enemy = {one: self._own[other], other: self._own[one]}
        self._left: set[Key] = set()
        """The groups that have left a space since `_met` was right."""

    def of(self, side: Seat) -> list[Group]:
        return self._groups[side]

    def group(self, key: Key) -> Group | None:
        place = self._places[key[0]].get(key[1])
        return None if place is None else self._groups[key[0]][place]

    def put(self, group: Group) -> Group:
        self._groups[group.side][self._places[group.side][group.name]] = group
        return group

    def has_company(self, group: Group) -> bool:
        return self._enemy[group.side].get(group.at, 0) > 0

    def step(self, group: Group, end: Space, referee: Referee, *, retreat: bool = False) -> Group:
        referee.tell(Stepped(group.side, group.name, group.at, end, retreat), group.side)
        counts = self._own[group.side]
        counts[group.at] -= 1
        counts[end] = counts.get(end, 0) + 1
        self._left.add(group.key)
        route = () if retreat else group.route[1:]
        return self.put(group.stepped(end, self._board.heading(group.at, end), route))

    def note_meetings(self, state: Campaign) -> None:
        """From a later state, in which nothing else has changed."""
        self._met, self._left = state.met, set()

    def state(self, phase: Phase, moves: tuple[Move, ...] = ()) -> Campaign:
        """As things now stand, with these moves still to come."""
        fleets = tuple([fleet.with_same_names(self.of(fleet.side)) for fleet in self._start.fleets])
        met = tuple(filter(self._left.isdisjoint, self._met))
        return evolve(self._start, fleets=fleets, met=met, phase=phase, moves=moves)
