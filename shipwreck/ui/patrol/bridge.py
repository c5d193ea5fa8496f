"""The captain's screen: time runs on the chart until something needs a decision."""

from functools import partial
from math import inf
from typing import TYPE_CHECKING

from shipwreck.art import theme
from shipwreck.reports.patrol import names
from shipwreck.reports.patrol.narration import log_lines
from shipwreck.rules.board import Space
from shipwreck.rules.errors import Refusal
from shipwreck.rules.patrol.conn import CARRY_ON, CHASE, CHECK_NOW, HOME, STAY, Conn, orders_text
from shipwreck.rules.patrol.events import Fired, Hinted
from shipwreck.rules.patrol.limits import Checked
from shipwreck.rules.patrol.navigation import Passage, fuel_home, passage
from shipwreck.rules.patrol.state import Call, Sortie
from shipwreck.ui.dialogs.basic import Message
from shipwreck.ui.game.solo import Showing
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
    gauge,
)
from shipwreck.ui.parts.bar import flanks
from shipwreck.ui.parts.chart_pane import CHART, ChartHandlers, Pos
from shipwreck.ui.parts.dice_tray import draw_tray
from shipwreck.ui.parts.log_panel import draw_log
from shipwreck.ui.patrol.panels import draw_damage_board, draw_frame, draw_gauges, draw_key, draw_task
from shipwreck.ui.patrol.playback import Playback
from shipwreck.ui.patrol.sea_chart import draw_sea
from shipwreck.ui.patrol.standing_orders import ORDERS, StandingOrders, draw_order

if TYPE_CHECKING:
    from shipwreck.ui.patrol.context import Host

_WAITS = {0: "When needed", 1: "1 day", 3: "3 days"}


