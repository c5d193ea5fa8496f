"""Typing in dice that were thrown on the table."""

from collections.abc import Callable, Sequence
from functools import partial

from shipwreck.art import theme
from shipwreck.reports.words import listed, signed
from shipwreck.rules.real_dice import ROLL, RealDice
from shipwreck.ui.app import App
from shipwreck.ui.dialogs.basic import Dialog
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, Field, caption, link
from shipwreck.ui.parts.dice_tray import draw_rows


class BareTable(Scene):
    """What lies under the dialog when no scene may."""

    def draw(self, ui: Canvas) -> None:
        ui.fill(ui.screen, theme.TABLE, 0)


class DiceDialog(Dialog):
    """It cannot be dismissed, since the scene below it knows nothing of dice that are still to fall."""

    width = 640
    guard = 0.15

    def __init__(
        self,
        app: App,
        question: RealDice,
        title: str,
        lately: Sequence[str],
        give: Callable[[str], object],
        switch_off: Action,
        menu: Action,
    ) -> None:
        super().__init__(app, title, "Menu")
        self.question, self.field = question, Field()
        self._lately, self._give, self._switch_off, self._menu = lately, give, switch_off, menu
        self.memory.focus = "faces"

    def draw(self, ui: Canvas) -> None:
        self.onward = "Use these dice" if self.field.text.strip() else "Let the program roll"
        super().draw(ui)

    def draw_body(self, ui: Canvas, room: Box) -> None:
        question, table = self.question, self.question.table
        notes = [f"Throw {question.dice}, and type {'its face' if table.dice == 1 else 'each face'}."]
        notes += ["A 0 counts as 10."] * (table.sides == 10)
        notes += [f"Each succeeds on 1–{table.hit_on}."] * bool(table.hit_on)
        if changes := [f"{signed(modifier.value)} {modifier.name}" for modifier in question.modifiers]:
            notes.append(f"The program applies {listed(changes)}.")
        ui.paragraph(room, " ".join(notes), gap=theme.M)
        hint = "With spaces between them" * (table.dice > 1)
        self.field.draw(ui, room.top(BUTTON_HEIGHT, theme.S).inset(theme.XS, 0), "faces", hint)
        if not table.is_plain:
            draw_rows(ui, room, table, row=24)
        link(ui, room.top(26, theme.S), "Stop using real dice", partial(self.attempt, self._switch_off))
        if self._lately and not self.problem:
            caption(ui, room, "Just now")
            for line in self._lately:
                ui.paragraph(room, line, theme.SMALL, theme.MUTED, gap=theme.XS)

    def accept(self) -> None:
        # If the faces are refused, the next try types over them.
        self.field.selected, self.memory.focus = True, "faces"
        self._give(self.field.text.strip() or ROLL)

    def go_back(self) -> None:
        self._menu()
