"""A side's private screen: its groups on the left, the chart, and its signals and buttons on the right."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import pygame

from shipwreck.art import theme
from shipwreck.art.charts.camera import Camera
from shipwreck.art.charts.marks import draw_goal, draw_offer, draw_shading, shading_key
from shipwreck.art.counters import silhouette
from shipwreck.play.campaign.situation import latest_reports
from shipwreck.play.draft import Draft
from shipwreck.reports.campaign import names
from shipwreck.reports.campaign.air import squadron_lines
from shipwreck.reports.campaign.chart import draw_counters, drawing_reports
from shipwreck.reports.campaign.journey_marks import drawing_journeys
from shipwreck.reports.campaign.journeys import journey
from shipwreck.reports.campaign.signals import worth_reading
from shipwreck.reports.words import capital, counted, listed
from shipwreck.rules.board import Space
from shipwreck.rules.campaign.events import counter
from shipwreck.rules.campaign.forces import Fleet, Group, Key, lead_ship
from shipwreck.rules.campaign.intel.likelihood import shading
from shipwreck.rules.campaign.scoring.missions import mission_goals
from shipwreck.rules.campaign.ships import Ship
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.errors import Refusal
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.desks.recap import Recap, recap_playback
from shipwreck.ui.campaign.frame import draw_frame, draw_lesson, draw_missions, draw_signals
from shipwreck.ui.dialogs.basic import Message
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas
from shipwreck.ui.kit.keys import ARROWS
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, MAIN_HEIGHT, Field, button, caption, link, titled
from shipwreck.ui.parts.bar import flanks
from shipwreck.ui.parts.chart_pane import CHART, ChartHandlers, Pos

_TYPED = "Typed orders"
COMMIT_KEY = "Ctrl+Enter"
"""Not Enter, which takes a typed line and leaves a replay, and so is often pressed once too often."""


def _run_out(ship: Ship) -> list[str]:
    empty = [
        names.system_name(name) for name in ship.ship_class.ammunition.kinds if not ship.ammunition[name]
    ]
    return [f"out of {listed(empty)}"] if empty else []


class Desk(Scene):
    """By itself it is a look, with nothing to decide. Each kind of question fills in its own parts."""

    guard = 0.3
    first_step = False
    searching = False
    """Clicks are for spaces, whatever counters lie in them."""
    answered = False
    """It shows what came of its question, so the next one's lesson must wait."""
    draft: Draft[Any] | None = None

    def __init__(self, context: CampaignContext, view: CampaignView) -> None:
        super().__init__()
        self.context, self.side = context, view.seat
        self.chart = context.charts[view.seat]
        self.refusal: Refusal | None = None
        self.field = Field()
        self._counters: dict[Key, pygame.Rect] = {}
        self._rings: list[pygame.Rect] = []
        self.selected = next((group.name for group in view.fleet.groups), "")
        self.chart.cursor = next((group.at for group in view.fleet.groups), self.chart.cursor)
        self.look_at(view)

    def look_at(self, view: CampaignView) -> None:
        self.view = view
        self._signals = worth_reading(view, view.log)
        self._reports = latest_reports(view.log, view.turn)
        self._shading = shading(view) if len(view.fleets) == 1 else {}
        self._can_recap = recap_playback(view).has_news

    @property
    def fleet(self) -> Fleet:
        return self.view.fleet

    @property
    def group(self) -> Group | None:
        groups = self.fleet.groups
        return self.fleet.group(self.selected) or (groups[0] if groups else None)

    @property
    def prompt(self) -> str:
        return "This is everything that your side knows."

    @property
    def main(self) -> tuple[str, Action]:
        return "Back to the table", self.context.go_on if self.view.over else self.context.show_table

    @property
    def commits(self) -> bool:
        """Whether the main button gives the draft as the side's answer."""
        return self.draft is not None

    @property
    def offers(self) -> tuple[Space, ...]:
        """The spaces to ring."""
        return ()

    def choose(self, space: Space) -> None:
        """A space was clicked."""

    def drag(self, space: Space) -> None:
        """The selected group was dragged into a space."""

    def read(self, text: str) -> None:
        """A line was typed."""

    def draw_roster(self, ui: Canvas, room: Box) -> None:
        caption(ui, room, "Your groups" if self.fleet.groups else "You have no ships left")
        for group in self.fleet.groups:
            self._draw_group(ui, room, group)
        self.draw_under_groups(ui, room)
        if self.fleet.squadrons:
            squadrons = "\n".join(squadron_lines(self.fleet, self.view.turn))
            show = partial(self.context.app.open, Message(self.context.app, "Your squadrons", squadrons))
            link(ui, room.top(24), "Your squadrons", show)

    def draw_under_counters(self, ui: Canvas, camera: Camera) -> None:
        """On the water."""

    def draw_marks(self, ui: Canvas, camera: Camera) -> None:
        """Over the counters."""

    def draw_orders(self, ui: Canvas, card: Box, group: Group) -> None:
        """Controls on the selected group's card."""

    def draw_under_groups(self, ui: Canvas, room: Box) -> None:
        """At the end of the roster."""

    def draw_news(self, ui: Canvas, room: Box) -> None:
        height = min(ui.scroll_state("missions").content, max(room.h * 0.55, room.h - 150))
        with ui.scrolling("missions", room.top(height)) as cards:
            draw_missions(ui, cards, self.view, partial(self.context.open_rule, "missions"))
        draw_signals(ui, room, self.view, self._signals)

    def summary(self, group: Group) -> str:
        return " → ".join((group.at, *group.route))

    @contextmanager
    def trying(self) -> Iterator[None]:
        """Shows a refusal, and clears the last one."""
        self.refusal = None
        try:
            yield
        except Refusal as refusal:
            self.refusal = refusal

    @property
    def _marked(self) -> set[Space]:
        """The spaces whose reports a ring should not hide."""
        return set(self._reports) if self.searching else set()

    def select(self, name: str) -> None:
        self.selected, self.refusal = name, None
        if group := self.group:
            self.chart.cursor = group.at
            self.chart.camera.reveal(group.at)

    def key(self, name: str) -> bool:
        groups = self.fleet.groups
        if name in ("PgDn", "PgUp") and self.group:
            self.select(groups[(groups.index(self.group) + (1 if name == "PgDn" else -1)) % len(groups)].name)
        elif name in ARROWS and not self.memory.focus:
            self.memory.focus = CHART
        elif name == "Ctrl+Shift+Z" and self.draft:
            self.draft.redo()
        elif name == "Enter" and self.commits:
            self.memory.notice = f"When you are ready, click the brass button or press {COMMIT_KEY}."
        else:
            return False
        return True

    @property
    def hint(self) -> str:
        """What the field for typing suggests. Without one there is no field."""
        return ""

    def typed(self, text: str) -> None:
        if self.hint and text.isalnum():
            self.memory.focus = _TYPED
            self.field.type(text)

    def enter(self) -> None:
        with self.trying():
            self.read(self.field.text)
            self.field.text, self.memory.focus = "", None

    def _counter_at(self, pos: Pos) -> str | None:
        hits = (key for key, rect in reversed(self._counters.items()) if rect.collidepoint(pos))
        return next((name for side, name in hits if side == self.side), None)

    def _click(self, space: Space, pos: Pos | None) -> None:
        ringed = pos and any(ring.collidepoint(pos) for ring in self._rings)
        if pos and not ringed and not self.searching and (name := self._counter_at(pos)):
            self.select(name)
        else:
            with self.trying():
                self.choose(space)

    def _grab(self, pos: Pos) -> bool:
        group = self.group
        if group and group.route and self.chart.camera.space_at(pos) == group.route[-1]:
            return True
        if name := self._counter_at(pos):
            self.select(name)
        return bool(name)

    def _drag(self, space: Space) -> None:
        with self.trying():
            self.drag(space)

    def draw(self, ui: Canvas) -> None:
        view = self.view
        room = draw_frame(ui, self.context, self.side, view.turn, view.phase, self.first_step)
        left, right = flanks(room)
        ui.paragraph(left.bottom(ui.height(self.prompt, left.w), theme.M), self.prompt)
        if self._shading and self.context.app.settings.shading:
            self._draw_legend(ui, left.bottom(22, theme.XS))
        with ui.scrolling("roster", left) as roster:
            self.draw_roster(ui, roster)
        self._draw_chart(ui, room)
        self._draw_buttons(ui, right)
        draw_lesson(ui, right, view, view.question.kind if view.question and not self.answered else "")
        self.draw_news(ui, right)

    def _draw_chart(self, ui: Canvas, box: Box) -> None:
        view, setting, group = self.view, self.view.setting, self.group
        others = [each for each in view.groups if each.side != self.side]
        counters = [counter(each, setting.house.speeds) for each in (*others, *self.fleet.groups)]

        def mark(camera: Camera) -> None:
            aims = {
                space: None
                for mission in self.fleet.missions
                for space in mission_goals(setting, self.fleet, mission)
            }
            if self.context.app.settings.shading:
                draw_shading(ui.surface, camera, self._shading)
            draw_goal(ui.surface, camera, list(aims))
            self.draw_under_counters(ui, camera)
            chosen = group.key if group and not self.searching else None
            with (
                drawing_reports(ui.surface, camera, setting, self._reports, view.turn, counters),
                drawing_journeys(ui.surface, camera, view, self.fleet.groups, self.context.liveries),
            ):
                self._counters = draw_counters(ui.surface, camera, setting, counters, chosen)
            taken, route = (
                {each.at for each in counters} | self._marked,
                group.route if group and chosen else (),
            )
            offers = (space for space in self.offers if space not in route)
            self._rings = [draw_offer(ui.surface, camera, space, space in taken) for space in offers]
            self.draw_marks(ui, camera)

        self.chart.draw(
            ui, box, mark, self.context.liveries, ChartHandlers(self._click, self._grab, self._drag)
        )

    def _draw_legend(self, ui: Canvas, row: Box) -> None:
        ui.picture(shading_key(self.view.setting.board.layout, ui.px(20)), row.left(60, theme.S))
        link(ui, row, "Where the enemy may be", partial(self.context.open_rule, "contact-plot"))

    def _draw_group(self, ui: Canvas, room: Box, group: Group) -> None:
        chosen = group == self.group
        colour, edge = (theme.RAISED, theme.BRASS) if chosen else (theme.PANEL, None)
        with ui.card(f"Group {group.name}", room, colour, edge, partial(self.select, group.name)) as card:
            head, picture = card.top(26), lead_ship(group.ships).ship_class.picture
            ui.picture(silhouette(picture, ui.px(44), theme.TEXT), head.left(44, theme.S))
            titled(ui, head, group.name, capital(group.order), theme.LABEL, theme.TEXT, theme.BRASS)
            ui.paragraph(card, self.summary(group), theme.SMALL, theme.MUTED, gap=0)
            if bound := journey(self.view, group):
                ink = theme.WARNING if bound.too_late or not bound.arrives else theme.TEXT
                ui.paragraph(card, capital(bound.text), theme.SMALL, ink, gap=0)
            if not chosen:
                return
            ui.rule(card.top(theme.S))
            for ship in map(self.view.setting.shown, group.ships):
                row = card.top(21)
                if ship.name == self.fleet.flagship:
                    ui.picture(silhouette("star", ui.px(14), theme.BRASS), row.left(14, theme.XS))
                titled(
                    ui,
                    row,
                    ship.name,
                    " · ".join(names.search_equipment(ship)),
                    theme.BODY,
                    theme.TEXT,
                    theme.MUTED,
                )
                if hurt := names.damage_notes(ship) + _run_out(ship):
                    ui.paragraph(card, capital(", ".join(hurt)), theme.SMALL, theme.WARNING, gap=0)
            link(ui, card.top(24), "Classes and ammunition", partial(self._show_ships, group))
            self.draw_orders(ui, card, group)

    def _show_ships(self, group: Group) -> None:
        lines = (
            f"{names.ship_line(self.view.setting.shown(ship))}. Worth {counted(ship.points, 'point')}."
            for ship in group.ships
        )
        self.context.app.open(Message(self.context.app, group.name, "\n".join(lines)))

    def _draw_buttons(self, ui: Canvas, room: Box) -> None:
        # What has been typed is taken first, or the main button would throw it away.
        typed = self.field.text.strip()
        label, action = ("Use what you typed", self.enter) if typed else self.main
        key = COMMIT_KEY if self.commits and not typed else "Enter"
        button(ui, room.bottom(MAIN_HEIGHT, theme.S), label, action, key, main=True)
        replay, hide = room.bottom(BUTTON_HEIGHT, theme.S).columns(2, theme.S)
        button(ui, replay, "Replay", self._replay if self._can_recap else None, "F3")
        button(ui, hide, "Hide screen", self.context.app.hide, "F2")
        if draft := self.draft:
            undo, redo = room.bottom(BUTTON_HEIGHT, theme.S).columns(2, theme.S)
            button(ui, undo, "Undo", draft.undo if draft.can_undo else None, "Ctrl+Z")
            button(ui, redo, "Redo", draft.redo if draft.can_redo else None, "Ctrl+Y")
        if self.hint:
            self.field.draw(ui, room.bottom(BUTTON_HEIGHT, theme.S), _TYPED, self.hint, self.enter)
        if refusal := self.refusal:
            if refusal.rule:
                link(
                    ui,
                    room.bottom(22, theme.XS),
                    "Open the rule",
                    partial(self.context.open_rule, refusal.rule),
                )
            height = min(ui.height(str(refusal), room.w), 6 * 21)
            with ui.scrolling("refusal", room.bottom(height, theme.S)) as page:
                ui.paragraph(page, str(refusal), colour=theme.WARNING, gap=0)

    def _replay(self) -> None:
        self.context.app.show(Recap(self.context, self.view, recap_playback(self.view), stays=True))
