"""What one seat may know. Screens, reports and bots are given this and nothing else."""

from collections.abc import Iterator, Sequence
from typing import Any

from attrs import frozen

from shipwreck.rules.campaign.battle.sheet import BattleSheet, battle_sheet
from shipwreck.rules.campaign.forces import Fleet, Group
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.campaign.scoring.awards import totals, winner
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.state import Award, Campaign
from shipwreck.rules.events import PUBLIC, UMPIRE, Entry, Seat
from shipwreck.rules.referee import Question


@frozen
class CampaignView:
    seat: Seat
    setting: Setting
    turn: int
    phase: Phase
    fleets: tuple[Fleet, ...]
    """The seat's own. Both for the umpire, at an open table and after the game; else none for the public."""
    awards: tuple[Award, ...]
    sheet: BattleSheet | None
    log: Sequence[Entry]
    asking: tuple[Question[Any], ...]
    conceded: Seat

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def score(self) -> dict[Seat, int]:
        return totals(self.setting.seats, self.awards)

    @property
    def leader(self) -> Seat | None:
        """Who is ahead on the points that this seat knows, or has won. None if it is level."""
        return winner(self.setting.seats, self.awards, self.conceded)

    @property
    def groups(self) -> Iterator[Group]:
        return (group for fleet in self.fleets for group in fleet.groups)

    @property
    def fleet(self) -> Fleet:
        """The seat's own; only a side has one."""
        return next(fleet for fleet in self.fleets if fleet.side == self.seat)

    @property
    def question(self) -> Question[Any] | None:
        return self.asking[0] if self.asking else None


def view_of(
    state: Campaign, seat: Seat, log: Sequence[Entry], asking: tuple[Question[Any], ...]
) -> CampaignView:
    sees_all = seat == UMPIRE or state.revealed
    sides = state.seats if sees_all else (seat,)
    sheet = battle_sheet(state, state.battle, sides) if state.battle else None
    return CampaignView(
        seat,
        state.setting,
        state.turn,
        state.phase,
        tuple([fleet for fleet in state.fleets if fleet.side in sides]),
        state.awards
        if sees_all
        else tuple([each for each in state.awards if each.audience in (seat, PUBLIC)]),
        sheet.as_listed() if sheet and not sheet.built_in else sheet,
        log,
        asking,
        state.conceded,
    )
