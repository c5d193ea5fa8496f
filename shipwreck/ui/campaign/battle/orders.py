"""Each side's panel on the battle screen: its orders for the turn, then what becomes of its damaged ships."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from attrs import evolve

from shipwreck.art import theme
from shipwreck.reports.words import capital, listed
from shipwreck.rules.campaign.battle.combat.advice import suggested_tactics
from shipwreck.rules.campaign.battle.combat.numbers import Numbers
from shipwreck.rules.campaign.battle.combat.orders import Course, Fire, Tactics
from shipwreck.rules.campaign.battle.combat.questions import Aftermath, Salvage
from shipwreck.rules.campaign.battle.sheet import BattleSheet
from shipwreck.rules.campaign.ships import Damage
from shipwreck.rules.events import Seat
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Dialog
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import CHIP_HEIGHT, chip, choice, squeezed, tick_box

_FIRE = {Fire.NONE: "None", Fire.HALF: "Half salvos", Fire.FULL: "Full salvos"}
_PICKS = {
    "Target": ("Ships to fire at", "A click on a ship picks her too."),
    "Screen": ("Ships that the others screen", "Their escorts defend them, and take some of their hits."),
}


class _Ships(Dialog):
    width = 440

    def __init__(
        self,
        app: App,
        title: str,
        note: str,
        names: list[str],
        ticked: Callable[[], Collection[str]],
        toggle: Callable[[str], object],
    ) -> None:
        super().__init__(app, title, "Done")
        self._note, self._names, self._ticked, self._toggle = note, names, ticked, toggle

    def draw_body(self, ui: Canvas, room: Box) -> None:
        ui.paragraph(room, self._note, colour=theme.MUTED)
        for name in self._names:
            tick_box(ui, room.top(30), name, name in self._ticked(), partial(self._toggle, name))


class TacticsPanel:
    """It starts from sensible orders. What the player changes stays changed for the rest of the battle."""

    def __init__(
        self, app: App, sheet: BattleSheet, side: Seat, numbers: Numbers, changes: dict[str, Any]
    ) -> None:
        self._app, self._side, self._changes = app, side, changes
        self._own = [name for owner, name in sheet.ships if owner == side]
        self._enemy = [name for owner, name in sheet.ships if owner != side]
        # On a shared screen, advice that counted hidden boats would show their secret orders.
        self._advice = suggested_tactics(sheet, side, numbers) if sheet.of(side) else Tactics(Course.CLOSE)

    @property
    def tactics(self) -> Tactics:
        chosen = evolve(self._advice, **self._changes)
        targets = tuple(name for name in chosen.targets if name in self._enemy)
        screened = tuple(name for name in chosen.screened if name in self._own)
        return evolve(chosen, targets=targets or self._advice.targets, screened=screened)

    @property
    def text(self) -> str:
        return self.tactics.text

    def toggle(self, what: str, name: str) -> None:
        """The first target that a player picks takes the place of those that were suggested."""
        names: tuple[str, ...] = getattr(self.tactics, what)
        if what == "targets" and not set(self._changes.get(what, ())) & set(self._enemy):
            names = ()
        self._changes[what] = tuple(each for each in names if each != name) + (name,) * (name not in names)

    def draw(self, ui: Canvas, room: Box) -> None:
        tactics, side = self.tactics, self._side
        rows = {label: room.top(CHIP_HEIGHT, theme.XS) for label in ("Course", "Fire", "Target", "Screen")}
        for label, row in rows.items():
            ui.text(row.left(58), label, theme.SMALL, theme.MUTED)
        courses = {course: capital(course) for course in Course}
        choice(
            ui, rows["Course"], side, courses, tactics.course, partial(self._changes.__setitem__, "course")
        )
        choice(ui, rows["Fire"], side, _FIRE, tactics.fire, partial(self._changes.__setitem__, "fire"))
        for label, what, names in (("Target", "targets", self._enemy), ("Screen", "screened", self._own)):
            press = partial(self._pick, label, what, names) if names else None
            chosen, row = getattr(tactics, what), rows[label]
            said = listed(chosen) or "Nothing"
            if ui.width(said, theme.SMALL) > row.w - theme.S and len(chosen) > 1:
                said = squeezed(
                    ui, f"{chosen[0]} and {len(chosen) - 1} more", chosen[0], theme.SMALL, row.w - theme.M
                )
            chip(ui, row, said, False, press, f"{side}: {label}")

    def _pick(self, label: str, what: str, names: list[str]) -> None:
        title, note = _PICKS[label]
        self._app.open(
            _Ships(
                self._app, title, note, names, lambda: getattr(self.tactics, what), partial(self.toggle, what)
            )
        )


class SalvagePanel:
    def __init__(self, question: Aftermath) -> None:
        self._question = question
        hurt = (ship for ship in question.ships if ship.damage is not Damage.NONE)
        self._fates = {ship.name: "Leaves" if ship.name in question.crippled else "Stays" for ship in hurt}

    @property
    def text(self) -> str:
        leaving = tuple(name for name, fate in self._fates.items() if fate != "Stays")
        return Salvage(leaving, tuple(name for name in leaving if self._fates[name] == "Scuttle")).text

    def draw(self, ui: Canvas, room: Box) -> None:
        with ui.scrolling(f"salvage {self._question.seat}", room) as rows:
            for name, fate in self._fates.items():
                row = rows.top(CHIP_HEIGHT, theme.XS)
                labels = {"Stays": "Stays", "Leaves": "Leaves group"}
                labels |= {"Scuttle": "Scuttle"} if name in self._question.crippled else {}
                choice(
                    ui, row.right(250, theme.S), name, labels, fate, partial(self._fates.__setitem__, name)
                )
                ui.text(row, name)
