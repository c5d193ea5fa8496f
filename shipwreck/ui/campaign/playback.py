"""How long each of a campaign's events takes on the screen, and how it sounds."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from shipwreck.play.campaign.situation import CampaignSituation, is_watched_roll
from shipwreck.rules.campaign import events as e
from shipwreck.rules.campaign.battle.combat import events as combat
from shipwreck.rules.campaign.phases import Phase
from shipwreck.rules.events import Entry, Event, Rolled
from shipwreck.ui import sounds
from shipwreck.ui.game.playback import Playback
from shipwreck.ui.parts.dice_tray import TUMBLE

_SECONDS: dict[type[Event], float] = {
    e.PhaseBegan: 0.9,
    e.Stepped: 0.7,
    e.Sighted: 2.5,
    e.Met: 2.5,
    e.PlotCut: 1.5,
    e.Replotted: 1.2,
    e.BattleBegan: 1.1,
    e.StrikeBegan: 2.4,
    e.ShipLost: 0.8,
}
_FIGHTING: dict[type[Event], float] = {
    combat.Salvo: 0.9,
    combat.Struck: 0.5,
    combat.RangeChanged: 0.7,
    e.SubmarineFound: 0.9,
}


class CampaignPlayback(Playback[CampaignSituation]):
    SOUNDS: ClassVar[Mapping[type[Event], sounds.Name]] = {
        Rolled: "dice",
        e.BattleBegan: "slide",
        e.StrikeBegan: "slide",
        e.ShipLost: "bell",
        combat.Salvo: "salvo",
    }
    WAITS_AT_FIRST = True

    def __init__(self, history: Sequence[Entry], entries: Sequence[Entry]) -> None:
        self.whole = [*history, *entries]
        self._has_meetings = any(isinstance(entry.event, e.Met) for entry in entries)
        super().__init__(CampaignSituation(), history, entries)

    @property
    def has_news(self) -> bool:
        return any(
            isinstance(entry.event, e.Stepped | e.Sighted | e.BattleBegan | e.FoundNothing)
            for entry in self.entries
        )

    @property
    def glide(self) -> tuple[e.Stepped, float] | None:
        return (self.event, self.progress(e.Stepped)) if isinstance(self.event, e.Stepped) else None

    @property
    def gliding(self) -> float:
        return self.progress(e.Stepped)

    @property
    def read(self) -> int:
        """How many entries of `whole` have begun."""
        return len(self.whole) - len(self.to_come)

    def waits_before(self, event: Event) -> bool:
        return isinstance(event, e.BattleEnded) and self.shown.fight is not None

    def seconds(self, entry: Entry) -> float:
        match entry.event:
            case Rolled():
                return (TUMBLE + (0.15 if self.shown.fight else 0.6)) * is_watched_roll(entry)
            case e.ShipLost(end=e.End.SUNK):
                return 0
            case e.PhaseBegan(Phase.ORDERS | Phase.INITIATIVE | Phase.REPLOT):
                return 0
            case e.Sighted() if self._has_meetings:
                return 0
        return (_FIGHTING if self.shown.fight else _SECONDS).get(type(entry.event), 0)
