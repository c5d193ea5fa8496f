"""Ships in sight: the view from the boat, the story so far, the attack chart, and the captain's choices."""

from shipwreck.art import theme
from shipwreck.play.patrol.action import Action
from shipwreck.reports.patrol.attack_prose import attack_prose, salvo_away
from shipwreck.reports.words import capital
from shipwreck.rules.patrol.boat import Report
from shipwreck.rules.patrol.tactics.questions import Choose, Firing, Sighted
from shipwreck.ui.game.solo import SoloScene
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import MAIN_HEIGHT
from shipwreck.ui.parts.log_panel import draw_log
from shipwreck.ui.patrol import side_view
from shipwreck.ui.patrol.attack import strip
from shipwreck.ui.patrol.attack.cards import Cards
from shipwreck.ui.patrol.attack.picture import Aim, draw_picture
from shipwreck.ui.patrol.attack.tubes import Tubes
from shipwreck.ui.patrol.context import PatrolContext
from shipwreck.ui.patrol.daylight import light_at
from shipwreck.ui.patrol.panels import draw_boat_panel, draw_frame
from shipwreck.ui.patrol.playback import PatrolPlayback

_PROSE = theme.Style(theme.Face.BOOK, 17)


class AttackScreen(SoloScene[PatrolContext, PatrolPlayback]):
    def __init__(self, context: PatrolContext, playback: PatrolPlayback) -> None:
        super().__init__(context, playback)
        question = context.now.question
        self._question = question if isinstance(question, Choose) else None
        self._choices: Cards | Tubes | None = None
        if isinstance(question, Firing):
            self._choices = Tubes(question, context.scenario.house, context.say)
        elif isinstance(question, Choose):
            report = question.usual_report if isinstance(question, Sighted) else Report.NONE
            self._choices = Cards(question, context.say, report)

    def draw(self, ui: Canvas) -> None:
        context, playback, shown = self.context, self.playback, self.playback.shown
        action, question = shown.action, self._question if playback.done else None
        assert action
        when = shown.watch.when if shown.watch else context.sortie.boat.now
        room = draw_frame(ui, context, when)
        panel = room.right(410, theme.L)
        chart = room.bottom(strip.HEIGHT)
        below = room.bottom(side_view.HEIGHT + theme.S, theme.S)
        below.bottom(theme.S)
        light = light_at(when, shown.weather, context.scenario.house.sea)
        aim = self._choices.aim(action.afloat) if question and isinstance(self._choices, Tubes) else Aim()
        draw_picture(ui, room, playback, light, question, aim)
        sighting = action.sighted.sighting
        ui.text(panel.top(30, 2), f"{capital(sighting.name)} at {sighting.at}", theme.HEADING)
        if question and self._choices:
            ui.paragraph(panel, question.prompt.rpartition(". ")[2], theme.BODY, theme.MUTED)
            self._choices.draw(ui, panel)
        else:
            self.draw_onward(ui, panel.bottom(MAIN_HEIGHT, theme.S), "Go on")
            draw_log(ui, panel, "Log", playback.lines())
        draw_boat_panel(ui, below.right(268, theme.S), context, playback)
        self._draw_prose(ui, below, action)
        strip.draw_strip(ui, chart, playback, context.open_rule)

    def _draw_prose(self, ui: Canvas, box: Box, action: Action) -> None:
        """As many of the latest passages as there is room for."""
        playback, room = self.playback, box.inset(theme.L, theme.S)
        told = len(action.story) - (action.story[-1] is playback.event)
        passages = attack_prose(action, told, playback.shown.weather)
        if running := playback.running():
            passages.append(salvo_away(running[0]))
        while len(passages) > 1 and ui.height(" ".join(passages), room.w, _PROSE) > room.h:
            del passages[0]
        ui.fill(box, theme.PAPER)
        ui.paragraph(room, " ".join(passages), _PROSE, theme.INK, most=4)
