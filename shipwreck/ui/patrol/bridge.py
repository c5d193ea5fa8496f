"""The captain's screen: time runs on the chart until something needs a decision."""

from functools import partial
from math import inf

from shipwreck.art import theme
from shipwreck.play.patrol.orders_draft import OrdersDraft
from shipwreck.reports.patrol import names
from shipwreck.reports.patrol.narration import log_lines
from shipwreck.rules.board import Space
from shipwreck.rules.errors import Refusal
from shipwreck.rules.patrol.conn import CARRY_ON, CHASE, CHECK_NOW, HOME, STAY, Conn
from shipwreck.rules.patrol.events import Hinted
from shipwreck.rules.patrol.limits import Checked
from shipwreck.rules.patrol.navigation import Passage, fuel_home, station
from shipwreck.rules.patrol.state import Call, Sortie
from shipwreck.ui.dialogs.basic import Message
from shipwreck.ui.game.solo import SoloScene
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.keys import ARROWS
from shipwreck.ui.kit.widgets import (
    BUTTON_HEIGHT,
    CHIP_HEIGHT,
    MAIN_HEIGHT,
    button,
    caption,
    choice,
)
from shipwreck.ui.parts.bar import flanks
from shipwreck.ui.parts.chart_pane import CHART, ChartHandlers, Pos
from shipwreck.ui.parts.dice_tray import draw_tray
from shipwreck.ui.parts.log_panel import draw_log
from shipwreck.ui.patrol import lookout, side_view
from shipwreck.ui.patrol.context import PatrolContext
from shipwreck.ui.patrol.daylight import light_at
from shipwreck.ui.patrol.panels import (
    draw_boat_panel,
    draw_damage_board,
    draw_frame,
    draw_gauges,
    draw_key,
    draw_task,
)
from shipwreck.ui.patrol.playback import PatrolPlayback
from shipwreck.ui.patrol.sea_chart import draw_sea
from shipwreck.ui.patrol.standing_orders import ORDERS, StandingOrders, draw_order

_WAITS = {0: "When needed", 1: "1 day", 3: "3 days"}


