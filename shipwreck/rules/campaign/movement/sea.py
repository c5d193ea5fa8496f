"""The groups while they move."""

from collections.abc import Iterable
from operator import attrgetter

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
        self._start, self._board, self._met = state, state.setting.board, state.met
        self._groups = {fleet.side: fleet.roster.by_name for fleet in state.fleets}
        self._copied: set[Seat] = set()
        self._enemy = dict(zip(state.seats, reversed(state.seats), strict=True))
        self._spaces: dict[Seat, set[Space]] = {}
        """Where a side's groups are, until one of them moves. The sides seldom take turns."""
        self._left: set[Key] = set()
        """The groups that have left a space since `_met` was right."""

    def of(self, side: Seat) -> list[Group]:
        return list(self._groups[side].values())

    def group(self, key: Key) -> Group | None:
        return self._groups[key[0]].get(key[1])

    def at(self, space: Space) -> list[Group]:
        return [group for groups in self._groups.values() for group in groups.values() if group.at == space]

    def put(self, group: Group) -> Group:
        if group.side not in self._copied:
            self._copied.add(group.side)
            self._groups[group.side] = self._groups[group.side].copy()
        self._groups[group.side][group.name] = group
        self._spaces.pop(group.side, None)
        return group

    def has_company(self, group: Group) -> bool:
        if (enemy := self._enemy[group.side]) not in self._spaces:
            self._spaces[enemy] = set(map(attrgetter("at"), self._groups[enemy].values()))
        return group.at in self._spaces[enemy]

    def step(self, group: Group, end: Space, referee: Referee, *, retreat: bool = False) -> Group:
        referee.tell(Stepped(group.side, group.name, group.at, end, retreat), group.side)
        self._left.add(group.key)
        route = () if retreat else group.route[1:]
        return self.put(group.stepped(end, self._board.heading(group.at, end), route))

    @property
    def met(self) -> tuple[tuple[Key, Key], ...]:
        if self._left:
            self._met, self._left = tuple(filter(self._left.isdisjoint, self._met)), set()
        return self._met

    def note_meetings(self, pairs: Iterable[tuple[Group, Group]]) -> None:
        self._met = self.met + tuple([(one.key, other.key) for one, other in pairs])

    def state(self, phase: Phase, moves: tuple[Move, ...] = ()) -> Campaign:
        """As things now stand, with these moves still to come. Nothing may move on this copy afterwards."""
        fleets = [
            fleet.with_index(self._groups[fleet.side]) if fleet.side in self._copied else fleet
            for fleet in self._start.fleets
        ]
        return evolve(self._start, fleets=tuple(fleets), met=self.met, phase=phase, moves=moves)
