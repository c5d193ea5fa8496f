"""What has been marked on the result form. It outlasts a private look, and the program being closed."""

from contextlib import suppress

from shipwreck.files.campaign.marks import MarksFile
from shipwreck.files.writing import WriteFailed
from shipwreck.rules.campaign.battle.result import BattleResult, ShipResult
from shipwreck.rules.campaign.battle.result_text import ResultReader, clamp_to_ship, write_result
from shipwreck.rules.campaign.battle.sheet import BattleSheet
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.events import Seat


class ResultDraft:
    def __init__(self, file: MarksFile, setting: Setting, sheet: BattleSheet) -> None:
        self.file, self.unsaved = file, False
        kept = ResultReader(setting, sheet, {}).read_marks(file.read())
        self.ships = {ship.key: ship for ship in kept.ships}
        self.sides, self.groups = set(kept.retreating_sides), set(kept.retreating_groups)

    @property
    def result(self) -> BattleResult:
        ships = tuple(ship for ship in self.ships.values() if not ship.is_blank)
        groups = sorted(key for key in self.groups if key[0] not in self.sides)
        return BattleResult(ships, tuple(sorted(self.sides)), tuple(groups))

    def fit(self, sheet: BattleSheet) -> None:
        ships = sheet.ships
        self.ships = {
            key: clamp_to_ship(mark, ships[key]) for key, mark in self.ships.items() if key in ships
        }

    def mark(self, ship: ShipResult) -> None:
        self.ships[ship.key] = ship
        self.keep()

    def toggle_side(self, side: Seat) -> None:
        self.sides ^= {side}
        self.keep()

    def toggle_group(self, group: Key) -> None:
        self.groups ^= {group}
        self.keep()

    def keep(self) -> None:
        self.unsaved = True
        with suppress(WriteFailed):
            self.file.write(write_result(self.result))
            self.unsaved = False
