"""The crossing: the fleet on the chart, the dice, and whatever befalls it."""

import os
from functools import partial

import pygame

from shipwreck.art import theme
from shipwreck.art.cache import cached
from shipwreck.art.charts.camera import Camera
from shipwreck.art.textures import flattened
from shipwreck.files.shipped import ASSETS
from shipwreck.reports.voyage.chart import draw_fleet, draw_route, draw_track
from shipwreck.reports.voyage.narration import mishap_text, sentence
from shipwreck.rules.voyage.loyalty import LoyaltyResult
from shipwreck.rules.voyage.mishaps import ZONE, Mishap
from shipwreck.ui.game.solo import SoloScene
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, MAIN_HEIGHT, button
from shipwreck.ui.parts.dice_tray import draw_rows, draw_tray
from shipwreck.ui.parts.log_panel import draw_log
from shipwreck.ui.voyage.context import VoyageContext
from shipwreck.ui.voyage.muster import draw_muster
from shipwreck.ui.voyage.playback import VoyagePlayback

_CARD, _PICTURE = 164, 240


@cached(6)
def _picture(mishap: Mishap, size: tuple[int, int]) -> pygame.Surface:
    """Cut from the middle of the drawing, which is wider than its place."""
    whole = pygame.image.load_sized_svg(
        os.fsencode(ASSETS / "art" / f"mishap-{mishap}.svg"), (size[0] * 9, size[1])
    )
    return flattened(whole).subsurface(
        pygame.Rect((0, 0), size).move((whole.width - size[0]) // 2, 0).clip(whole.get_rect())
    )


def draw_passage(ui: Canvas, box: Box, context: VoyageContext, playback: VoyagePlayback) -> None:
    def mark(camera: Camera) -> None:
        track = playback.track
        if not playback.shown.homeward:
            draw_route(ui.surface, camera, context.scenario.chart, playback.shown.route, theme.BLUE, False)
        draw_track(ui.surface, camera, track, playback.log)
        draw_fleet(ui.surface, camera, track[-1], playback.shown.fleet)

    context.chart.draw(ui, box, mark)


class AtSea(SoloScene[VoyageContext, VoyagePlayback]):
    def __init__(self, context: VoyageContext, playback: VoyagePlayback) -> None:
        super().__init__(context, playback)
        context.chart.camera.reset()
        context.forecaster.stop()

    @property
    def _heading(self) -> str:
        route = self.playback.shown.route
        return (
            f"Turned back for {route.start}"
            if self.playback.shown.homeward
            else f"Bound for {route.legs[0].end}"
        )

    def key(self, name: str) -> bool:
        if name == "Space" and self.playback.held:
            self.release()
            return True
        return super().key(name)

    def draw(self, ui: Canvas) -> None:
        context, playback = self.context, self.playback
        room = context.draw_frame(
            ui, "Crossing", f"Turn {playback.shown.turn}", f"{playback.shown.place} · {self._heading}"
        )
        draw_muster(ui, room.left(220, theme.M), playback)
        right, card = room.right(420, theme.M), room.bottom(_CARD, theme.S)
        draw_passage(ui, room, context, playback)
        self._draw_card(ui, card)
        main, tray = right.bottom(MAIN_HEIGHT, theme.S), right.top(340, theme.S)
        if playback.shown.roll:
            draw_tray(ui, tray, [playback.shown.roll], playback.tumble(), context.open_rule)
        else:
            self._draw_empty_tray(ui, tray)
        if playback.done and isinstance(context.now.question, LoyaltyResult):
            self._draw_check(ui, right, context.now.question)
            button(ui, main, "Roll the check here", partial(context.say, "roll"), main=True)
            return
        draw_log(ui, right, "Log", playback.lines(rolls=False))
        onward = "Sail for home" if playback.shown.homeward else "Sail on"
        self.draw_onward(ui, main, onward if playback.shown.fleet.size else "Read the report")

    @staticmethod
    def _draw_empty_tray(ui: Canvas, box: Box) -> None:
        """The table stays where it will be, so that only the die comes and goes."""
        ui.fill(box, theme.PANEL)
        room = box.inset(theme.L, theme.M)
        ui.text(room.top(26, theme.XS), ZONE.title, theme.HEADING)
        rows = room.right(room.w * 0.58)
        draw_rows(ui, rows.centred(rows.w, 40 * len(ZONE.bands)), ZONE, row=36)

    def _draw_card(self, ui: Canvas, box: Box) -> None:
        playback, mishap = self.playback, self.playback.mishap
        ui.fill(box, theme.PAPER if mishap else theme.PANEL)
        room = box.inset(theme.S)
        if not mishap:
            room = room.centred(room.w, 76)
            ui.text(room.top(48), playback.shown.place, theme.TITLE, align="centre")
            ui.text(room, self._heading, colour=theme.MUTED, align="centre")
            return
        frame = room.left(_PICTURE, theme.M)
        ui.picture(_picture(mishap, ui.rect(frame).size), frame)
        ui.text(room.top(28), mishap.label, theme.HEADING, theme.INK)
        said = [
            mishap_text(playback.shown.struck) if playback.shown.struck else f"{playback.shown.place}.",
            *map(sentence, playback.shown.aftermath),
        ]
        text = " ".join(filter(None, said))
        style = theme.BODY if ui.height(text, room.w) <= room.h else theme.SMALL
        ui.paragraph(room, text, style, theme.INK, most=6)

    def _draw_check(self, ui: Canvas, room: Box, question: LoyaltyResult) -> None:
        passed, failed = room.bottom(BUTTON_HEIGHT, theme.S).columns(2, theme.S)
        ui.fill(room, theme.PANEL, edge=theme.BRASS)
        page = room.inset(theme.L)
        ui.paragraph(page, "For the game master", theme.HEADING)
        ui.paragraph(
            page, f"{question.prompt} A fleet that fails makes for {self.playback.shown.route.start}.", most=5
        )
        button(ui, passed, "It passed", partial(self.context.say, "pass"), "P")
        button(ui, failed, "It failed", partial(self.context.say, "fail"), "F")