class Bridge(Showing["Host", Playback]):
    def __init__(self, host: "Host", reel: Playback) -> None:
        super().__init__(host, reel)
        self._conn = host.now.question if isinstance(host.now.question, Conn) else None
        self._standing: list[str] = []
        self._waypoints: list[Space] | None = None
        """None keeps the present course, and an empty list stays here."""
        self._wait, self._problem = 0, ""
        self._plan: tuple[str, Sortie, Passage] | None = None
        host.chart.cursor = host.sortie.boat.at

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self.host.chart.follow(self.reel.track[-1], seconds)

    def skip(self) -> None:
        super().skip()
        self.host.chart.follow(self.reel.track[-1], inf)

    def key(self, name: str) -> bool:
        if name in ARROWS and self.reel.done and not self.memory.focus:
            self.memory.focus = CHART
            return True
        return super().key(name)

    @property
    def _text(self) -> str:
        course = (
            []
            if self._waypoints is None
            else [f"course {' '.join(self._waypoints)}" if self._waypoints else STAY]
        )
        return "; ".join([CARRY_ON, *self._standing, *course, *[f"wait {self._wait}"] * bool(self._wait)])

    def _planned(self, conn: Conn) -> tuple[Sortie, Passage]:
        if not self._plan or self._plan[0] != self._text:
            sortie = conn.read(self._text).sortie
            self._plan = self._text, sortie, passage(sortie.boat, conn.scenario, sortie.assignment.base)
        return self._plan[1:]

    def draw(self, ui: Canvas) -> None:
        host, reel = self.host, self.reel
        conn = self._conn if reel.done else None
        sortie = self._planned(conn)[0] if conn else host.earlier or host.sortie
        now = reel.watch.when if reel.watch and not conn else sortie.boat.now
        room = draw_frame(ui, host, now)
        left, right = flanks(room)
        draw_key(ui, left.bottom(20, theme.XS))
        with ui.scrolling("boat", left) as page:
            self._draw_gauges(ui, page, sortie, live=not conn)
            draw_task(ui, page, host, sortie)
            if conn:
                self._draw_orders(ui, page, conn)
            rule = partial(host.open_rule, host.scenario.options.breakdowns)
            draw_damage_board(ui, page, names.damage_board(sortie.boat), rule)
        course = sortie.boat.course if conn else ()
        draw_sea(
            ui,
            room,
            host,
            reel,
            sortie,
            now,
            course,
            self._waypoints or (),
            ChartHandlers(self._click) if conn else None,
        )
        if conn:
            self._draw_conn(ui, right, conn)
        else:
            self.draw_onward(ui, right.bottom(MAIN_HEIGHT, theme.S), "Go on")
        if reel.rolls and not conn:
            draw_tray(ui, right.top(330, theme.S), reel.rolls[-1:], reel.tumble(), host.open_rule)
        draw_log(ui, right, "Log", reel.lines(), f"{sortie.tons:,} tons sunk")

    def _draw_gauges(self, ui: Canvas, room: Box, sortie: Sortie, live: bool) -> None:
        boat = sortie.boat
        home = None if live else fuel_home(boat, self.host.scenario, sortie.assignment.base)
        read = self.reel.watch if live and self.reel.watch else boat
        draw_gauges(ui, room, read.fuel, home, read.battery, read.submerged)
        unfired = sum(entry.event.torpedoes for entry in self.reel.to_come if isinstance(entry.event, Fired))
        torpedoes = self.host.sortie.boat.torpedoes + unfired
        full = boat.type.torpedoes
        gauge(ui, room, "Torpedoes", f"{torpedoes} of {full}", torpedoes / full, not boat.salvo)

    def _draw_orders(self, ui: Canvas, room: Box, conn: Conn) -> None:
        orders = self._planned(conn)[0].boat.orders
        caption(ui, room, "Speed")
        draw_order(ui, room.top(CHIP_HEIGHT, theme.S), "speed", orders, self._order)
        dialog = StandingOrders(self.host.app, lambda: self._planned(conn)[0].boat.orders, self._order)
        button(
            ui, room.top(BUTTON_HEIGHT, theme.XS), "Standing orders", partial(self.host.app.open, dialog), "O"
        )
        said = (
            f"{ORDERS[name][0]}: {ORDERS[name][1][getattr(orders, name)].lower()}."
            for name in list(ORDERS)[2:]
            if name != "radar" or conn.sortie.boat.command.radar
        )
        ui.paragraph(room, " ".join(said), theme.SMALL, theme.MUTED)

    def _draw_conn(self, ui: Canvas, room: Box, conn: Conn) -> None:
        sortie, ahead = self._planned(conn)
        boat, free, place = sortie.boat, not sortie.boat.returning, sortie.assignment.place
        with ui.card("Call", room, theme.PAPER) as card:
            ui.paragraph(card, self._calls(conn), theme.STRONG, theme.INK, gap=0)
        label = (
            "Carry on for home"
            if not free
            else f"Sail for {place.name if boat.course[-1] == place.at else boat.course[-1]}"
            if boat.course
            else f"Patrol at {boat.at}"
        )
        button(ui, room.bottom(MAIN_HEIGHT, theme.S), label, self._give, main=True)
        check, home = room.bottom(BUTTON_HEIGHT, theme.S).columns(2, theme.S)
        button(ui, check, "Check boat", partial(self._give, CHECK_NOW) if conn.may_check else None, "K")
        button(ui, home, "Go home", self._offer_home if free else None, "H")
        if free:
            undo, other = room.bottom(BUTTON_HEIGHT, theme.S).columns(2, theme.S)
            button(ui, undo, "Undo", None if self._waypoints is None else self._undo, "Ctrl+Z")
            if CHASE in conn.choices:
                button(ui, other, "Chase", partial(self._give, CHASE), "C")
            else:
                button(
                    ui,
                    other,
                    "Stay here",
                    partial(setattr, self, "_waypoints", []) if boat.course else None,
                    "S",
                )
        row = room.bottom(CHIP_HEIGHT, theme.S)
        ui.text(row.left(56), "Call me", theme.SMALL, theme.MUTED)
        choice(ui, row, "Call me", _WAITS, self._wait, partial(setattr, self, "_wait"))
        short = boat.fuel < ahead.fuel + ahead.fuel_home
        text = self._problem or self._passage(sortie, ahead) + " There is not enough fuel." * short
        colour = theme.WARNING if short or self._problem else theme.TEXT
        ui.paragraph(room.bottom(ui.height(text, room.w), theme.S), text, colour=colour)

    def _calls(self, conn: Conn) -> str:
        checks = (entry.event for entry in reversed(self.reel.log) if isinstance(entry.event, Checked))
        hints = (entry for entry in reversed(self.reel.log) if isinstance(entry.event, Hinted))
        said = dict(names.CALLS)
        said[Call.TASK] += " Stay to sink more, or go home."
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

    def _click(self, space: Space, pos: Pos | None) -> None:
        assert self._conn
        before, self._problem = self._waypoints, ""
        self._waypoints = [*(before or ()), space]
        try:
            self._planned(self._conn)
        except Refusal as refusal:
            self._waypoints, self._problem = before, str(refusal)

    def _undo(self) -> None:
        self._waypoints, self._problem = (self._waypoints or [])[:-1] or None, ""

    def _order(self, line: str) -> None:
        assert self._conn
        orders = self._conn.read(f"{self._text}; {line}").sortie.boat.orders
        self._standing = orders_text(orders, self._conn.sortie.boat.orders)

    def _give(self, last: str = CARRY_ON) -> None:
        self.host.say(f"{self._text}; {last}")

    def _offer_home(self) -> None:
        text = "Turning for home is for good. She will still attack what she meets on the way."
        self.host.app.open(
            Message(self.host.app, "Turn for home?", text, "Turn for home", partial(self._give, HOME))
        )
