"""The replay screen."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property, partial

from shipwreck.art import theme
from shipwreck.art.dice import draw_die
from shipwreck.art.theme import Livery
from shipwreck.reports.luck import Luck, luck
from shipwreck.rules.events import Entry
from shipwreck.ui.app import App
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.scene import Scene
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, button, choice
from shipwreck.ui.parts.bar import draw_bar
from shipwreck.ui.replay.dice_page import draw_dice_page
from shipwreck.ui.replay.source import Moment, ReplaySource, Tick
from shipwreck.ui.replay.timeline import Timeline, tick_picture

SPEEDS = {0.5: "½×", 1.0: "1×", 2.0: "2×", 4.0: "4×"}
_CHART, _DICE = "Chart", "Dice"
_QUIET, _MARKED = 0.35, 1.3
"""Seconds that a moment is shown for."""
_MOST_DICE = 8


class ReplayScreen(Scene):
    def __init__(self, app: App, source: ReplaySource, log: Sequence[Entry], playing: bool = False) -> None:
        super().__init__()
        self.app, self.source, self._log = app, source, log
        source.jump = self.jump
        self.moments = source.moments or [Moment(0, "", "", "Nothing has happened yet.")]
        self._timeline = Timeline(self.moments)
        self._ticks = [tick for tick in Tick if any(moment.tick is tick for moment in self.moments)]
        self.now, self._elapsed = source.opening, 0 if playing else _MARKED
        self.playing, self.speed, self.page = playing, 1.0, _CHART

    @property
    def moving(self) -> bool:
        return self.playing

    def tick(self, seconds: float) -> None:
        # It keeps its own pace, whatever the settings say of dice: nobody asks for a replay to skip it.
        self._elapsed += seconds / self.app.pace * self.speed
        moment = self.moments[self.now]
        if self._elapsed >= (
            _MARKED if moment.tick not in (None, Tick.ROLL) else _QUIET * (1 + bool(moment.roll))
        ):
            self.playing = self.now < len(self.moments) - 1
            self.now, self._elapsed = self.now + self.playing, 0 if self.playing else _MARKED

    def jump(self, to: int) -> None:
        self.now, self._elapsed, self.playing = max(0, min(to, len(self.moments) - 1)), _MARKED, False

    def key(self, name: str) -> bool:
        places = {"Home": 0, "End": len(self.moments)}
        if name in places:
            self.jump(places[name])
        elif name == "Enter":
            self._toggle()
        return name in (*places, "Enter")

    def _toggle(self) -> None:
        self.now *= self.playing or self.now < len(self.moments) - 1
        self.playing, self._elapsed = not self.playing, _MARKED

    def _turn(self, onward: bool) -> None:
        starts = [*self._timeline.turn_starts, len(self.moments)]
        self.jump(
            starts[bisect_right(starts, self.now) if onward else max(0, bisect_left(starts, self.now) - 1)]
        )

    @cached_property
    def _luck(self) -> list[tuple[str, Livery | None, Luck]]:
        return [(name, livery, luck(self._log, by)) for by, (name, livery) in self.source.rollers.items()]

    def draw(self, ui: Canvas) -> None:
        source, moment, pages = self.source, self.moments[self.now], self.source.pages()
        room = draw_bar(ui, source.whose, source.livery, moment.turn, moment.phase, self.app.close, back=True)
        self._draw_transport(ui, room.bottom(BUTTON_HEIGHT, theme.S), [_CHART, *pages, _DICE])
        self._timeline.draw(ui, room.bottom(66, theme.S), self.now, self.jump)
        self._draw_words(ui, room.bottom(44, theme.S), moment)
        if self.page == _DICE:
            draw_dice_page(ui, room, self._luck)
        elif self.page in pages:
            pages[self.page](ui, room, moment)
        else:
            source.draw(ui, room, moment, min(1.0, self._elapsed / _QUIET))

    def _draw_words(self, ui: Canvas, row: Box, moment: Moment) -> None:
        for tick in reversed(self._ticks):
            ui.text(row.right(ui.width(tick.value, theme.SMALL)), tick.value, theme.SMALL, theme.MUTED)
            ui.picture(tick_picture(tick, ui.scale), row.right(22, theme.XS))
        row.right(theme.L)
        # A plain roll of any other size is a drawing of lots, whose number means nothing.
        if (roll := moment.roll) and (roll.table.sides in (6, 10) or not roll.table.is_plain):
            for face in roll.faces[:_MOST_DICE]:
                draw_die(ui.surface, ui.rect(row.left(42)).center, ui.px(38), roll.table.sides, face)
            row.left(theme.S)
        ink = theme.BRASS_LIT if moment.tick is Tick.NEAR_MISS else theme.TEXT
        with ui.scrolling("words", row.centred(row.w, ui.height(moment.says, row.w, theme.STRONG))) as page:
            ui.paragraph(page, moment.says, theme.STRONG, ink, gap=0)

    def _draw_transport(self, ui: Canvas, row: Box, pages: list[str]) -> None:
        button(
            ui, row.left(120, theme.S), "Pause" if self.playing else "Play", self._toggle, "Space", main=True
        )
        steps = [
            ("Step back", partial(self.jump, self.now - 1), "Left"),
            ("Step", partial(self.jump, self.now + 1), "Right"),
            ("Turn back", partial(self._turn, False), "PgUp"),
            ("Next turn", partial(self._turn, True), "PgDn"),
        ]
        for label, action, key in steps:
            button(ui, row.left(ui.width(f"{label} {key}", theme.STRONG) + 34, theme.S), label, action, key)
        choice(ui, row.left(170), "Speed", SPEEDS, self.speed, partial(setattr, self, "speed"))
        choice(
            ui,
            row.right(90 * len(pages)),
            "Page",
            {page: page for page in pages},
            self.page,
            partial(setattr, self, "page"),
        )
