"""The patrol report, the career's record, and the refit."""

from enum import StrEnum
from functools import partial

from shipwreck.art import theme
from shipwreck.art.charts.camera import Camera
from shipwreck.files.patrol.captains import past_captains
from shipwreck.play.patrol.match import PatrolMatch, past_captain
from shipwreck.reports.patrol import names
from shipwreck.reports.patrol.chart import draw_sortie
from shipwreck.reports.patrol.narration import REFITS
from shipwreck.reports.patrol.story.career import reckoning, ship_name
from shipwreck.reports.patrol.story.tale import last_tale
from shipwreck.reports.words import capital, counted, signed
from shipwreck.rules.patrol.career import Refitting, points
from shipwreck.rules.patrol.events import Refit
from shipwreck.rules.patrol.house import Rate
from shipwreck.rules.patrol.state import Sortie
from shipwreck.ui.dialogs.basic import Message
from shipwreck.ui.game.solo import SoloScene
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, CHIP_HEIGHT, button, caption, choice, titled
from shipwreck.ui.parts.bar import flanks
from shipwreck.ui.parts.log_panel import draw_log
from shipwreck.ui.patrol.context import PatrolContext
from shipwreck.ui.patrol.panels import draw_frame
from shipwreck.ui.patrol.playback import PatrolPlayback
from shipwreck.ui.patrol.story.papers import draw_career, draw_story
from shipwreck.ui.patrol.story.roll import draw_roll


class Leaf(StrEnum):
    STORY = "The story"
    TRACK = "The track"
    RECORD = "The record"
    ROLL = "The roll"


