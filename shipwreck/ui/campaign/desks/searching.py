"""The air patrol."""

from functools import partial

from shipwreck.art import theme
from shipwreck.art.charts.camera import Camera
from shipwreck.art.charts.marks import draw_search
from shipwreck.play.campaign.order_drafts import SearchDraft
from shipwreck.reports.campaign.narration import log_lines
from shipwreck.reports.words import listed, percent
from shipwreck.rules.board import Space
from shipwreck.rules.campaign.events import Searched
from shipwreck.rules.campaign.intel.air_patrol import MOST_SPACES, Search, search_chances
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import Entry, Rolled
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.desks.desk import Desk
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas
from shipwreck.ui.parts.dice_tray import TUMBLE, draw_tray


class Searching(Desk):
    first_step = searching = True
    hint = "Or type: E5 E6"

    def __init__(self, context: CampaignContext, view: CampaignView, question: Search) -> None:
        super().__init__(context, view)
        self.draft = self._spaces = SearchDraft(context.match, question)
        self._news: list[Entry] = []
        self._rolls: list[Rolled] = []
        self._thrown = 0.0
        """How many of the dice have fallen."""

    @property
    def prompt(self) -> str:
        if self._rolls:
            return (
                "The aircraft is out." if self.moving else "The aircraft is back. The enemy is told nothing."
            )
        one, (first, other, _) = search_chances(1)[0], search_chances(MOST_SPACES)
        return (
            f"Air patrol. Click one space ({percent(one)} to search it), or up to three that connect "
            f"({percent(first)} for the first, {percent(other)} for each other)."
        )

    @property
    def main(self) -> tuple[str, Action]:
        if self._rolls:
            return "Go on to plot", self._go_on
        spaces = self._spaces.now
        return (f"Search {listed(spaces)}" if spaces else "No patrol: go on to plot"), self._fly

    @property
    def offers(self) -> tuple[Space, ...]:
        return () if self._rolls else self._spaces.offers

    @property
    def moving(self) -> bool:
        return self._thrown < len(self._rolls)

    def tick(self, seconds: float) -> None:
        self._thrown += seconds / TUMBLE
        if not self.moving:
            self.look_at(self.context.match.view(self.side))

    def key(self, name: str) -> bool:
        if self.moving:
            self.tick(MOST_SPACES)
            return True
        return super().key(name)

    def choose(self, space: Space) -> None:
        if not self._rolls:
            self._spaces.choose(space)

    def read(self, text: str) -> None:
        if not self._rolls:
            self._spaces.type(text)

    def draw_marks(self, ui: Canvas, camera: Camera) -> None:
        spaces = self._spaces.now if self.moving or not self._rolls else ()
        for space, chance in zip(spaces, search_chances(len(spaces)), strict=True):
            draw_search(ui.surface, camera, space, percent(chance))

    def draw_news(self, ui: Canvas, room: Box) -> None:
        if not self._rolls:
            super().draw_news(ui, room)
            return
        fallen = min(int(self._thrown), len(self._rolls) - 1)
        # The first space of a wide patrol has a table of its own.
        rolls = [roll for roll in self._rolls[: fallen + 1] if roll.table == self._rolls[fallen].table]
        draw_tray(ui, room.top(290, theme.M), rolls, self._thrown - fallen, self.context.open_rule)
        if not self.moving:
            found = [
                text
                for _, text in log_lines(self.view, (e for e in self._news if isinstance(e.event, Searched)))
            ]
            with ui.scrolling("found", room) as page:
                for sentence in found or ["The patrol failed, and learnt nothing."]:
                    ui.paragraph(page, sentence, theme.STRONG, gap=theme.XS)
                earlier = (e for e in self._news if isinstance(e.event, Rolled) and e.event not in rolls)
                for _, sentence in log_lines(self.view, earlier):
                    ui.paragraph(page, sentence, theme.SMALL, theme.MUTED, gap=theme.XS)

    def _fly(self) -> None:
        with self.trying():
            told = self.context.match.events(self.side).last
            self._spaces.send()
            self.context.after_dice(self.side, partial(self._report, told))

    def _report(self, told: int) -> None:
        self._news = self.context.match.events(self.side, told).new
        self._rolls = [entry.event for entry in self._news if isinstance(entry.event, Rolled)]
        self.draft, self.hint, self.answered = None, "", True
        if not self._rolls:
            self.context.show_desk(self.side)

    def _go_on(self) -> None:
        if self.moving:
            self.tick(MOST_SPACES)
        else:
            self.context.show_desk(self.side)
