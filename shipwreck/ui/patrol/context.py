"""What the patrol's screens share."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import Any

from shipwreck.play.match import Match
from shipwreck.reports.patrol.chart import markings
from shipwreck.rules.dice import Table
from shipwreck.rules.events import Entry
from shipwreck.rules.patrol.conn import Conn
from shipwreck.rules.patrol.state import Call, Service, Sortie
from shipwreck.rules.patrol.tables import rulebook_tables
from shipwreck.rules.patrol.view import PatrolView
from shipwreck.ui.app import App
from shipwreck.ui.game.solo import SoloContext
from shipwreck.ui.parts.chart_pane import ChartPane
from shipwreck.ui.patrol.playback import PatrolPlayback


class PatrolContext(SoloContext[Service, PatrolView, PatrolPlayback]):
    def __init__(self, app: App, match: Match[Service, PatrolView]) -> None:
        super().__init__(app, match)
        self.scenario = self.now.scenario
        self.chart = ChartPane(self.scenario.theatre.board)
        self.markings = cache(partial(markings, self.scenario.theatre))
        """Looking them up by theatre would compare two copies of it at every drawing."""
        self.earlier: Sortie | None = None
        """The patrol as it stood at the last question, for what the playback has not yet reached."""

    @property
    def sortie(self) -> Sortie:
        return self.now.sortie or self.now.record[-1]

    def terms(self) -> object:
        return self.scenario

    def tables(self) -> Mapping[str, Table[Any]]:
        return rulebook_tables(self.scenario.house)

    def begin(self) -> None:
        super().begin()
        if self.now.sortie and self.chart.camera.zoom == 1 and not self.earlier:
            self.chart.close_in(self.now.sortie.boat.at, self.now.sortie.assignment.place.at)
        question = self.now.question
        if isinstance(question, Conn) and Call.ARRIVED in question.calls:
            # On station, all that happens lies within a few spaces.
            for _ in range(2 * (self.chart.camera.zoom < 2)):
                self.chart.close_in(question.sortie.boat.at)

    def say(self, text: str) -> None:
        self.earlier = self.now.sortie
        super().say(text)

    def new_playback(self, history: Sequence[Entry], entries: Sequence[Entry]) -> PatrolPlayback:
        return PatrolPlayback(history, entries)
