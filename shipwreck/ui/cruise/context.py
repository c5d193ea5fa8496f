"""What the cruise's screens share."""

from collections.abc import Mapping, Sequence
from typing import Any

from shipwreck.play.match import Match
from shipwreck.rules.cruise.state import Cruise
from shipwreck.rules.cruise.tables import rulebook_tables
from shipwreck.rules.cruise.view import CruiseView
from shipwreck.rules.dice import Table
from shipwreck.rules.events import Entry
from shipwreck.ui.app import App
from shipwreck.ui.cruise.playback import CruisePlayback
from shipwreck.ui.game.solo import SoloContext
from shipwreck.ui.parts.chart_pane import ChartPane


class CruiseContext(SoloContext[Cruise, CruiseView, CruisePlayback]):
    def __init__(self, app: App, match: Match[Cruise, CruiseView]) -> None:
        super().__init__(app, match)
        self.scenario = self.now.scenario
        self.chart = ChartPane(self.scenario.chart)
        if self.now.turn == 1:
            self.rewind()

    def terms(self) -> object:
        return self.scenario

    def tables(self) -> Mapping[str, Table[Any]]:
        return rulebook_tables(self.scenario.house)

    def new_playback(self, history: Sequence[Entry], entries: Sequence[Entry]) -> CruisePlayback:
        return CruisePlayback(self.scenario, history, entries)
