"""The cruise's screen: the squadron, the chart or the sea, and the paragraph with its choices."""

from functools import partial

from shipwreck.art import theme
from shipwreck.art.charts.camera import Camera
from shipwreck.reports.cruise.chart import draw_squadron, draw_track, draw_ways, exit_zone, sea_route
from shipwreck.reports.cruise.narration import news
from shipwreck.rules.board import Space
from shipwreck.rules.cruise.action_orders import ActionOrders
from shipwreck.rules.cruise.exits import Onward
from shipwreck.rules.cruise.scoring import points
from shipwreck.ui.cruise import squadron
from shipwreck.ui.cruise.choices import choices
from shipwreck.ui.cruise.context import CruiseContext
from shipwreck.ui.cruise.playback import CruisePlayback
from shipwreck.ui.cruise.seascape import draw_seascape
from shipwreck.ui.cruise.tabletop import TabletopSheet
from shipwreck.ui.game.solo import SoloScene
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, MAIN_HEIGHT, button
from shipwreck.ui.parts.bar import draw_bar
from shipwreck.ui.parts.chart_pane import ChartHandlers, Pos
from shipwreck.ui.parts.dice_tray import AT_REST, draw_handful, draw_tray

_NEWS = 3


class Reading(SoloScene[CruiseContext, CruisePlayback]):
    def __init__(self, context: CruiseContext, playback: CruisePlayback) -> None:
        super().__init__(context, playback)
        self._question = context.now.question
        self._choices = choices(self._question, context.scenario.house) if self._question else []
        if track := context.now.standing.track:
            context.chart.cursor = track[-1]

    def draw(self, ui: Canvas) -> None:
        context, playback = self.context, self.playback
        score = points(playback.shown.standing, None, context.scenario.house).total
        room = draw_bar(
            ui, "Commodore", theme.BLUE, context.scenario.name, f"Score so far: {score}", context.open_menu
        )
        left, right = room.left(250, theme.L), room.right(max(430, room.w * 0.42), theme.L)
        with ui.scrolling("squadron", left) as page:
            squadron.draw_squadron(
                ui, page, playback.shown.standing, context.scenario.house, context.open_rule
            )
        dice = room.bottom(190, theme.M)
        onward = self._question if playback.done and isinstance(self._question, Onward) else None
        if (playback.shown.stranger or playback.shown.action) and not onward:
            draw_seascape(ui, room, playback)
        else:
            self._draw_chart(ui, room, onward)
        self._draw_dice(ui, dice)
        if playback.done:
            self._draw_choices(ui, right)
        else:
            self.draw_onward(ui, right.bottom(MAIN_HEIGHT, theme.S), "Read on", "Skip the dice")
        self._draw_page(ui, right)

    def _draw_chart(self, ui: Canvas, box: Box, onward: Onward | None) -> None:
        scenario, track = self.context.scenario, self.playback.shown.standing.track
        points = sea_route(scenario.chart, track)

        def mark(camera: Camera) -> None:
            draw_track(ui.surface, camera, points)
            if onward and track:
                draw_ways(ui.surface, camera, scenario, track[-1], onward.exits)
            if points:
                draw_squadron(ui.surface, camera, points[-1])

        self.context.chart.draw(
            ui, box, mark, handlers=ChartHandlers(partial(self._click, onward)) if onward else None
        )

    def _click(self, onward: Onward, zone: Space, pos: Pos | None) -> None:
        """A zone stands for a choice only when just one leads there."""
        exits = [exit for exit in onward.exits if exit_zone(self.context.scenario, exit) == zone]
        if len(exits) == 1 and zone not in self.playback.shown.standing.track[-1:]:
            self.context.say(onward.naming(exits[0]))

    def _draw_dice(self, ui: Canvas, box: Box) -> None:
        rolls, tumble = self.playback.shown.rolls, self.playback.tumble()
        if rolls and not rolls[-1].table.hit_on:
            title = "Roll low to close" if rolls[-1].table.is_plain else ""
            owner = (lambda roll: (roll.table.title, None)) if title else (lambda roll: (roll.subject, None))
            draw_tray(ui, box, rolls, tumble, self.context.open_rule, owner, 1 + bool(title), title)
            return
        ui.fill(box, theme.PANEL)
        room = box.inset(theme.L, theme.XL)
        for roll in rolls:
            livery = theme.BLUE if roll.table.id == "our-fire" else theme.RED
            draw_handful(ui, room.top(52, theme.L), roll, tumble if roll is rolls[-1] else AT_REST, livery)
        if not rolls:
            ui.text(room, "The dice will fall here.", colour=theme.MUTED, align="centre")

    def _draw_page(self, ui: Canvas, box: Box) -> None:
        """The paragraph, with the last few things that have happened in it at the foot."""
        paragraph = self.playback.shown.paragraph
        ui.fill(box, theme.PAPER)
        room = box.inset(theme.L, theme.M)
        for said in reversed(news(self.playback.lately)[-_NEWS:]):
            if (height := ui.height(said, room.w, theme.STRONG)) < room.h - 90:
                ui.paragraph(room.bottom(height, 2), said, theme.STRONG, theme.EMBER)
        with ui.scrolling(f"page {paragraph.number}", room) as page:
            if self.playback.shown.in_sight:
                ui.paragraph(page, "Sail ho!", theme.CARD_TITLE, theme.EMBER, gap=2)
            ui.paragraph(page, f"{paragraph.number}. {paragraph.title}", theme.HEADING, theme.INK, gap=6)
            ui.paragraph(page, paragraph.text, theme.PROSE, theme.INK)

    def _draw_choices(self, ui: Canvas, room: Box) -> None:
        height = min(ui.scroll_state("choices").content, room.h * 0.62)
        with ui.scrolling("choices", room.bottom(height, theme.S)) as page:
            for number, choice in enumerate(self._choices, 1):
                button(
                    ui,
                    page.top(BUTTON_HEIGHT - 4, 2),
                    choice.label,
                    partial(self.context.say, choice.answer),
                    str(number),
                )
                if choice.note:
                    ui.paragraph(page, choice.note, theme.BODY, theme.MUTED, gap=2)
                page.top(theme.XS)
            if isinstance(self._question, ActionOrders):
                sheet = partial(TabletopSheet, self.context.app, self._question, self.context.say)
                button(
                    ui,
                    page.top(BUTTON_HEIGHT - 4),
                    "Fight it on the tabletop",
                    lambda: self.context.app.open(sheet()),
                    "T",
                )
