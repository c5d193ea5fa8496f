"""A scene: its picture and prose, the choices with their odds, then the dice and what came of it."""

from functools import partial

from shipwreck.art import theme
from shipwreck.art.sea.scenes import scene_picture
from shipwreck.play.patrol.vignette import Vignette
from shipwreck.reports.patrol.story.career import fitness
from shipwreck.reports.patrol.story.scenes import prospects, signed_points, tubes_left
from shipwreck.reports.words import capital, percent, signed
from shipwreck.rules.patrol.story.numbers import Scene
from shipwreck.rules.patrol.story.scenes import SceneChoice
from shipwreck.ui.game.solo import SoloScene
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, MAIN_HEIGHT, button, link
from shipwreck.ui.parts.dice_tray import draw_tray
from shipwreck.ui.patrol.context import PatrolContext
from shipwreck.ui.patrol.daylight import light_at
from shipwreck.ui.patrol.panels import draw_frame, draw_gauges
from shipwreck.ui.patrol.playback import PatrolPlayback


class SceneScreen(SoloScene[PatrolContext, PatrolPlayback]):
    guard = 0.5

    def draw(self, ui: Canvas) -> None:
        context, playback, scenario = self.context, self.playback, self.context.scenario
        shown, watch = playback.shown.scene, playback.shown.watch
        assert shown
        assert watch
        assert scenario.story
        scene = next(each for each in scenario.story.at_sea.scenes if each.id == shown.opened.scene)
        question = context.now.question
        asked = (
            question if playback.done and not shown.episode and isinstance(question, SceneChoice) else None
        )
        room = draw_frame(ui, context, watch.when)
        right, foot = room.right(max(480, room.w * 0.42), theme.L), room.bottom(170, theme.M)
        light = light_at(watch.when, playback.shown.weather, scenario.house.sea)
        ui.picture(scene_picture(scene.picture, ui.rect(room).size, light), room)
        if asked:
            self._draw_stakes(ui, foot, asked)
            self._draw_choices(ui, right, asked)
        else:
            self._draw_dice(ui, foot, shown)
            self.draw_onward(ui, right.bottom(MAIN_HEIGHT, theme.S), "Go on", "Skip the dice")
        self._draw_page(ui, right, scene, shown)

    def _draw_page(self, ui: Canvas, box: Box, scene: Scene, shown: Vignette) -> None:
        ui.fill(box, theme.PAPER)
        with ui.scrolling("page", box.inset(theme.L, theme.M)) as page:
            ui.paragraph(page, scene.title, theme.HEADING, theme.INK, gap=6)
            ui.paragraph(page, shown.opened.text, theme.PROSE, theme.INK, gap=0)
            if episode := shown.episode:
                ui.rule(page.top(theme.XL), theme.CARD_EDGE)
                ui.paragraph(page, f"{episode.choice}.", theme.CARD_TITLE, theme.FADED_INK)
                ui.paragraph(page, episode.text, theme.PROSE, theme.INK)
                news = [f"{signed_points(episode.points)}."] * bool(episode.points)
                news += [tubes_left(shown.damaged.tubes)] if shown.damaged else []
                ui.paragraph(
                    page, " ".join(news), theme.STRONG, theme.INK if episode.went_well else theme.EMBER
                )

    def _draw_choices(self, ui: Canvas, room: Box, question: SceneChoice) -> None:
        height = min(ui.scroll_state("choices").content, room.h * 0.66)
        with ui.scrolling("choices", room.bottom(height, theme.S)) as page:
            for number, choice in enumerate(question.scene.choices, 1):
                say = partial(self.context.say, choice.answer)
                button(ui, page.top(BUTTON_HEIGHT - 2, theme.XS), choice.label, say, str(number))
                rows = prospects(choice, question)
                rows += [(lost, "We are lost")] if (lost := question.lost(choice)) else []
                for place, (chance, words) in enumerate(rows):
                    colour = theme.WARNING if place else theme.TEXT
                    odds = "Certain" if chance == 1 else percent(chance)
                    text = page.inset()
                    ui.text(text.left(64, theme.S).top(19), odds, theme.CAPTION, colour, "right")
                    ui.paragraph(text, words, theme.SMALL, colour, gap=0)
                    page.top(text.y - page.y)
                page.top(theme.S)

    def _draw_stakes(self, ui: Canvas, box: Box, question: SceneChoice) -> None:
        """The man on whom it depends, and what the boat has to spend."""
        ui.fill(box, theme.PANEL)
        man, stores = box.inset(theme.L, theme.M).columns(2, theme.XL)
        hand, boat = question.hand, question.sortie.boat
        link(ui, man.bottom(20), "Rulebook: house rule", partial(self.context.open_rule, "scenes"))
        ui.text(man.top(30), hand.name, theme.HEADING)
        ui.text(man.top(24, theme.S), f"{capital(hand.role)}, {fitness(hand)}", colour=theme.MUTED)
        bonus = sum(each.value for each in question.modifiers)
        adds = (
            f"He adds {signed(bonus)} to the dice, which the odds include."
            if bonus
            else "He adds nothing to the dice."
        )
        ui.paragraph(man, adds, theme.SMALL)
        draw_gauges(ui, stores, boat.fuel, None, boat.battery, boat.submerged)
        hull = "Damaged: more would sink her" if boat.damaged else "Hull sound"
        ui.paragraph(
            stores,
            f"{boat.torpedoes} torpedoes. {hull}.",
            theme.SMALL,
            theme.WARNING if boat.damaged else theme.TEXT,
        )

    def _draw_dice(self, ui: Canvas, box: Box, shown: Vignette) -> None:
        if shown.rolls:
            draw_tray(ui, box, shown.rolls[-1:], self.playback.tumble(), self.context.open_rule)
        else:
            ui.fill(box, theme.PANEL)
            ui.text(box, "Nothing was left to the dice.", colour=theme.MUTED, align="centre")
