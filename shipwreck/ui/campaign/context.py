"""What a campaign's screens are given. They ask it for another screen, and `screens.py` chooses which."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any

from attrs import evolve

from shipwreck.play.campaign.match import CampaignMatch
from shipwreck.play.campaign.seating import Seating
from shipwreck.reports.campaign.chart import liveries
from shipwreck.rules.campaign.battle.combat.events import Model
from shipwreck.rules.campaign.tables import rulebook_tables
from shipwreck.rules.dice import Table
from shipwreck.rules.events import PUBLIC, Seat
from shipwreck.rules.real_dice import RealDice
from shipwreck.ui.app import App
from shipwreck.ui.campaign.playback import CampaignPlayback
from shipwreck.ui.game.context import GameContext
from shipwreck.ui.game.curtain import Lock
from shipwreck.ui.parts.bar import short_name
from shipwreck.ui.parts.chart_pane import ChartPane


class CampaignContext(GameContext[CampaignMatch]):
    SAVED = "Every sealed order is saved"

    def __init__(self, app: App, match: CampaignMatch) -> None:
        super().__init__(app, match)
        self.setting, self.liveries = match.setting, liveries(match.setting)
        # One each, or a side would find the chart where the other had zoomed it.
        self.charts = {seat: ChartPane(self.setting.board) for seat in (*self.setting.seats, PUBLIC)}
        self.paused, self.speed = False, 1.0
        self.battle_orders: dict[Seat, dict[str, Any]] = {}
        """What each side has changed in the suggested orders, in this battle."""
        self.hiding: tuple[Model, ...] = ()
        """The watcher's hidden submarines when it last gave battle orders, to show while the dice fall."""
        self._played = match.watched().last
        self.seating = Seating(match)

    def on_phone(self, side: Seat) -> bool:
        """Whether the side answers by phone, so that the window need not call it."""
        return self.seating.record.in_window and bool(self.seating.phones(side))

    def at_laptop(self, sides: Iterable[Seat]) -> list[Seat]:
        return [side for side in sides if not self.on_phone(side)]

    def terms(self) -> object:
        return self.setting

    def tables(self) -> Mapping[str, Table[Any]]:
        return rulebook_tables(self.setting.house, self.setting.options)

    def name(self, side: Seat) -> str:
        return short_name(self.setting.side(side).called)

    def dice_title(self, question: RealDice) -> str:
        return evolve(question, by=question.by and self.name(question.by)).title

    def playback(self) -> CampaignPlayback:
        """Whatever has happened at the table since this was last asked for."""
        events = self.match.watched(self._played)
        self._played = events.last
        return CampaignPlayback(events.history, events.new)

    def say(self, seat: Seat, text: str) -> None:
        """Answer, and carry on."""
        self.match.answer(seat, text)
        self.carry_on()

    @abstractmethod
    def carry_on(self) -> None:
        """After an answer: play out what came of it, then show whatever is asked next."""

    @abstractmethod
    def go_on(self) -> None:
        """When all has been played out: call the next side, or show the table or the final score."""

    @abstractmethod
    def watch(self, playback: CampaignPlayback) -> None:
        """Show the public screen that suits the playback where it now stands."""

    @abstractmethod
    def show_table(self) -> None:
        """Show the public screen, even if a side is still to make its private visit."""

    @abstractmethod
    def show_form(self) -> None:
        """Show the form for a tabletop result."""

    @abstractmethod
    def call(self, side: Seat) -> None:
        """Drop the curtain for a side's private visit."""

    @abstractmethod
    def show_desk(self, side: Seat) -> None:
        """Show the side's private screen. It must already be behind the curtain."""

    @abstractmethod
    def open_replay(self, playing: bool = False) -> None: ...

    @abstractmethod
    def open_standing(self) -> None:
        """Let whoever has the screen change their standing answers."""

    @abstractmethod
    def lock(self, side: Seat) -> Lock | None:
        """The side's PIN, if one is to be asked for."""
