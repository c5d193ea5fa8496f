"""The groups while they move."""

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
        self._groups = {fleet.side: fleet.roster.by_name.copy() for fleet in state.fleets}
        self._enemy = dict(zip(state.seats, reversed(state.seats), strict=True))
        self._spaces: dict[Seat, set[Space]] = {}
        """Where a side's groups are, until one of them moves. The sides seldom take turns."""
        self._left: set[Key] = set()
        """The groups that have left a space since `_met` was right."""

    def of(self, side: Seat) -> list[Group]:
        return list(self._groups[side].values())

    def group(self, key: Key) -> Group | None:
        return self._groups[key[0]].get(key[1])

    def put(self, group: Group) -> Group:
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

    def note_meetings(self, state: Campaign) -> None:
        """From a later state, in which nothing else has changed."""
        self._met, self._left = state.met, set()

    def state(self, phase: Phase, moves: tuple[Move, ...] = ()) -> Campaign:
        """As things now stand, with these moves still to come."""
        fleets = tuple([fleet.with_index(self._groups[fleet.side].copy()) for fleet in self._start.fleets])
        met = tuple(filter(self._left.isdisjoint, self._met))
        return evolve(self._start, fleets=fleets, met=met, phase=phase, moves=moves)
