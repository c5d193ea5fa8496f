"""Chooses the patrol's screen."""

from typing import Any

from shipwreck.files.patrol.scenario import house_numbers
from shipwreck.rules.events import Entry
from shipwreck.rules.patrol.tables import rulebook_tables
from shipwreck.rules.patrol.tactics.questions import Choose
from shipwreck.ui.game.catalogue import Screens
from shipwreck.ui.game.solo import SoloScene
from shipwreck.ui.patrol.attack_screen import AttackScreen
from shipwreck.ui.patrol.bridge import Bridge
from shipwreck.ui.patrol.context import PatrolContext
from shipwreck.ui.patrol.logbook import LogbookScreen
from shipwreck.ui.patrol.new_game import PatrolForm
from shipwreck.ui.patrol.playback import PatrolPlayback
from shipwreck.ui.patrol.replay import PatrolReplay
from shipwreck.ui.patrol.report import PatrolReport
from shipwreck.ui.patrol.story.scene_screen import SceneScreen


class PatrolScreens(PatrolContext):
    def scene_kind(self, playback: PatrolPlayback) -> type[SoloScene[Any, PatrolPlayback]]:
        if self.now.logbook:
            return LogbookScreen
        if playback.shown.ended:
            return PatrolReport
        if (scene := playback.shown.scene) and (scene.unread or not scene.episode):
            return SceneScreen
        asked = playback.done and isinstance(self.now.question, Choose)
        action = playback.shown.action
        watched = action and action.is_joined and (not playback.done or playback.lingers)
        return AttackScreen if asked or watched else Bridge

    def replay_source(self, log: list[Entry]) -> PatrolReplay:
        return PatrolReplay(self.now, log)


SCREENS = Screens("Submarine patrol", PatrolForm, PatrolScreens, lambda: rulebook_tables(house_numbers()))
