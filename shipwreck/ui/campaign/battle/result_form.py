"""The form for a tabletop result, and its summary."""

from functools import partial
from typing import Any

from attrs import evolve

from shipwreck.art import theme
from shipwreck.play.campaign.result_draft import FATES, ResultDraft, states_of
from shipwreck.reports.campaign import air, names
from shipwreck.reports.campaign.narration import result_sentences
from shipwreck.reports.words import capital
from shipwreck.rules.campaign.air.raids import Raid
from shipwreck.rules.campaign.battle.result import ShipResult
from shipwreck.rules.campaign.battle.sheet import Force
from shipwreck.rules.campaign.forces import Key
from shipwreck.rules.campaign.ships import Damage, Ship
from shipwreck.rules.events import PUBLIC, Seat
from shipwreck.ui.campaign.battle.finding import ask_for_submarine
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.forces_sheet import flights_of, side_columns
from shipwreck.ui.campaign.frame import draw_frame
from shipwreck.ui.dialogs.basic import Message
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import (
    CHIP_HEIGHT,
    MAIN_HEIGHT,
    button,
    chip,
    choice,
    squeezed,
    stepper,
    tick_box,
)


class ResultForm(Scene):
    def __init__(self, context: CampaignContext) -> None:
        super().__init__()
        self.context, self.draft = context, ResultDraft(context.match)
        self.opened: Key | None = None
        self.view = context.match.view(PUBLIC)
        assert self.view.sheet
        self.sheet = self.view.sheet

    def draw(self, ui: Canvas) -> None:
        context = self.context
        room = draw_frame(ui, context, PUBLIC, self.view.turn, self.view.phase)
        head, foot = room.top(44, theme.S), room.bottom(MAIN_HEIGHT, theme.M)
        ui.text(head.left(360), f"Result at {self.sheet.at}", theme.TITLE)
        hint = "Mark how each ship ends the battle. More has her systems and ammunition."
        ui.text(head, hint, colour=theme.MUTED, align="right")
        for side, column in side_columns(ui, room, context):
            with ui.scrolling(f"ships {side}", column) as page:
                if self.sheet.raid:
                    self._draw_struck(ui, page, side, self.sheet.raid)
                else:
                    self._draw_side(ui, page, side)
        button(ui, foot.left(220, theme.S), "Back to the battle", context.show_table, "B")
        button(ui, foot.right(340, theme.L), "Review the result", self._review, main=True)
        if not self.sheet.raid:
            button(ui, foot.left(220, theme.S), "Add a submarine", partial(ask_for_submarine, context), "F")
            note = "A group that does not retreat goes on with its plot."
            ui.text(foot, note, theme.SMALL, theme.MUTED, "right")

    def _draw_struck(self, ui: Canvas, page: Box, side: Seat, raid: Raid) -> None:
        for part, up in flights_of(raid, side).items():
            with ui.card(f"Flights {part}", page, theme.PANEL) as card:
                row, lost = card.top(CHIP_HEIGHT), getattr(self.draft.flights, part)
                stepper(ui, row.right(170), f"Lost {part}", lost, up, partial(self.draft.lose_flights, part))
                ui.text(row, f"{air.PARTS[part]}: flights lost", theme.STRONG)
        for force in self.sheet.of(side):
            self._draw_ships(ui, page, force)

    def _draw_ships(self, ui: Canvas, page: Box, force: Force) -> None:
        for ship in force.ships:
            with ui.card(f"Ship {force.side} {ship.name}", page, theme.PANEL) as card:
                key = force.side, ship.name
                self._draw_ship(ui, card, ship, self.draft.ships.get(key, ShipResult(*key)))

    def _draw_side(self, ui: Canvas, page: Box, side: Seat) -> None:
        draft, forces = self.draft, self.sheet.of(side)
        row = page.top(CHIP_HEIGHT, theme.XS).inset(theme.M, 0)
        retreat = partial(draft.toggle_side, side)
        tick_box(ui, row, "The whole side retreats", side in draft.sides, retreat, f"Retreat {side}")
        if not forces:
            hint = "Nothing in sight. If a submarine fired or was hit, choose Add a submarine."
            ui.paragraph(page.inset(theme.M, theme.S), hint, colour=theme.MUTED)
        for force in forces:
            if side not in draft.sides and (len(forces) > 1 or force.key in draft.groups):
                toggle = partial(draft.toggle_group, force.key)
                row = page.top(CHIP_HEIGHT, theme.XS).inset(theme.M, 0)
                label = f"{force.name} retreats"
                shown = squeezed(ui, label, force.name, theme.BODY, row.w - theme.XL - theme.S)
                tick_box(ui, row, shown, force.key in draft.groups, toggle, label)
            self._draw_ships(ui, page, force)

    def _draw_ship(self, ui: Canvas, card: Box, ship: Ship, entry: ShipResult) -> None:
        row, opened = card.top(CHIP_HEIGHT), self.opened == entry.key and not entry.sunk
        more = None if entry.sunk else partial(setattr, self, "opened", None if opened else entry.key)
        states = states_of(ship, entry.key in self.sheet.ashore)
        now = None if entry.sunk else entry.damage or ship.damage
        more_box, states_box = row.right(56, theme.S), row.right(330, theme.S)
        ui.text(row, ship.name, theme.STRONG, theme.MUTED if entry.sunk else theme.TEXT)
        if entry.key in self.sheet.ashore:
            choice(ui, states_box, ship.name, states, now, lambda state: self._set(entry, damage=state))
            return
        choice(ui, states_box, ship.name, states, now, partial(self.draft.set_state, ship, entry))
        chip(ui, more_box, "More", opened, more, f"{ship.name}: More")
        if now is Damage.CRIPPLED:
            fates = self._labelled(ui, card, "At shift's end")
            choice(ui, fates, ship.name, FATES, entry.fate or ship.fate, lambda to: self._set(entry, fate=to))
        if opened:
            self._draw_details(ui, card, ship, entry)
        elif rest := names.ship_result_text(evolve(entry, sunk=False, damage=None, fate=None)):
            ui.paragraph(card, capital(rest), theme.SMALL, theme.MUTED, gap=0)

    def _draw_details(self, ui: Canvas, card: Box, ship: Ship, entry: ShipResult) -> None:
        if ship.systems:
            rows = (self._labelled(ui, card, "Knocked out" * (not n)) for n in range(0, len(ship.systems), 6))
            boxes = [box for row in rows for box in row.columns(6, theme.XS)]
            for system, box in zip(ship.systems, boxes, strict=False):
                systems = tuple(each for each in ship.systems if (each in entry.systems) != (each is system))
                toggle = partial(self._set, entry, systems=systems)
                chip(
                    ui,
                    box,
                    capital(names.system_name(system)),
                    system in entry.systems,
                    toggle,
                    f"Lost {system}",
                )
        # Any number of rounds is taken, since what she has left is her owner's secret.
        counts: list[tuple[str, int, int | None, Any]] = [
            (f"{capital(names.system_name(m))} spent", entry.spent[m], None, partial(self._spend, entry, m))
            for m in ship.ship_class.ammunition.kinds
        ]
        if aboard := ship.helicopters:
            counts.append(
                ("Helos lost", entry.helicopters, aboard, lambda n: self._set(entry, helicopters=n))
            )
        for first in range(0, len(counts), 2):
            card.top(theme.XS)
            for (label, value, most, change), box in zip(
                counts[first:], card.top(CHIP_HEIGHT).columns(2, theme.L), strict=False
            ):
                ui.text(box.left(110), label, theme.SMALL, theme.MUTED)
                stepper(ui, box, label, value, most, change)
        detach = partial(self._set, entry, detach=not entry.detach)
        tick_box(ui, self._labelled(ui, card, ""), "Leaves its group", entry.detach, detach)

    @staticmethod
    def _labelled(ui: Canvas, card: Box, label: str) -> Box:
        card.top(theme.XS)
        row = card.top(CHIP_HEIGHT)
        ui.text(row.left(110), label, theme.SMALL, theme.MUTED)
        return row

    def _set(self, entry: ShipResult, **changes: Any) -> None:
        self.draft.mark(evolve(entry, **changes))

    def _spend(self, entry: ShipResult, magazine: str, rounds: int) -> None:
        self._set(entry, spent=entry.spent.with_rounds(magazine, rounds))

    def _review(self) -> None:
        lines = result_sentences(self.draft.result, self.context.setting) or [
            "No losses, and nobody retreats."
        ]
        app, title = self.context.app, f"The result at {self.sheet.at}"
        onward = "Confirm" + ", and resume movement" * (not self.sheet.raid)
        app.open(Message(app, title, "\n".join(lines), onward, self._confirm, "Edit"))

    def _confirm(self) -> None:
        self.draft.send()
        self.context.carry_on()
