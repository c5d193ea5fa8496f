"""Chooses the cruise's screen."""

from typing import Any

from shipwreck.files.cruise.scenario import house_numbers
from shipwreck.rules.cruise.tables import rulebook_tables
from shipwreck.rules.events import Entry
from shipwreck.ui.cruise.context import CruiseContext
from shipwreck.ui.cruise.ending import EndOfCruise
from shipwreck.ui.cruise.new_game import CruiseForm
from shipwreck.ui.cruise.playback import CruisePlayback
from shipwreck.ui.cruise.reading import Reading
from shipwreck.ui.cruise.replay import CruiseReplay
from shipwreck.ui.game.catalogue import Screens
from shipwreck.ui.game.solo import SoloScene


class CruiseScreens(CruiseContext):
    def scene_kind(self, playback: CruisePlayback) -> type[SoloScene[Any, CruisePlayback]]:
        return EndOfCruise if playback.shown.ended else Reading

    def replay_source(self, log: list[Entry]) -> CruiseReplay:
        return CruiseReplay(self.scenario, log)


SCREENS = Screens("Cruise of 1812", CruiseForm, CruiseScreens, lambda: rulebook_tables(house_numbers()))
