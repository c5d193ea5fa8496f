"""The air patrol, and one more for each squadron that is sent to search."""

from functools import partial

from shipwreck.art import theme
from shipwreck.art.charts.camera import Camera
from shipwreck.art.charts.marks import draw_search
from shipwreck.play.campaign.air_drafts import SearchDraft
from shipwreck.reports.campaign import air
from shipwreck.reports.campaign.narration import log_lines
from shipwreck.reports.words import counted, listed, percent
from shipwreck.rules.board import Space
from shipwreck.rules.campaign.air.squadrons import Role
from shipwreck.rules.campaign.events import Searched
from shipwreck.rules.campaign.intel.air_patrol import MOST_SPACES, OWN_PATROL, Search, search_chances
from shipwreck.rules.campaign.view import CampaignView
from shipwreck.rules.events import Entry, Rolled
from shipwreck.rules.parsing import answer_name
from shipwreck.ui.campaign.context import CampaignContext
from shipwreck.ui.campaign.desks.squadron_cards import REPEAT, AirDesk
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas
from shipwreck.ui.kit.widgets import BUTTON_HEIGHT, button, caption
from shipwreck.ui.parts.dice_tray import TUMBLE, draw_tray


class Searching(AirDesk):
    hint = "Or type: E5 E6"

    def __init__(self, context: CampaignContext, view: CampaignView, question: Search) -> None:
        able = (deck for deck in question.scouts if deck.squadron.role is not Role.FIGHTER)
        decks = sorted(able, key=lambda deck: (bool(deck.grounded), deck.squadron.role is not Role.SCOUT))
        super().__init__(context, view, {deck.squadron.name: deck for deck in decks})
        self.choosable = [OWN_PATROL, *(name for name in self.decks if name in question.ready)]
        self._next = "air orders" if question.scouts else "plot"
        self.draft = self._patrols = SearchDraft(context.match, question)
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
            return f"Go on to {self._next}", self._go_on
        if len(patrols := list(self._patrols.now.values())) > 1:
            return f"Fly {counted(len(patrols), 'patrol')}", self._fly
        return (f"Search {listed(patrols[0])}" if patrols else "No patrol: go on"), self._fly

    @property
    def offers(self) -> tuple[Space, ...]:
        return () if self._rolls else self._patrols.offers(self.flying)

    @property
    def moving(self) -> bool:
        return self._thrown < len(self._rolls)

    def tick(self, seconds: float) -> None:
        self._thrown += seconds / TUMBLE
        if not self.moving:
            self.look_at(self.context.match.view(self.side))

    def key(self, name: str) -> bool:
        if self.moving:
            self.tick(len(self._rolls))
            return True
        return super().key(name)

    def choose(self, space: Space) -> None:
        if not self._rolls:
            self._patrols.choose(space, self.flying)

    def read(self, text: str) -> None:
        if not self._rolls:
            self._patrols.type(
                f"{answer_name(self.flying)}: {text}" if self.flying and ":" not in text else text
            )

    def draw_roster(self, ui: Canvas, room: Box) -> None:
        if not self.decks:
            super().draw_roster(ui, room)
            return
        caption(ui, room, "Who can search")
        for name in (OWN_PATROL, *self.decks):
            deck, spaces = self.decks.get(name), self._patrols.now.get(name)
            with self.card(
                ui, room, name, name or "Air patrol", air.state_of(deck) if deck else "any reach"
            ) as card:
                if spaces:
                    instead = ", and cannot strike" * bool(deck and deck.squadron.role is Role.STRIKE)
                    ui.paragraph(card, f"Searches {listed(spaces)}{instead}", theme.SMALL, gap=0)

    def draw_marks(self, ui: Canvas, camera: Camera) -> None:
        missed: dict[Space, float] = {}
        for spaces in self._patrols.now.values() if self.moving or not self._rolls else ():
            for space, chance in zip(spaces, search_chances(len(spaces)), strict=True):
                missed[space] = missed.get(space, 1) * float(1 - chance)
        for space, miss in missed.items():
            draw_search(ui.surface, camera, space, percent(round(1 - miss, 9)))

    def draw_news(self, ui: Canvas, room: Box) -> None:
        if not self._rolls:
            if self.decks:
                button(ui, room.top(BUTTON_HEIGHT, theme.S), REPEAT, self._patrols.repeat, "F5")
            super().draw_news(ui, room)
            return
        fallen = min(int(self._thrown), len(self._rolls) - 1)
        # The first space of a wide patrol has a table of its own.
        alike = [roll for roll in self._rolls[: fallen + 1] if roll.table == self._rolls[fallen].table]
        rolls = alike[-MOST_SPACES:]
        draw_tray(ui, room.top(290, theme.M), rolls, self._thrown - fallen, self.context.open_rule)
        if not self.moving:
            reports = [entry for entry in self._news if isinstance(entry.event, Searched)]
            finds = [entry for entry in reports if isinstance(entry.event, Searched) and entry.event.found]
            found = [text for _, text in log_lines(self.view, dict.fromkeys(finds + reports))]
            with ui.scrolling("found", room) as page:
                for sentence in found or ["The patrol failed, and learnt nothing."]:
                    ui.paragraph(page, sentence, theme.STRONG, gap=theme.XS)
                earlier = (e for e in self._news if isinstance(e.event, Rolled) and e.event not in rolls)
                for _, sentence in log_lines(self.view, earlier):
                    ui.paragraph(page, sentence, theme.SMALL, theme.MUTED, gap=theme.XS)

    def _fly(self) -> None:
        with self.trying():
            told = self.context.match.events(self.side).last
            self._patrols.send()
            self.context.after_dice(self.side, partial(self._report, told))

    def _report(self, told: int) -> None:
        self._news = self.context.match.events(self.side, told).new
        self._rolls = [entry.event for entry in self._news if isinstance(entry.event, Rolled)]
        self.draft, self.hint, self.answered, self.choosable = None, "", True, []
        if not self._rolls:
            self.context.show_desk(self.side)

    def _go_on(self) -> None:
        if self.moving:
            self.tick(len(self._rolls))
        else:
            self.context.show_desk(self.side)
