"""Which of the voyage's screens is showing."""

from collections.abc import Mapping, Sequence
from typing import Any

from shipwreck.art import theme
from shipwreck.files.saves import SavedGame
from shipwreck.rules.dice import Table
from shipwreck.rules.events import Entry
from shipwreck.rules.voyage.questions import Calling, Planning
from shipwreck.rules.voyage.state import Voyage
from shipwreck.rules.voyage.tables import rulebook_tables
from shipwreck.rules.voyage.view import VoyageView
from shipwreck.ui.app import App
from shipwreck.ui.game.solo import Showing, Solo
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Action, Canvas
from shipwreck.ui.parts.bar import draw_bar
from shipwreck.ui.parts.chart_pane import ChartPane
from shipwreck.ui.voyage.at_sea import AtSea
from shipwreck.ui.voyage.forecaster import Forecaster
from shipwreck.ui.voyage.planner import Planner
from shipwreck.ui.voyage.playback import Playback
from shipwreck.ui.voyage.replay import VoyageFilm
from shipwreck.ui.voyage.report import VoyageReport

_TRACK = ("Plan", "Crossing", "Report")


class Host(Solo[Voyage, VoyageView, Playback]):
    def __init__(self, app: App, saved: SavedGame[Voyage, VoyageView], to_menu: Action) -> None:
        super().__init__(app, saved, to_menu)
        self.scenario = self.now.scenario
        self.chart = ChartPane(self.scenario.chart)
        self.forecaster = Forecaster(self.scenario)

    def tables(self) -> Mapping[str, Table[Any]]:
        return rulebook_tables(self.scenario.house)

    def film(self, log: list[Entry]) -> VoyageFilm:
        return VoyageFilm(self.now.scenario, log)

    def new_reel(self, history: Sequence[Entry], entries: Sequence[Entry]) -> Playback:
        return Playback(self.scenario, history, entries)

    def scene_kind(self, reel: Playback) -> type[Showing[Any, Playback]]:
        if reel.done and self.now.over:
            return VoyageReport
        return Planner if reel.done and isinstance(self.now.question, Planning | Calling) else AtSea

    def draw_frame(self, ui: Canvas, stage: str, title: str, note: str) -> Box:
        return draw_bar(
            ui, self.scenario.name, theme.BLUE, title, note, self.open_menu, _TRACK, _TRACK.index(stage)
        )
