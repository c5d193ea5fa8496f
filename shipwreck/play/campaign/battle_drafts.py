"""A side's half-made answers in a built-in battle."""

from typing import Any

from attrs import evolve

from shipwreck.rules.campaign.battle.combat.advice import suggested_tactics
from shipwreck.rules.campaign.battle.combat.forecast import Forecast, forecast
from shipwreck.rules.campaign.battle.combat.orders import Course, Tactics
from shipwreck.rules.campaign.battle.combat.questions import Aftermath, Salvage
from shipwreck.rules.campaign.battle.sheet import BattleSheet
from shipwreck.rules.campaign.setting import Setting
from shipwreck.rules.campaign.ships import Damage
from shipwreck.rules.events import Seat

STAYS, LEAVES, SCUTTLED = "Stays", "Leaves", "Scuttle"


class TacticsDraft:
    """Suggested orders, with what the player has changed. Give the same `changes` all through a battle."""

    def __init__(self, setting: Setting, sheet: BattleSheet, side: Seat, changes: dict[str, Any]) -> None:
        """The suggestion comes from `sheet` alone, so on a shared screen it must be the shared one."""
        self._setting, self._sheet, self.side, self.changes = setting, sheet, side, changes
        self._forecasts: dict[tuple[Tactics, Tactics | None], Forecast] = {}
        numbers = setting.house.battle
        self.own = [name for owner, name in sheet.ships if owner == side]
        self.enemy = [name for owner, name in sheet.ships if owner != side]
        self._advice = suggested_tactics(sheet, side, numbers) if sheet.of(side) else Tactics(Course.CLOSE)

    @property
    def tactics(self) -> Tactics:
        chosen = evolve(self._advice, **self.changes)
        targets = tuple(name for name in chosen.targets if name in self.enemy)
        screened = tuple(name for name in chosen.screened if name in self.own)
        return evolve(chosen, targets=targets or self._advice.targets, screened=screened)

    @property
    def text(self) -> str:
        return self.tactics.text

    def forecast(self, theirs: Tactics | None = None) -> Forecast:
        """Of the orders as they stand. `theirs` are the enemy's, where they lie open on the same screen."""
        orders = self.tactics, theirs
        if orders not in self._forecasts:
            self._forecasts[orders] = forecast(self._setting, self._sheet, self.side, *orders)
        return self._forecasts[orders]

    def toggle(self, what: str, name: str) -> None:
        """Add or drop a ship in `targets` or `screened`. The first target replaces those suggested."""
        names: tuple[str, ...] = getattr(self.tactics, what)
        if what == "targets" and not set(self.changes.get(what, ())) & set(self.enemy):
            names = ()
        self.changes[what] = tuple(each for each in names if each != name) + (name,) * (name not in names)


class SalvageDraft:
    """What becomes of each damaged ship. Cripples leave their groups unless the player says otherwise."""

    def __init__(self, question: Aftermath) -> None:
        self.question = question
        hurt = (ship for ship in question.ships if ship.damage is not Damage.NONE)
        self.fates = {ship.name: LEAVES if ship.name in question.crippled else STAYS for ship in hurt}

    @property
    def text(self) -> str:
        leaving = tuple(name for name, fate in self.fates.items() if fate != STAYS)
        return Salvage(leaving, tuple(name for name in leaving if self.fates[name] == SCUTTLED)).text