class PatrolReport(SoloScene[PatrolContext, PatrolPlayback]):
    guard = 0.5

    def __init__(self, context: PatrolContext, playback: PatrolPlayback) -> None:
        super().__init__(context, playback)
        context.chart.camera.reset()
        context.earlier = None
        self._leaf, self._tale = Leaf.STORY, last_tale(context.now)
        self._roll_error = context.match.enrol() if isinstance(context.match, PatrolMatch) else None
        self._roll = past_captains()

    def draw(self, ui: Canvas) -> None:
        context, view = self.context, self.context.now
        sortie = view.record[-1]
        room = draw_frame(ui, context, sortie.boat.now)
        left, right = flanks(room)
        with ui.scrolling("report", left) as page:
            ui.paragraph(page, names.ENDINGS[sortie.ending] if sortie.ending else "", theme.TITLE)
            career = len(view.scenario.assignments) > 1
            if view.over and career:
                ui.paragraph(page, "The career is over.", theme.HEADING, theme.BRASS)
                self._draw_record(ui, page)
                caption(ui, page, "The last patrol")
            self._draw_score(ui, page, sortie)
            if view.truth:
                with ui.card("Truth", page, theme.PAPER, press=partial(self._turn_to, Leaf.RECORD)) as card:
                    ui.text(card.top(28), "After the war", theme.HEADING, theme.INK)
                    ui.paragraph(card, reckoning(view), theme.BODY, theme.INK, gap=0)
            if career and not view.over:
                self._draw_record(ui, page)
        leaves = {leaf: leaf.value for leaf in Leaf}
        choice(ui, room.top(CHIP_HEIGHT, theme.S), "Show", leaves, self._leaf, self._turn_to)
        self._draw_leaf(ui, room, sortie)
        if isinstance(view.question, Refitting):
            self._draw_refits(ui, right, view.question)
        else:
            context.draw_ways_on(ui, right, context.scenario)
        draw_log(ui, right, "Log", self.playback.lines())

    def _turn_to(self, leaf: Leaf) -> None:
        self._leaf = leaf

    def _draw_leaf(self, ui: Canvas, room: Box, sortie: Sortie) -> None:
        view = self.context.now

        def mark(camera: Camera) -> None:
            draw_sortie(ui.surface, camera, view.scenario.theatre, sortie)

        if self._leaf is Leaf.TRACK:
            self.context.chart.draw(ui, room, mark)
            return
        ui.fill(room, theme.PAPER)
        with ui.scrolling(self._leaf, room.inset(theme.L)) as page:
            if self._leaf is Leaf.STORY:
                draw_story(ui, page, sortie, self._tale)
            elif self._leaf is Leaf.RECORD:
                draw_career(ui, page, view)
            else:
                if self._roll_error:
                    ui.paragraph(page, f"You are not on the roll. {self._roll_error}", colour=theme.EMBER)
                draw_roll(ui, page, self._roll, past_captain(view))

    def _draw_score(self, ui: Canvas, page: Box, sortie: Sortie) -> None:
        score = points(sortie, self.context.scenario)
        with ui.card("Sunk", page, theme.PAPER) as card:
            title = f"{counted(len(sortie.kills), 'ship')} sunk"
            titled(ui, card.top(28), title, f"{sortie.tons:,} tons", theme.HEADING, theme.INK, theme.INK)
            for kill in sortie.kills:
                line = kill.ship.called if kill.ship.rate is Rate.MERCHANT else ""
                line = line or capital(ship_name(kill.ship))
                titled(ui, card.top(21), line, f"{kill.ship.tons:,}", theme.BODY, theme.INK, theme.FADED_INK)
        with ui.card("Score", page, theme.PAPER, press=partial(self.context.open_rule, "score")) as card:
            par = f"par {sortie.review.par}" if sortie.review else ""
            titled(ui, card.top(28), counted(score.total, "point"), par, theme.HEADING, theme.INK, theme.INK)
            rows = {
                "Tonnage": score.tonnage,
                "Reports": score.reports,
                names.TASKS[sortie.assignment.task]: score.task,
                **({"Incidents at sea": score.scenes} if sortie.episodes else {}),
                "Coming home": score.home,
            }
            for label, number in rows.items():
                titled(ui, card.top(21), label, signed(number), theme.BODY, theme.INK, theme.INK)

    def _draw_record(self, ui: Canvas, page: Box) -> None:
        record, scenario = self.context.now.record, self.context.scenario
        total = counted(sum(points(each, scenario).total for each in record), "point")
        sunk, tons = sum(len(each.kills) for each in record), sum(each.tons for each in record)
        with ui.card("Career", page, theme.PAPER) as card:
            ui.text(card.top(28), f"Career: {total}", theme.HEADING, theme.INK)
            ui.text(card.top(24), f"{counted(sunk, 'ship')} sunk, {tons:,} tons", theme.STRONG, theme.INK)
            for number, each in enumerate(record, 1):
                line, score = f"{number}. {each.assignment.place.name}", points(each, scenario).total
                titled(ui, card.top(21), line, signed(score), theme.BODY, theme.INK, theme.INK)

    def _draw_refits(self, ui: Canvas, room: Box, question: Refitting) -> None:
        next_up = question.assignment
        boat = f"A new boat, {question.command.name}. " if next_up.boat else ""
        with ui.card("Next", room, theme.PAPER) as card:
            orders = f"{names.TASKS[next_up.task].lower()}, {next_up.place.name}"
            ui.paragraph(
                card, f"{boat}Next: {orders}, from {next_up.base.name}.", theme.STRONG, theme.INK, gap=0
            )
        fittings = [refit for refit in question.refits if refit not in (Refit.NONE, Refit.RETIRE)]
        if fittings:
            caption(ui, room, "Refit: choose one, free, and sail")
        elif not question.earned:
            ui.paragraph(room, "No refit: one is earned by making par.", theme.SMALL, theme.MUTED)
        for number, refit in enumerate([*fittings, Refit.NONE]):
            label, about = REFITS[refit]
            choose = partial(self.context.say, refit.value)
            button(ui, room.top(BUTTON_HEIGHT, theme.XS), label, choose, main=not number)
            ui.paragraph(room, about, theme.SMALL, theme.MUTED)
        button(ui, room.top(BUTTON_HEIGHT, theme.S), "Retire, and end the career", self._offer_to_retire)

    def _offer_to_retire(self) -> None:
        text = (
            "The career ends for good, with its record as it stands. To go on another day, leave by the menu."
        )
        retire = partial(self.context.say, Refit.RETIRE.value)
        self.context.app.open(Message(self.context.app, "Retire?", text, "End the career", retire))
