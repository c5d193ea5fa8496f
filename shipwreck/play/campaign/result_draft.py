"""The marks on a tabletop result form."""

from attrs import evolve

from shipwreck.play.campaign.match import CampaignMatch
from shipwreck.rules.campaign.battle.result import BattleResult, ShipResult
from shipwreck.rules.campaign.battle.result_text import ResultReader, write_result
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.events import PUBLIC, Seat


class ResultDraft:
    """It begins from the marks kept for the battle in hand, cut down to fit any ship corrected since."""

    def __init__(self, match: CampaignMatch) -> None:
        self._match, sheet = match, match.view(PUBLIC).sheet
        assert sheet
        kept = ResultReader(match.setting, sheet, {}).read_marks(match.draft(PUBLIC))
        self.ships = {ship.key: ship for ship in kept.ships}
        self.flights = kept.flights
        self.sides, self.groups = set(kept.retreating_sides), set(kept.retreating_groups)

    @property
    def result(self) -> BattleResult:
        ships = tuple(ship for ship in self.ships.values() if not ship.is_blank)
        groups = sorted(key for key in self.groups if key[0] not in self.sides)
        return BattleResult(ships, tuple(sorted(self.sides)), tuple(groups), self.flights)

    def mark(self, ship: ShipResult) -> None:
        self.ships[ship.key] = ship
        self._keep()

    def lose_flights(self, part: str, count: int) -> None:
        self.flights = evolve(self.flights, **{part: count})
        self._keep()

    def toggle_side(self, side: Seat) -> None:
        self.sides ^= {side}
        self._keep()

    def toggle_group(self, group: Key) -> None:
        self.groups ^= {group}
        self._keep()

    def send(self) -> None:
        self._match.answer(PUBLIC, write_result(self.result))

    def _keep(self) -> None:
        self._match.keep_draft(PUBLIC, write_result(self.result))
