"""The public question that stands open for as long as a battle is on the table."""

import re
from enum import Enum

from attrs import frozen

from shipwreck.rules.campaign.air.result_text import AIRCRAFT
from shipwreck.rules.campaign.battle.result import BattleResult
from shipwreck.rules.campaign.battle.result_text import NO_LOSSES, ResultReader
from shipwreck.rules.campaign.battle.sheet import BattleSheet
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.campaign.setting import Battles
from shipwreck.rules.campaign.state import Stage
from shipwreck.rules.errors import Illegal, Unreadable
from shipwreck.rules.parsing import after_keyword, fold_name, split_lines
from shipwreck.rules.referee import Question

MOST_MILES = 500


class Call(Enum):
    TABLE = "table"
    AUTO = "auto"
    NEXT = "next"
    BACK = "back"


@frozen
class NewRange:
    miles: int


@frozen
class Found:
    submarines: tuple[Key, ...]


@frozen
class BattleCall(Question[BattleResult | Call | NewRange | Found]):
    kind = "battle"
    form: ResultReader

    @property
    def sheet(self) -> BattleSheet:
        return self.form.sheet

    @property
    def calls(self) -> tuple[Call, ...]:
        if self.sheet.stage is Stage.CONTACT:
            return (
                (Call.TABLE, Call.AUTO) if self.form.setting.options.battles is Battles.ASK else (Call.TABLE,)
            )
        return () if self.sheet.broken_off or self.sheet.raid else (Call.NEXT,)

    @property
    def prompt(self) -> str:
        sheet = self.sheet
        result = "the result ('Kestrel: heavy; Akula: sunk; retreat blue')"
        if sheet.raid:
            calls = {Call.TABLE: "Set up the 'table', ", Call.AUTO: "use the built-in rules ('auto'), "}
            ways = "".join(calls[call] for call in self.calls)
            give = f"{ways}or give" if ways else "Give"
            example = f"Kestrel: heavy; {AIRCRAFT}: strike 2, cover 1"
            return f"Air strike at {sheet.at}. {give} the result ('{example}')."
        if sheet.stage is Stage.CONTACT:
            auto = " use the built-in rules ('auto')," * (Call.AUTO in self.calls)
            return f"Battle at {sheet.at}. Set up the 'table',{auto} set the 'range N', or give {result}."
        if sheet.broken_off:
            return f"The battle at {sheet.at} has broken off. Give {result}."
        return (
            f"Battle at {sheet.at}, turn {sheet.turn}. Go on to the 'next' turn, show a submarine "
            f"('found Akula'), or give {result}."
        )

    @property
    def choices(self) -> tuple[str, ...]:
        retreats = (f"retreat {side}" for side in self.form.setting.seats if not self.sheet.raid)
        return (NO_LOSSES, *(call.value for call in self.calls), *retreats)

    @property
    def details(self) -> dict[str, object]:
        return {"at": self.sheet.at}

    def read(self, text: str) -> BattleResult | Call | NewRange | Found:
        if not split_lines(text):
            raise Unreadable(f"The answer is empty. '{NO_LOSSES}' ends the battle with nothing changed.")
        if ":" in text or len(split_lines(text)) > 1:
            return self.form.read(text)
        if fold_name(text) == Call.BACK.value:
            if not self.sheet.may_go_back:
                raise Illegal(
                    "A battle turn can be taken back only after it has ended, and before any break-off roll.",
                    "break-off",
                )
            return Call.BACK
        for call in Call:
            if fold_name(text) == fold_name(call.value):
                if call not in self.calls:
                    raise Illegal(f"'{call.value}' does not fit now. {self.prompt}", "battle")
                return call
        if (miles := after_keyword("range", text)) is not None:
            return self._read_range(miles)
        if (names := after_keyword("found", text)) is not None:
            return Found(self.form.read_found(names))
        return self.form.read(text)

    def _read_range(self, text: str) -> NewRange:
        if self.sheet.raid:
            raise Illegal("An air strike has no range.", "strikes")
        if self.sheet.turn > 1:
            raise Illegal("The starting range can be overruled only before the first turn ends.", "battle")
        number = re.fullmatch(r"(\d{1,4})\s*(?:miles)?", text.strip().casefold())
        if not number or not 1 <= int(number[1]) <= MOST_MILES:
            raise Unreadable(f"Give the range in whole miles from 1 to {MOST_MILES}, as in 'range 25'.")
        return NewRange(int(number[1]))
