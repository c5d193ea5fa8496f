"""What the voyage's screens share."""

from collections.abc import Mapping, Sequence
from typing import Any

from shipwreck.art import theme
from shipwreck.play.match import Match
from shipwreck.rules.dice import Table
from shipwreck.rules.events import Entry
from shipwreck.rules.voyage.state import Voyage
from shipwreck.rules.voyage.tables import rulebook_tables
from shipwreck.rules.voyage.view import VoyageView
from shipwreck.ui.app import App
from shipwreck.ui.game.solo import SoloContext
from shipwreck.ui.kit.box import Box
from shipwreck.ui.kit.canvas import Canvas
from shipwreck.ui.parts.bar import draw_bar
from shipwreck.ui.parts.chart_pane import ChartPane
from shipwreck.ui.voyage.forecaster import Forecaster
from shipwreck.ui.voyage.playback import VoyagePlayback

_TRACK = ("Plan", "Crossing", "Report")


class VoyageContext(SoloContext[Voyage, VoyageView, VoyagePlayback]):
    def __init__(self, app: App, match: Match[Voyage, VoyageView]) -> None:
        super().__init__(app, match)
        self.scenario = self.now.scenario
        self.chart = ChartPane(self.scenario.chart)
        self.forecaster = Forecaster(self.scenario)

    def terms(self) -> object:
        return self.scenario

    def tables(self) -> Mapping[str, Table[Any]]:
        return rulebook_tables(self.scenario.house)

    def new_playback(self, history: Sequence[Entry], entries: Sequence[Entry]) -> VoyagePlayback:
        return VoyagePlayback(self.scenario, history, entries)

    def draw_frame(self, ui: Canvas, stage: str, title: str, note: str) -> Box:
        return draw_bar(
            ui, self.scenario.name, theme.BLUE, title, note, self.open_menu, _TRACK, _TRACK.index(stage)
        )
