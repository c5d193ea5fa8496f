"""Chooses the voyage's screen."""

from typing import Any

from shipwreck.files.voyage.scenario import house_numbers
from shipwreck.rules.events import Entry
from shipwreck.rules.voyage.questions import Calling, Planning
from shipwreck.rules.voyage.tables import rulebook_tables
from shipwreck.ui.game.catalogue import Screens
from shipwreck.ui.game.solo import SoloScene
from shipwreck.ui.voyage.at_sea import AtSea
from shipwreck.ui.voyage.context import VoyageContext
from shipwreck.ui.voyage.new_game import VoyageForm
from shipwreck.ui.voyage.planner import Planner
from shipwreck.ui.voyage.playback import VoyagePlayback
from shipwreck.ui.voyage.replay import VoyageReplay
from shipwreck.ui.voyage.report import VoyageReport


class VoyageScreens(VoyageContext):
    def scene_kind(self, playback: VoyagePlayback) -> type[SoloScene[Any, VoyagePlayback]]:
        if playback.done and self.now.over:
            return VoyageReport
        return Planner if playback.done and isinstance(self.now.question, Planning | Calling) else AtSea

    def replay_source(self, log: list[Entry]) -> VoyageReplay:
        return VoyageReplay(self.now.scenario, log)


SCREENS = Screens("Voyage planner", VoyageForm, VoyageScreens, lambda: rulebook_tables(house_numbers()))