class Bridge(SoloScene[PatrolContext, PatrolPlayback]):
    def __init__(self, context: PatrolContext, playback: PatrolPlayback) -> None:
        super().__init__(context, playback)
        question = context.now.question
        self.draft = OrdersDraft(context.match, question) if isinstance(question, Conn) else None
        self._problem = ""
        context.chart.cursor = context.sortie.boat.at

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self.context.chart.follow(self.playback.shown.track[-1], seconds)

    def skip(self) -> None:
        super().skip()
        self.context.chart.follow(self.playback.shown.track[-1], inf)

    def key(self, name: str) -> bool:
        if name in ARROWS and self.playback.done and not self.memory.focus:
            self.memory.focus = CHART
            return True
        return super().key(name)

    def draw(self, ui: Canvas) -> None:
        context, playback = self.context, self.playback
        draft = self.draft if playback.done else None
        sortie = draft.sortie if draft else context.earlier or context.sortie
        now = playback.shown.watch.when if playback.shown.watch and not draft else sortie.boat.now
        room = draw_frame(ui, context, now)
        left, right = flanks(room)
        draw_key(ui, left.bottom(20, theme.XS))
        with ui.scrolling("boat", left) as page:
            draw_boat_panel(ui, page.top(side_view.HEIGHT, theme.S), context, playback)
            self._draw_gauges(ui, page, sortie, live=not draft)
            draw_task(ui, page, context, sortie)
            if draft:
                self._draw_orders(ui, page, draft)
            rule = partial(context.open_rule, context.scenario.options.breakdowns)
            draw_damage_board(ui, page, names.damage_board(sortie.boat), rule)
        course = sortie.boat.course if draft else ()
        draw_sea(
            ui,
            room,
            context,
            playback,
            sortie,
            now,
            course,
            (draft and draft.now.waypoints) or (),
            ChartHandlers(partial(self._click, draft)) if draft else None,
        )
        if draft and context.scenario.captains_game:
            light = light_at(now, playback.shown.weather, context.scenario.house.sea)
            box, rule = right.top(lookout.HEIGHT, theme.S), partial(context.open_rule, "weather")
            lookout.draw_lookout(ui, box, playback.shown, now, light, rule)
        if draft:
            self._draw_conn(ui, right, draft)
        else:
            self.draw_onward(ui, right.bottom(MAIN_HEIGHT, theme.S), "Go on")
        if playback.shown.rolls and not draft:
            draw_tray(
                ui, right.top(330, theme.S), playback.shown.rolls[-1:], playback.tumble(), context.open_rule
            )
        draw_log(ui, right, "Log", playback.lines(), f"{sortie.tons:,} tons sunk")

    def _draw_gauges(self, ui: Canvas, room: Box, sortie: Sortie, live: bool) -> None:
        boat = sortie.boat
        home = None if live else fuel_home(boat, self.context.scenario, sortie.assignment.base)
        read = self.playback.shown.watch if live and self.playback.shown.watch else boat
        draw_gauges(ui, room, read.fuel, home, read.battery, read.submerged)

    def _draw_orders(self, ui: Canvas, room: Box, draft: OrdersDraft) -> None:
        orders = draft.sortie.boat.orders
        caption(ui, room, "Speed")
        draw_order(ui, room.top(CHIP_HEIGHT, theme.S), "speed", orders, draft.type)
        dialog = StandingOrders(self.context.app, lambda: draft.sortie.boat.orders, draft.type)
        button(
            ui,
            room.top(BUTTON_HEIGHT, theme.XS),
            "Standing orders",
            partial(self.context.app.open, dialog),
            "O",
        )
        said = (
            f"{ORDERS[name][0]}: {ORDERS[name][1][getattr(orders, name)].lower()}."
            for name in list(ORDERS)[2:]
            if name != "radar" or draft.sortie.boat.command.radar
        )
        ui.paragraph(room, " ".join(said), theme.SMALL, theme.MUTED)

    def _draw_conn(self, ui: Canvas, room: Box, draft: OrdersDraft) -> None:
        conn, sortie, ahead = draft.question, draft.sortie, draft.passage
        boat, free, place = sortie.boat, not sortie.boat.returning, sortie.assignment.place
        with ui.card("Call", room, theme.PAPER) as card:
            ui.paragraph(card, self._calls(conn), theme.STRONG, theme.INK, gap=0)
        bound_for = station(sortie.assignment, self.context.scenario)
        label = (
            "Carry on for home"
            if not free
            else f"Sail for {place.name if boat.course[-1] == bound_for else boat.course[-1]}"
            if boat.course
            else f"Patrol at {boat.at}"
        )
        button(ui, room.bottom(MAIN_HEIGHT, theme.S), label, self._give, main=True)
        check, home = room.bottom(BUTTON_HEIGHT, theme.S).columns(2, theme.S)
        button(ui, check, "Check boat", partial(self._give, CHECK_NOW) if conn.may_check else None, "K")
        button(ui, home, "Go home", self._offer_home if free else None, "H")
        if free:
            undo, other = room.bottom(BUTTON_HEIGHT, theme.S).columns(2, theme.S)
            button(
                ui,
                undo,
                "Undo",
                None if draft.now.waypoints is None else partial(self._undo, draft),
                "Ctrl+Z",
            )
            if CHASE in conn.choices:
                button(ui, other, "Chase", partial(self._give, CHASE), "C")
            else:
                button(
                    ui,
                    other,
                    "Stay here",
                    partial(draft.type, STAY) if boat.course else None,
                    "S",
                )
        row = room.bottom(CHIP_HEIGHT, theme.S)
        ui.text(row.left(56), "Call me", theme.SMALL, theme.MUTED)
        choice(ui, row, "Call me", _WAITS, draft.now.wait, draft.call_after)
        short = boat.fuel < ahead.fuel + ahead.fuel_home
        text = self._problem or self._passage(sortie, ahead) + " There is not enough fuel." * short
        colour = theme.WARNING if short or self._problem else theme.TEXT
        ui.paragraph(room.bottom(ui.height(text, room.w), theme.S), text, colour=colour)

    def _calls(self, conn: Conn) -> str:
        checks = (entry.event for entry in reversed(self.playback.log) if isinstance(entry.event, Checked))
        hints = (entry for entry in reversed(self.playback.log) if isinstance(entry.event, Hinted))
        said = dict(names.CALLS)
        boat = conn.sortie.boat
        said[Call.TASK] += " Stay to sink more, or go home." * bool(boat.salvo and not boat.returning)
        if Call.CHECK in conn.calls:
            said[Call.CHECK] = names.weekly_check_text(next(checks))
        if Call.HINT in conn.calls:
            ((_, said[Call.HINT]),) = log_lines([next(hints)])
        return " ".join(said[call] for call in conn.calls)

    @staticmethod
    def _passage(sortie: Sortie, ahead: Passage) -> str:
        boat = sortie.boat
        if not boat.course:
            return f"Click the chart to lay a course. Stores will send her home on day {boat.type.days}."
        onward = (
            ""
            if boat.returning
            else f" Home from there takes {ahead.fuel_home:.0f}%. Click to add waypoints."
        )
        return f"This course takes {ahead.days:.1f} days and {ahead.fuel:.0f}% of the fuel.{onward}"

    def _click(self, draft: OrdersDraft, space: Space, pos: Pos | None) -> None:
        self._problem = ""
        try:
            draft.add_waypoint(space)
        except Refusal as refusal:
            self._problem = str(refusal)

    def _undo(self, draft: OrdersDraft) -> None:
        self._problem = ""
        draft.drop_waypoint()

    def _give(self, last: str = CARRY_ON) -> None:
        assert self.draft
        self.context.say(f"{self.draft.text}; {last}")

    def _offer_home(self) -> None:
        text = "Turning for home is for good. She will still attack what she meets on the way."
        self.context.app.open(
            Message(self.context.app, "Turn for home?", text, "Turn for home", partial(self._give, HOME))
        )
