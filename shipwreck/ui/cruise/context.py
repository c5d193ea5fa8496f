"""Which of the cruise's screens is showing."""

from collections.abc import Mapping, Sequence
from typing import Any

from shipwreck.files.saves import SavedGame
from shipwreck.rules.cruise.state import Cruise
from shipwreck.rules.cruise.tables import rulebook_tables
from shipwreck.rules.cruise.view import CruiseView
from shipwreck.rules.dice import Table
from shipwreck.rules.events import Entry
from shipwreck.ui.app import App
from shipwreck.ui.cruise.ending import EndOfCruise
from shipwreck.ui.cruise.playback import Playback
from shipwreck.ui.cruise.reading import Reading
from shipwreck.ui.cruise.replay import CruiseFilm
from shipwreck.ui.game.solo import Showing, Solo
from shipwreck.ui.kit.canvas import Action
from shipwreck.ui.parts.chart_pane import ChartPane


class Host(Solo[Cruise, CruiseView, Playback]):
    def __init__(self, app: App, saved: SavedGame[Cruise, CruiseView], to_menu: Action) -> None:
        super().__init__(app, saved, to_menu)
        self.scenario = self.now.scenario
        self.chart = ChartPane(self.scenario.chart)
        if self.now.turn == 1:
            self.rewind()

    def tables(self) -> Mapping[str, Table[Any]]:
        return rulebook_tables(self.scenario.house)

    def film(self, log: list[Entry]) -> CruiseFilm:
        return CruiseFilm(self.scenario, log)

    def new_reel(self, history: Sequence[Entry], entries: Sequence[Entry]) -> Playback:
        return Playback(self.scenario, history, entries)

    def scene_kind(self, reel: Playback) -> type[Showing[Any, Playback]]:
        return EndOfCruise if reel.ended else Reading
