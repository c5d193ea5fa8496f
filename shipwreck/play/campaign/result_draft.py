"""The marks on a tabletop result form."""

from attrs import evolve

from shipwreck.play.campaign.match import CampaignMatch
from shipwreck.rules.campaign.battle.result import BattleResult, ShipResult
from shipwreck.rules.campaign.battle.result_text import ResultReader, write_result
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.campaign.ships import DAMAGE_LEVELS, Damage, Fate, Ship
from shipwreck.rules.events import PUBLIC, Seat

FATES = {
    Fate.ROLL: "Roll for it",
    Fate.SCUTTLE: "Scuttle",
    Fate.UNDER_WAY: "Gets under way",
    Fate.FOUNDERS: "Founders",
}


def states_of(ship: Ship, ashore: bool) -> dict[Damage | None, str]:
    """How she may end the battle, each with its label. None is sunk, which an airfield cannot be."""
    states: dict[Damage | None, str] = {d: d.capitalize() for d in DAMAGE_LEVELS[ship.damage.level :]}
    states |= {Damage.NONE: "Unhurt"} if Damage.NONE in states else {}
    return states if ashore else states | {None: "Sunk"}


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

    def set_state(self, ship: Ship, entry: ShipResult, state: Damage | None) -> None:
        """A crippled ship is left behind unless the players say otherwise, since it would stop its group."""
        crippled = state is Damage.CRIPPLED
        detach = crippled or (entry.detach and entry.damage is not Damage.CRIPPLED)
        damage, fate = None if state is ship.damage else state, entry.fate if crippled else None
        self.mark(evolve(entry, sunk=state is None, damage=damage, detach=detach, fate=fate))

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
